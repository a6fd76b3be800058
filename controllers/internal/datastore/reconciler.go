// Package datastore reconciles DataStores, runs the etcd of those that Hearth manages, and gives tenants their Driver.
package datastore

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/controllers/internal/storage"
	operator "hearth.dev/hearth/internal/health"
	"hearth.dev/hearth/internal/options"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// healthInterval is how often each DataStore is asked about its health.
const healthInterval = 2 * time.Second

// Reconciler keeps each DataStore's Ready condition true to the facts.
type Reconciler struct {
	*status.Writer
	Stores          *Stores
	ImageRepository string
	// Default, if set, is created under the name "default" whenever that is absent.
	Default *v1alpha1.ManagedEtcd
	options.Options

	requeue requeue.Policy
	ownPod  atomic.Pointer[corev1.PodSpec]
	// rolled holds, by UID, the inputs that all of a managed etcd's pods were last seen to have.
	rolled   sync.Map
	failures firstFailures
}

// Setup adds the Reconciler to a manager.
func (r *Reconciler) Setup(ctx context.Context, manager ctrl.Manager, concurrency int) error {
	r.requeue = requeue.NewPolicy()
	return errors.Join(indexTenants(ctx, manager.GetFieldIndexer()),
		ctrl.NewControllerManagedBy(manager).WithOptions(requeue.ControllerOptions(concurrency)).
			For(&v1alpha1.DataStore{}, builder.WithPredicates(predicate.GenerationChangedPredicate{})).
			Owns(&appsv1.StatefulSet{}).
			WatchesRawSource(source.Func(r.enqueueDefault)).
			Complete(operator.Track(r)))
}

// Reconcile checks one DataStore.
func (r *Reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	store := &v1alpha1.DataStore{}
	if err := r.Client.Get(ctx, request.NamespacedName, store); apierrors.IsNotFound(err) {
		return ctrl.Result{}, errors.Join(r.Stores.forget(request.Name), r.createDefault(ctx, request.NamespacedName))
	} else if err != nil {
		return ctrl.Result{}, err
	}
	tenants, err := r.tenantsWithData(ctx, store)
	if err != nil {
		return ctrl.Result{}, err
	}
	var blocked error
	if store.DeletionTimestamp != nil {
		switch blocked = r.finalize(ctx, store, tenants); {
		case blocked == nil || status.IsStale(blocked):
			return r.requeue.Result(request, blocked, 0)
		case errors.Is(blocked, owned.ErrOtherFinalizers):
			// A check would put back what garbage collection is taking.
			return r.requeue.Result(request, r.report(ctx, store, nil, 0, blocked), requeue.PollInterval)
		}
	}

	health, managed, err := r.check(ctx, store)
	if status.IsStale(err) || ctx.Err() != nil {
		return r.requeue.Result(request, err, 0)
	}
	r.Stores.recordHealth(store.Name, health, err == nil)
	found := []metav1.Condition{readyCondition(store, errors.Join(err, health.Fault))}
	if err == nil {
		found = append(found, versionCondition(health))
	}
	isSound, wasSupported := err == nil && health.Fault == nil, checkVersion(store) == nil
	err = r.report(ctx, store, found, len(tenants), blocked)
	if err == nil && wasSupported && health.Unsupported != nil {
		err = r.warnTenants(ctx, store, health.Unsupported)
	}
	if err == nil && isSound {
		r.publishCompaction(ctx, store)
	}
	if err == nil && isManaged(store) {
		// Its failure is only logged, because a backoff would slow the health check.
		if err := r.tend(ctx, store, managed); err != nil && !status.IsStale(err) {
			ctrl.LoggerFrom(ctx).Info("A step for the members has to wait", "cause", status.Message(err))
		}
		err = r.maintain(ctx, store, health)
	}
	return r.requeue.Result(request, err, healthInterval)
}

func (r *Reconciler) tenantsWithData(ctx context.Context, store *v1alpha1.DataStore) ([]string, error) {
	tenants, err := r.Stores.Naming(ctx, store.Name)
	var names []string
	for i := range tenants {
		if HasData(&tenants[i]) && slices.Contains(status.DataStoresOf(&tenants[i]), store.Name) {
			names = append(names, client.ObjectKeyFromObject(&tenants[i]).String())
		}
	}
	slices.Sort(names)
	return names, err
}

// finalize lets a deleted DataStore go, or says why it stays.
func (r *Reconciler) finalize(ctx context.Context, store *v1alpha1.DataStore, tenants []string) error {
	if n := len(tenants); n > 0 {
		return resources.Problemf(v1alpha1.InUseReason,
			"waiting for %d tenants to be moved or deleted: %s", n, strings.Join(tenants[:min(n, 6)], ", "))
	}
	return owned.RemoveFinalizer(ctx, r.Client, store)
}

func (r *Reconciler) check(ctx context.Context, store *v1alpha1.DataStore) (storage.Health, managedCheck, error) {
	if store.DeletionTimestamp == nil {
		if err := owned.AddFinalizer(ctx, r.Client, store); err != nil {
			return storage.Health{}, managedCheck{}, err
		}
	}
	if isManaged(store) {
		return r.checkManaged(ctx, store)
	}
	driver, err := r.Stores.Driver(ctx, store)
	if err != nil {
		return storage.Health{}, managedCheck{}, err
	}
	health, err := persist(store, func() (storage.Health, error) { return driver.Check(ctx) })
	return health, managedCheck{}, err
}

// persist asks a Ready store twice. Every tenant's gate hangs on the answer, so one that is slow is not enough.
func persist(store *v1alpha1.DataStore, check func() (storage.Health, error)) (storage.Health, error) {
	health, err := check()
	if err != nil && conditions.IsTrue(store, v1alpha1.ReadyCondition) {
		return check()
	}
	return health, err
}

func readyCondition(store *v1alpha1.DataStore, fault error) metav1.Condition {
	if fault != nil {
		return status.Failed(v1alpha1.ReadyCondition, fault)
	}
	message := "etcd answers, enforces authentication and has no alarm"
	if err := checkResources(store); err != nil {
		message += "; its members stay as they are, because " + err.Error()
	}
	return status.True(v1alpha1.ReadyCondition, v1alpha1.ReadyReason, message)
}

// report writes status. A DataStore that is no longer checked has no Ready.
func (r *Reconciler) report(
	ctx context.Context, store *v1alpha1.DataStore, found []metav1.Condition, tenants int, blocked error,
) error {
	return status.Update(ctx, r.Writer, store, func() error {
		store.Status.Tenants = new(int32(tenants)) //nolint:gosec // No cluster has that many objects.
		for _, condition := range found {
			conditions.Set(store, condition)
		}
		if len(found) == 0 {
			conditions.Delete(store, v1alpha1.ReadyCondition)
		}
		if blocked != nil {
			conditions.Set(store, owned.DeletionBlocked(blocked))
		}
		return nil
	})
}
