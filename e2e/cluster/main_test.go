//go:build e2e

// Package cluster installs what make dist built, as a user would, on a real node of its own or on
// the cluster that $HEARTH_E2E_KUBECONFIG names.
package cluster

import (
	"os"
	"testing"

	"hearth.dev/hearth/e2e/internal/node"
)

// The variable is not KUBECONFIG, so that nobody tests on their current cluster by accident.
var givenKubeconfig = os.Getenv("HEARTH_E2E_KUBECONFIG")

func TestMain(m *testing.M) {
	if givenKubeconfig != "" {
		os.Exit(m.Run())
	}
	os.Exit(node.Isolate(m.Run))
}

// TestCluster is the life of one installation, so the steps run in order and stop at the first
// failure. Leave steps out with -skip; the first must run.
func TestCluster(t *testing.T) {
	s := newSuite(t)
	steps := []struct {
		name string
		run  func(*testing.T)
	}{
		{"after helm install the first write succeeds", s.firstWriteAfterHelmInstall},
		{"metrics need an authorized reader", s.metricsNeedAnAuthorizedReader},
		{"killing the leader loses nothing", s.killLeader},
		{"killing an etcd member loses nothing", s.killEtcdMember},
		{"a member that has lost its volume is replaced", s.lostVolumeIsReplaced},
		{"killing a tenant pod loses nothing", s.killTenantPod},
		{"controllers that cannot lead are noticed", s.controllersThatCannotLeadAreNoticed},
		{"helm upgrade rolls no tenant", s.upgradeRollsNoTenant},
		{"a worker joins and runs pods", s.workerJoins},
		{"a worker stays Ready through an upgrade", s.workerStaysReadyThroughAnUpgrade},
		{"tenants outlive an uninstall and a namespaced reinstall takes them up", s.reinstallNamespaced},
		{"namespaced mode serves its namespaces only", s.namespacedModeServesItsNamespacesOnly},
		{"a missing right is named in a condition", s.missingRightIsNamed},
		{"objects that lost their owner are adopted", s.orphansAreAdopted},
		{"a Kubeconfig works and is cleaned up", s.kubeconfigWorks},
		{"a claim gets a tenant from a pool", s.claimGetsATenant},
		{"a worker that reaches only the Gateway joins and runs pods", s.workerReachesOnlyTheGateway},
		{"Cluster API is noticed when it is installed later", s.clusterAPIIsNoticed},
		{"an unbound volume shows on the DataStore", s.unboundVolumeShows},
		{"a quota alarm clears once there is room", s.quotaAlarmClears},
		{"after install.yaml the first write succeeds", s.firstWriteAfterInstallYAML},
		{"backups bring a tenant back to its running worker", s.backupsBringATenantBack},
		{"the tutorial works", s.theTutorialWorks},
	}
	ran := 0
	for _, step := range steps {
		if !t.Run(step.name, func(t *testing.T) { ran++; step.run(t) }) {
			s.describe(t)
			return
		}
	}
	t.Run("every right is used and no request is denied", func(t *testing.T) {
		if ran < len(steps) {
			t.Skip("SKIPPED: rights can only be compared after all steps")
		}
		s.compareRights(t)
	})
}
