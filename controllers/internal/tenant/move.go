package tenant

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// locate follows the record. A tenant may also find its data in the DataStore that it names, provided that the recorded
// one shows none. That is so when a management cluster has been rebuilt with other names, or the Secret is an old copy.
func (r *Reconciler) locate(ctx context.Context, tcp *v1alpha1.TenantControlPlane, id identity) string {
	if len(id.secrets) == 0 {
		return status.DataStoreOf(tcp)
	}
	location, named := datastore.Locate(tcp, id.dataStoreSecret().live), tcp.Spec.DataStoreRef.Name
	if location.Store == named || location.Move != nil || cmp.Or(tcp.Status.Storage.DataStore, named) != named ||
		id.keys.StorageID == "" {
		return location.Store
	}
	hasData := func(name string) bool {
		store, err := r.Stores.Get(ctx, name)
		if err != nil || datastore.CheckReady(store) != nil {
			return false
		}
		_, ledger, err := r.readLedger(ctx, store, id.keys.StorageID)
		return err == nil && ledger.Marked && ledger.Hold == nil
	}
	if !hasData(location.Store) && hasData(named) {
		return named
	}
	return location.Store
}

// checkMoveHold always fails, and has the pods stop.
func (r *Reconciler) checkMoveHold(ctx context.Context, tcp *v1alpha1.TenantControlPlane, p place) error {
	// The cache may not show yet that the move has begun.
	location, _, err := datastore.ReadLocation(ctx, r.Live, tcp)
	if err != nil {
		return err
	}
	err = resources.Problemf(v1alpha1.MigratingReason, "the data is being moved; the condition Moved says how far it is")
	if location.Move == nil || location.Move.ID != p.ledger.Hold.Move {
		err = resources.Problemf(v1alpha1.AlreadyClaimedReason,
			"the data in the DataStore %s is held by a move that the Secret %s does not record, so a newer copy may be "+
				"elsewhere; restore the latest version of that Secret", p.store.Name, resources.DataStoreSecretName(tcp.Name))
	}
	return heldError{err, p.driver, p.ledger}
}

// checkArrived keeps a tenant from being Ready before it is in the DataStore that its spec names.
func checkArrived(tcp *v1alpha1.TenantControlPlane, p place) error {
	if named := tcp.Spec.DataStoreRef.Name; named != p.store.Name {
		return requeue.Terminal(resources.Problemf(v1alpha1.MigratingReason,
			"the tenant runs on the DataStore %s, and has yet to move to %s; the condition Moved says why", p.store.Name, named))
	}
	return nil
}

// awaitMoveEnd holds a deletion until a move has left only one copy. Retain does not wait for a store that is down.
func (r *Reconciler) awaitMoveEnd(ctx context.Context, tcp *v1alpha1.TenantControlPlane, move *datastore.Move) error {
	if move == nil {
		return nil
	}
	var faults []error
	for _, name := range []string{move.From, move.To} {
		store, err := r.Stores.Get(ctx, name)
		if err == nil {
			err = datastore.CheckReady(store)
		}
		faults = append(faults, err)
	}
	if tcp.Spec.DeletionPolicy == v1alpha1.DeletionPolicyRetain && errors.Join(faults...) != nil {
		return nil //nolint:nilerr // The move cannot end, and nothing will be erased.
	}
	return resources.Problemf(v1alpha1.DeletingReason,
		"waiting for the move to end, unless a DataStore is down and you set deletionPolicy to Retain; "+
			"see the condition Moved")
}

// eraseOtherCopy does what a move would have, had its record not gone first, as it does with a namespace.
func (r *Reconciler) eraseOtherCopy(ctx context.Context, tcp *v1alpha1.TenantControlPlane) error {
	for _, name := range status.DataStoresOf(tcp) {
		store, err := r.Stores.Get(ctx, name)
		if err != nil || name == status.DataStoreOf(tcp) || datastore.CheckReady(store) != nil {
			continue
		}
		driver, ledger, err := r.readLedger(ctx, store, tcp.Status.Storage.ID)
		isOthers := slices.ContainsFunc(ledger.Claims, func(claim storage.Claim) bool { return claim.UID != tcp.UID })
		if err == nil && ledger.Hold != nil && ledger.Hold.Move != "" && !isOthers {
			err = driver.Erase(ctx, ledger)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
