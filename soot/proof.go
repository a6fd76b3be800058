package soot

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net/http"
	"net/url"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
)

// published is the credential of kubeconfigs that share one, and their servers. Those names are checked
// against each serving certificate, and never dialled.
func published(kubeconfigs ...[]byte) (credential *tls.Config, servers []string, err error) {
	var parsed pki.Kubeconfig
	var hosts []string
	for _, kubeconfig := range kubeconfigs {
		if parsed, err = pki.ParseKubeconfig(kubeconfig); err != nil {
			return nil, nil, err
		}
		server, err := url.Parse(parsed.Server)
		if err != nil {
			return nil, nil, errors.New("the kubeconfig's server is not a URL")
		}
		servers, hosts = append(servers, parsed.Server), append(hosts, server.Hostname())
	}
	credential, err = tlsConfig(parsed.CA, parsed.Client, hosts...)
	return credential, servers, err
}

// askEach puts a question to all targets at once, as the credential's holder would: over a new
// connection, so that the certificate being served now is the one that is checked.
func askEach(ctx context.Context, credential *tls.Config, targets []target, ask func(context.Context, target, *authorizationclient.AuthorizationV1Client) error) []error {
	return inParallel(targets, func(_ int, at target) error {
		if at.url == "" {
			return resources.Problemf(v1alpha1.UnreachableReason, "%s does not exist; Hearth is putting it back", at.name)
		}
		ctx, cancel := context.WithTimeout(ctx, readTimeout)
		defer cancel()
		transport := &http.Transport{DialContext: redial(ctx), TLSClientConfig: credential, TLSHandshakeTimeout: readTimeout}
		defer transport.CloseIdleConnections()
		reviews, err := authorizationclient.NewForConfigAndClient(restConfig(at), newHTTPClient(transport))
		if err != nil {
			return err
		}
		return ask(ctx, at, reviews)
	})
}

// reviewAccess asks one replica, as soot, what someone else may do.
func (s *session) reviewAccess(ctx context.Context, at target, question authorizationv1.SubjectAccessReviewSpec) (*authorizationv1.SubjectAccessReview, error) {
	reviews, err := authorizationclient.NewForConfigAndClient(restConfig(at), s.http)
	if err != nil {
		return nil, err
	}
	return reviews.SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{Spec: question}, metav1.CreateOptions{})
}

// gravest picks the error to report: a verdict counts for more than a lack of one.
func gravest(errs []error) error {
	for _, err := range errs {
		if err != nil && !isUnanswered(err) {
			return err
		}
	}
	return cmp.Or(errs...)
}

// mayDoAnything asks the one question that /readyz and discovery, which need no binding, do not answer.
func mayDoAnything(ctx context.Context, at target, reviews *authorizationclient.AuthorizationV1Client) error {
	review, err := reviews.SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{
		Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "*", Group: "*", Resource: "*"}},
	}, metav1.CreateOptions{})
	if err == nil && !review.Status.Allowed {
		return resources.Problemf(v1alpha1.CredentialRefusedReason, "%s does not give the credential full rights; check the ClusterRole cluster-admin", at.name)
	}
	return verdict(at, err)
}

// proveAdmin passes if the credential has full rights on every path.
func proveAdmin(ctx context.Context, credential *tls.Config, paths []target) error {
	return gravest(askEach(ctx, credential, paths, mayDoAnything))
}

// proveRevoked passes if every replica refuses the credential. One that does not answer has not refused.
func proveRevoked(ctx context.Context, credential *tls.Config, replicas []target) error {
	return gravest(askEach(ctx, credential, replicas, func(ctx context.Context, at target, reviews *authorizationclient.AuthorizationV1Client) error {
		switch err := mayDoAnything(ctx, at, reviews); {
		case err == nil:
			return resources.Problemf(v1alpha1.RevocationPendingReason,
				"%s still gives admin.conf full rights; if that lasts, another binding or a webhook empowers it", at.name)
		case reasonOf(err) != v1alpha1.CredentialRefusedReason:
			return err
		}
		return nil
	}))
}
