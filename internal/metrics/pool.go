package metrics

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

var (
	poolDesired = poolDesc("desired_spares", "The pool's spec.spares.")
	poolReady   = poolDesc("ready_spares", "Spares that a claim could have now.")
	poolWaiting = poolDesc("waiting_claims", "Claims on the pool that have no tenant yet.")
	poolEmpty   = poolDesc("empty_since_timestamp_seconds",
		"Since when a spare has been wanted and none has been ready. Absent otherwise.")
)

func poolDesc(name, help string) *prometheus.Desc {
	return prometheus.NewDesc("hearth_pool_"+name, help, []string{"namespace", "pool"}, nil)
}

func reportPools(ctx context.Context, out chan<- prometheus.Metric, cache client.Reader) error {
	var pools v1alpha1.TenantPoolList
	err := cache.List(ctx, &pools, client.UnsafeDisableDeepCopy)
	for i := range pools.Items {
		pool := &pools.Items[i]
		s := series{out, pool}
		s.gauge(poolDesired, float64(ptr.Deref(pool.Spec.Spares, 0)))
		s.gauge(poolReady, float64(ptr.Deref(pool.Status.ReadySpares, 0)))
		s.gauge(poolWaiting, float64(ptr.Deref(pool.Status.WaitingClaims, 0)))
		s.timestamp(poolEmpty, pool.Status.EmptySince)
	}
	return err
}
