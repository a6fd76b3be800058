package schedule

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"hearth.dev/hearth/api/v1alpha1"
)

// Verified are the backups of that data which have been read back, the latest first.
func Verified(backups []v1alpha1.TenantBackup, storageID string) []v1alpha1.TenantBackup {
	verified := slices.DeleteFunc(slices.Clone(backups), func(b v1alpha1.TenantBackup) bool {
		return b.DeletionTimestamp != nil || b.Status.State != v1alpha1.BackupVerified ||
			b.Status.Archive == nil || b.Status.Archive.StorageID != storageID
	})
	slices.SortStableFunc(verified, func(a, b v1alpha1.TenantBackup) int {
		return b.Status.Archive.TakenAt.Compare(a.Status.Archive.TakenAt.Time)
	})
	return verified
}

// Expired are those of the verified backups, given the latest first, that retention deletes: the namespace's own
// scheduled ones after the first keep, unless they are named.
func Expired(verified []v1alpha1.TenantBackup, keep int32, named sets.Set[string]) (expired []v1alpha1.TenantBackup) {
	var seen int32
	for _, backup := range verified {
		if backup.Labels[v1alpha1.ScheduledLabel] != "true" || backup.Status.Archive.Adopted {
			continue
		}
		if seen++; seen > max(keep, 1) && !named.Has(backup.Name) {
			expired = append(expired, backup)
		}
	}
	return expired
}
