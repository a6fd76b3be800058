package resources

import (
	"cmp"
	"net"
	"net/netip"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
)

// The ports of a tenant's pods, and their names in the pods and the Service.
const (
	APIServerPort        = 6443
	APIServerPortName    = "https"
	KonnectivityPort     = 8132
	KonnectivityPortName = "konnectivity"
)

// CleanHost gives the one spelling of a DNS name or IP address that certificates and URLs use.
func CleanHost(host string) string {
	host = strings.TrimSpace(host)
	if address, err := netip.ParseAddr(host); err == nil {
		return address.Unmap().String()
	}
	return strings.ToLower(strings.TrimSuffix(host, "."))
}

// HostPort joins an endpoint's parts, with brackets around an IPv6 address.
func HostPort(endpoint v1alpha1.Endpoint) string {
	return net.JoinHostPort(endpoint.Host, strconv.Itoa(int(endpoint.Port)))
}

// URL is the endpoint as a kubeconfig names it.
func URL(endpoint v1alpha1.Endpoint) string { return "https://" + HostPort(endpoint) }

// ServiceEndpoint is the Service's DNS name and port, for clients in the management cluster.
func ServiceEndpoint(service *corev1.Service) v1alpha1.Endpoint {
	return v1alpha1.Endpoint{
		Host: service.Name + "." + service.Namespace + ".svc",
		Port: servicePort(service, APIServerPortName).Port,
	}
}

// PublicEndpoint is where users and workers reach the tenant. Its host is empty while a load
// balancer has no address.
func PublicEndpoint(tcp *v1alpha1.TenantControlPlane, service *corev1.Service) v1alpha1.Endpoint {
	return v1alpha1.Endpoint{
		Host: CleanHost(cmp.Or(tcp.Spec.ControlPlaneEndpoint.Host, serviceAddress(service))),
		Port: cmp.Or(tcp.Spec.ControlPlaneEndpoint.Port, exposedPort(service, APIServerPortName)),
	}
}

// KonnectivityEndpoint is where agents reach the konnectivity servers.
func KonnectivityEndpoint(tcp *v1alpha1.TenantControlPlane, service *corev1.Service) v1alpha1.Endpoint {
	if gateway := tcp.Status.Gateway; gateway != nil {
		return v1alpha1.Endpoint{Host: gateway.KonnectivityHost(), Port: tcp.Status.Endpoint.Port}
	}
	return v1alpha1.Endpoint{
		Host: tcp.Status.Endpoint.Host,
		Port: cmp.Or(tcp.Spec.Addons.Konnectivity.Port, exposedPort(service, KonnectivityPortName)),
	}
}

// ServiceAddresses are all the addresses that a Service has been given.
func ServiceAddresses(service *corev1.Service) []string {
	addresses := append([]string(nil), service.Spec.ClusterIPs...)
	if service.Spec.Type == corev1.ServiceTypeLoadBalancer {
		for _, ingress := range service.Status.LoadBalancer.Ingress {
			addresses = append(addresses, ingress.Hostname, ingress.IP)
		}
	}
	return addresses
}

func serviceAddress(service *corev1.Service) string {
	if service.Spec.Type != corev1.ServiceTypeLoadBalancer {
		return service.Spec.ClusterIP
	}
	for _, ingress := range service.Status.LoadBalancer.Ingress {
		// A name outlives the addresses behind it.
		if address := cmp.Or(ingress.Hostname, ingress.IP); address != "" {
			return address
		}
	}
	return ""
}

func exposedPort(service *corev1.Service, name string) int32 {
	if service.Spec.Type == corev1.ServiceTypeNodePort {
		return servicePort(service, name).NodePort
	}
	return servicePort(service, name).Port
}

func servicePort(service *corev1.Service, name string) corev1.ServicePort {
	for _, port := range service.Spec.Ports {
		if port.Name == name {
			return port
		}
	}
	return corev1.ServicePort{}
}
