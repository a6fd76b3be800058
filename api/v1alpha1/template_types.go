package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// TenantControlPlaneTemplate is the control plane of a Cluster API ClusterClass.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=tcpt,categories=hearth
// +kubebuilder:metadata:labels="cluster.x-k8s.io/v1beta2=v1alpha1"
// +kubebuilder:metadata:labels="clusterctl.cluster.x-k8s.io="
type TenantControlPlaneTemplate struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec holds the template.
	// +required
	Spec TenantControlPlaneTemplateSpec `json:"spec"`
}

// TenantControlPlaneTemplateList is a list of TenantControlPlaneTemplates.
//
// +kubebuilder:object:root=true
type TenantControlPlaneTemplateList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TenantControlPlaneTemplate `json:"items"`
}

// TenantControlPlaneTemplateSpec holds a template.
type TenantControlPlaneTemplateSpec struct {
	// template is what each Cluster's TenantControlPlane starts from.
	// +required
	Template TenantControlPlaneTemplateResource `json:"template"`
}

// TenantControlPlaneTemplateResource is a TenantControlPlane without what a Cluster's topology sets.
type TenantControlPlaneTemplateResource struct {
	// metadata is copied to each TenantControlPlane.
	// +optional
	Metadata TemplateMetadata `json:"metadata,omitzero"`
	// spec is a TenantControlPlane's spec without version, replicas and rollout.
	// +optional
	// +kubebuilder:default={}
	// +kubebuilder:validation:XValidation:rule="!has(self.dataStoreRef) || self.dataStoreRef.name == oldSelf.dataStoreRef.name",message="cannot change: the tenant's data lives there",fieldPath=".dataStoreRef"
	Spec TenantControlPlaneSettings `json:"spec"`
}

// TemplateMetadata is the metadata that a template passes on.
type TemplateMetadata struct {
	// labels are as on any object.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Labels map[string]LabelValue `json:"labels,omitempty"`
	// annotations are as on any object.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Annotations map[string]AnnotationValue `json:"annotations,omitempty"`
}
