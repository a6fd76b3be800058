package backup

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/health"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
)

// probeInterval is how often each bucket is probed and listed.
const probeInterval = time.Minute

// StoreReconciler probes each BackupStore, and keeps the TenantBackups in line with its bucket.
type StoreReconciler struct {
	*status.Writer
	Stores *Stores
	// Namespaces are those that the operator watches. None means all.
	Namespaces []string
	// Default, if set, is created under the name "default" whenever that is absent.
	Default *v1alpha1.BackupStoreSpec

	requeue requeue.Policy
}

// Setup adds the StoreReconciler to a manager.
func (r *StoreReconciler) Setup(manager ctrl.Manager, concurrency int) error {
	r.requeue = requeue.NewPolicy()
	return ctrl.NewControllerManagedBy(manager).WithOptions(requeue.ControllerOptions(concurrency)).
		For(&v1alpha1.BackupStore{}, builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		Watches(&corev1.Secret{}, handler.EnqueueRequestsFromMapFunc(
			func(ctx context.Context, secret client.Object) []ctrl.Request {
				return watch.Requests(r.Stores.naming(ctx, secret))
			})).
		// The default one sends no event while it is absent.
		WatchesRawSource(source.Func(func(_ context.Context, q queue) error {
			q.Add(ctrl.Request{
				NamespacedName: client.ObjectKey{Namespace: r.Stores.Namespace, Name: v1alpha1.DefaultBackupStoreName},
			})
			return nil
		})).
		Complete(health.Track(r))
}

// Reconcile checks one BackupStore.
func (r *StoreReconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	settings := &v1alpha1.BackupStore{}
	if err := r.Client.Get(ctx, request.NamespacedName, settings); apierrors.IsNotFound(err) {
		r.Stores.forget(request.Name)
		return ctrl.Result{}, errors.Join(r.resetAll(ctx, request.Name), r.createDefault(ctx, request.NamespacedName))
	} else if err != nil {
		return ctrl.Result{}, err
	}
	store, fault := r.Stores.Open(ctx, settings)
	var files listing
	if fault == nil {
		// A bucket that is full or read-only fails the probe, and can still be restored from.
		files, fault = list(ctx, store)
	}
	if fault == nil {
		fault = store.Bucket.Probe(ctx, ".probe-"+string(settings.UID))
	}
	if ctx.Err() != nil {
		return ctrl.Result{}, ctx.Err()
	}
	err := r.report(ctx, settings, fault)
	if err == nil && files != nil {
		err = r.sync(ctx, store, files)
	}
	return r.requeue.Result(request, errors.Join(err, requeue.WithBackoff(fault)), probeInterval)
}

func (r *StoreReconciler) report(ctx context.Context, store *v1alpha1.BackupStore, fault error) error {
	ready := status.True(v1alpha1.ReadyCondition, v1alpha1.ReadyReason,
		"Hearth has listed the bucket, and written, read and deleted a probe there")
	if fault != nil {
		ready = status.Failed(v1alpha1.ReadyCondition, fault)
	}
	return status.Update(ctx, r.Writer, store, func() error { conditions.Set(store, ready); return nil })
}

// createDefault is the operator's job because Helm cannot install a CRD and its first object together.
func (r *StoreReconciler) createDefault(ctx context.Context, absent client.ObjectKey) error {
	if r.Default == nil || absent.Name != v1alpha1.DefaultBackupStoreName {
		return nil
	}
	return client.IgnoreAlreadyExists(r.Client.Create(ctx, &v1alpha1.BackupStore{
		ObjectMeta: metav1.ObjectMeta{Namespace: absent.Namespace, Name: absent.Name}, Spec: *r.Default.DeepCopy(),
	}))
}
