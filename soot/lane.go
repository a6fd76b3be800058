package soot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

const (
	// proofInterval is the longest that a proof stands without being made again.
	proofInterval = 30 * time.Second
	// resyncInterval is for objects that are watched, and so matters only if an event is lost.
	resyncInterval = 10 * time.Minute

	// gatherTime usually outlasts the writes of a pass.
	gatherTime = 500 * time.Millisecond

	firstRetry = 10 * time.Millisecond
	lastRetry  = 3 * time.Second
)

// lane is a loop that keeps one condition true to the facts.
type lane struct {
	condition string
	// inputs sums up what pass depends on in the management cluster. A poke that leaves it the same costs no request.
	inputs func(context.Context, view) string
	pass   func(context.Context, *turn) error
	// watches are the objects in the tenant whose changes call for a pass.
	watches []watched
	every   time.Duration
	// limit keeps a tenant that changes those objects without end from using the operator up.
	limit *rate.Limiter
	// gather is how long a change to them waits for more. Soot's own writes come back as a volley of them.
	gather time.Duration

	wake           chan struct{}
	touched, dirty atomic.Bool
}

// turn is one pass of a lane.
type turn struct {
	view
	lane *lane
	// dirty says that a watch has fired since the last pass.
	dirty bool
	// onlyDirty says that nothing else has called for this pass.
	onlyDirty bool
	// began is when this pass started or, if the ones before it failed, when the first of them did.
	began time.Time
}

func (l *lane) poke() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// touch calls for a pass, because a watched object has changed.
func (l *lane) touch() {
	if l.touched.CompareAndSwap(false, true) {
		time.AfterFunc(l.gather, func() {
			l.touched.Store(false)
			l.dirty.Store(true)
			l.poke()
		})
	}
}

// standing is what status says of the lane. If someone else changes that, the lane has its say again.
func (l *lane) standing(tcp *v1alpha1.TenantControlPlane) string {
	if c := conditions.Get(tcp, l.condition); c != nil {
		return fmt.Sprint(c.Status, c.Reason, c.ObservedGeneration)
	}
	return ""
}

// run makes a pass whenever the lane's inputs or watched objects change, and when time is up.
// With a stagger, it leaves a condition that holds alone for that long.
func (m *manager) run(ctx context.Context, l *lane, stagger time.Duration) {
	var seen string
	var failingSince time.Time
	due, retry := time.Now().Add(stagger), firstRetry
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-l.wake:
		case <-timer.C:
		}
		v, err := look(ctx, m.Writer, m.key)
		if err != nil || v.tcp.UID != m.uid || len(v.ready) == 0 || isPaused(v.tcp) {
			// The supervisor is about to stop this manager, or the state will pass.
			seen = ""
			timer.Reset(time.Second)
			continue
		}
		catchUp(v.tcp, m.written.last.Load())
		inputs := l.inputs(ctx, v)
		if stagger > 0 && status.Holds(v.tcp, l.condition) {
			seen = inputs + l.standing(v.tcp)
		}
		stagger = 0
		dirty, current := l.dirty.Swap(false), seen == inputs+l.standing(v.tcp) && time.Now().Before(due)
		if dirty || !current {
			t := &turn{view: v, lane: l, dirty: dirty, onlyDirty: current && failingSince.IsZero(), began: cmp.Or(failingSince, time.Now())}
			err := safely(func() error { return l.pass(ctx, t) })
			seen, due = inputs+l.standing(v.tcp), onTheBeat(t.began.Add(l.every-wait.Jitter(l.every/20, 1)))
			if err == nil {
				failingSince, retry = time.Time{}, firstRetry
			} else if ctx.Err() == nil {
				m.log.V(1).Info("A pass has failed", "condition", l.condition, "error", status.Message(err))
				failingSince, due, retry = t.began, time.Now().Add(wait.Jitter(retry, 0.2)), min(retry*13/10, lastRetry)
			}
			if dirty && l.limit.Wait(ctx) != nil {
				return
			}
		}
		// Some inputs, such as DNS, send no event.
		timer.Reset(min(time.Until(due), time.Until(onTheBeat(time.Now().Add(proofInterval)))))
	}
}

var firstBeat = time.Now()

// onTheBeat moves a time back by less than a second, to one that all lanes share. Work that is done
// together costs far less than work for which an idle process must wake each time.
func onTheBeat(moment time.Time) time.Time {
	return moment.Add(-moment.Sub(firstBeat) % time.Second)
}

// safely keeps one tenant's panic from ending the operator.
func safely(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = errors.New("Hearth has hit a bug; see the operator's log") //nolint:staticcheck // Hearth is a name.
			ctrl.Log.WithName("soot").Error(fmt.Errorf("%v", cause), "Recovered from a panic", "stack", string(debug.Stack()))
		}
	}()
	return work()
}

// inParallel does the work for all items at once, and returns the errors in the items' order.
func inParallel[Item any](items []Item, work func(int, Item) error) []error {
	errs := make([]error, len(items))
	var all sync.WaitGroup
	for i, item := range items {
		all.Go(func() { errs[i] = safely(func() error { return work(i, item) }) })
	}
	all.Wait()
	return errs
}
