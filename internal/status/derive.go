package status

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

const (
	admin       = v1alpha1.AdminKubeconfigReadyCondition
	controllers = v1alpha1.ControllersReadyCondition
	workers     = v1alpha1.WorkersConnectedCondition
	route       = v1alpha1.RouteReadyCondition
)

// Each condition has one owner, which alone says that it has been checked.
var (
	// ReconcilerConditions belong to the tenant reconciler's steps.
	ReconcilerConditions = []string{
		v1alpha1.DataStoreReadyCondition, v1alpha1.CertificatesReadyCondition, route, v1alpha1.RolledOutCondition,
	}
	sootReadiness = []string{
		admin, v1alpha1.BootstrapReadyCondition, v1alpha1.AddonsReadyCondition, v1alpha1.AuthWebhooksReadyCondition,
		controllers,
	}
	sootConditions = append(slices.Clone(sootReadiness), workers)
	// readiness is what Ready sums up, in the order in which a tenant comes up.
	readiness = slices.Concat(ReconcilerConditions, sootReadiness)
)

// derive completes a tenant's status from what a writer has set, what was stored before, and its replicas.
func derive(tcp, stored *v1alpha1.TenantControlPlane, replicas controlplane.Replicas) {
	if !conditions.Has(tcp, admin) {
		tcp.Status.AdminKubeconfig.State = v1alpha1.CredentialBlocked
	}
	if tcp.Spec.Gateway == nil && tcp.Status.Gateway == nil && (!IsPaused(tcp) || !conditions.Has(tcp, route)) {
		conditions.Set(tcp, True(route, v1alpha1.NoGatewayReason, "the tenant asks for no Gateway"))
	}
	others := []string{workers, v1alpha1.AvailableCondition, v1alpha1.ReadyCondition}
	for _, kind := range slices.Concat(readiness, others) {
		// A tenant that 0.1.0 has bootstrapped gets these with their first check, so that an upgrade lowers nothing.
		if kind != controllers && kind != workers || !conditions.IsTrue(stored, v1alpha1.BootstrapReadyCondition) {
			setIfAbsent(tcp, pending(kind))
		}
	}
	setIfAbsent(tcp, NotPaused())
	setIfAbsent(tcp, False(v1alpha1.RollingOutCondition, v1alpha1.NotRollingOutReason, ""))
	setIfAbsent(tcp, False(v1alpha1.ScalingUpCondition, v1alpha1.NotScalingUpReason, ""))
	setIfAbsent(tcp, False(v1alpha1.ScalingDownCondition, v1alpha1.NotScalingDownReason, ""))
	if !IsPaused(tcp) {
		countReplicas(tcp, replicas)
		enforcePreconditions(tcp, stored)
		requireReach(tcp, replicas.Ready())
		conditions.Set(tcp, available(tcp))
		conditions.Set(tcp, ready(tcp))
	}
	keepTransitionTimes(tcp, stored.Status.Conditions)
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
	status.Replicas = new(replicas.Count())
	status.ReadyReplicas, status.AvailableReplicas = new(ready.Count()), new(ready.Count())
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
