package soot

import (
	"context"

	"k8s.io/utils/ptr"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources/tenant"
)

// phase is a name and the objects that it wants in the tenant.
type phase struct {
	name    string
	objects func(tenant.Cluster) (tenant.Objects, error)
	// enabled defaults to always. A phase that is not enabled removes its objects.
	enabled func(*v1alpha1.TenantControlPlane) bool
	// prove, if set, must pass too once the objects are there.
	prove func(context.Context, *session, view) error
}

// Phases that are not lists of objects.
const (
	prunePhase    = "prune"
	adminPhase    = "cluster-admins"
	proofPhase    = "proof"
	webhooksPhase = "auth-webhooks"
)

const clusterAPIPhase = "cluster-api"

// bootstrapPhases drive BootstrapReady.
var bootstrapPhases = []phase{
	{name: "kubelet-client", objects: tenant.KubeletClientBinding},
	{name: "node-bootstrap", objects: tenant.NodeBootstrap},
	{name: "cluster-info", objects: tenant.ClusterInfo},
	{name: "kubeadm-config", objects: tenant.KubeadmConfig},
	{name: "kubelet-config", objects: tenant.KubeletConfig},
	{name: clusterAPIPhase, objects: tenant.ClusterAPIBinding, prove: proveClusterAPI, enabled: func(tcp *v1alpha1.TenantControlPlane) bool {
		return tcp.Status.Cluster.Name != ""
	}},
}

// addonPhases drive AddonsReady.
var addonPhases = []phase{
	{name: "kubernetes-service", objects: tenant.KubernetesEndpoints},
	{name: "coredns", objects: tenant.CoreDNS, enabled: func(tcp *v1alpha1.TenantControlPlane) bool {
		return ptr.Deref(tcp.Spec.Addons.CoreDNS.Enabled, true)
	}},
	{name: "kube-proxy", objects: tenant.KubeProxy, enabled: func(tcp *v1alpha1.TenantControlPlane) bool {
		return ptr.Deref(tcp.Spec.Addons.KubeProxy.Enabled, true)
	}},
	{name: "konnectivity", objects: tenant.Konnectivity, enabled: func(tcp *v1alpha1.TenantControlPlane) bool {
		return tcp.Spec.Addons.Konnectivity.Enabled
	}},
}

// proveClusterAPI uses a certificate made for the purpose, because the Secret must not exist before this passes.
func proveClusterAPI(ctx context.Context, s *session, v view) error {
	credential, err := inMemory(s.ca, tenant.ClusterAPIClient())
	if err != nil {
		return err
	}
	return proveAdmin(ctx, credential, v.paths())
}
