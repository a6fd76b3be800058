// Package move takes a tenant's data to another DataStore.
//
// Three records let it resume after a kill. The tenant's Secret says where the data is, and that a move has begun.
// A hold in the source has the tenant reconciler stop the pods and keep them down. A hold in the target says that what
// is there is this move's copy. The switch is one write to the Secret, and no pod can use the target before it.
package move

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/clock"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// Reconciler has workers of its own, because a move lasts as long as its data takes.
type Reconciler struct {
	*status.Writer
	Stores *datastore.Stores
	Clock  clock.PassiveClock

	requeue  requeue.Policy
	reserved reservations
}

// Setup adds the Reconciler to a manager.
func (r *Reconciler) Setup(manager ctrl.Manager) error {
	r.requeue = requeue.NewPatientPolicy()
	ofStore := func(ctx context.Context, store client.Object) []ctrl.Request {
		return watch.Requests(r.Stores.Naming(ctx, store.GetName()))
	}
	return ctrl.NewControllerManagedBy(manager).Named("move").WithOptions(requeue.TransferOptions()).
		For(&v1alpha1.TenantControlPlane{}, builder.WithPredicates(watch.Changed(progressOf))).
		Watches(&v1alpha1.DataStore{}, handler.EnqueueRequestsFromMapFunc(ofStore),
			builder.WithPredicates(watch.Changed(func(store *v1alpha1.DataStore) progress {
				return progress{Generation: store.Generation, IsProven: conditions.IsTrue(store, v1alpha1.ReadyCondition)}
			}))).
		Complete(r)
}

// progress is the part of an object that a move may be waiting for.
type progress struct {
	Generation, Observed int64
	DataStore, Accepted  string
	IsPaused, IsProven   bool
}

func progressOf(tcp *v1alpha1.TenantControlPlane) progress {
	return progress{
		tcp.Generation, tcp.Status.ObservedGeneration, tcp.Status.Storage.DataStore, tcp.Status.AcceptedSpec,
		status.IsPaused(tcp), isProven(tcp),
	}
}

// Reconcile takes one tenant's move as far as it can go.
func (r *Reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	tcp := &v1alpha1.TenantControlPlane{}
	if err := r.Client.Get(ctx, request.NamespacedName, tcp); err != nil {
		return r.requeue.Result(request, client.IgnoreNotFound(err), 0)
	}
	cached, _, err := datastore.ReadLocation(ctx, r.Client, tcp)
	if err != nil || cached.Move == nil && cached.Store == tcp.Spec.DataStoreRef.Name && tcp.Status.Move == nil {
		return r.requeue.Result(request, err, 0)
	}
	if err := status.Refresh(ctx, r.Writer, tcp); err != nil {
		return r.requeue.Result(request, err, 0)
	}
	j, err := r.newJob(ctx, tcp)
	if err != nil || j == nil {
		return r.requeue.Result(request, err, 0)
	}
	if err = j.run(ctx); err != nil && !status.IsStale(err) && !errors.Is(ctx.Err(), context.Canceled) {
		// A move that has run out of time must still say so.
		err = errors.Join(err, j.reportFailure(context.WithoutCancel(ctx), err))
	}
	return r.requeue.Result(request, err, 0)
}

// job is one try at a move. It keeps nothing that the next try needs.
type job struct {
	*Reconciler
	tcp       *v1alpha1.TenantControlPlane
	secret    *corev1.Secret
	location  datastore.Location
	storageID string
}

// newJob is nil for a tenant that has no data, or no usable Secret. Its own conditions tell of that.
func (r *Reconciler) newJob(ctx context.Context, tcp *v1alpha1.TenantControlPlane) (*job, error) {
	location, secret, err := datastore.ReadLocation(ctx, r.Live, tcp)
	var keys controlplane.Identity
	wanted := controlplane.IdentitySecrets(tcp, r.Clock.Now())
	if err != nil || !resources.BelongsTo(secret, tcp) || !status.IsInitialised(secret) ||
		wanted[len(wanted)-1].Load(secret, &keys) != nil {
		return nil, err
	}
	return &job{r, tcp, secret, location, keys.StorageID}, nil
}

var errPaused = requeue.Terminal(resources.Problemf(v1alpha1.PausedReason,
	"the move stays at its stage until the tenant is no longer paused"))

// run ends a move that has begun before it starts another.
func (j *job) run(ctx context.Context) (err error) {
	switch move := j.location.Move; {
	case status.IsPaused(j.tcp) && (move != nil || j.isAskedElsewhere()):
		return errPaused
	case j.location.HasSwitched():
		err = j.complete(ctx)
	case move != nil && !isAsked(j.tcp, move.From, move.To):
		err = j.callOff(ctx)
	}
	switch {
	case err != nil || j.tcp.DeletionTimestamp != nil:
		return err
	case !j.isAskedElsewhere():
		return j.reportEnd(ctx)
	case !isAsked(j.tcp, j.location.Store, j.tcp.Spec.DataStoreRef.Name):
		return requeue.Terminal(resources.Problemf(v1alpha1.MoveRefusedReason,
			"the data is in the DataStore %s, and stays there; set spec.dataStoreRef to that, or spec.move.from to move it",
			j.location.Store))
	}
	if err := j.carryOut(ctx); err != nil {
		return j.afterFailure(ctx, err)
	}
	return j.run(ctx)
}

func (j *job) isAskedElsewhere() bool { return j.tcp.Spec.DataStoreRef.Name != j.location.Store }

func isAsked(tcp *v1alpha1.TenantControlPlane, from, to string) bool {
	return tcp.DeletionTimestamp == nil && from != to &&
		tcp.Spec.DataStoreRef.Name == to && tcp.Spec.Move != nil && tcp.Spec.Move.From == from
}

// record writes the Secret, provided that it is as this job has read it.
func (j *job) record(ctx context.Context, store string, move *datastore.Move) error {
	location := datastore.Location{Store: store, Move: move}
	err := owned.Edit(ctx, j.Client, j.secret, func() { location.RecordOn(j.secret) })
	if err == nil {
		j.location = location
	}
	return err
}
