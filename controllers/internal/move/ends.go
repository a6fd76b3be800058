package move

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// fencePatience is how long the tenant stays down while requests get no answer. Starting it costs more than a retry.
const fencePatience = 2 * time.Minute

// complete follows the switch. The source stays as it was fenced until the tenant has been proven on the target.
func (j *job) complete(ctx context.Context) error {
	move := j.location.Move
	if isBack, err := j.switchBack(ctx); err != nil || isBack {
		return cmp.Or(err, status.ErrStale)
	}
	target, err := j.open(ctx, move.To)
	if err == nil && isCopy(target.ledger, move) {
		err = target.driver.SetHold(ctx, target.ledger, nil)
	}
	if err != nil {
		return errors.Join(err, j.enter(ctx, v1alpha1.MoveStarting))
	}
	switch isDeleted := j.tcp.DeletionTimestamp != nil; {
	case isDeleted && j.tcp.Spec.DeletionPolicy != v1alpha1.DeletionPolicyRetain:
	case !target.ledger.Marked:
		return errors.Join(checkMarked(target), j.enter(ctx, v1alpha1.MoveStarting))
	case !isDeleted && !j.isAt(v1alpha1.MoveErasing):
		if err := j.awaitProof(ctx); err != nil {
			return err
		}
	}

	if !j.isAt(v1alpha1.MoveErasing) {
		if err := j.enter(ctx, v1alpha1.MoveErasing); err != nil {
			return err
		}
	}
	source, err := j.openToClean(ctx, move.From)
	if err == nil && source != nil && isFence(source.ledger, move) {
		if err = source.driver.Erase(ctx, source.ledger); err == nil {
			j.Event(ctx, j.tcp, corev1.EventTypeNormal, v1alpha1.DataErasedReason, "Move", fmt.Sprintf(
				"The data under /%s/ in the DataStore %s is erased, because it has moved to %s", j.storageID, move.From, move.To))
		}
	}
	if err != nil {
		return fmt.Errorf("the tenant has moved, and its old data has yet to be erased; "+
			"if the DataStore %s is gone for good, delete it: %w", move.From, err)
	}
	return j.record(ctx, move.To, nil)
}

// switchBack undoes the switch if the target has lost the copy before the proof, or has been given up.
func (j *job) switchBack(ctx context.Context) (bool, error) {
	move := j.location.Move
	if j.isAt(v1alpha1.MoveErasing) {
		return false, nil
	}
	// The caller meets the same failures.
	if target, err := j.openToClean(ctx, move.To); err != nil ||
		target != nil && (target.ledger.Marked || target.ledger.Hold != nil) {
		return false, nil //nolint:nilerr // See above.
	}
	source, err := j.open(ctx, move.From)
	if err != nil || !isFence(source.ledger, move) || !source.ledger.Marked {
		return false, err
	}
	if err := j.record(ctx, move.From, move); err != nil {
		return false, err
	}
	return true, j.enter(ctx, v1alpha1.MoveFencing)
}

// awaitProof can trust a True, because the gate was False before the fence, and the source has been on hold since.
func (j *job) awaitProof(ctx context.Context) error {
	if err := j.enter(ctx, v1alpha1.MoveStarting); err != nil || isProven(j.tcp) {
		return err
	}
	return requeue.Terminal(resources.Problemf(v1alpha1.MigratingReason, "%s", j.stageMessage(v1alpha1.MoveStarting)))
}

// isProven takes a tenant that sleeps by its data, which has been read back.
func isProven(tcp *v1alpha1.TenantControlPlane) bool {
	return status.Holds(tcp, v1alpha1.DataStoreReadyCondition) && (controlplane.DesiredReplicas(tcp) == 0 ||
		status.Holds(tcp, v1alpha1.AdminKubeconfigReadyCondition) || status.IsRevoked(tcp))
}

// afterFailure lets the tenant serve from the source again, unless the next try is likely to pass.
func (j *job) afterFailure(ctx context.Context, failure error) error {
	move := j.location.Move
	if move == nil || status.IsStale(failure) || errors.Is(ctx.Err(), context.Canceled) {
		return failure
	}
	// The try may have run out of time.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), fencePatience)
	defer cancel()
	source, err := j.open(ctx, move.From)
	if err != nil || !source.ledger.Marked {
		return failure
	}
	isFenced := isFence(source.ledger, move)
	if isFenced && !status.IsProblem(failure) && j.Clock.Since(source.ledger.Hold.Since) < fencePatience {
		return failure
	}
	if err := j.unfence(ctx, source, failure); err != nil {
		return errors.Join(failure, err)
	}
	// The next try, or calling the move off, erases what stays.
	_ = j.eraseCopy(ctx)
	return failure
}

// callOff takes back a move that has not switched.
func (j *job) callOff(ctx context.Context) error {
	move := j.location.Move
	source, err := j.open(ctx, move.From)
	if err == nil && j.tcp.DeletionTimestamp == nil {
		// The copy may be all that is left.
		err = checkMarked(source)
	}
	if err != nil {
		return err
	}
	if err := j.unfence(ctx, source, errCalledOff); err != nil {
		return err
	}
	if err := j.eraseCopy(ctx); err != nil {
		return fmt.Errorf("the move is called off, and its copy has yet to be erased; "+
			"if the DataStore %s is gone for good, delete it: %w", move.To, err)
	}
	if err := j.record(ctx, move.From, nil); err != nil {
		return err
	}
	j.Event(ctx, j.tcp, corev1.EventTypeNormal, v1alpha1.MoveCalledOffReason, "Move",
		fmt.Sprintf("The move to the DataStore %s is called off, and the data stays in %s", move.To, move.From))
	return nil
}

var errCalledOff = errors.New("it was called off")

func (j *job) unfence(ctx context.Context, source *side, cause error) error {
	if move := *j.location.Move; isFence(source.ledger, &move) {
		// A switch whose answer was lost may have happened, or still be under way. Only one of the two writes can pass.
		move.Failures, move.LastFailure = move.Failures+1, status.Message(cause)
		if err := j.record(ctx, move.From, &move); err != nil {
			return err
		}
		if err := source.driver.SetHold(ctx, source.ledger, nil); err != nil {
			return fmt.Errorf("writing to the DataStore %s: %w", source.store.Name, err)
		}
	}
	if j.isAt(v1alpha1.MoveChecking) {
		return nil
	}
	return j.report(ctx, v1alpha1.MoveChecking, func(s *v1alpha1.MoveStatus) { s.DoneBytes = 0 })
}

func (j *job) eraseCopy(ctx context.Context) error {
	target, err := j.openToClean(ctx, j.location.Move.To)
	if err != nil || target == nil || !isCopy(target.ledger, j.location.Move) {
		return err
	}
	return target.driver.Erase(ctx, target.ledger)
}
