package pool

import (
	"fmt"
	"maps"
	"slices"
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
		reason, storage := v1alpha1.RollingOutReason, func(reason string, since time.Time) {
			spare.Annotations[wasReadyAnnotation] = ""
			conditions.Set(spare, metav1.Condition{
				Type: v1alpha1.DataStoreReadyCondition, Reason: reason, LastTransitionTime: metav1.NewTime(since),
			})
		}
		map[string]func(){
			"starting": func() {},
			"ready":    func() { state = metav1.ConditionTrue },
			"broken":   func() { spare.Annotations[wasReadyAnnotation] = "" },
			"shaken":   func() { spare.Annotations[wasReadyAnnotation], since = "", noon },
			"old":      func() { state, spare.Annotations[templateAnnotation] = metav1.ConditionTrue, "earlier" },
			"claimed":  func() { state, spare.OwnerReferences[0].UID = metav1.ConditionTrue, "a claim" },
			"refused":  func() { reason = v1alpha1.BackupNotFoundReason },
			"stuck":    func() { reason = v1alpha1.RolloutStuckReason },
			// Its DataStore is down, or has just come back.
			"stranded":   func() { storage(v1alpha1.DataStoreNotReadyReason, since) },
			"recovering": func() { storage(v1alpha1.ProvisionedReason, noon) },
			"wiped":      func() { storage(v1alpha1.DataMissingReason, since) },
		}[word]()
		for _, kind := range []string{v1alpha1.ReadyCondition, v1alpha1.AdminKubeconfigReadyCondition} {
			conditions.Set(spare, metav1.Condition{
				Type: kind, Status: state, Reason: reason, LastTransitionTime: metav1.NewTime(since),
			})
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
		// One of these two will lose, and take the other spare.
		{size: 0, spares: "ready ready", claims: "0 0"},
		{size: 3, spares: "stranded recovering wiped", create: 1, remove: "2"},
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

func TestASpareThatNeverStartsIsReplacedIfItsTemplateHasWorkedAndIsNotRefused(t *testing.T) {
	pool := newPool(3)
	pool.Status.ProvenTemplate = hashOf(pool.Spec.Template)
	s, _ := stockWith(pool, "starting stuck refused", "")
	late, early := planFor(pool, s, noon), planFor(pool, s, noon.Add(-50*time.Minute))
	if !slices.Equal(late.remove, s.spares[:2]) || len(early.remove) != 0 || early.due.IsZero() {
		t.Errorf("after an hour the plan is %+v, and after ten minutes %+v", late, early)
	}
}

func TestATemplateCannotGiveASpareAPast(t *testing.T) {
	pool := newPool(1)
	pool.Spec.Template.Metadata.Annotations = map[string]v1alpha1.AnnotationValue{
		wasReadyAnnotation: "", claimedAtAnnotation: "2020-01-01T00:00:00Z", "team": "a",
	}
	want := map[string]string{"team": "a", templateAnnotation: hashOf(pool.Spec.Template)}
	if got := newSpare(pool).Annotations; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
