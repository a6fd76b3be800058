package metrics

import (
	"context"
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// cacheTimeout bounds the wait for a cache that has yet to fill.
const cacheTimeout = 2 * time.Second

var leader = prometheus.NewDesc("hearth_leader",
	"1 on the replica that leads and reports tenants and DataStores, 0 on the others.", nil, nil)

// fleet reports every tenant and DataStore in the cache, once this replica leads.
type fleet struct {
	cache   client.Reader
	elected <-chan struct{}
}

// Describe names nothing, which the registry allows of a collector whose series come and go.
func (fleet) Describe(chan<- *prometheus.Desc) {}

func (f fleet) Collect(out chan<- prometheus.Metric) {
	var reporting float64
	select {
	case <-f.elected:
		// An invalid metric would fail the whole scrape, and hide the series that explain the failure.
		if err := f.report(out); err != nil {
			ctrl.Log.WithName("metrics").Error(err, "This scrape has no tenants or DataStores")
		} else {
			reporting = 1
		}
	default:
	}
	out <- prometheus.MustNewConstMetric(leader, prometheus.GaugeValue, reporting)
}

func (f fleet) report(out chan<- prometheus.Metric) error {
	ctx, cancel := context.WithTimeout(context.Background(), cacheTimeout)
	defer cancel()
	var stores v1alpha1.DataStoreList
	var tenants v1alpha1.TenantControlPlaneList
	shared := client.UnsafeDisableDeepCopy
	if err := errors.Join(f.cache.List(ctx, &stores, shared), f.cache.List(ctx, &tenants, shared)); err != nil {
		return err
	}
	broken := map[string]bool{}
	for i := range stores.Items {
		store := &stores.Items[i]
		broken[store.Name] = conditions.IsFalse(store, v1alpha1.ReadyCondition)
		reportDataStore(out, store)
	}
	for i := range tenants.Items {
		tcp := &tenants.Items[i]
		reportTenant(out, tcp, broken[dataStoreOf(tcp)])
	}
	return errors.Join(reportBackups(ctx, out, f.cache), reportPools(ctx, out, f.cache))
}

// series sends gauges whose first two labels are an object's namespace and name.
type series struct {
	out    chan<- prometheus.Metric
	object metav1.Object
}

func (s series) gauge(desc *prometheus.Desc, value float64, labels ...string) {
	labels = append([]string{s.object.GetNamespace(), s.object.GetName()}, labels...)
	s.out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...)
}

func (s series) timestamp(desc *prometheus.Desc, at *metav1.Time, labels ...string) {
	if !at.IsZero() {
		s.gauge(desc, float64(at.Unix()), labels...)
	}
}

// conditions takes one series for each: the labels say what holds, and the value since when.
func (s series) conditions(desc *prometheus.Desc, all []metav1.Condition) {
	for _, condition := range all {
		s.timestamp(desc, &condition.LastTransitionTime, condition.Type, string(condition.Status), condition.Reason)
	}
}
