package controllers

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
)

func isRotating(rotation v1alpha1.RotationStatus) bool {
	return rotation.Stage != "" && rotation.Stage != v1alpha1.RotationComplete
}

// advanceRotations takes the next stage once the present one has reached everything.
func (p *pass) advanceRotations(ctx context.Context) error {
	if !slices.ContainsFunc(p.identity, func(s identitySecret) bool { return isRotating(controlplane.RotationOf(s.live)) }) {
		return nil
	}
	admin := v1alpha1.AdminKubeconfigReadyCondition
	proven := status.IsCurrent(p.tcp, admin) && (conditions.IsTrue(p.tcp, admin) || conditions.GetReason(p.tcp, admin) == v1alpha1.RevokedReason)
	if !proven || !status.Holds(p.tcp, v1alpha1.BootstrapReadyCondition) {
		return nil
	}
	if err := p.awaitKubeconfigs(ctx); err != nil {
		return err
	}
	advanced, err := p.rotate(ctx, true)
	if advanced {
		// Start over, so that status never calls the tenant rolled out between two stages.
		return cmp.Or(err, status.ErrStale)
	}
	return err
}

// awaitKubeconfigs fails while a Kubeconfig is called ready with the CAs of an earlier stage. One that
// cannot be reissued stops being ready, so it holds nothing up.
func (p *pass) awaitKubeconfigs(ctx context.Context) error {
	kubeconfigs, err := p.Kubeconfigs(ctx, client.ObjectKeyFromObject(p.tcp))
	if err != nil {
		return err
	}
	for i := range kubeconfigs {
		k, secret := &kubeconfigs[i], &corev1.Secret{}
		if !conditions.IsTrue(k, v1alpha1.ReadyCondition) {
			continue
		}
		if err := p.find(ctx, resources.KubeconfigSecretName(k), secret); err != nil {
			return err
		}
		if held, _ := pki.ParseKubeconfig(secret.Data[v1alpha1.KubeconfigKey]); !bytes.Equal(held.CA, p.plan.Identity.CA.Bundle) {
			return p.fail(v1alpha1.CertificatesReadyCondition, resources.Problemf(v1alpha1.PendingReason, "the rotation waits for the Kubeconfig %s to be reissued", k.Name))
		}
	}
	return nil
}

// rotate moves each identity Secret on by at most one stage, and notes where they stand.
func (p *pass) rotate(ctx context.Context, settled bool) (advanced bool, err error) {
	for _, secret := range p.identity {
		isCA := secret.Name != resources.ServiceAccountSecretName(p.tcp.Name)
		next, err := secret.Rotate(secret.live, settled || isCA && controlplane.Trails(secret.live, p.identity[0].live))
		switch {
		case err != nil:
			return advanced, resources.Problemf(v1alpha1.SecretInvalidReason, "the rotation cannot go on, because the Secret %s is unusable: %v; restore it from a backup", secret.Name, err)
		case next == nil:
			continue
		case isCA && (p.suppliedCA != nil || p.isSupplied(p.identity[0].live)):
			p.refuse(resources.Problemf(v1alpha1.RotationRefusedReason, "Hearth does not replace a CA that you supplied; remove spec.certificates.caRotation"))
			continue
		}
		if err := edit(ctx, p.Client, secret.live, func() { *secret.live = *next }); err != nil {
			return advanced, fmt.Errorf("rotating the Secret %s: %w", secret.Name, err)
		}
		if err := p.load(secret); err != nil {
			return true, err
		}
		advanced = true
	}

	for _, secret := range p.identity {
		switch rotation := controlplane.RotationOf(secret.live); secret.Name {
		case v1alpha1.CASecretName(p.tcp.Name):
			p.refuse(secret.CheckRotation(secret.live))
			rotation.Message = caAdvice[rotation.Stage]
			p.note(func() { p.tcp.Status.Certificates.CARotation = rotation })
		case resources.ServiceAccountSecretName(p.tcp.Name):
			p.refuse(secret.CheckRotation(secret.live))
			rotation.Message = serviceAccountAdvice[rotation.Stage]
			p.note(func() { p.tcp.Status.Certificates.ServiceAccountKeyRotation = rotation })
		}
	}
	return advanced, nil
}

const nothingToDo = "Workers need to do nothing yet."

var caAdvice = map[v1alpha1.RotationStage]string{
	v1alpha1.RotationTrustingBoth:   "The control plane is learning to trust both CAs. " + nothingToDo,
	v1alpha1.RotationIssuingFromNew: "Certificates are being reissued from the new CA. " + nothingToDo,
	v1alpha1.RotationAwaitingDrop: "Both CAs are trusted. Replace or rejoin every worker, restart the tenant's pods, " +
		"and hand out the new kubeconfigs. Then set caRotation.dropOld.",
	v1alpha1.RotationDroppingOld: "The old CA is being dropped. A worker that still uses it must rejoin.",
	v1alpha1.RotationComplete: "Only the new CA is trusted. If the tenant runs aggregated APIs, delete its ConfigMap " +
		"kube-system/extension-apiserver-authentication, which keeps old CAs; it comes back without them.",
}

var serviceAccountAdvice = map[v1alpha1.RotationStage]string{
	v1alpha1.RotationTrustingBoth:   "The control plane is learning to trust both keys. " + nothingToDo,
	v1alpha1.RotationIssuingFromNew: "The control plane is starting to sign with the new key. " + nothingToDo,
	v1alpha1.RotationAwaitingDrop: "Both keys are trusted. Wait an hour for kubelets to refresh their pods' tokens, " +
		"and recreate long-lived token Secrets. Then set serviceAccountKeyRotation.dropOld.",
	v1alpha1.RotationDroppingOld: "The old key is being dropped. A pod that still has a token from it must restart.",
	v1alpha1.RotationComplete:    "Only the new key is trusted.",
}
