package tenant

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup"
	"hearth.dev/hearth/controllers/internal/backup/schedule"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// backups is how a tenant's backups stand.
type backups struct {
	// last is the latest that has been verified, if any has.
	last *v1alpha1.TenantBackup
	// fault is why BackupCurrent is False. It holds nothing else back.
	fault error
	// next is when time calls for another look.
	next time.Time
}

func (b backups) Record(tcp *v1alpha1.TenantControlPlane) {
	if tcp.Status.LastBackup = nil; b.last != nil {
		read := b.last.Status.Archive
		tcp.Status.LastBackup = &v1alpha1.BackupStatus{
			Name: b.last.Name, TakenAt: read.TakenAt, SizeBytes: read.SizeBytes, Milliseconds: read.Milliseconds,
		}
	}
	if b.fault != nil {
		conditions.Set(tcp, status.Failed(backupCurrent, b.fault))
		return
	}
	conditions.Set(tcp, status.True(backupCurrent, v1alpha1.VerifiedReason,
		"the backup "+b.last.Name+" has been read back, and is as recent as the schedule asks"))
}

// ensureBackups asks for the backup that is due, and deletes those that have expired. Others do the work.
func (r *Reconciler) ensureBackups(ctx context.Context, tcp *v1alpha1.TenantControlPlane) (backups, error) {
	if status.IsSpare(tcp) {
		return backups{fault: resources.Problemf(v1alpha1.BackupDisabledReason, "a spare is not backed up")}, nil
	}
	store, err := r.BackupStores.Of(ctx, tcp)
	if status.IsProblem(err) {
		return backups{fault: err}, nil
	} else if err != nil {
		return backups{}, err
	}
	all, err := r.Backups(ctx, client.ObjectKeyFromObject(tcp))
	if err != nil {
		return backups{}, err
	}
	// Those in a store that the tenant has left neither count nor expire.
	all = slices.DeleteFunc(all, func(b v1alpha1.TenantBackup) bool {
		name, _, isBound := backup.Reference(&b)
		return isBound && name != store.Name
	})
	state, isDue := judgeBackups(tcp, store, all, r.Clock.Now())
	if isDue {
		// If this minute's name is taken, the next one's is not.
		state.next = r.Clock.Now().Add(time.Minute)
		err = client.IgnoreAlreadyExists(r.Client.Create(ctx, newScheduledBackup(tcp, r.Clock.Now())))
	}
	if ptr.Deref(tcp.Spec.Backup.Enabled, true) {
		err = errors.Join(err, r.expireBackups(ctx, tcp, store, all))
	}
	return state, err
}

// judgeBackups also reports whether to ask for another.
func judgeBackups(
	tcp *v1alpha1.TenantControlPlane, store *v1alpha1.BackupStore, all []v1alpha1.TenantBackup, now time.Time,
) (state backups, isDue bool) {
	if verified := schedule.Verified(all, tcp.Status.Storage.ID); len(verified) > 0 {
		state.last = &verified[0]
	}
	times, err := schedule.Parse(cmp.Or(tcp.Spec.Backup.Schedule, store.Spec.Defaults.Schedule, schedule.DefaultSchedule))
	if !ptr.Deref(tcp.Spec.Backup.Enabled, true) {
		err = resources.Problemf(v1alpha1.BackupDisabledReason, "spec.backup.enabled is false")
	}
	if state.fault = cmp.Or(err, backup.CheckReady(store)); state.fault != nil {
		return state, false
	}

	if state.last == nil {
		state.fault = resources.Problemf(v1alpha1.PendingReason, "no backup has been verified yet")
	} else if due, overdue := times.After(state.last.Status.Archive.TakenAt.Time, tcp.Status.Storage.ID); now.Before(due) {
		state.next = due
		return state, false
	} else if now.Before(overdue) {
		state.next = overdue
	} else {
		state.fault = resources.Problemf(v1alpha1.BackupOverdueReason,
			"a backup has been due since %s, and none has been verified", due.UTC().Format(time.RFC3339))
	}

	// One that fails is tried again, so there is never a second under way.
	for i := range all {
		if b := &all[i]; isUnderWay(b) {
			if b.Status.State == v1alpha1.BackupFailing {
				cause := conditions.GetMessage(b, v1alpha1.ReadyCondition) //nolint:forbidigo // It is only quoted.
				state.fault = resources.Problemf(v1alpha1.BackupFailedReason, "the backup %s has failed: %s", b.Name, cause)
			}
			return state, false
		}
	}
	hasRun := tcp.Status.Version != "" || controlplane.DesiredReplicas(tcp) == 0
	hasData := conditions.IsTrue(tcp, dataStoreReady) || tcp.Status.Storage.Limit != ""
	return state, hasRun && tcp.Status.Storage.ID != "" && hasData
}

func isUnderWay(b *v1alpha1.TenantBackup) bool {
	_, _, isBound := backup.Reference(b)
	// One that has just been taken gets its archive a moment before its state.
	isNew := !isBound || b.Status.State == v1alpha1.BackupPending && b.Status.Archive == nil
	return backup.IsScheduled(b) && isNew && b.DeletionTimestamp == nil
}

// newScheduledBackup has one name for a minute, so that a cache which is behind does not lead to a second.
func newScheduledBackup(tcp *v1alpha1.TenantControlPlane, now time.Time) *v1alpha1.TenantBackup {
	return &v1alpha1.TenantBackup{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: tcp.Namespace, Labels: map[string]string{v1alpha1.ScheduledLabel: "true"},
			Name: fmt.Sprintf("%s-%s-%s", tcp.Name, now.UTC().Format("20060102-1504"), tcp.Status.Storage.ID[1:5]),
		},
		Spec: v1alpha1.TenantBackupSpec{TenantControlPlaneRef: v1alpha1.TenantReference{Name: tcp.Name}},
	}
}

func (r *Reconciler) expireBackups(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, store *v1alpha1.BackupStore, all []v1alpha1.TenantBackup,
) error {
	restores, err := r.Restores(ctx, tcp.Namespace)
	if err != nil {
		return err
	}
	named := sets.New[string]()
	for _, restore := range restores {
		named.Insert(restore.Spec.BackupRef.Name)
	}
	keep := cmp.Or(tcp.Spec.Backup.Keep, store.Spec.Defaults.Keep, schedule.DefaultKeep)
	verified := schedule.Verified(all, tcp.Status.Storage.ID)
	if len(schedule.Expired(verified, keep, named)) > 0 {
		// Only then, because a namespace may have a thousand.
		var tenants v1alpha1.TenantControlPlaneList
		if err := r.Client.List(ctx, &tenants, client.InNamespace(tcp.Namespace), client.UnsafeDisableDeepCopy); err != nil {
			return err
		}
		for i := range tenants.Items {
			named.Insert(ptr.Deref(tenants.Items[i].Spec.RestoreFrom, v1alpha1.RestoreFrom{}).BackupRef.Name)
		}
		var pools v1alpha1.TenantPoolList
		if err := r.Client.List(ctx, &pools, client.InNamespace(tcp.Namespace)); err != nil {
			return err
		}
		for _, pool := range pools.Items {
			named.Insert(ptr.Deref(pool.Spec.Template.Spec.RestoreFrom, v1alpha1.RestoreFrom{}).BackupRef.Name)
		}
	}
	for _, expired := range schedule.Expired(verified, keep, named) {
		err = errors.Join(err, backup.Discard(ctx, r.Client, expired.DeepCopy()))
	}
	for _, b := range all {
		if backup.IsScheduled(&b) && b.Status.State == v1alpha1.BackupMissing && !named.Has(b.Name) {
			err = errors.Join(err, client.IgnoreNotFound(r.Client.Delete(ctx, &b)))
		}
	}
	return err
}
