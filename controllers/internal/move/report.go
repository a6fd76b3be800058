package move

import (
	"context"
	"fmt"

	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

const moved = v1alpha1.MovedCondition

// stores are those of the move that has begun, or else of the one that is asked for or has last ended.
func (j *job) stores() (from, to string) {
	switch move, shown := j.location.Move, j.tcp.Status.Move; {
	case move != nil:
		return move.From, move.To
	case !j.isAskedElsewhere() && shown != nil:
		return shown.From, shown.To
	}
	return j.location.Store, j.tcp.Spec.DataStoreRef.Name
}

func (j *job) isAt(stage v1alpha1.MoveStage) bool {
	from, to := j.stores()
	shown := j.tcp.Status.Move
	return shown != nil && shown.From == from && shown.To == to && shown.Stage == stage
}

var stageMessages = map[v1alpha1.MoveStage]string{
	v1alpha1.MoveChecking:  "checking that the tenant can move from the DataStore %s to %s; it goes on serving",
	v1alpha1.MoveFencing:   "stopping the tenant, to move it from the DataStore %s to %s",
	v1alpha1.MoveCopying:   "copying the data from the DataStore %s to %s",
	v1alpha1.MoveComparing: "comparing the data of the DataStore %s with its copy in %s",
	v1alpha1.MoveStarting:  "the data has moved from the DataStore %s to %s, where the tenant has yet to be proven",
	v1alpha1.MoveErasing:   "erasing the old data in the DataStore %s, now that the tenant runs on %s",
	v1alpha1.MoveComplete:  "the tenant has left the DataStore %s, and has been proven on %s",
}

func (j *job) stageMessage(stage v1alpha1.MoveStage) string {
	from, to := j.stores()
	return fmt.Sprintf(stageMessages[stage], from, to)
}

func (j *job) enter(ctx context.Context, stage v1alpha1.MoveStage) error {
	return j.report(ctx, stage, func(*v1alpha1.MoveStatus) {})
}

// report fails if the tenant has been edited or paused, which is how a long step learns of that.
func (j *job) report(ctx context.Context, stage v1alpha1.MoveStage, edit func(*v1alpha1.MoveStatus)) error {
	return j.UpdateTenant(ctx, j.tcp, func() error {
		if status.IsPaused(j.tcp) {
			return status.ErrStale
		}
		shown := j.show()
		if shown.Stage, j.tcp.Status.Storage.DataStore = stage, j.location.Store; shown.To == j.location.Store {
			shown.DoneBytes = shown.TotalBytes
		}
		edit(shown)
		if stage == v1alpha1.MoveComplete {
			conditions.Set(j.tcp, status.True(moved, v1alpha1.CompleteReason, j.stageMessage(stage)))
		} else {
			conditions.Set(j.tcp, status.False(moved, v1alpha1.MigratingReason, j.stageMessage(stage)))
		}
		return nil
	})
}

// show has status speak of this move, and not of an earlier one.
func (j *job) show() *v1alpha1.MoveStatus {
	from, to := j.stores()
	if shown := j.tcp.Status.Move; shown == nil || shown.From != from || shown.To != to {
		j.tcp.Status.Move = &v1alpha1.MoveStatus{From: from, To: to, Stage: v1alpha1.MoveChecking}
	}
	return j.tcp.Status.Move
}

func (j *job) reportFailure(ctx context.Context, failure error) error {
	return j.UpdateTenant(ctx, j.tcp, func() error {
		if j.location.Move != nil || j.isAskedElsewhere() || j.tcp.Status.Move != nil {
			j.show()
			conditions.Set(j.tcp, status.Failed(moved, failure))
		}
		return nil
	})
}

// reportEnd is for a tenant that is where its spec says. A move that has come to nothing leaves no trace in status.
func (j *job) reportEnd(ctx context.Context) error {
	switch shown := j.tcp.Status.Move; {
	case status.IsPaused(j.tcp):
		return nil
	case shown == nil || shown.To != j.location.Store:
		return j.UpdateTenant(ctx, j.tcp, func() error {
			j.tcp.Status.Move = nil
			conditions.Delete(j.tcp, moved)
			return nil
		})
	case !j.isAt(v1alpha1.MoveErasing) && !j.isAt(v1alpha1.MoveComplete):
		// A restore has brought the tenant here.
		if err := j.awaitProof(ctx); err != nil {
			return err
		}
	}
	return j.enter(ctx, v1alpha1.MoveComplete)
}
