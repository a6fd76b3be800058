// Package pool tests TenantPools and TenantClaims.
package pool

import (
	"context"
	"fmt"
	"os"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
)

func TestMain(m *testing.M) { os.Exit(sandbox.Main(m)) }

type site struct{ *sandbox.Site }

// cleanUp ends the pods of the tenants that Hearth has made.
func (s site) cleanUp(t *testing.T) {
	t.Cleanup(func() {
		s.Operator.Stop()
		var tenants v1alpha1.TenantControlPlaneList
		sandbox.Must(t, s.Client.List(context.Background(), &tenants, client.InNamespace(s.Namespace)))
		for i := range tenants.Items {
			s.Discard(t, &tenants.Items[i])
		}
	})
}

func (s site) createPool(t *testing.T, spares int32, edits ...sandbox.Edit) *v1alpha1.TenantPool {
	t.Helper()
	pool := &v1alpha1.TenantPool{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: "ci"}}
	pool.Spec.Spares, pool.Spec.Template.Spec = &spares, s.Tenant(t, "template").Object(edits...).Spec
	sandbox.Must(t, s.Client.Create(t.Context(), pool))
	return pool
}

func (s site) claim(t *testing.T, name string) *v1alpha1.TenantClaim {
	t.Helper()
	claim := &v1alpha1.TenantClaim{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: name}}
	claim.Spec.PoolRef.Name = "ci"
	sandbox.Must(t, s.Client.Create(t.Context(), claim))
	return claim
}

func (s site) spares(t *testing.T) []v1alpha1.TenantControlPlane {
	t.Helper()
	var tenants v1alpha1.TenantControlPlaneList
	sandbox.Must(t, s.Client.List(t.Context(), &tenants, client.InNamespace(s.Namespace),
		client.HasLabels{v1alpha1.PoolLabel}))
	return tenants.Items
}

func (s site) secretOf(claim *v1alpha1.TenantClaim) *corev1.Secret {
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: v1alpha1.AdminKubeconfigSecretName(claim.Name)},
	}
}

func (s site) adminConf(t *testing.T, claim *v1alpha1.TenantClaim) []byte {
	t.Helper()
	secret := s.secretOf(claim)
	sandbox.Must(t, s.Client.Get(t.Context(), client.ObjectKeyFromObject(secret), secret))
	return secret.Data[v1alpha1.AdminConfKey]
}

func (s site) awaitGone(t *testing.T, objects ...client.Object) {
	t.Helper()
	for _, object := range objects {
		sandbox.Eventually(t, func() error {
			if err := s.Client.Get(t.Context(), client.ObjectKeyFromObject(object), object); !apierrors.IsNotFound(err) {
				return fmt.Errorf("%s is still there", object.GetName())
			}
			return nil
		})
	}
}
