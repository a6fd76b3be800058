// Package gateway puts tenants behind shared Gateways: it decides which names a tenant may have and which listener
// serves them, and keeps a TLSRoute for each name.
package gateway

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/caches"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/options"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
	"hearth.dev/hearth/resources"
)

// Gateways reads the listed Gateways and Hearth's TLSRoutes. Their CRDs may be installed at any time or never, so they
// have a cache of their own, which starts once the kinds are there.
type Gateways struct {
	policy     options.Gateways
	writer     *status.Writer
	manager    ctrl.Manager
	tenants    controller.Controller
	namespaces []string

	installed atomic.Bool
	// cache may be used once synced is closed.
	cache   cache.Cache
	synced  chan struct{}
	waiting sync.Once
}

// Watch has a change of a Gateway or a route reconcile its tenants. It looks for the CRDs once before any tenant is
// reconciled, so that a restart changes no condition. No namespaces means all.
func Watch(
	manager ctrl.Manager, tenants controller.Controller, w *status.Writer, policy options.Gateways, namespaces []string,
) (*Gateways, error) {
	g := &Gateways{
		policy: policy, writer: w, manager: manager, tenants: tenants, namespaces: namespaces, synced: make(chan struct{}),
	}
	if len(policy.Listed) == 0 {
		return g, nil
	}
	return g, errors.Join(g.discover(), manager.Add(g))
}

// discover takes no rights.
func (g *Gateways) discover() error {
	for _, kind := range []string{"Gateway", "TLSRoute"} {
		kind := schema.GroupKind{Group: gatewayv1.GroupName, Kind: kind}
		if _, err := g.manager.GetRESTMapper().RESTMapping(kind, gatewayv1.GroupVersion.Version); meta.IsNoMatchError(err) {
			return nil
		} else if err != nil {
			return err
		}
	}
	g.installed.Store(true)
	return nil
}

// NeedLeaderElection is false, so that a standby has its cache ready.
func (*Gateways) NeedLeaderElection() bool { return false }

// Start waits for the CRDs, and then runs the cache.
func (g *Gateways) Start(ctx context.Context) (err error) {
	log := g.manager.GetLogger()
	_ = wait.PollUntilContextCancel(ctx, requeue.PollInterval, true, func(context.Context) (bool, error) {
		if err := g.discover(); err != nil {
			log.Error(err, "Looking for Gateway API")
		}
		return g.installed.Load(), nil
	})
	if ctx.Err() != nil {
		return nil //nolint:nilerr // The operator is stopping.
	}
	log.Info("Gateway API is installed; watching its Gateways and TLSRoutes")
	if g.cache, err = g.newCache(); err != nil {
		return err
	}
	listed := predicate.NewPredicateFuncs(func(gateway client.Object) bool {
		return slices.Contains(g.policy.Listed, client.ObjectKeyFromObject(gateway))
	})
	if err := errors.Join(
		g.watch(ctx, &gatewayv1.TLSRoute{}, watch.ByTenantLabel()),
		g.watch(ctx, &gatewayv1.Gateway{}, handler.EnqueueRequestsFromMapFunc(g.tenantsBehindOne),
			listed, watch.Changed(tenantsPart)),
	); err != nil {
		return err
	}
	go func() {
		if g.cache.WaitForCacheSync(ctx) {
			close(g.synced)
		}
	}()
	return g.cache.Start(ctx)
}

func (g *Gateways) newCache() (cache.Cache, error) {
	var namespaces []string
	for _, gateway := range g.policy.Listed {
		namespaces = append(namespaces, gateway.Namespace)
	}
	return cache.New(g.manager.GetConfig(), cache.Options{
		HTTPClient: g.manager.GetHTTPClient(), Scheme: g.manager.GetScheme(), Mapper: g.manager.GetRESTMapper(),
		DefaultNamespaces: caches.Namespaces(g.namespaces), DefaultTransform: cache.TransformStripManagedFields(),
		ByObject: map[client.Object]cache.ByObject{
			&gatewayv1.Gateway{}:  {Namespaces: caches.Namespaces(namespaces)},
			&gatewayv1.TLSRoute{}: {Label: labels.SelectorFromSet(labels.Set{v1alpha1.ManagedByLabel: v1alpha1.ManagedBy})},
		},
	})
}

// watch uses a source that the controller does not wait for, so that a missing right stops no other tenant.
func (g *Gateways) watch(
	ctx context.Context, kind client.Object, enqueue handler.EventHandler, filters ...predicate.Predicate,
) error {
	informer, err := g.cache.GetInformer(ctx, kind)
	if err != nil {
		return err
	}
	return g.tenants.Watch(&source.Informer{Informer: informer, Handler: enqueue, Predicates: filters})
}

// tenantsPart leaves out the listeners' status, whose count of routes changes with every tenant.
func tenantsPart(gateway *gatewayv1.Gateway) *gatewayv1.Gateway {
	part := &gatewayv1.Gateway{Spec: gateway.Spec}
	part.Annotations, part.Status.Addresses = gateway.Annotations, gateway.Status.Addresses
	return part
}

func (g *Gateways) tenantsBehindOne(ctx context.Context, _ client.Object) []ctrl.Request {
	var tenants v1alpha1.TenantControlPlaneList
	err := g.writer.Client.List(ctx, &tenants, client.UnsafeDisableDeepCopy)
	return watch.Requests(slices.DeleteFunc(tenants.Items, func(tcp v1alpha1.TenantControlPlane) bool {
		return tcp.Spec.Gateway == nil && tcp.Status.Gateway == nil
	}), err)
}

func (g *Gateways) isSynced() bool {
	select {
	case <-g.synced:
		return true
	default:
		return false
	}
}

// awaitCache passes once Gateways and routes can be read. Only shortly after the start is that worth waiting for.
func (g *Gateways) awaitCache(ctx context.Context) error {
	if !g.installed.Load() {
		return resources.Problemf(v1alpha1.GatewayNotFoundReason,
			"Gateway API is not installed; Hearth needs its Gateway and TLSRoute at v1, from release 1.5 on")
	}
	g.waiting.Do(func() {
		select {
		case <-g.synced:
		case <-ctx.Done():
		case <-time.After(30 * time.Second):
		}
	})
	if !g.isSynced() {
		return resources.Problemf(v1alpha1.ForbiddenReason,
			"the operator cannot list and watch Gateways and TLSRoutes; the chart's gateway.gateways gives it those rights")
	}
	return nil
}

// cachedClient reads from this cache, and writes as the manager's client does.
type cachedClient struct {
	client.Client
	cache client.Reader
}

func (c cachedClient) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	return c.cache.Get(ctx, key, into)
}
