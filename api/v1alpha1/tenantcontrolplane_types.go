package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// TenantControlPlane is a Kubernetes control plane that runs as pods in this namespace.
// Once its condition AdminKubeconfigReady is True, the kubeconfig in the Secret
// <name>-admin-kubeconfig works on the first request.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=tcp,categories=hearth
// +kubebuilder:metadata:labels="cluster.x-k8s.io/v1beta2=v1alpha1"
// +kubebuilder:metadata:labels="clusterctl.cluster.x-k8s.io="
// +kubebuilder:subresource:status
// +kubebuilder:subresource:scale:specpath=.spec.replicas,statuspath=.status.replicas,selectorpath=.status.selector
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=".spec.version"
// +kubebuilder:printcolumn:name="Running",type=string,JSONPath=".status.version"
// +kubebuilder:printcolumn:name="Desired",type=integer,JSONPath=".spec.replicas"
// +kubebuilder:printcolumn:name="Serving",type=integer,JSONPath=".status.readyReplicas"
// +kubebuilder:printcolumn:name="Kubeconfig",type=string,JSONPath=".status.conditions[?(@.type=='AdminKubeconfigReady')].reason"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"
// +kubebuilder:printcolumn:name="Endpoint",type=string,JSONPath=".status.endpoint.host"
// +kubebuilder:printcolumn:name="Port",type=integer,JSONPath=".status.endpoint.port"
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:printcolumn:name="DataStore",type=string,priority=1,JSONPath=".spec.dataStoreRef.name"
// +kubebuilder:printcolumn:name="Move",type=string,priority=1,JSONPath=".status.move.stage"
// +kubebuilder:printcolumn:name="CA-Rotation",type=string,priority=1,JSONPath=".status.certificates.caRotation.stage"
// +kubebuilder:printcolumn:name="SA-Key-Rotation",type=string,priority=1,JSONPath=".status.certificates.serviceAccountKeyRotation.stage"
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=".status.conditions[?(@.type=='Ready')].message"
// +kubebuilder:validation:XValidation:rule="self.metadata.name.matches('^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$')",message="the name also names a Service: use at most 63 lower-case letters, digits and hyphens, starting with a letter"
// +kubebuilder:validation:XValidation:rule="self.spec.dataStoreRef.name == oldSelf.spec.dataStoreRef.name || self.spec.dataStoreRef.name == (oldSelf.?status.?storage.?dataStore.hasValue() ? oldSelf.status.storage.dataStore : oldSelf.spec.dataStoreRef.name) || has(self.spec.move) && self.spec.move.from == (oldSelf.?status.?storage.?dataStore.hasValue() ? oldSelf.status.storage.dataStore : oldSelf.spec.dataStoreRef.name)",message="cannot change, because the tenant's data lives there; to move the data, also set spec.move.from to the DataStore that has it now",fieldPath=".spec.dataStoreRef"
// +kubebuilder:validation:XValidation:rule="self.spec.dataStoreRef.name != 'default' || oldSelf.spec.dataStoreRef.name == 'default' || (oldSelf.?status.?storage.?dataStore.hasValue() ? oldSelf.status.storage.dataStore : oldSelf.spec.dataStoreRef.name) == 'default' || !has(oldSelf.spec.move) || !has(self.spec.move) || self.spec.move.from != oldSelf.spec.move.from",message="cannot change to default while spec.move stays as it is, because leaving the line out does that too; to move there, first remove spec.move",fieldPath=".spec.dataStoreRef"
type TenantControlPlane struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is the control plane that you ask for. Only version is required.
	// +required
	Spec TenantControlPlaneSpec `json:"spec"`
	// status is what Hearth has observed and proven.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status TenantControlPlaneStatus `json:"status,omitzero"`
}

// GetConditions returns the tenant's conditions.
func (t *TenantControlPlane) GetConditions() []metav1.Condition { return t.Status.Conditions }

// SetConditions replaces the tenant's conditions.
func (t *TenantControlPlane) SetConditions(c []metav1.Condition) { t.Status.Conditions = c }

// TenantControlPlaneList is a list of TenantControlPlanes.
//
// +kubebuilder:object:root=true
type TenantControlPlaneList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TenantControlPlane `json:"items"`
}

// TenantControlPlaneSpec describes a control plane.
//
// +kubebuilder:validation:XValidation:rule="!self.?addons.?konnectivity.?nodePort.hasValue() || self.?service.?type.orValue('ClusterIP') != 'ClusterIP'",message="needs spec.service.type NodePort or LoadBalancer",fieldPath=".addons.konnectivity.nodePort"
// +kubebuilder:validation:XValidation:rule="self.?addons.?konnectivity.?nodePort.orValue(-1) != self.?service.?nodePort.orValue(0)",message="must differ from spec.service.nodePort",fieldPath=".addons.konnectivity.nodePort"
// +kubebuilder:validation:XValidation:rule="!has(self.service) || !has(self.service.type) || self.service.type != 'NodePort' || has(self.controlPlaneEndpoint) || has(self.gateway)",message="a NodePort Service needs controlPlaneEndpoint.host: an address or name that leads to your nodes",fieldPath=".controlPlaneEndpoint"
// +kubebuilder:validation:XValidation:rule="has(self.version) || has(self.restoreFrom)",message="set the Kubernetes version, such as v1.34.3",fieldPath=".version",reason=FieldValueRequired
// +kubebuilder:validation:XValidation:rule="has(self.version) || !has(oldSelf.version)",message="cannot be removed",fieldPath=".version"
type TenantControlPlaneSpec struct {
	// version is the Kubernetes version, from v1.31.0 to v1.37.x, such as v1.34.3. The "v" is
	// optional, and a pre-release counts as its release. Upgrade one minor version at a time.
	// It is required, unless restoreFrom is set: Hearth then fills it in from the backup.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^[vV]?1[.]3[1-7][.](0|[1-9][0-9]{0,3})(-(0|[1-9][0-9]{0,8}|[A-Za-z][0-9A-Za-z-]*)([.](0|[1-9][0-9]{0,8}|[A-Za-z][0-9A-Za-z-]*))*)?([+][0-9A-Za-z-]+([.][0-9A-Za-z-]+)*)?$')`,message="must be a full version from v1.31.0 to v1.37.x, such as v1.34.3"
	Version string `json:"version,omitempty"`

	// replicas is the number of control plane pods. 0 puts the tenant to sleep and keeps its data.
	// +optional
	// +kubebuilder:default=2
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=32
	Replicas *int32 `json:"replicas,omitempty"`

	// rollout replaces the pods on request.
	// +optional
	Rollout Rollout `json:"rollout,omitzero"`

	// move lets dataStoreRef change, and has Hearth take the data there. The tenant is down while that is copied.
	// +optional
	Move *Move `json:"move,omitempty"`

	TenantControlPlaneSettings `json:",inline"`
}

// TenantControlPlaneSettings is the part of a spec that a template can hold too.
//
// +kubebuilder:validation:XValidation:rule="!has(self.gateway) || !has(self.controlPlaneEndpoint) || !isIP(self.controlPlaneEndpoint.host.trim())",message="a Gateway routes by name, so this cannot be an IP address; remove it, and workers that joined with it go on working",fieldPath=".controlPlaneEndpoint"
// +kubebuilder:validation:XValidation:rule="!has(self.gateway) || self.?service.?port.orValue(0) != 8133",message="8133 is reserved for the workers' proxy",fieldPath=".service.port"
type TenantControlPlaneSettings struct {
	// dataStoreRef names the DataStore, in the operator's namespace, that holds the tenant's data.
	// It can change only together with move, and never in a template.
	// +optional
	// +kubebuilder:default={name: default}
	DataStoreRef DataStoreReference `json:"dataStoreRef,omitzero"`

	// deletionPolicy says what deleting this object does to the tenant's data and identity Secrets.
	// Delete erases them. Retain keeps them for a later object of the same name.
	// +optional
	// +kubebuilder:default=Delete
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`

	// controlPlaneEndpoint is where users and workers reach the API server, and must route to the
	// tenant's Service. It defaults to that Service's own address.
	// +optional
	ControlPlaneEndpoint Endpoint `json:"controlPlaneEndpoint,omitzero"`

	// service shapes the Service in front of the API servers.
	// +optional
	Service Service `json:"service,omitzero"`

	// gateway puts the tenant behind a Gateway that it shares with others. Its endpoint is then
	// <name>.<namespace>.<domain>, unless controlPlaneEndpoint names another host that the namespace may have.
	// +optional
	Gateway *Gateway `json:"gateway,omitempty"`

	// network holds the address ranges and the DNS domain inside the tenant.
	// +optional
	Network Network `json:"network,omitzero"`

	// certificates shapes the certificates that Hearth issues and renews.
	// +optional
	Certificates Certificates `json:"certificates,omitzero"`

	// adminKubeconfig controls the credential in the Secret <name>-admin-kubeconfig.
	// +optional
	AdminKubeconfig AdminKubeconfig `json:"adminKubeconfig,omitzero"`

	// imageRepository is the registry and path that images come from, such as
	// mirror.example.com/kubernetes. It defaults to the operator's --image-repository.
	// +optional
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?(:[0-9]+)?(/[a-z0-9]+([._-]+[a-z0-9]+)*)*/?$')`,message="must be a registry with an optional path and no scheme or tag, such as mirror.example.com/kubernetes"
	ImageRepository string `json:"imageRepository,omitempty"`

	// apiServer tunes kube-apiserver.
	// +optional
	APIServer Component `json:"apiServer,omitzero"`

	// controllerManager tunes kube-controller-manager.
	// +optional
	ControllerManager Component `json:"controllerManager,omitzero"`

	// scheduler tunes kube-scheduler.
	// +optional
	Scheduler Component `json:"scheduler,omitzero"`

	// pod holds labels, annotations and scheduling rules for the control plane's pods.
	// +optional
	Pod Pod `json:"pod,omitzero"`

	// authentication adds a token webhook and JWT issuers to the API server.
	// +optional
	Authentication Authentication `json:"authentication,omitzero"`

	// authorization adds webhooks after the Node and RBAC authorizers.
	// +optional
	Authorization Authorization `json:"authorization,omitzero"`

	// patches change what Hearth renders, in order. If one fails, none takes effect.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=64
	Patches []Patch `json:"patches,omitempty"`

	// addons are the programs that Hearth keeps running on the tenant's workers.
	// +optional
	Addons Addons `json:"addons,omitzero"`

	// backup says where and how often the tenant is backed up. Without it, the BackupStore called default decides.
	// +optional
	Backup Backup `json:"backup,omitzero"`

	// restoreFrom fills a new tenant from a backup. It never changes data that exists; use a TenantRestore for that.
	// +optional
	RestoreFrom *RestoreFrom `json:"restoreFrom,omitempty"`

	// acceptClientRestart allows a restore or a move into a DataStore whose revision may be behind the one that the
	// tenant's clients last saw. Their watches would stay silent, so you must then restart every kubelet and
	// controller.
	// +optional
	AcceptClientRestart bool `json:"acceptClientRestart,omitempty"`
}

// Rollout replaces a tenant's pods on request.
type Rollout struct {
	// after replaces every pod once this time has come. Write it as 2027-01-01T00:00:00Z.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=40
	// +kubebuilder:validation:Pattern=`^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?(Z|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$`
	After *metav1.Time `json:"after,omitempty"`
}

// DataStoreReference names a DataStore in the operator's namespace.
type DataStoreReference struct {
	// name is the DataStore's name.
	// +optional
	// +kubebuilder:default=default
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule="self.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')",message="must be a DataStore's name: lower-case letters, digits and hyphens, starting with a letter"
	Name string `json:"name,omitempty"`
}

// DeletionPolicy says what happens to a deleted tenant's data.
//
// +kubebuilder:validation:Enum=Delete;Retain
type DeletionPolicy string

// The deletion policies.
const (
	DeletionPolicyDelete DeletionPolicy = "Delete"
	DeletionPolicyRetain DeletionPolicy = "Retain"
)

// AdminKubeconfig controls the admin credential.
type AdminKubeconfig struct {
	// revoked removes the binding of the group kubeadm:cluster-admins and keeps it away.
	// Undoing it revives every admin certificate that has not expired.
	// +optional
	Revoked bool `json:"revoked,omitempty"`
}
