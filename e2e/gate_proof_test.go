package e2e

import (
	"crypto/x509"
	"os"
	"path/filepath"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/sandbox"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
)

func TestTheProofCoversEveryRoute(t *testing.T) {
	t.Parallel()
	runOnOneTenant(t, newSite(t).CreateTenant(t, "demo", sandbox.Replicas(2)),
		tenantStep{"a replica that comes and goes changes nothing", replacedPodChangesNothing},
		tenantStep{"one replica that lacks the binding", oneReplicaLacksBinding},
		tenantStep{"one replica whose certificate lacks the host of admin.svc", oneReplicaLacksHost},
		tenantStep{"a Service that leads nowhere", serviceLeadsNowhere},
	)
}

// replacePod deletes a pod and waits for its successor, which gets the arguments, to be ready.
func replacePod(t *testing.T, tenant *sandbox.Tenant, pod corev1.Pod, args ...string) (successor corev1.Pod) {
	t.Helper()
	known := map[string]bool{}
	for _, pod := range tenant.Pods() {
		known[pod.Name] = true
	}
	tenant.Rig(func(r *sandbox.Rigging) { r.APIServerArgs = args })
	sandbox.Must(t, tenant.Site.Client.Delete(t.Context(), &pod))
	tenant.WaitUntil(t, "a new ready pod", func(*v1alpha1.TenantControlPlane) bool {
		for _, successor = range servingPods(t, tenant) {
			if !known[successor.Name] {
				return true
			}
		}
		return false
	})
	return successor
}

func replacedPodChangesNothing(t *testing.T, tenant *sandbox.Tenant) {
	stayedOpen := staysTrue(t, tenant, adminGate)
	replacePod(t, tenant, servingPods(t, tenant)[0])
	tenant.WaitUntil(t, "the old pod to end", func(*v1alpha1.TenantControlPlane) bool { return len(tenant.Pods()) == 2 })
	tenant.Update(t, harmlessEdit)
	tenant.WaitTrue(t, adminGate)
	stayedOpen()
}

// oneReplicaLacksBinding stands in for an RBAC cache that lags with a replica that reads another prefix.
func oneReplicaLacksBinding(t *testing.T, tenant *sandbox.Tenant) {
	release := tenant.HoldAdminBinding(t)
	odd := replacePod(t, tenant, servingPods(t, tenant)[0], "--etcd-prefix=/"+tenant.Get(t).Status.Storage.ID+"/elsewhere")
	tenant.WaitFalse(t, adminGate, v1alpha1.CredentialRefusedReason, v1alpha1.PhaseFailedReason, v1alpha1.BindingDriftedReason)
	tenant.Rig(func(r *sandbox.Rigging) { r.BeforeReady = nil })
	replacePod(t, tenant, odd)
	release()
}

func oneReplicaLacksHost(t *testing.T, tenant *sandbox.Tenant) {
	ca, err := pki.ParseAuthority(controlplane.PairOf(tenant.Secret(t, v1alpha1.CASecretName(tenant.Name))), time.Now())
	sandbox.Must(t, err)
	serving, err := pki.NewIssuer(v1alpha1.Certificates{}, time.Now()).Ensure(ca, pki.Profile{
		CommonName: "kube-apiserver", Usages: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		Hosts: []string{"kubernetes", "kubernetes.default", "kubernetes.default.svc", "localhost", tenant.Get(t).Status.Endpoint.Host},
	}, pki.Pair{})
	sandbox.Must(t, err)
	file := filepath.Join(t.TempDir(), "serving.pem")
	sandbox.Must(t, os.WriteFile(file, append(serving.Cert, serving.Key...), 0o600))

	odd := replacePod(t, tenant, servingPods(t, tenant)[0], "--tls-cert-file="+file, "--tls-private-key-file="+file)
	tenant.WaitFalse(t, adminGate, v1alpha1.CertificateMismatchReason)
	replacePod(t, tenant, odd)
}

func serviceLeadsNowhere(t *testing.T, tenant *sandbox.Tenant) {
	tenant.Rig(func(r *sandbox.Rigging) { r.Unrouted = true })
	// Nothing tells soot of this, so only its periodic proof can find it.
	tenant.WaitFalse(t, adminGate, v1alpha1.UnreachableReason)
	tenant.Update(t, harmlessEdit)
	tcp := tenant.WaitUntil(t, "a verdict on the new generation", func(tcp *v1alpha1.TenantControlPlane) bool {
		return sandbox.Is(tcp, adminGate, metav1.ConditionFalse, v1alpha1.UnreachableReason) && tcp.Status.AdminKubeconfig.ObservedGeneration == tcp.Generation
	})
	assertNeverOpenAt(t, tenant, tcp.Generation)
	tenant.Rig(func(r *sandbox.Rigging) { r.Unrouted = false })
}
