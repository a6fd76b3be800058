package gateway

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"
	gatewayv1ac "sigs.k8s.io/gateway-api/applyconfiguration/apis/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/resources"
)

// tlsRoute is named after its host. Gateway API lets two routes claim one host, but no two objects share a name.
func tlsRoute(
	tcp *v1alpha1.TenantControlPlane, parent client.ObjectKey, r route,
) *gatewayv1ac.TLSRouteApplyConfiguration {
	return gatewayv1ac.TLSRoute(r.host, tcp.Namespace).WithLabels(resources.Labels(tcp.Name)).
		WithSpec(gatewayv1ac.TLSRouteSpec().WithHostnames(gatewayv1.Hostname(r.host)).
			WithParentRefs(gatewayv1ac.ParentReference().WithNamespace(gatewayv1.Namespace(parent.Namespace)).
				WithName(gatewayv1.ObjectName(parent.Name)).WithSectionName(gatewayv1.SectionName(r.listener))).
			WithRules(gatewayv1ac.TLSRouteRule().
				WithBackendRefs(gatewayv1ac.BackendRef().WithName(gatewayv1.ObjectName(tcp.Name)).WithPort(r.port))))
}

func (g *Gateways) objectsOf(tcp *v1alpha1.TenantControlPlane) owned.Objects {
	objects := owned.ByTenant(g.writer, tcp)
	objects.Client = cachedClient{objects.Client, g.cache}
	return objects
}

func readRoute(ctx context.Context, objects owned.Objects, host string) (*gatewayv1.TLSRoute, error) {
	live := &gatewayv1.TLSRoute{}
	err := objects.Get(ctx, host, live)
	if other := live.Labels[v1alpha1.TenantLabel]; errors.Is(err, owned.ErrNameTaken) && other != "" {
		err = resources.Problemf(v1alpha1.HostRefusedReason, "the tenant %s already has the host %s", other, host)
	}
	return live, err
}

// CheckFree fails if one of the plan's names is someone else's.
func (g *Gateways) CheckFree(ctx context.Context, tcp *v1alpha1.TenantControlPlane, plan Plan) error {
	for _, route := range plan.routes {
		if _, err := readRoute(ctx, g.objectsOf(tcp), route.host); err != nil {
			return err
		}
	}
	return nil
}

// Ensure keeps the plan's routes and no other, and fails until the Gateway has accepted them all.
// It reports whether that of the endpoint is accepted.
func (g *Gateways) Ensure(ctx context.Context, tcp *v1alpha1.TenantControlPlane, plan Plan) (accepted bool, err error) {
	var errs []error
	for _, route := range plan.routes {
		errs = append(errs, ensureRoute(ctx, g.objectsOf(tcp), tlsRoute(tcp, plan.parent, route), plan.parent))
	}
	return errs[0] == nil, errors.Join(append(errs, g.Prune(ctx, tcp, plan))...)
}

func ensureRoute(
	ctx context.Context, objects owned.Objects, want *gatewayv1ac.TLSRouteApplyConfiguration, parent client.ObjectKey,
) error {
	live, err := readRoute(ctx, objects, *want.Name)
	switch {
	case err != nil:
	case owned.Exists(live):
		err = objects.Apply(ctx, live, want)
	default:
		err = objects.Create(ctx, want)
	}
	if err != nil {
		return err
	}
	return checkAccepted(live, parent)
}

// checkAccepted takes no answer that is about an earlier form of the route.
func checkAccepted(route *gatewayv1.TLSRoute, parent client.ObjectKey) error {
	var answers []metav1.Condition
	for _, status := range route.Status.Parents {
		if ref := status.ParentRef; string(ref.Name) == parent.Name &&
			string(ptr.Deref(ref.Namespace, gatewayv1.Namespace(route.Namespace))) == parent.Namespace {
			answers = append(answers, status.Conditions...)
		}
	}
	answers = slices.DeleteFunc(answers, func(c metav1.Condition) bool { return c.ObservedGeneration != route.Generation })
	for _, kind := range []gatewayv1.RouteConditionType{
		gatewayv1.RouteConditionAccepted, gatewayv1.RouteConditionResolvedRefs,
	} {
		switch answer := meta.FindStatusCondition(answers, string(kind)); {
		case answer == nil && kind == gatewayv1.RouteConditionAccepted:
			return resources.Problemf(v1alpha1.RouteNotAcceptedReason,
				"the Gateway %s has yet to accept the TLSRoute %s", parent, route.Name)
		case answer != nil && answer.Status != metav1.ConditionTrue:
			//nolint:forbidigo // They are only quoted.
			return resources.Problemf(v1alpha1.RouteNotAcceptedReason,
				"the Gateway %s says of the TLSRoute %s: %s is %s (%s) %s",
				parent, route.Name, kind, answer.Status, answer.Reason, answer.Message)
		}
	}
	return nil
}

// Prune deletes the tenant's routes that are not in the plan, which may be empty.
func (g *Gateways) Prune(ctx context.Context, tcp *v1alpha1.TenantControlPlane, plan Plan) error {
	if !g.isSynced() {
		// Each route that the cache then finds brings a reconcile.
		return nil
	}
	var routes gatewayv1.TLSRouteList
	errs := []error{g.cache.List(ctx, &routes, client.InNamespace(tcp.Namespace),
		client.MatchingLabels(resources.Labels(tcp.Name)))}
	for _, live := range routes.Items {
		if !slices.ContainsFunc(plan.routes, func(r route) bool { return r.host == live.Name }) {
			errs = append(errs, g.objectsOf(tcp).Delete(ctx, &live))
		}
	}
	return errors.Join(errs...)
}
