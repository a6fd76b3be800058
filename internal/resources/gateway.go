package resources

import (
	"net/netip"

	"k8s.io/apimachinery/pkg/util/validation"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/tunnel"
	"hearth.dev/hearth/resources"
)

// TunnelContainer is the container in which the connections of the workers' proxy end.
const TunnelContainer = "tunnel-server"

// TunnelServer is that container. It mounts nothing.
func TunnelServer(image string) *corev1ac.ContainerApplyConfiguration {
	return resources.RestrictedContainer(TunnelContainer, image).WithArgs(tunnel.ServerCommand).
		WithPorts(resources.TCPPort(tunnel.PortName, tunnel.Port)).
		WithResources(resources.Requirements(v1alpha1.Resources{}, "10m", "32Mi"))
}

// GatewaySANs are the names that a Gateway adds to a tenant's serving certificate.
func GatewaySANs(tcp *v1alpha1.TenantControlPlane) []string {
	gateway := tcp.Status.Gateway
	if gateway == nil {
		return nil
	}
	hosts := []string{gateway.Host, gateway.KonnectivityHost()}
	// No schema has seen the annotation.
	former := resources.CleanHost(tcp.Annotations[v1alpha1.FormerHostAnnotation])
	if address, err := netip.ParseAddr(former); err == nil && address.Zone() == "" ||
		len(validation.IsDNS1123Subdomain(former)) == 0 {
		hosts = append(hosts, former)
	}
	return hosts
}
