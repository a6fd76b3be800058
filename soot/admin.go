package soot

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/time/rate"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/tenant"
	"hearth.dev/hearth/soot/internal/phases"
	"hearth.dev/hearth/soot/internal/proof"
	"hearth.dev/hearth/soot/internal/session"
)

// The gate's phases, in their order.
const (
	prunePhase    = "prune"
	adminPhase    = "cluster-admins"
	accountsPhase = "service-accounts"
	proofPhase    = "proof"
)

const (
	// recentProof is less than the margin by which proofs come before their interval ends.
	recentProof = time.Second
	// bindingInterval is how long the binding may go unread, in case its watch has stalled.
	bindingInterval = 3 * proofInterval
)

// adminBinding is watched by name, because a binding that someone else has put there has no label.
var adminBinding = session.ClusterRoleBindings.Named(v1alpha1.AdminGroup)

// admin is the controller of AdminKubeconfigReady: prune, bind, make what a first Pod needs, prove.
type admin struct {
	*manager
	pruned bool
	quota  phases.Quota
	// hasAccounts says that the default ServiceAccounts have been there. From then on the controller manager keeps them.
	hasAccounts bool
	// credential is parsed from the Secret with this fingerprint.
	credential  proof.Credential
	fingerprint string
	// repaired is a repair that status does not count yet.
	repaired []string
	// proven is when the last proof began, and bound when the binding was last read.
	proven, bound time.Time
}

// credentialInputs are what the proof of a published credential depends on.
type credentialInputs struct {
	generation, published int64
	recorded, stored      string
	targets               session.Targets
}

func credentialInputsOf(g gate.Gate, files gate.Files, targets session.Targets) credentialInputs {
	return credentialInputs{
		g.Object.GetGeneration(), g.Record.ObservedGeneration, g.Record.Fingerprint, g.Fingerprint(files), targets,
	}
}

func (m *manager) adminController() *controller {
	type inputs struct {
		credentialInputs
		endpoint     v1alpha1.Endpoint
		storageReady bool
		awaitsRoute  bool
		limit        v1alpha1.StorageLimit
	}
	return &controller{
		condition: v1alpha1.AdminKubeconfigReadyCondition, interval: proofInterval, limiter: rate.NewLimiter(20, 40),
		watches: []session.Watch{adminBinding}, watchesEarly: true,
		inputsChanged: changeDetector(func(_ context.Context, s snapshot) inputs {
			return inputs{
				credentialInputsOf(gate.Admin(s.tcp), s.admin, s.targets),
				s.tcp.Status.Endpoint, conditions.IsTrue(s.tcp, v1alpha1.DataStoreReadyCondition), status.AwaitsRoute(s.tcp),
				s.tcp.Status.Storage.Limit,
			}
		}),
		reconcile: (&admin{manager: m}).reconcile,
	}
}

func (a *admin) reconcile(ctx context.Context, r request) error {
	g := gate.Admin(r.tcp)
	var results phases.Results
	run := func(phase string, work func(context.Context) error) error {
		results = append(results, phases.Attempt(ctx, r.tcp, phase, func(ctx context.Context) ([]string, error) {
			return nil, work(ctx)
		}))
		return results.Err()
	}

	err := a.withSession(ctx, r, func(s *session.Session) error {
		// Kubeconfigs that were deleted while no manager ran must have lost their rights before anything is True.
		if a.pruned {
			results = append(results, phases.Result{Phase: prunePhase})
		} else if err := run(prunePhase, func(ctx context.Context) error { return a.prune(ctx, s, r) }); err != nil {
			return err
		}
		a.pruned = true
		if a.hasAccounts = a.hasAccounts || g.IsOpen(); a.hasAccounts || r.tcp.Spec.AdminKubeconfig.Revoked {
			if status.Phase(r.tcp, accountsPhase) != nil {
				results = append(results, phases.Result{Phase: accountsPhase})
			}
			// The watch would have told of a change to the binding, and the proof is about to try it.
			if r.routine && g.IsOpen() && s.IsWatching(adminBinding) && a.clock.Since(a.bound) < bindingInterval {
				results = append(results, phases.Result{Phase: adminPhase})
				return nil
			}
			return run(adminPhase, func(ctx context.Context) error { return a.bind(ctx, s, r.tcp) })
		}
		// Side by side, because a new tenant's user waits for both. Bind may write to the tenant's status.
		accounts, tcp := make(chan phases.Result), r.tcp.DeepCopy()
		go func() { accounts <- phases.Attempt(ctx, tcp, accountsPhase, phases.DefaultServiceAccounts(s)) }()
		_ = run(adminPhase, func(ctx context.Context) error { return a.bind(ctx, s, r.tcp) })
		result := <-accounts
		results, a.hasAccounts = append(results, result), result.Err == nil
		return results.Err()
	})
	// A gate that is open has been through this. The policy may also have come back with a restore.
	if err == nil && !g.IsOpen() {
		err = a.withSession(ctx, r, func(s *session.Session) error {
			results = append(results, a.quota.Keep(ctx, s, r.targets, r.tcp))
			return results.Err()
		})
	}
	// The watch fires when it opens and when soot itself binds. A proof that has just been made covers both.
	isRecent := r.early || a.clock.Since(a.proven) < recentProof
	if err == nil && r.onlyDrifted && g.IsOpen() && a.repaired == nil && isRecent {
		return nil
	}
	// Also while the reconciler is stuck behind the generation, or the older True would become a latch.
	provable := err == nil && g.Names(r.admin) && !status.AwaitsRoute(r.tcp)
	if provable {
		a.proven = a.clock.Now()
		_ = run(proofPhase, func(ctx context.Context) error { err = a.prove(ctx, r); return err })
	}
	var reportErr error
	isKnown := r.routine && provable && err == nil && a.repaired == nil &&
		status.Holds(r.tcp, g.Condition) && !change(results.Record).alters(r.tcp)
	if !isKnown && !withinGrace(err, a.clock.Since(r.since), gateGrace, g.IsOpen()) {
		reportErr = a.report(ctx, r, results, provable, err)
	}
	if a.pruned && (g.IsOpen() || err == nil || a.clock.Since(r.since) > headStart) {
		a.release()
	}
	return errors.Join(err, reportErr)
}

// bind keeps the binding right or, under a revocation, away.
func (a *admin) bind(ctx context.Context, s *session.Session, tcp *v1alpha1.TenantControlPlane) (err error) {
	g, wasDone := gate.Admin(tcp), bindingWasSettled(tcp)
	var drifted []string
	if a.bound = a.clock.Now(); tcp.Spec.AdminKubeconfig.Revoked {
		drifted, err = s.RemoveAny(ctx, tenant.AdminBinding())
	} else {
		drifted, err = s.Ensure(ctx, tenant.AdminBinding(), func() {
			// False comes first, because the repair may hang. It may not stop the repair, either.
			if g.IsOpen() {
				_ = a.update(ctx, tcp, func() error {
					g.Fail(v1alpha1.BindingDriftedReason,
						"someone has changed or deleted the ClusterRoleBinding "+v1alpha1.AdminGroup+"; Hearth is putting it back")
					return nil
				})
			}
		})
	}
	if len(drifted) > 0 && wasDone {
		a.repaired = drifted
		a.announceRepairs(ctx, tcp, phases.Result{Phase: adminPhase, Repaired: drifted})
	}
	return err
}

// bindingWasSettled reports whether the binding has been as the spec now asks, so that a change to it is a repair.
func bindingWasSettled(tcp *v1alpha1.TenantControlPlane) bool {
	state, phase := gate.Admin(tcp).State(), status.Phase(tcp, adminPhase)
	if tcp.Spec.AdminKubeconfig.Revoked {
		return state == v1alpha1.CredentialRevoked
	}
	return state == v1alpha1.CredentialProven ||
		state == v1alpha1.CredentialFailed && phase != nil && phase.State == v1alpha1.PhaseComplete
}

func (a *admin) prove(ctx context.Context, r request) error {
	if fingerprint := r.tcp.Status.AdminKubeconfig.Fingerprint; fingerprint != a.fingerprint {
		credential, err := proof.ParseCredential(r.admin[v1alpha1.AdminConfKey], r.admin[v1alpha1.AdminSvcKey])
		if err != nil {
			return err
		}
		a.credential, a.fingerprint = credential, fingerprint
	}
	if r.tcp.Spec.AdminKubeconfig.Revoked {
		return proof.Revoked(ctx, a.credential.TLS, r.targets)
	}
	// A Service that was made anew has another address, and the certificate may still cover the old one.
	if a.credential.Server != resources.URL(r.tcp.Status.Endpoint) {
		return resources.Problemf(v1alpha1.UnprovenReason,
			"admin.conf names an earlier endpoint; if that lasts, CertificatesReady says why")
	}
	isOpen := gate.Admin(r.tcp).IsOpen()
	if isOpen && r.routine {
		return proof.Admin(ctx, a.credential.Routine(), r.routineTargets())
	}
	if err := proof.Admin(ctx, a.credential.TLS, r.targets); err != nil || isOpen {
		return err
	}
	return proof.Spread(ctx, a.credential.TLS, r.targets.Gateway)
}

// report puts the phases and the condition into one write.
func (a *admin) report(ctx context.Context, r request, results phases.Results, provable bool, failure error) error {
	tcp, store := r.tcp, gate.AdminStore(a.Writer, r.tcp)
	bound := slices.IndexFunc(results, func(result phases.Result) bool { return result.Phase == adminPhase })
	if bound >= 0 {
		results[bound].Repaired = a.repaired
	}
	store.Update = func(ctx context.Context, decide func() error) error {
		var decideErr error
		err := a.update(ctx, tcp, func() error {
			results.Record(tcp)
			decideErr = decide()
			return nil
		})
		if err == nil && bound >= 0 {
			a.repaired = nil
		}
		return errors.Join(err, decideErr)
	}
	outdated, limit := false, tcp.Status.Storage.Limit
	isCurrent := func() bool {
		// After a conflict the tenant is newer, and the policy of a limit that has just ended may still be there.
		outdated = !a.isCurrent(ctx, r) || tcp.Status.Storage.Limit != limit
		return !outdated
	}

	var err error
	if g, revoked := store.Gate, tcp.Spec.AdminKubeconfig.Revoked; failure == nil && provable && !revoked {
		err = gate.Certify(ctx, store, r.admin, isCurrent)
		// The live Secret differed. It may be put back before any cache shows that.
		outdated = outdated || g.Covers(r.admin) && !g.IsOpen() && status.Serves(tcp)
	} else {
		err = store.Update(ctx, func() error {
			switch {
			case failure != nil && revoked:
				g.Shut(v1alpha1.CredentialRevoking, v1alpha1.RevocationPendingReason, status.Message(failure))
			case failure != nil:
				g.Fail(proof.ReasonOf(failure), status.Message(failure))
			case provable && isCurrent():
				g.Shut(v1alpha1.CredentialRevoked, v1alpha1.RevokedReason,
					"every replica refuses admin.conf; unset spec.adminKubeconfig.revoked to undo that")
			}
			return nil
		})
	}
	if outdated {
		return errors.Join(err, status.ErrStale)
	}
	return err
}
