package tenant

import (
	"context"
	"time"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
)

// adminKubeconfigs is the admin Secret, once it matches this generation.
type adminKubeconfigs struct {
	confirm         func()
	renewal, expiry time.Time
}

func (a adminKubeconfigs) Record(*v1alpha1.TenantControlPlane) { a.confirm() }

// publishAdminKubeconfigs shuts the gate, through writeStatus, before it changes the Secret.
func (r *Reconciler) publishAdminKubeconfigs(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, id identity, at address,
	writeStatus func(context.Context, func() error) error,
) (adminKubeconfigs, error) {
	issuer := pki.NewIssuer(tcp.Spec.Certificates, r.Clock.Now())
	signer := controlplane.Signer{Tenant: tcp.Name, CA: id.keys.CA, Issuer: issuer}
	store := gate.AdminStore(r.Writer, tcp)
	store.Update = writeStatus
	secret := controlplane.Secret(tcp, v1alpha1.AdminKubeconfigSecretName(tcp.Name), nil)
	render := func(current gate.Files) (gate.Files, error) {
		return signer.AdminKubeconfigs(at.endpoint, resources.ServiceEndpoint(at.service), current)
	}
	confirm, err := owned.ByTenant(r.Writer, tcp).Publish(ctx, store, secret, render)
	return adminKubeconfigs{confirm, issuer.NextRenewal, issuer.NextExpiry}, err
}
