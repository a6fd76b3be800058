package gateway

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/gateway"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
)

func waitForRoute(t *testing.T, tenant *sandbox.Tenant, reason, cause string) {
	t.Helper()
	tenant.WaitNotReady(t, reason, cause)
	tenant.WaitFalse(t, routeReady, reason)
}

func TestWhatIsMissingIsNamedAndTakenUpWhenItComes(t *testing.T) {
	t.Parallel()
	gateway.Need(t)
	cluster, err := sandbox.StartForPackage()
	sandbox.Must(t, err)
	s := newSiteIn(t, cluster)
	tenant := s.PodlessTenant(t, "demo").Create(t, behindGateway)
	waitForRoute(t, tenant, v1alpha1.GatewayNotFoundReason, "Gateway API is not installed")
	plain := s.PodlessTenant(t, "plain").Create(t)
	plain.WaitProvisioned(t)
	plain.WaitTrue(t, routeReady)

	installCRDs(t, cluster)
	waitForRoute(t, tenant, v1alpha1.GatewayNotFoundReason, "/shared does not exist")
	gateway.Create(t, s.Client, s.gatewayNamespace)
	waitForRoute(t, tenant, v1alpha1.AddressPendingReason, "has no address")
	s.editGateway(t, func(g *gatewayv1.Gateway) {
		g.Spec.Listeners[0].Protocol, g.Spec.Listeners[0].TLS = gatewayv1.TCPProtocolType, nil
	})
	waitForRoute(t, tenant, v1alpha1.ListenerUnsuitableReason, "tls.mode Passthrough")
	s.editGateway(t, func(g *gatewayv1.Gateway) {
		g.Spec.Listeners[0].AllowedRoutes.Namespaces = &gatewayv1.RouteNamespaces{
			From:     new(gatewayv1.NamespacesFromSelector),
			Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"tenants": "yes"}},
		}
	})
	waitForRoute(t, tenant, v1alpha1.ListenerUnsuitableReason, "does not allow routes from the namespace "+s.Namespace)
	expect.NoDeployment(t, tenant)

	s.startTraefik(t, s.address)
	sandbox.Must(t, s.Kubectl(t.Context(), s.Kubeconfig, "label", "namespace", s.Namespace, "tenants=yes").Run())
	tenant.WaitTrue(t, routeReady)
	tenant.WaitProvisioned(t)
}

func TestNoTenantTakesAnothersNameOrChoosesAGateway(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.startTraefik(t, s.address)
	first := s.Tenant(t, "first").Rig(func(r *sandbox.Rigging) { r.Silent = true }).Create(t, behindGateway)
	first.WaitTrue(t, routeReady)

	t.Run("what is not the namespace's is refused, and makes nothing", func(t *testing.T) {
		tenant := s.PodlessTenant(t, "second").Create(t, behindGateway, func(tcp *v1alpha1.TenantControlPlane) {
			tcp.Spec.Gateway.ParentRef.Name = "mine"
		})
		waitForRoute(t, tenant, v1alpha1.GatewayRefusedReason, s.gatewayNamespace+"/shared")
		for host, cause := range map[string]string{
			"x.other." + sandbox.GatewayDomain: "x.other." + sandbox.GatewayDomain + " is neither",
			"api.theirs.test":                  "api.theirs.test is neither",
			strings.ToUpper(s.host("first")):   "the tenant first already has",
		} {
			tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { behindGateway(tcp); withHost(host)(tcp) })
			waitForRoute(t, tenant, v1alpha1.HostRefusedReason, cause)
		}
		tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
			tcp.Spec.ControlPlaneEndpoint = v1alpha1.Endpoint{Host: "granted.test", Port: 22}
		})
		waitForRoute(t, tenant, v1alpha1.HostRefusedReason, "has the port 22")
		if routes := s.routes(t, "second"); len(routes) > 0 {
			t.Errorf("it has the routes %v", routes)
		}
		expect.NoDeployment(t, tenant)

		tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
			tcp.Spec.ControlPlaneEndpoint = v1alpha1.Endpoint{Host: " API.Granted.test."}
			tcp.Spec.Gateway.ParentRef.Name, tcp.Spec.Addons.Konnectivity.Enabled = " Shared", true
		})
		status := tenant.WaitTrue(t, routeReady).Status
		own := s.host("second")
		want := []string{"api.granted.test", "konnectivity." + own, own, "tunnel." + own}
		if got := s.routes(t, "second"); !slices.Equal(got, want) {
			t.Errorf("it has the routes %v, want %v", got, want)
		}
		if got := fmt.Sprint(status.Endpoint, status.Gateway.Addresses, status.Gateway.Port); got !=
			fmt.Sprintf("{api.granted.test %[2]d} [%[1]s] %[2]d", s.address, gateway.Port) {
			t.Errorf("the endpoint, and where Hearth dials, are %s", got)
		}
	})

	t.Run("of several that want one name at once, one gets it", func(t *testing.T) {
		var rivals []*sandbox.Tenant
		for i := range 4 {
			rival := s.PodlessTenant(t, fmt.Sprint("rival-", i))
			rivals = append(rivals, rival.Create(t, behindGateway, withHost("granted.test")))
		}
		sandbox.Eventually(t, func() error {
			won, lost := 0, 0
			for _, rival := range rivals {
				if tcp := rival.Get(t); sandbox.Is(tcp, routeReady, metav1.ConditionTrue) {
					won++
				} else if sandbox.Is(tcp, routeReady, metav1.ConditionFalse, v1alpha1.HostRefusedReason) {
					lost++
				}
			}
			if won != 1 || lost != 3 {
				return fmt.Errorf("%d have the name, and %d are refused", won, lost)
			}
			return nil
		})
	})

	restartWith := func(t *testing.T, flag string) {
		s.Operator.Flags = append(s.Operator.Flags, flag)
		sandbox.Must(t, s.Operator.Restart(t.Context()))
	}
	t.Run("a new image of Hearth flips nothing and replaces no pod", func(t *testing.T) {
		first.WaitTrue(t, v1alpha1.RolledOutCondition)
		stayed := expect.StaysTrue(t, first, routeReady)
		restartWith(t, "--worker-image=example.com/hearth:2")
		first.WaitUntil(t, "an outdated template", func(tcp *v1alpha1.TenantControlPlane) bool {
			return tcp.Status.PodTemplateOutdated
		})
		stayed()
		expect.PodTemplates(t, first, 1)
	})

	t.Run("another default Gateway moves no tenant", func(t *testing.T) {
		stayed := expect.StaysTrue(t, first, routeReady)
		s.Operator.Flags = append([]string{"--gateways=" + s.gatewayNamespace + "/newer"}, s.Operator.Flags...)
		sandbox.Must(t, s.Operator.Restart(t.Context()))
		first.Update(t, sandbox.HarmlessEdit)
		first.WaitTrue(t, routeReady)
		stayed()
	})

	t.Run("a slip in the operator's domain takes no address away", func(t *testing.T) {
		before := s.routes(t, "first")
		restartWith(t, "--gateway-domain=typo.test")
		waitForRoute(t, first, v1alpha1.HostRefusedReason, "--gateway-domain has changed")
		if host := first.Get(t).Status.Endpoint.Host; host != s.host("first") || !slices.Equal(s.routes(t, "first"), before) {
			t.Errorf("the endpoint is %s, and the routes are %v", host, s.routes(t, "first"))
		}
		expect.PodTemplates(t, first, 1)
	})

	t.Run("the routes go with their tenant", func(t *testing.T) {
		first.Delete(t)
		sandbox.Eventually(t, func() error {
			if routes := s.routes(t, "first"); len(routes) > 0 {
				return fmt.Errorf("there are still %v", routes)
			}
			return nil
		})
	})
}
