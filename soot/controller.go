package soot

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/soot/internal/parallel"
	"hearth.dev/hearth/soot/internal/session"
)

const (
	// proofInterval is the longest that a proof stands without being made again.
	proofInterval = 30 * time.Second
	// resyncInterval is for objects that are watched, and so matters only if an event is lost.
	resyncInterval = 10 * time.Minute
)

// initialBackoff grows slowly, because a new tenant's gate opens only when a retry finds its replica willing.
var initialBackoff = wait.Backoff{
	Duration: 10 * time.Millisecond, Factor: 1.3, Jitter: 0.2, Steps: math.MaxInt, Cap: 3 * time.Second,
}

// controller keeps one condition of one tenant true to the facts. It is an item of the supervisor's queue,
// which never hands it out twice at once.
type controller struct {
	condition string
	// inputsChanged looks at what reconcile depends on in the management cluster. An event that leaves
	// that the same costs no request.
	inputsChanged func(context.Context, snapshot) bool
	reconcile     func(context.Context, request) error
	interval      time.Duration
	// isIdle, if set, reports that the last reconcile has left nothing to repeat at that interval.
	isIdle func() bool
	// pollsInputs, if set, reports that one of the inputs sends no event when it changes.
	pollsInputs func() bool
	// recheck, if set, is when what the last reconcile has found runs out.
	recheck func() time.Time
	// watches are the objects in the tenant whose changes call for a reconcile.
	watches []session.Watch
	// limiter keeps a tenant that changes those objects without end from using the operator up.
	limiter *rate.Limiter
	// debounce is how long a change to them waits for more. Soot's own writes come back as a burst of them.
	debounce time.Duration

	// watchesEarly has the watches start, with a reconcile that is early, during the initialDelay.
	watchesEarly bool

	manager *manager
	// initialDelay is how long the first reconcile waits, if the condition holds. FirstDue is when that ends.
	initialDelay time.Duration
	firstDue     time.Time
	// reported is the condition as the last reconcile left it. If someone else changes it, another is due.
	reported          metav1.Condition
	due, failingSince time.Time
	backoff           wait.Backoff
	// driftDue is when to act on a change in the tenant, or nil if there has been none.
	driftDue atomic.Pointer[time.Time]
	// idle is what isIdle last said.
	idle atomic.Bool
}

// request is one reconcile of a controller.
type request struct {
	snapshot
	watches []session.Watch
	// drifted says that a watch has fired since the last reconcile, and onlyDrifted that nothing else called for this.
	drifted, onlyDrifted bool
	// routine says that only the interval called for it: the last one passed, and nothing has changed since.
	routine bool
	// early says that the initial delay has not ended.
	early bool
	// since is when this reconcile started or, if the ones before it failed, when the first of them did.
	since time.Time
}

// drift calls for a reconcile, because a watched object has changed.
func (c *controller) drift() {
	now := c.manager.clock.Now()
	// This claims the reconcile, and has no effect on when it comes.
	claim := new(now.Add(resyncInterval))
	if c.driftDue.CompareAndSwap(nil, claim) {
		delay := max(c.debounce, c.limiter.ReserveN(now, 1).DelayFrom(now))
		if c.idle.Load() {
			// Most likely it is another controller's writes, and nothing of this one's is waiting for a repair.
			delay = max(delay, groupDebounce)
		}
		c.driftDue.Store(new(now.Add(delay)))
		c.manager.queue.AddAfter(c, delay)
	}
}

// sync reconciles if the inputs or the watched objects have changed, or time is up. It returns when to look again.
func (c *controller) sync(ctx context.Context) time.Time {
	m, now := c.manager, c.manager.clock.Now()
	s, err := takeSnapshot(ctx, m.Writer, m.key)
	if err != nil || s.tcp.UID != m.uid || len(s.targets.Replicas) == 0 || status.IsPaused(s.tcp) {
		// The supervisor is about to stop this manager, or the state will pass.
		c.due = time.Time{}
		return now.Add(time.Second)
	}
	catchUp(s.tcp, m.written.Load())
	changed := c.inputsChanged(ctx, s) || c.conditionOf(s.tcp) != c.reported
	// A Ready tenant lacks a condition only if an earlier Hearth did not have it.
	isNewToIt := c.condition != "" && !conditions.Has(s.tcp, c.condition)
	if c.initialDelay > 0 && (status.Holds(s.tcp, c.condition) || isNewToIt) {
		changed, c.reported, c.due = false, c.conditionOf(s.tcp), now.Add(c.initialDelay)
		if c.watchesEarly {
			c.firstDue = c.due
			c.driftDue.Store(new(now.Add(c.initialDelay / watchShare)))
		}
	}
	c.initialDelay = 0

	driftDue := c.driftDue.Load()
	drifted := driftDue != nil && !now.Before(*driftDue) && c.driftDue.CompareAndSwap(driftDue, nil)
	if due := changed || !now.Before(c.due); due || drifted {
		onlyDrifted := !due && c.failingSince.IsZero()
		routine := !changed && driftDue == nil && c.failingSince.IsZero()
		s.tcp = s.tcp.DeepCopy()
		r := request{s, c.watches, drifted, onlyDrifted, routine, now.Before(c.firstDue), cmp.Or(c.failingSince, now)}
		defer m.batcher.begin()()
		err := parallel.Recover(ctx, func() error { return c.reconcile(ctx, r) })
		if c.idle.Store(err == nil && c.isIdle != nil && c.isIdle()); err == nil {
			c.failingSince, c.backoff = time.Time{}, initialBackoff
			// A reconcile for a watch may skip the proof, and so must not put off the next one.
			if next := m.alignToInterval(now.Add(c.nextInterval())); !onlyDrifted || next.Before(c.due) {
				c.due = next
			}
			if c.recheck != nil && c.recheck().After(now) && c.recheck().Before(c.due) {
				c.due = c.recheck()
			}
		} else {
			ctrl.LoggerFrom(ctx).V(1).Info("A reconcile has failed", "condition", c.condition, "error", status.Message(err))
			c.failingSince, c.due = r.since, m.clock.Now().Add(c.backoff.Step())
		}
		c.reported = c.conditionOf(s.tcp)
	}

	// The queue keeps only an item's earliest time.
	next := []time.Time{c.due}
	if c.pollsInputs != nil && c.pollsInputs() {
		next = append(next, m.alignToInterval(now.Add(proofInterval)))
	}
	if driftDue := c.driftDue.Load(); driftDue != nil {
		next = append(next, *driftDue)
	}
	return slices.MinFunc(next, time.Time.Compare)
}

func (c *controller) nextInterval() time.Duration {
	interval := c.interval
	if c.idle.Load() {
		interval = resyncInterval
	}
	return interval - wait.Jitter(interval/20, 1)
}

func (c *controller) conditionOf(tcp *v1alpha1.TenantControlPlane) metav1.Condition {
	condition := ptr.Deref(conditions.Get(tcp, c.condition), metav1.Condition{})
	condition.LastTransitionTime = metav1.Time{}
	return condition
}
