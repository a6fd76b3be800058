package v1alpha1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// DataStore is an etcd that tenants share, each under its own user and key prefix.
// It lives in the operator's namespace; Hearth ignores DataStores elsewhere.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=hearth
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"
// +kubebuilder:printcolumn:name="Members",type=string,JSONPath=".status.conditions[?(@.type=='MembersHealthy')].reason"
// +kubebuilder:printcolumn:name="Tenants",type=integer,JSONPath=".status.tenants"
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:printcolumn:name="Unschedulable",type=boolean,priority=1,JSONPath=".spec.unschedulable"
// +kubebuilder:printcolumn:name="Deleting",type=string,priority=1,JSONPath=".status.conditions[?(@.type=='Deleting')].reason"
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=".status.conditions[?(@.type=='Ready')].message"
// +kubebuilder:validation:XValidation:rule="self.metadata.name.matches('^[a-z]([-a-z0-9]{0,45}[a-z0-9])?$')",message="the name may also name a StatefulSet: use at most 47 lower-case letters, digits and hyphens, starting with a letter"
type DataStore struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says where the etcd is and who may use it.
	// +required
	Spec DataStoreSpec `json:"spec"`
	// status is the outcome of the latest health check.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status DataStoreStatus `json:"status,omitzero"`
}

// GetConditions returns the DataStore's conditions.
func (d *DataStore) GetConditions() []metav1.Condition { return d.Status.Conditions }

// SetConditions replaces the DataStore's conditions.
func (d *DataStore) SetConditions(c []metav1.Condition) { d.Status.Conditions = c }

// DataStoreList is a list of DataStores.
//
// +kubebuilder:object:root=true
type DataStoreList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []DataStore `json:"items"`
}

// DataStoreSpec describes a DataStore.
//
// +kubebuilder:validation:XValidation:rule="!has(self.tenantQuota) || !has(self.etcd.managed) || !quantity(string(self.etcd.managed.quota)).isLessThan(quantity(string(self.tenantQuota)).add(quantity(string(self.tenantQuota))))",message="must be at most half of etcd.managed.quota, because a tenant is stopped only at one and a half times its quota",fieldPath=".tenantQuota"
type DataStoreSpec struct {
	// etcd is either your own etcd (endpoints and credentials) or one that Hearth runs (managed).
	// +required
	Etcd *Etcd `json:"etcd,omitempty"`
	// allowedNamespaces are the namespaces whose tenants may use this DataStore. "*" allows all.
	// +required
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=4096
	// +kubebuilder:validation:items:MaxLength=63
	// +kubebuilder:validation:items:XValidation:rule=`self.trim().matches('^(?i)([*]|[a-z0-9]([-a-z0-9]*[a-z0-9])?)$')`,message="must be a namespace's name, or * alone for all namespaces"
	AllowedNamespaces []string `json:"allowedNamespaces"`
	// tenantQuota is how much each tenant may store, counting keys and values. At the quota it may only delete. At one
	// and a half times that, or if its writes fill the DataStore, it becomes read-only. Without it there is no limit.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="!quantity(string(self)).isLessThan(quantity('4Mi')) && !quantity(string(self)).isGreaterThan(quantity('1Ti'))",message="must be from 4Mi to 1Ti, such as 500Mi; leave it out for no limit"
	TenantQuota *resource.Quantity `json:"tenantQuota,omitempty"`
	// unschedulable closes the DataStore to new tenants, and to those that would move in. The ones that it has stay.
	// +optional
	Unschedulable bool `json:"unschedulable,omitempty"`
}

// Etcd says where an etcd is.
//
// +kubebuilder:validation:XValidation:rule="has(self.managed) ? !has(self.endpoints) && !has(self.credentials) : has(self.endpoints) && has(self.credentials)",message="set either managed, or both endpoints and credentials"
// +kubebuilder:validation:XValidation:rule="has(self.managed) == has(oldSelf.managed)",message="cannot switch between managed and your own etcd: the data would stay behind"
type Etcd struct {
	// endpoints are the client URLs of your etcd's members. The operator and tenant pods connect to them.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:items:MaxLength=280
	// +kubebuilder:validation:items:XValidation:rule=`self.trim().matches('^(?i)https://([a-z0-9]([-a-z0-9.]*[a-z0-9])?|[[][0-9a-f:.]+[]]):[0-9]{1,5}/?$')`,message="must be https://host:port, such as https://etcd.example.com:2379"
	Endpoints []string `json:"endpoints,omitempty"`
	// credentials lets Hearth administer your etcd.
	// +optional
	Credentials *EtcdCredentials `json:"credentials,omitempty"`
	// managed has Hearth run the etcd, as a StatefulSet in the operator's namespace.
	// +optional
	Managed *ManagedEtcd `json:"managed,omitempty"`
}

// EtcdCredentials says how Hearth gets client certificates for an etcd.
//
// +kubebuilder:validation:XValidation:rule="has(self.caSecretName)",message="set caSecretName"
type EtcdCredentials struct {
	// caSecretName names a Secret beside the DataStore. Its ca.crt and ca.key are the CA that etcd
	// trusts for clients, from which Hearth issues a certificate for the user root and one for each
	// tenant. Add server-ca.crt if another CA signed etcd's serving certificates.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule="self.matches('^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')",message="must be a Secret's name"
	CASecretName string `json:"caSecretName,omitempty"`
}

// ManagedEtcd is an etcd that Hearth runs. Hearth never deletes its volumes, and erases one only to replace a
// member whose data is lost or corrupt.
//
// +kubebuilder:validation:XValidation:rule="has(self.storageClassName) == has(oldSelf.storageClassName) && (!has(self.storageClassName) || self.storageClassName == oldSelf.storageClassName)",message="storageClassName cannot change"
// +kubebuilder:validation:XValidation:rule="!quantity(string(self.volumeSize)).isLessThan(quantity(string(self.quota)).add(quantity(string(self.quota))))",message="volumeSize must be at least twice the quota, because defragmentation copies the database"
type ManagedEtcd struct {
	// replicas is the number of members, 1 or 3. It can go from 1 to 3, and not back.
	// +optional
	// +kubebuilder:default=3
	// +kubebuilder:validation:Enum=1;3
	// +kubebuilder:validation:XValidation:rule="self >= oldSelf",message="cannot go from three members to one"
	Replicas int32 `json:"replicas,omitempty"`
	// storageClassName is the class of the members' volumes. It defaults to the cluster's default
	// class, and cannot change.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule="self.matches('^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')",message="must be a StorageClass's name"
	StorageClassName string `json:"storageClassName,omitempty"`
	// volumeSize is the size of each member's volume. It can grow, if the StorageClass allows that.
	// +optional
	// +kubebuilder:default="10Gi"
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="quantity(string(self)).compareTo(quantity(string(oldSelf))) >= 0",message="cannot shrink"
	VolumeSize *resource.Quantity `json:"volumeSize,omitempty"`
	// quota is the database size, for all tenants together, at which etcd refuses writes.
	// It is from 16Mi to 8Gi.
	// +optional
	// +kubebuilder:default="2Gi"
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="!quantity(string(self)).isLessThan(quantity('16Mi')) && !quantity(string(self)).isGreaterThan(quantity('8Gi'))",message="must be from 16Mi to 8Gi"
	Quota *resource.Quantity `json:"quota,omitempty"`
	// image replaces the etcd image. It must be 3.6.12 or later, with etcd in /usr/local/bin.
	// +optional
	Image Image `json:"image,omitempty"`
	// resources are each member's requests and limits. CPU and memory requests have defaults.
	// +optional
	Resources Resources `json:"resources,omitzero"`
	// pod holds metadata, scheduling rules and pull secrets for the members' pods. A change restarts one at a time.
	// +optional
	Pod *Pod `json:"pod,omitempty"`
}

// DataStoreStatus is the outcome of a DataStore's latest health check.
type DataStoreStatus struct {
	// conditions holds Ready and VersionSupported; for a managed etcd MembersHealthy and, once volumeSize has grown,
	// VolumesSized; and, while a deletion is held up, Deleting.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// observedGeneration is the generation that Ready speaks of. It is -1 until Hearth has seen the object.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// tenants is the number of TenantControlPlanes with data here.
	// +optional
	Tenants *int32 `json:"tenants,omitempty"`
}
