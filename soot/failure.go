package soot

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

const (
	// readTimeout bounds a request that takes no admission, and writeTimeout outlasts the slowest webhook.
	readTimeout  = 5 * time.Second
	writeTimeout = 35 * time.Second

	// gateGrace is how long a tenant may fail to answer before its credentials are no longer called proven.
	// It is longer than one request's deadline.
	gateGrace = readTimeout + time.Second
	// phaseGrace outlasts the time that it takes a dead replica to stop counting as ready.
	phaseGrace = 15 * time.Second
	// cacheGrace is how long a replica's RBAC cache may lag before that is worth a word in status.
	cacheGrace = time.Second
)

// isUnanswered reports whether err is no verdict of the tenant's, but a failure to get one.
func isUnanswered(err error) bool {
	if _, isProblem := errors.AsType[*resources.Problem](err); isProblem || err == nil {
		return false
	}
	if refusal, answered := errors.AsType[*apierrors.StatusError](err); answered {
		return refusal.Status().Code >= 500 || apierrors.IsTooManyRequests(err) || apierrors.IsUnauthorized(err)
	}
	return true
}

func isTimeout(err error) bool {
	network, isNetwork := errors.AsType[net.Error](err)
	return errors.Is(err, context.DeadlineExceeded) || isNetwork && network.Timeout()
}

// premature reports whether it is too soon to put err in status. A refusal of what is called True never is.
func (t *turn) premature(err error, calledTrue bool, grace time.Duration) bool {
	switch failing := time.Since(t.began); {
	case err == nil:
		return false
	case status.IsStale(err):
		return true
	case isUnanswered(err):
		return failing < grace
	default:
		return !calledTrue && failing < cacheGrace && status.ReasonOf(err) == v1alpha1.CredentialRefusedReason
	}
}

// reasonOf is the reason of the False condition that a failure inside the tenant causes.
func reasonOf(err error) string {
	if problem, isProblem := errors.AsType[*resources.Problem](err); isProblem {
		return problem.Reason
	}
	if _, isNetwork := errors.AsType[net.Error](err); isNetwork {
		return v1alpha1.UnreachableReason
	}
	return v1alpha1.PhaseFailedReason
}

// verdict turns the failure of a request made with a credential into what it says of that credential.
func verdict(at target, err error) error {
	switch mismatch, isMismatch := errors.AsType[*tls.CertificateVerificationError](err); {
	case err == nil:
		return nil
	case isMismatch:
		return resources.Problemf(v1alpha1.CertificateMismatchReason,
			"the certificate of %s does not suit the kubeconfig, which a rollout mends: %v", at.name, mismatch.Err)
	case apierrors.IsUnauthorized(err), apierrors.IsForbidden(err):
		return resources.Problemf(v1alpha1.CredentialRefusedReason, "%s refuses the credential: %v", at.name, err)
	}
	return fmt.Errorf("asking %s: %w", at.name, err)
}
