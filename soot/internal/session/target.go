package session

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/rest"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// Target is one way to a tenant's API servers. None is ever taken from a spec or a Secret.
type Target struct {
	Name, URL string
	// ServerName is set for a Gateway, which routes by it.
	ServerName string
}

// Targets are all the ways to a tenant.
type Targets struct {
	// Replicas are the ready ones. Each has its own RBAC cache, so one answer says nothing about the others.
	Replicas []Target
	// Service is what users' requests go through. Its URL is empty while it is absent.
	Service Target
	// Gateway has the addresses of the Gateway that the tenant is behind, unless its proof is skipped.
	Gateway []Target
}

// TargetsOf are a tenant's ready pods and its Service.
func TargetsOf(pods []corev1.Pod, service *corev1.Service) Targets {
	targets := Targets{Service: Target{Name: "the Service"}}
	for _, replica := range controlplane.ReplicasOf(pods).Ready() {
		endpoint := v1alpha1.Endpoint{Host: replica.IP, Port: resources.APIServerPort}
		targets.Replicas = append(targets.Replicas,
			Target{Name: "the replica " + replica.Name, URL: resources.URL(endpoint)})
	}
	if address := service.Spec.ClusterIP; address != "" {
		targets.Service.URL = resources.URL(v1alpha1.Endpoint{Host: address, Port: resources.ServiceEndpoint(service).Port})
	}
	return targets
}

// GatewayTargets come from what the reconciler has copied out of a Gateway that the operator lists.
func GatewayTargets(status *v1alpha1.TenantControlPlaneStatus) (targets []Target) {
	if gateway := status.Gateway; gateway != nil && gateway.Proof != v1alpha1.GatewayProofSkip {
		if !gateway.Accepted {
			// It has no URL, so that no proof passes.
			return []Target{{Name: "the Gateway " + gateway.Name, ServerName: status.Endpoint.Host}}
		}
		for _, address := range gateway.Addresses {
			endpoint := v1alpha1.Endpoint{Host: address, Port: gateway.Port}
			name := "the Gateway " + gateway.Name + " at " + resources.HostPort(endpoint)
			targets = append(targets, Target{Name: name, URL: resources.URL(endpoint), ServerName: status.Endpoint.Host})
		}
	}
	return targets
}

// All are the replicas, the Service and the Gateway.
func (t Targets) All() []Target { return slices.Concat(t.Replicas, []Target{t.Service}, t.Gateway) }

// Covers reports whether each of the later targets is also one of these.
func (t Targets) Covers(later Targets) bool { return sets.New(t.All()...).HasAll(later.All()...) }

// Config has no rate limit, because soot's controllers have their own, and keeps the tenant's warnings out of the log.
func (t Target) Config() *rest.Config {
	return &rest.Config{Host: t.URL, QPS: -1, WarningHandlerWithContext: rest.NoWarnings{}}
}
