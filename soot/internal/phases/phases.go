// Package phases does inside a tenant what kubeadm init would. This file lists the phases that are lists of objects.
package phases

import (
	"context"
	"slices"

	"k8s.io/utils/ptr"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/resources/workerproxy"
	"hearth.dev/hearth/resources/tenant"
	"hearth.dev/hearth/soot/internal/proof"
	"hearth.dev/hearth/soot/internal/session"
)

// Phase is a name and the objects that it wants in the tenant.
type Phase struct {
	Name    string
	Objects func(tenant.Cluster) (tenant.Objects, error)
	// Enabled defaults to always. A phase that is not enabled removes its objects.
	Enabled func(*v1alpha1.TenantControlPlane) bool
	// Await, if set, must pass before the objects are applied.
	Await func(context.Context, *session.Session, tenant.Cluster) error
	// Prove, if set, must pass too once the objects are there.
	Prove func(context.Context, *session.Session, session.Targets) error
}

// Group is the phases that one condition speaks of. They run side by side.
type Group struct {
	Condition string
	// Success is the message of True.
	Success string
	Phases  []Phase
	// Watches must cover the phases' objects, or a change to one is undone only after minutes.
	Watches []session.Watch
}

// WithoutOptionalPhases leaves out those that a spec can turn on and off.
func (g Group) WithoutOptionalPhases() Group {
	g.Phases = slices.DeleteFunc(slices.Clone(g.Phases), func(p Phase) bool { return p.Enabled != nil })
	return g
}

const clusterAPI = "cluster-api"

// Bootstrap is what workers need to join.
var Bootstrap = Group{
	Condition: v1alpha1.BootstrapReadyCondition, Success: "everything that kubeadm join needs is in place",
	Phases: []Phase{
		{Name: "kubelet-client", Objects: tenant.KubeletClientBinding},
		{Name: "node-bootstrap", Objects: tenant.NodeBootstrap},
		{Name: "cluster-info", Objects: tenant.ClusterInfo},
		{Name: "kubeadm-config", Objects: tenant.KubeadmConfig},
		{Name: "kubelet-config", Objects: tenant.KubeletConfig},
		{Name: clusterAPI, Objects: tenant.ClusterAPIBinding, Enabled: hasCluster, Prove: proveClusterAPI},
	},
	Watches: []session.Watch{
		session.ClusterRoleBindings, session.ClusterRoles, session.RoleBindings, session.Roles, session.ConfigMaps,
	},
}

// Addons is what runs on workers.
var Addons = Group{
	Condition: v1alpha1.AddonsReadyCondition, Success: "the add-ons are applied",
	Phases: []Phase{
		{Name: "kubernetes-service", Objects: workerproxy.KubernetesEndpoints, Await: awaitWorkerProxy},
		{Name: "worker-proxy", Objects: workerproxy.DaemonSet, Enabled: isBehindGateway},
		{Name: "coredns", Objects: tenant.CoreDNS, Enabled: func(tcp *v1alpha1.TenantControlPlane) bool {
			return ptr.Deref(tcp.Spec.Addons.CoreDNS.Enabled, true)
		}},
		{Name: "kube-proxy", Objects: tenant.KubeProxy, Enabled: func(tcp *v1alpha1.TenantControlPlane) bool {
			return ptr.Deref(tcp.Spec.Addons.KubeProxy.Enabled, true)
		}},
		{Name: "konnectivity", Objects: tenant.Konnectivity, Enabled: func(tcp *v1alpha1.TenantControlPlane) bool {
			return tcp.Spec.Addons.Konnectivity.Enabled
		}},
	},
	Watches: []session.Watch{
		session.ClusterRoleBindings, session.ClusterRoles, session.RoleBindings, session.Roles, session.ConfigMaps,
		session.ServiceAccounts, session.Services, session.Deployments, session.DaemonSets,
		session.Endpoints, session.EndpointSlices,
	},
}

func hasCluster(tcp *v1alpha1.TenantControlPlane) bool { return tcp.Status.Cluster.Name != "" }

// proveClusterAPI uses a certificate made for the purpose, because the Secret must not exist before this passes.
func proveClusterAPI(ctx context.Context, s *session.Session, targets session.Targets) error {
	credential, err := s.Issue(tenant.ClusterAPIClient())
	if err != nil {
		return err
	}
	return proof.Admin(ctx, credential, targets)
}
