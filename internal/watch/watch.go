// Package watch holds the event filters and mappings that the reconcilers and soot share.
package watch

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"hearth.dev/hearth/api/v1alpha1"
)

type object[T any] interface {
	*T
	client.Object
}

// Index indexes a kind in the cache.
func Index[T any, P object[T]](
	ctx context.Context, indexer client.FieldIndexer, name string, values func(P) []string,
) error {
	return indexer.IndexField(ctx, P(new(T)), name, func(o client.Object) []string {
		return values(o.(P)) //nolint:forcetypeassert // It is the indexed kind.
	})
}

// Changed lets an update through only if it changes that part of the object.
func Changed[P client.Object, Part any](part func(P) Part) predicate.Predicate {
	return predicate.Funcs{UpdateFunc: func(update event.UpdateEvent) bool {
		before, after := update.ObjectOld.(P), update.ObjectNew.(P) //nolint:forcetypeassert // It is the watched kind.
		return !equality.Semantic.DeepEqual(part(before), part(after))
	}}
}

// ByTenantLabel maps an object to its tenant. Unlike an owner reference, the label is also on pods
// and identity Secrets, and survives a restore.
func ByTenantLabel() handler.EventHandler {
	return ByLabel(v1alpha1.TenantLabel)
}

// Debounced has the creates and updates that a handler is given wait, so that a burst of them costs one reconcile.
func Debounced(delay time.Duration, next handler.EventHandler) handler.EventHandler {
	return handler.Funcs{
		CreateFunc: func(ctx context.Context, e event.CreateEvent, q queue) { next.Create(ctx, e, delayed{q, delay}) },
		UpdateFunc: func(ctx context.Context, e event.UpdateEvent, q queue) { next.Update(ctx, e, delayed{q, delay}) },
		DeleteFunc: next.Delete,
	}
}

type queue = workqueue.TypedRateLimitingInterface[ctrl.Request]

type delayed struct {
	queue
	delay time.Duration
}

func (d delayed) Add(request ctrl.Request) { d.AddAfter(request, d.delay) }

// ByLabel maps an object to the one, in its namespace, that the label names.
func ByLabel(label string) handler.EventHandler {
	return ByReference(func(o client.Object) []string { return []string{o.GetLabels()[label]} })
}

// ByReference maps an object to those, in its namespace, that it names.
func ByReference[P client.Object](names func(P) []string) handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(_ context.Context, o client.Object) (requests []ctrl.Request) {
		for _, name := range names(o.(P)) { //nolint:forcetypeassert // It is the watched kind.
			if key := (client.ObjectKey{Namespace: o.GetNamespace(), Name: name}); name != "" {
				requests = append(requests, ctrl.Request{NamespacedName: key})
			}
		}
		return requests
	})
}

// Requests asks for a reconcile of each object that a list from the cache has given.
func Requests[T any, P object[T]](objects []T, err error) []ctrl.Request {
	if err != nil {
		ctrl.Log.Error(err, "Listing the objects that an event concerns")
	}
	var requests []ctrl.Request
	for i := range objects {
		requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKeyFromObject(P(&objects[i]))})
	}
	return requests
}
