package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/resources/controlplane"
)

const (
	operatorNamespace = "hearth-system"
	tenantNamespace   = "tenants"
	// patience is far more than any target, so that a miss still gets its figure.
	patience = 10 * time.Minute
)

// milestone is something that happens once in a tenant's life.
type milestone string

const (
	created     milestone = "its creation"
	deployed    milestone = "its Deployment"
	podReady    milestone = "a ready pod"
	proven      milestone = "its proof"
	ready       milestone = "Ready"
	unreachable milestone = "Unreachable"
	// withoutWorkers is a WorkersConnected that is True.
	withoutWorkers milestone = "the check of its workers"
)

// site is a management cluster with a running operator, and the times at which watches saw things happen in it.
type site struct {
	client   client.Client
	cache    cache.Cache
	gauge    gauge
	version  string
	replicas int32

	mu    sync.Mutex
	times map[string]map[milestone]time.Time
	// flips counts the True conditions, of the gate and of Ready, that stopped being True.
	flips int
}

// newSite watches until ctx ends.
func newSite(ctx context.Context, config *rest.Config, version string) (s *site, err error) {
	s, config = &site{version: version, replicas: 1, times: map[string]map[milestone]time.Time{}}, rest.CopyConfig(config)
	config.QPS = -1
	if s.client, err = client.New(config, client.Options{Scheme: sandbox.Scheme}); err != nil {
		return nil, err
	}
	if s.cache, err = cache.New(config, cache.Options{
		Scheme: sandbox.Scheme, DefaultNamespaces: map[string]cache.Config{tenantNamespace: {}},
	}); err != nil {
		return nil, err
	}
	if err := errors.Join(
		s.client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: tenantNamespace}}),
		observe(ctx, s.cache, &v1alpha1.TenantControlPlane{}, s.sawTenant),
		observe(ctx, s.cache, &appsv1.Deployment{}, func(_, deployment *appsv1.Deployment) {
			s.mark(deployment.Name, deployed)
		}),
		observe(ctx, s.cache, &corev1.Pod{}, func(_, pod *corev1.Pod) {
			if len(controlplane.ReplicasOf([]corev1.Pod{*pod}).Ready()) > 0 {
				s.mark(pod.Labels[v1alpha1.TenantLabel], podReady)
			}
		}),
	); err != nil {
		return nil, err
	}
	go func() { _ = s.cache.Start(ctx) }() // It fails only when started twice.
	s.cache.WaitForCacheSync(ctx)
	return s, ctx.Err()
}

// observe calls saw for each version of each object of a kind. Before is nil for the first.
func observe[Object client.Object](
	ctx context.Context, c cache.Cache, kind Object, saw func(before, after Object),
) error {
	informer, err := c.GetInformer(ctx, kind)
	if err != nil {
		return err
	}
	changed := func(before, after any) {
		was, _ := before.(Object)
		saw(was, after.(Object))
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc:    func(object any) { changed(nil, object) },
		UpdateFunc: changed,
	})
	return err
}

func (s *site) sawTenant(before, after *v1alpha1.TenantControlPlane) {
	for condition, reached := range map[string]milestone{
		v1alpha1.AdminKubeconfigReadyCondition: proven, v1alpha1.ReadyCondition: ready,
	} {
		if conditions.IsTrue(after, condition) {
			s.mark(after.Name, reached)
		} else if before != nil && conditions.IsTrue(before, condition) {
			s.mu.Lock()
			s.flips++
			s.mu.Unlock()
		}
	}
	if conditions.IsTrue(after, v1alpha1.WorkersConnectedCondition) {
		s.mark(after.Name, withoutWorkers)
	}
	if conditions.GetReason(after, v1alpha1.AdminKubeconfigReadyCondition) == v1alpha1.UnreachableReason {
		s.mark(after.Name, unreachable)
	}
}

func (s *site) flipCount() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.flips
}

func (s *site) mark(tenant string, reached milestone) { s.markAt(tenant, reached, time.Now()) }

// markAt keeps the first time that a tenant reaches a milestone.
func (s *site) markAt(tenant string, reached milestone, at time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.times[tenant] == nil {
		s.times[tenant] = map[milestone]time.Time{}
	}
	if s.times[tenant][reached].IsZero() {
		s.times[tenant][reached] = at
	}
}

func (s *site) when(tenant string, reached milestone) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.times[tenant][reached]
}

func (s *site) between(tenant string, from, to milestone) time.Duration {
	return s.when(tenant, to).Sub(s.when(tenant, from))
}

// await returns when the last of the tenants reached the milestone.
func (s *site) await(ctx context.Context, reached milestone, tenants ...string) (last time.Time, err error) {
	for _, tenant := range tenants {
		if err := poll(ctx, 5*time.Millisecond, func() bool { return !s.when(tenant, reached).IsZero() }); err != nil {
			tcp := s.tenant(tenant)
			_ = s.cache.Get(ctx, client.ObjectKeyFromObject(tcp), tcp)
			return last, fmt.Errorf("%s waits for %s: %w: %s", tenant, reached, err, sandbox.Summary(tcp))
		}
		if at := s.when(tenant, reached); at.After(last) {
			last = at
		}
	}
	return last, nil
}

// tenant has the site's replicas, and otherwise the defaults.
func (s *site) tenant(name string) *v1alpha1.TenantControlPlane {
	return &v1alpha1.TenantControlPlane{
		ObjectMeta: metav1.ObjectMeta{Namespace: tenantNamespace, Name: name},
		Spec:       v1alpha1.TenantControlPlaneSpec{Version: s.version, Replicas: new(s.replicas)},
	}
}

// create asks for the tenants as fast as the API server takes them.
func (s *site) create(ctx context.Context, tenants ...string) error {
	var requests errgroup.Group
	requests.SetLimit(10)
	for _, name := range tenants {
		requests.Go(func() error {
			s.mark(name, created)
			return s.client.Create(ctx, s.tenant(name))
		})
	}
	return requests.Wait()
}

// createUntil returns how long it took from the first create until all had reached the milestone.
func (s *site) createUntil(ctx context.Context, reached milestone, tenants ...string) (time.Duration, error) {
	start := time.Now()
	if err := s.create(ctx, tenants...); err != nil {
		return 0, err
	}
	last, err := s.await(ctx, reached, tenants...)
	return last.Sub(start), err
}

func (s *site) awaitDataStore(ctx context.Context, name string) error {
	store := &v1alpha1.DataStore{}
	err := poll(ctx, 200*time.Millisecond, func() bool {
		return s.client.Get(ctx, client.ObjectKey{Namespace: operatorNamespace, Name: name}, store) == nil &&
			conditions.IsTrue(store, v1alpha1.ReadyCondition)
	})
	if err != nil {
		return fmt.Errorf("waiting for the DataStore: %w: %v", err, store.Status.Conditions)
	}
	return nil
}

func names(prefix string, count int) []string {
	all := make([]string, count)
	for i := range all {
		all[i] = fmt.Sprint(prefix, "-", i)
	}
	return all
}

func poll(ctx context.Context, interval time.Duration, done func() bool) error {
	return wait.PollUntilContextTimeout(ctx, interval, patience, true, func(context.Context) (bool, error) {
		return done(), nil
	})
}

// idle lets time pass, for what is measured over a stretch of it.
func idle(ctx context.Context, length time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(length):
	}
}
