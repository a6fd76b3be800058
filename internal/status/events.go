package status

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// echoes repeat what another condition has already told.
var echoes = sets.New(v1alpha1.AvailableCondition, v1alpha1.RollingOutCondition, v1alpha1.ScalingUpCondition, v1alpha1.ScalingDownCondition)

// routine are the reasons of False conditions that nobody needs to act on.
var routine = sets.New(
	v1alpha1.UnprovenReason, v1alpha1.RollingOutReason, v1alpha1.SleepingReason, v1alpha1.DeletingReason, v1alpha1.NotPausedReason,
	v1alpha1.RevocationPendingReason, v1alpha1.RevokedReason, v1alpha1.AddressPendingReason, v1alpha1.ClusterPendingReason,
)

// announce records an Event for each condition that has changed its status or reason. Conditions
// that change for the same reason share one.
func (w *Writer) announce(before conditions.Getter, after interface {
	client.Object
	conditions.Getter
},
) {
	_, isTenant := after.(*v1alpha1.TenantControlPlane)
	told := sets.New(v1alpha1.PendingReason, v1alpha1.NoWebhooksReason)
	for _, now := range after.GetConditions() {
		was := conditions.Get(before, now.Type)
		isTrue := now.Status == metav1.ConditionTrue
		switch {
		case was != nil && was.Status == now.Status && was.Reason == now.Reason:
		case echoes.Has(now.Type), isTenant && now.Type == v1alpha1.ReadyCondition && !isTrue:
		case was == nil && now.Reason == v1alpha1.NotPausedReason:
		// Having no ready replica is news only where there was one.
		case now.Reason == v1alpha1.NoReadyReplicaReason && (was == nil || was.Status != metav1.ConditionTrue):
		case told.Has(now.Reason):
		case isTrue || routine.Has(now.Reason):
			w.Events.Eventf(after, nil, corev1.EventTypeNormal, now.Reason, now.Type, "%s is %s: %s", now.Type, now.Status, now.Message)
		default:
			w.Events.Eventf(after, nil, corev1.EventTypeWarning, now.Reason, now.Type, "%s is %s: %s", now.Type, now.Status, now.Message)
		}
		if !isTrue && was != nil && was.Reason != now.Reason && !echoes.Has(now.Type) && now.Type != v1alpha1.ReadyCondition {
			told.Insert(now.Reason)
		}
	}
}
