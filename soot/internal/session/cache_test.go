package session

import (
	"crypto/x509"
	"io"
	"net"
	"os"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clocktesting "k8s.io/utils/clock/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources/controlplane"
)

// A Session makes no request until it is used, so this needs no tenant's API server.
func TestASessionIsKeptForAsLongAsItIsGood(t *testing.T) {
	t.Parallel()
	site, clock := sandbox.Shared(t).NewIdleSite(t), clocktesting.NewFakeClock(time.Now())
	tcp := &v1alpha1.TenantControlPlane{ObjectMeta: metav1.ObjectMeta{Namespace: site.Namespace, Name: "demo"}}
	targets := Targets{Replicas: []Target{
		{Name: "a", URL: "https://127.0.0.1:1"}, {Name: "b", URL: "https://127.0.0.1:2"},
	}}
	cache := &Cache{Live: site.Client, Clock: clock}
	defer cache.Close()
	expectProblem := func(reason string) {
		t.Helper()
		err := cache.Do(t.Context(), tcp, targets, nil, func(*Session) error { return nil })
		if err == nil || status.ReasonOf(err) != reason {
			t.Errorf("got %v, want %s", err, reason)
		}
	}
	expectProblem(v1alpha1.SecretsMissingReason)
	ca, err := controlplane.IdentitySecrets(tcp, clock.Now())[0].Mint()
	sandbox.Must(t, err)
	sandbox.Must(t, site.Client.Create(t.Context(), ca))
	mend := site.SpoilSecret(t, client.ObjectKeyFromObject(ca), corev1.TLSPrivateKeyKey)
	expectProblem(v1alpha1.SecretInvalidReason)
	mend()

	work := func(answer error) (used *Session) {
		t.Helper()
		_ = cache.Do(t.Context(), tcp, targets, nil, func(s *Session) error { used = s; return answer })
		if used == nil {
			t.Fatal("the work was not done")
		}
		return used
	}
	credential := func(s *Session) *x509.Certificate {
		return s.HTTP.Transport.(bounded).TLSClientConfig.Certificates[0].Leaf
	}
	for _, c := range []struct {
		name     string
		happen   func()
		replaced bool
	}{
		{"a success", func() {}, false},
		{"a refused write", func() { work(apierrors.NewBadRequest("")) }, false},
		{"a timeout", func() { work(&net.OpError{Err: os.ErrDeadlineExceeded}) }, false},
		{"a lost connection", func() { work(&net.OpError{Err: io.EOF}) }, true},
		{"a 401, as from a tenant whose clock is ahead", func() { work(apierrors.NewUnauthorized("")) }, true},
		{"half an hour", func() { clock.Step(30 * time.Minute) }, false},
		{"the credential's last minute", func() { clock.SetTime(credential(work(nil)).NotAfter.Add(-time.Minute)) }, true},
		{"a stage of a rotation", func() { tcp.Status.Certificates.CARotation.Stage = v1alpha1.RotationTrustingBoth }, true},
		{"the end of its replica", func() { targets.Replicas = []Target{{Name: "c", URL: "https://127.0.0.1:3"}} }, true},
	} {
		before := work(nil)
		c.happen()
		after := work(nil)
		if credential(after).Equal(credential(before)) == c.replaced || (after.target == before.target) == c.replaced {
			t.Errorf("after %s, the session at %s is one at %s; want another: %t",
				c.name, before.target, after.target, c.replaced)
		}
	}
}
