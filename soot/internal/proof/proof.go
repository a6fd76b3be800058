// Package proof asks a tenant's API servers whether what Hearth is about to claim is so. It changes nothing.
package proof

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"net/url"
	"slices"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
	"hearth.dev/hearth/soot/internal/parallel"
	"hearth.dev/hearth/soot/internal/session"
)

// Credential is the client certificate of kubeconfigs that share one.
type Credential struct {
	// TLS checks each serving certificate against the hosts of all the kubeconfigs, which are never dialled.
	TLS *tls.Config
	// Server is that of the first kubeconfig.
	Server string
}

// ParseCredential reads kubeconfigs as they were published.
func ParseCredential(kubeconfigs ...[]byte) (credential Credential, err error) {
	var parsed pki.Kubeconfig
	var hosts []string
	for _, kubeconfig := range kubeconfigs {
		if parsed, err = pki.ParseKubeconfig(kubeconfig); err != nil {
			return Credential{}, err
		}
		server, err := url.Parse(parsed.Server)
		if err != nil {
			return Credential{}, errors.New("the kubeconfig's server is not a URL")
		}
		if hosts = append(hosts, server.Hostname()); len(hosts) == 1 {
			credential.Server = parsed.Server
		}
	}
	credential.TLS, err = session.TLSConfig(parsed.CA, parsed.Client, hosts...)
	return credential, err
}

// Routine is the credential for repeating a proof that has passed. It offers only P-256, which TLS 1.3 requires of
// every server and which takes a fraction of the CPU of the default. A proof sends no secret, and checks as much.
func (c Credential) Routine() *tls.Config {
	routine := c.TLS.Clone()
	routine.CurvePreferences = []tls.CurveID{tls.CurveP256}
	return routine
}

type question func(context.Context, session.Target, *authorizationclient.AuthorizationV1Client) error

// askEach puts a question to all targets at once, as the credential's holder would: over a new
// connection, so that the certificate being served now is the one that is checked.
func askEach(ctx context.Context, credential *tls.Config, targets []session.Target, ask question) error {
	return MostSevere(parallel.Each(ctx, targets, func(_ int, at session.Target) error {
		if at.URL == "" && at.ServerName != "" {
			return resources.Problemf(v1alpha1.RouteNotReadyReason,
				"%s has not accepted the route; the tenant's RouteReady says why", at.Name)
		} else if at.URL == "" {
			return resources.Problemf(v1alpha1.UnreachableReason, "%s does not exist; Hearth is putting it back", at.Name)
		}
		ctx, cancel := context.WithTimeout(ctx, session.ReadTimeout)
		defer cancel()
		credential := credential
		if at.ServerName != "" {
			credential = credential.Clone()
			// A Gateway reads the first message of the handshake, so that must be the one that users send.
			credential.ServerName, credential.CurvePreferences = at.ServerName, nil
		}
		connection := session.Connect(ctx, credential)
		defer connection.CloseIdleConnections()
		reviews, err := authorizationclient.NewForConfigAndClient(at.Config(), connection)
		if err != nil {
			return err
		}
		return ask(ctx, at, reviews)
	}))
}

// mayDoAnything asks the one question that /readyz and discovery, which need no binding, do not answer.
func mayDoAnything(ctx context.Context, at session.Target, reviews *authorizationclient.AuthorizationV1Client) error {
	anything := &authorizationv1.ResourceAttributes{Verb: "*", Group: "*", Resource: "*"}
	review, err := reviews.SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{
		Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: anything},
	}, metav1.CreateOptions{})
	if err == nil && !review.Status.Allowed {
		return refusal(at, "does not give the credential full rights; check the ClusterRole cluster-admin")
	}
	return verdict(at, err)
}

// Admin passes if the credential has full rights on every replica, and through the Service and any Gateway.
func Admin(ctx context.Context, credential *tls.Config, targets session.Targets) error {
	return askEach(ctx, credential, targets.All(), mayDoAnything)
}

// gatewayTries is how many more connections must pass through each address of a Gateway before a gate opens.
const gatewayTries = 16

// Spread repeats the proof through a Gateway, whose replicas share an address and load a route at different times.
func Spread(ctx context.Context, credential *tls.Config, gateway []session.Target) error {
	return askEach(ctx, credential, slices.Repeat(gateway, gatewayTries), mayDoAnything)
}

// Revoked passes if every replica refuses the credential. One that does not answer has not refused.
func Revoked(ctx context.Context, credential *tls.Config, targets session.Targets) error {
	isRefused := func(ctx context.Context, at session.Target, reviews *authorizationclient.AuthorizationV1Client) error {
		switch err := mayDoAnything(ctx, at, reviews); {
		case err == nil:
			return resources.Problemf(v1alpha1.RevocationPendingReason,
				"%s still gives admin.conf full rights; if that lasts, another binding or a webhook empowers it", at.Name)
		case !IsRefused(err):
			return err
		}
		return nil
	}
	return askEach(ctx, credential, targets.Replicas, isRefused)
}

// reviewAccess asks one replica, as soot, what someone else may do.
func reviewAccess(
	ctx context.Context, s *session.Session, at session.Target, about authorizationv1.SubjectAccessReviewSpec,
) (authorizationv1.SubjectAccessReviewStatus, error) {
	reviews, err := authorizationclient.NewForConfigAndClient(at.Config(), s.HTTP)
	if err != nil {
		return authorizationv1.SubjectAccessReviewStatus{}, err
	}
	review := &authorizationv1.SubjectAccessReview{Spec: about}
	if review, err = reviews.SubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{}); err != nil {
		return authorizationv1.SubjectAccessReviewStatus{}, fmt.Errorf("asking %s: %w", at.Name, err)
	}
	return review.Status, nil
}

// probeName is a user or token that nobody has. Answers are cached, so each is new: no probe meets an
// old answer, and no real user meets a probe's.
func probeName() string { return "hearth-probe-" + rand.Text() }
