package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// TenantRestore takes a tenant's data back to one of its backups, once. The tenant is down meanwhile, and keeps its
// present identity. The condition Ready is True once the data is loaded and the tenant is proven again.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=hearth
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Tenant",type=string,JSONPath=".spec.tenantControlPlaneRef.name"
// +kubebuilder:printcolumn:name="Backup",type=string,JSONPath=".spec.backupRef.name"
// +kubebuilder:printcolumn:name="Stage",type=string,JSONPath=".status.stage"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=".status.conditions[?(@.type=='Ready')].message"
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 160",message="the name also names a backup: use at most 160 characters"
type TenantRestore struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names the tenant and the backup. It cannot change.
	// +required
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="cannot change: create another TenantRestore"
	Spec TenantRestoreSpec `json:"spec"`
	// status is how far the restore has come.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status TenantRestoreStatus `json:"status,omitzero"`
}

// GetConditions returns the TenantRestore's conditions.
func (r *TenantRestore) GetConditions() []metav1.Condition { return r.Status.Conditions }

// SetConditions replaces the TenantRestore's conditions.
func (r *TenantRestore) SetConditions(c []metav1.Condition) { r.Status.Conditions = c }

// TenantRestoreList is a list of TenantRestores.
//
// +kubebuilder:object:root=true
type TenantRestoreList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TenantRestore `json:"items"`
}

// TenantRestoreSpec describes a restore.
type TenantRestoreSpec struct {
	// tenantControlPlaneRef names the tenant, in this namespace.
	// +required
	TenantControlPlaneRef TenantReference `json:"tenantControlPlaneRef"`
	// backupRef names a backup of that same tenant.
	// +required
	BackupRef BackupReference `json:"backupRef"`
}

// TenantRestoreStatus is how far a restore has come.
type TenantRestoreStatus struct {
	// conditions holds Ready.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// observedGeneration is the generation that Ready speaks of. It is -1 until Hearth has seen the object.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// stage is Checking, Stopping, BackingUp, Loading, Starting and then Complete, or else Abandoned.
	// +optional
	Stage RestoreStage `json:"stage,omitempty"`
	// loadedAt is when the data was loaded. It is absent until then, and if there was nothing to load.
	// +optional
	LoadedAt *metav1.Time `json:"loadedAt,omitempty"`
	// undoBackup names the TenantBackup with the data that this restore has replaced.
	// +optional
	// +kubebuilder:validation:MaxLength=200
	UndoBackup string `json:"undoBackup,omitempty"`
}

// RestoreStage is a stage of a restore.
//
// +kubebuilder:validation:MaxLength=32
type RestoreStage string

// The stages of a restore, in order.
const (
	// RestoreChecking reads the whole archive. The tenant is untouched.
	RestoreChecking RestoreStage = "Checking"
	// RestoreStopping waits for the tenant's pods to end.
	RestoreStopping RestoreStage = "Stopping"
	// RestoreBackingUp backs up the data that is about to be replaced.
	RestoreBackingUp RestoreStage = "BackingUp"
	// RestoreLoading replaces the data. From here on there is no way back but another restore.
	RestoreLoading RestoreStage = "Loading"
	// RestoreStarting waits for the tenant to be proven.
	RestoreStarting RestoreStage = "Starting"
	// RestoreComplete is the end.
	RestoreComplete RestoreStage = "Complete"
	// RestoreAbandoned is the end of a restore that has left the data unchanged, and is not tried again.
	RestoreAbandoned RestoreStage = "Abandoned"
)

// RestoreFrom fills a new tenant from a backup.
type RestoreFrom struct {
	// backupRef names the backup.
	// +required
	BackupRef BackupReference `json:"backupRef"`
	// identity Keep brings back the tenant itself: its CAs, keys and Kubeconfigs, and each field of its spec that
	// this one leaves out. New makes a clone, which takes only the data, the version and the network.
	// +required
	Identity RestoreIdentity `json:"identity"`
}

// RestoreIdentity says whether a restored tenant is the same one as in its backup.
//
// +kubebuilder:validation:Enum=Keep;New
type RestoreIdentity string

// The choices of identity.
const (
	IdentityKeep RestoreIdentity = "Keep"
	IdentityNew  RestoreIdentity = "New"
)
