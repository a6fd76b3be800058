package backup

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

func openManual(t *testing.T, s *sandbox.Site, s3 *sandbox.S3, env ...string) suite.Manual {
	t.Helper()
	// The page's tenants name no DataStore.
	store, secret := s.Etcd.DataStore(s.Operator.Namespace, v1alpha1.DefaultDataStoreName)
	sandbox.Must(t, errors.Join(s.Client.Create(t.Context(), secret), s.Client.Create(t.Context(), store)))
	t.Cleanup(func() { s.Discard(t, store) })
	s.DataStore = store
	return suite.OpenManual(t, s, "backup.md", append(env, "HEARTH="+s.Operator.Namespace, "NAMESPACE="+s.Namespace,
		"AWS_ACCESS_KEY_ID="+s3.AccessKeyID, "AWS_SECRET_ACCESS_KEY="+s3.SecretAccessKey,
		"S3_ENDPOINT="+s3.Endpoint, "BUCKET="+sandbox.Bucket)...)
}

// hasSecret reports whether the tenant can decrypt a Secret that traffic.CreateSecret has made.
func hasSecret(t *testing.T, config *rest.Config, name string) bool {
	t.Helper()
	secret, err := kubernetes.NewForConfigOrDie(config).CoreV1().Secrets(metav1.NamespaceSystem).
		Get(t.Context(), name, metav1.GetOptions{})
	sandbox.Must(t, client.IgnoreNotFound(err))
	return err == nil && string(secret.Data["name"]) == name
}

func TestTheBackupPageUndoesCopiesAndRecovers(t *testing.T) {
	t.Parallel()
	s := suite.NewPrivateSite(t)
	s3 := s.NewS3(t)
	manual := openManual(t, s, s3)
	demo := s.CreateTenant(t, "demo", func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Certificates.ExtraSANs = append(tcp.Spec.Certificates.ExtraSANs, "api.example.com")
	})
	demo.WaitTrue(t, v1alpha1.ReadyCondition)
	demo.WaitFalse(t, v1alpha1.BackupCurrentCondition, v1alpha1.NoBackupStoreReason)
	ci := demo.CreateKubeconfig(t, "ci", v1alpha1.Binding{ClusterRole: "cluster-admin"})
	demo.WaitKubeconfig(t, ci, v1alpha1.ProvenReason, "")
	sandbox.Must(t, traffic.CreateSecret(t.Context(), demo.AdminConf(t), "kept"))
	original := credentialsOf(t, demo)

	manual.Run(t, "Turn backups on", "Create the BackupStore", "Undo a mistake")
	demo.WaitTrue(t, v1alpha1.BackupCurrentCondition)
	sandbox.Must(t, traffic.CreateSecret(t.Context(), demo.AdminConf(t), "mistake"))
	manual.Run(t, "Go back")
	if admin := demo.AdminConfig(t); !hasSecret(t, admin, "kept") || hasSecret(t, admin, "mistake") {
		t.Fatal("the tenant is not as it was at the backup")
	}
	expect.ConsistentHistory(t, demo)

	t.Run("the archive opens without Hearth", func(t *testing.T) { opensWithStandardTools(t, demo, s3, manual) })

	clone := s.Tenant(t, "rehearsal")
	manual.Run(t, "Make a copy")
	if !hasSecret(t, clone.AdminConfig(t), "kept") {
		t.Error("the clone cannot read its Secret")
	}
	t.Run("no credential of either works on the other", func(t *testing.T) {
		expectApart(t, demo, original, clone)
		expectApart(t, clone, credentialsOf(t, clone), demo)
		trusted := &corev1.ConfigMap{}
		key := client.ObjectKey{Namespace: "kube-system", Name: "extension-apiserver-authentication"}
		sandbox.Must(t, clone.Admin(t).Get(t.Context(), key, trusted))
		if strings.Contains(trusted.Data["client-ca-file"], string(bytes.TrimSpace(demo.AdminConfig(t).CAData))) {
			t.Error("the clone's controllers trust the original's CA")
		}
	})
	clone.Delete(t)

	recoverElsewhere(t, demo, s3, manual)
}

// recoverElsewhere gives the tenant a new operator, namespace and etcd, and nothing of the old but the bucket and
// the key.
func recoverElsewhere(t *testing.T, lost *sandbox.Tenant, s3 *sandbox.S3, old suite.Manual) {
	oldAdmin, namespace := lost.AdminConfig(t), &corev1.Namespace{}
	oldCI, err := clientcmd.RESTConfigFromKubeConfig(lost.Secret(t, "ci-kubeconfig").Data[v1alpha1.KubeconfigKey])
	sandbox.Must(t, errors.Join(err, lost.Site.Client.Get(t.Context(), client.ObjectKey{Name: lost.Namespace}, namespace)))
	lost.Site.Operator.Process.Kill()
	lost.Site.Discard(t, lost.Object())
	lost.Site.Etcd.Process.Kill()

	s := lost.Site.NewPrivateSite(t, lost.Site.NewSeededEtcd(t))
	manual := openManual(t, s, s3, "OLD_UID="+string(namespace.UID))
	key, err := os.ReadFile(filepath.Join(old.Dir, "identity.agekey"))
	sandbox.Must(t, err)
	store, secret := s3.BackupStore(s.Operator.Namespace, "")
	secret.Data[v1alpha1.AgeIdentityKey] = key
	for _, name := range []string{"s3", "backup-key"} {
		secret.ObjectMeta = metav1.ObjectMeta{Namespace: store.Namespace, Name: name}
		sandbox.Must(t, s.Client.Create(t.Context(), secret))
	}
	demo := s.Tenant(t, "demo")
	listed := manual.Run(t, "Create the BackupStore", "Recover from the loss of the management cluster")
	if !strings.Contains(listed, string(namespace.UID)+" "+lost.Namespace) {
		t.Fatalf("the lost namespace is not listed:\n%s", listed)
	}
	manual.Run(t, "Adopt the archives", "Bring the tenant back")

	demo.WaitKubeconfig(t, kubeconfigNamed(s.Namespace, "ci"), v1alpha1.ProvenReason, "")
	for _, config := range []*rest.Config{oldAdmin, oldCI} {
		// As when the tenant's name in DNS is pointed at the new Service.
		config.Host, config.ServerName = demo.AdminConfig(t).Host, "api.example.com"
		if !hasSecret(t, config, "kept") {
			t.Error("an old kubeconfig does not find the Secret")
		}
	}
}

func opensWithStandardTools(t *testing.T, tenant *sandbox.Tenant, s3 *sandbox.S3, keyHolder suite.Manual) {
	if _, err := exec.LookPath("zstd"); err != nil {
		t.Skip("SKIPPED: docs/archives.md needs zstd")
	}
	backup, page := tenant.BackupObject("before-cleanup"), suite.OpenManual(t, tenant.Site, "archives.md")
	tenant.Site.WaitReason(t, backup, v1alpha1.VerifiedReason, "")
	sandbox.Must(t, errors.Join(
		os.WriteFile(filepath.Join(page.Dir, "backup.age"), s3.Read(t, sandbox.ArchiveKey(backup)), 0o600),
		os.Symlink(filepath.Join(keyHolder.Dir, "identity.agekey"), filepath.Join(page.Dir, "identity.agekey"))))
	if listed := page.Run(t, "Open an archive"); !strings.Contains(listed, "kube-system") {
		t.Errorf("the namespaces are not there:\n%s", listed)
	}
}

// credentialsOf has the tenant issue one credential of each kind.
func credentialsOf(t *testing.T, tenant *sandbox.Tenant) map[string]*rest.Config {
	t.Helper()
	admin := tenant.AdminConfig(t)
	core := kubernetes.NewForConfigOrDie(admin).CoreV1()
	issued, err := core.ServiceAccounts("default").
		CreateToken(t.Context(), "default", &authenticationv1.TokenRequest{}, metav1.CreateOptions{})
	sandbox.Must(t, err)
	id, secret := tenant.Get(t).Status.Storage.ID[:6], strings.Repeat("a", 16)
	_, err = core.Secrets("kube-system").Create(t.Context(), &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: "bootstrap-token-" + id}, Type: corev1.SecretTypeBootstrapToken,
		StringData: map[string]string{"token-id": id, "token-secret": secret, "usage-bootstrap-authentication": "true"},
	}, metav1.CreateOptions{})
	sandbox.Must(t, err)
	return map[string]*rest.Config{
		"certificate":           {TLSClientConfig: rest.TLSClientConfig{CertData: admin.CertData, KeyData: admin.KeyData}},
		"service-account token": {BearerToken: issued.Status.Token},
		"bootstrap token":       {BearerToken: id + "." + secret},
	}
}

func expectApart(t *testing.T, issuer *sandbox.Tenant, credentials map[string]*rest.Config, other *sandbox.Tenant) {
	t.Helper()
	whoAmI := func(credential *rest.Config, at *sandbox.Tenant) error {
		config := rest.CopyConfig(credential)
		config.Host, config.CAData = at.AdminConfig(t).Host, at.AdminConfig(t).CAData
		_, err := kubernetes.NewForConfigOrDie(config).AuthenticationV1().SelfSubjectReviews().
			Create(t.Context(), &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
		return err
	}
	for kind, credential := range credentials {
		sandbox.Eventually(t, func() error { return whoAmI(credential, issuer) })
		// Go offers no certificate whose issuer the server does not name, and the request is then anonymous.
		if err := whoAmI(credential, other); !apierrors.IsUnauthorized(err) && !apierrors.IsForbidden(err) {
			t.Errorf("the %s of %s on %s: got %v", kind, issuer.Name, other.Name, err)
		}
	}
}

func kubeconfigNamed(namespace, name string) *v1alpha1.Kubeconfig {
	return &v1alpha1.Kubeconfig{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
}
