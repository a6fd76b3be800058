package pool

import (
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
)

var noon = time.Date(2027, time.July, 1, 12, 0, 0, 0, time.UTC)

// stockWith has a spare and a claim for each word, named by its position.
func stockWith(pool *v1alpha1.TenantPool, spares, claims string) (stock, []v1alpha1.TenantClaim) {
	var tenants []tenant
	for i, word := range strings.Fields(spares) {
		spare, state, since := newSpare(pool), metav1.ConditionFalse, noon.Add(-time.Hour)
		spare.Name = fmt.Sprint(i)
		map[string]func(){
			"starting": func() {},
			"ready":    func() { state = metav1.ConditionTrue },
			"broken":   func() { spare.Annotations[wasReadyAnnotation] = "" },
			"shaken":   func() { spare.Annotations[wasReadyAnnotation], since = "", noon },
			"old":      func() { state, spare.Annotations[templateAnnotation] = metav1.ConditionTrue, "earlier" },
			"claimed":  func() { state, spare.OwnerReferences[0].UID = metav1.ConditionTrue, "a claim" },
		}[word]()
		for _, kind := range []string{v1alpha1.ReadyCondition, v1alpha1.AdminKubeconfigReadyCondition} {
			conditions.Set(spare, metav1.Condition{Type: kind, Status: state, LastTransitionTime: metav1.NewTime(since)})
		}
		tenants = append(tenants, *spare)
	}
	var all []v1alpha1.TenantClaim
	for i, word := range strings.Fields(claims) {
		claim := v1alpha1.TenantClaim{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint(i), UID: types.UID(fmt.Sprint(i))}}
		if claim.Spec.PoolRef.Name = pool.Name; word == "blocked" {
			claim.Status.Phase = v1alpha1.ClaimBlocked
		} else if word != "waits" {
			claim.Annotations = map[string]string{spareAnnotation: word}
		}
		all = append(all, claim)
	}
	return stockOf(pool, tenants, all), all
}

func newPool(spares int32) *v1alpha1.TenantPool {
	return &v1alpha1.TenantPool{
		ObjectMeta: metav1.ObjectMeta{Name: "ci", UID: "pool"},
		Spec:       v1alpha1.TenantPoolSpec{Spares: &spares, MaxStarting: 3},
	}
}

func TestWhatAPoolMakesAndDeletes(t *testing.T) {
	for _, c := range []struct {
		size           int32
		spares, claims string
		create         int
		remove         string
	}{
		{size: 2, spares: "ready ready"},
		{size: 9, create: 3},
		{size: 9, spares: "starting ready starting", create: 1},
		// They have never been Ready, however long ago they were made.
		{size: 9, spares: "starting starting starting"},
		{size: 2, spares: "broken shaken", create: 1, remove: "0"},
		{size: 2, spares: "old claimed", create: 2, remove: "0"},
		{size: 1, spares: "starting ready ready", remove: "20"},
		{size: 0, claims: "waits blocked waits", create: 2},
		// A spare that a claim has named is neither counted nor deleted.
		{size: 1, spares: "ready old", claims: "0 1", create: 1},
	} {
		pool := newPool(c.size)
		s, _ := stockWith(pool, c.spares, c.claims)
		p, removed := planFor(pool, s, noon), ""
		for _, spare := range p.remove {
			removed += spare.Name
		}
		if p.create != c.create || removed != c.remove {
			t.Errorf("%+v: it makes %d, and deletes %q", c, p.create, removed)
		}
	}
}

func TestClaimsAreServedInOrderAndOnlyWithProvenSpares(t *testing.T) {
	s, claims := stockWith(newPool(5), "old ready starting ready claimed ready", "1 blocked waits waits waits")
	for place, want := range map[int]string{2: "3", 3: "5", 4: ""} {
		var got string
		if spare := s.spareFor(&claims[place]); spare != nil {
			got = spare.Name
		}
		if got != want {
			t.Errorf("the claim %d gets %q, want %q", place, got, want)
		}
	}
}

func TestASpareThatNeverStartsIsReplacedOnceItsTemplateHasWorked(t *testing.T) {
	pool := newPool(1)
	pool.Status.ProvenTemplate = hashOf(pool.Spec.Template)
	s, _ := stockWith(pool, "starting", "")
	if late, early := planFor(pool, s, noon), planFor(pool, s, noon.Add(-50*time.Minute)); len(late.remove) != 1 ||
		len(early.remove) != 0 || early.due.IsZero() {
		t.Errorf("after an hour the plan is %+v, and after ten minutes %+v", late, early)
	}
}
