package faults

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

var moveStages = []v1alpha1.MoveStage{
	v1alpha1.MoveChecking, v1alpha1.MoveFencing, v1alpha1.MoveCopying, v1alpha1.MoveComparing, v1alpha1.MoveStarting,
	v1alpha1.MoveErasing,
}

// The tenant goes back and forth between two etcds. Each move has one victim, which is killed at every stage.
func TestFaultsInMovesLoseNothingAndLeaveOneWritableCopy(t *testing.T) {
	t.Parallel()
	cluster, dice := sandbox.Shared(t), rand.New(rand.NewPCG(*faultSeed, 0))
	site := cluster.NewPrivateSite(t, cluster.NewEtcd(t, "--unsafe-no-fsync=false"))
	tenant := site.CreateTenant(t, "demo")
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	source, sourceName := site.Etcd, site.DataStore.Name
	site.UseEtcd(t, cluster.NewEtcd(t, "--unsafe-no-fsync=false"))
	target, targetName := site.Etcd, site.DataStore.Name
	prefix, user := tenant.StoragePrefix(t), startGateUser(t, tenant)
	// Enough data for each stage to last a while.
	sandbox.Must(t, source.Fill(t.Context(), prefix+"filler/", 4000, 5000))
	filler := valuesUnder(t, source, prefix+"filler/")
	stopWatching := watchForTwoUsers(t, strings.Trim(prefix, "/"), source, target)

	rounds := 3 * max(1, *faultCount/60)
	for round := range rounds {
		// An etcd that stays away would send the tenant back, and the last stages would never come.
		restart := func(etcd *sandbox.Etcd) {
			etcd.Process.Kill()
			sandbox.Must(t, etcd.Start(t.Context()))
		}
		kill := []func(){
			func() { site.Operator.Process.Kill(); sandbox.Must(t, site.Operator.Start(t.Context())) },
			func() { restart(source) }, func() { restart(target) },
		}[round%3]

		changes, err := site.Client.Watch(t.Context(), &v1alpha1.TenantControlPlaneList{}, client.InNamespace(site.Namespace))
		sandbox.Must(t, err)
		tenant.Update(t, sandbox.MoveTo(targetName))
		for _, stage := range moveStages {
			awaitMoveStage(t, tenant, changes, targetName, stage)
			time.Sleep(time.Duration(dice.Int64N(int64(20 * time.Millisecond))))
			kill()
		}
		changes.Stop()
		tenant.WaitTrue(t, v1alpha1.MovedCondition)
		if !maps.Equal(valuesUnder(t, target, prefix+"filler/"), filler) || len(source.Entries(t, prefix)) > 0 {
			t.Fatalf("round %d: the target's data is not whole, or the source still has some", round)
		}
		moved := time.Now()
		sandbox.Eventually(t, func() error {
			if !user.wroteSince(moved) {
				return fmt.Errorf("no write has passed: %s", sandbox.Summary(tenant.Get(t)))
			}
			return nil
		})
		source, sourceName, target, targetName = target, targetName, source, sourceName
	}
	stopWatching()
	user.stop()

	failed := 0
	for _, write := range user.history() {
		if write.refused() {
			t.Errorf("%s: a write was refused after True: %v", write.to.Format(clock), write.err)
		} else if write.err != nil {
			failed++
		}
	}
	if lost := user.lost(t); len(lost) > 0 {
		t.Errorf("acknowledged writes are lost: %v", lost)
	}
	t.Logf("%d kills in %d moves; of %d writes after a True, %d failed beside a dead etcd",
		rounds*len(moveStages), rounds, len(user.history()), failed)
	expect.ConsistentHistory(t, tenant)
}

func awaitMoveStage(
	t *testing.T, tenant *sandbox.Tenant, changes watch.Interface, to string, stage v1alpha1.MoveStage,
) {
	t.Helper()
	for timeout := time.After(sandbox.Patience); ; {
		select {
		case change := <-changes.ResultChan():
			tcp, is := change.Object.(*v1alpha1.TenantControlPlane)
			if is && tcp.Status.Move != nil && tcp.Status.Move.To == to && tcp.Status.Move.Stage == stage {
				return
			}
		case <-timeout:
			t.Fatalf("the move has not reached %s: %s", stage, sandbox.Summary(tenant.Get(t)))
		}
	}
}

// watchForTwoUsers fails the test if one etcd has the tenant's user between two reads that find it in the other.
func watchForTwoUsers(t *testing.T, user string, a, b *sandbox.Etcd) (stop func()) {
	return traffic.Repeat(t, 5*time.Millisecond, func(ctx context.Context) {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		isIn := func(etcd *sandbox.Etcd) bool { _, err := etcd.Root.UserGet(ctx, user); return err == nil }
		if isIn(a) && isIn(b) && isIn(a) {
			t.Error("the tenant may write to both etcds")
		}
	})
}
