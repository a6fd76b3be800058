package v1alpha1

// Condition types. A TenantControlPlane has them from its first status on, unless they say otherwise.
const (
	// DataStoreReadyCondition is True when the tenant's storage and credential exist, and etcd has no alarm.
	DataStoreReadyCondition = "DataStoreReady"
	// CertificatesReadyCondition is True when all PKI is present, valid and matches the spec.
	CertificatesReadyCondition = "CertificatesReady"
	// RouteReadyCondition is True when the Gateway has accepted the tenant's routes, or when none is asked for.
	RouteReadyCondition = "RouteReady"
	// RolledOutCondition is True when every replica runs the pod template that the spec asks for.
	RolledOutCondition = "RolledOut"
	// AdminKubeconfigReadyCondition is True when the bytes now in the admin Secret are proven to work.
	AdminKubeconfigReadyCondition = "AdminKubeconfigReady"
	// BootstrapReadyCondition is True when workers can join.
	BootstrapReadyCondition = "BootstrapReady"
	// AddonsReadyCondition is True when the add-ons are applied in the tenant.
	AddonsReadyCondition = "AddonsReady"
	// AuthWebhooksReadyCondition is True when every webhook and JWT issuer answers every API server.
	AuthWebhooksReadyCondition = "AuthWebhooksReady"
	// ControllersReadyCondition is True when the controller manager and the scheduler each lead, by the Lease that
	// their flags name, or are healthy where they hold no election. It tolerates a gap of 45 seconds.
	ControllersReadyCondition = "ControllersReady"
	// WorkersConnectedCondition is True when most of a sample of nodes renew their Leases and every replica reaches
	// a kubelet, or when there is no worker. It is no part of Ready.
	WorkersConnectedCondition = "WorkersConnected"
	// BackupCurrentCondition is True when the last verified backup is as recent as the schedule asks.
	// It is no part of Ready.
	BackupCurrentCondition = "BackupCurrent"
	// MovedCondition appears when dataStoreRef changes. It is True once the tenant has been proven on that DataStore,
	// and its data erased from the earlier one.
	MovedCondition = "Moved"
	// EndpointRoutedCondition appears, and is False, while a Cluster API Cluster has an endpoint that may be its
	// infrastructure provider's load balancer. It is no part of Ready.
	EndpointRoutedCondition = "EndpointRouted"
	// VersionSupportedCondition is False on a DataStore that runs a version that tenants are known not to work with.
	VersionSupportedCondition = "VersionSupported"
	// MembersHealthyCondition is True on a managed DataStore whose members all answer, vote and have a leader.
	MembersHealthyCondition = "MembersHealthy"
	// VolumesSizedCondition appears on a managed DataStore whose volumeSize has grown. It is True once every volume has.
	VolumesSizedCondition = "VolumesSized"
	// AvailableCondition is True when an API server is ready and the tenant has been bootstrapped.
	AvailableCondition = "Available"
	// ReadyCondition is True when the storage, certificates, routes, rollout, gate, bootstrap, add-ons, webhooks and
	// controllers all hold at the current generation.
	// A completed revocation does not count against it.
	// On a DataStore it is True when etcd answers, enforces authentication and has no alarm.
	// On a Kubeconfig it is True when the bytes now in its Secret are proven to work.
	// On a BackupStore it is True when Hearth has written, read and deleted a probe in the bucket.
	// On a TenantBackup it is True when the archive has been read back, decrypted and checked.
	// On a TenantRestore it is True when the data has been loaded, and the tenant proven since.
	// On a TenantPool it is True when all spares are Ready, and on a TenantClaim it repeats AdminKubeconfigReady.
	ReadyCondition = "Ready"
	// PausedCondition is True while Cluster API's pause keeps Hearth from changing anything.
	PausedCondition = "Paused"
	// RollingOutCondition is True while some pod runs an older pod template.
	RollingOutCondition = "RollingOut"
	// ScalingUpCondition is True while there are fewer pods than the spec asks for.
	ScalingUpCondition = "ScalingUp"
	// ScalingDownCondition is True while there are more pods than the spec asks for, outside a rollout.
	ScalingDownCondition = "ScalingDown"
	// DeletingCondition appears on a deleted DataStore that waits for its tenants, and on a
	// DataStore or Kubeconfig that stays when Hearth has nothing left to wait for. It also appears on a TenantBackup
	// whose archive cannot be erased yet.
	DeletingCondition = "Deleting"
)

// Reasons of True conditions.
const (
	ProvisionedReason = "Provisioned"
	IssuedReason      = "Issued"
	CompleteReason    = "Complete"
	ProvenReason      = "Proven"
	AppliedReason     = "Applied"
	AnsweringReason   = "Answering"
	NoWebhooksReason  = "NoWebhooks"
	LeadingReason     = "Leading"
	ServingReason     = "Serving"
	ReadyReason       = "Ready"
	InUseReason       = "InUse"
	ConnectedReason   = "Connected"
	NoWorkersReason   = "NoWorkers"
	SupportedReason   = "Supported"
	VerifiedReason    = "Verified"
	RestoredReason    = "Restored"
	HealthyReason     = "Healthy"
	SizedReason       = "Sized"
	AcceptedReason    = "Accepted"
	NoGatewayReason   = "NoGateway"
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
	VersionUnsupportedReason  = "VersionUnsupported"
	UnschedulableReason       = "Unschedulable"
	QuotaExceededReason       = "QuotaExceeded"
)

// Reasons about the address, the certificates and the pods.
const (
	AddressPendingReason   = "AddressPending"
	NetworkRefusedReason   = "NetworkRefused"
	VersionRefusedReason   = "VersionRefused"
	FlagRefusedReason      = "FlagRefused"
	PatchRefusedReason     = "PatchRefused"
	AuthRefusedReason      = "AuthRefused"
	ResourcesRefusedReason = "ResourcesRefused"
	RotationRefusedReason  = "RotationRefused"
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
	CredentialRefusedReason   = "CredentialRefused" //nolint:gosec // A reason.
	CertificateMismatchReason = "CertificateMismatch"
	UnreachableReason         = "Unreachable"
	WebhookFailedReason       = "WebhookFailed"
	NotLeadingReason          = "NotLeading"
	ControllerFailingReason   = "ControllerFailing"
	RevocationPendingReason   = "RevocationPending"
	RevokedReason             = "Revoked"
	LeasesExpiredReason       = "LeasesExpired"
	KubeletsUnreachableReason = "KubeletsUnreachable"
)

// Reasons about a Cluster API Cluster. They follow its names where it has them.
const (
	ClusterPendingReason  = "ClusterPending"
	ClusterMismatchReason = "ClusterMismatch"
	EndpointLostReason    = "EndpointLost"
	PausedReason          = "Paused"
	NotPausedReason       = "NotPaused"
	NotRollingOutReason   = "NotRollingOut"
	ScalingUpReason       = "ScalingUp"
	NotScalingUpReason    = "NotScalingUp"
	ScalingDownReason     = "ScalingDown"
	NotScalingDownReason  = "NotScalingDown"

	EndpointFromInfrastructureReason = "EndpointFromInfrastructure"
)

// Reasons that only a Kubeconfig has.
const (
	TenantNotFoundReason    = "TenantNotFound"
	TenantNotReadyReason    = "TenantNotReady"
	RoleNotFoundReason      = "RoleNotFound"
	NamespaceNotFoundReason = "NamespaceNotFound"
)

// Reasons that only a DataStore has.
const (
	AuthenticationDisabledReason = "AuthenticationDisabled"
	AlarmReason                  = "Alarm"
	VolumeUnboundReason          = "VolumeUnbound"
	MembersNotRunningReason      = "MembersNotRunning"
	MemberDownReason             = "MemberDown"
	MemberDataLostReason         = "MemberDataLost"
	MemberJoiningReason          = "MemberJoining"
	QuorumLostReason             = "QuorumLost"
	ExpandingReason              = "Expanding"
	ExpansionRefusedReason       = "ExpansionRefused"
)

// Reasons about backups.
const (
	NoBackupStoreReason       = "NoBackupStore"
	BackupStoreNotFoundReason = "BackupStoreNotFound"
	BackupStoreNotReadyReason = "BackupStoreNotReady"
	BackupDisabledReason      = "BackupDisabled"
	ScheduleRefusedReason     = "ScheduleRefused"
	BackupFailedReason        = "BackupFailed"
	BackupOverdueReason       = "BackupOverdue"
	BucketFailedReason        = "BucketFailed"
	SpoolFullReason           = "SpoolFull"
	ArchiveMissingReason      = "ArchiveMissing"
	ArchiveCorruptReason      = "ArchiveCorrupt"
	ArchiveForeignReason      = "ArchiveForeign"
	WrongKeyReason            = "WrongKey"
	FormatUnsupportedReason   = "FormatUnsupported"
)

// Reasons about restores.
const (
	RestoringReason          = "Restoring"
	RestoreInterruptedReason = "RestoreInterrupted"
	BackupNotFoundReason     = "BackupNotFound"
	IdentityMismatchReason   = "IdentityMismatch"
	IdentityInUseReason      = "IdentityInUse"
	InsufficientSpaceReason  = "InsufficientSpace"
	RevisionBehindReason     = "RevisionBehind"
)

// Reasons about pools and their claims.
const (
	FilledReason       = "Filled"
	FillingReason      = "Filling"
	PoolNotFoundReason = "PoolNotFound"
	PoolEmptyReason    = "PoolEmpty"
	ExpiredReason      = "Expired"
)

// Reasons about Gateways.
const (
	GatewayRefusedReason     = "GatewayRefused"
	HostRefusedReason        = "HostRefused"
	GatewayNotFoundReason    = "GatewayNotFound"
	ListenerUnsuitableReason = "ListenerUnsuitable"
	RouteNotAcceptedReason   = "RouteNotAccepted"
	RouteNotReadyReason      = "RouteNotReady"
	RouteFailedReason        = "RouteFailed"
	WorkerProxyPendingReason = "WorkerProxyPending"
)

// Reasons about moves.
const (
	MigratingReason   = "Migrating"
	MoveRefusedReason = "MoveRefused"
	MoveFailedReason  = "MoveFailed"
)

// Reasons of the Events that are about neither a condition nor a rotation. The others have its reason or its stage.
const (
	RepairedReason               = "Repaired"
	DataRetainedReason           = "DataRetained"
	DataErasedReason             = "DataErased"
	DefragmentedReason           = "Defragmented"
	EndpointInServiceRangeReason = "EndpointInServiceRange"
	NodesOnOldCAReason           = "NodesOnOldCA"
	ArchiveErasedReason          = "ArchiveErased"
	MemberRemovedReason          = "MemberRemoved"
	MemberRestartedReason        = "MemberRestarted"
	BreakGlassReason             = "BreakGlass"
	MoveCalledOffReason          = "MoveCalledOff"
	MemberJoinedReason           = "MemberJoined"
)
