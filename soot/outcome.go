package soot

import (
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/internal/status"
)

// outcome is how one attempt at a phase ended.
type outcome struct {
	phase string
	err   error
	// repaired names the objects that had to be put right although the phase had been complete.
	repaired []string
	// off says that the tenant does not have this phase.
	off bool
}

// attempt runs one phase. Its work names the objects that it found missing or altered.
func (m *manager) attempt(tcp *v1alpha1.TenantControlPlane, phase string, work func() ([]string, error)) outcome {
	before, started := status.Phase(tcp, phase), time.Now()
	wasComplete := before != nil && before.State == v1alpha1.PhaseComplete
	o := outcome{phase: phase}
	o.err = safely(func() (err error) {
		o.repaired, err = work()
		return err
	})
	metrics.ObservePhase(phase, time.Since(started), o.err)
	if !wasComplete {
		o.repaired = nil
	}
	return o
}

func (o outcome) record(tcp *v1alpha1.TenantControlPlane) {
	switch {
	case o.err != nil:
		status.SetPhase(tcp, o.phase, v1alpha1.PhaseFailed, status.Message(o.err))
	case o.off:
		status.DropPhase(tcp, o.phase)
		return
	default:
		status.SetPhase(tcp, o.phase, v1alpha1.PhaseComplete, "")
	}
	if len(o.repaired) > 0 {
		status.Phase(tcp, o.phase).Repairs++
	}
}

func (o outcome) failure() error {
	if o.err == nil {
		return nil
	}
	return fmt.Errorf("the phase %s has failed, and is being retried: %w", o.phase, o.err)
}

func (m *manager) announceRepair(tcp *v1alpha1.TenantControlPlane, o outcome) {
	if len(o.repaired) > 0 {
		m.Events.Eventf(tcp, nil, corev1.EventTypeWarning, v1alpha1.RepairedReason, o.phase,
			"Someone had changed this in the tenant, and the phase %s has undone that: %s", o.phase, strings.Join(o.repaired, ", "))
	}
}
