package clusterapi

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// Membership is a tenant's place in a Cluster. That of a tenant which stands alone is the zero value.
type Membership struct {
	// Name stays what it was while InDoubt.
	Name string
	// Cluster is the one whose settings the tenant follows. It is nil while InDoubt.
	Cluster *clusterv1.Cluster
	// InDoubt says that a running tenant disagrees with its Cluster, and carries on as it is.
	InDoubt bool
	// Doubt is why.
	Doubt error
	// SuppliedCA is the Cluster's CA, if the user has brought one.
	SuppliedCA *corev1.Secret
}

// Join settles which of the Clusters that reference it the tenant follows. If that is a Problem, a new tenant
// waits, and one that runs gets a Membership that is InDoubt with the error.
func Join(
	ctx context.Context, objects owned.Objects, tcp *v1alpha1.TenantControlPlane,
	clusters []clusterv1.Cluster, now time.Time,
) (Membership, error) {
	var m Membership
	err := checkClusters(tcp, clusters)
	if len(clusters) == 1 {
		ca, caErr := findSuppliedCA(ctx, objects, tcp.Name, clusters[0].Name, now)
		m, err = Membership{Name: clusters[0].Name, Cluster: &clusters[0], SuppliedCA: ca}, errors.Join(err, caErr)
	}
	if status.IsProblem(err) && tcp.Status.Endpoint.Host != "" && tcp.Status.Storage.ID != "" {
		return Membership{Name: tcp.Status.Cluster.Name, InDoubt: true, Doubt: err, SuppliedCA: m.SuppliedCA}, err
	}
	return m, err
}

func checkClusters(tcp *v1alpha1.TenantControlPlane, clusters []clusterv1.Cluster) error {
	switch labelled := tcp.Labels[clusterv1.ClusterNameLabel]; {
	case len(clusters) > 1:
		return requeue.Terminal(resources.Problemf(v1alpha1.ClusterMismatchReason,
			"the Clusters %s and %s both name this tenant; change the controlPlaneRef of one, "+
				"and do not delete it first: Cluster API would delete the tenant too", clusters[0].Name, clusters[1].Name))
	case len(clusters) == 1:
		return requeue.Terminal(controlplane.CheckCluster(tcp, &clusters[0]))
	case labelled != "":
		return resources.Problemf(v1alpha1.ClusterPendingReason,
			"waiting for the Cluster %s to name this tenant in its controlPlaneRef; to run without it, remove the label %s",
			labelled, clusterv1.ClusterNameLabel)
	}
	return nil
}

// findSuppliedCA looks for a CA that the user has put where Cluster API expects one.
func findSuppliedCA(
	ctx context.Context, objects owned.Objects, tenant, cluster string, now time.Time,
) (*corev1.Secret, error) {
	supplied, own := &corev1.Secret{}, &corev1.Secret{}
	err := objects.Find(ctx, v1alpha1.CASecretName(cluster), supplied)
	if err != nil || !owned.Exists(supplied) || objects.Owns(supplied) {
		return nil, err
	}
	if err := objects.Find(ctx, v1alpha1.CASecretName(tenant), own); err != nil {
		return nil, err
	}
	if err := checkSuppliedCA(supplied, own, now); err != nil {
		return nil, resources.Problemf(v1alpha1.ClusterMismatchReason,
			"the Secret %s of the Cluster %s cannot be the CA of the tenant %s: %v", supplied.Name, cluster, tenant, err)
	}
	return supplied, nil
}

func checkSuppliedCA(supplied, own *corev1.Secret, now time.Time) error {
	if other := supplied.Labels[v1alpha1.TenantLabel]; other != "" {
		return errors.New("it belongs to the tenant " + other)
	}
	ca, err := controlplane.AuthorityOf(supplied, now)
	if err != nil {
		return fmt.Errorf("%w; it needs both tls.crt and tls.key", err)
	}
	// The controller manager signs with this file, and exits if it holds more.
	if chain, _ := cert.ParseCertsPEM(supplied.Data[corev1.TLSCertKey]); len(chain) > 1 {
		return errors.New("tls.crt holds a chain; keep only the CA's own certificate")
	}
	if inUse, err := controlplane.AuthorityOf(own, now); err == nil && !inUse.Same(ca) {
		return errors.New("the tenant already has another CA, in " + own.Name)
	}
	return nil
}

// Record puts the Membership in status.
func (m Membership) Record(tcp *v1alpha1.TenantControlPlane) {
	if !m.InDoubt && tcp.Status.Cluster.Name != m.Name {
		tcp.Status.Cluster = v1alpha1.ClusterStatus{Name: m.Name}
	}
}

// Endpoint is the one that the tenant must have. It is empty if the tenant is free to choose.
func (m Membership) Endpoint(tcp *v1alpha1.TenantControlPlane) v1alpha1.Endpoint {
	switch {
	case m.InDoubt:
		return tcp.Status.Endpoint
	case m.Cluster != nil:
		return controlplane.ClusterEndpoint(m.Cluster)
	}
	return v1alpha1.Endpoint{}
}

// Network is the one to ask for, given the spec's and the one in use.
func (m Membership) Network(spec, inUse v1alpha1.Network) v1alpha1.Network {
	switch {
	case m.InDoubt:
		return inUse
	case m.Cluster != nil:
		return resources.OverlayNetwork(spec, controlplane.ClusterNetwork(m.Cluster))
	}
	return spec
}

// OfferEndpoint writes the endpoint where a Cluster that has none looks for it. It does not wait
// for readiness, because the Cluster's infrastructure may be waiting for this.
func (m Membership) OfferEndpoint(
	ctx context.Context, c client.Client, tcp *v1alpha1.TenantControlPlane, endpoint v1alpha1.Endpoint,
) error {
	spec := &tcp.Spec.ControlPlaneEndpoint
	if m.Cluster == nil || m.Cluster.Spec.ControlPlaneEndpoint.IsValid() || spec.Port != 0 {
		return nil
	}
	if err := owned.Edit(ctx, c, tcp, func() {
		if spec.Host == "" && tcp.Spec.Gateway == nil {
			metav1.SetMetaDataAnnotation(&tcp.ObjectMeta, controlplane.ServiceAddressAnnotation, endpoint.Host)
		}
		*spec = endpoint
	}); err != nil {
		return err
	}
	// That made a new generation.
	return status.ErrStale
}
