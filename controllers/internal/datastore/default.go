package datastore

import (
	"context"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// enqueueDefault starts a reconcile of the default DataStore, which sends no event while it is absent.
func (r *Reconciler) enqueueDefault(_ context.Context, queue workqueue.TypedRateLimitingInterface[ctrl.Request]) error {
	key := client.ObjectKey{Namespace: r.Stores.Namespace, Name: v1alpha1.DefaultDataStoreName}
	queue.Add(ctrl.Request{NamespacedName: key})
	return nil
}

// createDefault is the operator's job because Helm cannot install a CRD and its first object
// together. From then on the object is the user's to edit.
func (r *Reconciler) createDefault(ctx context.Context, absent client.ObjectKey) error {
	if r.Default == nil || absent.Name != v1alpha1.DefaultDataStoreName {
		return nil
	}
	return client.IgnoreAlreadyExists(r.Client.Create(ctx, &v1alpha1.DataStore{
		ObjectMeta: metav1.ObjectMeta{Namespace: absent.Namespace, Name: absent.Name},
		Spec: v1alpha1.DataStoreSpec{
			Etcd: &v1alpha1.Etcd{Managed: r.Default.DeepCopy()}, AllowedNamespaces: []string{"*"},
			// A quarter of the default quota. A DataStore that exists is never given one.
			TenantQuota: new(resource.MustParse("500Mi")),
		},
	}))
}
