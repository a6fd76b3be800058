package pool

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
)

const (
	// unreadyGrace outlasts a pod's restart, and a renewal.
	unreadyGrace = time.Minute
	// startGrace is for a spare whose template has worked for others.
	startGrace = 15 * time.Minute
)

// starting are the reasons that every new tenant passes through.
var starting = []string{
	v1alpha1.PendingReason, v1alpha1.RollingOutReason, v1alpha1.ReplicasNotReadyReason, v1alpha1.NoReadyReplicaReason,
	v1alpha1.UnprovenReason, v1alpha1.RestoringReason,
}

// ownFaults are the reasons that a spare on another node may well not have.
var ownFaults = []string{
	v1alpha1.RolloutStuckReason, v1alpha1.UnreachableReason, v1alpha1.NotLeadingReason, v1alpha1.ControllerFailingReason,
}

// plan is what brings a pool to its size.
type plan struct {
	create int
	remove []*tenant
	// due is when a spare's grace ends.
	due time.Time
}

// endOfGrace is zero if another spare would fare no better: while the DataStore is down, if the template is refused,
// and if it has never worked.
func endOfGrace(pool *v1alpha1.TenantPool, spare *tenant) time.Time {
	ready := conditions.Get(spare, v1alpha1.ReadyCondition)
	if ready == nil || ready.Status == metav1.ConditionTrue {
		return time.Time{}
	}
	// The time that it has waited for its storage does not count.
	since := ready.LastTransitionTime.Time
	storage := ptr.Deref(conditions.Get(spare, v1alpha1.DataStoreReadyCondition), metav1.Condition{})
	if storage.LastTransitionTime.After(since) {
		since = storage.LastTransitionTime.Time
	}
	//nolint:forbidigo // Only a reason tells whose fault it is, and no gate depends on this.
	switch isStuck := slices.Contains(starting, ready.Reason) || slices.Contains(ownFaults, ready.Reason); {
	case storage.Reason == v1alpha1.DataStoreNotReadyReason:
	case metav1.HasAnnotation(spare.ObjectMeta, wasReadyAnnotation):
		return since.Add(unreadyGrace)
	case isStuck && pool.Status.ProvenTemplate == spare.Annotations[templateAnnotation]:
		return since.Add(startGrace)
	}
	return time.Time{}
}

func planFor(pool *v1alpha1.TenantPool, s stock, now time.Time) plan {
	p := plan{remove: slices.Clone(s.outdated)}
	var unready []*tenant
	for _, spare := range s.spares {
		if isReady(spare) {
			continue
		}
		if end := endOfGrace(pool, spare); !end.IsZero() {
			if !now.Before(end) {
				p.remove = append(p.remove, spare)
				continue
			} else if p.due.IsZero() || end.Before(p.due) {
				p.due = end
			}
		}
		unready = append(unready, spare)
	}
	// Those that are to go come last.
	kept, wanted := slices.Concat(s.ready(), unready), int(ptr.Deref(pool.Spec.Spares, 1))+len(s.waiting)
	p.remove = append(p.remove, kept[min(wanted+s.binding, len(kept)):]...)
	p.create = max(0, min(wanted-len(kept), int(pool.Spec.MaxStarting)-len(unready)))
	return p
}
