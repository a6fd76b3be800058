package gate

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

// claimSecretName is how the world tells the claim's Secret from the tenant's.
var claimSecretName = v1alpha1.AdminKubeconfigSecretName("job")

func (w *world) editClaim(edit func(*v1alpha1.TenantClaim)) {
	next := w.claim.live().DeepCopy()
	edit(next)
	next.ResourceVersion = strconv.Itoa(len(w.claim.versions))
	w.claim.add(next)
}

func (m *model) followTenant(ctx context.Context, c connection) error {
	store, read := ClaimStore(c.writer(), m.claim.cached().DeepCopy()), m.copied.cached()
	store.Secret = func(context.Context) (Files, error) {
		err := c.request(func() error { read = m.copied.live(); return nil })
		return read.files, err
	}
	return Follow(ctx, store, m.tenant.cached(), m.secret.cached().files, func(files Files) (func(), error) {
		return Publish(ctx, store, read.files, func(Files) (Files, error) { return files, nil }, func(Files) error {
			if !read.tampered && store.Gate.Fingerprint(files) == store.Gate.Fingerprint(read.files) {
				return nil
			}
			return c.writeSecret(&m.copied, read.version, files)
		})
	})
}

func (m *model) proveClaim(ctx context.Context, c connection) error {
	store, files := ClaimStore(c.writer(), m.claim.cached().DeepCopy()), m.copied.cached().files
	return CertifyClaim(ctx, store, files, func() bool { return Backs(m.tenant.cached(), files) }, func() error {
		return c.request(func() error { m.provenForClaim[store.Gate.Fingerprint(files)] = true; return nil })
	})
}

func (m *model) checkClaim() error {
	g, secret := OfClaim(m.claim.live()), m.copied.live()
	switch fingerprint := g.Record.Fingerprint; {
	case !g.IsOpen():
	case !m.provenForClaim[fingerprint] || !m.proven[fingerprint]:
		return errors.New("a claim's True names bytes that were never proven")
	case !secret.tampered && !g.Names(secret.files):
		return fmt.Errorf("a claim's True covers the unproven bytes %q", secret.files)
	}
	return nil
}

func (m *model) claimHasSettled() bool {
	claim, secret := m.claim.live(), m.copied.live()
	return status.Holds(claim, v1alpha1.ReadyCondition) && !secret.tampered && Backs(m.tenant.live(), secret.files) &&
		OfClaim(claim).Covers(secret.files)
}
