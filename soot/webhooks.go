package soot

import (
	"context"
	"errors"

	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/soot/internal/phases"
	"hearth.dev/hearth/soot/internal/proof"
	"hearth.dev/hearth/soot/internal/session"
)

const webhooksPhase = "auth-webhooks"

func (m *manager) webhooksController() *controller {
	type inputs struct {
		generation int64
		rolledOut  bool
		replicas   []session.Target
	}
	var hasWebhooks bool
	return &controller{
		condition: v1alpha1.AuthWebhooksReadyCondition, interval: proofInterval,
		inputsChanged: changeDetector(func(_ context.Context, s snapshot) inputs {
			return inputs{s.tcp.Generation, status.Holds(s.tcp, v1alpha1.RolledOutCondition), s.targets.Replicas}
		}),
		reconcile: func(ctx context.Context, r request) error {
			hasWebhooks = controlplane.HasAuthWebhooks(r.tcp)
			return m.probeWebhooks(ctx, r)
		},
		isIdle: func() bool { return !hasWebhooks },
	}
}

func (m *manager) probeWebhooks(ctx context.Context, r request) error {
	tcp, condition := r.tcp, v1alpha1.AuthWebhooksReadyCondition
	if !controlplane.HasAuthWebhooks(tcp) || !status.Holds(tcp, v1alpha1.RolledOutCondition) {
		if status.Phase(tcp, webhooksPhase) == nil {
			return nil
		}
		return m.record(ctx, tcp, func(tcp *v1alpha1.TenantControlPlane) { status.DropPhase(tcp, webhooksPhase) })
	}
	result := phases.Attempt(ctx, tcp, webhooksPhase, func(ctx context.Context) ([]string, error) {
		return nil, m.withSession(ctx, r, func(s *session.Session) error { return proof.Webhooks(ctx, s, r.targets, tcp) })
	})
	if withinGrace(result.Err, m.clock.Since(r.since), phaseGrace, conditions.IsTrue(tcp, condition)) {
		return result.Err
	}
	var outdated error
	err := m.record(ctx, tcp, func(tcp *v1alpha1.TenantControlPlane) {
		if result.Err == nil && !m.isCurrent(ctx, r) {
			outdated = status.ErrStale
			return
		}
		phases.Results{result}.Record(tcp)
		conditions.Set(tcp, conditionAfter(result.Err,
			status.True(condition, v1alpha1.AnsweringReason, "every webhook and JWT issuer answers every replica")))
	})
	return errors.Join(result.Err, err, outdated)
}
