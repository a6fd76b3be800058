package move

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
)

// Fallback is the target of a move whose source has nothing to copy. A TenantRestore fills it instead.
type Fallback struct {
	job    *job
	target *side
}

// FallbackFor is nil unless a move is asked for, and its source was lost when the restore was. One that fails later
// may be back in a moment, with data that is newer than any backup.
func (r *Reconciler) FallbackFor(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, restoreAsked time.Time,
) (*Fallback, error) {
	j, err := r.newJob(ctx, tcp)
	if err != nil || j == nil || !isAsked(tcp, j.location.Store, tcp.Spec.DataStoreRef.Name) {
		return nil, err
	} else if j.location.HasSwitched() && !j.isAt(v1alpha1.MoveErasing) {
		// The source of that move has all the data, and no backup is as recent.
		return nil, nil
	}
	if isLost, err := j.isSourceLost(ctx, restoreAsked); err != nil || !isLost {
		return nil, err
	}
	target, err := j.openTarget(ctx)
	return &Fallback{j, target}, err
}

func (j *job) isSourceLost(ctx context.Context, since time.Time) (bool, error) {
	store, err := j.Stores.Get(ctx, j.location.Store)
	if err != nil {
		return true, ignoreNotFound(err)
	}
	// One that is only full can be read.
	if health, _ := j.Stores.LastHealth(store.Name); !health.Isolates && datastore.CheckReady(store) != nil {
		ready := conditions.Get(store, v1alpha1.ReadyCondition)
		return ready != nil && !ready.LastTransitionTime.After(since), nil
	}
	source, err := j.open(ctx, store.Name)
	return err == nil && !source.ledger.Marked && source.ledger.Hold == nil, err
}

func ignoreNotFound(err error) error {
	if errors.Is(err, datastore.ErrNotFound) {
		return nil
	}
	return err
}

// Target is the DataStore as if it had no data of the tenant, which is the most that a restore is checked for.
func (f *Fallback) Target() (*v1alpha1.DataStore, storage.Driver, storage.Ledger) {
	return f.target.store, f.target.driver, storage.Ledger{ID: f.target.ledger.ID, Revision: f.target.ledger.Revision}
}

// Switch records that the tenant is in the target from now on. It leaves the source as it is.
func (f *Fallback) Switch(ctx context.Context) error {
	j, from, to := f.job, f.job.location.Store, f.target.store.Name
	if err := j.checkUnchanged(ctx); err != nil {
		return err
	}
	if isCopy(f.target.ledger, j.location.Move) && f.target.ledger.Marked {
		// The copy is whole, and may be all that is left. The restore backs it up, as it does any data that it replaces.
		if err := j.claim(ctx, f.target); err != nil {
			return err
		} else if err := j.record(ctx, to, j.location.Move); err != nil {
			return err
		}
		return j.enter(ctx, v1alpha1.MoveStarting)
	} else if isCopy(f.target.ledger, j.location.Move) {
		if err := f.target.driver.Erase(ctx, f.target.ledger); err != nil {
			return err
		}
	}
	if err := j.record(ctx, to, nil); err != nil {
		return err
	}
	j.Event(ctx, j.tcp, corev1.EventTypeWarning, v1alpha1.DataRetainedReason, "Move", fmt.Sprintf(
		"The tenant goes to the DataStore %s from a backup. Whatever %s still has under /%s/ stays", to, from, j.storageID))
	return j.UpdateTenant(ctx, j.tcp, func() error {
		j.tcp.Status.Move = &v1alpha1.MoveStatus{From: from, To: to, Stage: v1alpha1.MoveStarting}
		j.tcp.Status.Storage.DataStore = to
		conditions.Set(j.tcp, status.False(moved, v1alpha1.MigratingReason, j.stageMessage(v1alpha1.MoveStarting)))
		return nil
	})
}
