package move

import (
	"fmt"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
)

func (f *fixture) manual(t *testing.T, target store) suite.Manual {
	return suite.OpenManual(t, f.Site, "moves.md", "HEARTH="+f.Operator.Namespace, "OLD="+f.source.Name,
		"NEW="+target.Name)
}

func TestTheManualDrainsADataStore(t *testing.T) {
	t.Parallel()
	f := newFixture(t, sandbox.Replicas(1))
	sleeper := f.CreateTenant(t, "sleeper", sandbox.Replicas(0))
	sleeper.WaitTrue(t, v1alpha1.RolledOutCondition)
	f.tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	// The target is behind, by a gap that writes can close.
	for range 500 {
		_, err := f.Etcd.Root.Put(t.Context(), "/elsewhere", "")
		sandbox.Must(t, err)
	}
	seen := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: "seen"}}
	sandbox.Must(t, f.tenant.Admin(t).Create(t.Context(), seen))
	target := f.addStore(t, f.NewEtcd(t))
	manual := f.manual(t, target)

	manual.Run(t, "Close it to new tenants")
	late := f.CreateTenant(t, "late", sandbox.Replicas(0))
	late.WaitFalse(t, v1alpha1.DataStoreReadyCondition, v1alpha1.UnschedulableReason)
	late.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.DataStoreRef.Name, tcp.Spec.Move = target.Name, &v1alpha1.Move{From: f.source.Name}
	})
	late.WaitTrue(t, v1alpha1.RolledOutCondition)
	// The way out stays open for a namespace that is no longer allowed.
	f.MergePatch(t, f.source.DataStore, `{"spec": {"allowedNamespaces": ["other"]}}`)
	manual.Run(t, "Move one tenant", "Move the rest", "Delete it")

	expect.FirstWriteSucceeds(t, f.tenant)
	f.expectIn(t, target, f.source)
	var before, after int64
	_, _ = fmt.Sscan(seen.ResourceVersion, &before)
	sandbox.Must(t, f.tenant.Admin(t).Get(t.Context(), client.ObjectKeyFromObject(seen), seen))
	if _, _ = fmt.Sscan(seen.ResourceVersion, &after); after <= before {
		t.Errorf("the resource version has gone from %d to %d, so a watch from the former would miss changes", before, after)
	}
	if left, err := f.Etcd.Root.Get(t.Context(), sleeper.StoragePrefix(t), clientv3.WithPrefix()); err != nil ||
		left.Count > 0 {
		t.Errorf("the tenant that sleeps has left %v, %v", left, err)
	}
	expect.ConsistentHistory(t, f.tenant)
	wasShut := false
	for _, tcp := range f.tenant.History(t) {
		wasShut = wasShut || sandbox.Is(tcp, sandbox.AdminGate, metav1.ConditionFalse, v1alpha1.MigratingReason)
	}
	if !wasShut {
		t.Error("the gate has never given the move as its reason")
	}
}

func TestTheManualLeavesALostDataStore(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.UseS3(t, f.NewS3(t))
	f.tenant.BackUp(t, "monday")
	f.source.etcd.Process.Kill()
	f.WaitReason(t, f.source.DataStore, v1alpha1.UnreachableReason, "")
	target := f.addStore(t, f.NewSeededEtcd(t))

	// A restore that is refused switches nothing.
	f.tenant.Update(t, sandbox.MoveTo(target.Name))
	f.awaitMoved(t, v1alpha1.DataStoreNotReadyReason, "create a TenantRestore")
	f.WaitReason(t, f.tenant.CreateRestore(t, "wrong", "absent"), v1alpha1.BackupNotFoundReason, "")
	if now := f.tenant.Get(t).Status.Storage.DataStore; now != f.source.Name {
		t.Fatalf("the tenant is on %s", now)
	}

	f.manual(t, target).Run(t, "When the old DataStore is gone for good", "Delete it")
	f.expectIn(t, target)
}
