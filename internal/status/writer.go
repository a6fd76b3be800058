// Package status is the one way in which Hearth writes status, so that every write is locked,
// changes something, and leaves all fields in agreement.
package status

import (
	"context"
	"reflect"
	"slices"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/logging"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/resources/controlplane"
)

// maxAttempts is far more than the few writers of one object can make each other need.
const maxAttempts = 20

// Writer writes status, and the Events and log lines that go with it.
type Writer struct {
	// Client reads from the cache, and Live from the API server.
	Client client.Client
	Live   client.Reader
	Events events.EventRecorder
}

// NewWriter makes the Writer of a manager. Its Client logs each change that it makes.
func NewWriter(manager ctrl.Manager) *Writer {
	logged := logging.Client(manager.GetClient(), "management")
	return &Writer{logged, manager.GetAPIReader(), manager.GetEventRecorder("hearth")}
}

type pointer[T any] interface {
	*T
	Object
	DeepCopy() *T
}

// Refresh replaces object with what the API server has, unless that is a newer generation or a namesake.
func Refresh[T any, P pointer[T]](ctx context.Context, w *Writer, object P) error {
	fresh := P(new(T))
	if err := w.Live.Get(ctx, client.ObjectKeyFromObject(object), fresh); client.IgnoreNotFound(err) != nil {
		return err
	}
	if fresh.GetUID() != object.GetUID() || fresh.GetGeneration() != object.GetGeneration() {
		return ErrStale
	}
	*object = *fresh
	return nil
}

// Update writes what decide does to the object's status, if anything. After a conflict it decides
// again from fresh state. Object ends up as what is stored.
func Update[T any, P pointer[T]](ctx context.Context, w *Writer, object P, decide func() error) error {
	_, err := update(ctx, w, object, func() error {
		err := decide()
		if claim, isClaim := Object(object).(*v1alpha1.TenantClaim); isClaim {
			repeatGate(claim)
		}
		observeReady(object)
		return err
	})
	return err
}

// observeReady keeps observedGeneration at that of Ready. GitOps tools compare only the former, and then trust Ready.
func observeReady(object Object) {
	ready := conditions.Get(object, v1alpha1.ReadyCondition)
	if ready == nil {
		return
	}
	switch object := object.(type) {
	case *v1alpha1.DataStore:
		object.Status.ObservedGeneration = ready.ObservedGeneration
	case *v1alpha1.BackupStore:
		object.Status.ObservedGeneration = ready.ObservedGeneration
	case *v1alpha1.TenantBackup:
		object.Status.ObservedGeneration = ready.ObservedGeneration
	case *v1alpha1.TenantRestore:
		object.Status.ObservedGeneration = ready.ObservedGeneration
	case *v1alpha1.TenantPool:
		object.Status.ObservedGeneration = ready.ObservedGeneration
	case *v1alpha1.TenantClaim:
		object.Status.ObservedGeneration = ready.ObservedGeneration
	case *v1alpha1.Kubeconfig:
		object.Status.ObservedGeneration = ready.ObservedGeneration
	}
}

// update also returns the object as it was before a write, or nil if there was none.
func update[T any, P pointer[T]](ctx context.Context, w *Writer, object P, decide func() error) (P, error) {
	for range maxAttempts {
		// The answer to an earlier request has them. They are half of what the patch would have to compare.
		object.SetManagedFields(nil)
		before := P(object.DeepCopy())
		err := decide()
		// The first comparison is the quick one. The second knows that one time has many spellings.
		if err == nil && (reflect.DeepEqual(before, object) || equality.Semantic.DeepEqual(before, object)) {
			return nil, nil
		}
		if err == nil {
			patch := client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{})
			if err = w.Client.Status().Patch(ctx, object, patch); err == nil {
				w.announce(ctx, before, object)
				return before, nil
			} else if IsRefused(err) {
				// No condition can tell of this.
				logr.FromContextOrDiscard(ctx).Error(err, "Status cannot be written")
			}
		}
		*object = *before
		if !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
			return nil, err
		}
		if err := Refresh(ctx, w, object); err != nil {
			return nil, err
		}
	}
	return nil, ErrStale
}

// UpdateTenant is Update, with the derived fields brought in line in the same write.
func (w *Writer) UpdateTenant(ctx context.Context, tcp *v1alpha1.TenantControlPlane, decide func() error) error {
	before, err := update(ctx, w, tcp, func() error {
		pods, err := w.Pods(ctx, tcp)
		if err != nil {
			return err
		}
		stored := &v1alpha1.TenantControlPlane{Status: v1alpha1.TenantControlPlaneStatus{
			Conditions: slices.Clone(tcp.Status.Conditions), AdminKubeconfig: tcp.Status.AdminKubeconfig,
		}}
		if err := decide(); err != nil {
			return err
		}
		derive(tcp, stored, controlplane.ReplicasOf(pods))
		return nil
	})
	if before != nil {
		metrics.ObserveStatus(before, tcp)
	}
	return err
}
