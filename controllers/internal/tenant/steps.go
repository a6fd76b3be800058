package tenant

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"hearth.dev/hearth/api/v1alpha1"
)

// runSteps takes a tenant from its spec to running pods. A step takes values and returns one, and report.add names
// the condition that its failure lands on. Due is when time next calls for a change, and zero if a step before the
// Deployment has failed.
func (r *Reconciler) runSteps(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, clusters []clusterv1.Cluster, pods []corev1.Pod, report *report,
) (due time.Time) {
	membership, err := r.joinCluster(ctx, tcp, clusters)
	if !report.add(certificatesReady, membership, err) {
		return due
	}
	mayMint, restoring := r.awaitRestoreFrom(ctx, tcp)
	if report.add(dataStoreReady, nil, restoring); !mayMint {
		return due
	}
	// The address and the storage need nothing from each other, so no failure of one stops the other.
	identity, err := r.ensureIdentity(ctx, tcp, membership)
	if report.add(certificatesReady, identity, err); report.isStale() || restoring != nil {
		return due
	}
	place, err := r.findStorage(ctx, tcp, identity, pods)
	report.add(dataStoreReady, nil, err)
	spec, err := r.acceptSpec(ctx, tcp, membership, identity, place)
	if report.add(rolledOut, spec, err); err != nil || report.isStale() {
		return due
	}
	routes, err := r.ensureRoutes(ctx, tcp, spec, membership)
	if report.add(routeReady, routes, err); err != nil {
		return due
	}
	address, err := r.ensureService(ctx, tcp, spec, membership, routes, pods)
	if report.add(certificatesReady, address, err); report.isStale() || !place.isFound() {
		return due
	}
	data, err := place.dataFor(spec, membership)
	if report.add(dataStoreReady, place.ifNewTo(tcp), err); err != nil {
		return due
	}
	// Users' kubeconfigs come before the pods' files, so that neither a failure below nor a replica that reloads its
	// files can leave a True over a kubeconfig that is out of date. A new tenant's place shares their status write.
	var admin adminKubeconfigs
	if report.err() == nil {
		admin, err = r.publishAdminKubeconfigs(ctx, tcp, identity, address, report.write)
		report.add(certificatesReady, admin, err)
	}
	if report.isStale() || !report.add(dataStoreReady, data, r.claimStorage(ctx, tcp, identity, data)) {
		return due
	}
	plan := r.newPlan(spec, address, identity, data)
	certificates, err := r.ensureCertificates(ctx, tcp, plan, membership, identity, admin)
	if !report.add(certificatesReady, certificates, err) {
		return due
	}
	due = nextChange(plan.Tenant, certificates.renewal, r.Clock.Now())
	deployment, err := r.ensureDeployment(ctx, plan, spec, certificates, pods)
	if !report.add(rolledOut, deployment, err) {
		return due
	}
	complete, unfinished := r.checkRollout(ctx, deployment, report.refusals)
	if unfinished == nil {
		// A refused edit holds up no rotation.
		identity, err = r.advanceRotations(ctx, tcp, identity)
		report.add(certificatesReady, identity, err)
	}
	report.add(rolledOut, complete, errors.Join(spec.refusal, unfinished, checkArrived(tcp, place)))
	// Last, because a Gateway that is at fault holds back no renewal. It has Hearth look again.
	report.add(routeReady, nil, routes.fault)
	return due
}
