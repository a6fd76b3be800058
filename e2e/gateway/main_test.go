// Package gateway tests tenants behind a real gateway. What needs a kubelet is in e2e/cluster.
package gateway

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/gateway"
	"hearth.dev/hearth/internal/sandbox"
)

func TestMain(m *testing.M) { os.Exit(sandbox.Main(m)) }

const routeReady = v1alpha1.RouteReadyCondition

// site has an operator that lists one Gateway, with the rights that the chart gives for that.
type site struct {
	*sandbox.Site
	gatewayNamespace, address string
}

// newSite has the CRDs and the Gateway, and no Traefik yet.
func newSite(t *testing.T) site {
	t.Helper()
	gateway.Need(t)
	cluster := sandbox.Shared(t)
	installCRDs(t, cluster)
	s := newSiteIn(t, cluster)
	gateway.Create(t, s.Client, s.gatewayNamespace)
	return s
}

var installing = make(chan struct{}, 1)

func installCRDs(t *testing.T, cluster *sandbox.Sandbox) {
	t.Helper()
	installing <- struct{}{}
	defer func() { <-installing }()
	if cluster.Client.List(t.Context(), &gatewayv1.TLSRouteList{}) != nil {
		sandbox.Must(t, cluster.InstallCRDs(gateway.CRDs(t)))
	}
}

func newSiteIn(t *testing.T, cluster *sandbox.Sandbox) site {
	t.Helper()
	s := site{cluster.NewPrivateSite(t, cluster.NewEtcd(t)), cluster.NewNamespace(t), cluster.NewAddress()}
	listed := s.gatewayNamespace + "/" + gateway.Name
	render := exec.CommandContext(t.Context(), s.Programs.Path("helm"), "template", "hearth", "charts/hearth",
		"--show-only=templates/rbac-gateway.yaml", "--set=watchNamespaces={"+s.Namespace+"}",
		"--set=gateway.gateways={"+listed+"},gateway.domain=example.com")
	render.Dir = sandbox.Root()
	rights, err := render.Output()
	sandbox.Must(t, err)
	apply := s.Kubectl(t.Context(), s.Kubeconfig, "create", "--validate=false", "--filename=-")
	apply.Stdin = bytes.NewReader(bytes.ReplaceAll(rights,
		[]byte("kind: ServiceAccount\n    name: hearth\n    namespace: \"default\""),
		[]byte("{kind: User, name: \""+s.Operator.User+"\"}")))
	if output, err := apply.CombinedOutput(); err != nil {
		t.Fatalf("granting the chart's rights: %v: %s", err, output)
	}
	s.Operator.Flags = []string{
		"--gateways=" + listed, "--gateway-domain=*." + strings.ToUpper(sandbox.GatewayDomain),
		"--gateway-host-suffixes=" + s.Namespace + "=granted.test,other=theirs.test", "--worker-image=example.com/hearth:1",
	}
	sandbox.Must(t, s.Operator.Restart(t.Context()))
	return s
}

// startTraefik sends traffic to ClusterIPs, since no EndpointSlice may hold the loopback addresses of these pods.
func (s site) startTraefik(t *testing.T, address string, flags ...string) *sandbox.Process {
	t.Helper()
	return gateway.Traefik{Kubeconfig: s.Kubeconfig, Address: address, Published: s.address, Flags: append(flags,
		"--providers.kubernetesGateway.nativeLBByDefault",
		"--providers.kubernetesGateway.namespaces="+s.Namespace+","+s.gatewayNamespace)}.Start(t, s.Sandbox)
}

func (s site) editGateway(t *testing.T, edit func(*gatewayv1.Gateway)) {
	t.Helper()
	edited := gateway.Object(s.gatewayNamespace)
	edit(edited)
	patch, err := client.MergeFrom(&gatewayv1.Gateway{}).Data(edited)
	sandbox.Must(t, err)
	s.MergePatch(t, edited, string(patch))
}

func (s site) host(tenant string) string {
	return tenant + "." + s.Namespace + "." + sandbox.GatewayDomain
}

func (s site) routes(t *testing.T, tenant string) (names []string) {
	t.Helper()
	var routes gatewayv1.TLSRouteList
	sandbox.Must(t, s.Client.List(t.Context(), &routes,
		client.InNamespace(s.Namespace), client.MatchingLabels{v1alpha1.TenantLabel: tenant}))
	for _, route := range routes.Items {
		names = append(names, route.Name)
	}
	return names
}

func behindGateway(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Gateway = &v1alpha1.Gateway{} }

func withHost(host string) sandbox.Edit {
	return func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.ControlPlaneEndpoint = v1alpha1.Endpoint{Host: host} }
}
