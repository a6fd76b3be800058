// Package metrics holds what the operator exports to Prometheus.
package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"hearth.dev/hearth/api/v1alpha1"
)

var (
	registry = promauto.With(ctrlmetrics.Registry)

	// Managers counts the soot managers that are running.
	Managers = registry.NewGauge(prometheus.GaugeOpts{Name: "hearth_soot_managers", Help: "Soot managers that are running."})

	phaseDuration = registry.NewHistogramVec(prometheus.HistogramOpts{
		Name: "hearth_phase_duration_seconds", Help: "Time that one attempt at a phase takes.",
	}, []string{"phase"})
	phaseErrors = registry.NewCounterVec(prometheus.CounterOpts{
		Name: "hearth_phase_errors_total", Help: "Attempts at a phase that failed.",
	}, []string{"phase"})
	timeToProof = registry.NewHistogramVec(prometheus.HistogramOpts{
		Name: "hearth_time_to_proof_seconds", Help: "Time from a tenant's creation, or the reissue of admin.conf, to its proof.",
		Buckets: prometheus.ExponentialBuckets(0.125, 2, 14),
	}, []string{"cause"})
	dataStoreSize = registry.NewGaugeVec(prometheus.GaugeOpts{
		Name: "hearth_datastore_size_bytes", Help: "Size of the largest member's database.",
	}, []string{"datastore"})
	dataStoreQuota = registry.NewGaugeVec(prometheus.GaugeOpts{
		Name: "hearth_datastore_quota_bytes", Help: "Database size at which etcd refuses writes.",
	}, []string{"datastore"})
)

// ObservePhase records one attempt at a phase.
func ObservePhase(phase string, took time.Duration, err error) {
	phaseDuration.WithLabelValues(phase).Observe(took.Seconds())
	errors := phaseErrors.WithLabelValues(phase)
	if err != nil {
		errors.Inc()
	}
}

// ObserveStatus records what a stored change of a tenant's status shows.
func ObserveStatus(before, after *v1alpha1.TenantControlPlane) {
	since := before.Status.AdminKubeconfig.UnprovenSince
	if since == nil || !conditions.IsTrue(after, v1alpha1.AdminKubeconfigReadyCondition) {
		return
	}
	if since.Time.Equal(after.CreationTimestamp.Time) {
		timeToProof.WithLabelValues("create").Observe(time.Since(since.Time).Seconds())
	} else {
		timeToProof.WithLabelValues("reissue").Observe(time.Since(since.Time).Seconds())
	}
}

// ObserveDataStore records a DataStore's size, which changes too often to be kept in its status.
func ObserveDataStore(name string, size, quota int64) {
	dataStoreSize.WithLabelValues(name).Set(float64(size))
	dataStoreQuota.WithLabelValues(name).Set(float64(quota))
}

// ForgetDataStore removes a DataStore's series.
func ForgetDataStore(name string) {
	dataStoreSize.DeleteLabelValues(name)
	dataStoreQuota.DeleteLabelValues(name)
}
