package pool

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

var (
	claimCount = flag.Int("claims", 4, "how many claims come at once")
	spareCount = flag.Int("spares", 2, "the size of their pool")
)

// Each claim is used once and then deleted, so that only a few API servers run at a time.
func TestARushOfClaimsUnderKillsAndStaleCaches(t *testing.T) {
	s, dice := site{suite.NewPrivateSite(t)}, rand.New(rand.NewPCG(1, 0))
	s.cleanUp(t)
	s.Operator.DelayWatches(t, 400*time.Millisecond)
	sandbox.Must(t, s.Operator.Restart(t.Context()))
	owners := s.recordOwners(t)
	pool := s.createPool(t, int32(*spareCount))
	s.WaitReason(t, pool, v1alpha1.FilledReason, "")

	waiting := map[string]*v1alpha1.TenantClaim{}
	for i := range *claimCount {
		waiting[fmt.Sprint("job-", i)] = s.claim(t, fmt.Sprint("job-", i))
	}
	kills, served, nextKill := 0, time.Now(), time.Now().Add(300*time.Millisecond)
	for ; len(waiting) > 0; time.Sleep(20 * time.Millisecond) {
		var claims v1alpha1.TenantClaimList
		sandbox.Must(t, s.Client.List(t.Context(), &claims, client.InNamespace(s.Namespace)))
		isBinding := false
		for _, claim := range claims.Items {
			if waiting[claim.Name] == nil {
				continue
			} else if !conditions.IsTrue(&claim, sandbox.AdminGate) {
				isBinding = isBinding || len(claim.Annotations) > 0
				continue
			}
			// A tenant that was used before would have this name already.
			sandbox.Must(t, traffic.CreatePod(t.Context(), s.adminConf(t, &claim), "first"))
			sandbox.Must(t, s.Client.Delete(t.Context(), &claim))
			served = time.Now()
			delete(waiting, claim.Name)
		}
		// Half of the kills fall into a binding.
		if time.Now().After(nextKill) && (isBinding || kills%2 == 0) {
			s.Operator.Process.Kill()
			sandbox.Must(t, s.Operator.Start(t.Context()))
			kills, nextKill = kills+1, time.Now().Add(3*time.Second+time.Duration(dice.Int64N(int64(8*time.Second))))
		}
		if time.Since(served) > sandbox.Patience {
			t.Fatalf("%d claims still wait: %+v", len(waiting), claims.Items)
		}
	}
	s.WaitReason(t, pool, v1alpha1.FilledReason, "")

	all, claimed := owners(), sets.New[string]()
	for tenant, claims := range all {
		if claims.Len() > 1 || claimed.HasAny(claims.UnsortedList()...) {
			t.Errorf("%s has gone to %v, and so to two claims, or to one that has another", tenant, sets.List(claims))
		}
		claimed = claimed.Union(claims)
	}
	if len(all) != *claimCount+*spareCount || claimed.Len() != *claimCount {
		t.Errorf("%d tenants were made, of which %d were claimed", len(all), claimed.Len())
	}
	t.Logf("%d claims on %d spares made %d tenants, under %d kills", *claimCount, *spareCount, len(all), kills)
}

// recordOwners returns, for each tenant that there has ever been, the claims that have ever owned it.
func (s site) recordOwners(t *testing.T) func() map[string]sets.Set[string] {
	ctx, stop := context.WithCancel(t.Context())
	changes, err := s.Client.Watch(ctx, &v1alpha1.TenantControlPlaneList{}, client.InNamespace(s.Namespace))
	sandbox.Must(t, err)
	owners := map[string]sets.Set[string]{}
	var recording sync.WaitGroup
	recording.Go(func() {
		for change := range changes.ResultChan() {
			if tcp, is := change.Object.(*v1alpha1.TenantControlPlane); is {
				owners[tcp.Name] = sets.New[string]().Union(owners[tcp.Name])
				if owner := metav1.GetControllerOf(tcp); owner != nil && owner.Kind == "TenantClaim" {
					owners[tcp.Name].Insert(owner.Name)
				}
			}
		}
	})
	return func() map[string]sets.Set[string] { stop(); recording.Wait(); return owners }
}
