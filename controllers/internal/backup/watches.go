package backup

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/watch"
)

type queue = workqueue.TypedRateLimitingInterface[ctrl.Request]

// Setup adds the Reconciler to a manager.
func (r *Reconciler) Setup(manager ctrl.Manager) error {
	r.requeue = requeue.NewPatientPolicy()
	enqueue := handler.EnqueueRequestsFromMapFunc
	return ctrl.NewControllerManagedBy(manager).Named("tenantbackup").WithOptions(requeue.TransferOptions()).
		Watches(&v1alpha1.TenantBackup{}, handler.Funcs{
			CreateFunc: func(_ context.Context, e event.CreateEvent, q queue) { addByUrgency(q, e.Object) },
			UpdateFunc: func(_ context.Context, e event.UpdateEvent, q queue) {
				if callsForWork(e.ObjectOld.(*v1alpha1.TenantBackup), e.ObjectNew.(*v1alpha1.TenantBackup)) {
					addByUrgency(q, e.ObjectNew)
				}
			},
		}).
		Watches(&v1alpha1.BackupStore{}, enqueue(r.unverified), builder.WithPredicates(watch.Changed(Usability))).
		Watches(&corev1.Secret{}, enqueue(func(ctx context.Context, secret client.Object) []ctrl.Request {
			if stores, _ := r.Stores.naming(ctx, secret); len(stores) == 0 {
				return nil
			}
			return r.unverified(ctx, nil)
		})).
		Watches(&v1alpha1.TenantControlPlane{}, enqueue(r.unverifiedOf), builder.WithPredicates(watch.Changed(sourceOf))).
		Complete(r)
}

// addByUrgency puts what a person waits for first, and the reading of archives that were found last.
func addByUrgency(q queue, object client.Object) {
	backup, priority := object.(*v1alpha1.TenantBackup), 1
	if _, _, isBound := Reference(backup); isBound {
		priority = -1
	} else if IsScheduled(backup) {
		priority = 0
	}
	q.(priorityqueue.PriorityQueue[ctrl.Request]).AddWithOpts(
		priorityqueue.AddOpts{Priority: &priority}, ctrl.Request{NamespacedName: client.ObjectKeyFromObject(backup)})
}

// callsForWork leaves out the Reconciler's own reports, which would cut its backoff short.
func callsForWork(was, now *v1alpha1.TenantBackup) bool {
	const key = v1alpha1.ArchiveAnnotation
	isReset := now.Status.State == "" ||
		now.Status.State == v1alpha1.BackupPending && was.Status.State != "" && was.Status.State != v1alpha1.BackupPending
	return isReset || was.UID != now.UID || was.Generation != now.Generation ||
		was.Annotations[key] != now.Annotations[key]
}

// Usability is the part of a BackupStore that those who use it depend on.
func Usability(store *v1alpha1.BackupStore) *v1alpha1.BackupStore {
	part := &v1alpha1.BackupStore{Spec: store.Spec}
	if ready := conditions.Get(store, v1alpha1.ReadyCondition); ready != nil {
		part.Status.Conditions = append(part.Status.Conditions, *ready)
	}
	return part
}

// tenantSource is the part of a tenant that a backup may be waiting for.
type tenantSource struct {
	Store      string
	HasStorage bool
}

func sourceOf(tcp *v1alpha1.TenantControlPlane) tenantSource {
	return tenantSource{tcp.Spec.Backup.StoreRef.Name, conditions.IsTrue(tcp, v1alpha1.DataStoreReadyCondition)}
}

func (r *Reconciler) unverified(ctx context.Context, _ client.Object) []ctrl.Request {
	var backups v1alpha1.TenantBackupList
	err := r.Client.List(ctx, &backups, client.UnsafeDisableDeepCopy)
	return watch.Requests(withoutVerified(backups.Items), err)
}

func (r *Reconciler) unverifiedOf(ctx context.Context, tcp client.Object) []ctrl.Request {
	backups, err := r.Backups(ctx, client.ObjectKeyFromObject(tcp))
	return watch.Requests(withoutVerified(backups), err)
}

func withoutVerified(backups []v1alpha1.TenantBackup) []v1alpha1.TenantBackup {
	return slices.DeleteFunc(backups, func(backup v1alpha1.TenantBackup) bool {
		return backup.Status.State == v1alpha1.BackupVerified && backup.DeletionTimestamp == nil
	})
}
