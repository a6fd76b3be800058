package tenant

import (
	"context"
	"errors"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	appsv1ac "k8s.io/client-go/applyconfigurations/apps/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/clusterapi"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/patch"
	tenantresources "hearth.dev/hearth/resources/tenant"
)

// checkSpec builds all that a spec asks for, and writes none of it. One that is in effect is checked only against
// what can change without it.
func (r *Reconciler) checkSpec(
	ctx context.Context, s spec, cluster clusterapi.Membership, id identity, p place, isNew bool,
) error {
	if p.disallowed != nil {
		return requeue.Terminal(resources.Problemf(v1alpha1.PendingReason,
			"the tenant serves and is renewed, but no edit takes effect, because %v", p.disallowed))
	}
	if cluster.InDoubt && isNew {
		return requeue.Terminal(resources.Problemf(status.ReasonOf(cluster.Doubt), "the edit does not take effect"))
	}
	data, err := p.allow(s.tenant, cluster)
	// A value that could not be read is in no fingerprint.
	if err := errors.Join(err, requeue.Terminal(checkResources(s.tenant))); err != nil || !isNew {
		return err
	}
	gateway, err := r.checkGateway(ctx, s.tenant, cluster)
	if err != nil {
		return err
	}
	objects, plan := owned.ByTenant(r.Writer, s.tenant), r.newPlan(s, address{gateway: gateway}, id, data)
	return errors.Join(checkPods(ctx, objects, plan), checkService(s.tenant, cluster))
}

func checkResources(tcp *v1alpha1.TenantControlPlane) error {
	check := func(field string, asked *v1alpha1.Resources) error {
		if asked == nil || asked.Unreadable == "" {
			return nil
		}
		return resources.Problemf(v1alpha1.ResourcesRefusedReason,
			"spec.%s.%s, which is no usable quantity; write it like 512Mi or 250m", field, asked.Unreadable)
	}
	return errors.Join(
		check("apiServer.resources", &tcp.Spec.APIServer.Resources),
		check("controllerManager.resources", &tcp.Spec.ControllerManager.Resources),
		check("scheduler.resources", &tcp.Spec.Scheduler.Resources),
		check("addons.konnectivity.serverResources", tcp.Spec.Addons.Konnectivity.ServerResources))
}

func checkService(tcp *v1alpha1.TenantControlPlane, cluster clusterapi.Membership) error {
	want, err := controlplane.Service(tcp)
	if err != nil {
		return requeue.Terminal(resources.Problemf(v1alpha1.RejectedReason, "spec.service is refused: %v", err))
	}
	// Cluster API keeps the first endpoint that it was given, and so do the workers.
	endpoint, port := cluster.Endpoint(tcp), *want.Spec.Ports[0].Port
	if taken := tcp.Annotations[controlplane.ServiceAddressAnnotation]; taken != "" && taken == endpoint.Host &&
		endpoint.Port != port {
		return resources.Problemf(v1alpha1.EndpointLostReason,
			"the port %d is refused, because the Cluster's endpoint %s was taken from the Service; "+
				"set spec.service.port back, or first change spec.controlPlaneEndpoint in the Cluster",
			port, resources.HostPort(endpoint))
	}
	return nil
}

func checkPods(ctx context.Context, objects owned.Objects, plan controlplane.Plan) error {
	config, err := controlplane.Config(plan)
	if err != nil {
		return requeue.Terminal(err)
	}
	if err := tenantresources.CheckPatches(tenantresources.Cluster{
		Tenant: plan.Tenant, Version: plan.Version, Network: plan.Network, ImageRepository: plan.ImageRepository,
	}); err != nil {
		return requeue.Terminal(err)
	}
	// With no pods to harm and no patch to name, the apply itself is check enough.
	patches, live := plan.Tenant.Spec.Patches, &appsv1.Deployment{}
	needsDryRun := len(patches) > 0 || plan.Tenant.Status.AdminKubeconfig.Fingerprint != ""
	if needsDryRun {
		if err := objects.Get(ctx, plan.Tenant.Name, live); err != nil {
			return err
		}
	}
	plan.LastRollout = live.Spec.Template.Annotations[controlplane.RolloutAnnotation]
	render := func(patches []v1alpha1.Patch) (*appsv1ac.DeploymentApplyConfiguration, error) {
		plan, tcp := plan, *plan.Tenant
		plan.Tenant, tcp.Spec.Patches = &tcp, patches
		template, err := controlplane.PodTemplate(plan, controlplane.Files{}, config)
		if err != nil {
			return nil, err
		}
		// What the Deployment has already then costs no request.
		return controlplane.Deployment(&tcp, withCertificatesOf(live, template)), nil
	}
	want, err := render(patches)
	if err != nil {
		return requeue.Terminal(err)
	}
	if needsDryRun {
		err = objects.DryRun(ctx, live, want)
	}
	// An object that the server cannot merge is an internal error to it.
	if !status.IsRefused(err) && !apierrors.IsInternalError(err) {
		return err
	}
	// The patch at fault is the last one without which the server accepts the result.
	for i := len(patches) - 1; i >= 0; i-- {
		without, renderErr := render(patches[:i])
		if renderErr == nil && objects.DryRun(ctx, live, without) == nil {
			return requeue.WithBackoff(patch.Refuse(patches[i], err))
		}
	}
	return fmt.Errorf("the Deployment would be refused, and stays as it is: %w", err)
}
