// Package tenant builds the objects that should exist inside a tenant cluster.
package tenant

import (
	"net/netip"

	"k8s.io/apimachinery/pkg/runtime"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// Identities that the control plane's certificates name and the tenant's bindings empower.
const (
	KubeletClientUser      = "kube-apiserver-kubelet-client"
	KonnectivityServerUser = "system:konnectivity-server"
	KonnectivityAgent      = "konnectivity-agent"
)

// Cluster is the running tenant that the objects are for.
type Cluster struct {
	Tenant *v1alpha1.TenantControlPlane
	// Version is the oldest that a replica runs: what is inside follows the control plane.
	Version         resources.Version
	Network         resources.Network
	ImageRepository string
	CA              []byte
	Konnectivity    v1alpha1.Endpoint
	// Addresses are those of the endpoint's host.
	Addresses []netip.Addr
}

// Objects are applied in order.
type Objects = []runtime.ApplyConfiguration

// labels let soot watch what it has made, and tell it from what others have.
func labels() map[string]string {
	return map[string]string{v1alpha1.ManagedByLabel: v1alpha1.ManagedBy}
}

// Unrendered stands for an object that a refused patch keeps Hearth from rendering.
// The one in the tenant stays as it is.
type Unrendered struct {
	runtime.ApplyConfiguration
	Cause error
}
