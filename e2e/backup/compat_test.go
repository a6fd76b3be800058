package backup

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"filippo.io/age"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

var recordArchive = flag.String("archive.record", "", "first record an archive, in a folder such as format-1")

var archiveFixtures = filepath.Join(sandbox.Root(), "e2e", "testdata", "archives")

func TestAnArchiveOfEachFormatStillLoads(t *testing.T) {
	t.Parallel()
	if *recordArchive != "" {
		record(t, filepath.Join(archiveFixtures, *recordArchive))
	}
	dirs, err := filepath.Glob(filepath.Join(archiveFixtures, "format-*"))
	if sandbox.Must(t, err); len(dirs) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, dir := range dirs {
		read := func(name string) []byte {
			content, err := os.ReadFile(filepath.Join(dir, name))
			sandbox.Must(t, err)
			return content
		}
		private := suite.NewPrivateSite(t)
		s3, key := private.NewS3(t), strings.TrimSpace(string(read("path.txt")))
		s3.Key, err = age.ParseX25519Identity(strings.TrimSpace(string(read("identity.agekey"))))
		sandbox.Must(t, err)
		s3.Write(t, key, read("backup.age"))
		s, folders := site{private, s3, private.UseS3(t, s3)}, strings.Split(key, "/")
		s.MergePatch(t, s.store, fmt.Sprintf(`{"spec": {"adopt": [{"from": %q, "namespace": %q}]}}`, folders[0], s.Namespace))
		s.WaitReason(t, s.Tenant(t, "demo").BackupObject("fixture"), v1alpha1.VerifiedReason, "")

		identities := map[string]v1alpha1.RestoreIdentity{"same": v1alpha1.IdentityKeep, "clone": v1alpha1.IdentityNew}
		for name, identity := range identities {
			tenant := s.CreateTenant(t, name, sandbox.Replicas(0), sandbox.RestoreFrom("fixture", identity),
				func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.AcceptClientRestart = true })
			prefix := tenant.StoragePrefix(t)
			if len(s.Etcd.Entries(t, prefix+"secrets/kube-system/kept")) != 1 ||
				(prefix == "/"+folders[1]+"/") != (identity == v1alpha1.IdentityKeep) {
				t.Errorf("%s: %s has other data than the archive, under %s", dir, name, prefix)
			}
		}
		s.Tenant(t, "same").WaitKubeconfig(t, kubeconfigNamed(s.Namespace, "ci"), v1alpha1.SleepingReason, "same")
	}
}

func record(t *testing.T, dir string) {
	s := newSite(t)
	tenant := s.CreateTenant(t, "demo", sandbox.Unscheduled)
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	tenant.WaitKubeconfig(t, tenant.CreateKubeconfig(t, "ci"), v1alpha1.ProvenReason, "")
	sandbox.Must(t, traffic.CreateSecret(t.Context(), tenant.AdminConf(t), "kept"))
	key := sandbox.ArchiveKey(tenant.BackUp(t, "fixture"))
	// It fails on a folder that exists, because a recorded fixture never changes.
	sandbox.Must(t, errors.Join(os.MkdirAll(archiveFixtures, 0o755), os.Mkdir(dir, 0o755)))
	for name, content := range map[string][]byte{
		"backup.age": s.s3.Read(t, key), "path.txt": []byte(key + "\n"), "identity.agekey": []byte(s.s3.Key.String() + "\n"),
	} {
		sandbox.Must(t, os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
}
