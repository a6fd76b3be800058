package status

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// maxNote is the longest note that the API server accepts in an Event.
const maxNote = 1024

// narrated are the conditions that Events tell of, causes before their effects. The others only repeat these.
var narrated = slices.Concat([]string{v1alpha1.PausedCondition}, readiness, []string{v1alpha1.ReadyCondition, v1alpha1.DeletingCondition})

// routine are the reasons for waiting that nobody needs to act on.
var routine = sets.New(
	v1alpha1.UnprovenReason, v1alpha1.RollingOutReason, v1alpha1.SleepingReason, v1alpha1.DeletingReason, v1alpha1.NotPausedReason,
	v1alpha1.RevocationPendingReason, v1alpha1.RevokedReason, v1alpha1.AddressPendingReason, v1alpha1.ClusterPendingReason, v1alpha1.InUseReason,
)

type event struct{ kind, reason, action, note string }

// announce records the Events for a change of status that has been stored.
func (w *Writer) announce(before Object, after interface {
	client.Object
	Object
},
) {
	for _, e := range story(before, after) {
		w.Events.Eventf(after, nil, e.kind, e.reason, e.action, "%s", strings.ToValidUTF8(e.note[:min(len(e.note), maxNote)], ""))
	}
}

// story has an Event for each condition that has changed its status or reason, and for each new stage
// of a rotation. Conditions that turn False for one reason share an Event, with the message of the cause.
func story(before, after Object) []event {
	var groups [][]*metav1.Condition
	for _, kind := range narrated {
		now := conditions.Get(after, kind)
		if now == nil || !isNews(conditions.Get(before, kind), now) {
			continue
		}
		if _, isTenant := after.(*v1alpha1.TenantControlPlane); isTenant && kind == v1alpha1.ReadyCondition && now.Status != metav1.ConditionTrue {
			// It only blames a condition that has had its own Event.
			continue
		}
		if i := slices.IndexFunc(groups, func(group []*metav1.Condition) bool {
			return group[0].Reason == now.Reason && group[0].Status == metav1.ConditionFalse && now.Status == metav1.ConditionFalse
		}); i >= 0 {
			groups[i] = append(groups[i], now)
		} else {
			groups = append(groups, []*metav1.Condition{now})
		}
	}

	var events []event
	for _, group := range groups {
		events = append(events, transition(group))
	}
	was, _ := before.(*v1alpha1.TenantControlPlane)
	if now, isTenant := after.(*v1alpha1.TenantControlPlane); isTenant {
		from, to := was.Status.Certificates, now.Status.Certificates
		events = append(events, rotation("CARotation", from.CARotation, to.CARotation)...)
		events = append(events, rotation("ServiceAccountKeyRotation", from.ServiceAccountKeyRotation, to.ServiceAccountKeyRotation)...)
	}
	return events
}

func isNews(was, now *metav1.Condition) bool {
	if was != nil && was.Status == now.Status && was.Reason == now.Reason {
		return false
	}
	switch now.Reason {
	case v1alpha1.PendingReason, v1alpha1.NoWebhooksReason:
		return false
	case v1alpha1.NotPausedReason, v1alpha1.NoReadyReplicaReason:
		// Every new tenant has these. They are news only as the end of a pause, or of service.
		return was != nil && was.Status == metav1.ConditionTrue
	}
	return true
}

func transition(group []*metav1.Condition) event {
	cause, verb := group[0], "is"
	if len(group) > 1 {
		verb = "are"
	}
	var names []string
	for _, condition := range group {
		names = append(names, condition.Type)
	}
	e := event{corev1.EventTypeWarning, cause.Reason, cause.Type, sentence(fmt.Sprint(strings.Join(names, ", "), " ", verb, " ", cause.Status), cause.Message)}
	// Deleting is the one condition whose True is bad news.
	if cause.Status == metav1.ConditionTrue && cause.Type != v1alpha1.DeletingCondition || routine.Has(cause.Reason) {
		e.kind = corev1.EventTypeNormal
	}
	return e
}

func rotation(name string, was, now v1alpha1.RotationStatus) []event {
	if now.Stage == "" || now.ID == was.ID && now.Stage == was.Stage {
		return nil
	}
	return []event{{corev1.EventTypeNormal, string(now.Stage), name, sentence(fmt.Sprintf("%s %q is at %s", name, now.ID, now.Stage), now.Message)}}
}

func sentence(fact, detail string) string {
	if detail == "" {
		return fact
	}
	return fact + ": " + detail
}
