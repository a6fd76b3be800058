package tenant

import (
	"cmp"
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/clusterapi"
	"hearth.dev/hearth/controllers/internal/gateway"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// routes is the way to a tenant through a Gateway. With none, gateway is nil.
type routes struct {
	gateway  *v1alpha1.GatewayStatus
	endpoint v1alpha1.Endpoint
	// fault is why RouteReady is False. The tenant carries on.
	fault error
}

func (r routes) Record(tcp *v1alpha1.TenantControlPlane) {
	if r.fault != nil {
		conditions.Set(tcp, status.Failed(routeReady, r.fault))
	} else if r.gateway != nil {
		conditions.Set(tcp, status.True(routeReady, v1alpha1.AcceptedReason,
			"the Gateway "+r.gateway.Name+" has accepted the tenant's routes"))
	}
}

// gatewayError is the part of a refusal that RouteReady tells of too.
type gatewayError struct{ error }

func (e gatewayError) Unwrap() error { return e.error }

func askedEndpoint(tcp *v1alpha1.TenantControlPlane, membership clusterapi.Membership) v1alpha1.Endpoint {
	return cmp.Or(membership.Endpoint(tcp), tcp.Spec.ControlPlaneEndpoint)
}

// checkGateway keeps an edit from taking a running tenant to an address that cannot work.
func (r *Reconciler) checkGateway(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, membership clusterapi.Membership,
) (*v1alpha1.GatewayStatus, error) {
	if tcp.Spec.Gateway == nil {
		return nil, nil
	}
	plan, err := r.gateways.Plan(ctx, tcp, askedEndpoint(tcp, membership))
	if err == nil {
		err = r.gateways.CheckFree(ctx, tcp, plan)
	}
	if err != nil {
		return nil, gatewayError{err}
	}
	return plan.Status, nil
}

// ensureRoutes fails only if the tenant has no endpoint to carry on with, or a request has been lost.
func (r *Reconciler) ensureRoutes(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, s spec, membership clusterapi.Membership,
) (routes, error) {
	var refusal error
	if cause, is := errors.AsType[gatewayError](s.refusal); is {
		refusal = cause.error
	}
	keepsItsAddress := !s.isAccepted() && tcp.Status.AdminKubeconfig.Fingerprint != "" && tcp.Status.Gateway == nil
	if s.tenant.Spec.Gateway == nil || keepsItsAddress {
		var none routes
		if tcp.Spec.Gateway != nil {
			// Its Cluster may already name the Gateway's host, which leads nowhere yet.
			none.endpoint, none.fault = tcp.Status.Endpoint, cmp.Or[error](refusal,
				resources.Problemf(v1alpha1.PendingReason, "the edit that asks for a Gateway is not in effect"))
		}
		return carryOn(none, r.gateways.Prune(ctx, tcp, gateway.Plan{}))
	}
	plan, err := r.gateways.Plan(ctx, s.tenant, askedEndpoint(s.tenant, membership))
	if err == nil && !s.isAccepted() {
		err = refusal
	}
	if err != nil {
		if tcp.Status.Gateway == nil {
			return routes{}, ifLost(err)
		}
		// The routes stay, so that a slip in the operator's flags cuts nobody off. But Hearth no longer dials them.
		last := tcp.Status.Gateway.DeepCopy()
		last.Accepted, last.Addresses = false, nil
		return carryOn(routes{gateway: last, endpoint: tcp.Status.Endpoint}, err)
	}
	plan.Status.Accepted, err = r.gateways.Ensure(ctx, s.tenant, plan)
	return carryOn(routes{plan.Status, plan.Endpoint, refusal}, err)
}

// carryOn makes an error the routes' fault, unless it says nothing of them.
func carryOn(r routes, err error) (routes, error) {
	if isUnanswered(err) {
		return routes{}, transientError{err}
	} else if status.IsStale(err) {
		return routes{}, status.ErrStale
	}
	if r.fault == nil {
		r.fault = err
	}
	return r, nil
}

// isUnanswered looks at each part of a joined error.
func isUnanswered(err error) bool {
	if joined, is := err.(interface{ Unwrap() []error }); is {
		return slices.ContainsFunc(joined.Unwrap(), isUnanswered)
	}
	return err != nil && !status.IsAnswered(err)
}

// keepFormerHost comes before the certificates of a tenant that goes behind a Gateway, because its kubelets keep the
// address that they joined with. The Service's own addresses are in the certificate anyway.
func (r *Reconciler) keepFormerHost(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, service *corev1.Service, endpoint v1alpha1.Endpoint,
) error {
	former := tcp.Status.Endpoint.Host
	if tcp.Status.Gateway != nil || former == "" || former == endpoint.Host ||
		slices.Contains(resources.ServiceAddresses(service), former) ||
		tcp.Annotations[v1alpha1.FormerHostAnnotation] == former {
		return nil
	}
	if err := owned.Edit(ctx, r.Client, tcp, func() {
		metav1.SetMetaDataAnnotation(&tcp.ObjectMeta, v1alpha1.FormerHostAnnotation, former)
	}); err != nil {
		return err
	}
	// The spec in effect is a copy, which lacks it.
	return status.ErrStale
}

// withGateway is a shallow copy of the tenant, for builders.
func withGateway(tcp *v1alpha1.TenantControlPlane, gateway *v1alpha1.GatewayStatus) *v1alpha1.TenantControlPlane {
	behind := *tcp
	behind.Status.Gateway = gateway
	return &behind
}
