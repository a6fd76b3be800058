package soot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/tenant"
)

// kubeconfigs is the lane of a tenant's Kubeconfigs. Each has its own gate, in its own status.
type kubeconfigs struct {
	*manager
	progress map[types.UID]progress
}

// progress keeps one Kubeconfig's retries from costing the others a proof, or their grace.
type progress struct {
	inputs       string
	proven       time.Time
	failingSince time.Time
}

func (m *manager) kubeconfigsLane() *lane {
	l := &kubeconfigs{manager: m}
	return &lane{
		every: proofInterval, limit: rate.NewLimiter(5, 20), watches: []watched{clusterRoleBindings, roleBindings},
		inputs: func(ctx context.Context, v view) string {
			all, _ := m.Kubeconfigs(ctx, m.key)
			var inputs []string
			for i := range all {
				inputs = append(inputs, l.inputsOf(ctx, v, &all[i]))
			}
			slices.Sort(inputs)
			return strings.Join(inputs, "\n")
		},
		pass: l.pass,
	}
}

func (l *kubeconfigs) inputsOf(ctx context.Context, v view, k *v1alpha1.Kubeconfig) string {
	files, _ := cachedFiles(ctx, l.Writer, k.Namespace, resources.KubeconfigSecretName(k))
	return fmt.Sprint(k.UID, k.Generation, tenant.KubeconfigGroup(k), k.Status.Credential.Fingerprint, k.Status.Credential.ObservedGeneration,
		gate.Of(k).Fingerprint(files), conditions.GetReason(k, v1alpha1.ReadyCondition), status.Serves(v.tcp), v.paths())
}

func (l *kubeconfigs) pass(ctx context.Context, t *turn) error {
	all, err := l.Kubeconfigs(ctx, l.key)
	if err != nil || len(all) == 0 && len(l.progress) == 0 && !t.dirty {
		return err
	}
	// Those that someone is waiting for come first.
	rank := func(k v1alpha1.Kubeconfig) string {
		return fmt.Sprint(status.Holds(&k, v1alpha1.ReadyCondition), k.Name)
	}
	slices.SortFunc(all, func(a, b v1alpha1.Kubeconfig) int { return strings.Compare(rank(a), rank(b)) })

	// Rights that are no longer asked for go before a Kubeconfig is called Ready, or its deletion ends.
	pruneErr := l.within(ctx, t, func(s *session) error { return l.prune(ctx, s, t.view) })
	errs, next := []error{pruneErr}, map[types.UID]progress{}
	for i := range all {
		k := &all[i]
		was, inputs := l.progress[k.UID], l.inputsOf(ctx, t.view, k)
		if !t.dirty && was.inputs == inputs && time.Since(was.proven) < proofInterval/2 {
			next[k.UID] = was
			continue
		}
		own := &turn{view: t.view, lane: t.lane, began: cmp.Or(was.failingSince, time.Now())}
		if err := l.serve(ctx, own, k, pruneErr); err != nil {
			errs, next[k.UID] = append(errs, err), progress{failingSince: own.began}
		} else {
			next[k.UID] = progress{inputs: inputs, proven: time.Now()}
		}
	}
	if pruneErr == nil || len(next) > 0 {
		l.progress = next
	}
	return cmp.Or(errs...)
}

// serve binds and proves one Kubeconfig, or confirms that a deleted one has lost its rights.
func (l *kubeconfigs) serve(ctx context.Context, t *turn, k *v1alpha1.Kubeconfig, pruneErr error) error {
	store := gate.StoreOf(l.Writer, k)
	g := store.Gate
	shut := func(reason, message string) error {
		return store.Update(ctx, func() error { g.Shut(reason, message); return nil })
	}
	if k.DeletionTimestamp != nil {
		switch {
		case pruneErr == nil:
			return shut(v1alpha1.RevokedReason, "no replica honours the bindings any more")
		// The reconciler says why a tenant does not serve.
		case t.premature(pruneErr, false, gateGrace) || !status.Serves(t.tcp):
			return pruneErr
		}
		return cmp.Or(shut(v1alpha1.RevocationPendingReason, "the deletion waits: "+status.Message(pruneErr)), pruneErr)
	}

	files, err := cachedFiles(ctx, l.Writer, k.Namespace, resources.KubeconfigSecretName(k))
	if err == nil {
		err = gate.Audit(ctx, store, files)
	}
	if err != nil || !g.Covers(files) || !status.Serves(t.tcp) {
		return err
	}

	started := time.Now()
	err = l.within(ctx, t, func(s *session) error {
		return s.grant(ctx, t.view, k, files, func() {
			if status.Holds(k, v1alpha1.ReadyCondition) {
				_ = shut(v1alpha1.BindingDriftedReason, "someone has changed or deleted a binding; Hearth is putting it back")
			}
		})
	})
	metrics.ObservePhase("kubeconfig", time.Since(started), err)
	if err == nil && !status.Holds(k, v1alpha1.ReadyCondition) {
		err = pruneErr
	}
	switch {
	case t.premature(err, status.Holds(k, v1alpha1.ReadyCondition), gateGrace):
		return err
	case err != nil:
		return cmp.Or(shut(reasonOf(err), status.Message(err)), err)
	}
	if err := gate.Certify(ctx, store, files, func() bool { return l.undisturbed(ctx, t) }); err != nil || status.Holds(k, v1alpha1.ReadyCondition) {
		return err
	}
	return status.ErrStale
}
