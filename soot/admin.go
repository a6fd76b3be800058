package soot

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"time"

	"golang.org/x/time/rate"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/tenant"
)

// echoTime is less than the margin by which proofs come before their interval ends.
const echoTime = time.Second

// admin is the lane of AdminKubeconfigReady: prune, bind, prove.
type admin struct {
	*manager
	pruned bool
	// credential and server are parsed from the Secret with this fingerprint.
	credential  *tls.Config
	server      string
	fingerprint string
	// repair is one that status does not count yet.
	repair []string
	// proven is when the last proof began.
	proven time.Time
}

func (m *manager) adminLane() *lane {
	return &lane{
		condition: v1alpha1.AdminKubeconfigReadyCondition, every: proofInterval, limit: rate.NewLimiter(20, 40),
		watches: []watched{adminBinding},
		inputs: func(_ context.Context, v view) string {
			record := v.tcp.Status.AdminKubeconfig
			return fmt.Sprint(v.tcp.Generation, record.ObservedGeneration, record.Fingerprint, gate.Admin(v.tcp).Fingerprint(v.admin),
				v.tcp.Status.Endpoint, v.paths(), conditions.IsTrue(v.tcp, v1alpha1.DataStoreReadyCondition))
		},
		pass: (&admin{manager: m}).pass,
	}
}

func (a *admin) pass(ctx context.Context, t *turn) error {
	tcp, g := t.tcp, gate.Admin(t.tcp)
	var outcomes []outcome
	step := func(phase string, work func() ([]string, error)) error {
		outcomes = append(outcomes, a.attempt(tcp, phase, work))
		return outcomes[len(outcomes)-1].failure()
	}

	err := a.within(ctx, t, func(s *session) error {
		// Kubeconfigs that were deleted while no manager ran must have lost their rights before anything is True.
		if !a.pruned {
			if err := step(prunePhase, func() ([]string, error) { return nil, a.prune(ctx, s, t.view) }); err != nil {
				return err
			}
			a.pruned = true
		} else {
			outcomes = append(outcomes, outcome{phase: prunePhase})
		}
		return step(adminPhase, func() ([]string, error) { return nil, a.bind(ctx, s, tcp) })
	})
	// The watch fires when it opens and when soot itself binds. A proof that has just been made covers both.
	if err == nil && t.onlyDirty && g.IsOpen() && a.repair == nil && time.Since(a.proven) < echoTime {
		return nil
	}
	// Also while the reconciler is stuck behind the generation, or the older True would become a latch.
	provable := err == nil && g.Names(t.admin)
	if provable {
		a.proven = time.Now()
		_ = step(proofPhase, func() ([]string, error) { return nil, a.prove(ctx, t) })
		err = outcomes[len(outcomes)-1].err
	}
	defer func() {
		if a.pruned && (g.IsOpen() || err == nil || time.Since(t.began) > headStart) {
			a.release()
		}
	}()
	if t.premature(err, g.IsOpen(), gateGrace) {
		return err
	}
	return cmp.Or(a.report(ctx, t, outcomes, provable, err), err)
}

// bind keeps the binding right or, under a revocation, away.
func (a *admin) bind(ctx context.Context, s *session, tcp *v1alpha1.TenantControlPlane) (err error) {
	binding, reason := tenant.AdminBinding(), conditions.GetReason(tcp, v1alpha1.AdminKubeconfigReadyCondition)
	var drifted []string
	if tcp.Spec.AdminKubeconfig.Revoked {
		drifted, err = s.remove(ctx, binding, true)
	} else {
		drifted, err = s.ensure(ctx, binding, func() {
			// False comes first, because the repair may hang. It may not stop the repair, either.
			if g := gate.Admin(tcp); g.IsOpen() {
				_ = a.update(ctx, tcp, func() {
					g.Shut(v1alpha1.BindingDriftedReason, "someone has changed or deleted the ClusterRoleBinding "+v1alpha1.AdminGroup+"; Hearth is putting it back")
				})
			}
		})
	}
	if len(drifted) > 0 && (reason == v1alpha1.ProvenReason || reason == v1alpha1.BindingDriftedReason || reason == v1alpha1.RevokedReason) {
		a.repair = drifted
		a.announceRepair(tcp, outcome{phase: adminPhase, repaired: drifted})
	}
	return err
}

func (a *admin) prove(ctx context.Context, t *turn) error {
	if fingerprint := t.tcp.Status.AdminKubeconfig.Fingerprint; fingerprint != a.fingerprint {
		credential, servers, err := published(t.admin[v1alpha1.AdminConfKey], t.admin[v1alpha1.AdminSvcKey])
		if err != nil {
			return err
		}
		a.credential, a.server, a.fingerprint = credential, servers[0], fingerprint
	}
	if t.tcp.Spec.AdminKubeconfig.Revoked {
		return proveRevoked(ctx, a.credential, t.replicas())
	}
	// A Service that was made anew has another address, and the certificate may still cover the old one.
	if a.server != resources.URL(t.tcp.Status.Endpoint) {
		return resources.Problemf(v1alpha1.UnprovenReason, "admin.conf names an earlier endpoint; if that lasts, CertificatesReady says why")
	}
	return proveAdmin(ctx, a.credential, t.paths())
}

// report puts the phases and the condition into one write.
func (a *admin) report(ctx context.Context, t *turn, outcomes []outcome, provable bool, failure error) error {
	tcp, store := t.tcp, gate.AdminStore(a.Writer, t.tcp)
	store.Update = func(ctx context.Context, decide func() error) error {
		var decided error
		err := a.update(ctx, tcp, func() {
			for _, o := range outcomes {
				if o.phase == adminPhase {
					o.repaired = a.repair
				}
				o.record(tcp)
			}
			decided = decide()
		})
		if err == nil && len(outcomes) > 1 {
			a.repair = nil
		}
		return cmp.Or(err, decided)
	}
	disturbed := false
	undisturbed := func() bool {
		disturbed = !a.undisturbed(ctx, t)
		return !disturbed
	}

	var err error
	if revoked := tcp.Spec.AdminKubeconfig.Revoked; failure == nil && provable && !revoked {
		err = gate.Certify(ctx, store, t.admin, undisturbed)
		// The live Secret differed. It may be put back before any cache shows that.
		disturbed = disturbed || store.Gate.Covers(t.admin) && !store.Gate.IsOpen() && status.Serves(tcp)
	} else {
		err = store.Update(ctx, func() error {
			switch {
			case failure != nil && revoked:
				store.Gate.Shut(v1alpha1.RevocationPendingReason, status.Message(failure))
			case failure != nil:
				store.Gate.Shut(reasonOf(failure), status.Message(failure))
			case provable && undisturbed():
				store.Gate.Shut(v1alpha1.RevokedReason, "every replica refuses admin.conf; unset spec.adminKubeconfig.revoked to undo that")
			}
			return nil
		})
	}
	if disturbed {
		return cmp.Or(err, status.ErrStale)
	}
	return err
}
