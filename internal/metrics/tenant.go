package metrics

import (
	"cmp"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
)

var (
	tenantInfo = tenantDesc("info",
		"Always 1. The labels give the tenant's DataStore and the oldest Kubernetes version that it runs.",
		"datastore", "version")
	tenantState = tenantDesc("state",
		"Always 1. The label sums up the tenant.", "state")
	tenantCondition = tenantDesc("condition_since_timestamp_seconds",
		"When the condition took this status.", "condition", "status", "reason")
	tenantPhase = tenantDesc("phase_since_timestamp_seconds",
		"When the phase completed or, if it is Pending or Failed, when it stopped being complete.", "phase", "state")
	tenantRepairs = tenantDesc("repairs",
		"Repairs that the tenant's phases count in its status. It falls when a phase is turned off or the tenant sleeps.")
	tenantExpiry = tenantDesc("certificate_expiry_timestamp_seconds",
		"When the first of the tenant's leaf certificates or CAs expires.")
	tenantValidity = tenantDesc("certificate_validity_seconds",
		"How long the tenant's new leaf certificates last.")
	tenantOutdated = tenantDesc("pod_template_outdated",
		"1 while the tenant's pods run what an earlier Hearth rendered.")
	tenantStorage = tenantDesc("storage_bytes",
		"Size of the tenant's keys and values in its DataStore, without their history.")
	tenantQuota = tenantDesc("storage_quota_bytes",
		"The tenantQuota of the tenant's DataStore. Absent without one.")
	tenantBackupTime = tenantDesc("last_backup_timestamp_seconds",
		"When the latest verified backup was taken. Absent without one.")
	tenantBackupSize = tenantDesc("last_backup_size_bytes",
		"Size of the latest verified backup in its bucket.")
	tenantBackupDuration = tenantDesc("last_backup_duration_seconds",
		"How long the latest verified backup and its read-back took. Absent for one that was found in the bucket.")
	tenantDeletion = tenantDesc("deletion_timestamp_seconds",
		"When the tenant's deletion was asked for. Absent until then.")
)

func tenantDesc(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("hearth_tenant_"+name, help, append([]string{"namespace", "tenant"}, labels...), nil)
}

func reportTenant(out chan<- prometheus.Metric, tcp *v1alpha1.TenantControlPlane, storeIsBroken bool) {
	s := series{out, tcp}
	s.gauge(tenantInfo, 1, dataStoreOf(tcp), tcp.Status.Version)
	s.gauge(tenantState, 1, stateOf(tcp, storeIsBroken))
	s.conditions(tenantCondition, tcp.Status.Conditions)
	var repairs int64
	for _, phase := range tcp.Status.Phases {
		s.timestamp(tenantPhase, &phase.Since, phase.Name, string(phase.State))
		repairs += phase.Repairs
	}
	s.gauge(tenantRepairs, float64(repairs))
	s.timestamp(tenantExpiry, tcp.Status.Certificates.NextExpiry)
	s.gauge(tenantValidity, pki.Validity(tcp.Spec.Certificates).Seconds())
	s.gauge(tenantOutdated, oneIf(tcp.Status.PodTemplateOutdated))
	s.timestamp(tenantDeletion, tcp.DeletionTimestamp)
	if usage, known := usageOf(tcp); known {
		if s.gauge(tenantStorage, float64(usage.Bytes)); usage.Quota > 0 {
			s.gauge(tenantQuota, float64(usage.Quota))
		}
	}
	if last := tcp.Status.LastBackup; last != nil {
		s.timestamp(tenantBackupTime, &last.TakenAt)
		if s.gauge(tenantBackupSize, float64(last.SizeBytes)); last.Milliseconds > 0 {
			s.gauge(tenantBackupDuration, float64(last.Milliseconds)/1000)
		}
	}
}

// stateOf puts first what excuses a tenant, because the alerts keep quiet about those states.
func stateOf(tcp *v1alpha1.TenantControlPlane, storeIsBroken bool) string {
	deleted := tcp.DeletionTimestamp != nil
	switch {
	case conditions.IsTrue(tcp, v1alpha1.PausedCondition):
		return "Paused"
	case controlplane.DesiredReplicas(tcp) == 0 && !deleted:
		return "Sleeping"
	case storeIsBroken:
		return "DataStoreNotReady"
	case deleted:
		return "Deleting"
	case conditions.IsTrue(tcp, v1alpha1.ReadyCondition):
		return "Ready"
	case conditions.IsTrue(tcp, v1alpha1.AvailableCondition):
		return "Serving"
	case tcp.Status.Version == "":
		return "Provisioning"
	}
	return "Unavailable"
}

// dataStoreOf is where the data is, which during a move is not where the spec wants it.
func dataStoreOf(tcp *v1alpha1.TenantControlPlane) string {
	return cmp.Or(tcp.Status.Storage.DataStore, tcp.Spec.DataStoreRef.Name)
}
