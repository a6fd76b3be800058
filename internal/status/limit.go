package status

import (
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
)

var limitMessages = map[v1alpha1.StorageLimit]string{
	v1alpha1.LimitGrowth: "the tenant is at its DataStore's tenantQuota, so it may delete objects and not add any; " +
		"delete some, or raise the quota",
	v1alpha1.LimitReadOnly: "the tenant is far over its DataStore's tenantQuota, or its writes fill the store, " +
		"so its storage is read-only; stop the writer, and keep trying to delete: writes pass in short windows " +
		"while the store is no more than 90% full",
}

// ShowLimit sets DataStoreReady False while the tenant is over its quota, and reports whether it is.
func ShowLimit(tcp *v1alpha1.TenantControlPlane) bool {
	limit := tcp.Status.Storage.Limit
	if limit != "" {
		conditions.Set(tcp, False(v1alpha1.DataStoreReadyCondition, v1alpha1.QuotaExceededReason, limitMessages[limit]))
	}
	return limit != ""
}

// SetLimit leaves it to the tenant's reconciler to say that the storage is ready again.
func SetLimit(tcp *v1alpha1.TenantControlPlane, limit v1alpha1.StorageLimit) {
	if tcp.Status.Storage.Limit = limit; !ShowLimit(tcp) {
		conditions.Set(tcp, pending(v1alpha1.DataStoreReadyCondition))
	}
}
