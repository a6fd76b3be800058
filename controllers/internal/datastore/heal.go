package datastore

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage/etcd"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	etcdresources "hearth.dev/hearth/resources/etcd"
)

const membersHealthy = v1alpha1.MembersHealthyCondition

// membership is a managed etcd's members at one moment.
type membership struct {
	managedCheck
	// seats is empty while all is well.
	seats []seat
	// removedCorrupt are members that are gone, and whose alarm is not.
	removedCorrupt []uint64
}

func (c managedCheck) allServe(want int) bool {
	isAmiss := func(m etcd.Member) bool { return m.Learner || m.Leader == 0 }
	return c.hasQuorum && c.layout.LearnerID == 0 && len(c.status.Corrupt) == 0 &&
		len(c.status.Members) == want && !slices.ContainsFunc(c.status.Members, isAmiss)
}

// observeMembers asks nothing more of etcd or Kubernetes while every member serves and has the present settings.
func (r *Reconciler) observeMembers(
	ctx context.Context, store *v1alpha1.DataStore, check managedCheck,
) (membership, error) {
	m, want := membership{managedCheck: check}, int(store.Spec.Etcd.Managed.Replicas)
	if rolled, _ := r.rolled.Load(store.UID); rolled == check.layout.Inputs && check.allServe(want) {
		for ordinal := range want {
			r.failures.byName.Delete(builders.MemberName(store, ordinal))
		}
		return m, nil
	}

	var peers []etcd.Peer
	if check.hasQuorum {
		var err error
		if peers, err = check.driver.Peers(ctx); err != nil {
			return m, err
		}
	}
	var pods corev1.PodList
	if err := r.Live.List(ctx, &pods,
		client.InNamespace(store.Namespace), client.MatchingLabels(etcdresources.Labels(store))); err != nil {
		return m, err
	}
	for ordinal := range want {
		s := seat{ordinal: ordinal, name: builders.MemberName(store, ordinal)}
		if at := slices.IndexFunc(pods.Items, func(pod corev1.Pod) bool { return pod.Name == s.name }); at >= 0 {
			s.pod = &pods.Items[at]
		}
		url := builders.PeerURL(store, ordinal)
		if at := slices.IndexFunc(peers, func(p etcd.Peer) bool { return p.URL == url }); at >= 0 {
			answer, _ := check.status.Answer(peers[at].ID)
			s.peer, s.serves, s.leads = peers[at], answer.Leader != 0, answer.Leader == peers[at].ID
			s.isCorrupt = slices.Contains(check.status.Corrupt, s.peer.ID)
		}
		s.failsAgain = r.failures.failsAgain(s)
		m.seats = append(m.seats, s)
	}
	for _, id := range check.status.Corrupt {
		// An alarm with no ID says that etcd cannot tell which member is right.
		if id != 0 && check.hasQuorum && !slices.ContainsFunc(peers, func(p etcd.Peer) bool { return p.ID == id }) {
			m.removedCorrupt = append(m.removedCorrupt, id)
		}
	}
	needsWork := func(s seat) bool { return !s.isSound() || s.inputs(check.layout) != check.layout.Inputs }
	if !slices.ContainsFunc(m.seats, needsWork) {
		r.rolled.Store(store.UID, check.layout.Inputs)
	}
	return m, nil
}

func (r *Reconciler) membersCondition(ctx context.Context, store *v1alpha1.DataStore, m membership) metav1.Condition {
	var faults, lost []string
	reason, now := v1alpha1.MemberJoiningReason, r.Stores.Clock.Now()
	for _, s := range m.seats {
		if s.loss() != "" {
			lost = append(lost, s.name)
		}
		if !s.isSound() {
			faults = append(faults, s.describe())
		}
		if !s.isSound() && s.peer.ID != 0 && !s.peer.Learner && (s.loss() != "" || !s.isStarting(now)) {
			reason = v1alpha1.MemberDownReason
		}
	}
	switch {
	case !m.hasQuorum && m.layout.Established && 2*len(lost) >= int(m.layout.Size) && len(lost) > 0:
		return status.False(membersHealthy, v1alpha1.QuorumLostReason, fmt.Sprintf(
			"%s cannot start on their volumes, which leaves no quorum to replace them from; Hearth changes nothing by itself: "+
				"bring the volumes back, or start again from backups", strings.Join(lost, " and ")))
	case !m.hasQuorum && !m.layout.Established:
		return status.False(membersHealthy, v1alpha1.PendingReason, "the members have yet to form a cluster")
	case !m.hasQuorum:
		return status.False(membersHealthy, v1alpha1.MemberDownReason, "no quorum answers; Ready says why")
	case slices.Contains(m.status.Corrupt, 0):
		return status.False(membersHealthy, v1alpha1.QuorumLostReason,
			"the members' data differs, and no majority agrees; Hearth changes nothing by itself: start again from backups")
	case len(faults) == 0:
		return status.True(membersHealthy, v1alpha1.HealthyReason, "every member answers, votes and has a leader")
	case len(lost) > 0 && reason == v1alpha1.MemberDownReason:
		reason = v1alpha1.MemberDataLostReason
	}
	cause := resources.Problemf(reason, "%s", strings.Join(faults, "; "))
	if explanation := r.checkMembers(ctx, store); status.IsProblem(explanation) && len(lost) == 0 {
		cause = errors.Join(cause, explanation)
	}
	return status.Failed(membersHealthy, cause)
}

// heal takes at most one step. etcd refuses one that comes too soon, and the next check then tries again.
func (r *Reconciler) heal(ctx context.Context, store *v1alpha1.DataStore, m membership) error {
	switch {
	case len(m.removedCorrupt) > 0:
		return m.driver.ClearCorruptionAlarms(ctx, m.removedCorrupt)
	case slices.Contains(m.status.Corrupt, 0) || m.layout.Inputs == "":
		// Without a layout, the StatefulSet could not be applied, and a new pod would not be what is wanted.
		return nil
	case m.hasQuorum && !m.layout.Established && len(m.status.Members) >= int(m.layout.Size):
		return r.establish(ctx, store)
	}
	next := nextRepair(m.seats, m.layout, m.hasQuorum, r.Pod != "", r.Stores.Clock.Now())
	s := next.seat
	tell := func(err error, kind, reason, note string) error {
		if err == nil {
			r.Event(ctx, store, kind, reason, "Heal", note)
		}
		return err
	}
	var err error
	switch next.action {
	case wait:
	case remove:
		err = tell(m.driver.RemovePeer(ctx, s.peer.ID), corev1.EventTypeWarning, v1alpha1.MemberRemovedReason,
			fmt.Sprintf("Removed %s in order to replace it, because %s", s.name, next.why))
	case addLearner:
		err = m.driver.AddLearner(ctx, builders.PeerURL(store, s.ordinal))
	case announce:
		_, err = r.applyMembers(ctx, store, func(l *builders.Layout) {
			l.Learner, l.LearnerID, l.Size = s.name, s.peer.ID, max(l.Size, int32(s.ordinal)+1) //nolint:gosec // At most 3.
		})
	case restart:
		err = tell(r.Client.Delete(ctx, s.pod, client.Preconditions{UID: &s.pod.UID}), corev1.EventTypeNormal,
			v1alpha1.MemberRestartedReason, fmt.Sprintf("Restarted %s, because %s", s.name, next.why))
	case promote:
		err = tell(m.driver.Promote(ctx, m.status, s.peer.ID), corev1.EventTypeNormal, v1alpha1.MemberJoinedReason,
			s.name+" has caught up, and votes")
	case conclude:
		_, err = r.applyMembers(ctx, store, func(l *builders.Layout) { l.Learner, l.LearnerID = "", 0 })
	}
	return err
}
