package move

import (
	"errors"
	"syscall"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
)

func TestASecondEditCallsAMoveOffOrRedirectsIt(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	first, second, third := f.addStore(t, f.NewEtcd(t)), f.addStore(t, f.NewEtcd(t)), f.addStore(t, f.NewEtcd(t))
	f.stallAtSwitch(t, first)
	f.callOff(t)
	f.expectIn(t, f.source, first)

	f.stallAtSwitch(t, second)
	f.tenant.Update(t, sandbox.MoveTo(third.Name))
	f.tenant.WaitTrue(t, moved)
	f.expectIn(t, third, f.source, first, second)
}

func TestADeletionDuringAMoveLeavesOneCopyOrNone(t *testing.T) {
	t.Parallel()
	for _, policy := range []v1alpha1.DeletionPolicy{v1alpha1.DeletionPolicyRetain, v1alpha1.DeletionPolicyDelete} {
		for _, when := range []string{"before the switch", "after the switch"} {
			t.Run(string(policy)+" "+when, func(t *testing.T) {
				f := newFixture(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.DeletionPolicy = policy })
				target := f.addStore(t, f.NewEtcd(t))
				home, other := f.source, target
				if when == "before the switch" {
					f.stallAtSwitch(t, target)
				} else {
					// Its pods never start, so it is never proven.
					f.tenant.Rig(func(r *sandbox.Rigging) { r.Silent = true }).Update(t, sandbox.Replicas(1))
					f.tenant.Update(t, sandbox.MoveTo(target.Name))
					f.awaitMoved(t, v1alpha1.MigratingReason, "has yet to be proven")
					if home, other = target, f.source; len(f.dataIn(t, other)) != len(f.data) {
						t.Error("the source has been erased before the proof")
					}
				}
				if f.tenant.Delete(t); policy == v1alpha1.DeletionPolicyRetain {
					f.expectIn(t, home, other)
				} else {
					f.expectNoneIn(t, home, other)
				}
			})
		}
	}
}

func TestAPauseStopsAMoveAndARestoreWaitsForIt(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.UseS3(t, f.NewS3(t))
	f.tenant.BackUp(t, "earlier")
	target := f.addStore(t, f.NewEtcd(t))
	resume := f.stallAtSwitch(t, target)
	restore := f.tenant.CreateRestore(t, "undo", "earlier")
	f.WaitReason(t, restore, v1alpha1.MigratingReason, "waiting for the tenant's move")

	f.tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
		metav1.SetMetaDataAnnotation(&tcp.ObjectMeta, clusterv1.PausedAnnotation, "")
	})
	f.awaitMoved(t, v1alpha1.PausedReason, "")
	if resume(); len(f.dataIn(t, f.source)) != len(f.data) || f.tenant.Get(t).Status.Storage.DataStore != f.source.Name {
		t.Error("the move has gone on")
	}
	f.tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { delete(tcp.Annotations, clusterv1.PausedAnnotation) })
	f.WaitReason(t, restore, v1alpha1.RestoredReason, "is loaded")
	f.tenant.WaitTrue(t, moved)
	f.expectIn(t, target, f.source)
}

func TestATargetThatDiesGivesTheTenantBack(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	target := f.addStore(t, f.NewEtcd(t))
	f.stallAtSwitch(t, target)
	target.etcd.Process.Kill()
	f.awaitMoved(t, v1alpha1.DataStoreNotReadyReason, target.Name)
	f.tenant.WaitTrue(t, v1alpha1.DataStoreReadyCondition)

	f.tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.DataStoreRef.Name = f.source.Name })
	f.awaitMoved(t, v1alpha1.DataStoreNotReadyReason, "its copy has yet to be erased")
	sandbox.Must(t, f.Client.Delete(t.Context(), target.DataStore))
	f.callOff(t)
	f.expectIn(t, f.source)
}

func TestATargetThatLosesTheCopyBeforeTheProofGetsItAgain(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	target := f.addStore(t, f.NewEtcd(t))
	f.tenant.Rig(func(r *sandbox.Rigging) { r.Silent = true }).Update(t, sandbox.Replicas(1))
	f.tenant.Update(t, sandbox.MoveTo(target.Name))
	f.awaitMoved(t, v1alpha1.MigratingReason, "has yet to be proven")
	sandbox.Must(t, target.etcd.Wipe(t.Context()))
	f.tenant.Update(t, sandbox.Replicas(0))
	f.tenant.WaitTrue(t, moved)
	f.expectIn(t, target, f.source)
}

func TestARestoreKeepsTheCopyOfASourceThatDiesBeforeTheSwitch(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.UseS3(t, f.NewS3(t))
	earlier := f.tenant.BackUp(t, "earlier")
	_, err := f.Etcd.Root.Put(t.Context(), f.prefix+"later", "")
	sandbox.Must(t, err)
	target := f.addStore(t, f.NewSeededEtcd(t))
	resume := f.stallAtSwitch(t, target)
	// The move copies again with each try, so the copy is whole only some of the time.
	sandbox.Eventually(t, func() error {
		if f.Operator.Process.Signal(syscall.SIGSTOP); len(target.etcd.Entries(t, f.prefix+"_hearth/marker")) == 0 {
			f.Operator.Process.Signal(syscall.SIGCONT)
			return errors.New("the copy is not whole")
		}
		return nil
	})
	f.Operator.Process.Kill()
	f.source.etcd.Process.Kill()
	sandbox.Must(t, f.Operator.Start(t.Context()))
	f.WaitReason(t, f.source.DataStore, v1alpha1.UnreachableReason, "")
	resume()

	restore := f.tenant.CreateRestore(t, "recovery", "earlier")
	f.WaitReason(t, restore, v1alpha1.RestoredReason, "is loaded")
	undo := f.tenant.BackupObject(restore.Status.UndoBackup)
	if f.WaitReason(t, undo, v1alpha1.VerifiedReason, ""); undo.Status.Archive.Keys != earlier.Status.Archive.Keys+1 {
		t.Errorf("the undo backup has %d keys", undo.Status.Archive.Keys)
	}
}

func TestADeletedNamespaceLeavesNoCopy(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	target := f.addStore(t, f.NewEtcd(t))
	f.stallAtSwitch(t, target)
	// As with the namespace, the Secret goes before Hearth has looked.
	f.Operator.Stop()
	sandbox.Must(t, errors.Join(f.Client.Delete(t.Context(), f.tenant.Secret(t, "demo-datastore")),
		f.Client.Delete(t.Context(), f.tenant.Object()), f.Operator.Start(t.Context())))
	f.tenant.Delete(t)
	f.expectNoneIn(t, f.source, target)
}
