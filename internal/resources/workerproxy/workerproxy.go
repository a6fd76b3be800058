// Package workerproxy builds what lets the pods of a tenant that is behind a Gateway reach kubernetes.default.
package workerproxy

import (
	"net/netip"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	appsv1ac "k8s.io/client-go/applyconfigurations/apps/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/internal/tunnel"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/tenant"
)

// Name is the DaemonSet's.
const Name = "hearth-worker-proxy"

// Address is where the proxy listens on every worker. An endpoint may be neither loopback nor link-local, so
// these come from ranges that no network routes.
func Address(c tenant.Cluster) netip.AddrPort {
	if c.Network.Services[0].Addr().Is6() {
		return netip.MustParseAddrPort("[100::8]:8095")
	}
	return netip.MustParseAddrPort("192.0.0.8:8095")
}

// KubernetesEndpoints lead to each worker's own proxy or, with no Gateway, to the tenant's endpoint.
func KubernetesEndpoints(c tenant.Cluster) (tenant.Objects, error) {
	if c.Tenant.Status.Gateway != nil {
		proxy, tcp := Address(c), *c.Tenant
		tcp.Status.Endpoint.Port = int32(proxy.Port())
		c.Tenant, c.Addresses = &tcp, []netip.Addr{proxy.Addr()}
	}
	return tenant.KubernetesEndpoints(c)
}

// DaemonSet runs the proxy in each worker's own network, since a network plugin needs it in order to start.
// It has no token, no key and no volume.
func DaemonSet(c tenant.Cluster) (tenant.Objects, error) {
	app := map[string]string{"k8s-app": Name}
	daemonSet := appsv1ac.DaemonSet(Name, metav1.NamespaceSystem).WithLabels(app).
		WithLabels(map[string]string{v1alpha1.ManagedByLabel: v1alpha1.ManagedBy})
	gateway := c.Tenant.Status.Gateway
	if gateway == nil {
		// Its name is enough to remove it.
		return tenant.Objects{daemonSet}, nil
	}
	var want v1alpha1.WorkerProxy
	if c.Tenant.Spec.Gateway != nil {
		want = c.Tenant.Spec.Gateway.WorkerProxy
	}
	pod := corev1ac.PodSpec().WithHostNetwork(true).WithDNSPolicy(corev1.DNSDefault).
		WithAutomountServiceAccountToken(false).WithEnableServiceLinks(false).
		WithPriorityClassName("system-node-critical").
		WithNodeSelector(map[string]string{corev1.LabelOSStable: "linux"}).
		WithTolerations(corev1ac.Toleration().WithOperator(corev1.TolerationOpExists)).
		WithContainers(container(resources.Image(want.Image, gateway.Image), tunnel.Proxy{
			Listen: Address(c), Gateway: resources.HostPort(c.Tenant.Status.Endpoint), ServerName: gateway.TunnelHost(),
		}))
	builders.AddPullSecrets(pod, want.ImagePullSecrets)
	return tenant.Objects{daemonSet.WithSpec(appsv1ac.DaemonSetSpec().
		WithSelector(metav1ac.LabelSelector().WithMatchLabels(app)).WithMinReadySeconds(5).
		// A worker keeps its old proxy until the new one runs, so an image that cannot be pulled harms nothing.
		WithUpdateStrategy(appsv1ac.DaemonSetUpdateStrategy().WithType(appsv1.RollingUpdateDaemonSetStrategyType).
			WithRollingUpdate(appsv1ac.RollingUpdateDaemonSet().
				WithMaxSurge(intstr.FromString("10%")).WithMaxUnavailable(intstr.FromInt32(0)))).
		WithTemplate(corev1ac.PodTemplateSpec().WithLabels(app).WithSpec(pod)))}, nil
}

func container(image string, proxy tunnel.Proxy) *corev1ac.ContainerApplyConfiguration {
	host, port := proxy.Listen.Addr().String(), int32(proxy.Listen.Port())
	// Ready means that a connection has gone all the way. It is made once, since thousands of workers may be asking.
	started := corev1ac.Probe().WithPeriodSeconds(2).WithFailureThreshold(300).WithTimeoutSeconds(10).
		WithExec(corev1ac.ExecAction().WithCommand("/hearth").WithCommand(proxy.Args()...).WithCommand(tunnel.CheckFlag))
	c := resources.RestrictedContainer(tunnel.ProxyCommand, image).WithArgs(proxy.Args()...).
		WithResources(resources.Requirements(v1alpha1.Resources{}, "10m", "32Mi")).
		WithStartupProbe(started).
		// A restart puts back an address that something has removed.
		WithLivenessProbe(corev1ac.Probe().WithPeriodSeconds(10).WithFailureThreshold(3).WithTimeoutSeconds(5).
			WithTCPSocket(corev1ac.TCPSocketAction().WithHost(host).WithPort(intstr.FromInt32(port))))
	// To add the address. A capability takes effect only for root.
	c.SecurityContext.WithRunAsUser(0).Capabilities.WithAdd("NET_ADMIN")
	return c
}
