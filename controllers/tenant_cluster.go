package controllers

import (
	"context"
	"errors"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/client-go/util/cert"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// The marks that clusterctl move reads and writes. Its package for them would bring in all of clusterctl's types.
const (
	moveLabel               = "clusterctl.cluster.x-k8s.io/move"
	moveHierarchyLabel      = "clusterctl.cluster.x-k8s.io/move-hierarchy"
	deleteForMoveAnnotation = "clusterctl.cluster.x-k8s.io/delete-for-move"
)

func isMoving(tcp *v1alpha1.TenantControlPlane) bool {
	return metav1.HasAnnotation(tcp.ObjectMeta, deleteForMoveAnnotation)
}

// pause is the tenant's Paused condition.
func pause(tcp *v1alpha1.TenantControlPlane, naming []clusterv1.Cluster) metav1.Condition {
	paused := func(why string) metav1.Condition {
		return status.True(v1alpha1.PausedCondition, v1alpha1.PausedReason, why+"; Hearth changes and proves nothing meanwhile")
	}
	for _, cluster := range naming {
		if ptr.Deref(cluster.Spec.Paused, false) {
			return paused("the Cluster " + cluster.Name + " is paused")
		}
	}
	switch {
	case metav1.HasAnnotation(tcp.ObjectMeta, clusterv1.PausedAnnotation):
		return paused("the tenant has the annotation " + clusterv1.PausedAnnotation)
	case isMoving(tcp):
		return paused("the tenant is being moved to another management cluster")
	}
	return status.NotPaused()
}

// joinCluster settles which Cluster the tenant follows. If that is in doubt a new tenant waits,
// and one that runs carries on as it is.
func (p *pass) joinCluster(ctx context.Context, naming []clusterv1.Cluster) error {
	err := p.vetCluster(ctx, naming)
	if _, isProblem := errors.AsType[*resources.Problem](err); isProblem && p.tcp.Status.Endpoint.Host != "" && p.tcp.Status.Storage.ID != "" {
		p.refuse(err)
		p.clusterInDoubt, p.clusterName, p.plan.Endpoint = true, p.tcp.Status.Cluster.Name, p.tcp.Status.Endpoint
		return nil
	}
	if err != nil {
		return err
	}
	if len(naming) == 1 {
		p.cluster, p.clusterName = &naming[0], naming[0].Name
		p.plan.Endpoint = controlplane.ClusterEndpoint(p.cluster)
	}
	p.note(func() {
		if p.tcp.Status.Cluster.Name != p.clusterName {
			p.tcp.Status.Cluster = v1alpha1.ClusterStatus{Name: p.clusterName}
		}
	})
	return nil
}

func (p *pass) vetCluster(ctx context.Context, naming []clusterv1.Cluster) error {
	switch labelled := p.tcp.Labels[clusterv1.ClusterNameLabel]; {
	case len(naming) > 1:
		return resources.Problemf(v1alpha1.ClusterMismatchReason,
			"the Clusters %s and %s both name this tenant; change the controlPlaneRef of one, and do not delete it first: Cluster API would delete the tenant too",
			naming[0].Name, naming[1].Name)
	case len(naming) == 0 && labelled != "":
		return resources.Problemf(v1alpha1.ClusterPendingReason,
			"waiting for the Cluster %s to name this tenant in its controlPlaneRef; to run without it, remove the label %s", labelled, clusterv1.ClusterNameLabel)
	case len(naming) == 0:
		return nil
	}
	return errors.Join(controlplane.CheckCluster(p.tcp, &naming[0]), p.findSuppliedCA(ctx, naming[0].Name))
}

// findSuppliedCA looks for a CA that the user has put where Cluster API expects one.
func (p *pass) findSuppliedCA(ctx context.Context, cluster string) error {
	supplied, own := &corev1.Secret{}, &corev1.Secret{}
	if err := p.find(ctx, v1alpha1.CASecretName(cluster), supplied); err != nil || !exists(supplied) || p.owns(supplied) {
		return err
	}
	unusable := func(why string) error {
		return resources.Problemf(v1alpha1.ClusterMismatchReason, "the Secret %s of the Cluster %s cannot be the CA of the tenant %s: %s", supplied.Name, cluster, p.tcp.Name, why)
	}
	if other := supplied.Labels[v1alpha1.TenantLabel]; other != "" {
		return unusable("it belongs to the tenant " + other)
	}
	ca, err := controlplane.AuthorityOf(supplied, p.now)
	if err != nil {
		return unusable(err.Error() + "; it needs both tls.crt and tls.key")
	}
	// The controller manager signs with this file, and exits if it holds more.
	if chain, _ := cert.ParseCertsPEM(supplied.Data[corev1.TLSCertKey]); len(chain) > 1 {
		return unusable("tls.crt holds a chain; keep only the CA's own certificate")
	}
	if err := p.find(ctx, v1alpha1.CASecretName(p.tcp.Name), own); err != nil {
		return err
	}
	if inUse, err := controlplane.AuthorityOf(own, p.now); err == nil && !inUse.Same(ca) {
		return unusable("the tenant already has another CA, in " + own.Name)
	}
	p.suppliedCA = supplied
	return nil
}

// offerEndpoint writes the endpoint where a Cluster that has none looks for it. It does not wait
// for readiness, because the Cluster's infrastructure may be waiting for this.
func (p *pass) offerEndpoint(ctx context.Context) error {
	spec := &p.tcp.Spec.ControlPlaneEndpoint
	if p.cluster == nil || p.cluster.Spec.ControlPlaneEndpoint.IsValid() || spec.Port != 0 {
		return nil
	}
	if err := edit(ctx, p.Client, p.tcp, func() {
		if spec.Host == "" {
			metav1.SetMetaDataAnnotation(&p.tcp.ObjectMeta, controlplane.ServiceAddressAnnotation, p.plan.Endpoint.Host)
		}
		*spec = p.plan.Endpoint
	}); err != nil {
		return err
	}
	// That made a new generation.
	return status.ErrStale
}

// ensureClusterSecrets keeps the two Secrets that Cluster API reads.
func (p *pass) ensureClusterSecrets(ctx context.Context) error {
	if p.clusterName == "" {
		return p.unmarkForMove(ctx)
	}
	if err := errors.Join(p.ensureClusterCA(ctx), p.markForMove(ctx)); err != nil {
		return err
	}

	name, live := resources.ClusterKubeconfigSecretName(p.clusterName), &corev1.Secret{}
	if err := p.get(ctx, name, live); err != nil {
		return err
	}
	// Cluster API uses this Secret as soon as it finds it, whatever status says. So it comes last, and never goes.
	proven := p.tcp.Status.Cluster == v1alpha1.ClusterStatus{Name: p.clusterName, AccessProven: true} &&
		conditions.IsTrue(p.tcp, v1alpha1.BootstrapReadyCondition)
	if !proven && !exists(live) {
		return nil
	}
	files, err := p.signer().ClusterKubeconfig(p.plan.Endpoint, live.Data)
	if err != nil {
		return err
	}
	if err := p.put(ctx, live, p.clusterSecret(name, files)); err != nil {
		return err
	}
	if proven {
		p.note(func() { p.tcp.Status.Initialization.ControlPlaneInitialized = new(true) })
	}
	return nil
}

func (p *pass) clusterSecret(name string, files controlplane.Files) *corev1ac.SecretApplyConfiguration {
	return controlplane.Secret(p.tcp, name, files).WithType(clusterv1.ClusterSecretType).
		WithLabels(map[string]string{clusterv1.ClusterNameLabel: p.clusterName})
}

func (p *pass) ensureClusterCA(ctx context.Context) error {
	name, ca := v1alpha1.CASecretName(p.clusterName), p.identity[0].live
	visible := map[string]string{clusterv1.ClusterNameLabel: p.clusterName}
	switch {
	case name == ca.Name:
		return p.label(ctx, ca, visible)
	case p.suppliedCA != nil:
		return p.label(ctx, p.suppliedCA, visible)
	case p.clusterInDoubt:
		// The Secret may be the user's, and the doubt must not keep the kubeconfig from being renewed.
		return nil
	}
	return p.ensure(ctx, name, &corev1.Secret{}, p.clusterSecret(name, controlplane.PairFiles(controlplane.PairOf(ca))))
}

// markForMove labels the Secrets that clusterctl would leave behind, because nothing owns them.
func (p *pass) markForMove(ctx context.Context) error {
	secrets := slices.Clone(p.referenced)
	for _, secret := range p.identity {
		secrets = append(secrets, secret.live)
	}
	for _, ref := range p.tcp.Spec.Pod.ImagePullSecrets {
		// A pod may name a Secret with no name, and gets nothing from it.
		if ref.Name == "" {
			continue
		}
		secret := &corev1.Secret{}
		if err := p.find(ctx, ref.Name, secret); err != nil {
			return err
		}
		secrets = append(secrets, secret)
	}
	var errs []error
	for _, secret := range secrets {
		if exists(secret) && !metav1.HasLabel(secret.ObjectMeta, moveLabel) {
			errs = append(errs, p.label(ctx, secret, map[string]string{moveLabel: v1alpha1.ManagedBy}))
		}
	}
	return errors.Join(errs...)
}

// unmarkForMove keeps clusterctl from taking away the identity of a tenant that has left its Cluster,
// and so would stay behind. The label's value tells Hearth's mark from the user's.
func (p *pass) unmarkForMove(ctx context.Context) error {
	var errs []error
	for _, secret := range p.identity {
		if secret.live.Labels[moveLabel] == v1alpha1.ManagedBy {
			errs = append(errs, edit(ctx, p.Client, secret.live, func() { delete(secret.live.Labels, moveLabel) }))
		}
	}
	return errors.Join(errs...)
}

func (p *pass) label(ctx context.Context, secret *corev1.Secret, labels map[string]string) error {
	return edit(ctx, p.Client, secret, func() {
		if secret.Labels == nil {
			secret.Labels = map[string]string{}
		}
		maps.Copy(secret.Labels, labels)
	})
}
