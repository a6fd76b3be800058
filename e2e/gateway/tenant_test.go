package gateway

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/gateway"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/resources/workerproxy"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

// formerHost is never dialled.
const formerHost = "192.0.2.10"

func TestATenantGoesBehindAGatewayAndLivesThere(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	traefik := s.startTraefik(t, s.address)
	suite.RunOnOneTenant(t, s.CreateTenant(t, "demo", withHost(formerHost)),
		suite.Step("it keeps its old address, and its pods use that until every node has a proxy", s.goBehindGateway),
		suite.Step("a connection with no server name passes through the tunnel", func(t *testing.T, tenant *sandbox.Tenant) {
			sandbox.Must(t, traffic.WriteOnce(t.Context(), s.throughTunnel(t, tenant)))
		}),
		suite.Step("a CA rotation fails no request, and the old address goes with its annotation", s.rotate),
		suite.Step("a refused edit leaves the gate open", func(t *testing.T, tenant *sandbox.Tenant) {
			stayedOpen := expect.StaysTrue(t, tenant, sandbox.AdminGate)
			tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Gateway.ParentRef.SectionName = "typo" })
			tenant.WaitNotReady(t, v1alpha1.ListenerUnsuitableReason, "none is called typo")
			tenant.WaitTrue(t, sandbox.AdminGate)
			tenant.Update(t, behindGateway)
			stayedOpen()
		}),
		suite.Step("a deleted route is put back", func(t *testing.T, tenant *sandbox.Tenant) {
			route := &gatewayv1.TLSRoute{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: s.host("demo")}}
			from := len(tenant.History(t))
			sandbox.Must(t, s.Client.Delete(t.Context(), route))
			sandbox.Eventually(t, func() error {
				if !slices.ContainsFunc(tenant.History(t)[from:], func(tcp *v1alpha1.TenantControlPlane) bool {
					return sandbox.Is(tcp, sandbox.AdminGate, metav1.ConditionFalse, v1alpha1.RouteNotReadyReason)
				}) {
					return fmt.Errorf("the gate has not shut: %s", sandbox.Summary(tenant.Get(t)))
				}
				return nil
			})
		}),
		suite.Step("the gate shuts when the listener shuts the namespace out", func(t *testing.T, tenant *sandbox.Tenant) {
			s.editGateway(t, func(g *gatewayv1.Gateway) {
				g.Spec.Listeners[0].AllowedRoutes.Namespaces.From = new(gatewayv1.NamespacesFromSame)
			})
			tenant.WaitFalse(t, sandbox.AdminGate, v1alpha1.RouteNotReadyReason)
			s.kubeconfigWaitsForTheRoute(t)
			s.plugin(t, "status demo", "RouteReady", "<- the cause", "does not allow routes from the namespace")
			s.editGateway(t, func(*gatewayv1.Gateway) {})
		}),
		suite.Step("a dead gateway shuts the gate, unless it is skipped", func(step *testing.T, tenant *sandbox.Tenant) {
			s.plugin(step, "status demo", "through the Gateway "+s.gatewayNamespace+"/shared at "+s.address)
			traefik.Kill()
			// An edit brings the next proof forward.
			tenant.Update(step, sandbox.HarmlessEdit)
			gate := tenant.WaitFalse(step, sandbox.AdminGate, v1alpha1.UnreachableReason)
			if !strings.Contains(gate.Message, "the Gateway") {
				step.Errorf("the message does not name the Gateway: %s", gate.Message)
			}
			tenant.WaitTrue(step, routeReady)
			tenant.Update(step, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Gateway.Proof = v1alpha1.GatewayProofSkip })
			tenant.WaitTrue(step, sandbox.AdminGate)
			tenant.Update(step, behindGateway)
			tenant.WaitFalse(step, sandbox.AdminGate, v1alpha1.UnreachableReason)
			s.startTraefik(t, s.address)
		}),
		suite.Step("leaving the Gateway removes the routes and the proxy", func(t *testing.T, tenant *sandbox.Tenant) {
			tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Gateway = nil })
			tcp := tenant.WaitTrue(t, v1alpha1.ReadyCondition)
			var proxies appsv1.DaemonSetList
			sandbox.Must(t, tenant.Admin(t).List(t.Context(), &proxies, client.MatchingLabels{"k8s-app": workerproxy.Name}))
			if routes := s.routes(t, "demo"); len(routes)+len(proxies.Items) > 0 || tcp.Status.Gateway != nil {
				t.Errorf("there are still %v, %d proxies and %+v", routes, len(proxies.Items), tcp.Status.Gateway)
			}
		}))
}

func (s site) goBehindGateway(t *testing.T, tenant *sandbox.Tenant) {
	master := tenant.Master(t)
	sandbox.Must(t, master.Create(t.Context(), &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "worker"}}))
	podsGoTo := func(want string) {
		t.Helper()
		var slice discoveryv1.EndpointSlice
		sandbox.Must(t, master.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: "kubernetes"}, &slice))
		if got := slice.Endpoints[0].Addresses[0]; got != want {
			t.Fatalf("the kubernetes Service leads to %s, want %s", got, want)
		}
	}
	// The controller manager does not run here.
	readyOn := func(nodes int32) {
		t.Helper()
		proxy := &appsv1.DaemonSet{ObjectMeta: metav1.ObjectMeta{Namespace: "kube-system", Name: workerproxy.Name}}
		sandbox.Must(t, master.Get(t.Context(), client.ObjectKeyFromObject(proxy), proxy))
		proxy.Status = appsv1.DaemonSetStatus{
			ObservedGeneration: proxy.Generation, DesiredNumberScheduled: 2, NumberReady: nodes, NumberAvailable: nodes,
		}
		sandbox.Must(t, master.Status().Update(t.Context(), proxy))
	}
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { behindGateway(tcp); withHost("")(tcp) })
	tenant.WaitTrue(t, v1alpha1.RolledOutCondition)
	tenant.WaitTrue(t, sandbox.AdminGate)
	sandbox.Must(t, traffic.WriteOnce(t.Context(), atFormerHost(t, tenant)))
	master = tenant.Admin(t)
	readyOn(1)
	tenant.WaitNotReady(t, v1alpha1.WorkerProxyPendingReason, "1 of 2")
	podsGoTo(formerHost)
	readyOn(2)
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	podsGoTo("192.0.0.8")
	sandbox.Must(t, master.Delete(t.Context(), &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "worker"}}))
}

// atFormerHost is what a kubelet that joined earlier asks for, once its packets have reached the Service.
func atFormerHost(t *testing.T, tenant *sandbox.Tenant) *rest.Config {
	config := tenant.ConfigFor(t, "kubelet", "system:masters")
	config.ServerName = formerHost
	return config
}

// throughTunnel does what a worker's proxy does, for a client that dials the kubernetes Service by its address.
func (s site) throughTunnel(t *testing.T, tenant *sandbox.Tenant) *rest.Config {
	config := tenant.AdminConfig(t)
	config.Host = "https://10.96.0.1"
	config.Dial = func(ctx context.Context, _, _ string) (net.Conn, error) {
		outer := tls.Dialer{Config: &tls.Config{ServerName: "tunnel." + s.host(tenant.Name), InsecureSkipVerify: true}}
		return outer.DialContext(ctx, "tcp", net.JoinHostPort(s.address, strconv.Itoa(gateway.Port)))
	}
	return config
}

// rotate hands clients the new admin.conf when docs/certificates.md says to. Each request has a new connection.
func (s site) rotate(t *testing.T, tenant *sandbox.Tenant) {
	through := func(stage v1alpha1.RotationStage, edit sandbox.Edit) {
		direct, tunnelled, written := tenant.AdminConfig(t), s.throughTunnel(t, tenant), 0
		stop := traffic.Repeat(t, 100*time.Millisecond, func(ctx context.Context) {
			for _, config := range []*rest.Config{direct, tunnelled} {
				if written++; ctx.Err() == nil {
					if err := traffic.WriteOnce(ctx, config); err != nil {
						t.Errorf("on the way to %s: %v", stage, err)
					}
				}
			}
		})
		tenant.Update(t, edit)
		tenant.WaitUntil(t, string(stage), func(tcp *v1alpha1.TenantControlPlane) bool {
			return tcp.Status.Certificates.CARotation.Stage == stage
		})
		tenant.WaitTrue(t, v1alpha1.ReadyCondition)
		stop()
		t.Logf("%d writes on the way to %s", written, stage)
	}
	through(v1alpha1.RotationAwaitingDrop, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Certificates.CARotation.ID = "1"
	})
	sandbox.Must(t, traffic.WriteOnce(t.Context(), atFormerHost(t, tenant)))
	through(v1alpha1.RotationComplete, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Certificates.CARotation.DropOld = true
		delete(tcp.Annotations, v1alpha1.FormerHostAnnotation)
	})
	if err := traffic.WriteOnce(t.Context(), atFormerHost(t, tenant)); err == nil ||
		!strings.Contains(err.Error(), "not "+formerHost) {
		t.Errorf("at the old address: got %v, want a certificate that does not cover it", err)
	}
}

func (s site) kubeconfigWaitsForTheRoute(t *testing.T) {
	sandbox.Must(t, s.Client.Create(t.Context(),
		sandbox.Manifest(t, "Kubeconfig", s.Namespace, "ci", "tenantControlPlaneRef: {name: demo}, username: ci")))
	sandbox.Must(t, s.Kubectl(t.Context(), s.Kubeconfig, "wait", "kubeconfig/ci", "--namespace="+s.Namespace,
		`--for=jsonpath={.status.conditions[?(@.type=="Ready")].reason}=`+v1alpha1.RouteNotReadyReason,
		"--timeout="+sandbox.Patience.String()).Run())
}

// plugin runs kubectl hearth, and looks for the phrases.
func (s site) plugin(t *testing.T, line string, phrases ...string) {
	t.Helper()
	program, err := sandbox.BuildPlugin()
	sandbox.Must(t, err)
	output, _ := exec.CommandContext(t.Context(), program, append(strings.Fields(line),
		"--kubeconfig="+s.Kubeconfig, "--cache-dir="+t.TempDir(), "--namespace="+s.Namespace)...).CombinedOutput()
	for _, phrase := range phrases {
		if !strings.Contains(string(output), phrase) {
			t.Errorf("kubectl hearth %s has not said %q:\n%s", line, phrase, output)
		}
	}
}
