//go:build e2e

package cluster

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/gateway"
	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

// TestGateway takes a tenant whose worker has joined behind a Gateway. It is too long for TestCluster.
func TestGateway(t *testing.T) {
	if os.Getenv("HEARTH_E2E_GATEWAY") == "" {
		t.Skip("run it with make gateway")
	}
	s := newSuite(t)
	s.needOwnNode(t, "it joins a worker")
	defer func() {
		if t.Failed() {
			s.describe(t)
		}
	}()
	s.helm(t, "install", "defaultDataStore.replicas=1")
	t.Run("a worker that reaches only the Gateway", s.workerReachesOnlyTheGateway)

	s.startTraefik(t)
	worker := s.newWorkerFor(t, s.demo)
	s.demo.create(t, reachableSpec, "replicas: 1")
	s.demo.waitTrue(t, v1alpha1.ReadyCondition)
	admin := s.demo.admin(t)
	join(t, admin, worker)
	runTools(t, admin)
	podReachesAPIServer(t, admin)

	// A pod that keeps the CA it started with, and makes a new connection for each request.
	stayedReady, asked := s.demo.watchWorker(t, worker.Name()), 0
	stop := traffic.Repeat(t, 200*time.Millisecond, func(context.Context) {
		asked++
		if _, err := admin.try(t, "kubectl", "exec", "tools", "--", "kubectl", "auth", "whoami"); err != nil {
			t.Errorf("at %s: %v", time.Now().Format(time.StampMilli), err)
		}
	})
	s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) {
		spec.Gateway, spec.ControlPlaneEndpoint = &v1alpha1.Gateway{}, v1alpha1.Endpoint{}
	})
	s.demo.waitTrue(t, v1alpha1.ReadyCondition)
	expectProxyInUse(t, admin)
	t.Logf("%d requests from a pod, started through the old address, while the tenant went behind the Gateway", asked)
	s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) { spec.Certificates.CARotation.ID = "1" })
	s.wait(t, s.demo.Namespace, "tcp/"+s.demo.Name,
		"jsonpath={.status.certificates.caRotation.stage}="+string(v1alpha1.RotationAwaitingDrop))
	s.demo.awaitPods(t)
	stop()
	t.Logf("%d by the time that the CA rotation awaits the drop", asked)
	stayedReady()
}

// useGateway follows docs/gateway.md, for an operator that runs already.
func (s *suite) useGateway(t *testing.T) {
	s.kubectl(t, "apply", "--server-side", "--filename="+gateway.CRDs(t))
	s.kubectl(t, "wait", "crds", "--all", "--for=condition=Established")
	s.kubectl(t, "create", "namespace", "gateway")
	gateway.Create(t, s.client, "gateway")
	s.startTraefik(t)
	// Helm may start the operator before it has bound its new roles.
	defer s.audit.expectDenials()()
	s.run(t, "helm", "upgrade", "hearth", s.chart, "--namespace", operatorNamespace, "--reuse-values", "--wait",
		"--set=gateway.gateways={gateway/"+gateway.Name+"},gateway.domain="+sandbox.GatewayDomain)
}

func (s *suite) startTraefik(t *testing.T) {
	gateway.Traefik{Kubeconfig: s.kubeconfig, Address: node.Address, Published: node.Address}.
		Start(t, sandbox.Launcher(t))
}

// newWorkerFor has Hearth's image, and can resolve the tenant's names.
func (s *suite) newWorkerFor(t *testing.T, c tenant) *node.Worker {
	worker, err := s.node.NewWorker(limited(t), s.node.Release)
	must(t, err)
	t.Cleanup(worker.Stop)
	must(t, worker.LoadArchive(limited(t), imageArchive))
	host := c.Name + "." + c.Namespace + "." + sandbox.GatewayDomain
	must(t, s.node.AddNames(t.Context(), []string{host, "konnectivity." + host}, worker))
	return worker
}

func expectProxyInUse(t *testing.T, admin cli) {
	t.Helper()
	got := admin.kubectl(t, "get", "endpointslice/kubernetes", "--output=jsonpath={..addresses[0]}")
	if got != "192.0.0.8" {
		t.Errorf("the kubernetes Service leads to %s", got)
	}
}

func (s *suite) workerReachesOnlyTheGateway(t *testing.T) {
	s.needOwnNode(t, "a worker is a network namespace beside the suite's own node")
	gateway.Need(t)
	s.useGateway(t)
	edge := s.tenant(tenantNamespace, "edge")
	worker := s.newWorkerFor(t, edge)
	must(t, worker.ReachOnly(t.Context(), gateway.Port))
	plugin := func(args ...string) string {
		output, err := exec.CommandContext(t.Context(), filepath.Join(sandbox.Root(), "dist", "kubectl-hearth"),
			append(args, "--kubeconfig="+s.kubeconfig, "--namespace="+edge.Namespace, "--cache-dir="+t.TempDir())...).
			CombinedOutput()
		if t.Logf("kubectl hearth %s\n%s", strings.Join(args, " "), output); err != nil {
			t.Fatal(err)
		}
		return string(output)
	}
	plugin("create", "edge", "--gateway", "--konnectivity", "--container-workers", "--kubernetes-version="+s.version)
	edge.write(t)
	if found := plugin("check", "edge"); !strings.Contains(found, "the Gateway gateway/shared has accepted it") {
		t.Error("the check has not looked at the route")
	}
	edge.waitTrue(t, v1alpha1.ReadyCondition)
	admin := edge.admin(t)
	defer func() {
		if t.Failed() {
			t.Log(admin.try(t, "kubectl", "get", "nodes,pods,events", "--all-namespaces", "--output=wide"))
		}
	}()

	register(t, admin, worker)
	// A network plugin would need the proxy in order to start.
	admin.wait(t, "kube-system", "daemonset/hearth-worker-proxy", "jsonpath={.status.numberReady}=1")
	installPodNetwork(t, admin, worker)
	runTools(t, admin)
	edge.waitConnected(t, v1alpha1.ConnectedReason)
	must(t, logsAndExec(t, admin))
	expectProxyInUse(t, admin)
	podReachesAPIServer(t, admin)

	dns := admin.kubectl(t, "get", "pods", "--namespace=kube-system", "--selector=k8s-app=kube-dns",
		"--field-selector=status.phase=Running", "--output=jsonpath={.items[0].metadata.name}")
	address := admin.forward(t, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "kube-system", Name: dns}}, "8080")
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, fmt.Sprintf("http://%s/health", address), nil)
	must(t, err)
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "OK" {
		t.Errorf("through port-forward, CoreDNS answers %q", body)
	}
	plugin("status", "edge")
	edge.delete(t)
}
