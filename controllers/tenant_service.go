package controllers

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// ensureService comes first, because its addresses go into the certificates.
func (p *pass) ensureService(ctx context.Context) error {
	service := &corev1.Service{}
	if err := p.get(ctx, p.tcp.Name, service); err != nil {
		return err
	}
	want, err := controlplane.Service(p.tcp)
	if err != nil {
		return err
	}
	if err := p.put(ctx, service, want); exists(service) && status.ReasonOf(err) == v1alpha1.RejectedReason {
		p.refuse(err)
	} else if err != nil {
		return err
	}

	p.plan.Service = service
	if p.plan.Endpoint.Host == "" {
		p.plan.Endpoint = resources.PublicEndpoint(p.tcp, service)
	}
	endpoint := p.plan.Endpoint
	if endpoint.Host == "" {
		return resources.Problemf(v1alpha1.AddressPendingReason,
			"the Service %s has no load balancer address yet; check the load balancer, or set spec.controlPlaneEndpoint", service.Name)
	}
	if endpoint.Host == p.tcp.Annotations[controlplane.ServiceAddressAnnotation] &&
		!slices.ContainsFunc(resources.ServiceAddresses(service), func(address string) bool { return resources.CleanHost(address) == endpoint.Host }) {
		p.refuse(resources.Problemf(v1alpha1.EndpointLostReason,
			"the endpoint %s was taken from the Service %s, which no longer has that address; give it back, or change spec.controlPlaneEndpoint in the Cluster", endpoint.Host, service.Name))
	}
	p.note(func() { p.tcp.Status.Endpoint = endpoint })
	return p.offerEndpoint(ctx)
}
