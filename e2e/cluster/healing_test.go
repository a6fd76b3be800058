//go:build e2e

package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

// TestHealing moves a tenant off an etcd that the last release has made, breaks that etcd, and then grows and
// floods a new one. It logs how long each repair takes. Leave steps out with -skip; the first must run.
func TestHealing(t *testing.T) {
	released := os.Getenv("HEARTH_E2E_RELEASED")
	if released == "" {
		t.Skip("SKIPPED: run this test with make healing")
	}
	s := newSuite(t)
	s.needOwnNode(t, "it damages volumes on the node")
	other := s.tenant(tenantNamespace, "other")
	underWrites := func(step func(*testing.T)) func(*testing.T) {
		return func(t *testing.T) {
			checks := []func(){s.demo.keepWriting(t), other.keepWriting(t)}
			step(t)
			for _, check := range checks {
				check()
			}
		}
	}
	for _, step := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"the upgrade restarts no member", func(t *testing.T) { s.upgradeFromRelease(t, released, other) }},
		{"a tenant moves off it with its worker", s.tenantMovesWithItsWorker},
		{"a wiped member is replaced", underWrites(s.wipedMemberIsReplaced)},
		{"a damaged database is replaced across kills", underWrites(s.damagedMemberIsReplaced)},
		{"an altered value is found and replaced", underWrites(s.alteredMemberIsReplaced)},
		{"a member that hangs is not, and holds up an edit", underWrites(s.hungMemberHoldsUpAnEdit)},
		{"a lost quorum comes back from backups", func(t *testing.T) { s.lostQuorumComesBack(t, other) }},
		{"a new etcd has one member", func(t *testing.T) { s.startAgainWithOneMember(t, other) }},
		{"one member grows to three across kills", underWrites(s.oneMemberGrows)},
		{"no tenant can fill it", func(t *testing.T) { s.floodsAreStopped(t, other) }},
	} {
		if !t.Run(step.name, step.run) {
			s.describe(t)
			return
		}
	}
}

func (c tenant) clientset(t *testing.T) *kubernetes.Clientset {
	t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", c.admin(t).kubeconfig)
	must(t, err)
	config.QPS, config.Timeout = -1, 20*time.Second
	return kubernetes.NewForConfigOrDie(config)
}

// keepWriting returns a check that the tenant has every write that it has acknowledged since.
func (c tenant) keepWriting(t *testing.T) (check func()) {
	t.Helper()
	c.waitTrue(t, v1alpha1.AdminKubeconfigReadyCondition)
	secrets, acknowledged, failed := c.clientset(t).CoreV1().Secrets(metav1.NamespaceSystem), sets.New[string](), 0
	stop := traffic.Repeat(t, 100*time.Millisecond, func(ctx context.Context) {
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("write-", time.Now().UnixNano())}}
		if _, err := secrets.Create(context.WithoutCancel(ctx), secret, metav1.CreateOptions{}); err != nil {
			failed++
		} else {
			acknowledged.Insert(secret.Name)
		}
	})
	return func() {
		t.Helper()
		stop()
		missing := acknowledged.Clone()
		eventually(t, func() error {
			stored, err := secrets.List(t.Context(), metav1.ListOptions{})
			for _, secret := range stored.Items {
				missing.Delete(secret.Name)
			}
			return err
		})
		t.Logf("%s: %d writes acknowledged, %d lost, %d failed", c.Name, acknowledged.Len(), missing.Len(), failed)
		if missing.Len() > 0 || acknowledged.Len() == 0 {
			t.Errorf("%s has lost %v", c.Name, sets.List(missing))
		}
	}
}

func (s *suite) upgradeFromRelease(t *testing.T, dist string, other tenant) {
	must(t, s.node.LoadArchive(limited(t), filepath.Join(sandbox.Root(), dist, "hearth-image.tar")))
	charts, err := filepath.Glob(filepath.Join(sandbox.Root(), dist, "hearth-*.tgz"))
	must(t, err)
	old := *s
	old.chart, old.image = charts[0], "localhost/released"
	old.helm(t, "install", "replicas=1")
	for _, c := range []tenant{s.demo, other} {
		c.create(t, "replicas: 1")
		c.waitTrue(t, v1alpha1.ReadyCondition)
	}
	undisturbed := s.demo.watchForDisturbance(t)
	s.helm(t, "upgrade", "replicas=1")
	s.awaitMembers(t, v1alpha1.HealthyReason)
	// For longer than a roll waits for its members to settle.
	time.Sleep(40 * time.Second)
	if undisturbed(); s.dataStore(t, "default").Spec.TenantQuota != nil {
		t.Error("a DataStore that existed has been given a quota")
	}
}

func (s *suite) wipedMemberIsReplaced(t *testing.T) {
	s.replaces(t, 0, func(victim *corev1.Pod) {
		s.inVolume(t, victim, wipe)
		must(t, s.node.Kill(t.Context(), victim))
	}, nil)
}

// killOperatorAt waits for etcd's members to be as a stage leaves them, or as a later one does.
func (s *suite) killOperatorAt(t *testing.T, peers func() []*pb.Member, stages ...func(voters, learners int) bool) {
	t.Helper()
	for _, reached := range stages {
		operator := s.awaitPods(t, operatorNamespace, operatorLabels, 1)[0]
		for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
			all := peers()
			voters := len(slices.DeleteFunc(slices.Clone(all), (*pb.Member).GetIsLearner))
			if len(all) > 0 && reached(voters, len(all)-voters) {
				t.Logf("killing the operator at %d voters and %d learners", voters, len(all)-voters)
				break
			} else if time.Now().After(deadline) {
				t.Fatalf("the members stay %v", all)
			}
		}
		s.crash(t, &operator)
	}
}

func (s *suite) damagedMemberIsReplaced(t *testing.T) {
	s.replaces(t, 1, func(victim *corev1.Pod) {
		s.inVolume(t, victim, "dd if=/dev/urandom of=data/member/snap/db bs=4096 count=256 conv=notrunc 2>/dev/null")
		// It may have panicked already.
		_ = s.node.Kill(t.Context(), victim)
	}, func(peers func() []*pb.Member) {
		s.killOperatorAt(t, peers,
			func(voters, _ int) bool { return voters == 2 }, func(_, learners int) bool { return learners == 1 })
	})
}

// alteredMemberIsReplaced changes one value under a running member, which only a comparison with the others can find.
func (s *suite) alteredMemberIsReplaced(t *testing.T) {
	const value = "a value that will be altered"
	root := s.etcdClient(t, s.member(t, 0), "root")
	s.replaces(t, 2, func(victim *corev1.Pod) {
		// Only the leader compares, and the victim is still as the release has started it, without that check.
		s.makeLeader(t, s.member(t, 0))
		_, err := root.Put(limited(t), "/witness", value)
		must(t, err)
		time.Sleep(time.Second)
		s.inVolume(t, victim, `for at in $(grep -abo "$1" data/member/snap/db | cut -d: -f1); do
			printf X | dd of=data/member/snap/db bs=1 seek="$at" conv=notrunc 2>/dev/null; done`, value)
		// etcd compares hashes within a minute of each compaction.
		now, err := root.Put(limited(t), "/later", "")
		must(t, err)
		_, err = root.Compact(limited(t), now.Header.GetRevision(), clientv3.WithCompactPhysical())
		must(t, err)
		for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
			if status, err := root.Status(t.Context(), root.Endpoints()[0]); err == nil && len(status.Errors) > 0 {
				return
			}
		}
		t.Fatal("etcd has not noticed")
	}, nil)
	stored, err := s.etcdClient(t, s.member(t, 2), "root").Get(limited(t), "/witness",
		clientv3.WithSerializable())
	if must(t, err); string(stored.Kvs[0].GetValue()) != value {
		t.Errorf("the new member has %q", stored.Kvs[0].GetValue())
	}
}

func (s *suite) hungMemberHoldsUpAnEdit(t *testing.T) {
	members := s.awaitPods(t, operatorNamespace, etcdLabels("default"), 3)
	ids := func() (all []uint64) {
		for _, peer := range s.peers(t, s.member(t, 1))() {
			all = append(all, peer.GetID())
		}
		return all
	}
	before := ids()
	must(t, s.node.Signal(t.Context(), &members[0], "SIGSTOP"))
	s.awaitMembers(t, v1alpha1.MemberDownReason)
	time.Sleep(45 * time.Second)
	s.patchStore(t, "default", "etcd: {managed: {pod: {labels: {edited: a}}}}")

	// The one that is down goes first, and then one at a time.
	var order []string
	eventually(t, func() error {
		pods, down := s.pods(t, operatorNamespace, etcdLabels("default")), 0
		for _, pod := range pods {
			if pod.Labels["edited"] != "" && !slices.Contains(order, pod.Name) {
				order = append(order, pod.Name)
			}
			if unready(pod) {
				down++
			}
		}
		if down+3-len(pods) > 1 {
			t.Errorf("%d members are down at once", down+3-len(pods))
		}
		if len(order) < 3 || down > 0 {
			return fmt.Errorf("restarted so far: %v", order)
		}
		return nil
	})
	if order[0] != members[0].Name || !slices.Equal(ids(), before) {
		t.Errorf("the order was %v, and the members %x are now %x", order, before, ids())
	}
}

// lostQuorumComesBack runs the commands of docs/datastores.md.
func (s *suite) lostQuorumComesBack(t *testing.T, other tenant) {
	s3, err := sandbox.Launcher(t).StartS3(t.Context(), node.Address)
	must(t, err)
	store, secret := s3.BackupStore(operatorNamespace, v1alpha1.DefaultBackupStoreName)
	must(t, errors.Join(s.client.Create(t.Context(), secret), s.client.Create(t.Context(), store)))
	stillThere := s.demo.write(t)
	for _, c := range []tenant{s.demo, other} {
		s.apply(t, c.Namespace, fmt.Sprintf(`{apiVersion: hearth.dev/v1alpha1, kind: TenantBackup,
			metadata: {name: %s}, spec: {tenantControlPlaneRef: {name: %[1]s}}}`, c.Name))
		s.wait(t, c.Namespace, "tenantbackup/"+c.Name, "condition=Ready")
		c.waitTrue(t, v1alpha1.BackupCurrentCondition)
	}

	survivor := s.member(t, 0)
	for _, victim := range []*corev1.Pod{s.member(t, 1), s.member(t, 2)} {
		s.inVolume(t, victim, wipe)
		s.crash(t, victim)
	}
	t.Log(s.awaitMembers(t, v1alpha1.QuorumLostReason))
	time.Sleep(20 * time.Second)
	if s.inVolume(t, survivor, "test -d data/member/wal"); s.member(t, 0).UID != survivor.UID {
		t.Error("Hearth has restarted the last member")
	}

	page, err := os.ReadFile(filepath.Join(sandbox.Root(), "docs", "datastores.md"))
	must(t, err)
	_, section, _ := strings.Cut(string(page), "### When the quorum is lost")
	section, _, _ = strings.Cut(section, "\n## ")
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, -1) {
		shell := exec.CommandContext(limited(t), "bash", "-euxo", "pipefail", "-c", block[1])
		shell.Env = []string{
			"KUBECONFIG=" + s.kubeconfig, "HOME=" + t.TempDir(), "HEARTH=" + operatorNamespace, "STORE=default",
			"PATH=" + filepath.Dir(s.programs.Path("kubectl")) + ":" + os.Getenv("PATH"),
		}
		if output, err := shell.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
	}
	other.waitTrue(t, v1alpha1.ReadyCondition)
	s.demo.waitTrue(t, v1alpha1.ReadyCondition)
	stillThere()
	must(t, s.client.Delete(t.Context(), store))
}

// startAgainWithOneMember deletes the default DataStore, which the operator then makes anew.
func (s *suite) startAgainWithOneMember(t *testing.T, other tenant) {
	s.demo.delete(t)
	other.delete(t)
	s.helm(t, "upgrade", "defaultDataStore.replicas=1")
	s.awaitPods(t, operatorNamespace, operatorLabels, 1)
	s.kubectl(t, "delete", "pvc,datastores", "--all", "--namespace", operatorNamespace, "--timeout="+patience.String())
	for _, c := range []tenant{s.demo, other} {
		c.create(t, "replicas: 1")
		c.waitTrue(t, v1alpha1.ReadyCondition)
	}
}

func (s *suite) oneMemberGrows(t *testing.T) {
	first, pods := s.awaitPods(t, operatorNamespace, etcdLabels("default"), 1)[0], s.demo.awaitPods(t)
	start := time.Now()
	s.patchStore(t, "default", "etcd: {managed: {replicas: 3}}")
	s.killOperatorAt(t, s.peers(t, &first),
		func(voters, learners int) bool { return voters+learners > 1 },
		func(voters, _ int) bool { return voters > 1 },
		func(voters, learners int) bool { return voters+learners > 2 })
	s.awaitMembers(t, v1alpha1.HealthyReason)
	t.Logf("three healthy members after %.0f s", time.Since(start).Seconds())
	members := s.awaitPods(t, operatorNamespace, etcdLabels("default"), 3)
	s.demo.proveManaged(t)
	if members[0].UID != first.UID || s.demo.awaitPods(t)[0].UID != pods[0].UID ||
		!s.demo.get(t).Status.PodTemplateOutdated {
		t.Error("the first member or a tenant has been restarted, or the tenant does not say that its pods are older")
	}

	// A learner replays the log over its seed, so a seed of its own would show here.
	root := s.etcdClient(t, &members[0], "root")
	now, err := root.Get(limited(t), "/")
	must(t, err)
	hashes := sets.New[uint32]()
	for i := range members {
		connection := s.etcdClient(t, &members[i], "root")
		eventually(t, func() error {
			answer, err := connection.HashKV(t.Context(), connection.Endpoints()[0], now.Header.GetRevision())
			if err == nil {
				hashes.Insert(answer.Hash)
			}
			return err
		})
	}
	if hashes.Len() != 1 || now.Header.GetRevision() < start.Add(-time.Hour).UnixMicro() {
		t.Errorf("at the revision %d the members have the hashes %v", now.Header.GetRevision(), hashes)
	}
}
