package lifecycle

import (
	"crypto/x509"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/certs"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/sandbox/traffic"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
)

func init() { utilruntime.Must(clusterv1.AddToScheme(sandbox.Scheme)) }

func TestRenewalAndRotationFailNoRequest(t *testing.T) {
	t.Parallel()
	site := siteWithClusterKind(t)
	tenant := site.Tenant(t, "demo")
	// A Cluster of another name has a CA Secret of its own.
	sandbox.Must(t, site.Client.Create(t.Context(), &clusterv1.Cluster{
		ObjectMeta: metav1.ObjectMeta{Namespace: site.Namespace, Name: "fleet"},
		Spec: clusterv1.ClusterSpec{ControlPlaneRef: clusterv1.ContractVersionedObjectReference{
			APIGroup: v1alpha1.GroupVersion.Group, Kind: "TenantControlPlane", Name: tenant.Name,
		}},
	}))
	tenant.Create(t, sandbox.Replicas(2)).
		WaitUntil(t, "Cluster API's kubeconfig", func(tcp *v1alpha1.TenantControlPlane) bool {
			return tcp.Status.Initialization.ControlPlaneInitialized != nil
		})
	suite.RunOnOneTenant(t, tenant,
		suite.Step("leaves are renewed with no event", leavesAreRenewedWithNoEvent),
		suite.Step("the CAs and the service-account key are rotated", keysAreRotated),
	)
}

// siteWithClusterKind is in a management cluster that has Cluster API's Cluster, and none of its controllers.
func siteWithClusterKind(t *testing.T) *sandbox.Site {
	t.Helper()
	module, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "sigs.k8s.io/cluster-api").
		Output()
	sandbox.Must(t, err)
	crd := filepath.Join(strings.TrimSpace(string(module)),
		"core", "config", "crd", "bases", "cluster.x-k8s.io_clusters.yaml")
	cluster, err := sandbox.Start(t.Context(), sandbox.Options{CRDs: []string{crd}})
	sandbox.Must(t, err)
	t.Cleanup(func() { sandbox.Must(t, cluster.Stop()) })
	return cluster.NewPrivateSite(t, cluster.NewEtcd(t))
}

func issueAdminLikeKubeconfig(t *testing.T, tenant *sandbox.Tenant, name string) *v1alpha1.Kubeconfig {
	t.Helper()
	k := &v1alpha1.Kubeconfig{
		ObjectMeta: metav1.ObjectMeta{Namespace: tenant.Namespace, Name: name},
		Spec: v1alpha1.KubeconfigSpec{
			TenantControlPlaneRef: v1alpha1.TenantReference{Name: tenant.Name}, Username: v1alpha1.Subject(name),
			Bindings: []v1alpha1.Binding{{ClusterRole: "cluster-admin"}},
		},
	}
	sandbox.Must(t, tenant.Site.Client.Create(t.Context(), k))
	t.Cleanup(func() { tenant.Site.Discard(t, k) })
	return k
}

// kubeconfigOnceReady waits for a Kubeconfig to be ready, and returns what its Secret holds.
func kubeconfigOnceReady(t *testing.T, tenant *sandbox.Tenant, k *v1alpha1.Kubeconfig) []byte {
	t.Helper()
	site := tenant.Site
	out, err := site.Kubectl(t.Context(), site.Kubeconfig,
		"wait", "--namespace="+k.Namespace, "kubeconfigs.hearth.dev/"+k.Name,
		"--for=condition=Ready", "--timeout="+sandbox.Patience.String()).CombinedOutput()
	if err != nil {
		t.Fatalf("kubectl wait: %v: %s", err, out)
	}
	return tenant.Secret(t, resources.KubeconfigSecretName(k)).Data[v1alpha1.KubeconfigKey]
}

func waitForCAStage(t *testing.T, tenant *sandbox.Tenant, stage v1alpha1.RotationStage) {
	t.Helper()
	tenant.WaitUntil(t, string(stage), func(tcp *v1alpha1.TenantControlPlane) bool {
		return tcp.Status.Certificates.CARotation.Stage == stage
	})
}

func keysAreRotated(t *testing.T, tenant *sandbox.Tenant) {
	manual := suite.OpenManual(t, tenant.Site, "certificates.md")
	stayedAvailable := expect.StaysTrue(t, tenant, v1alpha1.AvailableCondition)
	ci := issueAdminLikeKubeconfig(t, tenant, "ci")
	oldAdmin, oldCI, oldToken := tenant.AdminConf(t), kubeconfigOnceReady(t, tenant, ci), serviceAccountToken(t, tenant)
	oldCAs := slices.Concat(
		certs.In(t, tenant.Secret(t, v1alpha1.CASecretName(tenant.Name)).Data[corev1.TLSCertKey]),
		certs.In(t, tenant.Secret(t, resources.FrontProxySecretName(tenant.Name)).Data[corev1.TLSCertKey]))
	isOld := func(c *x509.Certificate) bool {
		return slices.ContainsFunc(oldCAs, func(ca *x509.Certificate) bool { return c.CheckSignatureFrom(ca) == nil })
	}
	before := filesWithCertificates(t, tenant, isOld)
	for _, place := range []string{
		"cluster-info", "fleet-ca/tls.crt", "fleet-kubeconfig/value", "ci-kubeconfig/kubeconfig",
		"demo-certs/front-proxy-client.crt",
	} {
		if !slices.Contains(before, place) {
			t.Fatalf("the search for the old CAs does not find %s, only %v", place, before)
		}
	}

	// Both rotations share their rollouts, and a crash falls into them.
	checkOld := startSteadyClient(t, oldAdmin)
	manual.Run(t, "Start the rotation", "Rotate the service-account key")
	waitForCAStage(t, tenant, v1alpha1.RotationIssuingFromNew)
	tenant.Site.Operator.Process.Kill()
	sandbox.Must(t, tenant.Site.Operator.Start(t.Context()))
	manual.Run(t, "Move everyone over")
	tcp := tenant.WaitUntil(t, "both to await dropOld", func(tcp *v1alpha1.TenantControlPlane) bool {
		return tcp.Status.Certificates.ServiceAccountKeyRotation.Stage == v1alpha1.RotationAwaitingDrop &&
			sandbox.Is(tcp, v1alpha1.ReadyCondition, metav1.ConditionTrue)
	})
	advice := tcp.Status.Certificates.CARotation.Message
	if !strings.Contains(advice, "worker") || !strings.Contains(advice, "dropOld") {
		t.Errorf("status does not say what workers must do: %q", advice)
	}
	for place, leaf := range leavesOf(t, tenant) {
		if isOld(leaf) {
			t.Errorf("%s awaits the drop with a certificate from an old CA", place)
		}
	}
	newAdmin, newCI, newToken := tenant.AdminConf(t), kubeconfigOnceReady(t, tenant, ci), serviceAccountToken(t, tenant)
	checkNew := startSteadyClient(t, newAdmin)
	sandbox.Must(t, errors.Join(traffic.CreateSecret(t.Context(), oldCI, "old-ci"), reviewToken(t, tenant, oldToken)))
	checkOld()

	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Certificates.ServiceAccountKeyRotation.DropOld = true
	})
	manual.Run(t, "Drop the old CA")
	tenant.WaitUntil(t, "the key's rotation", func(tcp *v1alpha1.TenantControlPlane) bool {
		return tcp.Status.Certificates.ServiceAccountKeyRotation.Stage == v1alpha1.RotationComplete
	})
	waitForOldPodsToEnd(t, tenant)
	checkNew()
	stayedAvailable()

	if left := filesWithCertificates(t, tenant, isOld); len(left) > 0 {
		t.Errorf("the rotation has missed %v", left)
	}
	for name, kubeconfig := range map[string][]byte{"admin.conf": oldAdmin, "Kubeconfig": oldCI} {
		// With its own CA the client would hang up before the server could refuse it.
		old, err := pki.ParseKubeconfig(kubeconfig)
		sandbox.Must(t, err)
		old.CA = tenant.AdminConfig(t).CAData
		kubeconfig, err = old.Marshal()
		sandbox.Must(t, err)
		if err := traffic.CreateSecret(t.Context(), kubeconfig, "too-late"); !apierrors.IsUnauthorized(err) {
			t.Errorf("the old %s: got %v, want 401", name, err)
		}
	}
	if reviewToken(t, tenant, oldToken) == nil {
		t.Error("a token from the old key is still accepted")
	}
	sandbox.Must(t, errors.Join(traffic.CreateSecret(t.Context(), newCI, "new-ci"), reviewToken(t, tenant, newToken)))

	// The CA that vouched for soot is gone too.
	sandbox.Must(t, tenant.Master(t).Delete(t.Context(), sandbox.ClusterAdminBinding(v1alpha1.AdminGroup)))
	sandbox.Eventually(t, func() error {
		_, err := tenant.MasterClientset(t, "").RbacV1().ClusterRoleBindings().
			Get(t.Context(), v1alpha1.AdminGroup, metav1.GetOptions{})
		return err
	})
	tenant.WaitTrue(t, sandbox.AdminGate)
	manual.Run(t, "Aggregated APIs")
	sandbox.Eventually(t, func() error {
		config, err := tenant.MasterClientset(t, "").CoreV1().ConfigMaps(metav1.NamespaceSystem).
			Get(t.Context(), "extension-apiserver-authentication", metav1.GetOptions{})
		if err == nil && slices.ContainsFunc(certs.In(t, []byte(fmt.Sprint(config.Data))), isOld) {
			return errors.New("aggregated API servers still trust an old CA")
		}
		return err
	})
}

// filesWithCertificates searches all of the tenant's Secrets, and cluster-info.
func filesWithCertificates(t *testing.T, tenant *sandbox.Tenant, match func(*x509.Certificate) bool) (places []string) {
	t.Helper()
	info, err := tenant.MasterClientset(t, "").CoreV1().ConfigMaps(metav1.NamespacePublic).
		Get(t.Context(), "cluster-info", metav1.GetOptions{})
	sandbox.Must(t, err)
	if slices.ContainsFunc(certs.In(t, []byte(info.Data["kubeconfig"])), match) {
		places = append(places, info.Name)
	}
	for _, secret := range tenant.Secrets(t) {
		for name, file := range secret.Data {
			if slices.ContainsFunc(certs.In(t, file), match) {
				places = append(places, secret.Name+"/"+name)
			}
		}
	}
	return places
}

func serviceAccountToken(t *testing.T, tenant *sandbox.Tenant) string {
	t.Helper()
	accounts := tenant.MasterClientset(t, "").CoreV1().ServiceAccounts(metav1.NamespaceSystem)
	request, err := accounts.CreateToken(t.Context(), "coredns", &authenticationv1.TokenRequest{}, metav1.CreateOptions{})
	sandbox.Must(t, err)
	return request.Status.Token
}

func reviewToken(t *testing.T, tenant *sandbox.Tenant, token string) error {
	t.Helper()
	review, err := tenant.MasterClientset(t, "").AuthenticationV1().TokenReviews().
		Create(t.Context(), &authenticationv1.TokenReview{
			Spec: authenticationv1.TokenReviewSpec{Token: token},
		}, metav1.CreateOptions{})
	if sandbox.Must(t, err); !review.Status.Authenticated {
		return errors.New("the token is refused: " + review.Status.Error)
	}
	return nil
}
