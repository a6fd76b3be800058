package proof

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/soot/internal/session"
)

// IsUnanswered reports whether err is no verdict of the tenant's, but a failure to get one.
func IsUnanswered(err error) bool {
	if err == nil || status.IsProblem(err) {
		return false
	}
	if answer, answered := errors.AsType[*apierrors.StatusError](err); answered {
		return answer.Status().Code >= 500 || apierrors.IsTooManyRequests(err) || apierrors.IsUnauthorized(err)
	}
	return true
}

// MostSevere joins the verdicts among errs or, if there is none, the failures to get one. It says nothing twice.
func MostSevere(errs []error) error {
	hasVerdict := slices.ContainsFunc(errs, func(err error) bool { return err != nil && !IsUnanswered(err) })
	said := sets.New[string]()
	return errors.Join(slices.DeleteFunc(slices.Clone(errs), func(err error) bool {
		skip := err == nil || hasVerdict && IsUnanswered(err) || said.Has(err.Error())
		if !skip {
			said.Insert(err.Error())
		}
		return skip
	})...)
}

// ReasonOf is the reason of the False condition that a failure inside the tenant causes.
func ReasonOf(err error) string {
	if status.IsProblem(err) {
		return status.ReasonOf(err)
	}
	if _, isNetwork := errors.AsType[net.Error](err); isNetwork {
		return v1alpha1.UnreachableReason
	}
	return v1alpha1.PhaseFailedReason
}

// refusedError says that a target has answered, and does not give the credential its rights.
type refusedError struct{ error }

func (e refusedError) Unwrap() error { return e.error }

func refusal(at session.Target, what string) error {
	return refusedError{resources.Problemf(v1alpha1.CredentialRefusedReason, "%s %s", at.Name, what)}
}

// IsRefused reports whether a target has refused the credential. It also does while its RBAC cache lags.
func IsRefused(err error) bool {
	_, refused := errors.AsType[refusedError](err)
	return refused
}

// verdict turns the failure of a request made with a credential into what it says of that credential.
func verdict(at session.Target, err error) error {
	switch mismatch, isMismatch := errors.AsType[*tls.CertificateVerificationError](err); {
	case err == nil:
		return nil
	case at.ServerName != "" && isMismatch && !isTenants(mismatch):
		return resources.Problemf(v1alpha1.RouteFailedReason,
			"%s answers for %s with a certificate that is not the tenant's; it has yet to load the route, or has lost it",
			at.Name, at.ServerName)
	case isMismatch:
		return resources.Problemf(v1alpha1.CertificateMismatchReason,
			"the certificate of %s does not suit the kubeconfig, which a rollout mends: %v", at.Name, mismatch.Err)
	case apierrors.IsUnauthorized(err), apierrors.IsForbidden(err):
		return refusal(at, "refuses the credential: "+err.Error())
	}
	return fmt.Errorf("asking %s: %w", at.Name, err)
}

// isTenants tells an API server's certificate, which may be out of date, from a gateway's own.
func isTenants(mismatch *tls.CertificateVerificationError) bool {
	served := mismatch.UnverifiedCertificates
	return len(served) == 0 || served[0].VerifyHostname("kubernetes.default") == nil
}
