package proof

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
	"hearth.dev/hearth/soot/internal/session"
	"hearth.dev/hearth/soot/internal/session/sessiontest"
)

func adminCredential(t *testing.T, tenant sessiontest.Tenant, endpoint v1alpha1.Endpoint) Credential {
	t.Helper()
	issuer := pki.NewIssuer(v1alpha1.Certificates{}, time.Now())
	signer := controlplane.Signer{Tenant: tenant.Name, CA: tenant.Plan.Identity.CA, Issuer: issuer}
	files, err := signer.AdminKubeconfigs(endpoint, resources.ServiceEndpoint(tenant.Plan.Service), nil)
	sandbox.Must(t, err)
	credential, err := ParseCredential(files[v1alpha1.AdminConfKey], files[v1alpha1.AdminSvcKey])
	sandbox.Must(t, err)
	return credential
}

func expectReason(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || ReasonOf(err) != reason {
		t.Errorf("got %v, want %s", err, reason)
	}
}

func answerWith(code int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(code)
		_, _ = io.WriteString(w, body)
	}
}

func noOpinion(w http.ResponseWriter, r *http.Request) {
	var review authorizationv1.SubjectAccessReview
	_ = json.NewDecoder(r.Body).Decode(&review)
	_ = json.NewEncoder(w).Encode(review)
}

func TestProofsAgainstARealTenant(t *testing.T) {
	site := sandbox.Shared(t).NewIdleSite(t)
	tokens, access := site.NewWebhook(t, "tokens", sandbox.TurnTokensDown("")), site.NewWebhook(t, "access", noOpinion)
	issuer := site.NewWebhook(t, "issuer", http.NotFound)
	issuer.Answer(answerWith(http.StatusOK, fmt.Sprintf(`{"issuer": %q, "jwks_uri": %[1]q}`, issuer.URL)))
	lost := site.NewWebhook(t, "lost", http.NotFound)
	jwt := func(w *sandbox.Webhook) v1alpha1.JWTAuthenticator {
		return v1alpha1.JWTAuthenticator{
			Issuer:        v1alpha1.JWTIssuer{URL: w.URL, CertificateAuthority: string(w.CA), Audiences: []string{"a"}},
			ClaimMappings: v1alpha1.ClaimMappings{Username: v1alpha1.PrefixedClaim{Claim: "sub", Prefix: new("oidc:")}},
		}
	}
	tenant := sessiontest.Start(t, site.Tenant(t, "demo"), func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Authentication.Webhook = &v1alpha1.TokenWebhook{KubeconfigSecretRef: tokens.Ref}
		tcp.Spec.Authentication.JWT = []v1alpha1.JWTAuthenticator{jwt(issuer), jwt(lost)}
		tcp.Spec.Authorization.Webhooks = []v1alpha1.AuthorizationWebhook{{Name: "access", KubeconfigSecretRef: access.Ref}}
	})
	ctx, s, targets, master := t.Context(), tenant.Session, tenant.Targets, tenant.Master(t)
	admin, binding := adminCredential(t, tenant, tenant.Plan.Endpoint).TLS, sandbox.ClusterAdminBinding("admins")
	everything := map[string][]rbacv1.PolicyRule{
		metav1.NamespaceAll: {{Verbs: []string{"*"}, APIGroups: []string{"*"}, Resources: []string{"*"}}},
	}

	t.Run("a credential without its binding", func(t *testing.T) {
		expectReason(t, Admin(ctx, admin, targets), v1alpha1.CredentialRefusedReason)
		expectReason(t, Rules(ctx, admin, targets, everything), v1alpha1.CredentialRefusedReason)
		sandbox.Must(t, Revoked(ctx, admin, targets))
	})
	t.Run("a credential with its binding", func(t *testing.T) {
		sandbox.Must(t, master.Create(ctx, binding))
		sandbox.Eventually(t, func() error { return Admin(ctx, admin, targets) })
		sandbox.Must(t, Admin(ctx, Credential{TLS: admin}.Routine(), targets))
		sandbox.Must(t, Rules(ctx, admin, targets, everything))
		expectReason(t, Revoked(ctx, admin, targets), v1alpha1.RevocationPendingReason)
	})
	t.Run("a kubeconfig for a host that the certificate lacks", func(t *testing.T) {
		elsewhere := adminCredential(t, tenant, v1alpha1.Endpoint{Host: "elsewhere.example.com", Port: 6443})
		expectReason(t, Admin(ctx, elsewhere.TLS, targets), v1alpha1.CertificateMismatchReason)
		expectReason(t, Admin(ctx, elsewhere.Routine(), targets), v1alpha1.CertificateMismatchReason)
	})
	t.Run("a route that does not answer", func(t *testing.T) {
		dead := session.Target{Name: "a dead one", URL: "https://" + site.NewAddress() + ":6443"}
		for _, targets := range []session.Targets{
			{Replicas: targets.Replicas}, {Replicas: targets.Replicas, Service: dead},
			{Replicas: append(targets.All(), dead), Service: targets.Service},
		} {
			expectReason(t, Admin(ctx, admin, targets), v1alpha1.UnreachableReason)
		}
		expectReason(t, Revoked(ctx, admin, session.Targets{Replicas: []session.Target{dead}}), v1alpha1.UnreachableReason)
	})
	t.Run("a binding that is honoured is not gone", func(t *testing.T) {
		b := Binding{Key: client.ObjectKeyFromObject(binding), Role: "cluster-admin", Group: v1alpha1.AdminGroup}
		expect.Verdict(t, "still there", BindingGone(ctx, s, targets, b, []Binding{b}), "still honours")
		other := Binding{Key: client.ObjectKey{Name: "other"}, Role: b.Role, Group: b.Group}
		expect.Verdict(t, "another gives the same", BindingGone(ctx, s, targets, other, []Binding{other}), "")
		sandbox.Must(t, master.Delete(ctx, binding))
		sandbox.Eventually(t, func() error { return BindingGone(ctx, s, targets, b, []Binding{b}) })
	})

	// asking has Webhooks ask only about the part of the spec that keep leaves.
	asking := func(keep sandbox.Edit) error {
		tcp := &v1alpha1.TenantControlPlane{}
		keep(tcp)
		return Webhooks(ctx, s, targets, tcp)
	}
	spec := tenant.Plan.Tenant.Spec
	t.Run("a token webhook", func(t *testing.T) {
		for name, c := range map[string]struct {
			handler http.HandlerFunc
			hint    string
		}{
			"turns the token down":    {sandbox.TurnTokensDown(""), ""},
			"says why":                {sandbox.TurnTokensDown("The token is malformed"), ""},
			"answers 401":             {answerWith(http.StatusUnauthorized, ""), ""},
			"answers 403":             {answerWith(http.StatusForbidden, ""), ""},
			"says something unknown":  {sandbox.TurnTokensDown("the directory is down"), "cannot tell"},
			"answers 404":             {answerWith(http.StatusNotFound, "no such token"), "could not find"},
			"answers 400":             {answerWith(http.StatusBadRequest, ""), "rejected our request"},
			"answers with a web page": {answerWith(http.StatusOK, "<html>Enter your token</html>"), "json parse error"},
		} {
			tokens.Answer(c.handler)
			expect.Verdict(t, name, asking(func(tcp *v1alpha1.TenantControlPlane) {
				tcp.Spec.Authentication.Webhook = spec.Authentication.Webhook
			}), c.hint)
		}
		tokens.Answer(sandbox.TurnTokensDown(""))
	})
	t.Run("JWT issuers", func(t *testing.T) {
		ask := func(i int) error {
			return asking(func(tcp *v1alpha1.TenantControlPlane) {
				tcp.Spec.Authentication.JWT = spec.Authentication.JWT[i : i+1]
			})
		}
		sandbox.Eventually(t, func() error { return ask(0) })
		expect.Verdict(t, "one without discovery", ask(1), "not initialized")
	})
	t.Run("an authorization webhook", func(t *testing.T) {
		only := func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Authorization = spec.Authorization }
		expect.Verdict(t, "answering", asking(only), "")
		access.Answer(http.NotFound)
		expect.Verdict(t, "answering 404", asking(only), "the authorization webhook access")
	})
}
