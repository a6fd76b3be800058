package v1alpha1

// Labels on everything that Hearth makes.
const (
	// ManagedByLabel has the value ManagedBy.
	ManagedByLabel = "app.kubernetes.io/managed-by"
	// ManagedBy is also the field manager under which Hearth applies objects.
	ManagedBy = "hearth"
	// TenantLabel names the TenantControlPlane, in the same namespace, that an object belongs to.
	TenantLabel = "hearth.dev/tenant"
	// DataStoreLabel names the DataStore, in the same namespace, that an object belongs to.
	DataStoreLabel = "hearth.dev/datastore"
	// KubeconfigLabel names the Kubeconfig that a Secret, or a binding in a tenant, belongs to.
	KubeconfigLabel = "hearth.dev/kubeconfig"
	// PoolLabel names the TenantPool that a spare is in.
	PoolLabel = "hearth.dev/pool"
	// ClaimLabel names the TenantClaim that a tenant, or a Secret, belongs to.
	ClaimLabel = "hearth.dev/claim"
	// ScheduledLabel is "true" on the TenantBackups that a schedule has made, and that retention may delete.
	ScheduledLabel = "hearth.dev/scheduled"
)

const (
	// InitializedAnnotation marks a tenant, and its datastore Secret, once it has data.
	// From then on Hearth never mints an identity for it or starts it on empty storage.
	InitializedAnnotation = "hearth.dev/initialized"
	// DataStoreAnnotation names, on a tenant's datastore Secret, the DataStore that has its data.
	DataStoreAnnotation = "hearth.dev/datastore"
	// MoveAnnotation records, on that Secret, a move that has begun and not ended. Its value is Hearth's own.
	MoveAnnotation = "hearth.dev/move"
	// GroupIDAnnotation holds the random part of the group that a Kubeconfig's bindings name.
	GroupIDAnnotation = "hearth.dev/group-id"
	// ArchiveAnnotation ties a TenantBackup to an archive that exists. Its value is the BackupStore's name, a slash,
	// and the archive's path beneath the store's prefix.
	ArchiveAnnotation = "hearth.dev/archive"
	// FormerHostAnnotation holds the host that a tenant had before it went behind a Gateway. The serving certificate
	// covers it until the annotation is removed.
	FormerHostAnnotation = "hearth.dev/former-host"
	// ExternalPortAnnotation gives, on a Gateway, the port at its addresses, where that is not the listener's own.
	ExternalPortAnnotation = "hearth.dev/external-port"
	// Finalizer holds a deleted object until Hearth has cleaned up after it.
	Finalizer = "hearth.dev/finalizer"
)

// Keys of the Secret that AdminKubeconfigSecretName names.
const (
	// AdminConfKey holds the admin kubeconfig for the public endpoint.
	AdminConfKey = "admin.conf"
	// AdminSvcKey holds the same credential for the Service's DNS name.
	AdminSvcKey = "admin.svc"
)

// KubeconfigKey holds the kubeconfig in the Secret of a Kubeconfig.
const KubeconfigKey = "kubeconfig"

// AdminGroup is the group of the admin credential, and the name of the binding that empowers it.
const AdminGroup = "kubeadm:cluster-admins"

// DefaultDataStoreName is the DataStore of tenants that name none.
const DefaultDataStoreName = "default"

// DefaultBackupStoreName is the BackupStore of tenants that name none.
const DefaultBackupStoreName = "default"

// Keys of the Secrets that a BackupStore names.
const (
	AccessKeyIDKey     = "AWS_ACCESS_KEY_ID"
	SecretAccessKeyKey = "AWS_SECRET_ACCESS_KEY" //nolint:gosec // The name of a key.
	AgeIdentityKey     = "identity.agekey"
)

// AdminKubeconfigSecretName names the Secret with a tenant's admin kubeconfigs.
func AdminKubeconfigSecretName(tenant string) string { return tenant + "-admin-kubeconfig" }

// CASecretName names the Secret with a tenant's cluster CA, under tls.crt and tls.key.
func CASecretName(tenant string) string { return tenant + "-ca" }
