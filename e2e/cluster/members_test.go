//go:build e2e

package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// member is the pod of one ordinal.
func (s *suite) member(t *testing.T, ordinal int) *corev1.Pod {
	t.Helper()
	pod := &corev1.Pod{}
	must(t, s.client.Get(t.Context(),
		client.ObjectKey{Namespace: operatorNamespace, Name: fmt.Sprint("default-etcd-", ordinal)}, pod))
	return pod
}

func (s *suite) inVolume(t *testing.T, member *corev1.Pod, script string, args ...string) {
	t.Helper()
	volume := s.kubectl(t, "get", "pvc/data-"+member.Name, "--namespace", operatorNamespace,
		"--output=jsonpath={.spec.volumeName}")
	must(t, s.node.InVolume(t.Context(), volume, script, args...))
}

const wipe = "rm -rf ./*"

// peers returns a function that lists the members as this one knows them, or none while it does not answer.
func (s *suite) peers(t *testing.T, witness *corev1.Pod) func() []*pb.Member {
	connection := s.etcdClient(t, witness, "root")
	return func() []*pb.Member {
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		if list, err := connection.MemberList(ctx); err == nil {
			return list.Members
		}
		return nil
	}
}

func idOf(peers []*pb.Member, pod *corev1.Pod) uint64 {
	if at := slices.IndexFunc(peers, func(m *pb.Member) bool { return m.GetName() == pod.Name }); at >= 0 {
		return peers[at].GetID()
	}
	return 0
}

// makeLeader asks every member, because only the present leader can hand over.
func (s *suite) makeLeader(t *testing.T, member *corev1.Pod) {
	t.Helper()
	id := idOf(s.peers(t, member)(), member)
	var refusals error
	for ordinal := range 3 {
		_, err := s.etcdClient(t, s.member(t, ordinal), "root").MoveLeader(limited(t), id)
		if err == nil {
			return
		}
		refusals = errors.Join(refusals, err)
	}
	t.Fatal(refusals)
}

// awaitMembers returns the message once MembersHealthy has one of the reasons.
func (s *suite) awaitMembers(t *testing.T, reasons ...string) (message string) {
	t.Helper()
	eventually(t, func() error {
		object := s.dataStore(t, "default")
		healthy := meta.FindStatusCondition(object.Status.Conditions, v1alpha1.MembersHealthyCondition)
		if healthy == nil || !slices.Contains(reasons, healthy.Reason) || healthy.ObservedGeneration != object.Generation {
			return fmt.Errorf("want the members to be %s: %v", reasons, healthy)
		}
		message = healthy.Message
		return nil
	})
	return message
}

// replaces does damage to one member, and sees it come back with a new ID. Meanwhile, if given, runs once status knows.
func (s *suite) replaces(
	t *testing.T, ordinal int, damage func(*corev1.Pod), meanwhile func(func() []*pb.Member),
) {
	t.Helper()
	s.awaitMembers(t, v1alpha1.HealthyReason)
	s.awaitPods(t, operatorNamespace, etcdLabels("default"), 3)
	victim, peers := s.member(t, ordinal), s.peers(t, s.member(t, (ordinal+1)%3))
	old := idOf(peers(), victim)
	damage(victim)
	start := time.Now()
	message := s.awaitMembers(t, v1alpha1.MemberDownReason, v1alpha1.MemberDataLostReason,
		v1alpha1.MemberJoiningReason)
	t.Logf("status knew after %.0f s: %s", time.Since(start).Seconds(), message)
	if !strings.Contains(message, victim.Name) {
		t.Errorf("the message does not name %s", victim.Name)
	}
	if meanwhile != nil {
		meanwhile(peers)
	}
	s.awaitMembers(t, v1alpha1.HealthyReason)
	now := peers()
	if len(now) != 3 || slices.ContainsFunc(now, (*pb.Member).GetIsLearner) || idOf(now, victim) == old || old == 0 {
		t.Fatalf("%s was %x, and the members are %v", victim.Name, old, now)
	}
	t.Logf("three healthy members were back after %.0f s", time.Since(start).Seconds())
}

// lostVolumeIsReplaced is the short form of TestHealing.
func (s *suite) lostVolumeIsReplaced(t *testing.T) {
	s.needOwnNode(t, "it wipes a volume on the node")
	stillThere := s.demo.write(t)
	s.replaces(t, 1, func(victim *corev1.Pod) {
		s.inVolume(t, victim, wipe)
		s.crash(t, victim)
	}, nil)
	stillThere()

	// The API server refuses the first request for more room, because of the class.
	refusalsEnd := s.audit.expectDenials()
	awaitVolumes := func(reason string) {
		s.wait(t, operatorNamespace, "datastore/default",
			`jsonpath={.status.conditions[?(@.type=="VolumesSized")].reason}=`+reason)
	}
	s.patchStore(t, "default", "etcd: {managed: {volumeSize: 200Gi}}")
	awaitVolumes(v1alpha1.ExpansionRefusedReason)
	s.kubectl(t, "patch", "storageclass/local", "--patch=allowVolumeExpansion: true")
	awaitVolumes(v1alpha1.ExpandingReason)
	refusalsEnd()
	// Nothing here can expand a volume, so the test answers as a driver would.
	for ordinal := range 3 {
		claim := fmt.Sprint("pvc/data-default-etcd-", ordinal)
		s.wait(t, operatorNamespace, claim, "jsonpath={.spec.resources.requests.storage}=200Gi")
		s.kubectl(t, "patch", claim, "--namespace", operatorNamespace, "--subresource=status",
			"--patch=status: {capacity: {storage: 200Gi}}")
	}
	awaitVolumes(v1alpha1.SizedReason)
}

func (s *suite) patchStore(t *testing.T, name, spec string) {
	t.Helper()
	s.kubectl(t, "patch", "datastore/"+name, "--namespace", operatorNamespace, "--type=merge", "--patch=spec: {"+spec+"}")
}
