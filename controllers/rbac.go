package controllers

// What the operator needs in each namespace that it watches. docs/rbac.md gives the reason for each rule.
//
// +kubebuilder:rbac:roleName=hearth-tenants,groups=hearth.dev,resources=tenantcontrolplanes;kubeconfigs,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=hearth-tenants,groups=hearth.dev,resources=kubeconfigs,verbs=create
// +kubebuilder:rbac:roleName=hearth-tenants,groups=hearth.dev,resources=tenantbackups,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:roleName=hearth-tenants,groups=hearth.dev,resources=tenantrestores,verbs=get;list;watch;create;delete
// +kubebuilder:rbac:roleName=hearth-tenants,groups=hearth.dev,resources=tenantcontrolplanes/status;kubeconfigs/status;tenantbackups/status;tenantrestores/status,verbs=patch
// +kubebuilder:rbac:roleName=hearth-tenants,groups=hearth.dev,resources=tenantcontrolplanes,verbs=create;delete
// +kubebuilder:rbac:roleName=hearth-tenants,groups=hearth.dev,resources=tenantpools,verbs=get;list;watch
// +kubebuilder:rbac:roleName=hearth-tenants,groups=hearth.dev,resources=tenantclaims,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=hearth-tenants,groups=hearth.dev,resources=tenantpools/status;tenantclaims/status,verbs=patch
// +kubebuilder:rbac:roleName=hearth-tenants,groups="",resources=namespaces,verbs=get
// +kubebuilder:rbac:roleName=hearth-tenants,groups="",resources=secrets,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:roleName=hearth-tenants,groups="",resources=services,verbs=get;list;watch;create;patch
// +kubebuilder:rbac:roleName=hearth-tenants,groups="",resources=pods,verbs=list;watch
// +kubebuilder:rbac:roleName=hearth-tenants,groups="",resources=events,verbs=list
// +kubebuilder:rbac:roleName=hearth-tenants,groups=apps,resources=replicasets,verbs=list
// +kubebuilder:rbac:roleName=hearth-tenants,groups=apps,resources=deployments,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:roleName=hearth-tenants,groups=policy,resources=poddisruptionbudgets,verbs=get;list;watch;create;patch
// +kubebuilder:rbac:roleName=hearth-tenants,groups=events.k8s.io,resources=events,verbs=create;patch
// +kubebuilder:rbac:roleName=hearth-tenants,groups=cluster.x-k8s.io,resources=clusters,verbs=list;watch

// What it needs in its own namespace.
//
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups=hearth.dev,resources=datastores,verbs=get;list;watch;create;patch
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups=hearth.dev,resources=backupstores,verbs=get;list;watch;create
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups=hearth.dev,resources=datastores/status;backupstores/status,verbs=patch
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups="",resources=secrets;services,verbs=get;list;watch;create;patch
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups="",resources=persistentvolumeclaims,verbs=list;patch
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups="",resources=pods,verbs=list;delete
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups=apps,resources=statefulsets,verbs=get;list;watch;create;patch
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups=policy,resources=poddisruptionbudgets,verbs=get;list;watch;create;patch
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups=events.k8s.io,resources=events,verbs=create;patch
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups="",resources=events,verbs=create;list
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups=coordination.k8s.io,resources=leases,verbs=create
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups=coordination.k8s.io,resources=leases,resourceNames=hearth,verbs=get;update

// Hearth sends no such request. After a restore it puts its owner references back, and an API server
// with OwnerReferencesPermissionEnforcement allows that only to those who may delete the object.
//
// +kubebuilder:rbac:roleName=hearth-tenants,groups="",resources=services,verbs=delete
// +kubebuilder:rbac:roleName=hearth-tenants,groups=policy,resources=poddisruptionbudgets,verbs=delete
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups="",resources=secrets;services,verbs=delete
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups=apps,resources=statefulsets,verbs=delete
// +kubebuilder:rbac:roleName=hearth-operator,namespace=hearth-system,groups=policy,resources=poddisruptionbudgets,verbs=delete
