package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	ctrl "sigs.k8s.io/controller-runtime"
)

// Setup exports what needs the manager or the build to tell.
func Setup(_ ctrl.Manager, version string) error {
	registry.NewGauge(prometheus.GaugeOpts{
		Name: "hearth_build_info", Help: "Always 1. The label gives the operator's version.", ConstLabels: prometheus.Labels{"version": version},
	}).Set(1)
	return nil
}
