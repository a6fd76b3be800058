package status

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// maxNote is the longest note that the API server accepts in an Event.
const maxNote = 1024

// announced are the conditions that Events tell of, causes before their effects. The others only repeat these.
var announced = slices.Concat(
	[]string{v1alpha1.PausedCondition}, readiness, []string{
		workers, v1alpha1.EndpointRoutedCondition, v1alpha1.ReadyCondition, v1alpha1.VersionSupportedCondition,
		v1alpha1.BackupCurrentCondition, v1alpha1.MembersHealthyCondition, v1alpha1.VolumesSizedCondition,
		v1alpha1.MovedCondition, v1alpha1.DeletingCondition,
	})

// routine are the reasons for waiting that nobody needs to act on.
var routine = sets.New(
	v1alpha1.UnprovenReason, v1alpha1.RollingOutReason, v1alpha1.SleepingReason, v1alpha1.DeletingReason,
	v1alpha1.NotPausedReason, v1alpha1.RevocationPendingReason, v1alpha1.RevokedReason, v1alpha1.AddressPendingReason,
	v1alpha1.ClusterPendingReason, v1alpha1.InUseReason, v1alpha1.PendingReason, v1alpha1.RestoringReason,
	v1alpha1.BackupDisabledReason, v1alpha1.MemberJoiningReason, v1alpha1.ExpandingReason, v1alpha1.MigratingReason,
	v1alpha1.FillingReason, v1alpha1.PoolEmptyReason, v1alpha1.ExpiredReason, v1alpha1.RouteNotAcceptedReason,
	v1alpha1.RouteNotReadyReason, v1alpha1.WorkerProxyPendingReason,
)

type event struct{ kind, reason, action, note string }

// Event records an Event, and logs it.
func (w *Writer) Event(ctx context.Context, object client.Object, kind, reason, action, note string) {
	note = strings.ToValidUTF8(note[:min(len(note), maxNote)], "")
	logr.FromContextOrDiscard(ctx).Info("Recorded an Event", "type", kind, "reason", reason, "note", note)
	w.Events.Eventf(object, nil, kind, reason, action, "%s", note)
}

// announce tells of a change of status that has been stored.
func (w *Writer) announce(ctx context.Context, before, after Object) {
	for _, e := range eventsOf(before, after) {
		w.Event(ctx, after, e.kind, e.reason, e.action, e.note)
	}
	// A second refusal of the same kind has no Event, because only the message changes.
	for _, now := range primaryConditions(after) {
		was := conditions.Get(before, now.Type)
		if was != nil && was.Reason == now.Reason && was.Message != now.Message && isWarning(now) {
			logr.FromContextOrDiscard(ctx).Info("A condition has a new cause",
				"condition", now.Type, "reason", now.Reason, "cause", now.Message)
		}
	}
}

// primaryConditions leaves out a tenant's False Ready, which only quotes another condition.
func primaryConditions(object Object) []*metav1.Condition {
	_, isTenant := object.(*v1alpha1.TenantControlPlane)
	var primary []*metav1.Condition
	for _, kind := range announced {
		condition := conditions.Get(object, kind)
		if condition != nil && (!isTenant || kind != v1alpha1.ReadyCondition || condition.Status == metav1.ConditionTrue) {
			primary = append(primary, condition)
		}
	}
	return primary
}

// eventsOf has an Event for each condition that has changed its status or reason, and for each new stage
// of a rotation. Conditions that turn False for one reason share an Event, with the message of the cause.
func eventsOf(before, after Object) []event {
	var groups [][]*metav1.Condition
	for _, now := range primaryConditions(after) {
		if !isNews(conditions.Get(before, now.Type), now) {
			continue
		}
		if i := slices.IndexFunc(groups, func(group []*metav1.Condition) bool {
			return group[0].Reason == now.Reason && group[0].Status == now.Status && now.Status == metav1.ConditionFalse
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
		events = slices.Concat(events, rotation("CARotation", from.CARotation, to.CARotation),
			rotation("ServiceAccountKeyRotation", from.ServiceAccountKeyRotation, to.ServiceAccountKeyRotation))
		if note := endpointClash(now); note != "" && note != endpointClash(was) {
			events = append(events, event{corev1.EventTypeWarning, v1alpha1.EndpointInServiceRangeReason, "Check", note})
		}
		if note := lostNodes(now); note != "" && lostNodes(was) == "" {
			events = append(events, event{corev1.EventTypeWarning, v1alpha1.NodesOnOldCAReason, "CARotation", note})
		}
	}
	return events
}

// lostNodes names the nodes that the drop of the old CA cuts off.
func lostNodes(tcp *v1alpha1.TenantControlPlane) string {
	rotation, old := tcp.Status.Certificates.CARotation, tcp.Status.Workers.OldCA
	isDropped := rotation.Stage == v1alpha1.RotationDroppingOld || rotation.Stage == v1alpha1.RotationComplete
	if !isDropped || old == nil || old.RotationID != rotation.ID || old.Count == 0 {
		return ""
	}
	return fmt.Sprintf("The old CA is dropped, which cuts off the nodes that joined with it until they rejoin (%d): %s",
		old.Count, strings.Join(old.Names, ", "))
}

// endpointClash says what breaks if the tenant's own Services can take the address of its control plane.
func endpointClash(tcp *v1alpha1.TenantControlPlane) string {
	address, err := netip.ParseAddr(tcp.Status.Endpoint.Host)
	services, _ := resources.ParseRanges(tcp.Status.Network.ServiceCIDRs)
	for _, prefix := range services {
		if err == nil && prefix.Contains(address) {
			return fmt.Sprintf("The endpoint %s lies in the tenant's service range %s. Workers lose the control plane once "+
				"a Service in the tenant gets that address, or kube-proxy rejects it as unassigned. "+
				"Before they join, give the tenant an endpoint outside that range", address, prefix)
		}
	}
	return ""
}

func isWarning(condition *metav1.Condition) bool {
	// Deleting is the one condition whose True is bad news.
	isBad := condition.Status != metav1.ConditionTrue || condition.Type == v1alpha1.DeletingCondition
	return isBad && !routine.Has(condition.Reason)
}

func isNews(was, now *metav1.Condition) bool {
	if was != nil && was.Status == now.Status && was.Reason == now.Reason {
		return false
	}
	switch now.Reason {
	case v1alpha1.PendingReason, v1alpha1.NoWebhooksReason, v1alpha1.NoWorkersReason, v1alpha1.NoGatewayReason:
		return false
	case v1alpha1.SupportedReason:
		return was != nil
	case v1alpha1.NotPausedReason, v1alpha1.NoReadyReplicaReason, v1alpha1.NoBackupStoreReason:
		// New tenants have these. They are news only as the end of a pause, of service, or of backups.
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
	fact := fmt.Sprint(strings.Join(names, ", "), " ", verb, " ", cause.Status)
	e := event{corev1.EventTypeNormal, cause.Reason, cause.Type, sentence(fact, cause.Message)}
	if isWarning(cause) {
		e.kind = corev1.EventTypeWarning
	}
	return e
}

func rotation(name string, was, now v1alpha1.RotationStatus) []event {
	if now.Stage == "" || now.ID == was.ID && now.Stage == was.Stage {
		return nil
	}
	fact := fmt.Sprintf("%s %q is at %s", name, now.ID, now.Stage)
	return []event{{corev1.EventTypeNormal, string(now.Stage), name, sentence(fact, now.Message)}}
}

func sentence(fact, detail string) string {
	if detail == "" {
		return fact
	}
	return fact + ": " + detail
}
