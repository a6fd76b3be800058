package move

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"hash"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

const (
	// stopPatience outlasts a pod's grace period.
	stopPatience = time.Minute
	// maxFailures bounds the outages that a move which keeps failing can cause.
	maxFailures = 3
	// progressInterval is also how soon a copy notices an edit or a pause.
	progressInterval = time.Second
)

// carryOut lists the steps up to the switch. Each try starts at the top, and the ledgers say what is done.
func (j *job) carryOut(ctx context.Context) error {
	source, target, err := j.check(ctx)
	if err != nil {
		return err
	}
	ctx, stopSource := j.Stores.WhileAnswering(ctx, source.store.Name)
	defer stopSource()
	ctx, stopTarget := j.Stores.WhileAnswering(ctx, target.store.Name)
	defer stopTarget()

	defer j.reserved.release(j.tcp.UID)
	total, err := j.measure(ctx, source, target)
	if err != nil {
		return err
	}
	// Most of the gap is closed while the tenant still serves.
	if err := j.catchUp(ctx, source, target); err != nil {
		return err
	}
	if err := j.fence(ctx, source, total); err != nil {
		return err
	}
	if err := j.catchUp(ctx, source, target); err != nil {
		return err
	}
	written, err := j.copy(ctx, source, target)
	if err != nil {
		return err
	}
	if err := j.compare(ctx, target, written); err != nil {
		return err
	}
	return j.switchOver(ctx, source, target)
}

func (j *job) check(ctx context.Context) (source, target *side, err error) {
	if source, err = j.openSource(ctx); err != nil {
		return nil, nil, err
	}
	if move := j.location.Move; move != nil && move.Failures >= maxFailures {
		return nil, nil, requeue.Terminal(resources.Problemf(v1alpha1.MoveFailedReason,
			"the move has stopped the tenant %d times in vain; to try again, call it off and ask anew; the last cause was: %s",
			move.Failures, move.LastFailure))
	}
	if target, err = j.openTarget(ctx); err != nil {
		return nil, nil, err
	}
	_, err = revisionToReach(j.tcp, source.ledger.Revision, target.ledger.Revision)
	if err != nil || isFence(source.ledger, j.location.Move) {
		return source, target, err
	}
	if err := j.checkAccepted(ctx); err != nil {
		return nil, nil, err
	}
	if err := j.awaitTurn(ctx); err != nil || j.isAt(v1alpha1.MoveChecking) {
		return source, target, err
	}
	return source, target, j.enter(ctx, v1alpha1.MoveChecking)
}

func (j *job) catchUp(ctx context.Context, source, target *side) error {
	if err := j.read(ctx, target); err != nil {
		return err
	}
	revision, err := revisionToReach(j.tcp, source.ledger.Revision, target.ledger.Revision)
	if err != nil || revision == 0 {
		return err
	}
	if err := target.driver.Advance(ctx, revision); err != nil {
		return fmt.Errorf("raising the revision of the DataStore %s: %w", target.store.Name, err)
	}
	return nil
}

// fence leaves the source's ledger at a revision that has every write which the tenant has acknowledged.
func (j *job) fence(ctx context.Context, source *side, total size) error {
	if err := j.checkUnchanged(ctx); err != nil {
		return err
	}
	if j.location.Move == nil {
		move := &datastore.Move{ID: rand.Text(), From: source.store.Name, To: j.tcp.Spec.DataStoreRef.Name}
		if err := j.record(ctx, move.From, move); err != nil {
			return err
		}
	}
	if err := j.hold(ctx, source, false); err != nil {
		return err
	}
	hold := source.ledger.Hold
	// This write also wakes the tenant's reconciler.
	if err := j.report(ctx, v1alpha1.MoveFencing, func(s *v1alpha1.MoveStatus) {
		s.TotalBytes, s.DoneBytes = total.bytes, 0
	}); err != nil {
		return err
	}
	err := wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, stopPatience, true,
		func(ctx context.Context) (bool, error) {
			var tcp v1alpha1.TenantControlPlane
			if j.Client.Get(ctx, client.ObjectKeyFromObject(j.tcp), &tcp) != nil || tcp.UID != j.tcp.UID ||
				tcp.Generation != j.tcp.Generation || status.IsPaused(&tcp) {
				return false, status.ErrStale
			}
			return tcp.Status.Storage.StoppedFor == hold.ID, nil
		})
	if wait.Interrupted(err) && ctx.Err() == nil {
		return resources.Problemf(v1alpha1.MoveFailedReason,
			"the tenant's pods have not stopped within a minute; if a node is lost, delete its Node")
	} else if err != nil {
		return err
	}
	// Status is no proof that the pods are locked out.
	if err := source.driver.Revoke(ctx, j.storageID); err != nil {
		return fmt.Errorf("removing the tenant's user from the DataStore %s: %w", source.store.Name, err)
	}
	return j.checkFenced(ctx, source, hold)
}

// checkFenced reads the source again, and fails unless that same hold has kept it all along.
func (j *job) checkFenced(ctx context.Context, source *side, hold *storage.Hold) error {
	if err := j.read(ctx, source); err != nil {
		return err
	} else if source.ledger.Hold == nil || source.ledger.Hold.ID != hold.ID || !source.ledger.Marked {
		return status.ErrStale
	}
	return checkSource(j.tcp, source.ledger, j.location.Move)
}

// hold takes the move's hold on a side, unless it has that.
func (j *job) hold(ctx context.Context, s *side, incoming bool) error {
	isHeld := func() bool {
		hold := s.ledger.Hold
		return hold != nil && hold.Move == j.location.Move.ID && hold.Incoming == incoming
	}
	if isHeld() {
		return nil
	} else if s.ledger.Hold != nil || incoming && s.ledger.Marked {
		return status.ErrStale
	}
	hold := &storage.Hold{ID: rand.Text(), Since: j.Clock.Now().UTC(), Move: j.location.Move.ID, Incoming: incoming}
	if err := s.driver.SetHold(ctx, s.ledger, hold); err != nil {
		return fmt.Errorf("writing to the DataStore %s: %w", s.store.Name, err)
	}
	if err := j.read(ctx, s); err != nil || isHeld() {
		return err
	}
	return status.ErrStale
}

// copy returns the digest of what it has read from the source.
func (j *job) copy(ctx context.Context, source, target *side) ([]byte, error) {
	if err := j.enter(ctx, v1alpha1.MoveCopying); err != nil {
		return nil, err
	}
	if err := j.hold(ctx, target, true); err != nil {
		return nil, err
	}
	digest := sha256.New()
	entries := j.follow(ctx, v1alpha1.MoveCopying, source, digest)
	if err := target.driver.Load(ctx, target.ledger, entries, source.ledger.History, source.ledger.Restores); err != nil {
		return nil, fmt.Errorf("copying from the DataStore %s to %s: %w", source.store.Name, target.store.Name, err)
	}
	return digest.Sum(nil), nil
}

func (j *job) compare(ctx context.Context, target *side, written []byte) error {
	if err := j.report(ctx, v1alpha1.MoveComparing, func(s *v1alpha1.MoveStatus) { s.DoneBytes = 0 }); err != nil {
		return err
	}
	if err := j.read(ctx, target); err != nil {
		return err
	}
	digest := sha256.New()
	for _, err := range j.follow(ctx, v1alpha1.MoveComparing, target, digest) {
		if err != nil {
			return fmt.Errorf("reading the copy in the DataStore %s: %w", target.store.Name, err)
		}
	}
	if !isCopy(target.ledger, j.location.Move) || !target.ledger.Marked || !slices.Equal(digest.Sum(nil), written) {
		return resources.Problemf(v1alpha1.MoveFailedReason,
			"the DataStore %s has returned other data than was written to it", target.store.Name)
	}
	return nil
}

// follow yields a side's lasting entries, adds them to the digest, and shows in status how far it has come.
func (j *job) follow(ctx context.Context, stage v1alpha1.MoveStage, s *side, digest hash.Hash) storage.Entries {
	return func(yield func(storage.Entry, error) bool) {
		var done size
		reported := j.Clock.Now()
		for entry, err := range s.driver.Dump(ctx, s.ledger) {
			if err == nil && j.Clock.Since(reported) >= progressInterval {
				err = j.report(ctx, stage, func(s *v1alpha1.MoveStatus) { s.DoneBytes = min(done.bytes, s.TotalBytes) })
				reported = j.Clock.Now()
			}
			if err == nil && entry.Expires {
				continue
			}
			done.add(entry)
			_, _ = fmt.Fprintf(digest, "%d %d %s", len(entry.Key), len(entry.Value), entry.Key)
			if _, _ = digest.Write(entry.Value); !yield(entry, err) || err != nil {
				return
			}
		}
	}
}

// claim comes before the switch, so that from then on a deletion finds the copy to be the tenant's.
func (j *job) claim(ctx context.Context, target *side) error {
	ours := storage.Claim{UID: j.tcp.UID, Namespace: j.tcp.Namespace, Name: j.tcp.Name, DataStoreUID: target.store.UID}
	earlier := slices.DeleteFunc(slices.Clone(target.ledger.Claims),
		func(c storage.Claim) bool { return c.UID == ours.UID })
	if err := target.driver.Record(ctx, target.ledger, target.ledger.History, ours, earlier); err != nil {
		return fmt.Errorf("writing to the DataStore %s: %w", target.store.Name, err)
	}
	return nil
}

func (j *job) switchOver(ctx context.Context, source, target *side) error {
	if err := j.claim(ctx, target); err != nil {
		return err
	}
	if err := j.checkFenced(ctx, source, source.ledger.Hold); err != nil {
		return err
	}
	if err := j.checkUnchanged(ctx); err != nil {
		return err
	}
	return j.record(ctx, target.store.Name, j.location.Move)
}

// checkUnchanged fails if the tenant has been edited, deleted or paused since this try began.
func (j *job) checkUnchanged(ctx context.Context) error {
	if err := status.Refresh(ctx, j.Writer, j.tcp); err != nil || !status.IsPaused(j.tcp) {
		return err
	}
	return status.ErrStale
}
