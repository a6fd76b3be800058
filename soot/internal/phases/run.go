package phases

import (
	"context"
	"slices"
	"time"

	"github.com/go-logr/logr"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/tenant"
	"hearth.dev/hearth/soot/internal/parallel"
	"hearth.dev/hearth/soot/internal/session"
)

// Run runs the phases side by side.
func (g Group) Run(ctx context.Context, s *session.Session, targets session.Targets, cluster tenant.Cluster) Results {
	results := make(Results, len(g.Phases))
	parallel.Each(ctx, g.Phases, func(i int, p Phase) error {
		disabled := p.Enabled != nil && !p.Enabled(cluster.Tenant)
		results[i] = Attempt(ctx, cluster.Tenant, p.Name, func(ctx context.Context) ([]string, error) {
			objects, err := p.Objects(cluster)
			if err != nil {
				return nil, resources.Problemf(v1alpha1.PhaseFailedReason, "%v", err)
			}
			if disabled {
				// Workloads go before the rights and files that they use.
				slices.Reverse(objects)
				return nil, s.RemoveOwn(ctx, objects)
			}
			if p.Await != nil {
				if err := p.Await(ctx, s, cluster); err != nil {
					return nil, err
				}
			}
			drifted, err := s.Ensure(ctx, objects, nil)
			if err == nil && p.Prove != nil {
				err = p.Prove(ctx, s, targets)
			}
			return drifted, err
		})
		results[i].disabled = disabled
		return nil
	})
	return results
}

// Attempt runs one phase. Its work names the objects that it found missing or altered.
func Attempt(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, phase string, work func(context.Context) ([]string, error),
) Result {
	ctx = logr.NewContext(ctx, logr.FromContextOrDiscard(ctx).WithValues("phase", phase))
	before, started := status.Phase(tcp, phase), time.Now()
	wasComplete := before != nil && before.State == v1alpha1.PhaseComplete
	result := Result{Phase: phase}
	result.Err = parallel.Recover(ctx, func() (err error) {
		result.Repaired, err = work(ctx)
		return err
	})
	metrics.ObservePhase(phase, time.Since(started), result.Err)
	if !wasComplete {
		result.Repaired = nil
	}
	return result
}
