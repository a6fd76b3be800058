package move

import (
	"fmt"
	"testing"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
)

func TestAMoveThatCannotWorkLeavesTheTenantServing(t *testing.T) {
	t.Parallel()
	f := newFixture(t, sandbox.Replicas(1))
	f.tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	stayedOpen := expect.StaysTrue(t, f.tenant, sandbox.AdminGate)
	target, small := f.addStore(t, f.NewEtcd(t)), f.addStore(t, f.NewEtcd(t, "--quota-backend-bytes=8000000"))
	alias, down := f.addStore(t, f.source.etcd), f.addStore(t, f.NewEtcd(t))
	down.etcd.Stop()
	f.WaitReason(t, down.DataStore, v1alpha1.UnreachableReason, "")

	for _, c := range []struct{ store, spec, reason, cause string }{
		{"absent", "", v1alpha1.DataStoreNotFoundReason, "no DataStore absent"},
		{down.Name, "", v1alpha1.DataStoreNotReadyReason, down.Name},
		{small.Name, "", v1alpha1.InsufficientSpaceReason, "beyond 80%"},
		{alias.Name, "", v1alpha1.MoveRefusedReason, "the same etcd"},
		{target.Name, `"allowedNamespaces": ["other"]`, v1alpha1.NamespaceNotAllowedReason, f.Namespace},
		{target.Name, `"allowedNamespaces": ["*"], "unschedulable": true`, v1alpha1.UnschedulableReason, target.Name},
		{target.Name, `"unschedulable": false, "tenantQuota": "4Mi"`, v1alpha1.InsufficientSpaceReason, "tenantQuota"},
	} {
		f.MergePatch(t, target.DataStore, fmt.Sprintf(`{"spec": {%s}}`, c.spec))
		f.WaitReason(t, target.DataStore, v1alpha1.ReadyReason, "")
		f.tenant.Update(t, sandbox.MoveTo(c.store))
		f.awaitMoved(t, c.reason, c.cause)
		f.tenant.WaitNotReady(t, v1alpha1.MigratingReason, c.store)
		f.callOff(t)
	}

	// An edit takes effect whole.
	f.MergePatch(t, target.DataStore, `{"spec": {"tenantQuota": null}}`)
	f.tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
		sandbox.MoveTo(target.Name)(tcp)
		tcp.Spec.Network.ClusterDomain = "other.local"
	})
	f.awaitMoved(t, v1alpha1.PendingReason, "to be accepted")

	stayedOpen()
	expect.PodTemplates(t, f.tenant, 1)
	f.expectIn(t, f.source, target, small)
}

func TestAStoreThatIsBehindNeedsConsent(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	newer := f.addStore(t, f.NewSeededEtcd(t))
	f.tenant.Update(t, sandbox.MoveTo(newer.Name))
	f.tenant.WaitTrue(t, moved)
	f.expectIn(t, newer, f.source)

	// The spec still says from where it came.
	back := func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.DataStoreRef.Name = f.source.Name }
	expect.Verdict(t, "setting the name back", f.tenant.TryUpdate(t, back), "spec.move.from")

	f.tenant.Update(t, sandbox.MoveTo(f.source.Name))
	f.awaitMoved(t, v1alpha1.RevisionBehindReason, "acceptClientRestart")
	f.tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.AcceptClientRestart = true })
	f.tenant.WaitTrue(t, moved)
	f.expectIn(t, f.source, newer)
}

func TestAnotherClaimHoldsAMoveUp(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	target, claim := f.addStore(t, f.NewEtcd(t)), f.prefix+"_hearth/claims/elsewhere"
	_, err := f.Etcd.Root.Put(t.Context(), claim, `{"namespace": "a", "name": "b", "dataStoreUID": "c"}`)
	sandbox.Must(t, err)
	f.tenant.Update(t, sandbox.MoveTo(target.Name))
	f.awaitMoved(t, v1alpha1.AlreadyClaimedReason, "a/b")

	_, err = f.Etcd.Root.Delete(t.Context(), claim)
	sandbox.Must(t, err)
	f.tenant.WaitTrue(t, moved)
	f.expectIn(t, target, f.source)
}

func TestAnObjectThatIsCreatedAgainMovesNothing(t *testing.T) {
	t.Parallel()
	retain := func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.DeletionPolicy = v1alpha1.DeletionPolicyRetain }
	f := newFixture(t, retain)
	target := f.addStore(t, f.NewEtcd(t))
	f.tenant.Update(t, sandbox.MoveTo(target.Name))
	asked := f.tenant.WaitTrue(t, moved).Spec

	f.tenant.Delete(t)
	f.tenant.Create(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec = asked })
	f.tenant.WaitTrue(t, v1alpha1.RolledOutCondition)
	f.expectIn(t, target, f.source)

	// As from a manifest that is older than the move.
	f.tenant.Delete(t)
	f.tenant.Create(t, sandbox.Replicas(0), retain)
	f.awaitMoved(t, v1alpha1.MoveRefusedReason, "the data is in the DataStore "+target.Name)
	f.tenant.WaitTrue(t, v1alpha1.DataStoreReadyCondition)
	f.expectIn(t, target, f.source)

	// A rebuilt management cluster may know the same etcd by another name.
	f.tenant.Delete(t)
	renamed := f.addStore(t, target.etcd)
	f.Discard(t, target.DataStore)
	f.tenant.Create(t, sandbox.Replicas(0), func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.DataStoreRef.Name = renamed.Name
	})
	f.tenant.WaitTrue(t, v1alpha1.RolledOutCondition)
	f.expectIn(t, renamed, f.source)
}
