package restore

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup/archive"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources/controlplane"
)

func specOf(t *testing.T, text string) (spec v1alpha1.TenantControlPlaneSpec) {
	t.Helper()
	sandbox.Must(t, yaml.UnmarshalStrict([]byte("{"+text+"}"), &spec))
	return spec
}

func TestANewTenantTakesWhatItsSpecLeavesOut(t *testing.T) {
	const own, keep, clone = "replicas: 2, deletionPolicy: Delete, dataStoreRef: {name: new}, ",
		"restoreFrom: {backupRef: {name: b}, identity: Keep}, ", "restoreFrom: {backupRef: {name: b}, identity: New}, "
	m := archive.Manifest{NodePort: 30443, History: controlplane.History{Version: "v1.34.3"}}
	m.Accepted.Spec = specOf(t, `version: v1.34.3, replicas: 5, deletionPolicy: Retain, dataStoreRef: {name: old},
		acceptClientRestart: true, rollout: {after: "2027-01-01T00:00:00Z"},
		restoreFrom: {backupRef: {name: a}, identity: New},
		service: {type: NodePort}, controlPlaneEndpoint: {host: old.example.com, port: 1}`)
	const address = "service: {type: NodePort, nodePort: 30443}, controlPlaneEndpoint: {host: old.example.com, port: 1}"
	for _, c := range []struct{ asked, ran, want string }{
		{keep, "", keep + "version: v1.34.3, " + address},
		{keep, "v1.35.0", keep + "version: v1.35.0, " + address},
		{clone, "", clone + "version: v1.34.3"},
		{
			keep + "version: v1.35.1, service: {type: LoadBalancer}, controlPlaneEndpoint: {host: new.example.com}", "",
			keep + "version: v1.35.1, service: {type: LoadBalancer}, controlPlaneEndpoint: {host: new.example.com}",
		},
	} {
		ledger := storage.Ledger{Marked: c.ran != "", History: controlplane.History{Version: c.ran}}
		got, err := completeSpec(specOf(t, own+c.asked), m, ledger)
		if diff := cmp.Diff(specOf(t, own+c.want), got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", c.asked, err, diff)
		}
	}
}

func TestOnlyASpecThatCanRunOnTheBackupPasses(t *testing.T) {
	history := controlplane.History{Version: "v1.33.4", Network: v1alpha1.Network{
		ServiceCIDRs: []v1alpha1.CIDR{"10.96.0.0/16"}, PodCIDRs: []v1alpha1.CIDR{"10.244.0.0/16"},
		ClusterDomain: "cluster.local",
	}}
	for spec, want := range map[string]string{
		"version: v1.33.0": "", "version: 1.34.3": "",
		"version: v1.32.9": v1alpha1.VersionRefusedReason, "version: v1.35.0": v1alpha1.VersionRefusedReason,
		"version: v1.33.4, network: {serviceCIDRs: [10.97.0.0/16]}": v1alpha1.NetworkRefusedReason,
	} {
		err := checkRunnable(history, specOf(t, spec))
		if (err == nil) != (want == "") || err != nil && status.ReasonOf(err) != want {
			t.Errorf("%s: got %v, want %q", spec, err, want)
		}
	}
}

func TestAStoreMustBeAheadOfWhatTheLostOneMayHaveReached(t *testing.T) {
	m := archive.Manifest{DataStoreID: "a", Revision: 500, TakenAt: time.Unix(1000, 0)}
	for _, c := range []struct {
		store               string
		revision, now, want int64
	}{
		{"a", 600, 9000, 600}, {"a", 400, 1010, 110_500}, {"b", 600, 1010, 110_500}, {"b", 600, 0, 10_500},
	} {
		if got := neededRevision(m, c.store, c.revision, time.Unix(c.now, 0)); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestGoingBackForgetsNoRestoreButTheOldest(t *testing.T) {
	var live []storage.Restore
	for i := range maxRestores {
		live = append(live, storage.Restore{Name: fmt.Sprint(i), At: time.Unix(int64(i), 0)})
	}
	got := mergeRestores(live, live[:5], []storage.Restore{{Name: "new", At: time.Unix(999, 0)}})
	if len(got) != maxRestores || got[0].Name != "1" || got[len(got)-1].Name != "new" {
		t.Errorf("got %d, from %v to %v", len(got), got[0], got[len(got)-1])
	}
}
