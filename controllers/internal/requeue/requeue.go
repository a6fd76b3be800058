// Package requeue is the one exit of every reconciler: it turns how a reconcile ended into when the next is due.
package requeue

import (
	"cmp"
	"errors"
	"time"

	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller"

	"hearth.dev/hearth/internal/status"
)

const (
	// PollInterval is how soon Hearth looks again at what it waits for. Not every cure sends an event.
	PollInterval = 5 * time.Second
	// staleRetry gives the cache a moment to catch up.
	staleRetry = 25 * time.Millisecond
	// The backoff after a refusal by the management cluster.
	firstBackoff, maxBackoff = 250 * time.Millisecond, 30 * time.Second
)

// kind is what an error calls for. Of several errors, the greatest kind counts.
type kind int

const (
	// terminal is no error, or one that only an event can cure.
	terminal kind = iota
	// refused is a request that the management cluster has turned down.
	refused
	// waiting is a Problem, which may pass without an event.
	waiting
	// failed is a request that got no answer, or anything else that nobody expected.
	failed
	// stale is a decision that was made on old state.
	stale
)

type markedError struct {
	error
	kind kind
}

func (e markedError) Unwrap() error { return e.error }

func mark(err error, k kind) error {
	if err == nil {
		return nil
	}
	return markedError{err, k}
}

// Terminal marks one of Hearth's own refusals, whose causes are all watched. It is not retried.
func Terminal(err error) error { return mark(err, terminal) }

// WithBackoff marks a refusal by the management cluster that Hearth has put in its own words.
func WithBackoff(err error) error { return mark(err, refused) }

func kindOf(err error) kind {
	switch err := err.(type) { //nolint:errorlint // It walks the tree itself.
	case nil:
		return terminal
	case markedError:
		return err.kind
	case interface{ Unwrap() []error }:
		greatest := terminal
		for _, part := range err.Unwrap() {
			greatest = max(greatest, kindOf(part))
		}
		return greatest
	}
	switch cause := errors.Unwrap(err); {
	case cause != nil:
		return kindOf(cause)
	case status.IsStale(err):
		return stale
	case status.IsProblem(err):
		return waiting
	case status.IsRefused(err):
		return refused
	}
	return failed
}

// Policy remembers how often each object has been refused in a row.
type Policy struct {
	backoff workqueue.TypedRateLimiter[ctrl.Request]
	longest time.Duration
}

// NewPolicy returns the Policy of one reconciler.
func NewPolicy() Policy { return newPolicy(maxBackoff) }

// NewPatientPolicy is for a reconciler whose tries each move a tenant's data.
func NewPatientPolicy() Policy { return newPolicy(5 * time.Minute) }

func newPolicy(longest time.Duration) Policy {
	return Policy{workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](firstBackoff, longest), longest}
}

// Result asks for the next reconcile when err calls for one, and otherwise after next, unless that is zero.
// Only unexpected failures are errors, for the log. A condition tells of the rest.
func (p Policy) Result(request ctrl.Request, err error, next time.Duration) (ctrl.Result, error) {
	switch kindOf(err) {
	case stale:
		return ctrl.Result{RequeueAfter: staleRetry}, nil
	case failed:
		return ctrl.Result{}, err
	case refused:
		return ctrl.Result{RequeueAfter: min(p.backoff.When(request), cmp.Or(next, p.longest))}, nil
	case waiting:
		next = PollInterval
	}
	p.backoff.Forget(request)
	return ctrl.Result{RequeueAfter: next}, nil
}

// Until is the time to wait for the first of the moments that are set. Timers stand still while a
// machine is suspended, so it is never long.
func Until(now time.Time, moments ...time.Time) time.Duration {
	wait := time.Hour
	for _, moment := range moments {
		if !moment.IsZero() {
			wait = min(wait, max(moment.Sub(now), staleRetry))
		}
	}
	return wait
}

// ControllerOptions retry a failure quickly at first, and then as often as Hearth polls.
func ControllerOptions(concurrency int) controller.Options {
	return controller.Options{
		MaxConcurrentReconciles: concurrency,
		ReconciliationTimeout:   10 * time.Minute,
		RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](
			20*time.Millisecond, PollInterval),
	}
}

// TransferOptions are for reconciles that move a tenant's data. Few run at once, which bounds the operator's memory.
func TransferOptions() controller.Options {
	options := ControllerOptions(3)
	options.ReconciliationTimeout, options.UsePriorityQueue = time.Hour, new(true)
	return options
}
