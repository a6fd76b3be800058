package v1alpha1

import corev1 "k8s.io/api/core/v1"

// Endpoint is a host and a port.
type Endpoint struct {
	// host is a DNS name or an IP address, with no scheme, port or brackets.
	// +required
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule=`isIP(self.trim()) || self.trim().matches('^(?i)([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?[.])*[a-z]([-a-z0-9]{0,61}[a-z0-9])?[.]?$')`,message="must be a DNS name or an IP address with no scheme, port or brackets, such as api.example.com"
	Host string `json:"host"`
	// port defaults to the Service's port or, for a NodePort Service, its node port.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=65535
	Port int32 `json:"port,omitempty"`
}

// Service shapes the Service in front of a tenant's API servers.
//
// +kubebuilder:validation:XValidation:rule="!has(self.nodePort) || (has(self.type) && self.type != 'ClusterIP')",message="nodePort needs the type NodePort or LoadBalancer"
// +kubebuilder:validation:XValidation:rule="!(has(self.loadBalancerClass) || has(self.loadBalancerSourceRanges)) || (has(self.type) && self.type == 'LoadBalancer')",message="loadBalancerClass and loadBalancerSourceRanges need the type LoadBalancer"
type Service struct {
	// type is ClusterIP (the default), NodePort or LoadBalancer.
	// +optional
	// +kubebuilder:validation:Enum=ClusterIP;NodePort;LoadBalancer
	Type corev1.ServiceType `json:"type,omitempty"`
	// port is the Service's port for the API server. The default is 6443.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=65535
	// +kubebuilder:validation:XValidation:rule="self != 8132",message="8132 is reserved for konnectivity"
	Port int32 `json:"port,omitempty"`
	// nodePort fixes the node port for the API server. By default Kubernetes picks one.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=65535
	NodePort int32 `json:"nodePort,omitempty"`
	// annotations are put on the Service, for load balancer controllers and DNS.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Annotations map[string]AnnotationValue `json:"annotations,omitempty"`
	// loadBalancerClass picks the load balancer implementation.
	// +optional
	// +kubebuilder:validation:MaxLength=317
	LoadBalancerClass string `json:"loadBalancerClass,omitempty"`
	// loadBalancerSourceRanges limits the clients that the load balancer lets in.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=256
	LoadBalancerSourceRanges []CIDR `json:"loadBalancerSourceRanges,omitempty"`
	// ipFamilies are the Service's IP families in the management cluster, the primary one first.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=2
	// +kubebuilder:validation:items:Enum=IPv4;IPv6
	IPFamilies []corev1.IPFamily `json:"ipFamilies,omitempty"`
	// ipFamilyPolicy is as on any Service. With two ipFamilies it defaults to RequireDualStack.
	// +optional
	// +kubebuilder:validation:Enum=SingleStack;PreferDualStack;RequireDualStack
	IPFamilyPolicy corev1.IPFamilyPolicy `json:"ipFamilyPolicy,omitempty"`
}

// AnnotationValue is the value of an annotation.
//
// +kubebuilder:validation:MaxLength=16384
type AnnotationValue string

// CIDR is an address range.
//
// +kubebuilder:validation:MaxLength=64
// +kubebuilder:validation:XValidation:rule="isCIDR(self.trim())",message="must be an address range such as 10.96.0.0/16 or fd00:10:96::/112"
type CIDR string

// Network holds the address ranges and the DNS domain inside a tenant.
//
// +kubebuilder:validation:XValidation:rule="!has(self.serviceCIDRs) || !has(self.podCIDRs) || self.serviceCIDRs.all(s, self.podCIDRs.all(p, !isCIDR(s.trim()) || !isCIDR(p.trim()) || !(cidr(s.trim()).containsIP(cidr(p.trim()).ip()) || cidr(p.trim()).containsIP(cidr(s.trim()).ip()))))",message="serviceCIDRs and podCIDRs must not overlap"
// +kubebuilder:validation:XValidation:rule="!has(self.serviceCIDRs) || !has(self.podCIDRs) || size(self.podCIDRs) == 0 || self.serviceCIDRs.all(s, self.podCIDRs.exists(p, s.contains(':') == p.contains(':')))",message="podCIDRs needs a range of each IP family in serviceCIDRs"
type Network struct {
	// serviceCIDRs are the ranges of the tenant's Services: one, or one of each IP family with the
	// primary one first. The default is 10.96.0.0/16. They cannot change once the tenant has data.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=2
	// +kubebuilder:validation:XValidation:rule="size(self) < 2 || self[0].contains(':') != self[1].contains(':')",message="two ranges must be one IPv4 and one IPv6 range"
	// +kubebuilder:validation:XValidation:rule="self.all(c, !isCIDR(c.trim()) || (cidr(c.trim()).prefixLength() >= (c.contains(':') ? 108 : 12) && cidr(c.trim()).prefixLength() <= (c.contains(':') ? 124 : 28)))",message="a range must be /12 to /28 for IPv4, and /108 to /124 for IPv6"
	ServiceCIDRs []CIDR `json:"serviceCIDRs,omitempty"`
	// podCIDRs are the ranges that nodes get their pod ranges from, a /24 or /64 each. The default
	// is 10.244.0.0/16. Once the tenant has data, a range can only grow.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=2
	// +kubebuilder:validation:XValidation:rule="size(self) < 2 || self[0].contains(':') != self[1].contains(':')",message="two ranges must be one IPv4 and one IPv6 range"
	// +kubebuilder:validation:XValidation:rule="self.all(c, !isCIDR(c.trim()) || (cidr(c.trim()).prefixLength() >= (c.contains(':') ? 48 : 8) && cidr(c.trim()).prefixLength() <= (c.contains(':') ? 64 : 24)))",message="a range must be /8 to /24 for IPv4, and /48 to /64 for IPv6"
	PodCIDRs []CIDR `json:"podCIDRs,omitempty"`
	// clusterDomain is the DNS domain of the tenant's Services. The default is cluster.local.
	// It cannot change once the tenant has data.
	// +optional
	// +kubebuilder:validation:MaxLength=200
	// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^(?i)([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?[.])*[a-z]([-a-z0-9]{0,61}[a-z0-9])?[.]?$')`,message="must be a DNS name such as cluster.local"
	ClusterDomain string `json:"clusterDomain,omitempty"`
}
