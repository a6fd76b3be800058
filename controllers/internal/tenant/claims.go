package tenant

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/clusterapi"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// findHolders reports, for each other claim whose namespace the operator can see, whether its object exists here.
func (r *Reconciler) findHolders(
	ctx context.Context, ledger storage.Ledger, ours storage.Claim,
) (map[types.UID]bool, error) {
	holders := map[types.UID]bool{}
	for _, claim := range ledger.Claims {
		if claim.UID == ours.UID || len(r.Namespaces) > 0 && !slices.Contains(r.Namespaces, claim.Namespace) {
			continue
		}
		holder, key := &v1alpha1.TenantControlPlane{}, client.ObjectKey{Namespace: claim.Namespace, Name: claim.Name}
		if err := r.Live.Get(ctx, key, holder); client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		holders[claim.UID] = holder.UID == claim.UID
	}
	return holders, nil
}

// deadClaims are those of this management cluster whose object is gone. A live one refuses ours.
// Other clusters' claims are neither: that is how a move or a restore looks.
func deadClaims(ledger storage.Ledger, ours storage.Claim, holders map[types.UID]bool) ([]storage.Claim, error) {
	var dead []storage.Claim
	for _, claim := range ledger.Claims {
		exists, visible := holders[claim.UID]
		switch local := claim.DataStoreUID == ours.DataStoreUID; {
		case claim.UID == ours.UID:
		case local && visible && !exists:
			dead = append(dead, claim)
		case (local || exists) && !ledger.Holds(ours.UID):
			return nil, resources.Problemf(v1alpha1.AlreadyClaimedReason,
				"the tenant %s in this management cluster already uses this data; delete one of the two", claim)
		}
	}
	return dead, nil
}

// waitingCopies are the tenants in this cluster that have the same identity, and would claim the data if they could.
func (r *Reconciler) waitingCopies(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, id identity,
) ([]storage.Claim, error) {
	tenants, err := r.Stores.Tenants(ctx, status.DataStoreOf(tcp))
	if err != nil {
		return nil, err
	}
	var copies []storage.Claim
	for i := range tenants {
		other := &tenants[i]
		// A restore may have brought status too, so only another ID rules a tenant out.
		if id := other.Status.Storage.ID; id != "" && id != tcp.Status.Storage.ID || other.DeletionTimestamp != nil {
			continue
		}
		var secret corev1.Secret
		key := client.ObjectKey{Namespace: other.Namespace, Name: resources.DataStoreSecretName(other.Name)}
		if err := r.Client.Get(ctx, key, &secret); client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		var keys controlplane.Identity
		if id.dataStoreSecret().Load(&secret, &keys) == nil && keys.StorageID == tcp.Status.Storage.ID {
			copies = append(copies, storage.Claim{UID: other.UID, Namespace: other.Namespace, Name: other.Name})
		}
	}
	return copies, nil
}

// mayErase decides about the data of a deleted tenant. If it stays because another claims it, heir is that one.
func mayErase(uid types.UID, ledger storage.Ledger, copies []storage.Claim) (erase bool, heir *storage.Claim) {
	for _, claim := range slices.Concat(ledger.Claims, copies) {
		if claim.UID != uid {
			return false, &claim
		}
	}
	return !ledger.Marked || ledger.Holds(uid), nil
}

func (r *Reconciler) releaseClaim(ctx context.Context, tcp *v1alpha1.TenantControlPlane) error {
	driver, ledger, err := r.openLedger(ctx, tcp)
	if err != nil || !ledger.Holds(tcp.UID) {
		return err
	}
	return driver.Release(ctx, ledger, tcp.UID)
}

// openLedger also works in a store that is full, because deleting a tenant is how room is made.
func (r *Reconciler) openLedger(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane,
) (storage.Driver, storage.Ledger, error) {
	store, err := r.Stores.Get(ctx, status.DataStoreOf(tcp))
	if err != nil {
		return nil, storage.Ledger{}, err
	}
	if health, _ := r.Stores.LastHealth(store.Name); !health.Isolates {
		if err := datastore.CheckReady(store); err != nil {
			return nil, storage.Ledger{}, err
		}
	}
	return r.readLedger(ctx, store, tcp.Status.Storage.ID)
}

func (r *Reconciler) rememberMoved(deleted event.DeleteEvent) bool {
	if tcp, isTenant := deleted.Object.(*v1alpha1.TenantControlPlane); isTenant && clusterapi.IsMoving(tcp) {
		r.moved.Store(client.ObjectKeyFromObject(tcp), tcp.DeepCopy())
	}
	return true
}

// releaseMoved releases the claim of a tenant that has been moved, so that its successor holds the only one.
func (r *Reconciler) releaseMoved(ctx context.Context, key client.ObjectKey) error {
	stored, _ := r.moved.Load(key)
	if tcp, wasMoved := stored.(*v1alpha1.TenantControlPlane); wasMoved && tcp.Status.Storage.ID != "" {
		if err := r.releaseClaim(ctx, tcp); err != nil && !errors.Is(err, datastore.ErrNotFound) {
			return err
		}
	}
	r.moved.Delete(key)
	return nil
}
