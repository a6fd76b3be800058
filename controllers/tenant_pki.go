package controllers

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

func (p *pass) signer() controlplane.Signer {
	return controlplane.Signer{Tenant: p.tcp.Name, CA: p.plan.Identity.CA, Issuer: p.issuer}
}

// ensurePKI issues what is missing, wrong or due, and returns the files that the pods mount.
func (p *pass) ensurePKI(ctx context.Context) (controlplane.Files, error) {
	// Users' kubeconfigs come before the pods' files, so that neither a failure below nor a
	// replica that reloads its files can leave a True over a kubeconfig that is out of date.
	if err := p.publishAdminKubeconfigs(ctx); err != nil {
		return nil, err
	}

	live := &corev1.Secret{}
	if err := p.get(ctx, resources.CertificatesSecretName(p.tcp.Name), live); err != nil {
		return nil, err
	}
	certificates, err := controlplane.Certificates(p.plan, p.issuer, live.Data)
	if err != nil {
		return nil, err
	}
	if err := p.put(ctx, live, controlplane.Secret(p.tcp, live.Name, certificates)); err != nil {
		return nil, err
	}

	if err := p.readReferencedSecrets(ctx); err != nil {
		return nil, err
	}
	if err := p.ensureClusterSecrets(ctx); status.ReasonOf(err) == v1alpha1.NameTakenReason {
		p.refuse(err)
	} else if err != nil {
		return nil, err
	}

	p.set(status.True(v1alpha1.CertificatesReadyCondition, v1alpha1.IssuedReason, "every certificate is valid and matches the spec"))
	p.note(func() {
		p.tcp.Status.Certificates.NextExpiry = new(metav1.NewTime(p.issuer.NextExpiry))
		p.tcp.Status.Certificates.NextRenewal = new(metav1.NewTime(p.issuer.NextRenewal))
	})
	return certificates, nil
}

func (p *pass) publishAdminKubeconfigs(ctx context.Context) error {
	store := gate.AdminStore(p.Writer, p.tcp)
	store.Update = p.write
	confirm, err := p.publish(ctx, store, controlplane.Secret(p.tcp, v1alpha1.AdminKubeconfigSecretName(p.tcp.Name), nil),
		func(current gate.Files) (gate.Files, error) {
			return p.signer().AdminKubeconfigs(p.plan.Endpoint, resources.ServiceEndpoint(p.plan.Service), current)
		})
	if err == nil {
		p.note(confirm)
	}
	return err
}

func (p *pass) readReferencedSecrets(ctx context.Context) error {
	p.plan.Referenced = map[string]controlplane.Files{}
	for _, name := range controlplane.ReferencedSecrets(p.tcp) {
		secret := &corev1.Secret{}
		if err := p.find(ctx, name, secret); err != nil {
			return err
		}
		if exists(secret) {
			p.referenced, p.plan.Referenced[name] = append(p.referenced, secret), secret.Data
		}
	}
	return nil
}
