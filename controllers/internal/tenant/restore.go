package tenant

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// awaitRestoreFrom has a TenantRestore fill a new tenant, and fails until that has. It reports whether the tenant
// may mint an identity meanwhile.
func (r *Reconciler) awaitRestoreFrom(ctx context.Context, tcp *v1alpha1.TenantControlPlane) (mayMint bool, err error) {
	restore, err := r.initialRestore(ctx, tcp)
	if err != nil || tcp.Spec.RestoreFrom == nil {
		return err == nil, err
	}
	id, err := r.readIdentity(ctx, tcp)
	isClone := tcp.Spec.RestoreFrom.Identity == v1alpha1.IdentityNew
	switch {
	case err != nil:
		return false, err
	case restore == nil && id.initialised && tcp.Spec.Version != "":
		return true, nil
	case restore == nil:
		restore = newInitialRestore(tcp)
		if err := r.Client.Create(ctx, restore); err != nil {
			return false, fmt.Errorf("creating the TenantRestore %s: %w", restore.Name, err)
		}
	case status.HasLoaded(restore) && status.IsInitialised(tcp):
		return true, nil
	case status.HasLoaded(restore):
		// The cache may not show yet what the restore has added to the spec.
		err := status.Refresh(ctx, r.Writer, tcp)
		return err == nil, err
	}
	cause := status.False(v1alpha1.ReadyCondition, v1alpha1.RestoringReason, "it has yet to start")
	if ready := conditions.Get(restore, v1alpha1.ReadyCondition); ready != nil {
		cause = *ready
	}
	//nolint:forbidigo // It is only quoted.
	return isClone, resources.Problemf(cause.Reason, "waiting for the TenantRestore %s: %s", restore.Name, cause.Message)
}

// initialRestore finds the one for the present restoreFrom, and deletes those for earlier ones.
func (r *Reconciler) initialRestore(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane,
) (found *v1alpha1.TenantRestore, err error) {
	restores, err := r.Restores(ctx, tcp.Namespace)
	for i := range restores {
		if restore := &restores[i]; status.IsInitialRestore(restore, tcp) {
			found = restore
		} else if resources.BelongsTo(restore, tcp) {
			err = errors.Join(err, client.IgnoreNotFound(r.Client.Delete(ctx, restore.DeepCopy())))
		}
	}
	return found, err
}

func newInitialRestore(tcp *v1alpha1.TenantControlPlane) *v1alpha1.TenantRestore {
	return &v1alpha1.TenantRestore{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: tcp.Namespace, Name: status.InitialRestoreName(tcp), Labels: resources.Labels(tcp.Name),
			OwnerReferences: []metav1.OwnerReference{{
				APIVersion: v1alpha1.GroupVersion.String(), Kind: "TenantControlPlane",
				Name: tcp.Name, UID: tcp.UID, Controller: new(true),
			}},
		},
		Spec: v1alpha1.TenantRestoreSpec{
			TenantControlPlaneRef: v1alpha1.TenantReference{Name: tcp.Name}, BackupRef: tcp.Spec.RestoreFrom.BackupRef,
		},
	}
}

// heldError says that a restore or a move has a hold on the tenant's data, so that its pods must stop.
type heldError struct {
	error
	driver storage.Driver
	ledger storage.Ledger
}

func (e heldError) Unwrap() error { return e.error }

// checkHold always fails. It frees the hold of a restore that has been deleted or abandoned before its load began.
func (r *Reconciler) checkHold(ctx context.Context, tcp *v1alpha1.TenantControlPlane, p place) error {
	hold := p.ledger.Hold
	if len(p.ledger.Claims) > 0 && !p.ledger.Holds(tcp.UID) {
		return resources.Problemf(v1alpha1.AlreadyClaimedReason, "the tenant %s is restoring this data", p.ledger.Claims[0])
	}
	holder := &v1alpha1.TenantRestore{}
	err := r.Live.Get(ctx, client.ObjectKey{Namespace: tcp.Namespace, Name: hold.Name}, holder)
	switch {
	case client.IgnoreNotFound(err) != nil:
		return err
	case holder.UID == hold.UID && !status.HasEnded(holder):
		err = resources.Problemf(v1alpha1.RestoringReason,
			"the TenantRestore %s is replacing the data; see kubectl describe tenantrestore %[1]s", hold.Name)
	case p.ledger.Marked:
		return cmp.Or(p.driver.SetHold(ctx, p.ledger, nil), status.ErrStale)
	default:
		err = resources.Problemf(v1alpha1.RestoreInterruptedReason,
			"the TenantRestore %s was deleted while it loaded, so the data is not whole; create another", hold.Name)
	}
	return heldError{err, p.driver, p.ledger}
}

// stopped is the ID of the hold for which every pod has stopped, if they have.
type stopped string

func (s stopped) Record(tcp *v1alpha1.TenantControlPlane) { tcp.Status.Storage.StoppedFor = string(s) }

// stopForHold shuts the gate, through writeStatus, before it stops a pod.
func (r *Reconciler) stopForHold(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, held heldError, pods []corev1.Pod,
	writeStatus func(context.Context, func() error) error,
) (stopped, error) {
	if err := writeStatus(ctx, func() error { return nil }); err != nil {
		return "", err
	}
	// From no cache, which could show the Deployment as it was before it was last woken.
	live := &appsv1.Deployment{}
	if err := r.Live.Get(ctx, client.ObjectKeyFromObject(tcp), live); client.IgnoreNotFound(err) != nil {
		return "", err
	}
	if resources.BelongsTo(live, tcp) {
		err := owned.Edit(ctx, r.Client, live, func() { live.Spec.Replicas = new(int32(0)) })
		if err != nil || live.Status.ObservedGeneration < live.Generation || live.Status.Replicas > 0 {
			return "", err
		}
	}
	if slices.ContainsFunc(pods, mayRun) {
		return "", nil
	}
	// This also locks out a pod that has been deleted by force, or that someone starts by hand.
	return stopped(held.ledger.Hold.ID), held.driver.Revoke(ctx, held.ledger.ID)
}

// mayRun is false of an evicted pod, which stays until someone deletes it.
func mayRun(pod corev1.Pod) bool {
	return pod.Status.Phase != corev1.PodFailed && pod.Status.Phase != corev1.PodSucceeded
}
