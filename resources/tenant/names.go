// Package tenant builds the objects that should exist inside a tenant cluster.
package tenant

// Identities that the control plane's certificates name and the tenant's bindings empower.
const (
	KubeletClientUser      = "kube-apiserver-kubelet-client"
	KonnectivityServerUser = "system:konnectivity-server"
	KonnectivityAgent      = "konnectivity-agent"
)
