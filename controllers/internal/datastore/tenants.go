package datastore

import (
	"cmp"
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
	"hearth.dev/hearth/resources"
	etcdresources "hearth.dev/hearth/resources/etcd"
)

const tenantIndex = "datastore"

func indexTenants(ctx context.Context, indexer client.FieldIndexer) error {
	return watch.Index(ctx, indexer, tenantIndex, func(tcp *v1alpha1.TenantControlPlane) []string {
		names := sets.New(tcp.Spec.DataStoreRef.Name, status.DataStoreOf(tcp))
		if move := tcp.Status.Move; move != nil && move.Stage != v1alpha1.MoveComplete {
			names.Insert(move.From, move.To)
		}
		return names.UnsortedList()
	})
}

// Tenants lists those that use a DataStore. They are the cache's own copies: do not change them.
func (s *Stores) Tenants(ctx context.Context, name string) ([]v1alpha1.TenantControlPlane, error) {
	tenants, err := s.Naming(ctx, name)
	return slices.DeleteFunc(tenants, func(tcp v1alpha1.TenantControlPlane) bool {
		return status.DataStoreOf(&tcp) != name
	}), err
}

// Naming is Tenants, with those that move in or out.
func (s *Stores) Naming(ctx context.Context, name string) ([]v1alpha1.TenantControlPlane, error) {
	var tenants v1alpha1.TenantControlPlaneList
	err := s.Cache.List(ctx, &tenants, client.MatchingFields{tenantIndex: name}, client.UnsafeDisableDeepCopy)
	return tenants.Items, err
}

// HasData reports whether a tenant has, or may have, data in its DataStore.
func HasData(tcp *v1alpha1.TenantControlPlane) bool {
	return tcp.Status.Storage.ID != "" || metav1.HasAnnotation(tcp.ObjectMeta, v1alpha1.InitializedAnnotation)
}

// CheckAllowed fails unless the DataStore allows the tenant's namespace.
func CheckAllowed(store *v1alpha1.DataStore, tcp *v1alpha1.TenantControlPlane) error {
	if etcdresources.Allows(store, tcp.Namespace) {
		return nil
	}
	return requeue.Terminal(resources.Problemf(v1alpha1.NamespaceNotAllowedReason,
		"the DataStore %s does not allow the namespace %s; add it to allowedNamespaces", store.Name, tcp.Namespace))
}

// CheckUsable says why the tenant cannot use the DataStore now, if it cannot. One that may have data there passes
// although its namespace is not allowed, because only its claim can tell.
func CheckUsable(store *v1alpha1.DataStore, tcp *v1alpha1.TenantControlPlane) error {
	switch disallowed := CheckAllowed(store, tcp); {
	case disallowed != nil && (!HasData(tcp) || CheckReady(store) != nil):
		return disallowed
	case store.DeletionTimestamp != nil && !HasData(tcp):
		return resources.Problemf(v1alpha1.DataStoreNotReadyReason,
			"the DataStore %s is being deleted, and takes no new tenant", store.Name)
	case checkVersion(store) != nil && !HasData(tcp):
		return checkVersion(store)
	}
	return CheckReady(store)
}

// CheckTakes fails unless the tenant could put its data into the DataStore now.
func CheckTakes(store *v1alpha1.DataStore, tcp *v1alpha1.TenantControlPlane) error {
	newcomer := &v1alpha1.TenantControlPlane{ObjectMeta: metav1.ObjectMeta{Namespace: tcp.Namespace}}
	return cmp.Or(CheckUsable(store, newcomer), CheckSchedulable(store))
}

// CheckSchedulable fails if the DataStore is closed to tenants that have no data in it.
func CheckSchedulable(store *v1alpha1.DataStore) error {
	if !store.Spec.Unschedulable {
		return nil
	}
	return requeue.Terminal(resources.Problemf(v1alpha1.UnschedulableReason,
		"the DataStore %s is unschedulable, and takes no new tenant; choose another", store.Name))
}

// CheckReady fails unless the DataStore is Ready.
func CheckReady(store *v1alpha1.DataStore) error {
	if conditions.IsTrue(store, v1alpha1.ReadyCondition) {
		return nil
	}
	reason := conditions.GetReason(store, v1alpha1.ReadyCondition) //nolint:forbidigo // It is only quoted.
	return resources.Problemf(v1alpha1.DataStoreNotReadyReason,
		"the DataStore %s is not ready (%s); see kubectl describe datastore -n %s %s",
		store.Name, cmp.Or(reason, v1alpha1.PendingReason), store.Namespace, store.Name)
}
