package soot

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/time/rate"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authenticationclient "k8s.io/client-go/kubernetes/typed/authentication/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

func (m *manager) webhooksLane() *lane {
	return &lane{
		condition: v1alpha1.AuthWebhooksReadyCondition, every: proofInterval, limit: rate.NewLimiter(1, 1),
		inputs: func(_ context.Context, v view) string {
			return fmt.Sprint(v.tcp.Generation, status.Holds(v.tcp, v1alpha1.RolledOutCondition), v.replicas())
		},
		pass: m.probeWebhooks,
	}
}

// probeWebhooks has each replica call each webhook. Soot never dials one: it may live where only the tenant reaches.
func (m *manager) probeWebhooks(ctx context.Context, t *turn) error {
	tcp, condition := t.tcp, t.lane.condition
	if !controlplane.HasAuthWebhooks(tcp) || !status.Holds(tcp, v1alpha1.RolledOutCondition) {
		if status.Phase(tcp, webhooksPhase) == nil {
			return nil
		}
		return m.update(ctx, tcp, func() { status.DropPhase(tcp, webhooksPhase) })
	}
	o := m.attempt(tcp, webhooksPhase, func() ([]string, error) {
		return nil, m.within(ctx, t, func(s *session) error {
			return gravest(inParallel(t.replicas(), func(_ int, at target) error { return s.probeFrom(ctx, at, tcp) }))
		})
	})
	if t.premature(o.err, conditions.IsTrue(tcp, condition), phaseGrace) {
		return o.err
	}
	if o.err == nil && !m.undisturbed(ctx, t) {
		return status.ErrStale
	}
	return cmp.Or(m.update(ctx, tcp, func() {
		if o.record(tcp); o.err != nil {
			conditions.Set(tcp, status.False(condition, reasonOf(o.err), status.Message(o.err)))
		} else {
			conditions.Set(tcp, status.True(condition, v1alpha1.AnsweringReason, "every webhook and JWT issuer answers every replica"))
		}
	}), o.err)
}

// probeFrom asks about a user and tokens that nobody has. Answers are cached, so each is new:
// no probe meets an old answer, and no real user meets a probe's.
func (s *session) probeFrom(ctx context.Context, at target, tcp *v1alpha1.TenantControlPlane) error {
	var probes []func() error
	for _, webhook := range tcp.Spec.Authorization.Webhooks {
		probes = append(probes, func() error { return s.probeAuthorizer(ctx, at, webhook.Name) })
	}
	if tcp.Spec.Authentication.Webhook != nil {
		probes = append(probes, func() error { return s.probeAuthenticator(ctx, at, "the token webhook", probeName(), callFailed) })
	}
	for _, jwt := range tcp.Spec.Authentication.JWT {
		issuer := strings.TrimSpace(jwt.Issuer.URL)
		probes = append(probes, func() error {
			return s.probeAuthenticator(ctx, at, "the JWT issuer "+issuer, unsignedToken(issuer), issuerUnknown)
		})
	}
	return gravest(inParallel(probes, func(_ int, probe func() error) error { return probe() }))
}

func probeName() string { return "hearth-probe-" + rand.Text() }

func (s *session) probeAuthorizer(ctx context.Context, at target, name string) error {
	review, err := s.reviewAccess(ctx, at, authorizationv1.SubjectAccessReviewSpec{
		User: probeName(), NonResourceAttributes: &authorizationv1.NonResourceAttributes{Verb: "get", Path: controlplane.WebhookProbePath(name)},
	})
	if err != nil {
		return fmt.Errorf("asking %s: %w", at.name, err)
	}
	return webhookFailure("the authorization webhook "+name, review.Status.EvaluationError)
}

// A TokenReview has one error text for a token that was turned down and for a call that failed.
// These pick out the failures. HTTP 401 and 403 are none: some webhooks turn tokens down that way.
var (
	callFailed = regexp.MustCompile(`(` + strings.Join([]string{
		`Post "`, `context deadline`, `timed out`,
		// An HTTP error.
		`an error on the server`, `Internal error`, `the server (is|was|could not|does not|rejected|responded|reported|has received)`,
		// An answer that is no TokenReview.
		`serializer for`, `couldn't get version/kind`, `no kind "`, `0-length response`, `converting \(`,
	}, "|") + `).*`)
	issuerUnknown = regexp.MustCompile(`oidc: authenticator not initialized`)
)

func (s *session) probeAuthenticator(ctx context.Context, at target, what, token string, failure *regexp.Regexp) error {
	reviews, err := authenticationclient.NewForConfigAndClient(restConfig(at), s.http)
	if err != nil {
		return err
	}
	review, err := reviews.TokenReviews().Create(ctx, &authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: token}}, metav1.CreateOptions{})
	if err != nil {
		return fmt.Errorf("asking %s: %w", at.name, err)
	}
	return webhookFailure(what, strings.TrimSuffix(failure.FindString(strings.ReplaceAll(review.Status.Error, token, "")), "]"))
}

// urlSecrets are the parts of a webhook's URL that can hold a credential.
var urlSecrets = regexp.MustCompile(`(//)[^/"@ ]+@|\?[^" ]*`)

func webhookFailure(what, cause string) error {
	if cause == "" {
		return nil
	}
	return resources.Problemf(v1alpha1.WebhookFailedReason, "%s does not answer the API server: %s", what, urlSecrets.ReplaceAllString(cause, "$1"))
}

// unsignedToken is just enough of a JWT to be handed to that issuer's authenticator.
func unsignedToken(issuer string) string {
	claims, _ := json.Marshal(map[string]string{"iss": issuer, "sub": probeName()}) //nolint:errchkjson // Strings always marshal.
	encode := base64.RawURLEncoding.EncodeToString
	return encode([]byte(`{"alg":"none"}`)) + "." + encode(claims) + "."
}
