package datastore

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"hearth.dev/hearth/controllers/internal/storage/etcd"
	"hearth.dev/hearth/internal/member"
	builders "hearth.dev/hearth/internal/resources"
)

// settleTime is longer than DNS caches keep a replaced member's address, so a roll never leaves every name stale.
const settleTime = 35 * time.Second

// seat is one ordinal of a managed etcd, as etcd and Kubernetes each see it.
type seat struct {
	ordinal int
	name    string
	// peer has no ID if etcd does not list the member.
	peer etcd.Peer
	// serves says that the member answers and has a leader.
	serves, leads, isCorrupt bool
	// pod is nil if there is none.
	pod *corev1.Pod
	// failsAgain says that an earlier start of this pod's etcd has failed too, and that it has not served since.
	failsAgain bool
}

func (s seat) isSound() bool { return s.serves && !s.isCorrupt && !s.peer.Learner }

// loss says why the member's data is of no more use, and is empty unless that is known. One that is slow or cut off
// keeps running, or is killed from outside. Only one that cannot use its volume ends by itself as soon as it starts.
func (s seat) loss() string {
	if s.isCorrupt {
		return "etcd has found that its data differs from the others'"
	}
	if s.isEmpty() {
		return "its volume is empty"
	}
	if _, failed := s.failedStart(); failed && s.failsAgain {
		return "etcd fails each time that it starts on its volume"
	}
	return ""
}

func (s seat) isEmpty() bool {
	return !s.serves && s.pod != nil &&
		slices.ContainsFunc(s.pod.Status.InitContainerStatuses, func(init corev1.ContainerStatus) bool {
			last := lastExit(init)
			return last != nil && last.ExitCode == member.ExitNoData
		})
}

// start is one run of a member's etcd.
type start struct {
	pod types.UID
	at  time.Time
}

// failedStart finds whether etcd has ended by itself soon after its latest start.
func (s seat) failedStart() (start, bool) {
	if s.serves || s.pod == nil {
		return start{}, false
	}
	for _, server := range s.pod.Status.ContainerStatuses {
		// etcd exits with 1 on a fatal error, and Go with 2 on a panic.
		if last := lastExit(server); last != nil && (last.ExitCode == 1 || last.ExitCode == 2) &&
			last.FinishedAt.Sub(last.StartedAt.Time) < time.Minute {
			return start{s.pod.UID, last.StartedAt.Time}, true
		}
	}
	return start{}, false
}

// firstFailures has each member's first failed start since it last served. A pod's restart count would not do, because
// it covers the pod's whole life.
type firstFailures struct{ byName sync.Map }

func (f *firstFailures) failsAgain(s seat) bool {
	latest, failed := s.failedStart()
	if s.serves {
		f.byName.Delete(s.name)
	}
	if !failed {
		return false
	}
	stored, _ := f.byName.Load(s.name)
	if first, _ := stored.(start); first.pod == latest.pod && !first.at.IsZero() {
		return latest.at.After(first.at)
	}
	f.byName.Store(s.name, latest)
	return false
}

// lastExit is nil while the container runs.
func lastExit(container corev1.ContainerStatus) *corev1.ContainerStateTerminated {
	if container.State.Running != nil {
		return nil
	}
	return cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated)
}

func (s seat) runs() bool {
	isRunning := func(c corev1.ContainerStatus) bool { return c.State.Running != nil }
	return s.pod != nil && slices.ContainsFunc(s.pod.Status.ContainerStatuses, isRunning)
}

// inputs are those that the pod was made from, and empty without one.
func (s seat) inputs(current builders.Layout) string {
	if s.pod == nil {
		return ""
	}
	if layout, found := builders.LayoutOf(s.pod.ObjectMeta); found {
		return layout.Inputs
	}
	return cmp.Or(current.FirstInputs, "unknown")
}

func (s seat) isOutdated(current builders.Layout) bool {
	return s.pod != nil && s.pod.DeletionTimestamp == nil && s.inputs(current) != current.Inputs
}

// isStarting reports whether the pod is being replaced, or has just been.
func (s seat) isStarting(now time.Time) bool {
	return s.pod == nil || s.pod.DeletionTimestamp != nil && now.Before(s.pod.DeletionTimestamp.Time) ||
		now.Sub(s.pod.CreationTimestamp.Time) < settleTime
}

func (s seat) hasSettled(now time.Time) bool {
	return s.isSound() && s.pod != nil && s.pod.DeletionTimestamp == nil &&
		slices.ContainsFunc(s.pod.Status.Conditions, func(c corev1.PodCondition) bool {
			return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue &&
				now.Sub(c.LastTransitionTime.Time) >= settleTime
		})
}

// action is one thing to do to one member.
type action int

const (
	wait action = iota
	remove
	addLearner
	// announce puts the learner into the pod template, and restart then gives it a pod from that.
	announce
	restart
	promote
	// conclude takes the learner out of the template again.
	conclude
)

// repair is the next step towards healthy members that run the present settings.
type repair struct {
	action action
	seat   seat
	why    string
}

// nextRepair decides from what is, so that it resumes after a kill. Seats has each ordinal that the spec asks for.
func nextRepair(seats []seat, layout builders.Layout, hasQuorum, canErase bool, now time.Time) repair {
	for _, s := range seats {
		// This costs nothing, and is the only cure for an edit that has kept members from starting.
		if s.isOutdated(layout) && !s.runs() {
			return repair{restart, s, "it does not run, and its settings have changed"}
		}
	}
	if !hasQuorum {
		return repair{}
	}
	if at := slices.IndexFunc(seats, func(s seat) bool { return s.peer.Learner }); at >= 0 {
		return nextForLearner(seats, at, layout, canErase)
	} else if layout.LearnerID != 0 {
		return repair{action: conclude}
	}

	unsound := slices.DeleteFunc(slices.Clone(seats), seat.isSound)
	if len(unsound) == 0 {
		return nextRestart(seats, layout, now)
	}
	// Those that are yet to be added come last, and take nothing from the quorum.
	s := unsound[0]
	if slices.ContainsFunc(unsound[1:], func(other seat) bool { return other.peer.ID != 0 }) {
		return repair{}
	}
	switch {
	case s.peer.ID == 0:
		return repair{addLearner, s, ""}
	case canErase && s.isBeyondRepair(seats, layout):
		return repair{remove, s, s.loss()}
	case s.isOutdated(layout):
		return repair{restart, s, "it does not serve, and its settings have changed"}
	}
	return repair{}
}

// isBeyondRepair is false for a member that fails on settings which no other has, because its data may be good.
func (s seat) isBeyondRepair(seats []seat, layout builders.Layout) bool {
	return s.isCorrupt || s.isEmpty() || s.loss() != "" && slices.ContainsFunc(seats, func(other seat) bool {
		return other.isSound() && other.inputs(layout) == s.inputs(layout)
	})
}

func nextForLearner(seats []seat, at int, layout builders.Layout, canErase bool) repair {
	s := seats[at]
	if layout.LearnerID != s.peer.ID {
		return repair{announce, s, ""}
	}
	if s.pod != nil && s.pod.DeletionTimestamp == nil {
		if made, _ := builders.LayoutOf(s.pod.ObjectMeta); made.LearnerID != s.peer.ID {
			return repair{restart, s, "it joins anew"}
		} else if canErase && s.isBeyondRepair(seats, layout) {
			return repair{remove, s, s.loss()}
		}
	}
	if s.serves {
		return repair{promote, s, ""}
	}
	return repair{}
}

// nextRestart takes the leader last, so that a roll costs one election.
func nextRestart(seats []seat, layout builders.Layout, now time.Time) (next repair) {
	for _, s := range slices.Backward(seats) {
		if !s.hasSettled(now) {
			return repair{}
		}
		if s.isOutdated(layout) && (next.action == wait || next.seat.leads) {
			next = repair{restart, s, "its settings have changed"}
		}
	}
	return next
}

func (s seat) describe() string {
	switch {
	case s.peer.ID == 0:
		return s.name + " has yet to be added"
	case s.loss() != "":
		return fmt.Sprintf("%s must be replaced, because %s", s.name, s.loss())
	case s.peer.Learner:
		return s.name + " is catching up as a learner"
	}
	return s.name + " does not answer, or has no leader"
}
