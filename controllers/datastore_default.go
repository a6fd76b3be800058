package controllers

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"hearth.dev/hearth/api/v1alpha1"
)

// askForDefaultDataStore starts a reconcile of the default DataStore, which sends no event while it is absent.
func (s *shared) askForDefaultDataStore() source.Source {
	return source.Func(func(_ context.Context, queue workqueue.TypedRateLimitingInterface[ctrl.Request]) error {
		queue.Add(ctrl.Request{NamespacedName: client.ObjectKey{Namespace: s.OperatorNamespace, Name: v1alpha1.DefaultDataStoreName}})
		return nil
	})
}

// createDefaultDataStore is the operator's job because Helm cannot install a CRD and its first object
// together. From then on the object is the user's to edit.
func (s *shared) createDefaultDataStore(ctx context.Context, absent client.ObjectKey) error {
	if s.DefaultDataStore == nil || absent.Name != v1alpha1.DefaultDataStoreName {
		return nil
	}
	return client.IgnoreAlreadyExists(s.Client.Create(ctx, &v1alpha1.DataStore{
		ObjectMeta: metav1.ObjectMeta{Namespace: absent.Namespace, Name: absent.Name},
		Spec:       v1alpha1.DataStoreSpec{Etcd: &v1alpha1.Etcd{Managed: s.DefaultDataStore.DeepCopy()}, AllowedNamespaces: []string{"*"}},
	}))
}
