package pool

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

func TestTheManualGivesAJobItsCluster(t *testing.T) {
	t.Parallel()
	s := site{suite.NewPrivateSite(t)}
	if s.cleanUp(t); s.Programs.Version != "v1.37.2" {
		t.Skip("SKIPPED: the page names another version")
	}
	store, secret := s.Etcd.DataStore(s.Operator.Namespace, v1alpha1.DefaultDataStoreName)
	sandbox.Must(t, errors.Join(s.Client.Create(t.Context(), secret), s.Client.Create(t.Context(), store)))
	t.Cleanup(func() { s.Discard(t, store) })
	plugin, err := sandbox.BuildPlugin()
	sandbox.Must(t, err)
	manual := suite.OpenManual(t, s.Site, "pools.md")
	sandbox.Must(t, os.Symlink(plugin, filepath.Join(manual.Dir, "kubectl-hearth")))
	output := manual.Run(t, "Create a pool", "Use it in a CI job", "Without the plugin")

	_, first, _ := strings.Cut(output, "The tenant is ")
	first, _, _ = strings.Cut(first, ".")
	s.awaitGone(t, s.Tenant(t, first).Object())

	// Deleting the pool takes only the spares.
	pool, claim := &v1alpha1.TenantPool{}, &v1alpha1.TenantClaim{}
	pool.Namespace, pool.Name, claim.Namespace, claim.Name = s.Namespace, "ci", s.Namespace, "job-2"
	sandbox.Must(t, s.Client.Delete(t.Context(), pool))
	sandbox.Eventually(t, func() error {
		if left := s.spares(t); len(left) > 0 {
			return fmt.Errorf("%d spares are left", len(left))
		}
		return nil
	})
	s.WaitReason(t, claim, v1alpha1.ProvenReason, "")
	sandbox.Must(t, traffic.CreatePod(t.Context(), s.adminConf(t, claim), "first"))

	// Its gate follows the tenant's, and its Secret the tenant's renewals.
	tenant, before := s.Tenant(t, claim.Status.Tenant), s.adminConf(t, claim)
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.AdminKubeconfig.Revoked = true })
	s.WaitReason(t, claim, v1alpha1.TenantNotReadyReason, tenant.Name)
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.AdminKubeconfig.Revoked = false
		sandbox.ReissueNow(tcp)
	})
	if s.WaitReason(t, claim, v1alpha1.ProvenReason, ""); string(s.adminConf(t, claim)) == string(before) {
		t.Error("the claim has the old credential")
	}

	refuses := func(command, words string) {
		t.Helper()
		if output := manual.Shell(t, "! kubectl hearth "+command); !strings.Contains(output, words) {
			t.Errorf("want %q in:\n%s", words, output)
		}
	}
	refuses("clone copy --from=job-2 --backup=none", "the tenant "+tenant.Name+" has no verified backup")
	refuses("claim job-3 --pool=ci", "no TenantPool ci in this namespace; the claim has been deleted")

	prefix := tenant.StoragePrefix(t)
	s.MergePatch(t, claim, `{"spec": {"lifetime": "1s"}}`)
	s.WaitReason(t, claim, v1alpha1.ExpiredReason, "")
	s.awaitGone(t, tenant.Object(), s.secretOf(claim))
	refuses("status job-2", "the claim job-2 has no tenant: Expired")
	if left, err := s.Etcd.Root.Get(t.Context(), prefix, clientv3.WithPrefix()); err != nil || left.Count > 0 {
		t.Errorf("its data has not been erased (%v)", err)
	}
}

func TestAPoolOutlastsBadInputAndStartsClustersFromABackup(t *testing.T) {
	t.Parallel()
	s := site{suite.NewPrivateSite(t)}
	s.cleanUp(t)
	claim := s.claim(t, "early")
	s.WaitReason(t, claim, v1alpha1.PoolNotFoundReason, "no TenantPool ci")

	s.UseS3(t, s.NewS3(t))
	prepared := s.CreateTenant(t, "prepared", sandbox.Replicas(0), sandbox.Unscheduled)
	_, err := s.Etcd.Root.Put(t.Context(), prepared.StoragePrefix(t)+"prepared", "")
	sandbox.Must(t, err)
	prepared.BackUp(t, "prepared")

	pool := s.createPool(t, 9, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Scheduler.ExtraArgs = []v1alpha1.Arg{{Name: "typo"}}
	})
	s.WaitReason(t, pool, v1alpha1.FlagRefusedReason, "typo")
	s.WaitReason(t, claim, v1alpha1.PoolEmptyReason, "typo")
	refused := s.spares(t)
	sandbox.Must(t, s.Operator.Restart(t.Context()))
	s.MergePatch(t, pool, `{"spec": {"spares": 8}}`)
	if s.WaitReason(t, pool, v1alpha1.FlagRefusedReason, "typo"); pool.Status.EmptySince == nil ||
		len(refused) != 3 || len(s.spares(t)) != 3 || s.spares(t)[0].UID != refused[0].UID {
		t.Errorf("the pool has had %d spares and has %d, with the status %+v", len(refused), len(s.spares(t)), pool.Status)
	}

	s.CreateTenant(t, "clash", sandbox.Replicas(0), sandbox.Unscheduled).WaitTrue(t, v1alpha1.RolledOutCondition)
	clash := s.claim(t, "clash")
	s.MergePatch(t, pool, `{"spec": {"spares": 0, "template": {"spec": {"scheduler": null,
		"restoreFrom": {"backupRef": {"name": "prepared"}, "identity": "New"}}}}}`)
	s.WaitReason(t, claim, v1alpha1.ProvenReason, "")
	s.WaitReason(t, clash, v1alpha1.NameTakenReason, "clash-admin-kubeconfig")
	s.awaitGone(t, &refused[0], &refused[1], &refused[2])
	tenant := s.Tenant(t, claim.Status.Tenant)
	if len(s.Etcd.Entries(t, tenant.StoragePrefix(t)+"prepared")) != 1 {
		t.Error("the tenant lacks the backup's data")
	}
	// Only the tenant that has been claimed is backed up.
	tenant.WaitTrue(t, v1alpha1.BackupCurrentCondition)
	var backups v1alpha1.TenantBackupList
	if sandbox.Must(t, s.Client.List(t.Context(), &backups, client.InNamespace(s.Namespace))); len(backups.Items) != 2 {
		t.Errorf("there are %d backups", len(backups.Items))
	}

	tenant.Delete(t)
	s.WaitReason(t, claim, v1alpha1.TenantNotFoundReason, "never gets a second")
	s.awaitGone(t, s.secretOf(claim))
}
