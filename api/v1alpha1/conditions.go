package v1alpha1

// Condition types. A TenantControlPlane has all but DeletingCondition from its first status on.
const (
	// DataStoreReadyCondition is True when the tenant's storage and credential exist, and etcd has no alarm.
	DataStoreReadyCondition = "DataStoreReady"
	// CertificatesReadyCondition is True when all PKI is present, valid and matches the spec.
	CertificatesReadyCondition = "CertificatesReady"
	// RolledOutCondition is True when every replica runs the pod template that the spec asks for.
	RolledOutCondition = "RolledOut"
	// AdminKubeconfigReadyCondition is True when the bytes now in the admin Secret are proven to work.
	AdminKubeconfigReadyCondition = "AdminKubeconfigReady"
	// BootstrapReadyCondition is True when workers can join.
	BootstrapReadyCondition = "BootstrapReady"
	// AddonsReadyCondition is True when the add-ons are applied in the tenant.
	AddonsReadyCondition = "AddonsReady"
	// AvailableCondition is True when the tenant serves and has been bootstrapped.
	AvailableCondition = "Available"
	// ReadyCondition is True when all other conditions are, at the current generation.
	// On a DataStore it is True when etcd answers, enforces authentication and has no alarm.
	ReadyCondition = "Ready"
	// DeletingCondition appears on a deleted DataStore that waits for its tenants.
	DeletingCondition = "Deleting"
)

// Reasons of True conditions.
const (
	ProvisionedReason = "Provisioned"
	IssuedReason      = "Issued"
	CompleteReason    = "Complete"
	ProvenReason      = "Proven"
	AppliedReason     = "Applied"
	ServingReason     = "Serving"
	ReadyReason       = "Ready"
	InUseReason       = "InUse"
)

// Reasons that any False condition can have.
const (
	PendingReason       = "Pending"
	SleepingReason      = "Sleeping"
	DeletingReason      = "Deleting"
	NameTakenReason     = "NameTaken"
	ForbiddenReason     = "Forbidden"
	RejectedReason      = "Rejected"
	RequestFailedReason = "RequestFailed"
)

// Reasons about storage and identity.
const (
	DataStoreNotFoundReason   = "DataStoreNotFound"
	DataStoreNotReadyReason   = "DataStoreNotReady"
	NamespaceNotAllowedReason = "NamespaceNotAllowed"
	AlreadyClaimedReason      = "AlreadyClaimed"
	DataMissingReason         = "DataMissing"
	SecretsMissingReason      = "SecretsMissing"
	SecretInvalidReason       = "SecretInvalid"
)

// Reasons about the address, the certificates and the pods.
const (
	AddressPendingReason   = "AddressPending"
	NetworkRefusedReason   = "NetworkRefused"
	VersionRefusedReason   = "VersionRefused"
	RollingOutReason       = "RollingOut"
	RolloutStuckReason     = "RolloutStuck"
	ReplicasNotReadyReason = "ReplicasNotReady"
)

// Reasons about what soot finds in the tenant.
const (
	UnprovenReason            = "Unproven"
	NoReadyReplicaReason      = "NoReadyReplica"
	SecretChangedReason       = "SecretChanged"
	BindingDriftedReason      = "BindingDrifted"
	PhaseFailedReason         = "PhaseFailed"
	CredentialRefusedReason   = "CredentialRefused"
	CertificateMismatchReason = "CertificateMismatch"
	UnreachableReason         = "Unreachable"
	RevocationPendingReason   = "RevocationPending"
	RevokedReason             = "Revoked"
)

// Reasons that only a DataStore has.
const (
	AuthenticationDisabledReason = "AuthenticationDisabled"
	AlarmReason                  = "Alarm"
	VolumeUnboundReason          = "VolumeUnbound"
)
