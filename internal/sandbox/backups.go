package sandbox

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// UseS3 makes the default BackupStore of a Site that has its own operator, and waits until that is Ready.
func (s *Site) UseS3(t testing.TB, server *S3) *v1alpha1.BackupStore {
	t.Helper()
	store, secret := server.BackupStore(s.Operator.Namespace, v1alpha1.DefaultBackupStoreName)
	Must(t, s.Client.Create(t.Context(), secret))
	Must(t, s.Client.Create(t.Context(), store))
	s.WaitReason(t, store, v1alpha1.ReadyReason, "")
	return store
}

// Conditioned is any of Hearth's kinds.
type Conditioned interface {
	client.Object
	GetConditions() []metav1.Condition
}

// WaitReason waits for Ready to give the reason and to name the cause, and leaves that state in the object.
func (s *Site) WaitReason(t testing.TB, object Conditioned, reason, cause string) {
	t.Helper()
	Eventually(t, func() error {
		if err := s.Client.Get(t.Context(), client.ObjectKeyFromObject(object), object); err != nil {
			return err
		}
		ready := meta.FindStatusCondition(object.GetConditions(), v1alpha1.ReadyCondition)
		if ready == nil || ready.ObservedGeneration != object.GetGeneration() || ready.Reason != reason ||
			!strings.Contains(ready.Message, cause) {
			return fmt.Errorf("%s waits for %s with %q: %+v", object.GetName(), reason, cause, ready)
		}
		return nil
	})
}

// BackupObject is a TenantBackup of the tenant.
func (c *Tenant) BackupObject(name string) *v1alpha1.TenantBackup {
	return &v1alpha1.TenantBackup{
		ObjectMeta: metav1.ObjectMeta{Namespace: c.Namespace, Name: name},
		Spec:       v1alpha1.TenantBackupSpec{TenantControlPlaneRef: v1alpha1.TenantReference{Name: c.Name}},
	}
}

// BackUp takes a backup, and waits until it is verified.
func (c *Tenant) BackUp(t testing.TB, name string) *v1alpha1.TenantBackup {
	t.Helper()
	backup := c.BackupObject(name)
	Must(t, c.Site.Client.Create(t.Context(), backup))
	c.Site.WaitReason(t, backup, v1alpha1.VerifiedReason, "")
	return backup
}

// CreateRestore creates a TenantRestore, and does not wait for it.
func (c *Tenant) CreateRestore(t testing.TB, name, backup string) *v1alpha1.TenantRestore {
	t.Helper()
	restore := &v1alpha1.TenantRestore{
		ObjectMeta: metav1.ObjectMeta{Namespace: c.Namespace, Name: name},
		Spec: v1alpha1.TenantRestoreSpec{
			TenantControlPlaneRef: v1alpha1.TenantReference{Name: c.Name}, BackupRef: v1alpha1.BackupReference{Name: backup},
		},
	}
	Must(t, c.Site.Client.Create(t.Context(), restore))
	return restore
}

// RestoreFrom is the Edit that fills a new tenant from a backup, whose version it takes.
func RestoreFrom(backup string, identity v1alpha1.RestoreIdentity) Edit {
	return func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Version = ""
		tcp.Spec.RestoreFrom = &v1alpha1.RestoreFrom{BackupRef: v1alpha1.BackupReference{Name: backup}, Identity: identity}
	}
}

// Unscheduled is the Edit that leaves a tenant with only the backups that a test asks for.
func Unscheduled(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Backup.Enabled = new(false) }

// ArchiveKey is where a verified backup is in the Bucket.
func ArchiveKey(backup *v1alpha1.TenantBackup) string {
	return strings.TrimPrefix(backup.Status.Archive.URL, "s3://"+Bucket+"/")
}
