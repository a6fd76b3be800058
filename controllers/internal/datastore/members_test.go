package datastore

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/internal/member"
	builders "hearth.dev/hearth/internal/resources"
)

var noon = time.Date(2027, time.July, 1, 12, 0, 0, 0, time.UTC)

// seatWith is a healthy follower, but for the words.
func seatWith(ordinal int, words string) seat {
	s := seat{ordinal: ordinal, serves: true, pod: &corev1.Pod{}}
	s.peer.ID = uint64(ordinal + 1)
	running := corev1.ContainerStatus{State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}}
	exited := func(code, restarts int32) []corev1.ContainerStatus {
		s.serves = false
		last := corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: code}}
		return []corev1.ContainerStatus{{RestartCount: restarts, LastTerminationState: last}}
	}
	inputs, learner, readySince, state := "now", 0, noon.Add(-time.Hour), &s.pod.Status
	state.ContainerStatuses = []corev1.ContainerStatus{running}
	for word := range strings.FieldsSeq(words) {
		map[string]func(){
			"leader":   func() { s.leads = true },
			"old":      func() { inputs = "before" },
			"fresh":    func() { readySince = noon },
			"silent":   func() { s.serves = false },
			"corrupt":  func() { s.isCorrupt = true },
			"empty":    func() { state.InitContainerStatuses, state.ContainerStatuses = exited(member.ExitNoData, 0), nil },
			"panics":   func() { state.ContainerStatuses, s.failsAgain = exited(2, 2), true },
			"once":     func() { state.ContainerStatuses = exited(1, 7) },
			"killed":   func() { state.ContainerStatuses = exited(137, 9) },
			"unlisted": func() { s.peer.ID, s.serves = 0, false },
			"learner":  func() { s.peer.Learner = true },
			"joining":  func() { learner = ordinal + 1 },
			"absent":   func() { s.pod = nil },
		}[word]()
	}
	if s.pod != nil {
		layout := fmt.Sprintf(`{"inputs": %q, "learnerID": %d}`, inputs, learner)
		s.pod.Annotations = map[string]string{"hearth.dev/layout": layout}
		state.Conditions = []corev1.PodCondition{
			{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: metav1.NewTime(readySince)},
		}
	}
	return s
}

func TestTheNextRepair(t *testing.T) {
	for _, c := range []struct {
		seats    string
		noQuorum bool
		learner  uint64
		action   action
		ordinal  int
	}{
		{seats: ",,"},
		{seats: ",empty,", action: remove, ordinal: 1},
		{seats: ",,panics", action: remove, ordinal: 2},
		{seats: "corrupt leader,,", action: remove},
		{seats: "silent,,"}, {seats: "killed,,"}, {seats: "once,,"}, {seats: "silent absent,,"},
		{seats: "empty,empty,", noQuorum: true}, {seats: "corrupt,silent,"}, {seats: "empty,,", noQuorum: true},
		// Its new settings may be at fault, and not its data.
		{seats: "old,old,panics"}, {seats: "old,old,empty", action: remove, ordinal: 2},

		{seats: ",unlisted panics,", action: addLearner, ordinal: 1},
		{seats: ",learner panics,", action: announce, ordinal: 1},
		{seats: ",learner panics,", learner: 2, action: restart, ordinal: 1},
		{seats: ",learner joining silent,", learner: 2},
		{seats: ",learner joining panics,", learner: 2, action: remove, ordinal: 1},
		{seats: ",learner joining,", learner: 2, action: promote, ordinal: 1},
		{seats: ",joining,", learner: 2, action: conclude},

		{seats: ",unlisted absent,unlisted absent", action: addLearner, ordinal: 1},
		{seats: ",,unlisted absent", action: addLearner, ordinal: 2},
		{seats: ",silent,unlisted absent"},

		{seats: "old,old,old leader", action: restart, ordinal: 1},
		{seats: ",,old leader", action: restart, ordinal: 2},
		{seats: "old,old,fresh"}, {seats: "old,old,silent"},
		{seats: "old silent,old,old", action: restart},
		{seats: "old killed,old killed,old killed", noQuorum: true, action: restart},
		{seats: "old silent,old silent,old silent", noQuorum: true},
	} {
		var seats []seat
		for ordinal, words := range strings.Split(c.seats, ",") {
			seats = append(seats, seatWith(ordinal, words))
		}
		layout := builders.Layout{Inputs: "now", LearnerID: c.learner}
		got := nextRepair(seats, layout, !c.noQuorum, true, noon)
		if got.action != c.action || got.seat.ordinal != c.ordinal {
			t.Errorf("%+v: got the action %d on %d", c, got.action, got.seat.ordinal)
		}
		if nextRepair(seats, layout, !c.noQuorum, false, noon).action == remove {
			t.Errorf("%+v: a member is removed whose volume nothing can erase", c)
		}
	}
}

func TestOnlyFailuresInARowCount(t *testing.T) {
	var failures firstFailures
	for i, step := range []struct {
		words  string
		second int
		want   bool
	}{
		{"once", 1, false}, {"once", 1, false}, {"silent", 0, false}, {"once", 2, true}, {"", 0, false}, {"once", 3, false},
	} {
		s := seatWith(0, step.words)
		if last := lastExit(s.pod.Status.ContainerStatuses[0]); last != nil {
			last.StartedAt = metav1.NewTime(noon.Add(time.Duration(step.second) * time.Second))
			last.FinishedAt = last.StartedAt
		}
		if failures.failsAgain(s) != step.want {
			t.Errorf("step %d: want %t", i, step.want)
		}
	}
}
