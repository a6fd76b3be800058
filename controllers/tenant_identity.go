package controllers

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// identitySecret is one Secret of the tenant's identity, with what is stored under its name.
type identitySecret struct {
	controlplane.IdentitySecret
	live *corev1.Secret
}

func (p *pass) readIdentity(ctx context.Context) error {
	for _, secret := range controlplane.IdentitySecrets(p.tcp, p.now) {
		live := &corev1.Secret{}
		if err := p.find(ctx, secret.Name, live); err != nil {
			p.identity = nil
			return err
		}
		p.identity = append(p.identity, identitySecret{secret, live})
	}
	return nil
}

func (p *pass) dataStoreSecret() identitySecret { return p.identity[len(p.identity)-1] }

// initialised reports whether the tenant has had data. Either mark is enough, because a restore may bring only one.
func (p *pass) initialised() bool {
	secret := p.dataStoreSecret().live
	return metav1.HasAnnotation(p.tcp.ObjectMeta, v1alpha1.InitializedAnnotation) ||
		p.owns(secret) && metav1.HasAnnotation(secret.ObjectMeta, v1alpha1.InitializedAnnotation)
}

// isSupplied reports whether the tenant's CA Secret is the user's own, under the name that its Cluster shares.
func (p *pass) isSupplied(secret *corev1.Secret) bool {
	return secret.Name == v1alpha1.CASecretName(p.tcp.Name) && exists(secret) && !p.owns(secret) &&
		(p.suppliedCA != nil && p.suppliedCA.Name == secret.Name || p.initialised() && secret.Labels[clusterv1.ClusterNameLabel] == p.tcp.Name)
}

// ensureIdentity loads as much of the identity as it can, and mints it only for a tenant that never had data.
func (p *pass) ensureIdentity(ctx context.Context) error {
	if err := p.readIdentity(ctx); err != nil {
		return err
	}
	var faults []error
	var missing []string
	for _, secret := range p.identity {
		if exists(secret.live) {
			faults = append(faults, p.load(secret))
		} else {
			missing = append(missing, secret.Name)
		}
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	if len(missing) > 0 {
		// The cache may not show yet that the tenant has been initialised.
		if err := status.Refresh(ctx, p.Writer, p.tcp); err != nil {
			return err
		}
		if p.initialised() {
			return resources.Problemf(v1alpha1.SecretsMissingReason,
				"this tenant has data, but the Secrets %s are missing; restore them from a backup, because Hearth never makes a second identity", strings.Join(missing, ", "))
		}
	}
	for _, secret := range p.identity {
		if slices.Contains(missing, secret.Name) {
			if err := p.mint(ctx, secret); err != nil {
				return fmt.Errorf("creating the Secret %s: %w", secret.Name, err)
			}
		}
	}
	_, err := p.rotate(ctx, false)
	return err
}

func (p *pass) load(secret identitySecret) error {
	if err := p.check(secret.live); err != nil && !p.isSupplied(secret.live) {
		return err
	}
	if err := secret.Load(secret.live, &p.plan.Identity); err != nil {
		return resources.Problemf(v1alpha1.SecretInvalidReason, "the Secret %s is unusable: %v; restore it from a backup, because Hearth never replaces it", secret.Name, err)
	}
	return nil
}

// mint uses Create, which fails if another identity has appeared since the read.
func (p *pass) mint(ctx context.Context, secret identitySecret) error {
	minted, err := secret.Mint()
	if err != nil {
		return err
	}
	if p.suppliedCA != nil && secret.Name == v1alpha1.CASecretName(p.tcp.Name) {
		minted.Data = controlplane.PairFiles(controlplane.PairOf(p.suppliedCA))
	}
	if err := p.Client.Create(ctx, minted); err != nil {
		return err
	}
	*secret.live = *minted
	return p.load(secret)
}

func (p *pass) markInitialised(ctx context.Context) error {
	secret := p.dataStoreSecret().live
	if err := edit(ctx, p.Client, secret, func() { metav1.SetMetaDataAnnotation(&secret.ObjectMeta, v1alpha1.InitializedAnnotation, "true") }); err != nil {
		return err
	}
	return edit(ctx, p.Client, p.tcp, func() { metav1.SetMetaDataAnnotation(&p.tcp.ObjectMeta, v1alpha1.InitializedAnnotation, "true") })
}
