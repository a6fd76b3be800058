//go:build e2e

package cluster

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

// backupsBringATenantBack follows docs/backup.md. Nothing here restarts the worker's kubelet, and nothing would if it
// exited. It ends on another management cluster.
func (s *suite) backupsBringATenantBack(t *testing.T) {
	s.needOwnNode(t, "it joins a worker, and destroys the management cluster")
	s3, err := sandbox.Launcher(t).StartS3(t.Context(), node.Address)
	must(t, err)
	store, secret := s3.BackupStore(operatorNamespace, v1alpha1.DefaultBackupStoreName)
	must(t, s.client.Create(t.Context(), secret.DeepCopy()))
	must(t, s.client.Create(t.Context(), store))

	s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) {
		reachable(spec)
		spec.Replicas, spec.Backup.Keep = new(int32(1)), 1
	})
	worker, err := s.node.NewWorker(limited(t), s.node.Release)
	must(t, err)
	defer worker.Stop()
	s.demo.waitTrue(t, v1alpha1.ReadyCondition)
	s.demo.waitTrue(t, v1alpha1.BackupCurrentCondition)
	expired := s.demo.get(t).Status.LastBackup.Name
	admin, ci := s.demo.admin(t), s.demo.issue(t, "ci", "{clusterRole: view}")
	join(t, admin, worker)
	admin.kubectl(t, "create", "namespace", "shop")
	admin.kubectl(t, "create", "deployment", "web", "--namespace=shop", "--image="+node.ToolsImage)
	awaitWeb(t, admin, 1)

	s.apply(t, tenantNamespace, `{apiVersion: hearth.dev/v1alpha1, kind: TenantBackup,
		metadata: {name: b, labels: {hearth.dev/scheduled: "true"}}, spec: {tenantControlPlaneRef: {name: demo}}}`)
	s.wait(t, tenantNamespace, "tenantbackup/b", "condition=Ready")
	s.wait(t, tenantNamespace, "tenantbackup/"+expired, "delete")
	s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) { spec.Backup.Keep = 0 })
	// Only an edit has the store checked again, and the next one then overtakes the status of that check.
	s.provoke(t, right{true, "get", "backupstores.hearth.dev"}, func() {
		for keep := 15; keep >= 5; keep-- {
			edit := fmt.Appendf(nil, `{"spec": {"defaults": {"keep": %d}}}`, keep)
			must(t, s.client.Patch(t.Context(), store, client.RawPatch(types.MergePatchType, edit)))
		}
	})
	s.wait(t, operatorNamespace, "backupstore/default", "condition=Ready")

	if !t.Run("after its namespace was deleted", func(t *testing.T) {
		nothingLost := s.writeThroughout(t, s.tenant(tenantNamespace, "neighbour"))
		admin.kubectl(t, "delete", "pods,deployments", "--all", "--namespace=shop", "--grace-period=1")
		admin.kubectl(t, "delete", "namespace/shop", "--timeout="+patience.String())
		s.apply(t, tenantNamespace, `{apiVersion: hearth.dev/v1alpha1, kind: TenantRestore, metadata: {name: undo},
			spec: {tenantControlPlaneRef: {name: demo}, backupRef: {name: b}}}`)
		s.wait(t, tenantNamespace, "tenantrestore/undo", "condition=Ready")
		awaitWeb(t, admin, 1)
		nothingLost()
	}) {
		return
	}

	t.Run("after the management cluster and its etcd were destroyed", func(t *testing.T) {
		lost := s.kubectl(t, "get", "namespace", tenantNamespace, "--output=jsonpath={.metadata.uid}")
		must(t, s.node.Replace(limited(t)))
		must(t, s.node.LoadArchive(limited(t), imageArchive))
		s.prepare(t)
		must(t, s.client.Create(t.Context(), secret))
		s.helm(t, "install", "defaultBackupStore."+strings.Join([]string{
			"s3.endpoint=" + s3.Endpoint, "s3.bucket=" + sandbox.Bucket, "s3.credentialsSecretName=" + secret.Name,
			"encryption.ageSecretName=" + secret.Name, "adopt[0].from=" + lost, "adopt[0].namespace=" + tenantNamespace,
		}, ",defaultBackupStore."))
		s.apply(t, tenantNamespace, `{apiVersion: hearth.dev/v1alpha1, kind: TenantControlPlane, metadata: {name: demo},
			spec: {replicas: 1, restoreFrom: {backupRef: {name: b}, identity: Keep}}}`)
		s.demo.waitTrue(t, v1alpha1.ReadyCondition)

		// Only a kubelet whose watch works can start a pod that is new.
		admin.kubectl(t, "scale", "deployment/web", "--namespace=shop", "--replicas=2")
		awaitWeb(t, admin, 2)
		ci.kubectl(t, "get", "pods", "--namespace=shop")
		s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) { spec.RestoreFrom = nil })
		s.provoke(t, right{false, "delete", "tenantrestores.hearth.dev"}, func() {})
	})
}

// awaitWeb waits until that many pods run a command. Their status would not do, since a restore brings that back too.
func awaitWeb(t *testing.T, admin cli, count int) {
	t.Helper()
	eventually(t, func() error {
		list, err := admin.try(t, "kubectl", "get", "pods", "--namespace=shop", "--output=name")
		pods := strings.Fields(list)
		for _, pod := range pods {
			if err == nil {
				_, err = admin.try(t, "kubectl", "exec", "--namespace=shop", pod, "--", "busybox", "true")
			}
		}
		if err == nil && len(pods) != count {
			err = fmt.Errorf("the pods are %v", pods)
		}
		return err
	})
}

// writeThroughout makes a tenant and writes to it, until the check that no write has failed or been lost.
func (s *suite) writeThroughout(t *testing.T, c tenant) (nothingLost func()) {
	t.Helper()
	c.create(t, "replicas: 1")
	c.waitTrue(t, v1alpha1.ReadyCondition)
	config, err := clientcmd.BuildConfigFromFlags("", c.admin(t).kubeconfig)
	must(t, err)
	written := 0
	stop := traffic.Repeat(t, 50*time.Millisecond, func(ctx context.Context) {
		if err := traffic.WriteOnce(context.WithoutCancel(ctx), config); err != nil {
			t.Errorf("a write to %s: %v", c.Name, err)
			return
		}
		written++
	})
	return func() {
		t.Helper()
		stop()
		stored, err := kubernetes.NewForConfigOrDie(config).CoreV1().Secrets(metav1.NamespaceSystem).
			List(t.Context(), metav1.ListOptions{})
		if must(t, err); len(stored.Items) != written || written == 0 {
			t.Errorf("%s has %d of %d writes", c.Name, len(stored.Items), written)
		}
		t.Logf("%s has all of %d writes", c.Name, written)
	}
}
