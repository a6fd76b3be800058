package v1alpha1

import corev1 "k8s.io/api/core/v1"

// Gateway puts a tenant behind a shared Gateway, which passes TLS through by server name.
type Gateway struct {
	// parentRef names one of the Gateways that the operator's --gateways lists. The default is the first.
	// +optional
	ParentRef GatewayReference `json:"parentRef,omitzero"`
	// proof is Required (the default) or Skip. With Skip, AdminKubeconfigReady says nothing of the Gateway.
	// Use it only where the operator cannot reach the Gateway's address.
	// +optional
	Proof GatewayProof `json:"proof,omitempty"`
	// workerProxy runs on each worker, and lets pods reach kubernetes.default through the Gateway.
	// +optional
	WorkerProxy WorkerProxy `json:"workerProxy,omitzero"`
}

// GatewayReference names a Gateway, and perhaps one of its listeners.
//
// +kubebuilder:validation:XValidation:rule="has(self.name) || !has(self.__namespace__)",message="namespace needs name"
type GatewayReference struct {
	// name is the Gateway's name.
	// +optional
	Name GatewayName `json:"name,omitempty"`
	// namespace is the Gateway's. You need it only if the operator lists two Gateways of that name.
	// +optional
	Namespace GatewayName `json:"namespace,omitempty"`
	// sectionName is the listener's name. The default is the first passthrough listener that suits the tenant.
	// +optional
	SectionName GatewayName `json:"sectionName,omitempty"`
}

// GatewayName is the name of a Gateway, of its namespace or of a listener.
//
// +kubebuilder:validation:MaxLength=253
// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^(?i)[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')`,message="must be one name, of letters, digits, hyphens and dots; the namespace has a field of its own"
type GatewayName string

// GatewayProof says whether the gate's proof passes through the Gateway.
//
// +kubebuilder:validation:Enum=Required;Skip
type GatewayProof string

// The choices for a proof through the Gateway.
const (
	GatewayProofRequired GatewayProof = "Required"
	GatewayProofSkip     GatewayProof = "Skip"
)

// WorkerProxy is the DaemonSet hearth-worker-proxy in the tenant's kube-system.
type WorkerProxy struct {
	// image is a copy of Hearth's image that the workers can pull. It defaults to the operator's --worker-image.
	// +optional
	Image Image `json:"image,omitempty"`
	// imagePullSecrets name Secrets in the tenant's kube-system that let the workers pull it. You create them there.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	ImagePullSecrets []corev1.LocalObjectReference `json:"imagePullSecrets,omitempty"`
}

// GatewayStatus is the way to a tenant through its Gateway.
type GatewayStatus struct {
	// name is the Gateway's namespace, a slash and its name.
	// +required
	// +kubebuilder:validation:MaxLength=317
	Name string `json:"name"`
	// host is <name>.<namespace>.<domain>. The names for konnectivity and for the workers' proxy lie under it.
	// +required
	// +kubebuilder:validation:MaxLength=253
	Host string `json:"host"`
	// addresses are the Gateway's own, which the tenant's names must resolve to.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:items:MaxLength=253
	Addresses []string `json:"addresses,omitempty"`
	// port is where the Gateway listens on them.
	// +optional
	Port int32 `json:"port,omitempty"`
	// accepted is true while the Gateway accepts the route for the endpoint's host.
	// +optional
	Accepted bool `json:"accepted,omitempty"`
	// proof is the choice in effect.
	// +optional
	Proof GatewayProof `json:"proof,omitempty"`
	// image is the operator's --worker-image.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Image string `json:"image,omitempty"`
}

// KonnectivityHost is the name that konnectivity's agents dial.
func (s *GatewayStatus) KonnectivityHost() string { return "konnectivity." + s.Host }

// TunnelHost is the server name that the workers' proxy sends. It is never looked up.
func (s *GatewayStatus) TunnelHost() string { return "tunnel." + s.Host }
