package main

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"log"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/resources/pki"
)

const (
	backedUp = "large"
	// objectBytes is the size of each ConfigMap that fills the tenant.
	objectBytes = 20_000
)

// backup grows one tenant, and at each size compares its backup with a snapshot of the etcd that it has to itself.
func (b *bench) backup(ctx context.Context, s *nodeSite) (err error) {
	if err := s.restartOperator(ctx); err != nil {
		return err
	}
	launcher, err := sandbox.StartLauncher(ctx)
	defer func() { err = errors.Join(err, launcher.Stop()) }()
	if err != nil {
		return err
	}
	s3, err := launcher.StartS3(ctx, node.Address)
	if err != nil {
		return err
	}
	store, secret := s3.BackupStore(operatorNamespace, v1alpha1.DefaultBackupStoreName)
	tcp := s.tenant(backedUp)
	sandbox.Unscheduled(tcp)
	err = errors.Join(s.client.Create(ctx, secret), s.client.Create(ctx, store), s.client.Create(ctx, tcp))
	if err != nil {
		return err
	}
	if _, err := s.await(ctx, ready, backedUp); err != nil {
		return err
	}
	if err := s.liftQuota(ctx); err != nil {
		return err
	}
	snapshot, err := s.snapshotCommand(ctx, b.programs.Path("etcdctl"), launcher.Dir)
	if err != nil {
		return err
	}

	// Memory that the operator has taken at the small size still counts at the large one.
	before := operatorMemory("VmRSS")
	var filled int
	var took []time.Duration
	for _, megabytes := range []int{50, 500} {
		size := fmt.Sprint(megabytes, " MB: ")
		log.Print(size, "filling a real tenant")
		if err := s.fill(ctx, backedUp, megabytes-filled); err != nil {
			return err
		}
		filled = megabytes
		var snapshots, backups []time.Duration
		for i := range 3 {
			idle(ctx, 2*time.Second)
			start := time.Now()
			if err := snapshot(); err != nil {
				return err
			}
			snapshots = append(snapshots, time.Since(start))
			backup, err := s.timeUntilReady(ctx, &v1alpha1.TenantBackup{
				ObjectMeta: metav1.ObjectMeta{Namespace: tenantNamespace, Name: fmt.Sprint("b", megabytes, "-", i)},
				Spec:       v1alpha1.TenantBackupSpec{TenantControlPlaneRef: v1alpha1.TenantReference{Name: backedUp}},
			})
			if backups = append(backups, backup); err != nil {
				return err
			}
		}
		took = append(took, median(backups))
		b.note("backup", size+"etcdctl snapshot save", median(snapshots).Seconds(), "s")
		b.note("backup", size+"backup and read-back", median(backups).Seconds(), "s")
		b.judge("backup", size+"against the snapshot", float64(median(backups))/float64(median(snapshots)), "times", 4)

		restore, err := s.timeUntilReady(ctx, &v1alpha1.TenantRestore{
			ObjectMeta: metav1.ObjectMeta{Namespace: tenantNamespace, Name: fmt.Sprint("r", megabytes)},
			Spec: v1alpha1.TenantRestoreSpec{
				TenantControlPlaneRef: v1alpha1.TenantReference{Name: backedUp},
				BackupRef:             v1alpha1.BackupReference{Name: fmt.Sprint("b", megabytes, "-0")},
			},
		})
		if err != nil {
			return err
		}
		if megabytes == 50 {
			b.judge("backup", size+"restore until True", restore.Seconds(), "s", 20)
		} else {
			b.note("backup", size+"restore until True", restore.Seconds(), "s")
		}
		b.judge("backup", size+"growth of the operator", (operatorMemory("VmHWM")-before)/mebibyte, "MiB", 64)
	}
	b.judge("backup", "time from 50 to 500 MB", float64(took[1])/float64(took[0]), "times", 10)
	return nil
}

// liftQuota makes room for the largest size, which is about the default tenantQuota.
func (s *nodeSite) liftQuota(ctx context.Context) error {
	store := &v1alpha1.DataStore{ObjectMeta: metav1.ObjectMeta{Namespace: operatorNamespace, Name: "default"}}
	return s.client.Patch(ctx, store, client.RawPatch(types.MergePatchType, []byte(`{"spec": {"tenantQuota": "1Gi"}}`)))
}

// fill stores random text, which compresses by a quarter. Most tenants' objects compress far better.
func (s *nodeSite) fill(ctx context.Context, tenant string, megabytes int) error {
	admin, err := s.admin(ctx, tenant)
	if err != nil {
		return err
	}
	var writes errgroup.Group
	writes.SetLimit(16)
	for range megabytes * 1_000_000 / objectBytes {
		writes.Go(func() error {
			noise := make([]byte, objectBytes/4*3)
			_, _ = rand.Read(noise)
			_, err := admin.CoreV1().ConfigMaps(metav1.NamespaceDefault).Create(ctx, &corev1.ConfigMap{
				ObjectMeta: metav1.ObjectMeta{Name: strings.ToLower(rand.Text())},
				Data:       map[string]string{"text": base64.StdEncoding.EncodeToString(noise)},
			}, metav1.CreateOptions{})
			return err
		})
	}
	return writes.Wait()
}

func (s *nodeSite) timeUntilReady(ctx context.Context, object sandbox.Conditioned) (time.Duration, error) {
	start := time.Now()
	if err := s.client.Create(ctx, object); err != nil {
		return 0, err
	}
	if err := poll(ctx, 5*time.Millisecond, func() bool {
		return s.cache.Get(ctx, client.ObjectKeyFromObject(object), object) == nil &&
			meta.IsStatusConditionTrue(object.GetConditions(), v1alpha1.ReadyCondition)
	}); err != nil {
		return 0, fmt.Errorf("waiting for %s: %w: %v", object.GetName(), err, object.GetConditions())
	}
	return time.Since(start), nil
}

// snapshotCommand saves the managed etcd into dir, as its root user.
func (s *nodeSite) snapshotCommand(ctx context.Context, etcdctl, dir string) (func() error, error) {
	secret, member := &corev1.Secret{}, &corev1.Pod{}
	if err := errors.Join(
		s.client.Get(ctx, client.ObjectKey{Namespace: operatorNamespace, Name: "default-etcd-ca"}, secret),
		s.client.Get(ctx, client.ObjectKey{Namespace: operatorNamespace, Name: "default-etcd-0"}, member),
	); err != nil {
		return nil, err
	}
	ca, err := pki.ParseAuthority(pki.Pair{Cert: secret.Data["ca.crt"], Key: secret.Data["ca.key"]}, time.Now())
	if err != nil {
		return nil, err
	}
	root, err := pki.NewIssuer(v1alpha1.Certificates{}, time.Now()).Ensure(ca, pki.Client("root"), pki.Pair{})
	cert, key := filepath.Join(dir, "root.crt"), filepath.Join(dir, "root.key")
	return func() error {
		// The member's certificate does not have its IP address.
		out, err := exec.CommandContext(ctx, etcdctl, "--endpoints=https://"+net.JoinHostPort(member.Status.PodIP, "2379"),
			"--cert="+cert, "--key="+key, "--insecure-skip-tls-verify", "snapshot", "save", filepath.Join(dir, "snapshot.db"),
		).CombinedOutput()
		if err != nil {
			return fmt.Errorf("etcdctl: %w\n%s", err, out)
		}
		return nil
	}, errors.Join(err, os.WriteFile(cert, root.Cert, 0o600), os.WriteFile(key, root.Key, 0o600))
}

// operatorMemory is a field of proc_pid_status(5), in bytes: VmRSS is what is resident now, and VmHWM its peak.
func operatorMemory(field string) (bytes float64) {
	dirs, _ := filepath.Glob("/proc/[0-9]*")
	for _, dir := range dirs {
		if command, _ := os.ReadFile(dir + "/cmdline"); strings.HasPrefix(string(command), "/hearth\x00") {
			status, _ := os.ReadFile(dir + "/status")
			_, value, _ := strings.Cut(string(status), field+":")
			_, _ = fmt.Sscan(value, &bytes)
		}
	}
	if bytes == 0 {
		log.Fatal("the operator's process has not been found")
	}
	return bytes * 1024
}
