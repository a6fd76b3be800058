package tenant

import (
	"context"
	"errors"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// tearDown lists the steps of a deletion. It stops the pods, then settles the data, and deletes the identity
// last. Garbage collection takes the rest. Each step can be repeated after a crash.
func (r *Reconciler) tearDown(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, pods []corev1.Pod, report *report,
) {
	if controllerutil.ContainsFinalizer(tcp, v1alpha1.Finalizer) {
		orphaned, err := r.isOrphaning(ctx, tcp)
		if !report.add(rolledOut, nil, err) {
			return
		}
		if !orphaned {
			if stopped, err := r.stopPods(ctx, tcp, pods); !report.add(rolledOut, stopped, err) {
				return
			}
		}
		identity, err := r.readIdentity(ctx, tcp)
		if !report.add(certificatesReady, nil, err) ||
			!report.add(dataStoreReady, nil, r.settleData(ctx, tcp, identity, orphaned)) {
			return
		}
	}
	report.add(dataStoreReady, nil, owned.RemoveFinalizer(ctx, r.Client, tcp))
}

// isOrphaning reports whether the deletion was asked to leave the tenant's objects, as by --cascade=orphan. Garbage
// collection takes their owner references away before it takes that finalizer, so one of the two always tells.
func (r *Reconciler) isOrphaning(ctx context.Context, tcp *v1alpha1.TenantControlPlane) (bool, error) {
	// What gets erased hangs on this, on the policy and on the storage ID, so none comes from a cache.
	if err := status.Refresh(ctx, r.Writer, tcp); err != nil {
		return false, err
	}
	service := &corev1.Service{}
	err := client.IgnoreNotFound(r.Live.Get(ctx, client.ObjectKeyFromObject(tcp), service))
	return controllerutil.ContainsFinalizer(tcp, metav1.FinalizerOrphanDependents) ||
		resources.BelongsTo(service, tcp) && metav1.GetControllerOf(service) == nil, err
}

// stopPods waits for the pods, because an API server that still ran would write into the erased prefix.
func (r *Reconciler) stopPods(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, pods []corev1.Pod,
) (condition, error) {
	objects, live := owned.ByTenant(r.Writer, tcp), &appsv1.Deployment{}
	if err := objects.Find(ctx, tcp.Name, live); err != nil {
		return condition{}, err
	}
	if err := objects.Delete(ctx, live); err != nil {
		return condition{}, err
	}
	if len(pods) > 0 {
		return condition{}, resources.Problemf(v1alpha1.DeletingReason,
			"waiting for the pods to stop; if a node is lost, delete its Node")
	}
	return condition(status.False(rolledOut, v1alpha1.PendingReason, "the pods have stopped")), nil
}

func (r *Reconciler) settleData(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, id identity, orphaned bool,
) error {
	// An object that may not go keeps its data, so that Retain is still a choice.
	err := owned.RemoveFinalizer(ctx, client.NewDryRunClient(r.Client), tcp.DeepCopy())
	if err != nil && !errors.Is(err, owned.ErrOtherFinalizers) {
		return err
	}
	location, _, err := datastore.ReadLocation(ctx, r.Live, tcp)
	if err == nil {
		err = r.awaitMoveEnd(ctx, tcp, location.Move)
	}
	if move := tcp.Status.Move; err == nil && move != nil && move.To == location.Store {
		// The steps below go by status, which a kill may have left behind the switch.
		err = r.UpdateTenant(ctx, tcp, func() error { tcp.Status.Storage.DataStore = location.Store; return nil })
	}
	if err != nil {
		return err
	}
	if orphaned {
		r.retain(ctx, tcp, "the deletion orphans the tenant's objects, so its pods run on too")
	} else if tcp.Spec.DeletionPolicy == v1alpha1.DeletionPolicyRetain {
		r.retain(ctx, tcp, "the deletion policy is Retain")
	} else if err := r.erase(ctx, tcp, id); err != nil {
		return fmt.Errorf("the deletion waits, unless you set deletionPolicy to Retain: %w", err)
	}
	return nil
}

func (r *Reconciler) retain(ctx context.Context, tcp *v1alpha1.TenantControlPlane, why string) {
	if tcp.Status.Storage.ID == "" {
		return
	}
	if err := r.releaseClaim(ctx, tcp); err != nil {
		why += "; the claim stays too, because " + status.Message(err)
	}
	r.announceRetained(ctx, tcp, why)
}

func (r *Reconciler) erase(ctx context.Context, tcp *v1alpha1.TenantControlPlane, id identity) error {
	if tcp.Status.Storage.ID == "" {
		if id.initialised {
			r.announceRetained(ctx, tcp, "this object never claimed the data")
			return nil
		}
		return r.deleteIdentity(ctx, tcp, id)
	}
	driver, ledger, err := r.openLedger(ctx, tcp)
	if err != nil {
		return err
	}
	copies, err := r.waitingCopies(ctx, tcp, id)
	if err != nil {
		return err
	}
	switch erase, heir := mayErase(tcp.UID, ledger, copies); {
	case erase:
		if err := r.eraseOtherCopy(ctx, tcp); err != nil {
			return err
		}
		if err := driver.Erase(ctx, ledger); err != nil {
			return err
		}
		if ledger.Marked {
			r.Event(ctx, tcp, corev1.EventTypeNormal, v1alpha1.DataErasedReason, "Delete",
				fmt.Sprintf("The data under /%s/ in the DataStore %s is erased", ledger.ID, status.DataStoreOf(tcp)))
		}
	case heir != nil:
		if err := driver.Release(ctx, ledger, tcp.UID); err != nil {
			return err
		}
		r.Event(ctx, tcp, corev1.EventTypeNormal, v1alpha1.DataRetainedReason, "Delete",
			fmt.Sprintf("The data under /%s/ stays, because the tenant %s also claims it", ledger.ID, heir))
	default:
		r.announceRetained(ctx, tcp, "this object has no claim on the data")
		return nil
	}
	return r.deleteIdentity(ctx, tcp, id)
}

func (r *Reconciler) announceRetained(ctx context.Context, tcp *v1alpha1.TenantControlPlane, why string) {
	r.Event(ctx, tcp, corev1.EventTypeNormal, v1alpha1.DataRetainedReason, "Delete",
		fmt.Sprintf("The identity Secrets and the data in the DataStore %s stay: %s", status.DataStoreOf(tcp), why))
}

func (r *Reconciler) deleteIdentity(ctx context.Context, tcp *v1alpha1.TenantControlPlane, id identity) error {
	for _, secret := range id.secrets {
		if err := owned.ByTenant(r.Writer, tcp).Delete(ctx, secret.live); err != nil {
			return err
		}
	}
	return nil
}
