package backup

import (
	"archive/tar"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"
	"testing"

	"filippo.io/age"
	"github.com/klauspost/compress/zstd"
	"github.com/minio/minio-go/v7"
	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

func TestABackupUnderSteadyWritesIsTheKeysAtOneRevision(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tenant := s.sleeper(t, "demo")
	prefix, root := tenant.StoragePrefix(t), s.Etcd.Root
	lease, err := root.Grant(t.Context(), 3600)
	sandbox.Must(t, err)
	_, err = root.Put(t.Context(), prefix+"events/a", "passing", clientv3.WithLease(lease.ID))
	sandbox.Must(t, errors.Join(err, s.Etcd.Fill(t.Context(), prefix+"m/", 3000, 4000)))
	stop := traffic.Repeat(t, 1, func(ctx context.Context) {
		// The first and the last key change together, and one between them comes and goes.
		value := rand.Text()
		_, _ = root.Txn(ctx).Then(clientv3.OpPut(prefix+"a", value), clientv3.OpPut(prefix+"z", value),
			clientv3.OpDelete(prefix+"n/", clientv3.WithPrefix())).Commit()
		_, _ = root.Put(ctx, prefix+"n/"+value, value)
	})
	backup := tenant.BackUp(t, "busy")
	stop()

	stored, err := root.Get(t.Context(), prefix, clientv3.WithPrefix(), clientv3.WithRev(backup.Status.Archive.Revision))
	if sandbox.Must(t, err); stored.Header.GetRevision() < backup.Status.Archive.Revision+5 {
		t.Fatal("nothing was written during the backup")
	}
	want := map[string][]byte{}
	for _, kv := range stored.Kvs {
		if key := strings.TrimPrefix(string(kv.GetKey()), prefix); !strings.HasPrefix(key, "_hearth/") {
			want[key] = kv.GetValue()
		}
	}
	got := keysIn(t, s.s3.Read(t, sandbox.ArchiveKey(backup)), s.s3.Key)
	if !maps.EqualFunc(got, want, bytes.Equal) || backup.Status.Archive.Keys != int64(len(want)) {
		t.Errorf("the archive's %d keys differ from the %d at its revision", len(got), len(want))
	}
}

// keysIn reads an archive with none of Hearth's code.
func keysIn(t *testing.T, archive []byte, key age.Identity) map[string][]byte {
	t.Helper()
	decrypted, err := age.Decrypt(bytes.NewReader(archive), key)
	sandbox.Must(t, err)
	decompressed, err := zstd.NewReader(decrypted)
	sandbox.Must(t, err)
	defer decompressed.Close()
	keys := map[string][]byte{}
	for files := tar.NewReader(decompressed); ; {
		file, err := files.Next()
		if errors.Is(err, io.EOF) {
			return keys
		}
		sandbox.Must(t, err)
		if _, key, isKey := strings.Cut(file.Name, "/"); isKey {
			keys[key], err = io.ReadAll(files)
			sandbox.Must(t, err)
		}
	}
}

func TestTheScheduleBacksUpASleeperAndKeepsWhatItShould(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tenant := s.sleeper(t, "demo")
	tenant.WaitFalse(t, v1alpha1.BackupCurrentCondition, v1alpha1.BackupDisabledReason)
	for _, name := range []string{"expires", "named"} {
		backup := tenant.BackupObject(name)
		backup.Labels = map[string]string{v1alpha1.ScheduledLabel: "true"}
		sandbox.Must(t, s.Client.Create(t.Context(), backup))
		s.WaitReason(t, backup, v1alpha1.VerifiedReason, "")
	}
	last := tenant.BackUp(t, "manual")
	s.WaitReason(t, s.Tenant(t, "absent").CreateRestore(t, "waiting", "named"), v1alpha1.TenantNotFoundReason, "")

	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Backup = v1alpha1.Backup{BackupPolicy: v1alpha1.BackupPolicy{Schedule: "* * * * *", Keep: 1}}
	})
	tcp := tenant.WaitUntil(t, "a scheduled backup", func(tcp *v1alpha1.TenantControlPlane) bool {
		return tcp.Status.LastBackup != nil && tcp.Status.LastBackup.TakenAt.After(last.Status.Archive.TakenAt.Time)
	})
	s.awaitBackups(t, s.Namespace, tcp.Status.LastBackup.Name, "manual", "named")
	if archives := s.archives(t); len(archives) != 3 || !sandbox.Is(tcp, v1alpha1.BackupCurrentCondition, "True") {
		t.Errorf("the bucket has %v, and the tenant %s", archives, sandbox.Summary(tcp))
	}
}

func TestObjectsFollowTheBucket(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tenant := s.sleeper(t, "demo")
	backup := tenant.BackUp(t, "a")
	key, first := sandbox.ArchiveKey(backup), *backup.Status.Archive
	whole := s.s3.Read(t, key)

	sandbox.Must(t, s.Client.Delete(t.Context(), backup))
	s.relist(t)
	if s.WaitReason(t, backup, v1alpha1.VerifiedReason, ""); backup.Status.Archive.ETag != first.ETag {
		t.Error("the object has come back with another archive")
	}
	s.Operator.Stop()
	sandbox.Must(t, errors.Join(s.Client.Delete(t.Context(), backup),
		s.Client.Create(t.Context(), tenant.BackupObject("a")),
		s.Operator.Start(t.Context())))
	if s.WaitReason(t, backup, v1alpha1.VerifiedReason, ""); backup.Status.Archive.ETag != first.ETag {
		t.Error("a manifest that is applied again has replaced its archive")
	}

	s.s3.Write(t, key, whole[:len(whole)-1])
	s.relist(t)
	s.WaitReason(t, backup, v1alpha1.ArchiveCorruptReason, "cut short")
	sandbox.Must(t, s.s3.Client.RemoveObject(t.Context(), sandbox.Bucket, key, minio.RemoveObjectOptions{}))
	s.relist(t)
	s.WaitReason(t, backup, v1alpha1.ArchiveMissingReason, key)
	s.s3.Write(t, key, whole)
	s.relist(t)
	s.WaitReason(t, backup, v1alpha1.VerifiedReason, "")

	newer, err := age.GenerateX25519Identity()
	sandbox.Must(t, err)
	s.setKeys(t, newer)
	s.WaitReason(t, backup, v1alpha1.WrongKeyReason, "")
	s.setKeys(t, newer, s.s3.Key)
	s.WaitReason(t, backup, v1alpha1.VerifiedReason, "")
	keysIn(t, s.s3.Read(t, sandbox.ArchiveKey(tenant.BackUp(t, "b"))), newer)

	s.MergePatch(t, backup, `{"spec": {"deletionPolicy": "Delete"}}`)
	s.WaitReason(t, backup, v1alpha1.VerifiedReason, "")
	sandbox.Must(t, s.Client.Delete(t.Context(), backup))
	s.awaitBackups(t, s.Namespace, "b")
	if tenant.Delete(t); len(s.archives(t)) != 1 {
		t.Errorf("want only the archive of b, got %v", s.archives(t))
	}

	// A new tenant of the old name gets a backup of its own.
	successor := s.sleeper(t, "demo")
	s.Operator.Stop()
	own := tenant.BackupObject("b")
	sandbox.Must(t, errors.Join(s.Client.Delete(t.Context(), own), s.Client.Create(t.Context(), own),
		s.Operator.Start(t.Context())))
	s.WaitReason(t, own, v1alpha1.VerifiedReason, "")
	if own.Status.Archive.StorageID != successor.Get(t).Status.Storage.ID {
		t.Error("the backup of an earlier tenant passes for this one's")
	}

	sandbox.Must(t, s.Client.Delete(t.Context(), s.store))
	s.WaitReason(t, own, v1alpha1.BackupStoreNotFoundReason, "")
	renamed := &v1alpha1.BackupStore{Spec: s.store.Spec}
	renamed.Namespace, renamed.Name = s.store.Namespace, "renamed"
	sandbox.Must(t, s.Client.Create(t.Context(), renamed))
	s.WaitReason(t, own, v1alpha1.VerifiedReason, "")
	for _, secret := range []string{s.s3.SecretAccessKey, s.s3.Key.String(), s.s3.Key.Recipient().String()} {
		if strings.Contains(s.Operator.Log(), secret) {
			t.Error("a key is in the log")
		}
	}
}

func (s site) setKeys(t *testing.T, keys ...*age.X25519Identity) {
	t.Helper()
	var file string
	for _, key := range keys {
		file += key.String() + "\n"
	}
	secret := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: s.store.Namespace, Name: s.store.Spec.Encryption.AgeSecretName},
	}
	s.MergePatch(t, secret, fmt.Sprintf(`{"stringData": {%q: %q}}`, v1alpha1.AgeIdentityKey, file))
}

func TestABackupThatFailsSaysWhyAndLeavesNothing(t *testing.T) {
	t.Parallel()
	s := newSite(t, "--backup-spool-size=1Mi")
	tenant := s.Tenant(t, "demo").Rig(func(r *sandbox.Rigging) { r.Silent = true }).Create(t, sandbox.Unscheduled)
	prefix := tenant.StoragePrefix(t)
	tenant.WaitTrue(t, v1alpha1.RolledOutCondition)
	undisturbed := expect.StaysTrue(t, tenant, v1alpha1.RolledOutCondition)

	sandbox.Must(t, s.Etcd.Fill(t.Context(), prefix+"large/", 8, 1<<20))
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Backup.Enabled = nil })
	failed := tenant.WaitFalse(t, v1alpha1.BackupCurrentCondition, v1alpha1.BackupFailedReason)
	if !strings.Contains(failed.Message, "--backup-spool-size") || len(s.archives(t)) > 0 {
		t.Errorf("got %q, and the archives %v", failed.Message, s.archives(t))
	}

	// A bucket that is full answers as this one does: it reads, and refuses to write.
	sandbox.Must(t, s.s3.Start(t.Context(), "--readonly"))
	_, err := s.Etcd.Root.Delete(t.Context(), prefix+"large/", clientv3.WithPrefix())
	sandbox.Must(t, err)
	s.relist(t)
	s.WaitReason(t, s.store, v1alpha1.BucketFailedReason, "AccessDenied")
	tenant.WaitFalse(t, v1alpha1.BackupCurrentCondition, v1alpha1.BackupStoreNotReadyReason)

	s.s3.Process.Kill()
	manual := tenant.BackupObject("manual")
	sandbox.Must(t, s.Client.Create(t.Context(), manual))
	s.WaitReason(t, manual, v1alpha1.BucketFailedReason, "connection refused")

	sandbox.Must(t, s.s3.Start(t.Context()))
	s.relist(t)
	s.WaitReason(t, manual, v1alpha1.VerifiedReason, "")
	tenant.WaitTrue(t, v1alpha1.BackupCurrentCondition)
	undisturbed()

	s.Operator.Stop()
	_, err = s.Etcd.Root.Delete(t.Context(), prefix, clientv3.WithPrefix())
	empty := tenant.BackupObject("empty")
	sandbox.Must(t, errors.Join(err, s.Client.Create(t.Context(), empty), s.Operator.Start(t.Context())))
	s.WaitReason(t, empty, v1alpha1.TenantNotReadyReason, "no data to back up")
}
