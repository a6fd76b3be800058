package tenant

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/clusterapi"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// identity is what makes a tenant the same tenant after a restore.
type identity struct {
	keys controlplane.Identity
	// secrets has the CA first, and the datastore Secret last.
	secrets []identitySecret
	// initialised says that the tenant has had data.
	initialised bool
	// suppliedCA says that the CA is the user's own.
	suppliedCA bool
	// fault is why keys is incomplete, if it is.
	fault error
}

// identitySecret is one Secret of the identity, with what is stored under its name. Edit only copies of live.
type identitySecret struct {
	controlplane.IdentitySecret
	live *corev1.Secret
}

func (i identity) dataStoreSecret() identitySecret { return i.secrets[len(i.secrets)-1] }

func (i identity) copyOfSecrets() []*corev1.Secret {
	var secrets []*corev1.Secret
	for _, secret := range i.secrets {
		secrets = append(secrets, secret.live.DeepCopy())
	}
	return secrets
}

// readIdentity reads the Secrets, and loads no keys.
func (r *Reconciler) readIdentity(ctx context.Context, tcp *v1alpha1.TenantControlPlane) (identity, error) {
	var id identity
	for _, secret := range controlplane.IdentitySecrets(tcp, r.Clock.Now()) {
		live := &corev1.Secret{}
		if err := owned.ByTenant(r.Writer, tcp).Find(ctx, secret.Name, live); err != nil {
			return identity{}, err
		}
		id.secrets = append(id.secrets, identitySecret{secret, live})
	}
	id.initialised = isInitialised(tcp, id.dataStoreSecret().live)
	return id, nil
}

// isInitialised takes either mark as enough, because a restore may bring only one.
func isInitialised(tcp *v1alpha1.TenantControlPlane, secret *corev1.Secret) bool {
	return status.IsInitialised(tcp) || resources.BelongsTo(secret, tcp) && status.IsInitialised(secret)
}

// ensureIdentity mints an identity only for a tenant that never had data. If it fails, it still returns
// as much as it could load.
func (r *Reconciler) ensureIdentity(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, membership clusterapi.Membership,
) (identity, error) {
	id, err := r.readIdentity(ctx, tcp)
	if err == nil {
		id, err = loadIdentity(tcp, id, membership.SuppliedCA)
	}
	if err == nil {
		id, err = r.mintMissing(ctx, tcp, id, membership.SuppliedCA)
	}
	if err == nil {
		id, _, err = r.rotate(ctx, tcp, id, false)
	}
	if id.fault = err; err != nil {
		return id, err
	}
	return id, refuse(requeue.Terminal(checkRotations(tcp, id)))
}

// loadIdentity takes the keys from those Secrets that exist.
func loadIdentity(tcp *v1alpha1.TenantControlPlane, id identity, supplied *corev1.Secret) (identity, error) {
	// Under the name that the tenant shares with its Cluster, the CA Secret itself may be the user's.
	ca := id.secrets[0].live
	shared := owned.Exists(ca) && !resources.BelongsTo(ca, tcp) &&
		(supplied != nil && supplied.Name == ca.Name || id.initialised && ca.Labels[clusterv1.ClusterNameLabel] == tcp.Name)
	id.suppliedCA = supplied != nil || shared
	var faults []error
	for _, secret := range id.secrets {
		switch {
		case !owned.Exists(secret.live):
		case resources.BelongsTo(secret.live, tcp) || shared && secret.live == ca:
			faults = append(faults, secret.load(&id.keys))
		default:
			faults = append(faults, owned.NameTaken(secret.live, tcp))
		}
	}
	return id, errors.Join(faults...)
}

func (s identitySecret) load(keys *controlplane.Identity) error {
	if err := s.Load(s.live, keys); err != nil {
		return resources.Problemf(v1alpha1.SecretInvalidReason,
			"the Secret %s is unusable: %v; restore it from a backup, because Hearth never replaces it", s.Name, err)
	}
	return nil
}

func (r *Reconciler) mintMissing(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, id identity, supplied *corev1.Secret,
) (identity, error) {
	var missing []string
	for _, secret := range id.secrets {
		if !owned.Exists(secret.live) {
			missing = append(missing, secret.Name)
		}
	}
	if len(missing) == 0 {
		return id, nil
	}
	// The cache may not show yet that the tenant has been initialised.
	if err := status.Refresh(ctx, r.Writer, tcp); err != nil {
		return id, err
	}
	if id.initialised = isInitialised(tcp, id.dataStoreSecret().live); id.initialised {
		return id, resources.Problemf(v1alpha1.SecretsMissingReason,
			"this tenant has data, but the Secrets %s are missing; restore them from a backup, "+
				"because Hearth never makes a second identity", strings.Join(missing, ", "))
	}
	id.secrets = slices.Clone(id.secrets)
	for i, secret := range id.secrets {
		if owned.Exists(secret.live) {
			continue
		}
		minted, err := secret.Mint()
		if err != nil {
			return id, err
		}
		if i == 0 && supplied != nil {
			minted.Data = controlplane.PairFiles(controlplane.PairOf(supplied))
		}
		// Create fails if another identity has appeared since the read.
		if err := r.Client.Create(ctx, minted); err != nil {
			return id, fmt.Errorf("creating the Secret %s: %w", secret.Name, err)
		}
		id.secrets[i].live = minted
		if err := id.secrets[i].load(&id.keys); err != nil {
			return id, err
		}
	}
	return id, nil
}
