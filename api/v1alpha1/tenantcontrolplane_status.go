package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// TenantControlPlaneStatus is what Hearth has observed and proven.
type TenantControlPlaneStatus struct {
	// conditions are DataStoreReady, CertificatesReady, RouteReady, RolledOut, AdminKubeconfigReady,
	// BootstrapReady, AddonsReady, AuthWebhooksReady and ControllersReady; the summaries Available and
	// Ready; WorkersConnected, BackupCurrent and Moved, which are no part of them;
	// and, for Cluster API, Paused, RollingOut, ScalingUp and ScalingDown.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// observedGeneration is the generation that the reconciler last acted on. It is -1 until it first has.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// acceptedSpec is the fingerprint of the spec that is in effect, which the Secret <name>-accepted-spec holds.
	// +optional
	// +kubebuilder:validation:MaxLength=128
	AcceptedSpec string `json:"acceptedSpec,omitempty"`
	// podTemplateOutdated is true while the pods run what an earlier Hearth rendered. They get the newer template
	// with the next edit that replaces them, or on spec.rollout.after.
	// +optional
	PodTemplateOutdated bool `json:"podTemplateOutdated,omitempty"`
	// endpoint is the address in admin.conf.
	// +optional
	Endpoint Endpoint `json:"endpoint,omitzero"`
	// gateway is there while the tenant is behind a Gateway.
	// +optional
	Gateway *GatewayStatus `json:"gateway,omitempty"`
	// network holds the settings in use, with their defaults.
	// +optional
	Network Network `json:"network,omitzero"`
	// version is the oldest Kubernetes version that a ready replica runs, or last ran.
	// +optional
	// +kubebuilder:validation:MaxLength=65
	Version string `json:"version,omitempty"`
	// replicas is the number of pods, not counting those that are terminating.
	// +optional
	Replicas *int32 `json:"replicas,omitempty"`
	// readyReplicas is the number of those pods that are ready.
	// +optional
	ReadyReplicas *int32 `json:"readyReplicas,omitempty"`
	// availableReplicas equals readyReplicas.
	// +optional
	AvailableReplicas *int32 `json:"availableReplicas,omitempty"`
	// upToDateReplicas is the number of pods that run the current pod template.
	// +optional
	UpToDateReplicas *int32 `json:"upToDateReplicas,omitempty"`
	// versions counts the ready replicas of each Kubernetes version, the oldest first.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	Versions []VersionStatus `json:"versions,omitempty"`
	// selector is the label selector of the pods, for autoscalers.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Selector string `json:"selector,omitempty"`
	// storage locates the tenant's data in its DataStore.
	// +optional
	Storage StorageStatus `json:"storage,omitzero"`
	// move is how far the latest move to another DataStore has come. The condition Moved says what it waits for.
	// +optional
	Move *MoveStatus `json:"move,omitempty"`
	// lastBackup is the latest backup that has been read back.
	// +optional
	LastBackup *BackupStatus `json:"lastBackup,omitempty"`
	// certificates reports on the leaf certificates.
	// +optional
	Certificates CertificatesStatus `json:"certificates,omitzero"`
	// adminKubeconfig identifies the bytes that AdminKubeconfigReady speaks of.
	// +optional
	AdminKubeconfig CredentialStatus `json:"adminKubeconfig,omitzero"`
	// phases are the steps that Hearth runs inside the tenant. Their names may change between releases.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	Phases []PhaseStatus `json:"phases,omitempty"`
	// workers is what Hearth knows of the tenant's nodes.
	// +optional
	Workers WorkersStatus `json:"workers,omitzero"`
	// cluster is the Cluster API Cluster that this tenant is the control plane of.
	// +optional
	Cluster ClusterStatus `json:"cluster,omitzero"`
	// initialization tells Cluster API when it may use the control plane.
	// +optional
	Initialization InitializationStatus `json:"initialization,omitzero"`
	// externalManagedControlPlane is true. It tells Cluster API that no Machine runs the control plane.
	// +optional
	ExternalManagedControlPlane *bool `json:"externalManagedControlPlane,omitempty"`
}

// VersionStatus counts the replicas of one version.
type VersionStatus struct {
	// version is a Kubernetes version.
	// +required
	// +kubebuilder:validation:MaxLength=65
	Version string `json:"version"`
	// replicas is the number of ready replicas that run it.
	// +optional
	Replicas int32 `json:"replicas,omitempty"`
}

// ClusterStatus describes a tenant's place in a Cluster API Cluster.
type ClusterStatus struct {
	// name is the Cluster's name.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name,omitempty"`
	// accessProven is true once the group of Cluster API's credential is proven to work.
	// +optional
	AccessProven bool `json:"accessProven,omitempty"`
}

// InitializationStatus is part of Cluster API's contract.
type InitializationStatus struct {
	// controlPlaneInitialized is set once Cluster API's credential is proven and workers can join.
	// It is never cleared.
	// +optional
	ControlPlaneInitialized *bool `json:"controlPlaneInitialized,omitempty"`
}

// StorageStatus locates a tenant's data.
type StorageStatus struct {
	// id is the tenant's etcd user and role. Its keys lie under /<id>/.
	// +optional
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:Pattern=`^[a-z][a-z0-9]{31}$`
	ID string `json:"id,omitempty"`
	// dataStore names the DataStore that has the data. It differs from spec.dataStoreRef until a move has switched.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	DataStore string `json:"dataStore,omitempty"`
	// stoppedFor identifies the hold on the data for which Hearth has stopped every pod and locked them out.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	StoppedFor string `json:"stoppedFor,omitempty"`
	// limit is NoGrowth or ReadOnly while the tenant is over its DataStore's tenantQuota.
	// +optional
	Limit StorageLimit `json:"limit,omitempty"`
}

// StorageLimit is what is done about a tenant that is over its quota.
//
// +kubebuilder:validation:MaxLength=32
type StorageLimit string

// The limits.
const (
	// LimitGrowth means that a policy in the tenant refuses new objects, and allows deletions.
	LimitGrowth StorageLimit = "NoGrowth"
	// LimitReadOnly means that the DataStore also refuses the tenant's writes, except in short windows.
	LimitReadOnly StorageLimit = "ReadOnly"
)

// CertificatesStatus reports on a tenant's leaf certificates.
type CertificatesStatus struct {
	// nextExpiry is when the first leaf certificate or CA expires.
	// +optional
	NextExpiry *metav1.Time `json:"nextExpiry,omitempty"`
	// nextRenewal is when Hearth will next reissue a leaf certificate.
	// +optional
	NextRenewal *metav1.Time `json:"nextRenewal,omitempty"`
	// caRotation is how far the latest rotation of the CAs has come.
	// +optional
	CARotation RotationStatus `json:"caRotation,omitzero"`
	// serviceAccountKeyRotation is how far the latest rotation of the service-account key has come.
	// +optional
	ServiceAccountKeyRotation RotationStatus `json:"serviceAccountKeyRotation,omitzero"`
}

// WorkersStatus is what Hearth knows of a tenant's nodes.
type WorkersStatus struct {
	// reachedFrom names the replicas that reached a kubelet in the latest check of WorkersConnected.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=253
	ReachedFrom []string `json:"reachedFrom,omitempty"`
	// oldCA is there from a CA rotation's AwaitingDrop on, until it is complete and no such node is left.
	// +optional
	OldCA *OldCANodes `json:"oldCA,omitempty"`
}

// OldCANodes are the nodes that joined before a rotation's new CA was everywhere. They are lost when the old CA is
// dropped.
type OldCANodes struct {
	// rotationID is the id of that rotation.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	RotationID string `json:"rotationID,omitempty"`
	// joinedBy is when Hearth saw the rotation await the drop. A Node that was created later has the new CA.
	// +required
	JoinedBy metav1.Time `json:"joinedBy"`
	// count is the number of such nodes.
	// +required
	Count int32 `json:"count"`
	// names are the first 20 of them.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=20
	// +kubebuilder:validation:items:MaxLength=253
	Names []string `json:"names,omitempty"`
}

// RotationStatus is how far a rotation has come.
type RotationStatus struct {
	// id is the id that started the rotation.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	ID string `json:"id,omitempty"`
	// stage is TrustingBoth, IssuingFromNew, AwaitingDrop, DroppingOld or Complete.
	// +optional
	Stage RotationStage `json:"stage,omitempty"`
	// message says what workers and users must do now.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Message string `json:"message,omitempty"`
}

// RotationStage is a stage of a rotation.
//
// +kubebuilder:validation:Enum=TrustingBoth;IssuingFromNew;AwaitingDrop;DroppingOld;Complete
type RotationStage string

// The stages of a rotation, in order.
const (
	RotationTrustingBoth   RotationStage = "TrustingBoth"
	RotationIssuingFromNew RotationStage = "IssuingFromNew"
	RotationAwaitingDrop   RotationStage = "AwaitingDrop"
	RotationDroppingOld    RotationStage = "DroppingOld"
	RotationComplete       RotationStage = "Complete"
)

// CredentialStatus identifies the kubeconfigs that Hearth has published in a Secret.
type CredentialStatus struct {
	// fingerprint is "sha256:" and the hex digest of the kubeconfig, or of admin.conf followed by admin.svc.
	// +optional
	// +kubebuilder:validation:MaxLength=128
	Fingerprint string `json:"fingerprint,omitempty"`
	// observedGeneration is the latest generation that the Secret is known to match.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// unprovenSince is when these bytes were asked for. It is absent once they have been proven.
	// +optional
	UnprovenSince *metav1.MicroTime `json:"unprovenSince,omitempty"`
	// state is Suspended, Blocked, Unproven, Failed, Proven, Revoking or Revoked. Hearth's controllers
	// act on it. To wait for a credential, use its condition, which also has a generation.
	// +optional
	State CredentialState `json:"state,omitempty"`
}

// CredentialState is how far the proof of a credential has come.
//
// +kubebuilder:validation:MaxLength=32
type CredentialState string

// The states of a credential.
const (
	// CredentialSuspended means that the tenant has no API server to ask.
	CredentialSuspended CredentialState = "Suspended"
	// CredentialBlocked means that something else must be mended before a proof can count.
	CredentialBlocked CredentialState = "Blocked"
	// CredentialUnproven means that the proof is under way.
	CredentialUnproven CredentialState = "Unproven"
	// CredentialFailed means that the proof has failed, or that what it showed has been undone.
	CredentialFailed CredentialState = "Failed"
	// CredentialProven means that the credential works.
	CredentialProven CredentialState = "Proven"
	// CredentialRevoking means that its rights are to go, and that some replica may still honour them.
	CredentialRevoking CredentialState = "Revoking"
	// CredentialRevoked means that no replica honours its rights.
	CredentialRevoked CredentialState = "Revoked"
)

// PhaseStatus is the state of one step inside the tenant.
type PhaseStatus struct {
	// name identifies the phase.
	// +required
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`
	// state is Pending, Failed or Complete.
	// +required
	State PhaseState `json:"state"`
	// since is when the phase completed or, if it is Pending or Failed, when it stopped being complete.
	// +required
	Since metav1.Time `json:"since"`
	// lastError says why the latest attempt failed.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	LastError string `json:"lastError,omitempty"`
	// repairs counts the times that Hearth has put back what someone deleted or altered.
	// +optional
	Repairs int64 `json:"repairs,omitempty"`
}

// PhaseState is how far a phase has come.
//
// +kubebuilder:validation:Enum=Pending;Failed;Complete
type PhaseState string

// The states of a phase.
const (
	PhasePending  PhaseState = "Pending"
	PhaseFailed   PhaseState = "Failed"
	PhaseComplete PhaseState = "Complete"
)
