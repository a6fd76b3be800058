//go:build e2e

package cluster

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/node"
)

const greeting = "hello from a worker"

// sharedKernel is the patch of docs/workers.md for workers that are containers, as these are.
var sharedKernel = v1alpha1.Patch{
	Name: "conntrack", Target: v1alpha1.PatchTargetKubeProxyConfiguration, Patch: "conntrack: {maxPerCore: 0}",
}

// reachable lets a worker join the tenant and run kube-proxy.
func reachable(spec *v1alpha1.TenantControlPlaneSpec) {
	spec.Service.Type, spec.ControlPlaneEndpoint.Host = corev1.ServiceTypeNodePort, node.Address
	spec.Patches = append(spec.Patches, sharedKernel)
}

// reachableSpec is reachable for a new tenant.
var reachableSpec = fmt.Sprintf(
	"service: {type: NodePort}, controlPlaneEndpoint: {host: %s}, patches: [{name: %s, target: %s, patch: %q}]",
	node.Address, sharedKernel.Name, sharedKernel.Target, sharedKernel.Patch)

// workerJoins follows docs/workers.md.
func (s *suite) workerJoins(t *testing.T) {
	s.needOwnNode(t, "a worker is a network namespace beside the suite's own node")
	s.demo.edit(t, reachable)
	worker, err := s.node.NewWorker(limited(t), s.node.Release)
	must(t, err)
	defer worker.Stop()
	s.demo.waitTrue(t, v1alpha1.ReadyCondition)
	admin := s.demo.admin(t)
	defer func() {
		if t.Failed() {
			t.Log(admin.try(t, "kubectl", "get", "nodes,pods,events", "--all-namespaces", "--output=wide"))
		}
	}()

	s.demo.waitConnected(t, v1alpha1.NoWorkersReason)
	join(t, admin, worker)
	runTools(t, admin)
	s.demo.waitConnected(t, v1alpha1.ConnectedReason)

	_ = t.Run("logs and exec work", func(t *testing.T) { must(t, logsAndExec(t, admin)) }) &&
		t.Run("a pod reaches the API server by name, as its service account", func(t *testing.T) {
			podReachesAPIServer(t, admin)
		}) &&
		t.Run("konnectivity carries them from both replicas when the direct path is blocked", func(t *testing.T) {
			s.konnectivityCarriesLogs(t, worker)
		}) &&
		t.Run("exec goes on through a rollout", s.execGoesOnThroughARollout) &&
		t.Run("a worker that is cut off is noticed, and its tunnels come back", func(t *testing.T) {
			s.cutOffWorkerComesBack(t, worker)
		}) &&
		t.Run("a reader gets logs while admin.conf is revoked", s.readerGetsLogsWhileRevoked) &&
		t.Run("workers stay Ready through a renewal and a CA rotation", func(t *testing.T) {
			s.workersStayReadyThroughARotation(t, worker)
		})
}

// join returns once the worker is a Ready Node.
func join(t *testing.T, admin cli, worker *node.Worker) {
	t.Helper()
	register(t, admin, worker)
	installPodNetwork(t, admin, worker)
}

func register(t *testing.T, admin cli, worker *node.Worker) {
	t.Helper()
	must(t, worker.Join(limited(t), admin.run(t, "kubeadm", "token", "create", "--print-join-command")))
	// kubeadm can end before the kubelet has registered, and any other wait fails on an absent object.
	admin.wait(t, "", "node/"+worker.Name(), "create")
}

func installPodNetwork(t *testing.T, admin cli, worker *node.Worker) {
	t.Helper()
	admin.wait(t, "", "node/"+worker.Name(), "jsonpath={.spec.podCIDR}")
	must(t, worker.InstallPodNetwork(limited(t), podRange(t, admin, worker)))
	admin.wait(t, "", "node/"+worker.Name(), "condition=Ready")
}

func podRange(t *testing.T, admin cli, worker *node.Worker) string {
	t.Helper()
	return admin.kubectl(t, "get", "node", worker.Name(), "--output=jsonpath={.spec.podCIDR}")
}

func runTools(t *testing.T, admin cli) {
	t.Helper()
	admin.wait(t, "default", "serviceaccount/default", "create")
	admin.kubectl(t, "run", "tools", "--image="+node.ToolsImage, "--command", "--",
		"sh", "-c", "echo "+greeting+"; exec sleep 86400")
	admin.wait(t, "default", "pod/tools", "condition=Ready")
}

func logs(t *testing.T, user cli) error {
	output, err := user.try(t, "kubectl", "logs", "tools")
	if err == nil && output != greeting {
		return fmt.Errorf("logs = %q", output)
	}
	return err
}

func logsAndExec(t *testing.T, user cli) error {
	if err := logs(t, user); err != nil {
		return err
	}
	output, err := user.try(t, "kubectl", "exec", "tools", "--", "busybox", "hostname")
	if err == nil && output != "tools" {
		return fmt.Errorf("hostname = %q", output)
	}
	return err
}

func podReachesAPIServer(t *testing.T, admin cli) {
	admin.wait(t, "kube-system", "deployment/coredns", "condition=Available")
	const script = `cd /var/run/secrets/kubernetes.io/serviceaccount
		kubectl --server=https://kubernetes.default.svc --certificate-authority=ca.crt \
			--token="$(busybox cat token)" --request-timeout=10s \
			auth whoami --output=jsonpath={.status.userInfo.username}`
	var user string
	// kube-proxy learns of CoreDNS's pods a moment after they are ready.
	eventually(t, func() (err error) {
		user, err = admin.try(t, "kubectl", "exec", "tools", "--", "sh", "-ec", script)
		return err
	})
	if user != "system:serviceaccount:default:default" {
		t.Errorf("the pod is %q", user)
	}
}

func (s *suite) readerGetsLogsWhileRevoked(t *testing.T) {
	reader := s.demo.issue(t, "reader", "{clusterRole: view}")
	revoke := func(revoked bool) {
		s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) { spec.AdminKubeconfig.Revoked = revoked })
	}
	revoke(true)
	s.demo.waitFalse(t, v1alpha1.AdminKubeconfigReadyCondition, v1alpha1.RevokedReason)
	if err := logs(t, s.demo.admin(t)); err == nil || !strings.Contains(err.Error(), "Forbidden") {
		t.Errorf("logs with a revoked admin.conf: %v", err)
	}
	must(t, logs(t, reader))
	revoke(false)
	s.demo.waitTrue(t, v1alpha1.AdminKubeconfigReadyCondition)
}
