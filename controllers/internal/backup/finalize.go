package backup

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// followPolicy gives a finalizer only to the objects that take their archive with them.
func (r *Reconciler) followPolicy(ctx context.Context, backup *v1alpha1.TenantBackup) error {
	return owned.Edit(ctx, r.Client, backup, func() {
		if backup.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete {
			controllerutil.AddFinalizer(backup, v1alpha1.Finalizer)
		} else {
			controllerutil.RemoveFinalizer(backup, v1alpha1.Finalizer)
		}
	})
}

// Discard deletes a TenantBackup with its archive.
func Discard(ctx context.Context, c client.Client, backup *v1alpha1.TenantBackup) error {
	if err := owned.Edit(ctx, c, backup, func() {
		backup.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
		controllerutil.AddFinalizer(backup, v1alpha1.Finalizer)
	}); err != nil {
		return client.IgnoreNotFound(err)
	}
	return client.IgnoreNotFound(c.Delete(ctx, backup, client.Preconditions{UID: &backup.UID}))
}

func (r *Reconciler) finalize(ctx context.Context, backup *v1alpha1.TenantBackup) error {
	if !controllerutil.ContainsFinalizer(backup, v1alpha1.Finalizer) {
		return nil
	}
	// What gets erased hangs on the policy, so that comes from no cache.
	err := status.Refresh(ctx, r.Writer, backup)
	if err == nil {
		err = r.erase(ctx, backup)
	}
	if err == nil {
		err = owned.RemoveFinalizer(ctx, r.Client, backup)
	}
	if err == nil || status.IsStale(err) {
		return err
	}
	return errors.Join(requeue.WithBackoff(err), status.Update(ctx, r.Writer, backup, func() error {
		conditions.Set(backup, owned.DeletionBlocked(err))
		return nil
	}))
}

func (r *Reconciler) erase(ctx context.Context, backup *v1alpha1.TenantBackup) error {
	_, path, isBound := Reference(backup)
	if !isBound || backup.Spec.DeletionPolicy != v1alpha1.DeletionPolicyDelete {
		return nil
	}
	namespace, err := r.Stores.namespace(ctx, backup.Namespace)
	if err != nil || namespace.DeletionTimestamp != nil || path.NamespaceUID != namespace.UID {
		return err
	}
	restores, err := r.Restores(ctx, backup.Namespace)
	if err != nil {
		return err
	}
	for _, restore := range restores {
		if restore.Spec.BackupRef.Name == backup.Name && !status.HasLoaded(&restore) &&
			restore.Status.Stage != v1alpha1.RestoreAbandoned {
			return resources.Problemf(v1alpha1.InUseReason, "the TenantRestore %s still needs the archive", restore.Name)
		}
	}
	bound, err := r.Stores.Resolve(ctx, backup)
	if err == nil {
		err = bound.Bucket.Delete(ctx, path.String())
	}
	if err != nil {
		return errors.Join(err, errors.New("to delete the object alone, set deletionPolicy to Retain"))
	}
	r.Event(ctx, backup, corev1.EventTypeNormal, v1alpha1.ArchiveErasedReason, "Delete", bound.URL()+" is erased")
	return nil
}
