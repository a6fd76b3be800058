package restore

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// stopPatience outlasts a pod's grace period. After it, the restore lets go of its worker and its download.
const stopPatience = time.Minute

// replaceData lists the steps of a TenantRestore. Each try starts at the top, and the ledger says what is done.
func (j *job) replaceData(ctx context.Context) error {
	secrets, keys, err := j.Identity(ctx, j.tcp)
	if err != nil {
		return err
	} else if !status.IsInitialised(j.tcp) && !status.IsInitialised(&secrets[len(secrets)-1]) {
		return resources.Problemf(v1alpha1.TenantNotReadyReason, "the tenant %s has had no data yet", j.tcp.Name)
	}
	ledger, err := j.read(ctx, keys.StorageID)
	if err != nil {
		return err
	} else if done := j.completion(ledger); done != nil {
		return j.finish(ctx, done)
	}
	if j.isOvertaken(ledger) {
		return abandonedError{resources.Problemf(v1alpha1.TenantNotFoundReason,
			"the tenant has been created or filled by restoreFrom since this restore was asked for")}
	}
	s, err := j.prepare(ctx, ledger)
	if err != nil {
		return j.goBack(ledger, err)
	}
	defer s.file.Close()
	if ledger, err = j.stopTenant(ctx, ledger); err != nil {
		return err
	}
	if err := j.backUp(ctx, s, ledger); err != nil {
		return j.goBack(ledger, err)
	}
	done, err := j.write(ctx, s, ledger, withoutOldTrust)
	if err != nil {
		return err
	}
	return j.finish(ctx, done)
}

// leaveLostStore switches a tenant to the target of its move, if the source is lost and the restore would pass there.
func (j *job) leaveLostStore(ctx context.Context) error {
	fallback, err := j.Moves.FallbackFor(ctx, j.tcp, j.restore.CreationTimestamp.Time)
	if err != nil || fallback == nil {
		return err
	}
	var ledger storage.Ledger
	if j.store, j.driver, ledger = fallback.Target(); j.isOvertaken(ledger) {
		return nil
	}
	s, err := j.prepare(ctx, ledger)
	if err != nil {
		return err
	}
	s.file.Close()
	// The source may have come back during the download.
	if fallback, err = j.Moves.FallbackFor(ctx, j.tcp, j.restore.CreationTimestamp.Time); err != nil || fallback == nil {
		return err
	}
	return fallback.Switch(ctx)
}

// isOvertaken keeps a restore that has waited, or that came with the tenant's manifest, from undoing a recovery.
func (j *job) isOvertaken(ledger storage.Ledger) bool {
	asked := j.restore.CreationTimestamp
	return !j.holds(ledger) && (asked.Before(&j.tcp.CreationTimestamp) ||
		j.tcp.Spec.RestoreFrom != nil && slices.ContainsFunc(ledger.Restores, func(done storage.Restore) bool {
			return done.Name == status.InitialRestoreName(j.tcp) && !done.At.Before(asked.Time)
		}))
}

// goBack gives up a restore that keeps the tenant down and has not touched its data, if the failure may last.
func (j *job) goBack(ledger storage.Ledger, failure error) error {
	if j.holds(ledger) && ledger.Marked && status.IsProblem(failure) {
		return abandonedError{failure}
	}
	return failure
}

func (j *job) prepare(ctx context.Context, ledger storage.Ledger) (source, error) {
	if err := j.checkExclusive(ctx, ledger); err != nil {
		return source{}, err
	}
	s, err := j.locate(ctx)
	if err != nil {
		return s, err
	}
	if s.StorageID != ledger.ID {
		return s, resources.Problemf(v1alpha1.IdentityMismatchReason,
			"the backup %s is of another tenant than %s, or of an earlier one of that name; "+
				"load it into a new tenant with spec.restoreFrom", j.restore.Spec.BackupRef.Name, j.tcp.Name)
	}
	if err := checkRunnable(s.History, j.tcp.Spec); err != nil {
		return s, err
	}
	if ledger.Marked {
		// The load will replace data that nothing could then bring back.
		if _, err := j.undoStore(ctx, s); err != nil {
			return s, err
		}
	}
	return j.admit(ctx, s, ledger, !ledger.Marked)
}

// stopTenant returns the ledger once no pod runs. An API server that watched the load would tell every kubelet that
// its pods were deleted.
func (j *job) stopTenant(ctx context.Context, ledger storage.Ledger) (storage.Ledger, error) {
	ledger, err := j.hold(ctx, ledger)
	if err != nil {
		return ledger, err
	}
	if err := j.enter(ctx, j.restore, v1alpha1.RestoreStopping); err != nil {
		return ledger, err
	}
	hasStopped := func(ctx context.Context) (bool, error) {
		var tcp v1alpha1.TenantControlPlane
		var restore v1alpha1.TenantRestore
		if j.Client.Get(ctx, client.ObjectKeyFromObject(j.restore), &restore) != nil || restore.UID != j.restore.UID {
			return false, status.ErrStale
		}
		err := j.Client.Get(ctx, client.ObjectKeyFromObject(j.tcp), &tcp)
		return tcp.UID == j.tcp.UID && tcp.Status.Storage.StoppedFor == ledger.Hold.ID, err
	}
	err = wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, stopPatience, true, hasStopped)
	if wait.Interrupted(err) {
		err = resources.Problemf(v1alpha1.RestoringReason, "%s", stageMessages[v1alpha1.RestoreStopping])
	}
	return ledger, err
}

// undoStore is the tenant's own BackupStore, or else the one that the archive comes from.
func (j *job) undoStore(ctx context.Context, s source) (backup.Store, error) {
	settings, err := j.Stores.Of(ctx, j.tcp)
	if status.IsProblem(err) {
		settings, err = s.BackupStore, nil
	}
	if err != nil {
		return backup.Store{}, err
	}
	if err := backup.CheckReady(settings); err != nil {
		return backup.Store{}, fmt.Errorf("the present data cannot be backed up first: %w", err)
	}
	return j.Stores.Open(ctx, settings)
}

// backUp saves what the load will replace. The tenant has stopped, so that has every write that it acknowledged.
func (j *job) backUp(ctx context.Context, s source, ledger storage.Ledger) error {
	if !ledger.Marked {
		return nil
	}
	if err := j.enter(ctx, j.restore, v1alpha1.RestoreBackingUp); err != nil {
		return err
	}
	store, err := j.undoStore(ctx, s)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("before-%s-%s", j.restore.Name, ledger.Hold.Since.Format("20060102-150405"))
	taken, _, err := j.Take(ctx, j.tcp, store, name, false)
	if err != nil {
		return fmt.Errorf("the present data cannot be backed up first: %w", err)
	}
	err = j.Client.Create(ctx, backup.NewObject(taken, j.tcp.Namespace, name))
	if client.IgnoreAlreadyExists(err) != nil {
		// The archive is safe, and the BackupStore's listing makes the object too.
		j.Events.Eventf(j.restore, nil, corev1.EventTypeWarning, status.ReasonOf(err), "BackUp", "%s", status.Message(err))
	}
	return status.Update(ctx, j.Writer, j.restore, func() error { j.restore.Status.UndoBackup = name; return nil })
}
