package controllers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/etcd"
)

// ensureStorage claims the tenant's part of its DataStore, and sets DataStoreReady. With a faulty
// identity it goes on only for a tenant that has data, and whose place in the DataStore is known.
func (p *pass) ensureStorage(ctx context.Context, identityErr error) error {
	store, err := p.usableDataStore(ctx)
	if err == nil && identityErr != nil && (p.plan.Identity.StorageID == "" || !p.initialised()) {
		err = identityErr
	}
	if err == nil {
		err = p.claimStorage(ctx, store)
	} else {
		err = cmp.Or(p.checkOpenEtcd(ctx), err)
	}
	switch reason := status.ReasonOf(err); {
	case err == nil:
		p.set(status.True(v1alpha1.DataStoreReadyCondition, v1alpha1.ProvisionedReason, "the tenant has its own user and prefix in the DataStore "+store.Name))
	case reason == v1alpha1.RequestFailedReason && conditions.IsTrue(p.tcp, v1alpha1.DataStoreReadyCondition):
		// One lost request is no outage. The DataStore's own health check reports those.
	default:
		p.set(status.Failed(v1alpha1.DataStoreReadyCondition, err))
	}
	return err
}

func (p *pass) dataStore(ctx context.Context) (*v1alpha1.DataStore, error) {
	store, key := &v1alpha1.DataStore{}, client.ObjectKey{Namespace: p.OperatorNamespace, Name: p.tcp.Spec.DataStoreRef.Name}
	err := p.Client.Get(ctx, key, store)
	if apierrors.IsNotFound(err) {
		return nil, resources.Problemf(v1alpha1.DataStoreNotFoundReason, "there is no DataStore %s in the namespace %s; create it", key.Name, key.Namespace)
	}
	return store, err
}

func (p *pass) usableDataStore(ctx context.Context) (*v1alpha1.DataStore, error) {
	store, err := p.dataStore(ctx)
	switch {
	case err != nil:
		return nil, err
	case !etcd.Allows(store, p.tcp.Namespace):
		return nil, resources.Problemf(v1alpha1.NamespaceNotAllowedReason,
			"the DataStore %s does not allow the namespace %s; add it to allowedNamespaces", store.Name, p.tcp.Namespace)
	case store.DeletionTimestamp != nil && !hasData(p.tcp):
		return nil, resources.Problemf(v1alpha1.DataStoreNotReadyReason, "the DataStore %s is being deleted, and takes no new tenant", store.Name)
	case !conditions.IsTrue(store, v1alpha1.ReadyCondition):
		return nil, notReady(store)
	}
	return store, nil
}

func notReady(store *v1alpha1.DataStore) error {
	return resources.Problemf(v1alpha1.DataStoreNotReadyReason, "the DataStore %s is not ready (%s); see kubectl describe datastore -n %s %s",
		store.Name, cmp.Or(conditions.GetReason(store, v1alpha1.ReadyCondition), v1alpha1.PendingReason), store.Namespace, store.Name)
}

func hasData(tcp *v1alpha1.TenantControlPlane) bool {
	return tcp.Status.Storage.ID != "" || metav1.HasAnnotation(tcp.ObjectMeta, v1alpha1.InitializedAnnotation)
}

// dataMissing stops the tenant. An API server that served an empty cluster under its CA would make every kubelet kill its pods.
func dataMissing(store *v1alpha1.DataStore, id string) error {
	return resources.Problemf(v1alpha1.DataMissingReason,
		"this tenant has had data, but the DataStore %s has none under /%s/; restore etcd from a snapshot", store.Name, id)
}

// checkOpenEtcd looks for the data in an etcd that enforces no authentication. That is how one
// comes back from a lost disk, and nothing there keeps the running API servers out.
func (p *pass) checkOpenEtcd(ctx context.Context) error {
	id := p.tcp.Status.Storage.ID
	store, err := p.dataStore(ctx)
	if err == nil && id != "" && metav1.HasAnnotation(p.tcp.ObjectMeta, v1alpha1.InitializedAnnotation) &&
		conditions.GetReason(store, v1alpha1.ReadyCondition) == v1alpha1.AuthenticationDisabledReason {
		if _, ledger, err := p.readLedger(ctx, store); err == nil && !ledger.Marked {
			return dataMissing(store, id)
		}
	}
	return nil
}

func (p *pass) readLedger(ctx context.Context, store *v1alpha1.DataStore) (*storage.Etcd, storage.Ledger, error) {
	db, err := p.connect(ctx, store)
	if err != nil {
		return nil, storage.Ledger{}, err
	}
	ledger, err := db.Read(ctx, p.tcp.Status.Storage.ID)
	return db, ledger, err
}

func (p *pass) claimStorage(ctx context.Context, store *v1alpha1.DataStore) error {
	id, recorded := p.plan.Identity.StorageID, p.tcp.Status.Storage.ID
	if recorded != "" && recorded != id && p.initialised() {
		return resources.Problemf(v1alpha1.SecretInvalidReason, "the token in the Secret %s is not that of this tenant's data; restore it from a backup", p.dataStoreSecret().Name)
	}
	db, err := p.connect(ctx, store)
	if err != nil {
		return err
	}
	p.plan.Etcd = db.Access
	ledger, err := db.Read(ctx, id)
	if err != nil {
		return fmt.Errorf("reading from the DataStore %s: %w", store.Name, err)
	}
	if p.initialised() && !ledger.Marked {
		return errors.Join(dataMissing(store, id), db.Expel(ctx, id))
	}
	claim := storage.Claim{UID: p.tcp.UID, Namespace: p.tcp.Namespace, Name: p.tcp.Name, DataStoreUID: store.UID}
	dead, err := p.deadClaims(ctx, ledger, claim)
	if err != nil {
		return err
	}
	history, err := p.reconcileHistory(ledger)
	if err != nil {
		return err
	}

	// Status has the ID before etcd has the claim, so that deletion can always find what to release.
	if p.note(func() { p.tcp.Status.Storage.ID = id }); recorded != id {
		if err := p.write(ctx, nil); err != nil {
			return err
		}
	}
	if err := db.Record(ctx, ledger, history, claim, dead); err != nil {
		return fmt.Errorf("writing to the DataStore %s: %w", store.Name, err)
	}
	if err := db.Admit(ctx, id); err != nil {
		return fmt.Errorf("adding a user to the DataStore %s: %w", store.Name, err)
	}
	p.note(func() { p.tcp.Status.Network = history.Network })
	return p.markInitialised(ctx)
}

// deadClaims are those of this management cluster whose object is gone. A live one refuses ours.
// Other clusters' claims are neither: that is how a move or a restore looks.
func (p *pass) deadClaims(ctx context.Context, ledger storage.Ledger, ours storage.Claim) ([]storage.Claim, error) {
	var dead []storage.Claim
	for _, claim := range ledger.Claims {
		if claim.UID == ours.UID {
			continue
		}
		holder, local := &v1alpha1.TenantControlPlane{}, claim.DataStoreUID == ours.DataStoreUID
		visible := len(p.Namespaces) == 0 || slices.Contains(p.Namespaces, claim.Namespace)
		if visible {
			if err := p.Live.Get(ctx, client.ObjectKey{Namespace: claim.Namespace, Name: claim.Name}, holder); client.IgnoreNotFound(err) != nil {
				return nil, err
			}
		}
		switch {
		case holder.UID != claim.UID && local && visible:
			dead = append(dead, claim)
		case (holder.UID == claim.UID || local) && !ledger.Holds(ours.UID):
			return nil, resources.Problemf(v1alpha1.AlreadyClaimedReason,
				"the tenant %s in this management cluster already uses this data; delete one of the two", claim)
		}
	}
	return dead, nil
}

// reconcileHistory picks the version and network that the data allows, and returns the history to store.
func (p *pass) reconcileHistory(ledger storage.Ledger) (controlplane.History, error) {
	history, network := ledger.History, p.tcp.Spec.Network
	history.NoteRunning(controlplane.ReplicasOf(p.pods).Ready())
	switch {
	case p.cluster != nil:
		network = resources.OverlayNetwork(network, controlplane.ClusterNetwork(p.cluster))
	case p.clusterInDoubt:
		network = history.Network
	}
	var networkErr, versionErr error
	p.plan.Network, networkErr = history.AllowedNetwork(network)
	p.plan.Version, versionErr = history.AllowedVersion(p.tcp)
	if err := errors.Join(networkErr, versionErr); err != nil && !ledger.Marked {
		return history, err
	}
	p.refuse(networkErr)
	p.refuse(versionErr)
	history.Network = p.plan.Network.Settings()
	return history, nil
}
