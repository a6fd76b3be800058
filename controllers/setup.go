// Package controllers holds the reconcilers of the management cluster. They never talk to a tenant's API server.
package controllers

import (
	"context"
	"errors"
	"time"

	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
)

// Options are the operator's settings that concern the reconcilers.
type Options struct {
	// OperatorNamespace holds the DataStores.
	OperatorNamespace string
	// Namespaces are those to watch for tenants. None means all.
	Namespaces      []string
	ImageRepository string
	// DefaultDataStore, if set, is created under the name "default" whenever that is absent.
	DefaultDataStore *v1alpha1.ManagedEtcd
	// Concurrency is the number of objects of one kind that are reconciled at once.
	Concurrency int
}

// shared is what all reconcilers use.
type shared struct {
	*status.Writer
	Options
	etcd storage.Pool
}

// Setup adds the reconcilers to a manager whose cache was made with CacheOptions.
func Setup(ctx context.Context, manager ctrl.Manager, writer *status.Writer, options Options) error {
	s := &shared{Writer: writer, Options: options}
	return errors.Join(setupTenants(ctx, manager, s), setupDataStores(manager, s), setupKubeconfigs(manager, s))
}

func (s *shared) controllerOptions() controller.Options {
	return controller.Options{
		MaxConcurrentReconciles: s.Concurrency,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](20*time.Millisecond, recheckInterval),
		ReconciliationTimeout:   10 * time.Minute,
	}
}

const (
	// recheckInterval is how soon a problem is looked at again. Not every cure sends an event.
	recheckInterval = 5 * time.Second
	// staleRetry gives the cache a moment to catch up.
	staleRetry = 25 * time.Millisecond
)

// resultOf turns how a reconcile ended into when the next is due. Only faults that nobody has been
// told about in a condition are errors, for the log.
func resultOf(err error, next time.Duration) (ctrl.Result, error) {
	switch {
	case err == nil:
		return ctrl.Result{RequeueAfter: next}, nil
	case status.IsStale(err):
		return ctrl.Result{RequeueAfter: staleRetry}, nil
	case status.ReasonOf(err) == v1alpha1.RequestFailedReason:
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: recheckInterval}, nil
}

// until is the time to wait for a moment that must not be missed. Timers stand still while a
// machine is suspended, so it is never long.
func until(moment time.Time) time.Duration {
	return min(max(time.Until(moment), staleRetry), time.Hour)
}
