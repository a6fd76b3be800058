package tenant

import (
	"context"
	"errors"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	appsv1ac "k8s.io/client-go/applyconfigurations/apps/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/apply"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

func (r *Reconciler) newPlan(s spec, address address, identity identity, data data) controlplane.Plan {
	return data.driver.Configure(controlplane.Plan{
		Tenant: withGateway(s.tenant, address.gateway), Referenced: s.secrets,
		ImageRepository: resources.ImageRepository(s.tenant, r.ImageRepository),
		Service:         address.service, Endpoint: address.endpoint,
		Identity: identity.keys, Version: data.version, Network: data.network,
	})
}

// ensureDeployment applies the spec in effect. Without one, or if that fails, it keeps the pod template.
func (r *Reconciler) ensureDeployment(
	ctx context.Context, plan controlplane.Plan, s spec, certificates certificates, pods []corev1.Pod,
) (deployment, error) {
	tcp, objects, live := plan.Tenant, owned.ByTenant(r.Writer, plan.Tenant), &appsv1.Deployment{}
	if err := objects.Get(ctx, tcp.Name, live); err != nil {
		return deployment{}, err
	}
	lastRollout := live.Spec.Template.Annotations[controlplane.RolloutAnnotation]
	plan.LastRollout = controlplane.LastRollout(tcp, lastRollout, r.Clock.Now())

	var err error
	current := deployment{live: live, pods: pods}
	if s.isAccepted() {
		current.isOutdated, err = r.applyTemplate(ctx, objects, plan, certificates.files, current)
	}
	if err != nil && !status.IsProblem(err) && !status.IsRefused(err) {
		return deployment{}, err
	}
	if (err != nil || !s.isAccepted()) && owned.Exists(live) {
		// Certificates expire whatever the spec says, so they still roll the old template.
		err = errors.Join(err, owned.Edit(ctx, r.Client, live, func() {
			live.Spec.Replicas = new(controlplane.DesiredReplicas(tcp))
			metav1.SetMetaDataAnnotation(&live.Spec.Template.ObjectMeta,
				controlplane.CertificatesAnnotation, controlplane.CertificatesChecksum(plan, certificates.files))
		}))
	}
	budget := resources.DisruptionBudget(tcp.Name, tcp.Namespace,
		resources.Labels(tcp.Name), resources.PodLabels(tcp.Name))
	err = errors.Join(err, objects.Ensure(ctx, tcp.Name, &policyv1.PodDisruptionBudget{}, budget))
	if !status.IsAnswered(err) {
		return current, err
	}
	return current, refuse(err)
}

// applyTemplate reports whether the pods stay on what an earlier Hearth rendered.
func (r *Reconciler) applyTemplate(
	ctx context.Context, objects owned.Objects, plan controlplane.Plan, certs controlplane.Files, current deployment,
) (isOutdated bool, err error) {
	files, err := controlplane.Config(plan)
	if err != nil {
		return false, requeue.Terminal(err)
	}
	template, err := r.podTemplate(plan, certs, files)
	if err != nil {
		return false, err
	}
	config, err := ensureConfig(ctx, objects, plan.Tenant, files, template, current.live)
	if err != nil {
		return false, err
	}
	revisions := builders.TemplateRevisions(config.mountedIn(template), plan.Version)
	if plan, differs := asStarted(current, plan); differs {
		if template, err = r.podTemplate(plan, certs, files); err != nil {
			return false, err
		}
		revisions = append(revisions, builders.TemplateRevisions(config.mountedIn(template), plan.Version)...)
	}
	revision := liveRevision(plan.Tenant, revisions, current.live)
	if err := objects.Apply(ctx, current.live, controlplane.Deployment(plan.Tenant, revisions[revision])); err != nil {
		return false, err
	}
	if controlplane.Rollout(current.live, current.pods) == nil {
		err = config.retireOthers(ctx, objects)
	}
	return revision > 0, err
}

type podTemplate = corev1ac.PodTemplateSpecApplyConfiguration

func (r *Reconciler) podTemplate(plan controlplane.Plan, certs, files controlplane.Files) (*podTemplate, error) {
	template, err := controlplane.PodTemplate(plan, certs, files)
	if err == nil && r.PlatformUIDs {
		builders.LeaveUIDsToPlatform(template.Spec)
	}
	return template, requeue.Terminal(err)
}

// asStarted undoes in a plan what is no reason to replace a pod: members that a managed etcd has gained, and a newer
// image of Hearth's own.
func asStarted(current deployment, plan controlplane.Plan) (_ controlplane.Plan, differs bool) {
	live := current.live
	if differs = dialsOnlyFirstMember(live, plan); differs {
		plan.Etcd.Endpoints = plan.Etcd.Endpoints[:1]
	}
	for _, c := range live.Spec.Template.Spec.Containers {
		if gateway := plan.Tenant.Status.Gateway; gateway != nil && c.Name == builders.TunnelContainer &&
			c.Image != gateway.Image && !slices.ContainsFunc(current.pods, lacksTunnelImage) {
			gateway = gateway.DeepCopy()
			gateway.Image = c.Image
			plan.Tenant, differs = withGateway(plan.Tenant, gateway), true
		}
	}
	return plan, differs
}

// lacksTunnelImage finds a pod whose image is not worth keeping.
func lacksTunnelImage(pod corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
		return c.Name == builders.TunnelContainer && c.State.Waiting != nil && slices.Contains(
			[]string{"ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName"}, c.State.Waiting.Reason)
	})
}

// dialsOnlyFirstMember reports whether the pods are from before their managed etcd grew to three members.
func dialsOnlyFirstMember(live *appsv1.Deployment, plan controlplane.Plan) bool {
	members := plan.Etcd.Endpoints
	firstMember := "https://" + status.DataStoreOf(plan.Tenant) + "-etcd-0."
	return len(members) > 1 && strings.HasPrefix(members[0], firstMember) &&
		slices.ContainsFunc(live.Spec.Template.Spec.Containers, func(c corev1.Container) bool {
			return slices.Contains(c.Args, "--etcd-servers="+members[0])
		})
}

// liveRevision is the one that the Deployment has, so that only an edit brings a newer one. With none it is the newest.
func liveRevision(tcp *v1alpha1.TenantControlPlane, revisions []*podTemplate, live *appsv1.Deployment) int {
	if len(revisions) == 1 || !owned.Exists(live) {
		return 0
	}
	// Scaling, a renewal and a rotation are no edits.
	asLive := func(revision *podTemplate) *appsv1ac.DeploymentApplyConfiguration {
		want := controlplane.Deployment(tcp, withCertificatesOf(live, revision))
		want.Spec.WithReplicas(*live.Spec.Replicas)
		return want
	}
	// The digest of what was applied holds whatever admission has changed, but not once Hearth has patched it since.
	for _, has := range []func(client.Object, runtime.ApplyConfiguration) bool{apply.WasApplied, apply.Contains} {
		if at := slices.IndexFunc(revisions, func(r *podTemplate) bool { return has(live, asLive(r)) }); at >= 0 {
			return at
		}
	}
	return 0
}

// withCertificatesOf is a copy of the template with the checksum of the certificates that the pods have now.
func withCertificatesOf(live *appsv1.Deployment, template *podTemplate) *podTemplate {
	const key = controlplane.CertificatesAnnotation
	return corev1ac.PodTemplateSpec().WithLabels(template.Labels).WithSpec(template.Spec).
		WithAnnotations(template.Annotations).WithAnnotations(map[string]string{key: live.Spec.Template.Annotations[key]})
}

// held is the RolledOut of a tenant whose earlier steps have failed.
func held(cause error) condition {
	return condition(status.False(rolledOut, v1alpha1.PendingReason,
		"no pod is started or changed, because "+status.Message(cause)))
}

// holdDeployment starts no pod while an earlier step fails. It lets the tenant go to sleep, and stops one
// whose data is gone.
func (r *Reconciler) holdDeployment(ctx context.Context, tcp *v1alpha1.TenantControlPlane, cause error) error {
	live := &appsv1.Deployment{}
	if err := r.Client.Get(ctx, client.ObjectKeyFromObject(tcp), live); err != nil || !resources.BelongsTo(live, tcp) {
		return client.IgnoreNotFound(err)
	}
	most := controlplane.DesiredReplicas(tcp)
	if errors.Is(cause, errDataMissing) {
		most = 0
	}
	return owned.Edit(ctx, r.Client, live, func() { live.Spec.Replicas = new(min(*live.Spec.Replicas, most)) })
}
