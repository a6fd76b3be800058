package phases

import (
	"context"
	"slices"

	"hearth.dev/hearth/api/v1alpha1"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/soot/internal/proof"
	"hearth.dev/hearth/soot/internal/session"
)

// Quota remembers whether the policy of a tenant at its storage quota may be in effect. The zero value does not know.
type Quota struct {
	isAbsent, wasThere bool
}

// Keep puts the policy in place, or takes it away and passes once no replica goes by it. Status has the phase only
// while there is a policy.
func (q *Quota) Keep(
	ctx context.Context, s *session.Session, targets session.Targets, tcp *v1alpha1.TenantControlPlane,
) Result {
	isWanted := tcp.Status.Storage.Limit != ""
	result := Attempt(ctx, tcp, "quota", func(ctx context.Context) ([]string, error) {
		return nil, q.keep(ctx, s, targets, isWanted)
	})
	result.disabled = !isWanted
	return result
}

func (q *Quota) keep(ctx context.Context, s *session.Session, targets session.Targets, isWanted bool) error {
	objects := builders.QuotaPolicy()
	if isWanted {
		q.isAbsent, q.wasThere = false, true
		_, err := s.Ensure(ctx, objects, nil)
		return err
	} else if q.isAbsent {
		return nil
	}
	slices.Reverse(objects)
	removed, err := s.RemoveAny(ctx, objects)
	if q.wasThere = q.wasThere || len(removed) > 0; err == nil && q.wasThere {
		err = proof.PolicyGone(ctx, s, targets, builders.QuotaPolicyName)
	}
	q.isAbsent = err == nil
	return err
}
