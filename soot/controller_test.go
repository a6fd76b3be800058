package soot

import (
	"context"
	"io"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"golang.org/x/time/rate"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"

	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
)

// probe is a controller that only notes its requests. Nothing works off the queue: the test calls sync.
type probe struct {
	*controller
	*fixture
	changed  bool
	answer   func() error
	requests []request
}

func (f *fixture) newProbe(t *testing.T) *probe {
	t.Helper()
	queue := workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[*controller]{Clock: f.clock})
	t.Cleanup(queue.ShutDown)
	s := &shared{Writer: f.writer, clock: f.clock, queue: queue, epoch: f.clock.Now()}
	m := newManager(s, logr.Discard(), f.Get(t), 0)
	t.Cleanup(m.stop)
	p := &probe{fixture: f, answer: func() error { return nil }}
	p.controller = &controller{
		manager: m, interval: proofInterval, backoff: initialBackoff,
		limiter: rate.NewLimiter(1, 2), debounce: 100 * time.Millisecond,
		inputsChanged: func(context.Context, snapshot) bool { return p.changed },
		reconcile:     func(_ context.Context, r request) error { p.requests = append(p.requests, r); return p.answer() },
	}
	p.after(t, 0, true)
	return p
}

// after syncs a while later, checks whether that reconciles, and returns the wait that it asks for.
func (p *probe) after(t *testing.T, while time.Duration, reconciles bool) time.Duration {
	t.Helper()
	p.clock.Step(while)
	before := len(p.requests)
	next := p.sync(t.Context())
	if got := len(p.requests) > before; got != reconciles {
		t.Fatalf("after %s, reconciled is %t", while, got)
	}
	return next.Sub(p.clock.Now())
}

func (p *probe) last() request { return p.requests[len(p.requests)-1] }

func TestWhenAControllerReconciles(t *testing.T) {
	t.Parallel()
	f := provision(t, sandbox.Shared(t).NewIdleSite(t).Tenant(t, "demo").Rig(func(r *sandbox.Rigging) { r.Silent = true }))
	f.runManager(t, func(ctrl.Manager, *status.Writer) error { return nil })

	t.Run("within each interval, and not for an event that changes nothing", func(t *testing.T) {
		p := f.newProbe(t)
		for range 100 {
			wait := p.after(t, 0, false)
			if wait > proofInterval-recentProof || wait < proofInterval*4/5 {
				t.Fatalf("the next is due in %s", wait)
			}
			p.after(t, wait-time.Millisecond, false)
			if p.after(t, time.Millisecond, true); !p.last().routine {
				t.Fatal("the request does not say that only the interval called for it")
			}
		}
	})
	t.Run("seldom while it is idle, and within each interval again once drift has given it work", func(t *testing.T) {
		p, idle := f.newProbe(t), true
		p.isIdle = func() bool { return idle }
		if wait := p.after(t, proofInterval, true); wait < resyncInterval/2 {
			t.Errorf("while it is idle, the next is due in %s", wait)
		}
		idle = false
		p.drift()
		p.after(t, p.debounce, false)
		if wait := p.after(t, groupDebounce, true); wait > proofInterval {
			t.Errorf("with work to do, the next is due in %s", wait)
		}
	})
	t.Run("within each interval for an endpoint whose name may come to mean another address", func(t *testing.T) {
		for host, isName := range map[string]bool{"localhost": true, "192.0.2.1": false, "2001:db8::1": false, "": false} {
			p := f.newProbe(t)
			p.interval, p.pollsInputs = resyncInterval, (&resolver{host: host}).followsName
			if wait := p.after(t, proofInterval, true); wait <= proofInterval != isName {
				t.Errorf("for %q, it looks again in %s", host, wait)
			}
		}
	})
	t.Run("at once when its inputs change", func(t *testing.T) {
		p := f.newProbe(t)
		p.changed = true
		if p.after(t, proofInterval, true); p.last().routine {
			t.Error("a change has passed for routine")
		}
	})
	t.Run("with a backoff while it fails or panics", func(t *testing.T) {
		for _, failure := range []func() error{func() error { return io.EOF }, func() error { panic("a bug") }} {
			p := f.newProbe(t)
			p.answer = failure
			first := p.after(t, proofInterval, true)
			wait, since := first, p.clock.Now()
			for range 40 {
				p.after(t, 0, false)
				wait = p.after(t, wait, true)
			}
			if first > 20*time.Millisecond || wait < time.Second || wait > 4*time.Second || !p.last().since.Equal(since) {
				t.Errorf("the wait has gone from %s to %s, and the failure dates from %s", first, wait, p.last().since)
			}
			p.answer = func() error { return nil }
			if wait = p.after(t, wait, true); wait < proofInterval/2 || p.last().routine {
				t.Errorf("after a success, the next is due in %s, and routine is %t", wait, p.last().routine)
			}
		}
	})
	t.Run("once for a burst of drift, and ever more slowly for endless drift", func(t *testing.T) {
		p := f.newProbe(t)
		var waits []time.Duration
		for range 5 {
			for range 10 {
				p.drift()
			}
			wait := p.after(t, 0, false)
			if p.after(t, wait, true); !p.last().onlyDrifted || p.last().routine {
				t.Error("the request does not say that only drift called for it")
			}
			waits = append(waits, wait)
		}
		if waits[0] != p.debounce || waits[4].Round(time.Millisecond) != time.Second {
			t.Errorf("the waits were %v", waits)
		}
	})
}
