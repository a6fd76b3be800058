// Package leaders finds out whether a tenant's controller manager and scheduler are at work.
package leaders

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/workload"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/soot/internal/session"
)

// Gap is how long a program may go without leading. A handover takes the Lease's 15 s and a restart.
const Gap = 45 * time.Second

// ErrNotYet says that no replica has been seen to lead, and that it is too soon to call that a fault.
var ErrNotYet = errors.New("no replica leads yet")

// Replica is one program in one pod.
type Replica struct {
	Container corev1.Container
	Status    corev1.ContainerStatus
}

// ReplicasOf are a program's containers in the pods that have started and not ended.
func ReplicasOf(program string, pods []corev1.Pod) (replicas []Replica) {
	// A cache lists in no order.
	pods = slices.SortedFunc(slices.Values(pods), func(a, b corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	for i := range pods {
		pod := &pods[i]
		at := slices.IndexFunc(pod.Spec.Containers, func(c corev1.Container) bool { return c.Name == program })
		if at < 0 || pod.Status.PodIP == "" || workload.IsFinished(pod) {
			continue
		}
		replica := Replica{Container: pod.Spec.Containers[at]}
		for _, status := range pod.Status.ContainerStatuses {
			if status.Name == program {
				replica.Status = status
			}
		}
		replicas = append(replicas, replica)
	}
	return replicas
}

// Program follows one program of one tenant.
type Program struct {
	Name string
	// renewed is the latest renewal that has been seen, by the leader's clock.
	renewed time.Time
	// led is when the program last led, and checked when it was last looked at, by the operator's clock.
	led, checked time.Time
}

// Until is when what the last check has found runs out.
func (p *Program) Until() time.Time { return p.led.Add(Gap) }

// Check passes if the program has led within Gap. WasTrue says that it is called leading, and since is when the
// present run of failed checks began.
func (p *Program) Check(
	ctx context.Context, s *session.Session, replicas []Replica, wasTrue bool, since, now time.Time,
) error {
	if words := crashLoop(replicas, now); words != "" {
		return resources.Problemf(v1alpha1.ControllerFailingReason,
			"%s keeps exiting %s%s", p.Name, words, suspectWebhooks(ctx, s))
	}
	if slices.ContainsFunc(replicas, worksUnelected) {
		p.led, p.checked = now, now
		return nil
	}
	renewed, err := latestRenewal(ctx, s, replicas)
	if err != nil {
		return err
	}
	p.observe(renewed, wasTrue, now)
	switch {
	// A Lease that was renewed before any of these containers started is that of a leader which is gone.
	case now.Before(p.Until()) && (wasTrue || !renewed.Before(firstStart(replicas)) && !renewed.IsZero()):
		return nil
	case !wasTrue && now.Sub(since) < Gap:
		return ErrNotYet
	}
	var words string
	for _, replica := range replicas {
		if exit := workload.LastExit(replica.Status); exit != nil {
			words = "; it last exited " + workload.LastWords(exit)
		}
	}
	return resources.Problemf(v1alpha1.NotLeadingReason,
		"%s has not led for %.0f s or more%s%s", p.Name, Gap.Seconds(), suspectWebhooks(ctx, s), words)
}

// observe places a renewal between the last check and this one, so that a leader's clock can be wrong.
func (p *Program) observe(renewed time.Time, wasTrue bool, now time.Time) {
	switch {
	case wasTrue && p.checked.IsZero():
		p.renewed, p.led = renewed, now
	case !renewed.IsZero() && !renewed.Equal(p.renewed):
		p.renewed, p.led = renewed, slices.MinFunc([]time.Time{latest(renewed, p.checked), now}, time.Time.Compare)
	}
	p.checked = now
}

func worksUnelected(replica Replica) bool {
	_, elects := leaseOf(replica.Container)
	return !elects && replica.Status.Ready
}

// latestRenewal is zero if there has been none.
func latestRenewal(ctx context.Context, s *session.Session, replicas []Replica) (renewed time.Time, err error) {
	ctx, cancel := context.WithTimeout(ctx, session.ReadTimeout)
	defer cancel()
	var read []client.ObjectKey
	for _, replica := range replicas {
		if key, elects := leaseOf(replica.Container); elects && !slices.Contains(read, key) {
			read = append(read, key)
			lease := &coordinationv1.Lease{}
			if err := s.Get(ctx, key, lease); client.IgnoreNotFound(err) != nil {
				return renewed, fmt.Errorf("reading the Lease %s: %w", key, err)
			}
			if holder := lease.Spec.HolderIdentity; holder != nil && *holder != "" && lease.Spec.RenewTime != nil {
				renewed = latest(renewed, lease.Spec.RenewTime.Time)
			}
		}
	}
	return renewed, nil
}

// crashLoop is the last words of a program that keeps exiting in every replica. It may renew its Lease each time.
func crashLoop(replicas []Replica, now time.Time) (words string) {
	for _, replica := range replicas {
		status, exit := replica.Status, workload.LastExit(replica.Status)
		running := status.State.Running
		if exit == nil || status.RestartCount < 2 || exit.FinishedAt.Sub(exit.StartedAt.Time) > 2*Gap ||
			running != nil && now.Sub(running.StartedAt.Time) > Gap {
			return ""
		}
		words = cmp.Or(words, workload.LastWords(exit))
	}
	return words
}

// firstStart is that of the container which has run longest, or zero if none is known to run.
func firstStart(replicas []Replica) (first time.Time) {
	for _, replica := range replicas {
		running := replica.Status.State.Running
		if running != nil && (first.IsZero() || running.StartedAt.Time.Before(first)) {
			first = running.StartedAt.Time
		}
	}
	return first
}

func latest(a, b time.Time) time.Time { return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare) }
