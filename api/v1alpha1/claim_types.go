package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// TenantClaim takes one tenant out of a TenantPool, for good. Once its condition AdminKubeconfigReady is True, the
// kubeconfig in the Secret <name>-admin-kubeconfig works on the first request. Deleting it deletes the tenant.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=hearth
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Pool",type=string,JSONPath=".spec.poolRef.name"
// +kubebuilder:printcolumn:name="Tenant",type=string,JSONPath=".status.tenant"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"
// +kubebuilder:printcolumn:name="Expires",type=string,JSONPath=".status.expiresAt"
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=".status.conditions[?(@.type=='Ready')].message"
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 63",message="the name is also a label's value: use at most 63 characters"
type TenantClaim struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names the pool.
	// +required
	Spec TenantClaimSpec `json:"spec"`
	// status names the tenant, and says whether its kubeconfig is proven.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status TenantClaimStatus `json:"status,omitzero"`
}

// GetConditions returns the claim's conditions.
func (c *TenantClaim) GetConditions() []metav1.Condition { return c.Status.Conditions }

// SetConditions replaces the claim's conditions.
func (c *TenantClaim) SetConditions(conditions []metav1.Condition) { c.Status.Conditions = conditions }

// TenantClaimList is a list of TenantClaims.
//
// +kubebuilder:object:root=true
type TenantClaimList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TenantClaim `json:"items"`
}

// TenantClaimSpec describes a claim.
type TenantClaimSpec struct {
	// poolRef names the TenantPool, in this namespace. It cannot change.
	// +required
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="cannot change: create another TenantClaim"
	PoolRef PoolReference `json:"poolRef"`
	// lifetime is how long after it was claimed the tenant is deleted, from 1s to 8760h. You can change it until then.
	// Without it, the tenant lasts as long as the claim.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]{1,6}[hms]){1,3}$') && duration(self) >= duration('1s') && duration(self) <= duration('8760h')",message="must be from 1s to 8760h, in hours, minutes or seconds, such as 2h or 1h30m"
	Lifetime *metav1.Duration `json:"lifetime,omitempty"`
}

// PoolReference names a TenantPool in the same namespace.
type PoolReference struct {
	// name is the pool's name.
	// +required
	// +kubebuilder:validation:MaxLength=52
	// +kubebuilder:validation:XValidation:rule="self.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')",message="must be a TenantPool's name: lower-case letters, digits and hyphens, starting with a letter"
	Name string `json:"name"`
}

// TenantClaimStatus is what a claim has got.
type TenantClaimStatus struct {
	// conditions holds AdminKubeconfigReady, and Ready, which repeats it for GitOps tools.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// observedGeneration is the generation that Ready speaks of. It is -1 until Hearth has seen the object.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// phase is Waiting, Blocked, Bound, Expired or Lost.
	// +optional
	Phase ClaimPhase `json:"phase,omitempty"`
	// tenant names the TenantControlPlane that the claim has, or has had.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Tenant string `json:"tenant,omitempty"`
	// expiresAt is when the lifetime ends.
	// +optional
	ExpiresAt *metav1.Time `json:"expiresAt,omitempty"`
	// adminKubeconfig identifies the bytes that AdminKubeconfigReady speaks of.
	// +optional
	AdminKubeconfig CredentialStatus `json:"adminKubeconfig,omitzero"`
}

// ClaimPhase is how far a claim has come.
//
// +kubebuilder:validation:MaxLength=32
type ClaimPhase string

// The phases of a claim.
const (
	// ClaimWaiting means that it is in line for a spare.
	ClaimWaiting ClaimPhase = "Waiting"
	// ClaimBlocked means that it is out of the line, because the name of its Secret is taken.
	ClaimBlocked ClaimPhase = "Blocked"
	// ClaimBound means that it has its tenant.
	ClaimBound ClaimPhase = "Bound"
	// ClaimExpired means that its lifetime has ended, and its tenant has been deleted.
	ClaimExpired ClaimPhase = "Expired"
	// ClaimLost means that someone else has deleted its tenant. It gets no other.
	ClaimLost ClaimPhase = "Lost"
)
