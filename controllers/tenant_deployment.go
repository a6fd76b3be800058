package controllers

import (
	"context"
	"errors"
	"fmt"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	appsv1ac "k8s.io/client-go/applyconfigurations/apps/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/patch"
	"hearth.dev/hearth/resources/tenant"
)

// ensureDeployment rolls out the spec, or keeps the last good pod template if the spec is refused.
// It returns nil only once every replica runs what the spec asks for.
func (p *pass) ensureDeployment(ctx context.Context, certificates controlplane.Files) error {
	live := &appsv1.Deployment{}
	if err := p.get(ctx, p.tcp.Name, live); err != nil {
		return err
	}
	p.plan.LastRollout = controlplane.LastRollout(p.tcp, live.Spec.Template.Annotations[controlplane.RolloutAnnotation], p.now)

	err := p.applyTemplate(ctx, live, certificates)
	if err != nil && !status.IsStale(err) && exists(live) {
		// Certificates expire whatever the spec says, so they still roll the old template.
		err = errors.Join(err, edit(ctx, p.Client, live, func() {
			live.Spec.Replicas = new(controlplane.DesiredReplicas(p.tcp))
			metav1.SetMetaDataAnnotation(&live.Spec.Template.ObjectMeta, controlplane.CertificatesAnnotation, controlplane.CertificatesChecksum(p.plan, certificates))
		}))
	}
	p.noteProgress(live)
	budget := resources.DisruptionBudget(p.tcp.Name, p.tcp.Namespace, resources.Labels(p.tcp.Name), resources.PodLabels(p.tcp.Name))
	if err := errors.Join(errors.Join(p.refusals...), err, p.ensure(ctx, p.tcp.Name, &policyv1.PodDisruptionBudget{}, budget)); err != nil {
		return err
	}
	if err := controlplane.Rollout(live, p.pods); err != nil {
		return err
	}
	if controlplane.DesiredReplicas(p.tcp) == 0 {
		p.set(status.True(v1alpha1.RolledOutCondition, v1alpha1.SleepingReason, "the tenant has zero replicas"))
	} else {
		p.set(status.True(v1alpha1.RolledOutCondition, v1alpha1.CompleteReason, "every replica is ready and runs the current pod template"))
	}
	return nil
}

// applyTemplate builds everything and checks it before it writes anything.
func (p *pass) applyTemplate(ctx context.Context, live *appsv1.Deployment, certificates controlplane.Files) error {
	config, err := controlplane.Config(p.plan)
	if err != nil {
		return err
	}
	if err := tenant.CheckPatches(tenant.Cluster{Tenant: p.tcp, Version: p.plan.Version, Network: p.plan.Network, ImageRepository: p.plan.ImageRepository}); err != nil {
		return err
	}
	render := func(patches int) (*appsv1ac.DeploymentApplyConfiguration, error) {
		plan, tcp := p.plan, *p.tcp
		plan.Tenant, tcp.Spec.Patches = &tcp, tcp.Spec.Patches[:patches]
		template, err := controlplane.PodTemplate(plan, certificates, config)
		return controlplane.Deployment(&tcp, template), err
	}
	patches := p.tcp.Spec.Patches
	want, err := render(len(patches))
	if err != nil {
		return err
	}
	// With no pods to harm and no patch to name, the apply itself is check enough.
	if exists(live) || len(patches) > 0 {
		if err := p.dryRun(ctx, live, want); err != nil {
			// The patch at fault is the last one without which the server accepts the result.
			for i := len(patches) - 1; i >= 0; i-- {
				if without, renderErr := render(i); renderErr == nil && p.dryRun(ctx, live, without) == nil {
					return patch.Refuse(patches[i], err)
				}
			}
			return fmt.Errorf("the Deployment would be refused, and stays as it is: %w", err)
		}
	}
	if err := p.ensureConfig(ctx, config, live, want); err != nil {
		return err
	}
	return p.put(ctx, live, want)
}

// ensureConfig keeps the files that only older pods name until those are gone, because one of them may restart.
func (p *pass) ensureConfig(ctx context.Context, config controlplane.Files, live *appsv1.Deployment, want *appsv1ac.DeploymentApplyConfiguration) error {
	secret := &corev1.Secret{}
	if err := p.get(ctx, resources.ConfigSecretName(p.tcp.Name), secret); err != nil {
		return err
	}
	files := controlplane.Files{}
	maps.Copy(files, secret.Data)
	if maps.Copy(files, config); len(files) > len(config) {
		desired, err := p.prepare(want)
		if err != nil {
			return err
		}
		if desired.Matches(live) && controlplane.Rollout(live, p.pods) == nil {
			files = config
		}
	}
	return p.put(ctx, secret, controlplane.Secret(p.tcp, secret.Name, files))
}

func (p *pass) dryRun(ctx context.Context, live *appsv1.Deployment, want *appsv1ac.DeploymentApplyConfiguration) error {
	desired, err := p.prepare(want)
	if err != nil || desired.Matches(live) {
		return err
	}
	return desired.Send(ctx, p.Client, live.DeepCopy(), client.DryRunAll)
}

// standStill starts no pod while an earlier step fails, but lets the tenant go to sleep, and stops one whose data is gone.
func (p *pass) standStill(ctx context.Context, cause error) error {
	p.set(status.False(v1alpha1.RolledOutCondition, v1alpha1.PendingReason, "no pod is started or changed, because "+status.Message(cause)))
	live := &appsv1.Deployment{}
	if err := p.Client.Get(ctx, client.ObjectKeyFromObject(p.tcp), live); err != nil || !p.owns(live) {
		return client.IgnoreNotFound(err)
	}
	most := controlplane.DesiredReplicas(p.tcp)
	if status.ReasonOf(cause) == v1alpha1.DataMissingReason {
		most = 0
	}
	return edit(ctx, p.Client, live, func() { live.Spec.Replicas = new(min(*live.Spec.Replicas, most)) })
}

// noteProgress sets what Cluster API aggregates.
func (p *pass) noteProgress(live *appsv1.Deployment) {
	want, have := controlplane.DesiredReplicas(p.tcp), controlplane.ReplicasOf(p.pods).Count()
	upToDate := min(live.Status.UpdatedReplicas, have)
	if live.Status.ObservedGeneration < live.Generation {
		// The Deployment's count is of an older template. Its own event brings the new one.
		return
	}
	rolling := live.Status.UpdatedReplicas < live.Status.Replicas
	report := func(kind string, holds bool, reason, opposite string) {
		if holds {
			p.set(status.True(kind, reason, fmt.Sprintf("%d of %d replicas are up to date", upToDate, want)))
		} else {
			p.set(status.False(kind, opposite, ""))
		}
	}
	report(v1alpha1.RollingOutCondition, rolling, v1alpha1.RollingOutReason, v1alpha1.NotRollingOutReason)
	report(v1alpha1.ScalingUpCondition, have < want, v1alpha1.ScalingUpReason, v1alpha1.NotScalingUpReason)
	report(v1alpha1.ScalingDownCondition, have > want && !rolling, v1alpha1.ScalingDownReason, v1alpha1.NotScalingDownReason)
	p.note(func() { p.tcp.Status.UpToDateReplicas = &upToDate })
}
