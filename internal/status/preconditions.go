package status

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources/controlplane"
)

const sleepingMessage = "the tenant has zero replicas; scale it up to wake it"

// enforcePreconditions withdraws what soot has proven in the very write that records the loss of what the proof
// rests on, whichever controller makes that write. If it were left to soot, a reader could meet a True beside
// the fact that refutes it. It never sets True what takes a proof.
func enforcePreconditions(tcp, stored *v1alpha1.TenantControlPlane) {
	switch {
	case tcp.DeletionTimestamp != nil:
		stop(tcp, v1alpha1.DeletingReason, "the tenant is being deleted")
	case isAsleep(tcp):
		stop(tcp, v1alpha1.SleepingReason, sleepingMessage)
	case *tcp.Status.ReadyReplicas == 0:
		suspend(tcp, v1alpha1.NoReadyReplicaReason, "no replica is ready; RolledOut says why")
		requireStorage(tcp, v1alpha1.CredentialSuspended)
	default:
		resume(tcp, stored)
		requireRollout(tcp)
		if requireStorage(tcp, v1alpha1.CredentialBlocked) {
			followRevocation(tcp)
			requireRoute(tcp)
		}
	}
}

func isAsleep(tcp *v1alpha1.TenantControlPlane) bool {
	return tcp.DeletionTimestamp == nil && controlplane.DesiredReplicas(tcp) == 0
}

// stop is suspend for a tenant whose API servers are gone on purpose, so that nothing counts as stuck.
func stop(tcp *v1alpha1.TenantControlPlane, reason, message string) {
	tcp.Status.Phases, tcp.Status.AdminKubeconfig.UnprovenSince = nil, nil
	suspend(tcp, reason, message)
}

func suspend(tcp *v1alpha1.TenantControlPlane, reason, message string) {
	tcp.Status.AdminKubeconfig.State = v1alpha1.CredentialSuspended
	for _, kind := range sootConditions {
		conditions.Set(tcp, False(kind, reason, message))
	}
	for _, phase := range tcp.Status.Phases {
		SetPhase(tcp, phase.Name, v1alpha1.PhasePending, "")
	}
}

// resume takes back what suspend has said, except where soot has its say in this same write.
func resume(tcp, stored *v1alpha1.TenantControlPlane) {
	if AdminCredential(stored).State() != v1alpha1.CredentialSuspended {
		return
	}
	for _, kind := range sootConditions {
		if kind != admin && equality.Semantic.DeepEqual(conditions.Get(tcp, kind), conditions.Get(stored, kind)) {
			conditions.Set(tcp, pending(kind))
		}
	}
}

// requireRollout holds AuthWebhooksReady back, because a replica with the old configuration cannot speak for the new.
func requireRollout(tcp *v1alpha1.TenantControlPlane) {
	switch webhooks := v1alpha1.AuthWebhooksReadyCondition; {
	case !controlplane.HasAuthWebhooks(tcp):
		conditions.Set(tcp, True(webhooks, v1alpha1.NoWebhooksReason, "no webhook or JWT issuer is configured"))
	case !Holds(tcp, v1alpha1.RolledOutCondition):
		conditions.Set(tcp, False(webhooks, v1alpha1.PendingReason, "the webhooks are asked once RolledOut is True"))
	}
}

// requireReach takes WorkersConnected back when a replica is ready that has yet to reach a kubelet.
func requireReach(tcp *v1alpha1.TenantControlPlane, ready controlplane.Replicas) {
	reached := tcp.Status.Workers.ReachedFrom
	isNew := func(replica controlplane.Replica) bool { return !slices.Contains(reached, replica.Name) }
	if conditions.IsTrue(tcp, workers) && len(reached) > 0 && slices.ContainsFunc(ready, isNew) {
		conditions.Set(tcp, False(workers, v1alpha1.PendingReason, "a new replica has yet to reach a kubelet"))
	}
}

// requireStorage shuts the gate unless the storage is ready, and reports whether it is.
func requireStorage(tcp *v1alpha1.TenantControlPlane, otherwise v1alpha1.CredentialState) bool {
	if conditions.IsTrue(tcp, v1alpha1.DataStoreReadyCondition) {
		return true
	}
	shut := False(admin, v1alpha1.DataStoreNotReadyReason, "the storage is not ready; DataStoreReady says why")
	switch {
	case isPending(conditions.Get(tcp, v1alpha1.DataStoreReadyCondition)):
		shut = pending(admin)
	case IsDownForMove(tcp):
		shut = False(admin, v1alpha1.MigratingReason, "the tenant is down while its data moves; Moved says how far it is")
	case tcp.Status.Storage.Limit != "":
		shut = False(admin, v1alpha1.QuotaExceededReason, "the tenant is over its storage quota; DataStoreReady says more")
	}
	AdminCredential(tcp).Shut(otherwise, shut.Reason, shut.Message)
	return false
}

// AwaitsRoute reports whether the gate covers a route that the Gateway does not accept.
func AwaitsRoute(tcp *v1alpha1.TenantControlPlane) bool {
	gateway := tcp.Status.Gateway
	return gateway != nil && !gateway.Accepted && gateway.Proof != v1alpha1.GatewayProofSkip &&
		!tcp.Spec.AdminKubeconfig.Revoked
}

// requireRoute does not wait for a proof to fail, because a Gateway may serve a route for a while after refusing it.
func requireRoute(tcp *v1alpha1.TenantControlPlane) {
	if AwaitsRoute(tcp) {
		AdminCredential(tcp).Shut(v1alpha1.CredentialBlocked, v1alpha1.RouteNotReadyReason,
			"the Gateway has not accepted the route; RouteReady says why")
	}
}

// followRevocation has the gate wait for the proof that the spec calls for: that admin.conf works, or that it does not.
func followRevocation(tcp *v1alpha1.TenantControlPlane) {
	credential := AdminCredential(tcp)
	state := credential.State()
	revocation := state == v1alpha1.CredentialRevoking || state == v1alpha1.CredentialRevoked
	switch {
	case tcp.Spec.AdminKubeconfig.Revoked:
		credential.Record.UnprovenSince = nil
		if !revocation {
			credential.Shut(v1alpha1.CredentialRevoking, v1alpha1.RevocationPendingReason,
				"Hearth has yet to see every replica refuse admin.conf")
		}
	case revocation || state == v1alpha1.CredentialSuspended || state == v1alpha1.CredentialBlocked:
		credential.Shut(v1alpha1.CredentialUnproven, v1alpha1.UnprovenReason, "admin.conf has yet to be proven")
	}
}
