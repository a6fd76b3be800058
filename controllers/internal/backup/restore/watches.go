package restore

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
)

// Setup adds the Reconciler to a manager.
func (r *Reconciler) Setup(manager ctrl.Manager) error {
	r.requeue = requeue.NewPatientPolicy()
	ofTenant := r.unfinished(func(restore v1alpha1.TenantRestore, tcp client.Object) bool {
		return restore.Spec.TenantControlPlaneRef.Name == tcp.GetName()
	})
	ofBackup := r.unfinished(func(restore v1alpha1.TenantRestore, backup client.Object) bool {
		return restore.Spec.BackupRef.Name == backup.GetName()
	})
	anywhere := func(ctx context.Context, _ client.Object) []ctrl.Request {
		return watch.Requests(r.Restores(ctx, metav1.NamespaceAll))
	}
	return ctrl.NewControllerManagedBy(manager).WithOptions(requeue.TransferOptions()).
		For(&v1alpha1.TenantRestore{}, builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		Watches(&v1alpha1.TenantControlPlane{}, ofTenant, builder.WithPredicates(watch.Changed(progressOf))).
		Watches(&v1alpha1.TenantBackup{}, ofBackup).
		Watches(&v1alpha1.BackupStore{}, handler.EnqueueRequestsFromMapFunc(anywhere),
			builder.WithPredicates(watch.Changed(backup.Usability))).
		Watches(&v1alpha1.DataStore{}, handler.EnqueueRequestsFromMapFunc(anywhere),
			builder.WithPredicates(watch.Changed(func(store *v1alpha1.DataStore) bool {
				return conditions.IsTrue(store, v1alpha1.ReadyCondition)
			}))).
		Complete(r)
}

// unfinished maps an object to the restores in its namespace that it concerns.
func (r *Reconciler) unfinished(concerns func(v1alpha1.TenantRestore, client.Object) bool) handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) []ctrl.Request {
		restores, err := r.Restores(ctx, object.GetNamespace())
		return watch.Requests(slices.DeleteFunc(restores, func(restore v1alpha1.TenantRestore) bool {
			return status.HasEnded(&restore) || !concerns(restore, object)
		}), err)
	})
}

// progress is the part of a tenant that a restore may be waiting for. A tenant that quotes a restore's failure
// does not change it.
type progress struct {
	Generation                               int64
	Storage                                  v1alpha1.StorageStatus
	IsPaused, HasKeys, HasStorage, IsSettled bool
}

func progressOf(tcp *v1alpha1.TenantControlPlane) progress {
	return progress{
		tcp.Generation, tcp.Status.Storage, status.IsPaused(tcp),
		conditions.IsTrue(tcp, v1alpha1.CertificatesReadyCondition), status.Holds(tcp, v1alpha1.DataStoreReadyCondition),
		status.Holds(tcp, v1alpha1.AdminKubeconfigReadyCondition) || status.IsRevoked(tcp),
	}
}
