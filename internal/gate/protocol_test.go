package gate

import (
	"context"
	"testing"

	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
)

func TestAuditShutsTheGateOnlyWhenTheLiveSecretHasChanged(t *testing.T) {
	proven, other := Files{v1alpha1.AdminConfKey: []byte("proven")}, Files{v1alpha1.AdminConfKey: []byte("other")}
	for name, c := range map[string]struct {
		cached, live Files
		reason       string
	}{
		"untouched":     {proven, proven, v1alpha1.ProvenReason},
		"a stale cache": {other, proven, v1alpha1.ProvenReason},
		"edited":        {other, other, v1alpha1.SecretChangedReason},
		"deleted":       {nil, nil, v1alpha1.SecretChangedReason},
	} {
		tcp := &v1alpha1.TenantControlPlane{}
		g := Admin(tcp)
		g.announce(proven)
		g.open()
		err := Audit(t.Context(), Store{
			Gate:   g,
			Update: func(_ context.Context, decide func() error) error { return decide() },
			Secret: func(context.Context) (Files, error) { return c.live, nil },
		}, c.cached)
		if reason := conditions.GetReason(tcp, v1alpha1.AdminKubeconfigReadyCondition); err != nil || reason != c.reason {
			t.Errorf("%s: got %s, %v; want %s", name, reason, err, c.reason)
		}
	}
}
