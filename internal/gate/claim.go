package gate

import (
	"context"
	"errors"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

// OfClaim is the gate of a claim's copy of its tenant's admin kubeconfigs.
func OfClaim(claim *v1alpha1.TenantClaim) Gate {
	return Gate{status.ClaimCredential(claim), []string{v1alpha1.AdminConfKey, v1alpha1.AdminSvcKey}}
}

// ClaimStore is the Store of a claim.
func ClaimStore(w *status.Writer, claim *v1alpha1.TenantClaim) Store {
	return Store{
		Gate:    OfClaim(claim),
		Refresh: func(ctx context.Context) error { return status.Refresh(ctx, w, claim) },
		Update:  func(ctx context.Context, decide func() error) error { return status.Update(ctx, w, claim, decide) },
		Secret:  filesOf(w.Live, claim.Namespace, v1alpha1.AdminKubeconfigSecretName(claim.Name)),
	}
}

// Backs reports whether the tenant's own gate is open for those files. Its proofs then cover a claim's copy too.
func Backs(tcp *v1alpha1.TenantControlPlane, files Files) bool {
	return Admin(tcp).IsOpen() && Admin(tcp).Names(files) && tcp.DeletionTimestamp == nil
}

// Follow is the reconciler's part for a claim. It publishes the tenant's files while those are proven, and otherwise
// keeps the claim's gate shut.
func Follow(
	ctx context.Context, s Store, tcp *v1alpha1.TenantControlPlane, files Files,
	publish func(Files) (confirm func(), err error),
) error {
	g := s.Gate
	block := func(reason, message string) error {
		return s.Update(ctx, func() error { g.Shut(v1alpha1.CredentialBlocked, reason, message); return nil })
	}
	if !Admin(tcp).IsOpen() {
		return block(v1alpha1.TenantNotReadyReason,
			"the admin kubeconfig of the tenant "+tcp.Name+" is not proven now; see kubectl describe tcp "+tcp.Name)
	} else if !Backs(tcp, files) {
		// One of the two caches is behind, or the tenant's gate is about to shut.
		return status.ErrStale
	}
	confirm, err := publish(files)
	if status.IsStale(err) {
		return err
	} else if err != nil {
		return errors.Join(err, block(status.ReasonOf(err), status.Message(err)))
	}
	return s.Update(ctx, func() error {
		if confirm(); g.State() == v1alpha1.CredentialBlocked {
			g.AwaitProof()
		}
		return nil
	})
}

// CertifyClaim is soot's part. Prove must use the files, and backed say whether the tenant still backs them.
func CertifyClaim(ctx context.Context, s Store, files Files, backed func() bool, prove func() error) error {
	g := s.Gate
	isDue := func() bool { return g.State() != v1alpha1.CredentialBlocked && g.Covers(files) && backed() }
	if err := Audit(ctx, s, files); err != nil || status.Holds(g.Object, g.Condition) || !isDue() {
		return err
	}
	if err := prove(); err != nil {
		return err
	}
	if err := Certify(ctx, s, files, isDue); err != nil || status.Holds(g.Object, g.Condition) {
		return err
	}
	return status.ErrStale
}
