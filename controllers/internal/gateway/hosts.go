package gateway

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/options"
	"hearth.dev/hearth/internal/tunnel"
	"hearth.dev/hearth/resources"
)

func clean(name v1alpha1.GatewayName) string { return strings.ToLower(strings.TrimSpace(string(name))) }

// referenceOf keeps a tenant that names no Gateway on the one that it has, since DNS leads there.
func referenceOf(tcp *v1alpha1.TenantControlPlane) v1alpha1.GatewayReference {
	ref := tcp.Spec.Gateway.ParentRef
	if was := tcp.Status.Gateway; was != nil && ref.Name == "" {
		namespace, name, _ := strings.Cut(was.Name, "/")
		ref.Namespace, ref.Name = v1alpha1.GatewayName(namespace), v1alpha1.GatewayName(name)
	}
	return ref
}

// chooseGateway picks the listed Gateway that a reference means.
func chooseGateway(policy options.Gateways, ref v1alpha1.GatewayReference) (types.NamespacedName, error) {
	var matches []types.NamespacedName
	var listed []string
	for _, key := range policy.Listed {
		listed = append(listed, key.String())
		if key.Name == cmp.Or(clean(ref.Name), key.Name) && key.Namespace == cmp.Or(clean(ref.Namespace), key.Namespace) {
			matches = append(matches, key)
		}
	}
	switch {
	case len(listed) == 0:
		return types.NamespacedName{}, resources.Problemf(v1alpha1.GatewayRefusedReason,
			"the operator lists no Gateway; the platform team does that with the chart's gateway.gateways")
	case len(matches) == 0 || len(matches) > 1 && ref.Name != "":
		return types.NamespacedName{}, resources.Problemf(v1alpha1.GatewayRefusedReason,
			"spec.gateway.parentRef must give the namespace and name of a Gateway that the operator lists: %s",
			strings.Join(listed, ", "))
	}
	return matches[0], nil
}

// mayHave reports whether a name is the namespace's to use. Its own part has one level, since the level below that
// belongs to each tenant's tunnels.
func mayHave(policy options.Gateways, namespace, host string) bool {
	if _, err := netip.ParseAddr(host); err == nil || strings.Contains(host, "*") {
		return false
	}
	if label, found := strings.CutSuffix(host, "."+namespace+"."+policy.Domain); found {
		return !strings.Contains(label, ".")
	}
	return slices.ContainsFunc(policy.Suffixes, func(suffix options.Suffix) bool {
		return suffix.Namespace == namespace && options.IsUnder(host, suffix.Domain)
	})
}

// checkEndpoint refuses one that is not the namespace's, or that the proof would not pass through.
func checkEndpoint(
	policy options.Gateways, namespace string, endpoint v1alpha1.Endpoint, status *v1alpha1.GatewayStatus,
) error {
	switch {
	case !mayHave(policy, namespace, endpoint.Host):
		return resources.Problemf(v1alpha1.HostRefusedReason,
			"the endpoint's host %s is neither LABEL.%s.%s nor under a suffix that the platform team has granted "+
				"to this namespace; use the host %s and the port %d",
			endpoint.Host, namespace, policy.Domain, status.Host, status.Port)
	case endpoint.Port != status.Port && status.Proof != v1alpha1.GatewayProofSkip:
		return resources.Problemf(v1alpha1.HostRefusedReason,
			"the endpoint has the port %d, and the Gateway %s has %d; use that in the tenant and in any Cluster",
			endpoint.Port, status.Name, status.Port)
	}
	return nil
}

// route leads one name to a port of the tenant's Service.
type route struct {
	host     string
	port     int32
	listener string
}

// routesOf are a tenant's routes, that of its endpoint first. They have no listeners yet.
func routesOf(
	policy options.Gateways, tcp *v1alpha1.TenantControlPlane, status *v1alpha1.GatewayStatus, endpoint string,
) ([]route, error) {
	if was := tcp.Status.Gateway; was != nil && was.Host != status.Host {
		return nil, resources.Problemf(v1alpha1.HostRefusedReason,
			"the operator's --gateway-domain has changed, and workers know the tenant as %s; "+
				"set it back, or remove spec.gateway and add it again", was.Host)
	}
	api := cmp.Or(tcp.Spec.Service.Port, resources.APIServerPort)
	routes := []route{{host: endpoint, port: api}}
	// An earlier host stays routed for as long as the certificate is asked to cover it.
	for _, host := range append([]string{status.Host}, tcp.Spec.Certificates.ExtraSANs...) {
		more := route{host: resources.CleanHost(host), port: api}
		if mayHave(policy, tcp.Namespace, more.host) && !slices.Contains(routes, more) {
			routes = append(routes, more)
		}
	}
	if tcp.Spec.Addons.Konnectivity.Enabled {
		routes = append(routes, route{host: status.KonnectivityHost(), port: resources.KonnectivityPort})
	}
	return append(routes, route{host: status.TunnelHost(), port: tunnel.Port}), nil
}
