package tenant

import (
	"context"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/internal/status"
)

// markerInterval is how often each tenant's data is looked for. A wipe sends no event, and the API servers that
// run on stay ready.
const markerInterval = 40 * time.Second

// pollMarkers is a source of reconciles. It reads only ledgers, which costs far less than a reconcile.
func (r *Reconciler) pollMarkers(ctx context.Context, queue workqueue.TypedRateLimitingInterface[ctrl.Request]) error {
	go wait.UntilWithContext(ctx, func(ctx context.Context) {
		for _, key := range r.tenantsWithoutMarker(ctx) {
			queue.Add(ctrl.Request{NamespacedName: key})
		}
	}, markerInterval)
	return nil
}

// tenantsWithoutMarker only logs a failure. The DataStore's own health check reports an outage.
func (r *Reconciler) tenantsWithoutMarker(ctx context.Context) (keys []client.ObjectKey) {
	var stores v1alpha1.DataStoreList
	if r.Client.List(ctx, &stores) != nil {
		return nil
	}
	for i := range stores.Items {
		store := &stores.Items[i]
		driver, err := r.Stores.Driver(ctx, store)
		if err != nil || datastore.CheckReady(store) != nil {
			continue
		}
		tenants, _ := r.Stores.Tenants(ctx, store.Name)
		byID := map[string][]client.ObjectKey{}
		for i := range tenants {
			if tcp, id := &tenants[i], tenants[i].Status.Storage.ID; id != "" && conditions.IsTrue(tcp, dataStoreReady) {
				byID[id] = append(byID[id], client.ObjectKeyFromObject(tcp))
			}
		}
		unmarked, err := driver.Unmarked(ctx, slices.Collect(maps.Keys(byID)))
		if err != nil {
			ctrl.Log.Info("Could not look for the tenants' data", "DataStore", store.Name, "cause", status.Message(err))
		}
		for _, id := range unmarked {
			keys = append(keys, byID[id]...)
		}
	}
	return keys
}
