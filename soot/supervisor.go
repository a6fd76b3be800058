// Package soot works inside tenants: it runs the phases that kubeadm init would, and proves that
// credentials work. In the management cluster it changes nothing but status and Events.
package soot

import (
	"context"
	"errors"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
	"hearth.dev/hearth/resources/controlplane"
)

// Options are the operator's settings that concern soot.
type Options struct {
	ImageRepository string
	// Concurrency is the number of the supervisor's workers. Managers are not limited by it.
	Concurrency int
}

// supervisor keeps one manager for each tenant that has a ready replica. It never waits for a tenant.
type supervisor struct {
	*status.Writer
	Options

	mu       sync.Mutex
	managers map[client.ObjectKey]*manager
	closed   bool
}

// Setup adds the supervisor, which runs only on the leader.
func Setup(mgr ctrl.Manager, writer *status.Writer, options Options) error {
	s := &supervisor{Writer: writer, Options: options, managers: map[client.ObjectKey]*manager{}}
	tenantOf := func(_ context.Context, object client.Object) []ctrl.Request {
		name := object.(*v1alpha1.Kubeconfig).Spec.TenantControlPlaneRef.Name //nolint:forcetypeassert // It is the watched kind.
		return []ctrl.Request{{NamespacedName: client.ObjectKey{Namespace: object.GetNamespace(), Name: name}}}
	}
	return errors.Join(mgr.Add(s), ctrl.NewControllerManagedBy(mgr).Named("soot").
		WithOptions(controller.Options{MaxConcurrentReconciles: options.Concurrency}).
		For(&v1alpha1.TenantControlPlane{}).
		Watches(&corev1.Pod{}, watch.ByTenantLabel()).
		Watches(&corev1.Secret{}, watch.ByTenantLabel()).
		Watches(&corev1.Service{}, watch.ByTenantLabel()).
		Watches(&v1alpha1.Kubeconfig{}, handler.EnqueueRequestsFromMapFunc(tenantOf)).
		Complete(s))
}

func (s *supervisor) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	v, err := look(ctx, s.Writer, request.NamespacedName)
	if apierrors.IsNotFound(err) || err == nil && isPaused(v.tcp) {
		s.stop(request.NamespacedName)
		return ctrl.Result{}, nil
	}
	if err != nil {
		return ctrl.Result{}, err
	}
	if len(v.ready) == 0 || v.tcp.DeletionTimestamp != nil || controlplane.DesiredReplicas(v.tcp) == 0 {
		s.stop(request.NamespacedName)
	} else {
		s.poke(v.tcp)
	}

	// What takes no answer from the tenant is judged here, so a manager that waits for one delays no False.
	if store := gate.AdminStore(s.Writer, v.tcp); store.Gate.IsOpen() {
		if err := gate.Audit(ctx, store, v.admin); !status.IsStale(err) {
			return ctrl.Result{}, err
		}
	}
	return ctrl.Result{}, nil
}

func isPaused(tcp *v1alpha1.TenantControlPlane) bool {
	return conditions.IsTrue(tcp, v1alpha1.PausedCondition)
}

// poke wakes the tenant's manager, after starting it if need be.
func (s *supervisor) poke(tcp *v1alpha1.TenantControlPlane) {
	key := client.ObjectKeyFromObject(tcp)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch m := s.managers[key]; {
	case s.closed:
	case m != nil && m.uid == tcp.UID:
		m.poke()
	default:
		if m != nil {
			m.stop()
		}
		s.managers[key] = startManager(s.Writer, s.Options, tcp, len(s.managers))
	}
}

func (s *supervisor) stop(key client.ObjectKey) {
	s.mu.Lock()
	m := s.managers[key]
	delete(s.managers, key)
	s.mu.Unlock()
	if m != nil {
		m.stop()
	}
}

// Start stops every manager when the operator does.
func (s *supervisor) Start(ctx context.Context) error {
	<-ctx.Done()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	for key, m := range s.managers {
		m.stop()
		delete(s.managers, key)
	}
	return nil
}
