//go:build e2e

package cluster

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/internal/sandbox"
)

// notRun are the conformance tests that this equipment cannot carry, by reason. docs/conformance.md counts them.
var notRun = map[string][]string{
	"they pull from a registry": {
		"ImageVolume should succeed with pod and pull policy of Always",
		"should allow server and client pods to establish an mTLS connection",
		"should honor UserAnnotations for SPIFFE URI path",
	},
	"these kubelets keep no cgroup for each pod, and crash when they resize one": {
		"Pod InPlace Resize Container",
	},
}

// TestConformance runs Kubernetes' own conformance tests against a tenant with konnectivity and two workers.
func TestConformance(t *testing.T) {
	source := os.Getenv("HEARTH_CONFORMANCE_SOURCE")
	if source == "" {
		t.Skip("SKIPPED: run this test with make conformance")
	}
	s := newSuite(t)
	s.needOwnNode(t, "the workers are network namespaces beside the suite's own node")
	s.helm(t, "install", "defaultDataStore.replicas=1")
	s.demo.create(t, reachableSpec, "addons: {konnectivity: {enabled: true}}")
	s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) {
		// Some tests size themselves by this. At the default, their 100 pods swamp a small machine.
		spec.Patches = append(spec.Patches, v1alpha1.Patch{
			Name: "small", Target: v1alpha1.PatchTargetKubeletConfiguration, Patch: "maxPods: 40",
		})
	})
	s.demo.waitTrue(t, v1alpha1.ReadyCondition)
	admin, images := s.demo.admin(t), conformanceImages(t, s.programs, source)

	var workers []*node.Worker
	for range 2 {
		worker, err := s.node.NewWorker(limited(t), s.node.Release)
		must(t, err)
		defer worker.Stop()
		must(t, worker.Load(limited(t), images...))
		join(t, admin, worker)
		admin.wait(t, "", "node/"+worker.Name(), "jsonpath={.status.capacity.pods}=40")
		for _, peer := range workers {
			must(t, worker.RouteTo(t.Context(), peer, podRange(t, admin, peer)))
			must(t, peer.RouteTo(t.Context(), worker, podRange(t, admin, worker)))
		}
		workers = append(workers, worker)
	}
	s.demo.waitConnected(t, v1alpha1.ConnectedReason)

	args := []string{
		"--procs=8", "--timeout=3h", "--no-color", "--silence-skips",
		"--label-filter=Conformance", "--focus=" + cmp.Or(os.Getenv("HEARTH_CONFORMANCE_FOCUS"), "."),
	}
	for reason, tests := range notRun {
		t.Logf("NOT RUN, because %s:\n%s", reason, strings.Join(tests, "\n"))
		for _, test := range tests {
			args = append(args, "--skip="+regexp.QuoteMeta(test))
		}
	}
	suite := admin.command(t, "ginkgo", append(args, s.programs.Path("e2e.test"), "--",
		"--kubectl-path="+s.programs.Path("kubectl"), "--num-nodes=2", "--disable-log-dump",
		"--report-dir="+filepath.Join(sandbox.Root(), "dist", "conformance"))...)
	suite.Stdout, suite.Stderr = os.Stdout, os.Stderr
	if err := suite.Run(); err != nil {
		t.Errorf("the conformance tests: %v", err)
		s.describe(t)
	}
}
