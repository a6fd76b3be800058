package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// TenantPool keeps spare tenants running and proven, so that a TenantClaim gets one at once.
// Editing or deleting it touches only spares.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=hearth
// +kubebuilder:subresource:status
// +kubebuilder:subresource:scale:specpath=.spec.spares,statuspath=.status.spares,selectorpath=.status.selector
// +kubebuilder:printcolumn:name="Desired",type=integer,JSONPath=".spec.spares"
// +kubebuilder:printcolumn:name="Proven",type=integer,JSONPath=".status.readySpares"
// +kubebuilder:printcolumn:name="Waiting",type=integer,JSONPath=".status.waitingClaims"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=".status.conditions[?(@.type=='Ready')].message"
// +kubebuilder:validation:XValidation:rule="self.metadata.name.matches('^[a-z]([-a-z0-9]{0,50}[a-z0-9])?$')",message="the name also begins the spares' names: use at most 52 lower-case letters, digits and hyphens, starting with a letter"
type TenantPool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says how many spares to keep, and of what kind.
	// +required
	Spec TenantPoolSpec `json:"spec"`
	// status counts the spares and the claims that wait.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status TenantPoolStatus `json:"status,omitzero"`
}

// GetConditions returns the pool's conditions.
func (p *TenantPool) GetConditions() []metav1.Condition { return p.Status.Conditions }

// SetConditions replaces the pool's conditions.
func (p *TenantPool) SetConditions(c []metav1.Condition) { p.Status.Conditions = c }

// TenantPoolList is a list of TenantPools.
//
// +kubebuilder:object:root=true
type TenantPoolList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TenantPool `json:"items"`
}

// TenantPoolSpec describes a pool.
type TenantPoolSpec struct {
	// spares is how many unclaimed tenants to keep. With 0, a tenant is made only for a claim that waits.
	// +optional
	// +kubebuilder:default=1
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=500
	Spares *int32 `json:"spares,omitempty"`
	// maxStarting is how many spares may be starting at once, so that a refill does not starve the tenants in use.
	// +optional
	// +kubebuilder:default=3
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=50
	MaxStarting int32 `json:"maxStarting,omitempty"`
	// template is what each spare is made from. A change replaces the spares.
	// +required
	Template SpareTemplate `json:"template"`
}

// SpareTemplate is a tenant without a name.
//
// +kubebuilder:validation:XValidation:rule="!has(self.spec.restoreFrom) || self.spec.restoreFrom.identity == 'New'",message="must be New, because no two tenants may share an identity",fieldPath=".spec.restoreFrom.identity"
// +kubebuilder:validation:XValidation:rule="self.spec.?replicas.orValue(1) > 0 && !self.spec.?adminKubeconfig.?revoked.orValue(false)",message="a spare must have a replica and an admin that is not revoked, or it could never be proven"
// +kubebuilder:validation:XValidation:rule="!self.spec.?service.?nodePort.hasValue() && !self.spec.?addons.?konnectivity.?nodePort.hasValue()",message="spares cannot share a node port: leave it out, and each gets its own"
// +kubebuilder:validation:XValidation:rule="!has(self.spec.controlPlaneEndpoint) || !has(self.spec.controlPlaneEndpoint.port) && self.spec.?service.?type.orValue('ClusterIP') == 'NodePort' && !has(self.spec.gateway)",message="spares cannot share an endpoint: leave it out, or give only a host, for a NodePort Service",fieldPath=".spec.controlPlaneEndpoint"
// +kubebuilder:validation:XValidation:rule="!has(self.spec.deletionPolicy) || self.spec.deletionPolicy == 'Delete'",message="must be Delete, or every spare that is replaced would leave its data behind; set it on a tenant once that is claimed",fieldPath=".spec.deletionPolicy"
// +kubebuilder:validation:XValidation:rule="!has(self.spec.gateway) || !self.spec.?certificates.?extraSANs.hasValue()",message="spares cannot share a name behind a Gateway: leave it out",fieldPath=".spec.certificates.extraSANs"
// +kubebuilder:validation:XValidation:rule="!has(self.spec.move)",message="a spare is replaced and not moved: change only dataStoreRef",fieldPath=".spec.move"
type SpareTemplate struct {
	// metadata is copied to each spare.
	// +optional
	Metadata TemplateMetadata `json:"metadata,omitzero"`
	// spec is a TenantControlPlane's. Its backup settings apply from the claim on.
	// +required
	Spec TenantControlPlaneSpec `json:"spec"`
}

// TenantPoolStatus counts a pool's spares and claims.
type TenantPoolStatus struct {
	// conditions holds Ready.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// observedGeneration is the generation that Ready speaks of. It is -1 until Hearth has seen the object.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// spares is the number of unclaimed tenants with the present template.
	// +optional
	Spares *int32 `json:"spares,omitempty"`
	// readySpares is the number of those that are Ready.
	// +optional
	ReadySpares *int32 `json:"readySpares,omitempty"`
	// waitingClaims is the number of claims that have no tenant yet.
	// +optional
	WaitingClaims *int32 `json:"waitingClaims,omitempty"`
	// emptySince is when a spare was last wanted and none was Ready. It is absent otherwise.
	// +optional
	EmptySince *metav1.Time `json:"emptySince,omitempty"`
	// provenTemplate is the hash of the latest template of which a spare has been Ready.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	ProvenTemplate string `json:"provenTemplate,omitempty"`
	// selector is the label selector of the spares.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Selector string `json:"selector,omitempty"`
}
