package tenant

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/clusterapi"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// errDataMissing stops the tenant. An API server that served an empty cluster under its CA would make
// every kubelet kill its pods.
var errDataMissing = resources.Problemf(v1alpha1.DataMissingReason,
	"restore it with a TenantRestore, or etcd from a snapshot")

func dataMissing(store *v1alpha1.DataStore, id string) error {
	return fmt.Errorf("this tenant has had data, but the DataStore %s has none under /%s/; %w",
		store.Name, id, errDataMissing)
}

// place is a tenant's part of its DataStore, as it was read.
type place struct {
	store  *v1alpha1.DataStore
	driver storage.Driver
	ledger storage.Ledger
	// history is the ledger's, with what runs now.
	history controlplane.History
	claim   storage.Claim
	dead    []storage.Claim
	// disallowed is set for a tenant that holds a claim in a DataStore which no longer allows its namespace.
	disallowed error
}

func (p place) isFound() bool { return p.driver != nil }

// data is a place that the tenant may claim, and the version and network that what is there allows.
type data struct {
	place
	version resources.Version
	network resources.Network
}

func (d data) Record(tcp *v1alpha1.TenantControlPlane) {
	tcp.Status.Network, tcp.Status.Storage.StoppedFor = d.network.Settings(), ""
	if status.ShowLimit(tcp) {
		return
	}
	if d.disallowed != nil {
		conditions.Set(tcp, status.Failed(dataStoreReady, d.disallowed))
		return
	}
	conditions.Set(tcp, status.True(dataStoreReady, v1alpha1.ProvisionedReason,
		"the tenant has its own user and prefix in the DataStore "+d.store.Name))
}

// ifUnanswered keeps a lost request off a DataStoreReady that is True. The DataStore's own check reports outages.
func ifUnanswered(tcp *v1alpha1.TenantControlPlane, err error) error {
	if conditions.IsTrue(tcp, dataStoreReady) {
		return ifLost(err)
	}
	return err
}

// findStorage reads the tenant's ledger, and sees that the tenant may have the data. With a faulty identity it goes
// on only for a tenant that has data, and whose place in the DataStore is known.
func (r *Reconciler) findStorage(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, id identity, pods []corev1.Pod,
) (_ place, err error) {
	defer func() { err = ifUnanswered(tcp, err) }()
	store, err := r.usableDataStore(ctx, tcp, id)
	if err != nil {
		return place{}, err
	}
	p := place{
		store: store, disallowed: datastore.CheckAllowed(store, tcp),
		claim: storage.Claim{UID: tcp.UID, Namespace: tcp.Namespace, Name: tcp.Name, DataStoreUID: store.UID},
	}
	p.driver, p.ledger, err = r.readLedger(ctx, store, id.keys.StorageID)
	switch {
	case err != nil:
		return place{}, err
	case p.ledger.Hold != nil && p.ledger.Hold.Move != "":
		return place{}, r.checkMoveHold(ctx, tcp, p)
	case p.ledger.Hold != nil:
		return place{}, r.checkHold(ctx, tcp, p)
	case id.initialised && !p.ledger.Marked && (p.disallowed == nil || tcp.Status.Storage.ID == p.ledger.ID):
		return place{}, errors.Join(dataMissing(store, p.ledger.ID), p.driver.Revoke(ctx, p.ledger.ID))
	case p.disallowed != nil && !p.ledger.Holds(tcp.UID):
		return place{}, p.disallowed
	}
	holders, err := r.findHolders(ctx, p.ledger, p.claim)
	if err == nil {
		p.dead, err = deadClaims(p.ledger, p.claim, holders)
	}
	if err != nil {
		return place{}, err
	}
	p.history = p.ledger.History
	p.history.NoteRunning(controlplane.ReplicasOf(pods).Ready())
	return p, nil
}

// allow is the data that a spec would have. What the history refuses stays as it is.
func (p place) allow(tcp *v1alpha1.TenantControlPlane, cluster clusterapi.Membership) (data, error) {
	network, networkErr := p.history.AllowedNetwork(cluster.Network(tcp.Spec.Network, p.history.Network))
	version, versionErr := p.history.AllowedVersion(tcp)
	return data{p, version, network}, requeue.Terminal(errors.Join(networkErr, versionErr))
}

// dataFor refuses only for a tenant that has no data yet. For the others, acceptSpec has reported the refusal.
func (p place) dataFor(spec spec, cluster clusterapi.Membership) (data, error) {
	d, refusal := p.allow(spec.tenant, cluster)
	if refusal != nil && !p.ledger.Marked {
		return data{}, refusal
	}
	d.history.Network = d.network.Settings()
	return d, nil
}

// location says in status where the data is.
type location struct{ id, store string }

func (l location) Record(tcp *v1alpha1.TenantControlPlane) {
	tcp.Status.Storage.ID, tcp.Status.Storage.DataStore = l.id, l.store
}

// ifNewTo is nil for a tenant that has a place already, which a move may change at any time.
func (p place) ifNewTo(tcp *v1alpha1.TenantControlPlane) result {
	if datastore.HasData(tcp) {
		return nil
	}
	return location{p.ledger.ID, p.store.Name}
}

// claimStorage records the claim and the history, and gives the tenant's API servers their user.
func (r *Reconciler) claimStorage(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, id identity, d data,
) (err error) {
	defer func() { err = ifUnanswered(tcp, err) }()
	// Status has the ID before the store has the claim, so that deletion can always find what to release.
	if at := (location{d.ledger.ID, d.store.Name}); at != (location{tcp.Status.Storage.ID, tcp.Status.Storage.DataStore}) {
		if err := r.UpdateTenant(ctx, tcp, func() error { at.Record(tcp); return nil }); err != nil {
			return err
		}
	}
	answering, cancel := r.Stores.WhileAnswering(ctx, d.store.Name)
	defer cancel()
	if err := d.driver.Record(answering, d.ledger, d.history, d.claim, d.dead); err != nil {
		return fmt.Errorf("writing to the DataStore %s: %w", d.store.Name, err)
	}
	if err := d.driver.Grant(answering, d.ledger.ID); err != nil {
		return fmt.Errorf("adding a user to the DataStore %s: %w", d.store.Name, err)
	}
	return r.markInitialised(ctx, tcp, id.dataStoreSecret().live.DeepCopy(), d.store.Name)
}

func (r *Reconciler) usableDataStore(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, id identity,
) (*v1alpha1.DataStore, error) {
	store, err := r.Stores.Get(ctx, r.locate(ctx, tcp, id))
	if err != nil {
		return nil, err
	}
	switch err, recorded := datastore.CheckUsable(store, tcp), tcp.Status.Storage.ID; {
	case err != nil && r.isLostInOpenStore(ctx, tcp, store):
		return nil, dataMissing(store, recorded)
	case err != nil:
		return nil, err
	case store.Spec.Unschedulable && !id.initialised && recorded == "":
		return nil, datastore.CheckSchedulable(store)
	case id.fault != nil && (id.keys.StorageID == "" || !id.initialised):
		return nil, id.fault
	case recorded != "" && recorded != id.keys.StorageID && id.initialised:
		return nil, resources.Problemf(v1alpha1.SecretInvalidReason,
			"the token in the Secret %s is not that of this tenant's data; restore it from a backup", id.dataStoreSecret().Name)
	}
	return store, nil
}

// isLostInOpenStore looks for the data in a store that does not isolate tenants. That is how an etcd
// comes back from a lost disk, and nothing there keeps the running API servers out.
func (r *Reconciler) isLostInOpenStore(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, store *v1alpha1.DataStore,
) bool {
	health, answered := r.Stores.LastHealth(store.Name)
	if !answered || health.Isolates || tcp.Status.Storage.ID == "" ||
		!status.IsInitialised(tcp) {
		return false
	}
	_, ledger, err := r.readLedger(ctx, store, tcp.Status.Storage.ID)
	return err == nil && !ledger.Marked
}

func (r *Reconciler) readLedger(
	ctx context.Context, store *v1alpha1.DataStore, id string,
) (storage.Driver, storage.Ledger, error) {
	driver, err := r.Stores.Driver(ctx, store)
	if err != nil {
		return nil, storage.Ledger{}, err
	}
	ctx, cancel := r.Stores.WhileAnswering(ctx, store.Name)
	defer cancel()
	ledger, err := driver.Read(ctx, id)
	if err != nil {
		return nil, ledger, fmt.Errorf("reading from the DataStore %s: %w", store.Name, err)
	}
	return driver, ledger, nil
}

func (r *Reconciler) markInitialised(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, secret *corev1.Secret, store string,
) error {
	mark := func(object *metav1.ObjectMeta) func() {
		return func() { metav1.SetMetaDataAnnotation(object, v1alpha1.InitializedAnnotation, "true") }
	}
	if err := owned.Edit(ctx, r.Client, secret, func() {
		mark(&secret.ObjectMeta)()
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, v1alpha1.DataStoreAnnotation, store)
	}); err != nil {
		return err
	}
	return owned.Edit(ctx, r.Client, tcp, mark(&tcp.ObjectMeta))
}
