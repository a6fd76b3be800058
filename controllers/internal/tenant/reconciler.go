// Package tenant reconciles TenantControlPlanes. steps.go lists what it does, and each step has a file.
package tenant

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/clock"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup"
	"hearth.dev/hearth/controllers/internal/clusterapi"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/gateway"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/options"
	"hearth.dev/hearth/internal/status"
)

// Reconciler runs each tenant's control plane.
type Reconciler struct {
	*status.Writer
	Stores       *datastore.Stores
	BackupStores *backup.Stores
	Clock        clock.PassiveClock
	// Namespaces are those that the operator watches. None means all.
	Namespaces      []string
	ImageRepository string
	options.Options

	requeue  requeue.Policy
	clusters *clusterapi.Clusters
	gateways *gateway.Gateways
	// moved holds, by key, the last state of tenants that a move has taken away without waiting for their finalizer.
	moved sync.Map
	// unansweredSince holds, by key, when the first of a tenant's latest run of lost requests was lost.
	unansweredSince sync.Map
}

// Reconcile runs the steps that suit the tenant, and writes what they have found.
func (r *Reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	tcp := &v1alpha1.TenantControlPlane{}
	if err := r.Client.Get(ctx, request.NamespacedName, tcp); apierrors.IsNotFound(err) {
		r.unansweredSince.Delete(request.NamespacedName)
		return r.requeue.Result(request, r.releaseMoved(ctx, request.NamespacedName), 0)
	} else if err != nil {
		return ctrl.Result{}, err
	}
	pods, err := r.Pods(ctx, tcp)
	if err != nil {
		return ctrl.Result{}, err
	}
	report := &report{writer: r.Writer, tcp: tcp}
	clusters, err := r.clusters.Referencing(ctx, tcp)
	paused := clusterapi.PausedCondition(tcp, clusters)
	if !report.add(certificatesReady, condition(paused), err) || paused.Status == metav1.ConditionTrue {
		return r.requeue.Result(request, report.finish(ctx), 0)
	}

	var due, backupDue time.Time
	if tcp.DeletionTimestamp != nil {
		if r.tearDown(ctx, tcp, pods, report); report.err() == nil {
			return r.requeue.Result(request, nil, 0)
		}
	} else if report.add(dataStoreReady, nil, owned.AddFinalizer(ctx, r.Client, tcp)) {
		due = r.runSteps(ctx, tcp, clusters, pods, report)
		if r.isBlip(request.NamespacedName, report.failures) {
			return r.requeue.Result(request, report.err(), 0)
		}
		if due.IsZero() && !report.isStale() {
			report.record(held(report.err()))
			if hold, isHeld := errors.AsType[heldError](report.err()); isHeld {
				stopped, err := r.stopForHold(ctx, tcp, hold, pods, report.write)
				report.add(rolledOut, stopped, err)
			} else {
				report.add(rolledOut, nil, r.holdDeployment(ctx, tcp, report.err()))
			}
		}
		// Last, because nothing else may wait for it.
		backups, err := r.ensureBackups(ctx, tcp)
		report.add(backupCurrent, backups, ifLost(err))
		backupDue = backups.next
	}
	report.record(observedGeneration{})
	return r.requeue.Result(request, report.finish(ctx), requeue.Until(r.Clock.Now(), due, backupDue))
}

// requestGrace is how long requests may go unanswered before status says so.
const requestGrace = 5 * time.Second

// isBlip reports whether all that has failed is a request that was lost a moment ago. That says nothing of the
// tenant, so status stays as it is.
func (r *Reconciler) isBlip(key client.ObjectKey, failures []error) bool {
	if len(failures) == 0 || slices.ContainsFunc(failures, status.IsAnswered) {
		r.unansweredSince.Delete(key)
		return false
	}
	since, _ := r.unansweredSince.LoadOrStore(key, r.Clock.Now())
	return r.Clock.Since(since.(time.Time)) < requestGrace //nolint:forcetypeassert // Only this function stores.
}

type observedGeneration struct{}

func (observedGeneration) Record(tcp *v1alpha1.TenantControlPlane) {
	tcp.Status.ObservedGeneration = tcp.Generation
}

// nextChange is the renewal, or an earlier rollout that the spec asks for and that is still to come.
func nextChange(tcp *v1alpha1.TenantControlPlane, renewal, now time.Time) time.Time {
	if after := tcp.Spec.Rollout.After; after != nil && after.After(now) && after.Time.Before(renewal) {
		return after.Time
	}
	return renewal
}
