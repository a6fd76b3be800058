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
// scheduled ones after the first keep, unless they are named. It counts archives, since two objects may share one.
func Expired(verified []v1alpha1.TenantBackup, keep int32, named sets.Set[string]) []v1alpha1.TenantBackup {
	latest, spared := sets.New[string](), sets.New[string]()
	for _, backup := range verified {
		read := backup.Status.Archive
		isScheduled := backup.Labels[v1alpha1.ScheduledLabel] == "true" && !read.Adopted
		if isScheduled && latest.Len() < int(max(keep, 1)) {
			latest.Insert(read.URL)
		} else if !isScheduled || named.Has(backup.Name) {
			spared.Insert(read.URL)
		}
	}
	return slices.DeleteFunc(slices.Clone(verified), func(backup v1alpha1.TenantBackup) bool {
		return latest.Has(backup.Status.Archive.URL) || spared.Has(backup.Status.Archive.URL)
	})
}
