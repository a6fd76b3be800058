package tenant

import (
	"context"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

// The conditions that steps own.
const (
	dataStoreReady    = v1alpha1.DataStoreReadyCondition
	certificatesReady = v1alpha1.CertificatesReadyCondition
	routeReady        = v1alpha1.RouteReadyCondition
	rolledOut         = v1alpha1.RolledOutCondition
	backupCurrent     = v1alpha1.BackupCurrentCondition
)

// result is a step's value that has something to say in status. Record may be called more than once.
type result interface {
	Record(tcp *v1alpha1.TenantControlPlane)
}

// condition is the result of a step that has nothing else to say.
type condition metav1.Condition

func (c condition) Record(tcp *v1alpha1.TenantControlPlane) { conditions.Set(tcp, metav1.Condition(c)) }

// refusalError comes with a good value: the step has turned a change down, and the tenant carries on without it.
type refusalError struct{ error }

func (e refusalError) Unwrap() error { return e.error }

// refuse makes a refusal of the errors, if there are any. A step returns it as it is, joined with nothing.
func refuse(errs ...error) error {
	if err := errors.Join(errs...); err != nil {
		return refusalError{err}
	}
	return nil
}

// transientError holds back the later steps, and says nothing of the step's condition.
type transientError struct{ error }

func (e transientError) Unwrap() error { return e.error }

// ifLost keeps a request that got no answer off the step's condition.
func ifLost(err error) error {
	if err != nil && !status.IsAnswered(err) {
		return transientError{err}
	}
	return err
}

// report collects what the steps of one reconcile return. No step sees it.
type report struct {
	writer *status.Writer
	tcp    *v1alpha1.TenantControlPlane

	results  []result
	failures []error
	// failed are the conditions that have a failure. Each keeps its first, which may be the cause of the others.
	failed []string
	// refusals are for RolledOut to tell of.
	refusals []error
}

// add takes a step's value, which may be nil, or else puts its failure on the condition.
// It reports whether every step so far has passed.
func (r *report) add(owns string, value result, err error) bool {
	if refusal, is := err.(refusalError); is && !status.IsStale(err) { //nolint:errorlint // Wrapped, it is a failure.
		r.refusals, err = append(r.refusals, refusal.error), nil
	}
	switch _, isTransient := errors.AsType[transientError](err); {
	case err == nil && value != nil:
		r.record(value)
	case err != nil && !isTransient && !slices.Contains(r.failed, owns):
		r.failed = append(r.failed, owns)
		r.record(condition(status.Failed(owns, err)))
	}
	if err != nil && !errors.Is(r.err(), err) {
		r.failures = append(r.failures, err)
	}
	return len(r.failures) == 0
}

func (r *report) record(value result) { r.results = append(r.results, value) }

func (r *report) err() error { return errors.Join(r.failures...) }

func (r *report) isStale() bool { return status.IsStale(r.err()) }

// write stores the results so far, and what decide adds.
func (r *report) write(ctx context.Context, decide func() error) error {
	return r.writer.UpdateTenant(ctx, r.tcp, func() error {
		for _, result := range r.results {
			result.Record(r.tcp)
		}
		return decide()
	})
}

// finish writes status, unless the reconcile must start over, and returns all that has failed.
func (r *report) finish(ctx context.Context) error {
	if r.isStale() {
		return status.ErrStale
	}
	return errors.Join(r.err(), r.write(ctx, func() error { return nil }))
}
