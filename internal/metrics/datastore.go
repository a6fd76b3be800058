package metrics

import (
	"sync"

	"github.com/prometheus/client_golang/prometheus"

	"hearth.dev/hearth/api/v1alpha1"
)

var (
	dataStoreCondition = dataStoreDesc("condition_since_timestamp_seconds",
		"When the condition took this status.", "condition", "status", "reason")
	dataStoreTenants = dataStoreDesc("tenants", "Tenants with data in the DataStore.")
	dataStoreSize    = dataStoreDesc("size_bytes", "Size of the largest member's database, when etcd last answered.")
	dataStoreQuota   = dataStoreDesc("quota_bytes", "Database size at which etcd refuses writes.")
)

func dataStoreDesc(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("hearth_datastore_"+name, help, append([]string{"namespace", "datastore"}, labels...), nil)
}

type usage struct{ size, quota int64 }

// usages holds each DataStore's usage by name.
var usages sync.Map

// ObserveDataStore records a DataStore's size, which changes too often to be kept in its status.
func ObserveDataStore(name string, size, quota int64) { usages.Store(name, usage{size, quota}) }

// ForgetDataStore drops what ObserveDataStore has recorded.
func ForgetDataStore(name string) { usages.Delete(name) }

// Usage is what a tenant stores and, unless it is zero, may store.
type Usage struct{ Bytes, Quota int64 }

// tenantUsages holds, by each DataStore's name, its tenants' by storage ID.
var tenantUsages sync.Map

// ObserveUsage replaces what is known of a DataStore's tenants. The map must not change afterwards.
func ObserveUsage(store string, tenants map[string]Usage) {
	if tenantUsages.Store(store, tenants); tenants == nil {
		tenantUsages.Delete(store)
	}
}

func usageOf(tcp *v1alpha1.TenantControlPlane) (Usage, bool) {
	stored, _ := tenantUsages.Load(dataStoreOf(tcp))
	tenants, _ := stored.(map[string]Usage)
	usage, known := tenants[tcp.Status.Storage.ID]
	return usage, known
}

func reportDataStore(out chan<- prometheus.Metric, store *v1alpha1.DataStore) {
	s := series{out, store}
	s.conditions(dataStoreCondition, store.Status.Conditions)
	if tenants := store.Status.Tenants; tenants != nil {
		s.gauge(dataStoreTenants, float64(*tenants))
	}
	stored, _ := usages.Load(store.Name)
	if u, known := stored.(usage); known {
		s.gauge(dataStoreSize, float64(u.size))
		s.gauge(dataStoreQuota, float64(u.quota))
	}
}
