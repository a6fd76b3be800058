package faults

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/cluster-api/util/conditions"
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
			// An etcd that is slow to come back sends the tenant back to the source, and the third time ends the move.
			if !awaitMoveStage(t, tenant, changes, targetName, stage) {
				t.Logf("round %d: asking for the move again on the way to %s", round, stage)
				askAgain(t, tenant, changes, sourceName, targetName)
				if !awaitMoveStage(t, tenant, changes, targetName, stage) {
					t.Fatalf("round %d: the move has failed again with no kill: %s", round, sandbox.Summary(tenant.Get(t)))
				}
			}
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

// awaitMoveStage is false if Hearth gives the move up first.
func awaitMoveStage(
	t *testing.T, tenant *sandbox.Tenant, changes watch.Interface, to string, stage v1alpha1.MoveStage,
) (reached bool) {
	t.Helper()
	awaitChange(t, tenant, changes, string(stage), func(tcp *v1alpha1.TenantControlPlane) bool {
		reached = tcp.Status.Move != nil && tcp.Status.Move.To == to && tcp.Status.Move.Stage == stage
		return reached || sandbox.Is(tcp, v1alpha1.MovedCondition, metav1.ConditionFalse, v1alpha1.MoveFailedReason) &&
			strings.Contains(conditions.GetMessage(tcp, v1alpha1.MovedCondition), "ask anew")
	})
	return reached
}

// askAgain does what docs/runbook.md says to after MoveFailed.
func askAgain(t *testing.T, tenant *sandbox.Tenant, changes watch.Interface, from, to string) {
	t.Helper()
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.DataStoreRef.Name = from })
	awaitChange(t, tenant, changes, "its end", func(tcp *v1alpha1.TenantControlPlane) bool {
		return tcp.Status.Move == nil
	})
	tenant.Update(t, sandbox.MoveTo(to))
}

// awaitChange sees every state, however short.
func awaitChange(
	t *testing.T, tenant *sandbox.Tenant, changes watch.Interface, what string, is func(*v1alpha1.TenantControlPlane) bool,
) {
	t.Helper()
	for timeout := time.After(sandbox.Patience); ; {
		select {
		case change := <-changes.ResultChan():
			if tcp, ok := change.Object.(*v1alpha1.TenantControlPlane); ok && is(tcp) {
				return
			}
		case <-timeout:
			t.Fatalf("the move has not reached %s: %s", what, sandbox.Summary(tenant.Get(t)))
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
