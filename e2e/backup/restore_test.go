package backup

import (
	"reflect"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
)

func TestARestoreRunsOnceAndCanBeUndone(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tenant, neighbour := s.sleeper(t, "demo"), s.sleeper(t, "neighbour")
	put(t, neighbour, "a", "theirs")
	neighbourIsUntouched := untouched(t, neighbour)
	put(t, tenant, "a", "old")
	tenant.BackUp(t, "monday")
	put(t, tenant, "a", "new")

	restore := tenant.CreateRestore(t, "undo", "monday")
	s.WaitReason(t, restore, v1alpha1.RestoredReason, "monday is loaded")
	expectValue(t, tenant, "old")
	s.WaitReason(t, tenant.CreateRestore(t, "redo", restore.Status.UndoBackup), v1alpha1.RestoredReason, "is loaded")
	expectValue(t, tenant, "new")

	// The data has since gone back to before this restore, and still knows of it. Times have whole seconds.
	time.Sleep(time.Second)
	isUntouched := untouched(t, tenant)
	sandbox.Must(t, s.Client.Delete(t.Context(), restore))
	s.WaitReason(t, tenant.CreateRestore(t, "undo", "monday"), v1alpha1.RestoredReason, "nothing was loaded")
	isUntouched()
	neighbourIsUntouched()
}

func TestRestoreFromLoadsOnlyIntoATenantWithNoData(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tenant := s.sleeper(t, "demo")
	put(t, tenant, "a", "backed up")
	revoked := tenant.CreateKubeconfig(t, "revoked")
	tenant.WaitKubeconfig(t, revoked, v1alpha1.SleepingReason, "")
	tenant.BackUp(t, "b")
	identity := tenant.IdentitySecrets(t)
	manifest := []sandbox.Edit{
		sandbox.Replicas(0), sandbox.RestoreFrom("b", v1alpha1.IdentityKeep),
		func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.DeletionPolicy = v1alpha1.DeletionPolicyRetain },
	}

	twin := s.CreateTenant(t, "twin", manifest...)
	twin.WaitFalse(t, v1alpha1.DataStoreReadyCondition, v1alpha1.IdentityInUseReason)
	if secrets := twin.Secrets(t); len(secrets) > 0 {
		t.Errorf("a refused tenant has %d Secrets", len(secrets))
	}
	twin.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.RestoreFrom.Identity = v1alpha1.IdentityNew })
	expectValue(t, twin, "backed up")

	tenant.Delete(t)
	leftover := tenant.CreateRestore(t, "leftover", "b")
	s.WaitReason(t, leftover, v1alpha1.TenantNotFoundReason, "restoreFrom instead")
	tenant.Create(t, manifest...)
	s.WaitReason(t, leftover, v1alpha1.TenantNotFoundReason, "data unchanged")
	if expectValue(t, tenant, "backed up"); !reflect.DeepEqual(tenant.IdentitySecrets(t), identity) {
		t.Error("the identity has changed")
	}

	// The object is lost, and then its Secrets too. Either way the data in etcd is newer than the backup.
	put(t, tenant, "a", "newer")
	s.Discard(t, revoked)
	for _, losesSecrets := range []bool{false, true} {
		if tenant.Delete(t); losesSecrets {
			sandbox.Must(t, s.Client.DeleteAllOf(t.Context(), &corev1.Secret{},
				client.InNamespace(s.Namespace), client.MatchingLabels{v1alpha1.TenantLabel: tenant.Name}))
		}
		tenant.Create(t, manifest...).WaitTrue(t, v1alpha1.RolledOutCondition)
		if expectValue(t, tenant, "newer"); s.Client.Get(t.Context(), client.ObjectKeyFromObject(revoked), revoked) == nil {
			t.Fatal("a Kubeconfig that was deleted has come back")
		}
	}

	prefix := tenant.StoragePrefix(t)
	tenant.Delete(t)
	_, err := s.Etcd.Root.Delete(t.Context(), prefix, clientv3.WithPrefix())
	sandbox.Must(t, err)
	tenant.Create(t, manifest...).WaitFalse(t, v1alpha1.DataStoreReadyCondition, v1alpha1.DataMissingReason)
	s.WaitReason(t, tenant.CreateRestore(t, "on-purpose", "b"), v1alpha1.RestoredReason, "is loaded")
	expectValue(t, tenant, "backed up")
}

func TestABadRestoreIsRefusedBeforeAnythingIsTouched(t *testing.T) {
	t.Parallel()
	cluster := sandbox.Shared(t)
	s := withBucket(t, cluster.NewPrivateSite(t, cluster.NewEtcd(t, "--quota-backend-bytes=16777216")))
	tenant := s.Tenant(t, "demo").Rig(func(r *sandbox.Rigging) { r.Silent = true }).Create(t, sandbox.Unscheduled)
	tenant.WaitTrue(t, v1alpha1.RolledOutCondition)
	sandbox.Must(t, s.Etcd.Fill(t.Context(), tenant.StoragePrefix(t)+"a/", 4, 100<<10))
	key := sandbox.ArchiveKey(tenant.BackUp(t, "b"))
	whole, theirs := s.s3.Read(t, key), s.s3.Read(t, sandbox.ArchiveKey(s.sleeper(t, "other").BackUp(t, "theirs")))
	sandbox.Must(t, s.Etcd.Fill(t.Context(), tenant.StoragePrefix(t)+"b/", 80, 100<<10))
	tenant.BackUp(t, "large")
	isUntouched, undisturbed := untouched(t, tenant), expect.StaysTrue(t, tenant, v1alpha1.DataStoreReadyCondition)
	refuses := func(backup, reason string) {
		t.Helper()
		restore := tenant.CreateRestore(t, "undo", backup)
		s.WaitReason(t, restore, reason, "")
		sandbox.Must(t, s.Client.Delete(t.Context(), restore))
		isUntouched()
	}

	refuses("absent", v1alpha1.BackupNotFoundReason)
	refuses("theirs", v1alpha1.IdentityMismatchReason)
	refuses("large", v1alpha1.InsufficientSpaceReason)
	s.s3.Write(t, key, whole[:len(whole)-1])
	refuses("b", v1alpha1.ArchiveCorruptReason)
	s.s3.Write(t, key, theirs)
	refuses("b", v1alpha1.ArchiveForeignReason)
	s.s3.Write(t, key, whole)

	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Version = "v1.31.0" })
	refuses("b", v1alpha1.VersionRefusedReason)
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Version = s.Programs.Version })

	put(t, tenant, "_hearth/claims/elsewhere", `{"namespace": "far", "name": "demo", "dataStoreUID": "theirs"}`)
	isUntouched = untouched(t, tenant)
	refuses("b", v1alpha1.AlreadyClaimedReason)
	undisturbed()
}

func TestAStoreThatMayBeBehindIsRaisedOrRefused(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tenant := s.sleeper(t, "demo")
	revisionOf := func(etcd *sandbox.Etcd) int64 {
		answer, err := etcd.Root.Get(t.Context(), "/")
		sandbox.Must(t, err)
		return answer.Header.GetRevision()
	}
	moveTo := func(etcd *sandbox.Etcd, backup string) {
		tenant.Delete(t)
		s.UseEtcd(t, etcd)
		tenant.Create(t, sandbox.Replicas(0), sandbox.RestoreFrom(backup, v1alpha1.IdentityKeep))
	}
	put(t, tenant, "a", "kept")
	fresh, seeded, older := s.NewEtcd(t), s.NewSeededEtcd(t), s.NewEtcd(t)

	// Each second since a backup counts for 10,000 revisions, and ten of those are the most that writes make up for.
	backup := tenant.BackUp(t, "small")
	moveTo(fresh, "small")
	tcp := tenant.WaitUntil(t, "a verdict", func(tcp *v1alpha1.TenantControlPlane) bool {
		return sandbox.Is(tcp, v1alpha1.DataStoreReadyCondition, "True") ||
			sandbox.Is(tcp, v1alpha1.DataStoreReadyCondition, "False", v1alpha1.RevisionBehindReason)
	})
	if !sandbox.Is(tcp, v1alpha1.DataStoreReadyCondition, "True") {
		t.Log("NOT SHOWN: this machine took too long for the gap to be small")
	} else if got := revisionOf(fresh); got < backup.Status.Archive.Revision+10_000 {
		t.Errorf("the new store is at the revision %d", got)
	}

	moveTo(seeded, "small")
	expectValue(t, tenant, "kept")
	tenant.BackUp(t, "high")
	moveTo(older, "high")
	tenant.WaitFalse(t, v1alpha1.DataStoreReadyCondition, v1alpha1.RevisionBehindReason)
	if len(older.Entries(t, "/t")) > 0 {
		t.Error("a refused restore has written")
	}
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.AcceptClientRestart = true })
	expectValue(t, tenant, "kept")
}

func TestARestoreThatCannotGoOnGivesTheTenantBack(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tenant := s.Tenant(t, "demo").Rig(func(r *sandbox.Rigging) { r.Silent = true }).Create(t, sandbox.Unscheduled)
	tenant.WaitTrue(t, v1alpha1.RolledOutCondition)
	tenant.BackUp(t, "b")
	put(t, tenant, "a", "kept")
	// stuck is a restore that waits for a pod which does not go.
	stuck := func() (restore *v1alpha1.TenantRestore, letPodGo func()) {
		pod := &corev1.Pod{}
		pod.Namespace, pod.Name = s.Namespace, tenant.ServingPods(t)[0].Name
		s.MergePatch(t, pod, `{"metadata": {"finalizers": ["example.com/hold"]}}`)
		restore = tenant.CreateRestore(t, "undo", "b")
		s.WaitReason(t, restore, v1alpha1.RestoringReason, "pods to stop")
		tenant.WaitFalse(t, v1alpha1.DataStoreReadyCondition, v1alpha1.RestoringReason)
		return restore, func() { s.MergePatch(t, pod, `{"metadata": {"finalizers": null}}`) }
	}

	restore, letPodGo := stuck()
	sandbox.Must(t, s.Client.Delete(t.Context(), restore))
	tenant.WaitTrue(t, v1alpha1.DataStoreReadyCondition)
	letPodGo()
	tenant.WaitTrue(t, v1alpha1.RolledOutCondition)

	restore, letPodGo = stuck()
	sandbox.Must(t, s.s3.Start(t.Context(), "--readonly"))
	letPodGo()
	s.WaitReason(t, restore, v1alpha1.BucketFailedReason, "data unchanged")
	if restore.Status.Stage != v1alpha1.RestoreAbandoned {
		t.Errorf("the stage is %s", restore.Status.Stage)
	}
	tenant.WaitTrue(t, v1alpha1.RolledOutCondition)
	expectValue(t, tenant, "kept")
}
