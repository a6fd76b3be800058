package soot

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlcontroller "sigs.k8s.io/controller-runtime/pkg/controller"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/health"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
	"hearth.dev/hearth/soot/internal/proof"
)

// claimRetry is for a proof that fails while the tenant's own gate is still open.
const claimRetry = 200 * time.Millisecond

// claims opens the gates of TenantClaims. It proves each copy anew, so that a spare which has broken since its last
// proof opens none. From then on the tenant's manager proves the same bytes, at no further cost.
type claims struct{ *status.Writer }

func (c claims) setup(mgr ctrl.Manager, concurrency int) error {
	return ctrl.NewControllerManagedBy(mgr).Named("soot-claims").
		WithOptions(ctrlcontroller.Options{MaxConcurrentReconciles: concurrency}).
		For(&v1alpha1.TenantClaim{}).
		Watches(&corev1.Secret{}, watch.ByLabel(v1alpha1.ClaimLabel)).
		Watches(&v1alpha1.TenantControlPlane{}, watch.ByLabel(v1alpha1.ClaimLabel)).
		Complete(health.Track(c))
}

func (c claims) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	claim := &v1alpha1.TenantClaim{}
	if err := c.Client.Get(ctx, request.NamespacedName, claim); err != nil || claim.Status.Tenant == "" {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	key := client.ObjectKey{Namespace: claim.Namespace, Name: claim.Status.Tenant}
	before, err := takeSnapshot(ctx, c.Writer, key)
	if err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	files, err := cachedFiles(ctx, c.Writer, claim.Namespace, v1alpha1.AdminKubeconfigSecretName(claim.Name))
	if err != nil {
		return ctrl.Result{}, err
	}
	backed := func() bool {
		now, err := takeSnapshot(ctx, c.Writer, key)
		return err == nil && metav1.IsControlledBy(now.tcp, claim) && gate.Backs(now.tcp, files) &&
			len(before.targets.Replicas) > 0 && before.targets.Covers(now.targets)
	}
	err = gate.CertifyClaim(ctx, gate.ClaimStore(c.Writer, claim), files, backed, func() error {
		credential, err := proof.ParseCredential(files[v1alpha1.AdminConfKey], files[v1alpha1.AdminSvcKey])
		if err != nil {
			return err
		}
		return proof.Admin(ctx, credential.TLS, before.targets)
	})
	if err != nil {
		ctrl.LoggerFrom(ctx).V(1).Info("A claim has yet to be proven", "error", status.Message(err))
		return ctrl.Result{RequeueAfter: claimRetry}, nil
	}
	return ctrl.Result{}, nil
}
