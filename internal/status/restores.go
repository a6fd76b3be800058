package status

import (
	"crypto/sha256"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// HasLoaded reports whether a restore has done all that it will to the data, and has handed the tenant back.
func HasLoaded(restore *v1alpha1.TenantRestore) bool {
	return restore.Status.Stage == v1alpha1.RestoreStarting || restore.Status.Stage == v1alpha1.RestoreComplete
}

// HasEnded reports whether nothing more will come of a restore.
func HasEnded(restore *v1alpha1.TenantRestore) bool {
	return restore.Status.Stage == v1alpha1.RestoreComplete || restore.Status.Stage == v1alpha1.RestoreAbandoned
}

// IsInitialRestore reports whether the tenant's reconciler has made the restore, for the present restoreFrom.
func IsInitialRestore(restore *v1alpha1.TenantRestore, tcp *v1alpha1.TenantControlPlane) bool {
	return resources.BelongsTo(restore, tcp) && tcp.Spec.RestoreFrom != nil && restore.Name == InitialRestoreName(tcp)
}

// InitialRestoreName differs for each object and each restoreFrom.
func InitialRestoreName(tcp *v1alpha1.TenantControlPlane) string {
	from := tcp.Spec.RestoreFrom
	digest := sha256.Sum256(fmt.Appendf(nil, "%s/%s/%s", tcp.UID, from.Identity, from.BackupRef.Name))
	return fmt.Sprintf("%s-initial-%x", tcp.Name, digest[:4])
}

// IsInitialised reports whether a tenant, or its datastore Secret, says that it has had data.
func IsInitialised(object metav1.Object) bool {
	_, found := object.GetAnnotations()[v1alpha1.InitializedAnnotation]
	return found
}
