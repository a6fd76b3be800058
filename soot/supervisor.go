// Package soot works inside tenants: it runs the phases that kubeadm init would, and proves that
// credentials work. In the management cluster it changes nothing but status and Events.
package soot

import (
	"context"
	"errors"
	"sync"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlcontroller "sigs.k8s.io/controller-runtime/pkg/controller"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/health"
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
	*shared
	log logr.Logger

	mu       sync.Mutex
	managers map[client.ObjectKey]*manager
}

// Setup adds the supervisor, which runs only on the leader.
func Setup(mgr ctrl.Manager, writer *status.Writer, options Options) error {
	return setup(mgr, writer, options, clock.RealClock{})
}

func setup(mgr ctrl.Manager, writer *status.Writer, options Options, clock clock.WithTickerAndDelayedExecution) error {
	queue := workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[*controller]{Clock: clock})
	s := &supervisor{
		shared: &shared{Writer: writer, Options: options, clock: clock, queue: queue, epoch: clock.Now()},
		log:    mgr.GetLogger().WithValues("controller", "soot"), managers: map[client.ObjectKey]*manager{},
	}
	return errors.Join(mgr.Add(s), claims{writer}.setup(mgr, options.Concurrency), ctrl.NewControllerManagedBy(mgr).
		Named("soot").
		WithOptions(ctrlcontroller.Options{MaxConcurrentReconciles: options.Concurrency}).
		For(&v1alpha1.TenantControlPlane{}).
		Watches(&corev1.Pod{}, watch.ByTenantLabel()).
		Watches(&corev1.Secret{}, watch.ByTenantLabel()).
		Watches(&corev1.Service{}, watch.ByTenantLabel()).
		Watches(&v1alpha1.Kubeconfig{}, watch.ByReference(func(k *v1alpha1.Kubeconfig) []string {
			return []string{k.Spec.TenantControlPlaneRef.Name}
		})).
		Complete(health.Track(s)))
}

func (s *supervisor) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	now, err := takeSnapshot(ctx, s.Writer, request.NamespacedName)
	if apierrors.IsNotFound(err) || err == nil && status.IsPaused(now.tcp) {
		s.stopManager(request.NamespacedName)
		return ctrl.Result{}, nil
	}
	if err != nil {
		return ctrl.Result{}, err
	}
	if len(now.targets.Replicas) == 0 || now.tcp.DeletionTimestamp != nil || controlplane.DesiredReplicas(now.tcp) == 0 {
		s.stopManager(request.NamespacedName)
	} else {
		s.ensureManager(now.tcp)
	}

	// What takes no answer from the tenant is judged here, so a manager that waits for one delays no False.
	if gate.Admin(now.tcp).IsOpen() {
		if err := gate.Audit(ctx, gate.AdminStore(s.Writer, now.tcp.DeepCopy()), now.admin); !status.IsStale(err) {
			return ctrl.Result{}, err
		}
	}
	return ctrl.Result{}, nil
}

// ensureManager wakes the tenant's manager, after making it if need be.
func (s *supervisor) ensureManager(tcp *v1alpha1.TenantControlPlane) {
	key := client.ObjectKeyFromObject(tcp)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.queue.ShuttingDown() {
		return
	}
	if m := s.managers[key]; m == nil || m.uid != tcp.UID {
		if m != nil {
			m.stop()
		}
		log := s.log.WithValues("TenantControlPlane", klog.KObj(tcp), "namespace", tcp.Namespace, "name", tcp.Name)
		s.managers[key] = newManager(s.shared, log, tcp, len(s.managers))
	}
	s.managers[key].enqueue()
}

func (s *supervisor) stopManager(key client.ObjectKey) {
	s.mu.Lock()
	m := s.managers[key]
	delete(s.managers, key)
	s.mu.Unlock()
	if m != nil {
		m.stop()
	}
}

// Start works off the queue until the operator stops, and then stops every manager.
func (s *supervisor) Start(ctx context.Context) error {
	context.AfterFunc(ctx, s.queue.ShutDown)
	for s.dispatch() {
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for key, m := range s.managers {
		m.stop()
		delete(s.managers, key)
	}
	return nil
}

// dispatch gives the next controller a goroutine of its own. Tenants that hang could use up any pool of workers.
func (s *supervisor) dispatch() bool {
	c, shutDown := s.queue.Get()
	if !shutDown {
		go c.manager.process(c)
	}
	return !shutDown
}
