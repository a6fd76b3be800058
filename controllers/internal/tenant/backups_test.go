package tenant

import (
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

func TestBackupCurrentFollowsTheSchedule(t *testing.T) {
	taken := time.Date(2027, time.July, 1, 6, 40, 0, 0, time.UTC)
	id := "t" + strings.Repeat("0", 31)
	scheduled := func(state v1alpha1.BackupState) v1alpha1.TenantBackup {
		b := v1alpha1.TenantBackup{Status: v1alpha1.TenantBackupStatus{State: state}}
		if b.Labels = map[string]string{v1alpha1.ScheduledLabel: "true"}; state != v1alpha1.BackupFailing && state != "" {
			b.Status.Archive = &v1alpha1.ArchiveStatus{StorageID: id, TakenAt: metav1.NewTime(taken)}
			b.Annotations = map[string]string{
				v1alpha1.ArchiveAnnotation: "default/0a1b2c3d-0000-4000-8000-000000000000/" + id + "/a/a/scheduled/a.age",
			}
		}
		return b
	}
	type list = []v1alpha1.TenantBackup
	type edit = func(*v1alpha1.TenantControlPlane, *v1alpha1.BackupStore)
	good, due, late := scheduled(v1alpha1.BackupVerified), 5*time.Hour+50*time.Minute-time.Second, 7*time.Hour
	for name, c := range map[string]struct {
		all    list
		after  time.Duration
		edit   edit
		reason string
		isDue  bool
	}{
		"the first":           {nil, 0, nil, v1alpha1.PendingReason, true},
		"a recent one":        {list{good}, 5 * time.Hour, nil, "", false},
		"one is due":          {list{good}, due, nil, "", true},
		"one is under way":    {list{good, scheduled("")}, due, nil, "", false},
		"one is failing":      {list{good, scheduled(v1alpha1.BackupFailing)}, due, nil, v1alpha1.BackupFailedReason, false},
		"one is late":         {list{good, scheduled("")}, late, nil, v1alpha1.BackupOverdueReason, false},
		"the last is spoilt":  {list{scheduled(v1alpha1.BackupUnreadable)}, 0, nil, v1alpha1.PendingReason, true},
		"the last is missing": {list{scheduled(v1alpha1.BackupMissing)}, 0, nil, v1alpha1.PendingReason, true},
		"the store's schedule": {list{good}, late, func(_ *v1alpha1.TenantControlPlane, s *v1alpha1.BackupStore) {
			s.Spec.Defaults.Schedule = "@daily"
		}, "", false},
		"the tenant's schedule": {list{good}, late, func(tcp *v1alpha1.TenantControlPlane, s *v1alpha1.BackupStore) {
			s.Spec.Defaults.Schedule, tcp.Spec.Backup.Schedule = "@daily", "@hourly"
		}, v1alpha1.BackupOverdueReason, true},
		"a bad schedule": {list{good}, 0, func(tcp *v1alpha1.TenantControlPlane, _ *v1alpha1.BackupStore) {
			tcp.Spec.Backup.Schedule = "0 0 31 2 *"
		}, v1alpha1.ScheduleRefusedReason, false},
		"a tenant that has yet to run": {nil, 0, func(tcp *v1alpha1.TenantControlPlane, _ *v1alpha1.BackupStore) {
			tcp.Status.Version = ""
		}, v1alpha1.PendingReason, false},
		"a store that fails": {list{good}, 0, func(_ *v1alpha1.TenantControlPlane, s *v1alpha1.BackupStore) {
			s.Status.Conditions = nil
		}, v1alpha1.BackupStoreNotReadyReason, false},
	} {
		tcp, store := &v1alpha1.TenantControlPlane{}, &v1alpha1.BackupStore{}
		tcp.Status.Storage.ID, tcp.Status.Version = id, "v1.34.3"
		conditions.Set(tcp, status.True(dataStoreReady, "", ""))
		if conditions.Set(store, status.True(v1alpha1.ReadyCondition, "", "")); c.edit != nil {
			c.edit(tcp, store)
		}
		now := taken.Add(c.after)
		got, isDue := judgeBackups(tcp, store, c.all, now)
		if isDue != c.isDue || (got.fault == nil) != (c.reason == "") ||
			got.fault != nil && status.ReasonOf(got.fault) != c.reason {
			t.Errorf("%s: got %v and %t", name, got.fault, isDue)
		}
		if got.fault == nil && !got.next.After(now) {
			t.Errorf("%s: True would never be looked at again", name)
		}
	}
}
