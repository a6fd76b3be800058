package move

import (
	"context"
	"errors"
	"fmt"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/storage"
)

// side is the tenant's part of the source or of the target, as it was last read.
type side struct {
	store  *v1alpha1.DataStore
	driver storage.Driver
	ledger storage.Ledger
}

func (j *job) open(ctx context.Context, name string) (s *side, err error) {
	s = &side{}
	if s.store, err = j.Stores.Get(ctx, name); err != nil {
		return nil, err
	}
	// A store that is full still takes the deletions with which a move cleans up.
	if health, answered := j.Stores.LastHealth(name); !answered || !health.Isolates {
		if err := datastore.CheckReady(s.store); err != nil {
			return nil, err
		}
	}
	if s.driver, err = j.Stores.Driver(ctx, s.store); err != nil {
		return nil, err
	}
	return s, j.read(ctx, s)
}

func (j *job) read(ctx context.Context, s *side) (err error) {
	ctx, cancel := j.Stores.WhileAnswering(ctx, s.store.Name)
	defer cancel()
	if s.ledger, err = s.driver.Read(ctx, j.storageID); err != nil {
		return fmt.Errorf("reading from the DataStore %s: %w", s.store.Name, err)
	}
	return nil
}

// openToClean is nil for a DataStore that its owner has given up, by deleting it while it does not work.
func (j *job) openToClean(ctx context.Context, name string) (*side, error) {
	store, err := j.Stores.Get(ctx, name)
	if errors.Is(err, datastore.ErrNotFound) ||
		err == nil && store.DeletionTimestamp != nil && datastore.CheckReady(store) != nil {
		return nil, nil //nolint:nilerr // There is nothing left to clean.
	}
	return j.open(ctx, name)
}

// isFence and isCopy tell the two holds of a move apart, which matters when two DataStores name one etcd.
func isFence(ledger storage.Ledger, move *datastore.Move) bool {
	return move != nil && ledger.Hold != nil && ledger.Hold.Move == move.ID && !ledger.Hold.Incoming
}

func isCopy(ledger storage.Ledger, move *datastore.Move) bool {
	return move != nil && ledger.Hold != nil && ledger.Hold.Move == move.ID && ledger.Hold.Incoming
}
