package compat

import (
	"bytes"
	"crypto/sha256"
	"crypto/x509"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/certs"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
)

// compatSpecs are the tenants to record, by name.
var compatSpecs = map[string]string{
	"plain": ``,
	// Its pods never start, so it stays in the first stage of both rotations.
	"elaborate": `certificates: {extraSANs: [api.example.com, 192.0.2.1], validity: 720h,
			caRotation: {id: "1"}, serviceAccountKeyRotation: {id: "1"}},
		network: {serviceCIDRs: [10.100.0.0/16, "fd00:1::/108"], podCIDRs: [10.200.0.0/16, "fd00:2::/56"],
			clusterDomain: example.test},
		apiServer: {extraArgs: [{name: v, value: "2"}], resources: {limits: {memory: 1Gi}}}, pod: {labels: {team: blue}},
		addons: {konnectivity: {enabled: true}}`,
}

// storedTenant is what a build has left of a tenant, in the management cluster and in etcd.
type storedTenant struct {
	Tenant       v1alpha1.TenantControlPlane `json:"tenant"`
	Service      corev1.Service              `json:"service"`
	Deployment   appsv1.Deployment           `json:"deployment"`
	Secrets      []corev1.Secret             `json:"secrets"`
	Etcd         map[string]string           `json:"etcd"`
	EtcdEndpoint string                      `json:"etcdEndpoint"`
	DataStoreUID types.UID                   `json:"dataStoreUID"`
}

func readStoredTenant(t *testing.T, tenant *sandbox.Tenant) *storedTenant {
	t.Helper()
	site := tenant.Site
	stored := &storedTenant{
		Tenant: *tenant.Get(t), Secrets: tenant.Secrets(t), Etcd: map[string]string{},
		EtcdEndpoint: site.Etcd.Endpoint, DataStoreUID: site.DataStore.UID,
	}
	sandbox.Must(t, site.Client.Get(t.Context(), tenant.ObjectKey, &stored.Service))
	sandbox.Must(t, site.Client.Get(t.Context(), tenant.ObjectKey, &stored.Deployment))
	for key, entry := range site.Etcd.Entries(t, "/"+stored.Tenant.Status.Storage.ID+"/") {
		stored.Etcd[key] = entry.Value
	}
	return stored
}

func recordTenant(t *testing.T, site *sandbox.Site, name, spec string) {
	tenant := site.PodlessTenant(t, name)
	sandbox.Must(t, site.Client.Create(t.Context(), sandbox.Manifest(t, "TenantControlPlane", site.Namespace, name,
		fmt.Sprintf("version: v1.34.3, dataStoreRef: {name: %s}, %s", site.DataStore.Name, spec))))
	tenant.WaitProvisioned(t)
	if tenant.Get(t).Spec.Certificates.CARotation.ID != "" {
		// New keys have answered the first id.
		tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
			tcp.Spec.Certificates.CARotation.ID, tcp.Spec.Certificates.ServiceAccountKeyRotation.ID = "2", "2"
		})
		tenant.WaitProvisioned(t)
	}
	content, err := yaml.Marshal(readStoredTenant(t, tenant))
	sandbox.Must(t, err)
	const banner = "# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.\n"
	recordCompatFile(t, name+".yaml", append([]byte(banner), content...))
}

func TestCompatStoredTenantsAreTakenUpUnchanged(t *testing.T) {
	t.Parallel()
	if *compatRecord != "" {
		site := suite.NewPrivateSite(t)
		for name, spec := range compatSpecs {
			recordTenant(t, site, name, spec)
		}
	}
	for _, file := range compatFiles(t, "*.yaml") {
		t.Run(filepath.Base(filepath.Dir(file))+"/"+filepath.Base(file), func(t *testing.T) {
			site := suite.NewPrivateSite(t)
			site.Operator.Stop()
			tenant := plantTenant(t, site, file)
			before := readStoredTenant(t, tenant)
			// The stored status must not pass for this build's.
			tenant.Update(t, sandbox.HarmlessEdit)
			sandbox.Must(t, site.Operator.Start(t.Context()))
			tenant.WaitProvisioned(t)

			after := readStoredTenant(t, tenant)
			if diff := cmp.Diff(before.Deployment.Spec.Template, after.Deployment.Spec.Template); diff != "" {
				t.Errorf("the pods roll:\n%s", diff)
			}
			if diff := cmp.Diff(before.Etcd, after.Etcd); diff != "" || len(after.Etcd) == 0 {
				t.Errorf("the keys in etcd have moved or changed:\n%s", diff)
			}
			was, now := before.Tenant.Status.Certificates.CARotation, after.Tenant.Status.Certificates.CARotation
			if was.Stage != now.Stage {
				t.Errorf("the rotation was at %q, and is at %q", was.Stage, now.Stage)
			}
			for _, secret := range before.Secrets {
				for name, now := range tenant.Secret(t, secret.Name).Data {
					if was, existed := secret.Data[name]; existed && !bytes.Equal(was, now) {
						t.Errorf("%s in the Secret %s has changed", name, secret.Name)
					}
				}
			}
			newerTemplateWaitsForARollout(t, tenant)
		})
	}
}

func newerTemplateWaitsForARollout(t *testing.T, tenant *sandbox.Tenant) {
	// So far, only the konnectivity server and API servers before 1.34 have changed.
	spec := tenant.Get(t).Spec
	hasNewer := spec.Addons.Konnectivity.Enabled || strings.TrimPrefix(spec.Version, "v") < "1.34"
	isNewer := func() bool {
		deployment := readStoredTenant(t, tenant).Deployment.String()
		return strings.Contains(deployment, "--keepalive-time") || strings.Contains(deployment, "APIServerTracing")
	}
	differs := hasNewer && !isNewer()
	for _, step := range []struct {
		what     string
		edit     sandbox.Edit
		outdated bool
	}{
		{"a renewal", sandbox.ReissueNow, differs},
		{"sleep", sandbox.Replicas(0), differs},
		{"waking", sandbox.Replicas(1), differs},
		{"rollout.after", func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Rollout.After = new(metav1.Now()) }, false},
	} {
		tenant.Update(t, step.edit)
		tcp := tenant.WaitUntil(t, step.what, func(tcp *v1alpha1.TenantControlPlane) bool {
			return tcp.Status.ObservedGeneration == tcp.Generation
		})
		if tcp.Status.PodTemplateOutdated != step.outdated || isNewer() != (hasNewer && !step.outdated) {
			t.Errorf("after %s, status says outdated: %t, and the template is newer: %t",
				step.what, tcp.Status.PodTemplateOutdated, isNewer())
		}
	}
}

// plantTenant puts a fixture into a Site. It changes only what cannot be the same there: addresses,
// UIDs, generations, the namespace, etcd's CA and, so that the fixture never ages, the dates in its certificates.
func plantTenant(t *testing.T, site *sandbox.Site, file string) *sandbox.Tenant {
	t.Helper()
	content, err := os.ReadFile(file)
	sandbox.Must(t, err)
	parse := func(text string) *storedTenant {
		stored := &storedTenant{}
		sandbox.Must(t, yaml.UnmarshalStrict([]byte(text), stored))
		return stored
	}
	create := func(object client.Object) {
		t.Helper()
		object.SetResourceVersion("")
		object.SetUID("")
		sandbox.Must(t, site.Client.Create(t.Context(), object))
	}
	old := parse(string(content))
	tenant := site.PodlessTenant(t, old.Tenant.Name)
	swaps := []string{
		old.Tenant.Spec.DataStoreRef.Name, site.DataStore.Name, old.Tenant.Namespace, site.Namespace,
		old.EtcdEndpoint, site.Etcd.Endpoint, string(old.DataStoreUID), string(site.DataStore.UID),
	}
	// Each object that is created tells something that the next ones refer to.
	swapped := func() *storedTenant { return parse(strings.NewReplacer(swaps...).Replace(string(content))) }
	tcp := &swapped().Tenant
	create(tcp)
	swaps = append(swaps, string(old.Tenant.UID), string(tcp.UID))
	service := &swapped().Service
	service.Spec.ClusterIP, service.Spec.ClusterIPs = "", nil
	create(service)
	swaps = append(swaps, old.Service.Spec.ClusterIP, service.Spec.ClusterIP)

	stored := swapped()
	got, want := recordedChecksum(stored), stored.Deployment.Spec.Template.Annotations[recordedChecksumAnnotation]
	if got != want {
		t.Fatalf("the fixture's certificates have the checksum %s, and its pods %s", got, want)
	}
	transplantCertificates(t, stored, site.Etcd.CA, strings.NewReplacer(swaps...))
	metav1.SetMetaDataAnnotation(&stored.Deployment.Spec.Template.ObjectMeta,
		recordedChecksumAnnotation, recordedChecksum(stored))
	for _, secret := range stored.Secrets {
		create(&secret)
	}
	create(&stored.Deployment)
	tcp.Status = stored.Tenant.Status
	// The new object counts its generations from one.
	tcp.Status.ObservedGeneration = tcp.Generation
	for i := range tcp.Status.Conditions {
		tcp.Status.Conditions[i].ObservedGeneration = tcp.Generation
	}
	sandbox.Must(t, site.Client.Status().Update(t.Context(), tcp))
	for key, value := range stored.Etcd {
		_, err := site.Etcd.Root.Put(t.Context(), key, value)
		sandbox.Must(t, err)
	}
	return tenant
}

func transplantCertificates(t *testing.T, stored *storedTenant, etcdCA pki.Pair, swap *strings.Replacer) {
	t.Helper()
	age := time.Since(stored.Tenant.CreationTimestamp.Time).Truncate(time.Second) - time.Minute
	authorities := []pki.Pair{etcdCA}
	for _, secret := range stored.Secrets {
		authorities = append(authorities, controlplane.PairOf(&secret),
			pki.Pair{Cert: secret.Data["next.crt"], Key: secret.Data["next.key"]})
	}
	// Signatures differ each time, and every copy of a CA must have the same bytes.
	done := map[string]*x509.Certificate{}
	transplant := func(c *x509.Certificate) *x509.Certificate {
		if c.Subject.CommonName == "etcd-ca" {
			return certs.In(t, etcdCA.Cert)[0]
		}
		if done[string(c.Raw)] == nil {
			for i, name := range c.DNSNames {
				c.DNSNames[i] = swap.Replace(name)
			}
			for i, address := range c.IPAddresses {
				c.IPAddresses[i] = net.ParseIP(swap.Replace(address.String()))
			}
			done[string(c.Raw)] = certs.Redated(t, c, age, authorities...)
		}
		return done[string(c.Raw)]
	}
	for _, secret := range stored.Secrets {
		for name, file := range secret.Data {
			if bytes.Contains(file, []byte("server: ")) {
				file = []byte(swap.Replace(string(file)))
			}
			secret.Data[name] = certs.Map(t, file, transplant)
		}
	}
}

const recordedChecksumAnnotation = "hearth.dev/certificates-checksum"

// recordedChecksum repeats the operator's on purpose: a build that computes another would roll every tenant.
func recordedChecksum(stored *storedTenant) string {
	files := map[string][]byte{}
	for _, secret := range stored.Secrets {
		switch strings.TrimPrefix(secret.Name, stored.Tenant.Name) {
		case "-certs":
			maps.Copy(files, secret.Data)
		case "-sa":
			files["sa.key"] = secret.Data[corev1.TLSPrivateKeyKey]
		}
	}
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(digest, "%s %d %s", name, len(files[name]), files[name])
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:16])
}
