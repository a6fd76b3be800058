//go:build e2e

package cluster

import (
	"testing"
	"time"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/node"
)

// tenantMovesWithItsWorker takes a tenant off the default DataStore. Nothing here restarts the worker's kubelet, and
// nothing would if it exited.
func (s *suite) tenantMovesWithItsWorker(t *testing.T) {
	s.createDataStore(t, "new", "replicas: 1")
	c := s.tenant(tenantNamespace, "moving")
	c.create(t, reachableSpec)
	worker, err := s.node.NewWorker(limited(t), s.node.Release)
	must(t, err)
	defer worker.Stop()
	c.waitTrue(t, v1alpha1.ReadyCondition)
	admin := c.admin(t)
	join(t, admin, worker)
	admin.kubectl(t, "create", "namespace", "shop")
	admin.kubectl(t, "create", "deployment", "web", "--namespace=shop", "--image="+node.ToolsImage)
	awaitWeb(t, admin, 1)

	nothingLost, start := c.keepWriting(t), time.Now()
	c.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) {
		spec.DataStoreRef.Name, spec.Move = "new", &v1alpha1.Move{From: v1alpha1.DefaultDataStoreName}
	})
	c.waitTrue(t, v1alpha1.MovedCondition)
	t.Logf("moved after %.0f s", time.Since(start).Seconds())
	// Only a kubelet whose watch works can start a pod that is new.
	admin.kubectl(t, "scale", "deployment/web", "--namespace=shop", "--replicas=2")
	awaitWeb(t, admin, 2)
	t.Logf("a new pod ran after %.0f s", time.Since(start).Seconds())
	nothingLost()
	c.delete(t)
	s.kubectl(t, "delete", "datastore/new", "--namespace", operatorNamespace)
}
