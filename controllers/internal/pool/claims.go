package pool

import (
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/utils/clock"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/health"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
	"hearth.dev/hearth/resources"
)

// ClaimReconciler binds claims, writes their Secrets and False, and ends their lifetimes. Soot sets True.
type ClaimReconciler struct {
	*status.Writer
	Clock clock.PassiveClock

	requeue requeue.Policy
}

// Setup adds the ClaimReconciler to a manager.
func (r *ClaimReconciler) Setup(manager ctrl.Manager, concurrency int) error {
	r.requeue = requeue.NewPolicy()
	return ctrl.NewControllerManagedBy(manager).WithOptions(requeue.ControllerOptions(concurrency)).
		For(&v1alpha1.TenantClaim{}).
		Watches(&corev1.Secret{}, watch.ByLabel(v1alpha1.ClaimLabel)).
		Watches(&tenant{}, watch.ByLabel(v1alpha1.ClaimLabel)).
		// Whatever moves the line on wakes those in it.
		Watches(&tenant{}, r.waitingOn(func(spare client.Object) string { return spare.GetLabels()[v1alpha1.PoolLabel] }),
			builder.WithPredicates(watch.Changed(isReady))).
		Watches(&v1alpha1.TenantPool{}, r.waitingOn(client.Object.GetName)).
		Watches(&v1alpha1.TenantClaim{}, r.waitingOn(func(claim client.Object) string {
			return claim.(*v1alpha1.TenantClaim).Spec.PoolRef.Name //nolint:forcetypeassert // It is the watched kind.
		}), builder.WithPredicates(watch.Changed(placeInLine))).
		Complete(health.Track(r))
}

func (r *ClaimReconciler) waitingOn(poolName func(client.Object) string) handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) []ctrl.Request {
		var claims v1alpha1.TenantClaimList
		pool := poolName(object)
		if pool == "" {
			return nil
		}
		err := r.Client.List(ctx, &claims, client.InNamespace(object.GetNamespace()), client.UnsafeDisableDeepCopy)
		return watch.Requests(slices.DeleteFunc(claims.Items, func(claim v1alpha1.TenantClaim) bool {
			return claim.Spec.PoolRef.Name != pool || !isWaiting(&claim)
		}), err)
	})
}

func secretName(claim *v1alpha1.TenantClaim) string {
	return v1alpha1.AdminKubeconfigSecretName(claim.Name)
}

func (r *ClaimReconciler) objectsOf(claim *v1alpha1.TenantClaim) owned.Objects {
	return owned.ByLabel(r.Writer, claim, v1alpha1.ClaimLabel)
}

// Reconcile needs no finalizer, because garbage collection takes a deleted claim's tenant and Secret.
func (r *ClaimReconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	claim := &v1alpha1.TenantClaim{}
	if err := r.Client.Get(ctx, request.NamespacedName, claim); err != nil {
		return r.requeue.Result(request, client.IgnoreNotFound(err), 0)
	}
	switch {
	case claim.DeletionTimestamp != nil:
		err := resources.Problemf(v1alpha1.DeletingReason, "the claim is being deleted")
		return r.requeue.Result(request, r.shut(ctx, claim, claim.Status.Phase, err), 0)
	case claim.Status.Phase == v1alpha1.ClaimExpired:
		return r.requeue.Result(request, r.expire(ctx, claim), 0)
	}

	tcp, err := r.bind(ctx, claim)
	if err != nil {
		return r.requeue.Result(request, r.reportUnbound(ctx, claim, err), 0)
	}
	var due time.Time
	expiry := expiryOf(claim, tcp)
	record := func() {
		claim.Status.Phase, claim.Status.Tenant, claim.Status.ExpiresAt = v1alpha1.ClaimBound, tcp.Name, expiry
	}
	if expiry != nil {
		if due = expiry.Time; !r.Clock.Now().Before(due) {
			if err = status.Update(ctx, r.Writer, claim, func() error { record(); return nil }); err == nil {
				err = r.expire(ctx, claim)
			}
			return r.requeue.Result(request, err, 0)
		}
	}
	// After the proof, so that this write delays nobody.
	if err = r.publish(ctx, claim, tcp, record); err == nil && gate.OfClaim(claim).IsOpen() {
		err = owned.Edit(ctx, r.Client, claim,
			func() { metav1.SetMetaDataAnnotation(&claim.ObjectMeta, boundAnnotation, "") })
	}
	return r.requeue.Result(request, err, requeue.Until(r.Clock.Now(), due))
}

func (r *ClaimReconciler) reportUnbound(ctx context.Context, claim *v1alpha1.TenantClaim, cause error) error {
	phase := v1alpha1.ClaimWaiting
	switch {
	case status.IsStale(cause):
		return cause
	case errors.Is(cause, errLost):
		return r.end(ctx, claim, v1alpha1.ClaimLost, cause)
	case claim.Status.Tenant != "":
		phase = claim.Status.Phase
	case errors.Is(cause, owned.ErrNameTaken):
		phase = v1alpha1.ClaimBlocked
	}
	return errors.Join(cause, r.shut(ctx, claim, phase, cause))
}

// publish copies the tenant's admin kubeconfigs through the claim's own gate.
func (r *ClaimReconciler) publish(ctx context.Context, claim *v1alpha1.TenantClaim, tcp *tenant, record func()) error {
	source, store := &corev1.Secret{}, gate.ClaimStore(r.Writer, claim)
	key := client.ObjectKey{Namespace: tcp.Namespace, Name: v1alpha1.AdminKubeconfigSecretName(tcp.Name)}
	if err := r.Client.Get(ctx, key, source); client.IgnoreNotFound(err) != nil {
		return err
	}
	// Status has the tenant before the Secret has a credential, so a claim that anyone could use never gets a second.
	update := store.Update
	store.Update = func(ctx context.Context, decide func() error) error {
		return update(ctx, func() error { record(); return decide() })
	}
	secret := corev1ac.Secret(secretName(claim), claim.Namespace).
		WithLabels(map[string]string{v1alpha1.ManagedByLabel: v1alpha1.ManagedBy, v1alpha1.ClaimLabel: claim.Name})
	return gate.Follow(ctx, store, tcp, source.Data, func(files gate.Files) (func(), error) {
		return r.objectsOf(claim).Publish(ctx, store, secret, func(gate.Files) (gate.Files, error) { return files, nil })
	})
}

func (r *ClaimReconciler) shut(
	ctx context.Context, claim *v1alpha1.TenantClaim, phase v1alpha1.ClaimPhase, cause error,
) error {
	return status.Update(ctx, r.Writer, claim, func() error {
		// After a conflict the claim may turn out to be bound.
		if claim.Status.Tenant != "" && (phase == v1alpha1.ClaimWaiting || phase == v1alpha1.ClaimBlocked) {
			return status.ErrStale
		}
		claim.Status.Phase = phase
		gate.OfClaim(claim).Shut(v1alpha1.CredentialBlocked, status.ReasonOf(cause), status.Message(cause))
		return nil
	})
}

// end shuts the gate for good, and takes the Secret away.
func (r *ClaimReconciler) end(
	ctx context.Context, claim *v1alpha1.TenantClaim, phase v1alpha1.ClaimPhase, cause error,
) error {
	if err := r.shut(ctx, claim, phase, cause); err != nil {
		return err
	}
	secret := &corev1.Secret{}
	if err := r.objectsOf(claim).Find(ctx, secretName(claim), secret); err != nil {
		return err
	}
	return r.objectsOf(claim).Delete(ctx, secret)
}

// expire records the end first. That write fails if the lifetime has just been extended.
func (r *ClaimReconciler) expire(ctx context.Context, claim *v1alpha1.TenantClaim) error {
	if err := r.end(ctx, claim, v1alpha1.ClaimExpired,
		resources.Problemf(v1alpha1.ExpiredReason, "the lifetime has ended, and the tenant is deleted")); err != nil {
		return err
	}
	tcp := &tenant{}
	err := r.Client.Get(ctx, client.ObjectKey{Namespace: claim.Namespace, Name: claim.Status.Tenant}, tcp)
	if err != nil || !metav1.IsControlledBy(tcp, claim) {
		return client.IgnoreNotFound(err)
	}
	return r.objectsOf(claim).Delete(ctx, tcp)
}
