//go:build e2e

package cluster

import (
	"fmt"
	"strings"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// crash ends a pod for good, so that its successor has another address. On a given cluster the
// programs get a SIGTERM just before.
func (s *suite) crash(t *testing.T, pod *corev1.Pod) {
	t.Helper()
	if s.node != nil {
		must(t, s.node.Kill(t.Context(), pod))
	}
	must(t, s.client.Delete(t.Context(), pod, client.GracePeriodSeconds(1)))
}

// leader is the name of the pod that holds the Lease.
func (s *suite) leader(t *testing.T) string {
	t.Helper()
	var lease coordinationv1.Lease
	must(t, s.client.Get(t.Context(), client.ObjectKey{Namespace: operatorNamespace, Name: "hearth"}, &lease))
	pod, _, _ := strings.Cut(ptr.Deref(lease.Spec.HolderIdentity, ""), "_")
	return pod
}

func (s *suite) killLeader(t *testing.T) {
	undisturbed, stillThere := s.demo.watchForDisturbance(t), s.demo.write(t)
	var leader corev1.Pod
	must(t, s.client.Get(t.Context(), client.ObjectKey{Namespace: operatorNamespace, Name: s.leader(t)}, &leader))
	s.crash(t, &leader)
	eventually(t, func() error {
		if now := s.leader(t); now == leader.Name || now == "" {
			return fmt.Errorf("the leader is %q", now)
		}
		return nil
	})
	s.demo.proveManaged(t)
	stillThere()
	undisturbed()
}

func (s *suite) killEtcdMember(t *testing.T) {
	stillThere := s.demo.write(t)
	members := s.awaitPods(t, operatorNamespace, etcdLabels("default"), 3)
	// The hardest member to lose.
	victim := 0
	for i := range members {
		member := s.etcdClient(t, &members[i], "root")
		status, err := member.Status(limited(t), member.Endpoints()[0])
		must(t, err)
		if status.Leader == status.Header.MemberId {
			victim = i
		}
	}
	s.crash(t, &members[victim])

	successor := s.awaitPods(t, operatorNamespace, etcdLabels("default"), 3)[victim]
	if successor.UID == members[victim].UID {
		t.Fatalf("%s survived", successor.Name)
	}
	s.wait(t, operatorNamespace, "datastore/default", "condition=Ready")
	s.demo.proveManaged(t)
	stillThere()
	s.demo.write(t)
}

func (s *suite) killTenantPod(t *testing.T) {
	stillThere := s.demo.write(t)
	pods := s.demo.awaitPods(t)
	s.crash(t, &pods[0])

	// The other replica serves all the while.
	s.demo.admin(t).via(s.reach(t, &pods[1], "6443")).kubectl(t, "create", "configmap", "meanwhile")
	s.demo.awaitPods(t)
	s.demo.waitTrue(t, v1alpha1.ReadyCondition)
	stillThere()
	s.demo.write(t)
}
