package lifecycle

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"reflect"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

func TestTheSnapshotPageBringsBackALostTenant(t *testing.T) {
	t.Parallel()
	version, _ := exec.CommandContext(t.Context(), "openssl", "version").Output()
	if !bytes.HasPrefix(version, []byte("OpenSSL 3")) {
		t.Skip("SKIPPED: docs/snapshots.md needs OpenSSL 3")
	}
	site := suite.NewPrivateSite(t)
	manual := suite.OpenManual(t, site, "snapshots.md", "HEARTH="+site.Operator.Namespace, "STORE="+site.DataStore.Name,
		"CA_SECRET="+site.DataStore.Spec.Etcd.Credentials.CASecretName, "ENDPOINT="+site.Etcd.Endpoint,
		"MEMBER=default", "PEER_URL="+site.Etcd.PeerURL(), "MEMBERS=default="+site.Etcd.PeerURL(),
		"DATA_DIR="+site.Etcd.DataDir())
	address := site.NewAddress()
	tenant := site.CreateTenant(t, "demo", func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Service.Type, tcp.Spec.ControlPlaneEndpoint.Host = corev1.ServiceTypeLoadBalancer, address
	})
	routeAddressToService := func() {
		sandbox.Eventually(t, func() error {
			var service corev1.Service
			err := site.Client.Get(t.Context(), tenant.ObjectKey, &service)
			service.Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{IP: address}}
			return errors.Join(err, site.Client.Status().Update(t.Context(), &service))
		})
	}
	routeAddressToService()
	original, ci := tenant.WaitTrue(t, v1alpha1.ReadyCondition), issueAdminLikeKubeconfig(t, tenant, "ci")
	oldAdmin, oldCI, identity := tenant.AdminConf(t), kubeconfigOnceReady(t, tenant, ci), tenant.IdentitySecrets(t)
	sandbox.Must(t, traffic.CreateSecret(t.Context(), oldAdmin, "kept"))
	manual.Run(t, "Reach etcd as root", "Back up")

	loseEverything(t, tenant, ci)
	manual.Run(t, "Restore the objects")
	routeAddressToService()
	tenant.WaitFalse(t, v1alpha1.DataStoreReadyCondition, v1alpha1.DataMissingReason)
	expect.NoDeployment(t, tenant)

	site.Etcd.Stop()
	sandbox.Must(t, os.RemoveAll(site.Etcd.DataDir()))
	manual.Run(t, "Restore etcd")
	sandbox.Must(t, site.Etcd.Start(t.Context()))
	manual.Run(t, "Check the result")

	if restored := tenant.Get(t); restored.UID == original.UID || restored.Status.Storage != original.Status.Storage {
		t.Errorf("the restored tenant has the UID %s and %v; the original had %s and %v",
			restored.UID, restored.Status.Storage, original.UID, original.Status.Storage)
	}
	if !reflect.DeepEqual(tenant.IdentitySecrets(t), identity) {
		t.Error("the identity changed")
	}
	kubeconfigOnceReady(t, tenant, ci)
	for _, kubeconfig := range [][]byte{oldAdmin, oldCI} {
		kept := &corev1.Secret{}
		sandbox.Must(t, clientsetFor(t, kubeconfig).CoreV1().RESTClient().Get().
			Namespace("kube-system").Resource("secrets").Name("kept").Do(t.Context()).Into(kept))
		if string(kept.Data["name"]) != "kept" {
			t.Errorf("the restored Secret holds %q", kept.Data)
		}
	}

	prefix := tenant.StoragePrefix(t)
	if claims := site.Etcd.Entries(t, prefix+"_hearth/claims/"); len(claims) != 2 {
		t.Errorf("want the lost cluster's claim and the new one, got %v", claims)
	}
	manual.Run(t, "Reach etcd as root", "Drop the claims of a cluster that is gone")
	tenant.Delete(t)
	if keys := site.Etcd.Entries(t, prefix); len(keys) > 0 {
		t.Errorf("%d keys outlived the only tenant", len(keys))
	}
}

// loseEverything leaves a running operator, empty namespaces and an empty etcd.
func loseEverything(t *testing.T, tenant *sandbox.Tenant, kubeconfig *v1alpha1.Kubeconfig) {
	t.Helper()
	site := tenant.Site
	site.Operator.Process.Kill()
	for _, object := range []client.Object{kubeconfig.DeepCopy(), tenant.Object(), site.DataStore.DeepCopy()} {
		site.Discard(t, object)
	}
	for _, namespace := range []string{site.Namespace, site.Operator.Namespace} {
		sandbox.Must(t, site.Client.DeleteAllOf(t.Context(), &corev1.Secret{}, client.InNamespace(namespace)))
	}
	sandbox.Eventually(t, func() error {
		for _, object := range []client.Object{&appsv1.Deployment{}, &corev1.Service{}} {
			if !apierrors.IsNotFound(site.Client.Get(t.Context(), tenant.ObjectKey, object)) || len(tenant.Pods()) > 0 {
				return errors.New("garbage collection has not finished")
			}
		}
		return nil
	})
	sandbox.Must(t, errors.Join(site.Etcd.Wipe(t.Context()), site.Operator.Start(t.Context())))
}
