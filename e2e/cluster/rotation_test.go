//go:build e2e

package cluster

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/node"
)

// workersStayReadyThroughARotation follows docs/certificates.md: a worker that knows only the old CA lasts until
// the drop, and is named until it has rejoined. Then it lasts through the drop.
func (s *suite) workersStayReadyThroughARotation(t *testing.T, worker *node.Worker) {
	skipIfShort(t)
	reach := func(stage v1alpha1.RotationStage) {
		s.wait(t, s.demo.Namespace, "tcp/"+s.demo.Name, "jsonpath={.status.certificates.caRotation.stage}="+string(stage))
		s.demo.awaitPods(t)
	}
	stayedReady := s.demo.watchWorker(t, worker.Name())
	// The renewal shares the rotation's first rollout.
	s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) {
		spec.Certificates.RenewAfter, spec.Certificates.CARotation.ID = new(metav1.Now()), "1"
	})
	reach(v1alpha1.RotationAwaitingDrop)
	stayedReady()
	admin := s.demo.admin(t)
	// The old kubelet must accept the API server's new client certificate too.
	eventually(t, func() error { return logs(t, admin) })

	s.wait(t, s.demo.Namespace, "tcp/"+s.demo.Name, "jsonpath={.status.workers.oldCA.names[0]}="+worker.Name())

	admin.kubectl(t, "drain", worker.Name(), "--ignore-daemonsets", "--force", "--grace-period=1")
	must(t, worker.Reset(limited(t)))
	admin.kubectl(t, "delete", "node", worker.Name())
	join(t, admin, worker)
	s.wait(t, s.demo.Namespace, "tcp/"+s.demo.Name, "jsonpath={.status.workers.oldCA.count}=0")
	stayedReady = s.demo.watchWorker(t, worker.Name())
	s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) { spec.Certificates.CARotation.DropOld = true })
	reach(v1alpha1.RotationComplete)
	stayedReady()
	s.demo.waitConnected(t, v1alpha1.ConnectedReason)
}

// watchWorker returns a check that a Node has been Ready all along. A Node stays so for most of a
// minute without its kubelet, so the check also waits for a new heartbeat.
func (c tenant) watchWorker(t *testing.T, name string) (stayedReady func()) {
	readiness := func() string {
		return c.admin(t).kubectl(t, "get", "node", name,
			`--output=jsonpath={.status.conditions[?(@.type=="Ready")]['status','lastTransitionTime']}`)
	}
	before := readiness()
	return func() {
		t.Helper()
		admin := c.admin(t)
		heartbeat := func() string {
			return admin.kubectl(t, "get", "lease", name, "--namespace=kube-node-lease", "--output=jsonpath={.spec.renewTime}")
		}
		last := heartbeat()
		eventually(t, func() error {
			if heartbeat() == last {
				return fmt.Errorf("%s has sent no heartbeat since %s", name, last)
			}
			return nil
		})
		if after := readiness(); after != before {
			t.Errorf("the readiness of %s was %q and is %q", name, before, after)
		}
	}
}
