package faults

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

var restoreStages = []v1alpha1.RestoreStage{
	v1alpha1.RestoreChecking, v1alpha1.RestoreStopping, v1alpha1.RestoreBackingUp, v1alpha1.RestoreLoading,
	v1alpha1.RestoreStarting,
}

// A restore takes writes back on purpose, so this run has its own tenant. Each round kills the operator in a backup,
// and then at every stage of one restore.
func TestFaultsInBackupsAndRestoresStartNoPodOnHalfTheData(t *testing.T) {
	t.Parallel()
	cluster, dice := sandbox.Shared(t), rand.New(rand.NewPCG(*faultSeed, 0))
	site := cluster.NewPrivateSite(t, cluster.NewEtcd(t, "--unsafe-no-fsync=false"))
	site.UseS3(t, site.NewS3(t))
	tenant := site.CreateTenant(t, "demo", sandbox.Unscheduled)
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	prefix, user := tenant.StoragePrefix(t), startGateUser(t, tenant)
	// Enough data for each stage to last a while.
	sandbox.Must(t, site.Etcd.Fill(t.Context(), prefix+"filler/", 4000, 5000))
	filler := valuesUnder(t, site.Etcd, prefix+"filler/")
	stopWatching := watchForPodsWithoutMarker(t, tenant, prefix+"_hearth/marker")

	// crash reports whether the data was half loaded at that moment.
	crash := func() bool {
		site.Operator.Process.Kill()
		isHalf := len(site.Etcd.Entries(t, prefix+"_hearth/marker")) == 0
		sandbox.Must(t, site.Operator.Start(t.Context()))
		return isHalf
	}
	rounds, halves := max(1, *faultCount/20), 0
	for round := range rounds {
		name := fmt.Sprint("round-", round)
		sandbox.Must(t, traffic.CreateSecret(t.Context(), tenant.AdminConf(t), "before-"+name))
		backup := tenant.BackupObject(name)
		sandbox.Must(t, site.Client.Create(t.Context(), backup))
		time.Sleep(time.Duration(dice.Int64N(int64(400 * time.Millisecond))))
		crash()
		site.WaitReason(t, backup, v1alpha1.VerifiedReason, "")
		sandbox.Must(t, traffic.CreateSecret(t.Context(), tenant.AdminConf(t), "after-"+name))

		changes, err := site.Client.Watch(t.Context(), &v1alpha1.TenantRestoreList{}, client.InNamespace(site.Namespace),
			client.MatchingFields{"metadata.name": name})
		sandbox.Must(t, err)
		markerChanges := site.Etcd.Root.Watch(t.Context(), prefix+"_hearth/marker", clientv3.WithFilterPut())
		restore := tenant.CreateRestore(t, name, name)
		for _, stage := range restoreStages {
			if awaitStage(t, changes, stage); stage == v1alpha1.RestoreLoading {
				<-markerChanges
			}
			if time.Sleep(time.Duration(dice.Int64N(int64(30 * time.Millisecond)))); crash() {
				halves++
			}
		}
		changes.Stop()
		site.WaitReason(t, restore, v1alpha1.RestoredReason, "is loaded")

		secrets := valuesUnder(t, site.Etcd, prefix+"secrets/kube-system/")
		if secrets["before-"+name] == "" || secrets["after-"+name] != "" ||
			!maps.Equal(valuesUnder(t, site.Etcd, prefix+"filler/"), filler) {
			t.Fatalf("%s: the data is not that of the backup", name)
		}
		site.WaitReason(t, tenant.BackupObject(restore.Status.UndoBackup), v1alpha1.VerifiedReason, "")
		expect.FirstWriteSucceeds(t, tenant)
		// The history that each load leaves would fill etcd in a long run.
		now, err := site.Etcd.Root.Get(t.Context(), "/")
		sandbox.Must(t, err)
		_, err = site.Etcd.Root.Compact(t.Context(), now.Header.GetRevision())
		sandbox.Must(t, err)
	}
	stopWatching()
	user.stop()

	for _, write := range user.history() {
		if write.err != nil {
			t.Errorf("%s: a write has failed after True: %v", write.to.Format(clock), write.err)
		}
	}
	t.Logf("%d kills in %d backups and restores, %d of them on half-loaded data; %d writes after a True",
		rounds*(1+len(restoreStages)), rounds, halves, len(user.history()))
	expect.ConsistentHistory(t, tenant)
}

func valuesUnder(t *testing.T, etcd *sandbox.Etcd, prefix string) map[string]string {
	values := map[string]string{}
	for key, entry := range etcd.Entries(t, prefix) {
		values[strings.TrimPrefix(key, prefix)] = entry.Value
	}
	return values
}

func awaitStage(t *testing.T, changes watch.Interface, stage v1alpha1.RestoreStage) {
	t.Helper()
	for timeout := time.After(sandbox.Patience); ; {
		select {
		case change := <-changes.ResultChan():
			if restore, is := change.Object.(*v1alpha1.TenantRestore); is && restore.Status.Stage == stage {
				return
			}
		case <-timeout:
			t.Fatalf("the restore has not reached %s", stage)
		}
	}
}

// watchForPodsWithoutMarker fails the test if a pod runs between two reads that both miss the marker.
func watchForPodsWithoutMarker(t *testing.T, tenant *sandbox.Tenant, marker string) (stop func()) {
	isMissing := func(ctx context.Context) bool {
		answer, err := tenant.Site.Etcd.Root.Get(ctx, marker, clientv3.WithCountOnly())
		return err == nil && answer.Count == 0
	}
	return traffic.Repeat(t, 5*time.Millisecond, func(ctx context.Context) {
		if isMissing(ctx) && len(tenant.Pods()) > 0 && isMissing(ctx) {
			t.Error("a pod runs on data that has no marker")
		}
	})
}
