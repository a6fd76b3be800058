package main

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"

	"hearth.dev/hearth/api/v1alpha1"
)

// advisedError is a failure that knows the next step.
type advisedError struct {
	error
	next string
}

func (e advisedError) Unwrap() error { return e.error }

func withNext(err error, format string, words ...string) error {
	for _, word := range words {
		format = strings.Replace(format, "%s", word, 1)
	}
	return advisedError{err, format}
}

func nextStep(err error) string {
	if advised, is := errors.AsType[advisedError](err); is {
		return advised.next
	}
	switch _, isUnreachable := errors.AsType[*net.OpError](err); {
	case meta.IsNoMatchError(err):
		return "Hearth is not installed in this cluster. Check the context with: kubectl config current-context"
	case apierrors.IsForbidden(err):
		return "The plugin has only your own rights. Ask the cluster's administrator for the one that is named above."
	case apierrors.IsInvalid(err):
		return "Correct the value that is named above."
	case isUnreachable || apierrors.IsUnauthorized(err):
		return "Check that kubectl itself reaches the management cluster, with: kubectl version"
	}
	return ""
}

// advice is what to do about a reason. NAME stands for the tenant.
type advice struct {
	next string
	// isRefusal says that waiting does not help.
	isRefusal bool
	reasons   []string
}

const waitAdvice = "Wait. If nothing changes, gather the facts with: kubectl hearth report NAME"

var allAdvice = []advice{
	{"Wake it with: kubectl scale tcp/NAME --replicas=2", true, []string{v1alpha1.SleepingReason}},
	{"Remove the annotation cluster.x-k8s.io/paused from the tenant, or unpause its Cluster.", true, []string{
		v1alpha1.PausedReason,
	}},
	{"Unset spec.adminKubeconfig.revoked to undo that. For an emergency there is: kubectl hearth break-glass NAME", true,
		[]string{v1alpha1.RevokedReason}},
	{"Correct what the message names, with: kubectl edit tcp/NAME", true, []string{
		v1alpha1.VersionRefusedReason, v1alpha1.NetworkRefusedReason, v1alpha1.FlagRefusedReason,
		v1alpha1.PatchRefusedReason, v1alpha1.AuthRefusedReason, v1alpha1.ResourcesRefusedReason,
		v1alpha1.RotationRefusedReason, v1alpha1.ScheduleRefusedReason, v1alpha1.RejectedReason,
		v1alpha1.ClusterMismatchReason, v1alpha1.EndpointLostReason, v1alpha1.EndpointFromInfrastructureReason,
	}},
	{"Ask the platform team for a store that takes this namespace. To list the DataStores: kubectl get datastores -A",
		true,
		[]string{
			v1alpha1.DataStoreNotFoundReason, v1alpha1.NamespaceNotAllowedReason, v1alpha1.UnschedulableReason,
			v1alpha1.VersionUnsupportedReason, v1alpha1.InsufficientSpaceReason,
		}},
	{"See why with: kubectl get datastores -A -o wide", false, []string{v1alpha1.DataStoreNotReadyReason}},
	{"Go back to the latest backup with: kubectl hearth restore NAME", true, []string{
		v1alpha1.DataMissingReason, v1alpha1.RestoreInterruptedReason,
	}},
	{"Put back the Secret that the message names, from your copy or from an archive.", true, []string{
		v1alpha1.SecretsMissingReason, v1alpha1.SecretInvalidReason,
	}},
	{"Delete objects in the tenant, or have the DataStore's tenantQuota raised.", false, []string{
		v1alpha1.QuotaExceededReason,
	}},
	{"Do as the message says.", true, []string{
		v1alpha1.NameTakenReason, v1alpha1.AlreadyClaimedReason, v1alpha1.RevisionBehindReason, v1alpha1.MoveRefusedReason,
		v1alpha1.IdentityMismatchReason, v1alpha1.IdentityInUseReason, v1alpha1.TenantNotFoundReason,
		v1alpha1.RoleNotFoundReason, v1alpha1.NamespaceNotFoundReason, v1alpha1.SpoolFullReason,
	}},
	{"Mend what the message names. Hearth tries again by itself.", false, []string{
		v1alpha1.RequestFailedReason, v1alpha1.MoveFailedReason, v1alpha1.WebhookFailedReason, v1alpha1.BackupFailedReason,
	}},
	{"Give the operator back the right that the message names, or raise the namespace's quota.", true, []string{
		v1alpha1.ForbiddenReason,
	}},
	{"Check the load balancer's controller, or set spec.controlPlaneEndpoint.", false, []string{
		v1alpha1.AddressPendingReason,
	}},
	{"Mend what the message names, or undo the last edit. For more: kubectl describe pods -l hearth.dev/tenant=NAME",
		false,
		[]string{
			v1alpha1.RolloutStuckReason, v1alpha1.ReplicasNotReadyReason, v1alpha1.NoReadyReplicaReason,
			v1alpha1.ControllerFailingReason,
		}},
	{"Remove the cause from the tenant. If that locks the admin out, get in with: kubectl hearth break-glass NAME", false,
		[]string{v1alpha1.PhaseFailedReason, v1alpha1.CredentialRefusedReason, v1alpha1.NotLeadingReason}},
	{"Check the NetworkPolicies between the operator and the tenant's pods.", false, []string{v1alpha1.UnreachableReason}},
	{"Check that the workers run, and try their endpoint with: kubectl hearth check NAME", false, []string{
		v1alpha1.LeasesExpiredReason,
	}},
	{"Open the path to the workers' port 10250, or turn on spec.addons.konnectivity.", false, []string{
		v1alpha1.KubeletsUnreachableReason,
	}},
	{"Ask the platform team for a BackupStore that allows this namespace.", true, []string{
		v1alpha1.NoBackupStoreReason, v1alpha1.BackupStoreNotFoundReason,
	}},
	{"See why with: kubectl get backupstores -A -o wide", true, []string{
		v1alpha1.BackupStoreNotReadyReason, v1alpha1.BucketFailedReason, v1alpha1.WrongKeyReason,
	}},
	{"Choose another backup from: kubectl get tenantbackups", true, []string{
		v1alpha1.BackupNotFoundReason, v1alpha1.ArchiveMissingReason, v1alpha1.ArchiveCorruptReason,
		v1alpha1.ArchiveForeignReason, v1alpha1.FormatUnsupportedReason,
	}},
	{"Correct spec.gateway or spec.controlPlaneEndpoint, or ask the platform team for what the message names.", true,
		[]string{
			v1alpha1.GatewayRefusedReason, v1alpha1.HostRefusedReason, v1alpha1.GatewayNotFoundReason,
			v1alpha1.ListenerUnsuitableReason,
		}},
	{"If this lasts, have the platform team check the Gateway. To try the way there: kubectl hearth check NAME",
		false, []string{v1alpha1.RouteNotAcceptedReason, v1alpha1.RouteNotReadyReason, v1alpha1.RouteFailedReason}},
	{"Look at the pods of the DaemonSet kube-system/hearth-worker-proxy, and delete the Nodes of machines that are gone.",
		false, []string{v1alpha1.WorkerProxyPendingReason}},
	{"Choose a pool from: kubectl get tenantpools", true, []string{v1alpha1.PoolNotFoundReason}},
	{"See why the pool has no spare with: kubectl get tenantpools -o wide", false, []string{v1alpha1.PoolEmptyReason}},
	{"Take one now with: kubectl hearth backup NAME", false, []string{
		v1alpha1.BackupOverdueReason, v1alpha1.BackupDisabledReason,
	}},
}

// adviceOn words its commands for the tenant's namespace.
func adviceOn(reason, namespace, name string) advice {
	found := advice{next: waitAdvice}
	for _, a := range allAdvice {
		if slices.Contains(a.reasons, reason) {
			found = a
		}
	}
	if found.next = strings.ReplaceAll(found.next, "NAME", name); strings.Contains(found.next, ": kubectl") &&
		!strings.Contains(found.next, " -A") {
		found.next = fmt.Sprintf("%s -n %s", found.next, namespace)
	}
	return found
}
