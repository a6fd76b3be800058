package soot

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/tenant"
	"hearth.dev/hearth/soot/internal/phases"
	"hearth.dev/hearth/soot/internal/proof"
	"hearth.dev/hearth/soot/internal/session"
)

// kubeconfigs is the controller of a tenant's Kubeconfigs. Each has its own gate, in its own status.
type kubeconfigs struct {
	*manager
	progress map[types.UID]progress
}

// progress keeps one Kubeconfig's retries from costing the others a proof, or their grace.
type progress struct {
	inputs       kubeconfigInputs
	proven       time.Time
	failingSince time.Time
}

type kubeconfigInputs struct {
	credentialInputs
	group        string
	state        v1alpha1.CredentialState
	tenantServes bool
}

func (m *manager) kubeconfigsController() *controller {
	c := &kubeconfigs{manager: m}
	return &controller{
		interval: proofInterval, limiter: rate.NewLimiter(5, 20),
		watches: []session.Watch{session.ClusterRoleBindings, session.RoleBindings},
		inputsChanged: changeDetector(func(ctx context.Context, s snapshot) map[types.UID]kubeconfigInputs {
			all, _ := m.Kubeconfigs(ctx, m.key)
			inputs := map[types.UID]kubeconfigInputs{}
			for i := range all {
				inputs[all[i].UID] = c.inputsOf(ctx, s, &all[i])
			}
			return inputs
		}),
		reconcile: c.reconcile, isIdle: func() bool { return len(c.progress) == 0 },
	}
}

func (c *kubeconfigs) inputsOf(ctx context.Context, s snapshot, k *v1alpha1.Kubeconfig) kubeconfigInputs {
	files, _ := cachedFiles(ctx, c.Writer, k.Namespace, resources.KubeconfigSecretName(k))
	g, group := gate.Of(k), tenant.KubeconfigGroup(k)
	return kubeconfigInputs{credentialInputsOf(g, files, s.targets), group, g.State(), status.Serves(s.tcp)}
}

func (c *kubeconfigs) reconcile(ctx context.Context, r request) error {
	all, err := c.Kubeconfigs(ctx, c.key)
	if err != nil || len(all) == 0 && len(c.progress) == 0 && !r.drifted {
		return err
	}
	// Those that someone is waiting for come first.
	rank := func(k *v1alpha1.Kubeconfig) int {
		if status.Holds(k, v1alpha1.ReadyCondition) {
			return 1
		}
		return 0
	}
	slices.SortFunc(all, func(a, b v1alpha1.Kubeconfig) int {
		return cmp.Or(rank(&a)-rank(&b), strings.Compare(a.Name, b.Name))
	})

	// Rights that are no longer asked for go before a Kubeconfig is called Ready, or its deletion ends.
	pruneErr := c.withSession(ctx, r, func(s *session.Session) error { return c.prune(ctx, s, r) })
	errs, next := []error{pruneErr}, map[types.UID]progress{}
	for i := range all {
		k := &all[i]
		was, inputs := c.progress[k.UID], c.inputsOf(ctx, r.snapshot, k)
		if !r.drifted && reflect.DeepEqual(was.inputs, inputs) && c.clock.Since(was.proven) < proofInterval/2 {
			next[k.UID] = was
			continue
		}
		r.since = cmp.Or(was.failingSince, c.clock.Now())
		ctx := ctrl.LoggerInto(ctx, ctrl.LoggerFrom(ctx, "Kubeconfig", klog.KObj(k)))
		if err := c.reconcileOne(ctx, r, k, pruneErr); err != nil {
			errs, next[k.UID] = append(errs, err), progress{failingSince: r.since}
		} else {
			next[k.UID] = progress{inputs: inputs, proven: c.clock.Now()}
		}
	}
	if pruneErr == nil || len(next) > 0 {
		c.progress = next
	}
	return errors.Join(errs...)
}

// reconcileOne binds and proves one Kubeconfig, or confirms that a deleted one has lost its rights.
func (c *kubeconfigs) reconcileOne(ctx context.Context, r request, k *v1alpha1.Kubeconfig, pruneErr error) error {
	store := gate.StoreOf(c.Writer, k)
	shut := func(state v1alpha1.CredentialState, reason, message string) error {
		return store.Update(ctx, func() error { store.Gate.Shut(state, reason, message); return nil })
	}
	if k.DeletionTimestamp != nil {
		switch {
		case pruneErr == nil:
			return shut(v1alpha1.CredentialRevoked, v1alpha1.RevokedReason, "no replica honours the bindings any more")
		// The reconciler says why a tenant does not serve.
		case withinGrace(pruneErr, c.clock.Since(r.since), gateGrace, false) || !status.Serves(r.tcp):
			return pruneErr
		}
		return errors.Join(pruneErr, shut(v1alpha1.CredentialRevoking, v1alpha1.RevocationPendingReason,
			"the deletion waits: "+status.Message(pruneErr)))
	}

	files, err := cachedFiles(ctx, c.Writer, k.Namespace, resources.KubeconfigSecretName(k))
	if err == nil {
		err = gate.Audit(ctx, store, files)
	}
	if err != nil || !store.Gate.Covers(files) || !status.Serves(r.tcp) {
		return err
	}

	isReady, started := func() bool { return status.Holds(k, v1alpha1.ReadyCondition) }, time.Now()
	err = c.withSession(ctx, r, func(s *session.Session) error {
		rules, err := phases.Grant(ctx, s, k, func() {
			if isReady() {
				_ = shut(v1alpha1.CredentialFailed, v1alpha1.BindingDriftedReason,
					"someone has changed or deleted a binding; Hearth is putting it back")
			}
		})
		credential, parseErr := proof.ParseCredential(files[v1alpha1.KubeconfigKey])
		if err := errors.Join(err, parseErr); err != nil {
			return err
		}
		targets := r.targets
		if credential.Server != resources.URL(r.tcp.Status.Endpoint) {
			// It names the Service.
			targets.Gateway = nil
		}
		return proof.Rules(ctx, credential.TLS, targets, rules)
	})
	metrics.ObservePhase("kubeconfig", time.Since(started), err)
	if err == nil && !isReady() {
		err = pruneErr
	}
	switch {
	case withinGrace(err, c.clock.Since(r.since), gateGrace, isReady()):
		return err
	case err != nil:
		return errors.Join(err, shut(v1alpha1.CredentialFailed, proof.ReasonOf(err), status.Message(err)))
	}
	if err := gate.Certify(ctx, store, files, func() bool { return c.isCurrent(ctx, r) }); err != nil || isReady() {
		return err
	}
	return status.ErrStale
}
