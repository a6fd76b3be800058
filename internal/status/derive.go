package status

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

const admin = v1alpha1.AdminKubeconfigReadyCondition

var (
	reconcilerConditions = []string{v1alpha1.DataStoreReadyCondition, v1alpha1.CertificatesReadyCondition, v1alpha1.RolledOutCondition}
	sootConditions       = []string{admin, v1alpha1.BootstrapReadyCondition, v1alpha1.AddonsReadyCondition, v1alpha1.AuthWebhooksReadyCondition}
	// readiness is what Ready sums up, in the order in which a tenant comes up.
	readiness = slices.Concat(reconcilerConditions, sootConditions)
)

// derive completes a tenant's status from what its two writers have set and from its replicas.
// It can take a True away from soot's conditions, and never opens the gate.
func derive(tcp *v1alpha1.TenantControlPlane, replicas controlplane.Replicas) {
	for _, kind := range slices.Concat(readiness, []string{v1alpha1.AvailableCondition, v1alpha1.ReadyCondition}) {
		setIfAbsent(tcp, pending(kind))
	}
	setIfAbsent(tcp, NotPaused())
	setIfAbsent(tcp, False(v1alpha1.RollingOutCondition, v1alpha1.NotRollingOutReason, ""))
	setIfAbsent(tcp, False(v1alpha1.ScalingUpCondition, v1alpha1.NotScalingUpReason, ""))
	setIfAbsent(tcp, False(v1alpha1.ScalingDownCondition, v1alpha1.NotScalingDownReason, ""))
	if conditions.IsTrue(tcp, v1alpha1.PausedCondition) {
		return
	}
	countReplicas(tcp, replicas)

	reason, message := outOfService(tcp)
	if reason != "" {
		for _, kind := range sootConditions {
			conditions.Set(tcp, False(kind, reason, message))
		}
		suspendPhases(tcp, reason)
	} else {
		resume(tcp)
	}
	if reason != v1alpha1.SleepingReason && reason != v1alpha1.DeletingReason {
		guardGate(tcp)
	}
	conditions.Set(tcp, available(tcp))
	conditions.Set(tcp, ready(tcp))
}

func pending(kind string) metav1.Condition {
	return False(kind, v1alpha1.PendingReason, "Hearth has not got this far yet")
}

func setIfAbsent(tcp *v1alpha1.TenantControlPlane, condition metav1.Condition) {
	if !conditions.Has(tcp, condition.Type) {
		conditions.Set(tcp, condition)
	}
}

// keepTransitionTimes undoes the trace of a change that derive has taken back within one write.
func keepTransitionTimes(tcp *v1alpha1.TenantControlPlane, previous []metav1.Condition) {
	for i, now := range tcp.Status.Conditions {
		if was := meta.FindStatusCondition(previous, now.Type); was != nil && was.Status == now.Status {
			tcp.Status.Conditions[i].LastTransitionTime = was.LastTransitionTime
		}
	}
}

func countReplicas(tcp *v1alpha1.TenantControlPlane, replicas controlplane.Replicas) {
	status, ready := &tcp.Status, replicas.Ready()
	status.Selector = labels.Set(resources.PodLabels(tcp.Name)).String()
	status.ExternalManagedControlPlane = new(true)
	status.Replicas, status.ReadyReplicas, status.AvailableReplicas = new(replicas.Count()), new(ready.Count()), new(ready.Count())
	// With no replica ready, the versions that last ran stay.
	if len(ready) > 0 {
		status.Versions = ready.ByVersion()
		if oldest := status.Versions[0].Version; status.Version != oldest {
			status.Version = oldest
			// An upgrade is not over until the add-ons have followed.
			conditions.Set(tcp, pending(v1alpha1.AddonsReadyCondition))
		}
		return
	}
	for i := range status.Versions {
		status.Versions[i].Replicas = 0
	}
}

// outOfService says why there is no API server for soot to talk to.
func outOfService(tcp *v1alpha1.TenantControlPlane) (reason, message string) {
	switch {
	case tcp.DeletionTimestamp != nil:
		return v1alpha1.DeletingReason, "the tenant is being deleted"
	case controlplane.DesiredReplicas(tcp) == 0:
		return v1alpha1.SleepingReason, "the tenant has zero replicas; scale it up to wake it"
	case *tcp.Status.ReadyReplicas == 0:
		return v1alpha1.NoReadyReplicaReason, "no replica is ready; RolledOut says why"
	}
	return "", ""
}

func suspendPhases(tcp *v1alpha1.TenantControlPlane, reason string) {
	if reason != v1alpha1.NoReadyReplicaReason {
		tcp.Status.Phases, tcp.Status.AdminKubeconfig.UnprovenSince = nil, nil
	}
	for _, phase := range tcp.Status.Phases {
		SetPhase(tcp, phase.Name, v1alpha1.PhasePending, "")
	}
}

// resume withdraws the reasons that no longer hold, until soot has had its say.
func resume(tcp *v1alpha1.TenantControlPlane) {
	for _, kind := range sootConditions {
		if reason := conditions.GetReason(tcp, kind); reason == v1alpha1.SleepingReason || reason == v1alpha1.NoReadyReplicaReason {
			conditions.Set(tcp, pending(kind))
		}
	}
	switch webhooks := v1alpha1.AuthWebhooksReadyCondition; {
	case !controlplane.HasAuthWebhooks(tcp):
		conditions.Set(tcp, True(webhooks, v1alpha1.NoWebhooksReason, "no webhook or JWT issuer is configured"))
	case !Holds(tcp, v1alpha1.RolledOutCondition):
		// An answer from a replica with the old configuration says nothing about the new one.
		conditions.Set(tcp, False(webhooks, v1alpha1.PendingReason, "the webhooks are asked once RolledOut is True"))
	}
}

// guardGate holds the admin condition to the storage and to a revocation, whichever writer is at work.
func guardGate(tcp *v1alpha1.TenantControlPlane) {
	reason, storage := conditions.GetReason(tcp, admin), conditions.Get(tcp, v1alpha1.DataStoreReadyCondition)
	aboutRevocation := reason == v1alpha1.RevokedReason || reason == v1alpha1.RevocationPendingReason
	switch {
	case storage.Reason == v1alpha1.PendingReason:
		conditions.Set(tcp, pending(admin))
	case storage.Status != metav1.ConditionTrue:
		conditions.Set(tcp, False(admin, v1alpha1.DataStoreNotReadyReason, "a write would fail; DataStoreReady says why"))
	case reason == v1alpha1.NoReadyReplicaReason:
	case tcp.Spec.AdminKubeconfig.Revoked:
		tcp.Status.AdminKubeconfig.UnprovenSince = nil
		if !aboutRevocation {
			conditions.Set(tcp, False(admin, v1alpha1.RevocationPendingReason, "Hearth has yet to see every replica refuse admin.conf"))
		}
	case aboutRevocation || reason == v1alpha1.DataStoreNotReadyReason || reason == v1alpha1.PendingReason:
		conditions.Set(tcp, False(admin, v1alpha1.UnprovenReason, "admin.conf has yet to be proven"))
	}
}

// available ignores generations: an edit does not stop a tenant from serving.
func available(tcp *v1alpha1.TenantControlPlane) metav1.Condition {
	if reason, message := outOfService(tcp); reason == v1alpha1.SleepingReason {
		return False(v1alpha1.AvailableCondition, reason, message)
	}
	for _, kind := range []string{v1alpha1.DataStoreReadyCondition, v1alpha1.BootstrapReadyCondition} {
		if !conditions.IsTrue(tcp, kind) {
			return blame(v1alpha1.AvailableCondition, conditions.Get(tcp, kind))
		}
	}
	return True(v1alpha1.AvailableCondition, v1alpha1.ServingReason, "the tenant serves, and workers can join")
}

// ready blames the first condition that knows what is wrong, or else the first that is still to come.
func ready(tcp *v1alpha1.TenantControlPlane) metav1.Condition {
	if reason, message := outOfService(tcp); reason == v1alpha1.SleepingReason {
		return False(v1alpha1.ReadyCondition, reason, message)
	}
	var toCome []string
	for _, kind := range readiness {
		switch condition := conditions.Get(tcp, kind); {
		case !IsCurrent(tcp, kind), condition.Reason == v1alpha1.PendingReason,
			condition.Reason == v1alpha1.NoReadyReplicaReason && len(toCome) > 0:
			toCome = append(toCome, kind)
		case condition.Status != metav1.ConditionTrue && condition.Reason != v1alpha1.RevokedReason:
			return blame(v1alpha1.ReadyCondition, condition)
		}
	}
	if len(toCome) > 0 {
		return False(v1alpha1.ReadyCondition, v1alpha1.PendingReason, "waiting for "+toCome[0])
	}
	return True(v1alpha1.ReadyCondition, v1alpha1.ReadyReason, "the tenant matches its spec, and that is proven")
}

func blame(kind string, cause *metav1.Condition) metav1.Condition {
	return False(kind, cause.Reason, fmt.Sprintf("%s: %s", cause.Type, cause.Message))
}
