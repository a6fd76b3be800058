// Package restore loads archives: over a tenant's data for a TenantRestore, and into a new tenant for its restoreFrom.
//
// It and the tenant reconciler meet beside the data. A restore puts a hold there; the reconciler, which alone starts
// pods, stops them all and says so; and only then does the load begin. Whatever is killed, the hold keeps the pods
// down.
package restore

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup"
	"hearth.dev/hearth/controllers/internal/move"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// Reconciler runs each TenantRestore once.
type Reconciler struct {
	*backup.Archiver
	Moves *move.Reconciler

	requeue requeue.Policy
	// reserving lets one restore at a time take an identity.
	reserving sync.Mutex
}

// abandonedError ends a restore for good. The data is as it was.
type abandonedError struct{ error }

func (e abandonedError) Unwrap() error { return e.error }

// Reconcile takes one TenantRestore as far as it can go, which lasts as long as its archive takes.
func (r *Reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	restore := &v1alpha1.TenantRestore{}
	if err := r.Client.Get(ctx, request.NamespacedName, restore); err != nil || status.HasEnded(restore) {
		return r.requeue.Result(request, client.IgnoreNotFound(err), 0)
	}
	if err := status.Refresh(ctx, r.Writer, restore); err != nil || status.HasEnded(restore) {
		return r.requeue.Result(request, err, 0)
	}
	tcp, err := r.tenantOf(ctx, restore)
	if err == nil && !status.HasLoaded(restore) {
		err = r.load(ctx, restore, tcp)
	}
	if err == nil {
		err = r.awaitProof(ctx, restore)
	}
	if err == nil || status.IsStale(err) || errors.Is(ctx.Err(), context.Canceled) {
		return r.requeue.Result(request, err, 0)
	}
	// A restore that has run out of time must still say so.
	return r.requeue.Result(request,
		errors.Join(requeue.WithBackoff(err), r.reportFailure(context.WithoutCancel(ctx), restore, err)), 0)
}

func (r *Reconciler) tenantOf(
	ctx context.Context, restore *v1alpha1.TenantRestore,
) (*v1alpha1.TenantControlPlane, error) {
	tcp, name := &v1alpha1.TenantControlPlane{}, restore.Spec.TenantControlPlaneRef.Name
	switch err := r.Live.Get(ctx, client.ObjectKey{Namespace: restore.Namespace, Name: name}, tcp); {
	case client.IgnoreNotFound(err) != nil:
		return nil, err
	case err != nil || tcp.DeletionTimestamp != nil:
		return nil, resources.Problemf(v1alpha1.TenantNotFoundReason,
			"there is no TenantControlPlane %s in this namespace; to bring back one that is gone, "+
				"create it with spec.restoreFrom instead", name)
	}
	return tcp, nil
}

// awaitProof reads the tenant afresh. Its gate was False before the load, so a True is a proof of the loaded data.
func (r *Reconciler) awaitProof(ctx context.Context, restore *v1alpha1.TenantRestore) error {
	tcp, err := r.tenantOf(ctx, restore)
	if err != nil {
		return err
	}
	outcome := "the tenant has been proven since"
	switch {
	case status.Holds(tcp, v1alpha1.AdminKubeconfigReadyCondition) || status.IsRevoked(tcp):
	case controlplane.DesiredReplicas(tcp) == 0 && status.Holds(tcp, v1alpha1.DataStoreReadyCondition):
		outcome = "the tenant sleeps"
	default:
		return resources.Problemf(v1alpha1.RestoringReason,
			"the data is loaded, and the tenant has yet to be proven; its condition Ready says what it waits for")
	}
	message := "the tenant had data, so nothing was loaded; " + outcome
	if at := restore.Status.LoadedAt; at != nil && at.Before(&restore.CreationTimestamp) {
		message = fmt.Sprintf("a restore of this name and backup ran at %s, so nothing was loaded; "+
			"to restore again, use another name", at.UTC().Format(time.RFC3339))
	} else if at != nil {
		message = fmt.Sprintf("the backup %s is loaded, and %s", restore.Spec.BackupRef.Name, outcome)
	}
	return status.Update(ctx, r.Writer, restore, func() error {
		restore.Status.Stage = v1alpha1.RestoreComplete
		conditions.Set(restore, status.True(v1alpha1.ReadyCondition, v1alpha1.RestoredReason, message))
		return nil
	})
}

var stageMessages = map[v1alpha1.RestoreStage]string{
	v1alpha1.RestoreChecking:  "reading the whole archive; the tenant is untouched",
	v1alpha1.RestoreStopping:  "waiting for the tenant's pods to stop; if a node is lost, delete its Node",
	v1alpha1.RestoreBackingUp: "backing up the data that is about to be replaced",
	v1alpha1.RestoreLoading:   "loading the data",
	v1alpha1.RestoreStarting:  "the data is loaded, and the tenant has yet to be proven",
}

// enter records a stage. It fails if the object has been deleted, which is how a restore is called off.
func (r *Reconciler) enter(ctx context.Context, restore *v1alpha1.TenantRestore, stage v1alpha1.RestoreStage) error {
	if err := status.Refresh(ctx, r.Writer, restore); err != nil {
		return err
	}
	return status.Update(ctx, r.Writer, restore, func() error { setStage(restore, stage); return nil })
}

func setStage(restore *v1alpha1.TenantRestore, stage v1alpha1.RestoreStage) {
	restore.Status.Stage = stage
	conditions.Set(restore, status.False(v1alpha1.ReadyCondition, v1alpha1.RestoringReason, stageMessages[stage]))
}

func (r *Reconciler) reportFailure(ctx context.Context, restore *v1alpha1.TenantRestore, failure error) error {
	return status.Update(ctx, r.Writer, restore, func() error {
		cause := failure
		if _, isAbandoned := errors.AsType[abandonedError](failure); isAbandoned {
			restore.Status.Stage = v1alpha1.RestoreAbandoned
			cause = fmt.Errorf("the restore has ended with the tenant's data unchanged; "+
				"to try again, delete this object and create it again: %w", failure)
		} else if restore.Status.Stage == "" {
			restore.Status.Stage = v1alpha1.RestoreChecking
		}
		conditions.Set(restore, status.Failed(v1alpha1.ReadyCondition, cause))
		return nil
	})
}
