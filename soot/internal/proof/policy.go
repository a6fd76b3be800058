package proof

import (
	"context"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
	"hearth.dev/hearth/soot/internal/parallel"
	"hearth.dev/hearth/soot/internal/session"
)

// PolicyGone passes once no replica refuses a write in the name of that admission policy. Each has its own cache.
func PolicyGone(ctx context.Context, s *session.Session, targets session.Targets, name string) error {
	// The policy lets soot's own user pass.
	credential, err := s.Issue(pki.Client("hearth:probe", "system:masters"))
	if err != nil {
		return err
	}
	return MostSevere(parallel.Each(ctx, targets.Replicas, func(_ int, at session.Target) error {
		ctx, cancel := context.WithTimeout(ctx, session.ReadTimeout)
		defer cancel()
		connection := session.Connect(ctx, credential)
		defer connection.CloseIdleConnections()
		core, err := corev1client.NewForConfigAndClient(at.Config(), connection)
		if err != nil {
			return err
		}
		_, err = core.ConfigMaps(metav1.NamespaceSystem).Create(ctx,
			&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{GenerateName: "hearth-probe-"}},
			metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		// Only its words tell this refusal from those of the tenant's own policies, which come later.
		if err != nil && strings.Contains(err.Error(), name) {
			return resources.Problemf(v1alpha1.UnprovenReason, "%s still refuses writes over the quota", at.Name)
		} else if status.IsRefused(err) || apierrors.IsInternalError(err) {
			return nil
		}
		return err
	}))
}
