package soot

import (
	"context"
	"errors"
	"slices"
	"time"

	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/workload"
	"hearth.dev/hearth/soot/internal/leaders"
	"hearth.dev/hearth/soot/internal/parallel"
	"hearth.dev/hearth/soot/internal/proof"
	"hearth.dev/hearth/soot/internal/session"
)

// leadersController is the controller of ControllersReady.
func (m *manager) leadersController() *controller {
	type inputs struct {
		generation int64
		replicas   [][]leaders.Replica
	}
	var programs []*leaders.Program
	for _, name := range workload.Controllers {
		programs = append(programs, &leaders.Program{Name: name})
	}
	return &controller{
		condition: v1alpha1.ControllersReadyCondition, interval: proofInterval,
		inputsChanged: changeDetector(func(_ context.Context, s snapshot) inputs {
			in := inputs{generation: s.tcp.Generation}
			for _, program := range programs {
				in.replicas = append(in.replicas, leaders.ReplicasOf(program.Name, s.pods))
			}
			return in
		}),
		reconcile: func(ctx context.Context, r request) error { return m.checkLeaders(ctx, r, programs) },
		recheck: func() time.Time {
			return slices.MinFunc(programs, func(a, b *leaders.Program) int { return a.Until().Compare(b.Until()) }).Until()
		},
	}
}

func (m *manager) checkLeaders(ctx context.Context, r request, programs []*leaders.Program) error {
	tcp, condition := r.tcp, v1alpha1.ControllersReadyCondition
	// A tenant from before this condition has been called Ready without it.
	wasTrue := conditions.IsTrue(tcp, condition) || !conditions.Has(tcp, condition)
	err := m.withSession(ctx, r, func(s *session.Session) error {
		return proof.MostSevere(parallel.Each(ctx, programs, func(_ int, p *leaders.Program) error {
			return p.Check(ctx, s, leaders.ReplicasOf(p.Name, r.pods), wasTrue, r.since, m.clock.Now())
		}))
	})
	if errors.Is(err, leaders.ErrNotYet) || withinGrace(err, m.clock.Since(r.since), phaseGrace, wasTrue) {
		return err
	}
	return errors.Join(err, m.record(ctx, tcp, func(tcp *v1alpha1.TenantControlPlane) {
		conditions.Set(tcp, conditionAfter(err,
			status.True(condition, v1alpha1.LeadingReason, "the controller manager and the scheduler are at work")))
	}))
}
