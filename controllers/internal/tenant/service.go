package tenant

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/clusterapi"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/workload"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// address is where a tenant is reached. It goes into the certificates.
type address struct {
	service  *corev1.Service
	endpoint v1alpha1.Endpoint
	// gateway is nil unless the endpoint is on one.
	gateway *v1alpha1.GatewayStatus
	// unrouted is why the endpoint may not lead to the Service.
	unrouted error
}

func (a address) Record(tcp *v1alpha1.TenantControlPlane) {
	tcp.Status.Endpoint, tcp.Status.Gateway = a.endpoint, a.gateway.DeepCopy()
	if a.unrouted != nil {
		conditions.Set(tcp, status.Failed(v1alpha1.EndpointRoutedCondition, a.unrouted))
	} else {
		// Hearth does not dial the endpoint, so it has no proof for a True.
		conditions.Delete(tcp, v1alpha1.EndpointRoutedCondition)
	}
}

// ensureService keeps a Service as it is if the management cluster rejects the change.
func (r *Reconciler) ensureService(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, s spec, membership clusterapi.Membership, routes routes,
	pods []corev1.Pod,
) (address, error) {
	objects, service := owned.ByTenant(r.Writer, tcp), &corev1.Service{}
	if err := objects.Get(ctx, tcp.Name, service); err != nil {
		return address{}, err
	}
	var rejection error
	var kept v1alpha1.Endpoint
	if !s.isAccepted() && owned.Exists(service) && tcp.Status.AdminKubeconfig.Fingerprint != "" {
		kept = tcp.Status.Endpoint
	} else {
		want, err := controlplane.Service(s.tenant)
		if err != nil {
			return address{}, err
		}
		rejection = objects.Apply(ctx, service, want)
	}
	if rejection != nil && (!owned.Exists(service) || !status.IsRefused(rejection) || apierrors.IsForbidden(rejection)) {
		return address{}, rejection
	}
	// The tenant's admin may need the API to remove what stops them.
	publish := workload.OnlyControllersAreDown(pods)
	if err := owned.Edit(ctx, r.Client, service, func() { service.Spec.PublishNotReadyAddresses = publish }); err != nil {
		return address{}, err
	}

	endpoint := cmp.Or(routes.endpoint, membership.Endpoint(tcp), kept, resources.PublicEndpoint(s.tenant, service))
	if endpoint.Host == "" {
		return address{}, resources.Problemf(v1alpha1.AddressPendingReason,
			"the Service %s has no load balancer address yet; check the load balancer, or set spec.controlPlaneEndpoint",
			service.Name)
	}
	if routes.gateway != nil {
		if err := r.keepFormerHost(ctx, tcp, service, endpoint); err != nil {
			return address{}, err
		}
	}
	if !s.isOlder {
		if err := membership.OfferEndpoint(ctx, r.Client, tcp, endpoint); err != nil {
			return address{}, err
		}
	}
	infrastructureErr := membership.GiveEndpoint(ctx, r.Client, r.Live, r.InfrastructureKinds, endpoint)
	if status.IsStale(infrastructureErr) {
		return address{}, infrastructureErr
	}
	if routes.gateway != nil {
		return address{service, endpoint, routes.gateway, nil}, refuse(rejection, infrastructureErr)
	}
	return address{service, endpoint, nil, membership.CheckRoute(tcp, service)},
		refuse(rejection, infrastructureErr, requeue.Terminal(checkEndpoint(tcp, service, endpoint)))
}

// checkEndpoint fails if Hearth has taken the endpoint from a Service that no longer has it.
func checkEndpoint(tcp *v1alpha1.TenantControlPlane, service *corev1.Service, endpoint v1alpha1.Endpoint) error {
	isEndpoint := func(address string) bool { return resources.CleanHost(address) == endpoint.Host }
	if endpoint.Host != tcp.Annotations[controlplane.ServiceAddressAnnotation] ||
		slices.ContainsFunc(resources.ServiceAddresses(service), isEndpoint) {
		return nil
	}
	return resources.Problemf(v1alpha1.EndpointLostReason,
		"the endpoint %s was taken from the Service %s, which no longer has that address; "+
			"give it back, or change spec.controlPlaneEndpoint in the Cluster", endpoint.Host, service.Name)
}
