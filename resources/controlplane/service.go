package controlplane

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/internal/tunnel"
	"hearth.dev/hearth/resources"
)

// Service fronts the tenant's API servers and, where they run, its konnectivity and tunnel servers.
func Service(tcp *v1alpha1.TenantControlPlane) (*corev1ac.ServiceApplyConfiguration, error) {
	want := tcp.Spec.Service
	api := resources.ServicePort(resources.APIServerPortName, corev1.ProtocolTCP,
		cmp.Or(want.Port, resources.APIServerPort), resources.APIServerPort)
	if want.NodePort != 0 {
		api.WithNodePort(want.NodePort)
	}
	sourceRanges, err := resources.ParseRanges(want.LoadBalancerSourceRanges)
	if err != nil {
		return nil, err
	}
	spec := corev1ac.ServiceSpec().
		WithType(cmp.Or(want.Type, corev1.ServiceTypeClusterIP)).
		WithSelector(resources.PodLabels(tcp.Name)).
		WithPorts(api).
		WithIPFamilies(want.IPFamilies...).
		WithLoadBalancerSourceRanges(sourceRanges.Strings()...)
	if konnectivity := tcp.Spec.Addons.Konnectivity; konnectivity.Enabled {
		agents := resources.ServicePort(resources.KonnectivityPortName, corev1.ProtocolTCP,
			resources.KonnectivityPort, resources.KonnectivityPort)
		if konnectivity.NodePort != 0 {
			agents.WithNodePort(konnectivity.NodePort)
		}
		spec.WithPorts(agents)
	}
	if tcp.Spec.Gateway != nil {
		spec.WithPorts(resources.ServicePort(tunnel.PortName, corev1.ProtocolTCP, tunnel.Port, tunnel.Port))
	}
	if want.LoadBalancerClass != "" {
		spec.WithLoadBalancerClass(want.LoadBalancerClass)
	}
	if want.IPFamilyPolicy != "" || len(want.IPFamilies) == 2 {
		spec.WithIPFamilyPolicy(cmp.Or(want.IPFamilyPolicy, corev1.IPFamilyPolicyRequireDualStack))
	}
	return corev1ac.Service(tcp.Name, tcp.Namespace).
		WithLabels(resources.Labels(tcp.Name)).WithAnnotations(builders.PlainStrings(want.Annotations)).WithSpec(spec), nil
}
