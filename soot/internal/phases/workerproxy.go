package phases

import (
	"context"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/resources/workerproxy"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/tenant"
	"hearth.dev/hearth/soot/internal/session"
)

func isBehindGateway(tcp *v1alpha1.TenantControlPlane) bool { return tcp.Status.Gateway != nil }

// awaitWorkerProxy leaves the pods of a tenant that goes behind a Gateway on its old address, until every one of
// them has a proxy to turn to.
func awaitWorkerProxy(ctx context.Context, s *session.Session, c tenant.Cluster) error {
	if !isBehindGateway(c.Tenant) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, session.ReadTimeout)
	defer cancel()
	var slice discoveryv1.EndpointSlice
	err := s.Get(ctx, client.ObjectKey{Namespace: metav1.NamespaceDefault, Name: "kubernetes"}, &slice)
	if err != nil || slices.ContainsFunc(slice.Endpoints, func(endpoint discoveryv1.Endpoint) bool {
		return slices.Contains(endpoint.Addresses, workerproxy.Address(c).Addr().String())
	}) {
		return client.IgnoreNotFound(err)
	}
	var nodes corev1.NodeList
	if err := s.List(ctx, &nodes, client.Limit(1)); err != nil || len(nodes.Items) == 0 {
		return err
	}
	var proxy appsv1.DaemonSet
	err = s.Get(ctx, client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: workerproxy.Name}, &proxy)
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	const waiting = "pods stay on the tenant's old address until "
	switch have := proxy.Status; {
	case !status.Holds(c.Tenant, v1alpha1.RolledOutCondition):
		return resources.Problemf(v1alpha1.WorkerProxyPendingReason, waiting+"every replica has a tunnel server")
	case err != nil || have.ObservedGeneration < proxy.Generation || have.NumberAvailable < have.DesiredNumberScheduled:
		return resources.Problemf(v1alpha1.WorkerProxyPendingReason,
			waiting+"the DaemonSet kube-system/%s is ready on every node; it is on %d of %d",
			workerproxy.Name, have.NumberAvailable, have.DesiredNumberScheduled)
	}
	return nil
}
