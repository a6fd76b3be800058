package storage

import (
	"fmt"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
)

func TestATenantOverItsQuotaCanOnlyDeleteAndThenRecovers(t *testing.T) {
	t.Parallel()
	ctx, site := t.Context(), suite.NewPrivateSite(t)
	site.MergePatch(t, site.DataStore, `{"spec": {"tenantQuota": "8Mi"}}`)
	tenant := site.CreateTenant(t, "demo")
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	prefix := tenant.StoragePrefix(t)
	maps := kubernetes.NewForConfigOrDie(tenant.AdminConfig(t)).CoreV1().ConfigMaps(metav1.NamespaceDefault)
	store := func(size int, options metav1.CreateOptions) error {
		_, err := maps.Create(ctx, &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{GenerateName: "a-"}, BinaryData: map[string][]byte{"a": make([]byte, size)},
		}, options)
		return err
	}
	awaitLimit := func(limit v1alpha1.StorageLimit) {
		t.Helper()
		tenant.WaitUntil(t, string(limit), func(tcp *v1alpha1.TenantControlPlane) bool {
			return tcp.Status.Storage.Limit == limit &&
				sandbox.Is(tcp, sandbox.AdminGate, metav1.ConditionFalse, v1alpha1.QuotaExceededReason)
		})
	}
	awaitRefusal := func(cause string, isRefusal func(error) bool, try func() error) {
		t.Helper()
		sandbox.Eventually(t, func() error {
			if err := try(); !isRefusal(err) || !strings.Contains(err.Error(), cause) {
				return fmt.Errorf("want a refusal with %q, got %w", cause, err)
			}
			return nil
		})
	}

	for range 7 {
		sandbox.Must(t, store(1_000_000, metav1.CreateOptions{}))
	}
	// One write takes it over, so that none of these can be refused.
	sandbox.Must(t, site.Etcd.Fill(ctx, prefix+"ballast/", 1, 1_400_000))
	awaitLimit(v1alpha1.LimitGrowth)
	awaitRefusal("storage quota", apierrors.IsForbidden, func() error {
		return store(1, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	})
	sandbox.Must(t, maps.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
	expect.FirstWriteSucceeds(t, tenant)

	// As an admin who has removed the policy could. The operator forgets the limit's details, and not the limit.
	sandbox.Must(t, site.Etcd.Fill(ctx, prefix+"ballast/", 14, 1<<20))
	awaitLimit(v1alpha1.LimitReadOnly)
	master := kubernetes.NewForConfigOrDie(tenant.ConfigFor(t, "hearth:soot", "system:masters")).CoreV1()
	write := func() error {
		_, err := master.Secrets(metav1.NamespaceDefault).
			Create(ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{GenerateName: "a-"}}, metav1.CreateOptions{})
		return err
	}
	awaitRefusal("permission denied", func(err error) bool { return err != nil }, write)
	sandbox.Must(t, site.Operator.Restart(ctx))
	sandbox.Eventually(t, write)
	_, err := site.Etcd.Root.Delete(ctx, prefix+"ballast/", clientv3.WithPrefix())
	sandbox.Must(t, err)
	expect.FirstWriteSucceeds(t, tenant)
	expect.ConsistentHistory(t, tenant)
}
