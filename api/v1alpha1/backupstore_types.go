package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// BackupStore is an S3 bucket that holds tenants' archives, and the key that encrypts them.
// It lives in the operator's namespace; Hearth ignores BackupStores elsewhere.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=hearth
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Bucket",type=string,JSONPath=".spec.s3.bucket"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=".status.conditions[?(@.type=='Ready')].message"
// +kubebuilder:validation:XValidation:rule="self.metadata.name.matches('^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$')",message="use at most 63 lower-case letters, digits and hyphens, starting with a letter"
type BackupStore struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says where the bucket is and who may use it.
	// +required
	Spec BackupStoreSpec `json:"spec"`
	// status is the outcome of the latest probe and listing.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status BackupStoreStatus `json:"status,omitzero"`
}

// GetConditions returns the BackupStore's conditions.
func (b *BackupStore) GetConditions() []metav1.Condition { return b.Status.Conditions }

// SetConditions replaces the BackupStore's conditions.
func (b *BackupStore) SetConditions(c []metav1.Condition) { b.Status.Conditions = c }

// BackupStoreList is a list of BackupStores.
//
// +kubebuilder:object:root=true
type BackupStoreList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []BackupStore `json:"items"`
}

// BackupStoreSpec describes a BackupStore.
type BackupStoreSpec struct {
	// s3 is the bucket.
	// +required
	S3 S3 `json:"s3"`
	// encryption names your key. Keep a copy outside the cluster: without it no archive opens.
	// +required
	Encryption BackupEncryption `json:"encryption"`
	// allowedNamespaces are the namespaces whose tenants may use this BackupStore. "*" allows all.
	// +required
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=4096
	// +kubebuilder:validation:items:MaxLength=63
	// +kubebuilder:validation:items:XValidation:rule=`self.trim().matches('^(?i)([*]|[a-z0-9]([-a-z0-9]*[a-z0-9])?)$')`,message="must be a namespace's name, or * alone for all namespaces"
	AllowedNamespaces []string `json:"allowedNamespaces"`
	// defaults hold for tenants that set none of their own. Without them a tenant is backed up every six hours,
	// and 28 archives are kept.
	// +optional
	Defaults BackupPolicy `json:"defaults,omitzero"`
	// adopt lets a namespace read the archives of another, usually one that is gone. It can never delete them.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=4096
	Adopt []Adoption `json:"adopt,omitempty"`
}

// S3 is a bucket of Amazon S3, or of a server that speaks its protocol.
//
// +kubebuilder:validation:XValidation:rule="has(self.credentialsSecretName) != self.?workloadIdentity.orValue(false)",message="set either credentialsSecretName, or workloadIdentity to true"
type S3 struct {
	// endpoint is the server, such as https://s3.eu-west-1.amazonaws.com. It may start with http://.
	// +required
	// +kubebuilder:validation:MaxLength=280
	// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^(?i)(https?://)?([a-z0-9]([-a-z0-9.]*[a-z0-9])?|[[][0-9a-f:.]+[]])(:[0-9]{1,5})?/?$')`,message="must be a server without a path or a bucket, such as https://s3.example.com"
	Endpoint string `json:"endpoint"`
	// bucket is the bucket's name. Hearth does not create it.
	// +required
	// +kubebuilder:validation:MaxLength=80
	// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^[A-Za-z0-9][-A-Za-z0-9._]{1,61}[A-Za-z0-9]$')`,message="must be a bucket's name alone, without s3:// or a path"
	Bucket string `json:"bucket"`
	// prefix is the folder in the bucket that Hearth keeps to, such as backups/hearth.
	// +optional
	// +kubebuilder:validation:MaxLength=256
	// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^/*([-A-Za-z0-9_=][-A-Za-z0-9_=.]*(/+|$))*$')`,message="must be folders of letters, digits, hyphens, underscores, equals signs and dots, none of which starts with a dot"
	Prefix string `json:"prefix,omitempty"`
	// region is the bucket's region. Without it Hearth asks the server.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^[-A-Za-z0-9_]*$')`,message="must be a region's name, such as eu-west-1"
	Region string `json:"region,omitempty"`
	// credentialsSecretName names a Secret beside the BackupStore, with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.
	// Add ca.crt if a private CA signed the server's certificate.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule="self.matches('^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')",message="must be a Secret's name"
	CredentialsSecretName string `json:"credentialsSecretName,omitempty"`
	// workloadIdentity takes the credentials that AWS gives to the operator's pod or node.
	// +optional
	WorkloadIdentity bool `json:"workloadIdentity,omitempty"`
}

// BackupEncryption names the key of a BackupStore.
type BackupEncryption struct {
	// ageSecretName names a Secret beside the BackupStore, whose identity.agekey is what age-keygen writes.
	// The first key in it encrypts. Keep older keys on further lines for as long as their archives.
	// +required
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule="self.matches('^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')",message="must be a Secret's name"
	AgeSecretName string `json:"ageSecretName"`
}

// BackupPolicy says how often a tenant is backed up, and how many archives are kept.
type BackupPolicy struct {
	// schedule is a cron expression of five fields, or @hourly, @daily, @weekly or @monthly. It is in UTC, unless
	// it starts with a zone such as CRON_TZ=Europe/Berlin. Each tenant starts up to 30 minutes after the given time.
	// +optional
	// +kubebuilder:validation:MaxLength=256
	// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^(?i)((CRON_)?TZ=[a-z][-+a-z0-9_/]*\\s+)?(@(hourly|daily|midnight|weekly|monthly|yearly|annually)|(([*]|[0-5]?[0-9](-[0-5]?[0-9])?)(/[1-9][0-9]?)?(,|\\s+))+(([*]|([01]?[0-9]|2[0-3])(-([01]?[0-9]|2[0-3]))?)(/[1-9][0-9]?)?(,|\\s+))+(([*?]|(0?[1-9]|[12][0-9]|3[01])(-(0?[1-9]|[12][0-9]|3[01]))?)(/[1-9][0-9]?)?(,|\\s+))+[-*,/a-z0-9]+\\s+[-*?,/a-z0-9]+)$') && !self.trim().matches('(^|\\s)[^=\\s]+(\\s+\\S+){5}$')`,message="must be a cron expression of five fields, such as '0 */6 * * *', or @hourly, @daily, @weekly or @monthly"
	Schedule string `json:"schedule,omitempty"`
	// keep is the number of scheduled archives that are kept.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000
	Keep int32 `json:"keep,omitempty"`
}

// Adoption gives one namespace the archives of another.
type Adoption struct {
	// from is the UID of the namespace that made the archives, as status.unadopted shows it.
	// +required
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=48
	// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$')`,message="must be a namespace's UID, as status.unadopted shows it"
	From types.UID `json:"from"`
	// namespace is the name of the namespace that gets them.
	// +required
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule=`self.trim().matches('^(?i)[a-z0-9]([-a-z0-9]*[a-z0-9])?$')`,message="must be a namespace's name"
	Namespace string `json:"namespace"`
}

// BackupStoreStatus is the outcome of a BackupStore's latest probe and listing.
type BackupStoreStatus struct {
	// conditions holds Ready.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// observedGeneration is the generation that Ready speaks of. It is -1 until Hearth has seen the object.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// unadopted are the namespaces that have archives in the bucket, are not in this cluster, and are in no entry
	// of spec.adopt. It shows the 1,000 with the latest archives.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=1000
	Unadopted []UnadoptedNamespace `json:"unadopted,omitempty"`
}

// UnadoptedNamespace is a namespace whose archives no namespace of this cluster can see.
type UnadoptedNamespace struct {
	// uid is what spec.adopt takes as from.
	// +required
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=48
	UID types.UID `json:"uid"`
	// name is the name that the namespace had.
	// +required
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`
	// archives is the number of its archives.
	// +required
	Archives int32 `json:"archives"`
	// latest is when the latest of them was uploaded.
	// +required
	Latest metav1.Time `json:"latest"`
}
