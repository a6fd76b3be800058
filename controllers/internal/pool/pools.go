package pool

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/clock"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/health"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
)

// Reconciler makes and deletes spares.
type Reconciler struct {
	*status.Writer
	Clock clock.PassiveClock

	requeue requeue.Policy
}

// Setup adds the Reconciler to a manager.
func (r *Reconciler) Setup(manager ctrl.Manager, concurrency int) error {
	r.requeue = requeue.NewPolicy()
	return ctrl.NewControllerManagedBy(manager).WithOptions(requeue.ControllerOptions(concurrency)).
		For(&v1alpha1.TenantPool{}).
		Watches(&tenant{}, watch.ByLabel(v1alpha1.PoolLabel)).
		Watches(&v1alpha1.TenantClaim{}, watch.ByReference(func(claim *v1alpha1.TenantClaim) []string {
			return []string{claim.Spec.PoolRef.Name}
		}), builder.WithPredicates(watch.Changed(placeInLine))).
		Complete(health.Track(r))
}

func placeInLine(claim *v1alpha1.TenantClaim) string {
	return fmt.Sprint(isWaiting(claim), isBinding(claim), claim.Annotations[spareAnnotation])
}

// Reconcile brings one pool to its size.
func (r *Reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	pool := &v1alpha1.TenantPool{}
	if err := r.Client.Get(ctx, request.NamespacedName, pool); err != nil || pool.DeletionTimestamp != nil {
		return r.requeue.Result(request, client.IgnoreNotFound(err), 0)
	}
	s, err := takeStock(ctx, r.Client, pool)
	if err != nil {
		return ctrl.Result{}, err
	}
	p := planFor(pool, s, r.Clock.Now())
	if p.create > 0 || len(p.remove) > 0 {
		err = r.resize(ctx, pool)
	}
	for _, spare := range s.ready() {
		// A conflict means that the spare has changed, which brings another reconcile.
		spare = spare.DeepCopy()
		_ = owned.Edit(ctx, r.Client, spare,
			func() { metav1.SetMetaDataAnnotation(&spare.ObjectMeta, wasReadyAnnotation, "") })
	}
	if !status.IsStale(err) {
		err = errors.Join(err, status.Update(ctx, r.Writer, pool, func() error { r.report(pool, s, err); return nil }))
	}
	return r.requeue.Result(request, err, requeue.Until(r.Clock.Now(), p.due))
}

// resize decides from no cache, which may lack the spares that the last reconcile has made.
func (r *Reconciler) resize(ctx context.Context, pool *v1alpha1.TenantPool) error {
	if err := status.Refresh(ctx, r.Writer, pool); err != nil {
		return err
	}
	s, err := takeStock(ctx, r.Live, pool)
	if err != nil {
		return err
	}
	p := planFor(pool, s, r.Clock.Now())
	for _, spare := range p.remove {
		if err := deleteSpare(ctx, r.Client, spare); err != nil {
			return fmt.Errorf("deleting the spare %s: %w", spare.Name, err)
		}
	}
	for range p.create {
		spare := newSpare(pool)
		if err := r.Client.Create(ctx, spare); err != nil {
			// Without the name, which would make each refusal look new.
			return fmt.Errorf("a spare cannot be created: %w", namelessError{err, spare.Name})
		}
	}
	return nil
}

// deleteSpare fails for one that has been claimed since it was read.
func deleteSpare(ctx context.Context, c client.Client, spare *tenant) error {
	unchanged := client.Preconditions{UID: &spare.UID, ResourceVersion: &spare.ResourceVersion}
	return client.IgnoreNotFound(c.Delete(ctx, spare, unchanged))
}

type namelessError struct {
	error
	name string
}

func (e namelessError) Error() string { return strings.ReplaceAll(e.error.Error(), e.name, "NAME") }
func (e namelessError) Unwrap() error { return e.error }

//nolint:gosec // No pool has that many.
func (r *Reconciler) report(pool *v1alpha1.TenantPool, s stock, failure error) {
	ready, wanted, shown := len(s.ready()), int(ptr.Deref(pool.Spec.Spares, 1))+len(s.waiting), &pool.Status
	shown.Spares, shown.ReadySpares = new(int32(len(s.spares))), new(int32(ready))
	shown.WaitingClaims, shown.Selector = new(int32(len(s.waiting))), v1alpha1.PoolLabel+"="+pool.Name
	if ready > 0 {
		shown.ProvenTemplate = hashOf(pool.Spec.Template)
	}
	if ready > 0 || wanted == 0 {
		shown.EmptySince = nil
	} else if shown.EmptySince == nil {
		shown.EmptySince = new(metav1.NewTime(r.Clock.Now()))
	}
	conditions.Set(pool, readyCondition(s, wanted, failure))
}

func readyCondition(s stock, wanted int, failure error) metav1.Condition {
	count := fmt.Sprintf("%d of %d spares are proven", len(s.ready()), wanted)
	if failure != nil {
		return status.Failed(v1alpha1.ReadyCondition, failure)
	} else if len(s.ready()) >= wanted {
		return status.True(v1alpha1.ReadyCondition, v1alpha1.FilledReason, count)
	}
	for _, spare := range s.spares {
		ready := conditions.Get(spare, v1alpha1.ReadyCondition)
		//nolint:forbidigo // It only picks the words.
		if ready != nil && ready.Status == metav1.ConditionFalse && !slices.Contains(starting, ready.Reason) {
			return status.False(v1alpha1.ReadyCondition, ready.Reason, "the spare "+spare.Name+" is not Ready: "+ready.Message)
		}
	}
	return status.False(v1alpha1.ReadyCondition, v1alpha1.FillingReason, count)
}
