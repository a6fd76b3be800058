package controlplane

import (
	"cmp"
	"slices"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// ServiceAddressAnnotation holds the host that Hearth itself copied from the Service into the spec.
const ServiceAddressAnnotation = "hearth.dev/service-address"

// ClusterEndpoint is the endpoint of a Cluster API Cluster. It is empty until the Cluster has one.
func ClusterEndpoint(cluster *clusterv1.Cluster) v1alpha1.Endpoint {
	if endpoint := cluster.Spec.ControlPlaneEndpoint; endpoint.IsValid() {
		return v1alpha1.Endpoint{Host: resources.CleanHost(endpoint.Host), Port: endpoint.Port}
	}
	return v1alpha1.Endpoint{}
}

// ClusterNetwork is the network settings that a Cluster has.
func ClusterNetwork(cluster *clusterv1.Cluster) v1alpha1.Network {
	given := cluster.Spec.ClusterNetwork
	network := v1alpha1.Network{ClusterDomain: given.ServiceDomain}
	for _, block := range given.Services.CIDRBlocks {
		network.ServiceCIDRs = append(network.ServiceCIDRs, v1alpha1.CIDR(block))
	}
	for _, block := range given.Pods.CIDRBlocks {
		network.PodCIDRs = append(network.PodCIDRs, v1alpha1.CIDR(block))
	}
	return network
}

// CheckCluster reports where a tenant and the Cluster that names it contradict each other.
func CheckCluster(tcp *v1alpha1.TenantControlPlane, cluster *clusterv1.Cluster) error {
	differ := func(what, ours, theirs string) error {
		return resources.Problemf(v1alpha1.ClusterMismatchReason,
			"this tenant has %s %s, and the Cluster %s has %s; make them agree", what, ours, cluster.Name, theirs)
	}
	ours, theirs := tcp.Spec.ControlPlaneEndpoint, ClusterEndpoint(cluster)
	// An endpoint that Hearth wrote was only an offer. The infrastructure may have made another.
	if offered := ours.Host == tcp.Annotations[ServiceAddressAnnotation]; ours.Host != "" && theirs.Host != "" && !offered {
		if ours = (v1alpha1.Endpoint{Host: resources.CleanHost(ours.Host), Port: cmp.Or(ours.Port, theirs.Port)}); ours != theirs {
			return differ("the endpoint", resources.HostPort(ours), resources.HostPort(theirs))
		}
	}

	// Pod ranges may grow, so only the spec's count. The others are fixed once they are in use.
	inUse := v1alpha1.Network{ServiceCIDRs: tcp.Status.Network.ServiceCIDRs, ClusterDomain: tcp.Status.Network.ClusterDomain}
	own := resources.OverlayNetwork(inUse, tcp.Spec.Network)
	joint, err := resources.ResolveNetwork(resources.OverlayNetwork(own, ClusterNetwork(cluster)))
	if err != nil {
		return resources.Problemf(v1alpha1.ClusterMismatchReason, "the clusterNetwork of the Cluster %s does not suit this tenant: %v", cluster.Name, err)
	}
	if services, _ := resources.ParseRanges(own.ServiceCIDRs); len(services) > 0 && !slices.Equal(services, joint.Services) {
		return differ("the service ranges", services.String(), joint.Services.String())
	}
	if pods, _ := resources.ParseRanges(own.PodCIDRs); len(pods) > 0 && !slices.Equal(pods, joint.Pods) {
		return differ("the pod ranges", pods.String(), joint.Pods.String())
	}
	if domain := resources.CleanHost(own.ClusterDomain); domain != "" && domain != joint.Domain {
		return differ("the domain", domain, joint.Domain)
	}
	return nil
}
