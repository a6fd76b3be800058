package controllers

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
)

type tenantReconciler struct {
	*shared
	clusters *clusters
	// moved holds, by key, the last state of tenants that a move has taken away without waiting for their finalizer.
	moved sync.Map
}

// pass is one reconcile of one tenant.
type pass struct {
	owner
	tcp  *v1alpha1.TenantControlPlane
	now  time.Time
	pods []corev1.Pod
	// cluster is the Cluster API Cluster whose settings the tenant follows, if any.
	cluster *clusterv1.Cluster
	// clusterName stays what it was while a problem with the Cluster puts it in doubt.
	clusterName    string
	clusterInDoubt bool
	// suppliedCA is that Cluster's CA, if the user has brought one.
	suppliedCA *corev1.Secret
	identity   []identitySecret
	referenced []*corev1.Secret
	issuer     *pki.Issuer
	plan       controlplane.Plan

	// findings are what the pass has learnt so far. They go into each status write.
	findings []func()
	// refusals are changes that the tenant carries on without.
	refusals []error
}

func (r *tenantReconciler) newPass(tcp *v1alpha1.TenantControlPlane) *pass {
	now := time.Now()
	return &pass{
		owner: owner{r.shared, tcp, func(object metav1.Object) bool { return resources.BelongsTo(object, tcp) }},
		tcp:   tcp, now: now, issuer: pki.NewIssuer(tcp.Spec.Certificates, now),
		plan: controlplane.Plan{Tenant: tcp, ImageRepository: resources.ImageRepository(tcp, r.ImageRepository)},
	}
}

func (r *tenantReconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	tcp := &v1alpha1.TenantControlPlane{}
	if err := r.Client.Get(ctx, request.NamespacedName, tcp); apierrors.IsNotFound(err) {
		return resultOf(r.handOver(ctx, request.NamespacedName), 0)
	} else if err != nil {
		return ctrl.Result{}, err
	}
	p := r.newPass(tcp)
	naming, err := r.clusters.naming(ctx, tcp)
	if err != nil {
		return resultOf(errors.Join(p.fail(v1alpha1.CertificatesReadyCondition, err), p.write(ctx, nil)), 0)
	}
	if p.pods, err = r.Pods(ctx, tcp); err != nil {
		return ctrl.Result{}, err
	}

	paused := pause(tcp, naming)
	p.set(paused)
	switch {
	case paused.Status == metav1.ConditionTrue:
		return resultOf(p.write(ctx, nil), 0)
	case tcp.DeletionTimestamp != nil:
		err = p.tearDown(ctx)
	default:
		err = p.converge(ctx, naming)
	}
	if status.IsStale(err) || tcp.DeletionTimestamp != nil && err == nil {
		return resultOf(err, 0)
	}
	p.note(func() { tcp.Status.ObservedGeneration = tcp.Generation })
	return resultOf(cmp.Or(p.write(ctx, nil), err), until(p.nextDeadline()))
}

// converge runs the steps in order. Each sets its own condition, and the first that fails holds back the rest.
func (p *pass) converge(ctx context.Context, naming []clusterv1.Cluster) error {
	if err := edit(ctx, p.Client, p.tcp, func() { controllerutil.AddFinalizer(p.tcp, v1alpha1.Finalizer) }); err != nil {
		return p.fail(v1alpha1.DataStoreReadyCondition, err)
	}
	if err := p.joinCluster(ctx, naming); err != nil {
		return p.fail(v1alpha1.CertificatesReadyCondition, err)
	}

	// The address and the storage need nothing from each other, so neither waits for the other.
	serviceErr := p.ensureService(ctx)
	if status.IsStale(serviceErr) {
		return serviceErr
	}
	identityErr := p.ensureIdentity(ctx)
	if status.IsStale(identityErr) {
		return identityErr
	}
	if err := cmp.Or(identityErr, serviceErr); err != nil {
		p.set(status.Failed(v1alpha1.CertificatesReadyCondition, err))
	}
	if err := errors.Join(p.ensureStorage(ctx, identityErr), identityErr, serviceErr); err != nil {
		return errors.Join(err, p.standStill(ctx, err))
	}

	certificates, err := p.ensurePKI(ctx)
	if err != nil {
		return errors.Join(p.fail(v1alpha1.CertificatesReadyCondition, err), p.standStill(ctx, err))
	}
	if err := p.ensureDeployment(ctx, certificates); err != nil {
		return p.fail(v1alpha1.RolledOutCondition, err)
	}
	return p.advanceRotations(ctx)
}

func (p *pass) note(finding func()) { p.findings = append(p.findings, finding) }

func (p *pass) set(condition metav1.Condition) { p.note(func() { conditions.Set(p.tcp, condition) }) }

func (p *pass) fail(condition string, err error) error {
	p.set(status.Failed(condition, err))
	return err
}

// refuse notes a change that cannot be made, for RolledOut to report.
func (p *pass) refuse(err error) {
	if err != nil {
		p.refusals = append(p.refusals, err)
	}
}

// write stores the findings so far, and what decide adds.
func (p *pass) write(ctx context.Context, decide func() error) error {
	return p.UpdateTenant(ctx, p.tcp, func() error {
		for _, finding := range p.findings {
			finding()
		}
		if decide == nil {
			return nil
		}
		return decide()
	})
}

// nextDeadline is when time alone calls for another pass.
func (p *pass) nextDeadline() time.Time {
	next := p.issuer.NextRenewal
	if after := p.tcp.Spec.Rollout.After; after != nil && after.After(p.now) && after.Time.Before(next) {
		return after.Time
	}
	return next
}
