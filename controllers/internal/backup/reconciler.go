package backup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup/archive"
	"hearth.dev/hearth/controllers/internal/backup/bucket"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// Reconciler takes the backup that a TenantBackup asks for, or finds it in the bucket, and reads it back.
type Reconciler struct {
	*Archiver

	requeue requeue.Policy
}

// Reconcile works on one TenantBackup, for as long as its archive takes.
func (r *Reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	backup := &v1alpha1.TenantBackup{}
	if err := r.Client.Get(ctx, request.NamespacedName, backup); err != nil {
		return r.requeue.Result(request, client.IgnoreNotFound(err), 0)
	}
	if backup.DeletionTimestamp != nil {
		return r.requeue.Result(request, r.finalize(ctx, backup), 0)
	}
	err := r.followPolicy(ctx, backup)
	if err == nil && !isVerified(backup) {
		// The cache may not show yet that the work is done.
		err = status.Refresh(ctx, r.Writer, backup)
	}
	switch {
	case err != nil:
		return r.requeue.Result(request, err, 0)
	case isVerified(backup):
		return r.requeue.Result(request, r.report(ctx, backup, backup.Status.Archive, nil), 0)
	case backup.Status.State == "":
		if err := reset(ctx, r.Writer, backup); err != nil {
			return r.requeue.Result(request, err, 0)
		}
	}

	read, err := r.ensureArchive(ctx, backup)
	if status.IsStale(err) || errors.Is(ctx.Err(), context.Canceled) {
		return r.requeue.Result(request, status.ErrStale, 0)
	}
	// A backup that has run out of time must still say so.
	if err := r.report(context.WithoutCancel(ctx), backup, read, err); err != nil {
		return r.requeue.Result(request, err, 0)
	}
	if state := backup.Status.State; state == v1alpha1.BackupUnreadable || state == v1alpha1.BackupMissing {
		return r.requeue.Result(request, nil, time.Hour)
	}
	return r.requeue.Result(request, requeue.WithBackoff(err), 0)
}

// isVerified also sees that the annotation still names what was read.
func isVerified(backup *v1alpha1.TenantBackup) bool {
	_, path, isBound := Reference(backup)
	return backup.Status.State == v1alpha1.BackupVerified && isBound && backup.Status.Archive != nil &&
		strings.HasSuffix(backup.Status.Archive.URL, "/"+path.String())
}

// ensureArchive never takes a backup for an object that has had an archive.
func (r *Reconciler) ensureArchive(
	ctx context.Context, backup *v1alpha1.TenantBackup,
) (*v1alpha1.ArchiveStatus, error) {
	if _, _, isBound := Reference(backup); isBound {
		bound, err := r.Stores.Resolve(ctx, backup)
		if err != nil {
			return nil, err
		}
		return Verify(ctx, bound)
	}

	tcp := &v1alpha1.TenantControlPlane{}
	tcp.Namespace, tcp.Name = backup.Namespace, backup.Spec.TenantControlPlaneRef.Name
	if err := r.Client.Get(ctx, client.ObjectKeyFromObject(tcp), tcp); client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	if IsScheduled(backup) && !owned.Exists(tcp) {
		return nil, errors.Join(client.IgnoreNotFound(r.Client.Delete(ctx, backup)), status.ErrStale)
	}
	settings, err := r.Stores.Of(ctx, tcp)
	if err != nil {
		return nil, err
	}
	store, err := r.Stores.Open(ctx, settings)
	if err != nil {
		return nil, err
	}
	switch found, err := r.find(ctx, store, backup, tcp); {
	case err != nil:
		return nil, err
	case found != nil:
		if err := bind(ctx, r.Client, backup, *found); err != nil {
			return nil, err
		}
		return Verify(ctx, *found)
	case !owned.Exists(tcp):
		return nil, resources.Problemf(v1alpha1.TenantNotFoundReason,
			"there is no TenantControlPlane %s in this namespace, and no archive called %s", tcp.Name, backup.Name)
	case CheckReady(settings) != nil:
		return nil, CheckReady(settings)
	}
	taken, read, err := r.Take(ctx, tcp, store, backup.Name, IsScheduled(backup))
	if err != nil {
		return nil, err
	}
	return read, bind(ctx, r.Client, backup, taken)
}

// IsScheduled reports whether a schedule has made the backup.
func IsScheduled(backup *v1alpha1.TenantBackup) bool {
	return backup.Labels[v1alpha1.ScheduledLabel] == "true"
}

// find looks for an archive of the object's name and tenant, which a killed operator may have left, or an earlier
// object.
func (r *Reconciler) find(
	ctx context.Context, store Store, backup *v1alpha1.TenantBackup, tcp *v1alpha1.TenantControlPlane,
) (found *Archive, err error) {
	namespace, err := r.Stores.namespace(ctx, backup.Namespace)
	if err != nil {
		return nil, err
	}
	folders, within := slices.Concat([]types.UID{namespace.UID}, adoptedBy(store.BackupStore, backup.Namespace)), ""
	if IsScheduled(backup) {
		// This spares a namespace of many tenants the listing of all their archives.
		folders, within = folders[:1], tcp.Status.Storage.ID
	}
	for _, folder := range folders {
		if err := store.Bucket.List(ctx, string(folder)+"/"+within, func(file bucket.File) {
			path, isArchive := archive.ParsePath(file.Name)
			if isArchive && path.Name == backup.Name && path.Tenant == tcp.Name &&
				// That of an earlier tenant of this name must not pass for a backup of the present one.
				(path.StorageID == tcp.Status.Storage.ID || !status.IsInitialised(tcp)) {
				found = &Archive{store, path, path.NamespaceUID != namespace.UID}
			}
		}); err != nil || found != nil {
			return found, err
		}
	}
	return nil, nil //nolint:nilnil // Finding none is no error.
}

func bind(ctx context.Context, c client.Client, backup *v1alpha1.TenantBackup, to Archive) error {
	return owned.Edit(ctx, c, backup, func() {
		metav1.SetMetaDataAnnotation(&backup.ObjectMeta, v1alpha1.ArchiveAnnotation, to.annotation())
	})
}

// reset has the archive written, or read again.
func reset(ctx context.Context, w *status.Writer, backup *v1alpha1.TenantBackup) error {
	return status.Update(ctx, w, backup, func() error {
		backup.Status.State = v1alpha1.BackupPending
		conditions.Set(backup,
			status.False(v1alpha1.ReadyCondition, v1alpha1.PendingReason, "the archive has not been read back yet"))
		return nil
	})
}

func (r *Reconciler) report(
	ctx context.Context, backup *v1alpha1.TenantBackup, read *v1alpha1.ArchiveStatus, failure error,
) error {
	was := backup.Status.State
	return status.Update(ctx, r.Writer, backup, func() error {
		_, _, isBound := Reference(backup)
		switch {
		case backup.Status.State != was:
			// The BackupStore's listing has found something since.
			return status.ErrStale
		case failure == nil:
			backup.Status.State, backup.Status.Archive = v1alpha1.BackupVerified, read
			conditions.Set(backup, status.True(v1alpha1.ReadyCondition, v1alpha1.VerifiedReason,
				fmt.Sprintf("the archive of %s, with %d keys, has been read back from the bucket, decrypted and checked",
					read.TakenAt.UTC().Format(time.RFC3339), read.Keys)))
			return nil
		case isBound && errors.Is(failure, archive.ErrUnreadable):
			backup.Status.State = v1alpha1.BackupUnreadable
		case isBound && errors.Is(failure, bucket.ErrNotFound):
			backup.Status.State = v1alpha1.BackupMissing
		default:
			backup.Status.State = v1alpha1.BackupFailing
		}
		conditions.Set(backup, status.Failed(v1alpha1.ReadyCondition, failure))
		return nil
	})
}
