//go:build e2e

package cluster

import (
	"strings"
	"testing"

	"hearth.dev/hearth/api/v1alpha1"
)

// workerStaysReadyThroughAnUpgrade follows docs/lifecycle.md. The worker keeps its older kubelet.
func (s *suite) workerStaysReadyThroughAnUpgrade(t *testing.T) {
	skipIfShort(t)
	const from, to = "v1.33.4", "v1.34.3"
	s.needOwnNode(t, "a worker is a network namespace beside the suite's own node")
	if s.programs.Versions[from] == "" || s.programs.Versions[to] == "" {
		t.Skipf("SKIPPED: HEARTH_PROGRAMS names no directories with the programs of Kubernetes %s and %s", from, to)
	}
	older, err := s.node.AddRelease(limited(t), s.programs.Preferring(from).Path)
	must(t, err)
	aging := s.tenant(tenantNamespace, "aging")
	aging.createAt(t, from, reachableSpec)
	newer, err := s.node.AddRelease(limited(t), s.programs.Preferring(to).Path)
	must(t, err)
	worker, err := s.node.NewWorker(limited(t), older)
	must(t, err)
	defer worker.Stop()
	must(t, worker.LoadAddons(limited(t), newer))
	aging.waitTrue(t, v1alpha1.ReadyCondition)
	admin := aging.admin(t)
	admin.programs = s.programs.Preferring(from)
	join(t, admin, worker)
	runTools(t, admin)

	stayedReady := aging.watchWorker(t, worker.Name())
	aging.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) { spec.Version = to })
	aging.waitTrue(t, v1alpha1.ReadyCondition)
	aging.awaitPods(t)
	admin.kubectl(t, "rollout", "status", "--namespace=kube-system", "daemonset/kube-proxy",
		"--timeout="+patience.String())
	stayedReady()
	must(t, logsAndExec(t, admin))
	for want, query := range map[string][]string{
		`"gitVersion": "` + to: {"--raw=/version"},
		"kube-proxy:" + to:     {"daemonset/kube-proxy", "--namespace=kube-system", "--output=jsonpath={..image}"},
		from:                   {"node/" + worker.Name(), "--output=jsonpath={..kubeletVersion}"},
		"restarts=0":           {"pod/tools", "--output=jsonpath=restarts={..restartCount}"},
	} {
		if got := admin.kubectl(t, append([]string{"get"}, query...)...); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", query[0], got, want)
		}
	}
	aging.delete(t)
}
