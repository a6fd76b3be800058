//go:build e2e

package cluster

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
)

// issue creates a Kubeconfig for a user of the same name.
func (c tenant) issue(t *testing.T, name, binding string) cli {
	t.Helper()
	c.s.apply(t, c.Namespace, fmt.Sprintf(`{apiVersion: hearth.dev/v1alpha1, kind: Kubeconfig, metadata: {name: %[1]s},
		spec: {tenantControlPlaneRef: {name: %[2]s}, username: %[1]s, secretName: %[1]s, bindings: [%[3]s]}}`,
		name, c.Name, binding))
	c.s.wait(t, c.Namespace, "kubeconfig/"+name, "condition=Ready")
	return c.credential(t, name, v1alpha1.KubeconfigKey)
}

func (s *suite) kubeconfigWorks(t *testing.T) {
	s.demo.issue(t, "ci", "{clusterRole: edit, namespace: default}").kubectl(t, "create", "configmap", "from-ci")
	s.contend(t, &v1alpha1.Kubeconfig{ObjectMeta: metav1.ObjectMeta{Namespace: tenantNamespace, Name: "ci"}},
		right{false, "get", "kubeconfigs.hearth.dev"})
	s.wait(t, tenantNamespace, "kubeconfig/ci", "condition=Ready")
	s.kubectl(t, "delete", "kubeconfigs", "--all", "--namespace", tenantNamespace, "--timeout="+patience.String())
	s.wait(t, tenantNamespace, "secret/ci", "delete")
}

// clusterAPIIsNoticed has no Cluster API manager: it is here for the rights that a Cluster takes.
func (s *suite) clusterAPIIsNoticed(t *testing.T) {
	const crd = "crd/clusters.cluster.x-k8s.io"
	if s.kubectl(t, "get", crd, "--ignore-not-found") != "" {
		t.Skip("SKIPPED: this cluster has Cluster API already")
	}
	list := exec.CommandContext(t.Context(), "go", "list", "-m", "-f={{.Dir}}", "sigs.k8s.io/cluster-api")
	list.Dir = sandbox.Root()
	module, err := list.Output()
	must(t, err)
	s.kubectl(t, "create", "--filename",
		filepath.Join(strings.TrimSpace(string(module)), "core/config/crd/bases/cluster.x-k8s.io_clusters.yaml"))
	s.wait(t, "", crd, "condition=Established")

	s.apply(t, tenantNamespace, `{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: fleet},
		spec: {controlPlaneRef: {apiGroup: hearth.dev, kind: TenantControlPlane, name: demo}}}`)
	s.wait(t, tenantNamespace, "secret/fleet-kubeconfig", "create")
	s.demo.credential(t, "fleet-kubeconfig", "value").kubectl(t, "create", "configmap", "from-cluster-api")
	// It would give its endpoint to every later tenant of that name.
	s.kubectl(t, "delete", "clusters.cluster.x-k8s.io/fleet", "--namespace", tenantNamespace)
}
