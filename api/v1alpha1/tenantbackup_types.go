package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// TenantBackup is one archive of a tenant. Creating one takes a backup, unless the namespace has an archive of
// that name already. Its condition Ready is True once Hearth has read the archive back from the bucket.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=hearth
// +kubebuilder:subresource:status
// +kubebuilder:selectablefield:JSONPath=".spec.tenantControlPlaneRef.name"
// +kubebuilder:printcolumn:name="Tenant",type=string,JSONPath=".spec.tenantControlPlaneRef.name"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"
// +kubebuilder:printcolumn:name="Taken",type=string,JSONPath=".status.archive.takenAt"
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=".status.archive.version"
// +kubebuilder:printcolumn:name="Bytes",type=integer,JSONPath=".status.archive.sizeBytes"
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=".status.conditions[?(@.type=='Ready')].message"
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 200",message="the name also names the archive: use at most 200 characters"
type TenantBackup struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names the tenant.
	// +required
	Spec TenantBackupSpec `json:"spec"`
	// status is what Hearth has read back.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status TenantBackupStatus `json:"status,omitzero"`
}

// GetConditions returns the TenantBackup's conditions.
func (b *TenantBackup) GetConditions() []metav1.Condition { return b.Status.Conditions }

// SetConditions replaces the TenantBackup's conditions.
func (b *TenantBackup) SetConditions(c []metav1.Condition) { b.Status.Conditions = c }

// TenantBackupList is a list of TenantBackups.
//
// +kubebuilder:object:root=true
type TenantBackupList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TenantBackup `json:"items"`
}

// TenantBackupSpec describes a backup.
type TenantBackupSpec struct {
	// tenantControlPlaneRef names the tenant, in this namespace. It cannot change.
	// +required
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="cannot change"
	TenantControlPlaneRef TenantReference `json:"tenantControlPlaneRef"`
	// deletionPolicy says what deleting this object does to the archive. With Retain it stays, and Hearth makes
	// the object again. Delete erases it, unless the whole namespace is being deleted.
	// +optional
	// +kubebuilder:default=Retain
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`
}

// TenantBackupStatus is what Hearth has read back.
type TenantBackupStatus struct {
	// conditions holds Ready and, while a deletion is held up, Deleting.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// observedGeneration is the generation that Ready speaks of. It is -1 until Hearth has seen the object.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// state is Pending, Failing, Verified, Unreadable or Missing. Hearth's controllers act on it.
	// +optional
	State BackupState `json:"state,omitempty"`
	// archive describes what was read back last.
	// +optional
	Archive *ArchiveStatus `json:"archive,omitempty"`
}

// BackupState is how far a backup has come.
//
// +kubebuilder:validation:MaxLength=32
type BackupState string

// The states of a backup.
const (
	// BackupPending means that the archive has yet to be written or read back.
	BackupPending BackupState = "Pending"
	// BackupFailing means that the last try has failed, and that another follows.
	BackupFailing BackupState = "Failing"
	// BackupVerified means that the archive has been read back, decrypted and checked.
	BackupVerified BackupState = "Verified"
	// BackupUnreadable means that the archive is in the bucket, and cannot be restored.
	BackupUnreadable BackupState = "Unreadable"
	// BackupMissing means that the archive is no longer in the bucket.
	BackupMissing BackupState = "Missing"
)

// ArchiveStatus describes an archive that Hearth has read back.
type ArchiveStatus struct {
	// url is where the archive is, as s3://bucket/key.
	// +required
	// +kubebuilder:validation:MaxLength=1200
	URL string `json:"url"`
	// takenAt is the moment that a restore goes back to.
	// +required
	TakenAt metav1.Time `json:"takenAt"`
	// version is the Kubernetes version that last ran on the data.
	// +optional
	// +kubebuilder:validation:MaxLength=65
	Version string `json:"version,omitempty"`
	// storageID is the tenant's status.storage.id.
	// +required
	// +kubebuilder:validation:MaxLength=32
	StorageID string `json:"storageID"`
	// revision is that of the DataStore at which all keys were read.
	// +required
	Revision int64 `json:"revision"`
	// keys is the number of keys.
	// +required
	Keys int64 `json:"keys"`
	// dataBytes is their size with their values, before compression.
	// +required
	DataBytes int64 `json:"dataBytes"`
	// sizeBytes is the archive's size in the bucket.
	// +required
	SizeBytes int64 `json:"sizeBytes"`
	// milliseconds is how long the backup and its read-back took. It is absent for an archive that was found.
	// +optional
	Milliseconds int64 `json:"milliseconds,omitempty"`
	// etag is the bucket's tag for the bytes that were read. If it changes, Hearth reads them again.
	// +optional
	// +kubebuilder:validation:MaxLength=256
	ETag string `json:"etag,omitempty"`
	// keyFingerprint identifies the key that opened the archive. If the BackupStore loses it, Hearth reads it again.
	// +required
	// +kubebuilder:validation:MaxLength=64
	KeyFingerprint string `json:"keyFingerprint"`
	// adopted is true if another namespace made the archive.
	// +optional
	Adopted bool `json:"adopted,omitempty"`
}

// Backup says how a tenant is backed up. What it leaves out comes from the BackupStore.
type Backup struct {
	// enabled false ends scheduled backups. Existing archives stay, and a TenantBackup still works.
	// +optional
	Enabled *bool `json:"enabled,omitempty"`
	// storeRef names the BackupStore, in the operator's namespace. The default is the one called default.
	// +optional
	StoreRef BackupStoreReference `json:"storeRef,omitzero"`

	BackupPolicy `json:",inline"`
}

// BackupStoreReference names a BackupStore in the operator's namespace.
type BackupStoreReference struct {
	// name is the BackupStore's name.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z]([-a-z0-9]*[a-z0-9])?$`
	Name string `json:"name,omitempty"`
}

// BackupReference names a TenantBackup in the same namespace.
type BackupReference struct {
	// name is the TenantBackup's name.
	// +required
	// +kubebuilder:validation:MaxLength=200
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Name string `json:"name"`
}

// BackupStatus reports on a tenant's latest verified backup.
type BackupStatus struct {
	// name is that of the TenantBackup.
	// +required
	// +kubebuilder:validation:MaxLength=200
	Name string `json:"name"`
	// takenAt is the moment that it holds.
	// +required
	TakenAt metav1.Time `json:"takenAt"`
	// sizeBytes is the archive's size in the bucket.
	// +required
	SizeBytes int64 `json:"sizeBytes"`
	// milliseconds is how long the backup and its read-back took, if that is known.
	// +optional
	Milliseconds int64 `json:"milliseconds,omitempty"`
}
