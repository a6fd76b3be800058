package gateway

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// Plan is the way to a tenant through a Gateway.
type Plan struct {
	Endpoint v1alpha1.Endpoint
	Status   *v1alpha1.GatewayStatus

	parent client.ObjectKey
	routes []route
}

// Plan writes nothing. Asked is the endpoint that the tenant or its Cluster names, and may be empty.
func (g *Gateways) Plan(ctx context.Context, tcp *v1alpha1.TenantControlPlane, asked v1alpha1.Endpoint) (Plan, error) {
	want := tcp.Spec.Gateway
	parent, err := chooseGateway(g.policy, referenceOf(tcp))
	if err != nil {
		return Plan{}, err
	}
	status := &v1alpha1.GatewayStatus{
		Name: parent.String(), Host: tcp.Name + "." + tcp.Namespace + "." + g.policy.Domain,
		Proof: cmp.Or(want.Proof, v1alpha1.GatewayProofRequired), Image: g.policy.WorkerImage,
	}
	host := cmp.Or(resources.CleanHost(asked.Host), status.Host)
	routed := host
	if !mayHave(g.policy, tcp.Namespace, host) {
		// It is refused last, when the endpoint to use in its place is known to work.
		routed = status.Host
	}
	routes, err := routesOf(g.policy, tcp, status, routed)
	if err != nil {
		return Plan{}, err
	}
	gateway, err := g.gateway(ctx, parent)
	if err != nil {
		return Plan{}, err
	}
	var namespace corev1.Namespace
	if slices.ContainsFunc(gateway.Spec.Listeners, selectsNamespaces) {
		if err := g.writer.Live.Get(ctx, client.ObjectKey{Name: tcp.Namespace}, &namespace); err != nil {
			return Plan{}, fmt.Errorf("reading the namespace's labels: %w", err)
		}
	}
	who := requester{tcp.Namespace, namespace.Labels, clean(want.ParentRef.SectionName)}
	if status.Port, err = attach(gateway, who, routes); err != nil {
		return Plan{}, err
	}
	if status.Addresses = addressesOf(gateway); len(status.Addresses) == 0 && status.Proof != v1alpha1.GatewayProofSkip {
		return Plan{}, resources.Problemf(v1alpha1.AddressPendingReason,
			"the Gateway %s has no address in its status, so no route through it can be proven; check its controller", parent)
	}
	endpoint := v1alpha1.Endpoint{Host: host, Port: cmp.Or(asked.Port, status.Port)}
	if err := checkEndpoint(g.policy, tcp.Namespace, endpoint, status); err != nil {
		return Plan{}, err
	}
	return Plan{endpoint, status, parent, routes}, nil
}

func (g *Gateways) gateway(ctx context.Context, key client.ObjectKey) (*gatewayv1.Gateway, error) {
	if err := g.awaitCache(ctx); err != nil {
		return nil, err
	}
	gateway := &gatewayv1.Gateway{}
	err := g.cache.Get(ctx, key, gateway, client.UnsafeDisableDeepCopy)
	if apierrors.IsNotFound(err) {
		return nil, resources.Problemf(v1alpha1.GatewayNotFoundReason, "the Gateway %s does not exist", key)
	}
	return gateway, err
}
