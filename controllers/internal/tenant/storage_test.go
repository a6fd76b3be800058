package tenant

import (
	"bytes"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	clocktesting "k8s.io/utils/clock/testing"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
)

// storeCanary puts a key among the tenant's data, and returns what reports whether it is still there.
func storeCanary(t *testing.T, tenant *sandbox.Tenant) (alive func() bool) {
	t.Helper()
	key := tenant.StoragePrefix(t) + "canary"
	_, err := tenant.Site.Etcd.Root.Put(t.Context(), key, "")
	sandbox.Must(t, err)
	return func() bool { return len(tenant.Site.Etcd.Entries(t, key)) == 1 }
}

func retainData(tcp *v1alpha1.TenantControlPlane) {
	tcp.Spec.DeletionPolicy = v1alpha1.DeletionPolicyRetain
}

func TestATenantWaitsForAUsableDataStore(t *testing.T) {
	t.Parallel()
	site := newFixture(t)
	store, secret := site.Etcd.DataStore(site.Operator.Namespace, site.Namespace+"-late")
	tenant := site.PodlessTenant(t, "demo").Create(t, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.DataStoreRef.Name = store.Name
	})
	tenant.WaitNotReady(t, v1alpha1.DataStoreNotFoundReason, store.Name)

	_, err := site.Etcd.Root.AuthDisable(t.Context())
	sandbox.Must(t, err)
	store.Spec.AllowedNamespaces = []string{"others"}
	sandbox.Must(t, site.Client.Create(t.Context(), store))
	t.Cleanup(func() { site.Discard(t, store) })
	tenant.WaitNotReady(t, v1alpha1.NamespaceNotAllowedReason, site.Namespace)

	site.MergePatch(t, store, `{"spec": {"allowedNamespaces": ["others", "`+site.Namespace+`"]}}`)
	tenant.WaitNotReady(t, v1alpha1.DataStoreNotReadyReason, v1alpha1.SecretsMissingReason)

	sandbox.Must(t, site.Client.Create(t.Context(), secret))
	tenant.WaitNotReady(t, v1alpha1.DataStoreNotReadyReason, v1alpha1.AuthenticationDisabledReason)
	if keys := site.Etcd.Entries(t, ""); len(keys) > 0 || len(tenant.Pods()) > 0 {
		t.Errorf("the tenant has %d keys and %d pods on an etcd without authentication", len(keys), len(tenant.Pods()))
	}

	_, err = site.Etcd.Root.AuthEnable(t.Context())
	sandbox.Must(t, err)
	tenant.WaitProvisioned(t)
	expect.ConsistentHistory(t, tenant)
}

func TestATenantNeverStartsOnEmptyStorage(t *testing.T) {
	t.Parallel()
	site := newFixture(t)
	tenant := site.PodlessTenant(t, "demo").Create(t, retainData)
	tenant.WaitProvisioned(t)
	prefix := tenant.StoragePrefix(t)
	snapshot := site.Etcd.Entries(t, prefix)

	sandbox.Must(t, site.Etcd.Wipe(t.Context()))
	tenant.WaitFalse(t, v1alpha1.DataStoreReadyCondition, v1alpha1.DataMissingReason)
	tenant.WaitUntil(t, "its pod to be stopped", func(tcp *v1alpha1.TenantControlPlane) bool {
		return *tcp.Status.Replicas == 0
	})
	// A pod that restarts must not be able to bootstrap an empty cluster either.
	user := strings.Trim(prefix, "/")
	if _, err := site.Etcd.Root.UserGet(t.Context(), user); !errors.Is(err, rpctypes.ErrUserNotFound) {
		t.Errorf("the tenant's user in the empty etcd: got %v, want none", err)
	}

	// A new object has no mark, so the one on the datastore Secret must hold.
	tenant.Delete(t)
	sandbox.Eventually(t, func() error {
		if !apierrors.IsNotFound(site.Client.Get(t.Context(), tenant.ObjectKey, &appsv1.Deployment{})) {
			return errors.New("the old Deployment is still there")
		}
		return nil
	})
	tenant.Create(t).WaitFalse(t, v1alpha1.DataStoreReadyCondition, v1alpha1.DataMissingReason)
	expect.NoDeployment(t, tenant)
	if keys := site.Etcd.Entries(t, ""); len(keys) > 0 {
		t.Errorf("the empty etcd was given %v", slices.Collect(maps.Keys(keys)))
	}

	for key, entry := range snapshot {
		_, err := site.Etcd.Root.Put(t.Context(), key, entry.Value)
		sandbox.Must(t, err)
	}
	tenant.WaitProvisioned(t)
}

func TestAWipeUnderAQuietTenantIsFoundByThePoll(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	tenant := f.rolledOut(t)
	f.waitUntilIdle(t, tenant)
	if keys := f.reconciler.tenantsWithoutMarker(t.Context()); len(keys) > 0 {
		t.Errorf("%v have their data", keys)
	}
	_, err := f.Etcd.Root.Delete(t.Context(), tenant.StoragePrefix(t), clientv3.WithPrefix())
	sandbox.Must(t, err)
	// A second poll starts at once, and saves waiting for the first one's turn.
	queue := workqueue.NewTypedRateLimitingQueue(workqueue.DefaultTypedControllerRateLimiter[ctrl.Request]())
	defer queue.ShutDown()
	sandbox.Must(t, f.reconciler.pollMarkers(t.Context(), queue))
	sandbox.Eventually(t, func() error {
		if queue.Len() > 0 {
			f.reconcile(t, tenant)
		}
		if !sandbox.Is(tenant.Get(t), dataStoreReady, metav1.ConditionFalse, v1alpha1.DataMissingReason) {
			return errors.New("the wipe is not noticed")
		}
		return nil
	})
}

func TestATenantWhoseNamespaceIsNoLongerAllowedIsStillRenewed(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	tenant := f.rolledOut(t)
	before := tenant.AdminConf(t)
	f.MergePatch(t, f.DataStore, `{"spec": {"allowedNamespaces": ["others"]}}`)
	tenant.WaitFalse(t, dataStoreReady, v1alpha1.NamespaceNotAllowedReason)
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Certificates.Validity, tcp.Spec.Service.Port = &metav1.Duration{Duration: 2 * time.Hour}, 7443
	})
	tenant.WaitTrue(t, certificatesReady)
	tenant.WaitFalse(t, rolledOut, v1alpha1.PendingReason)
	gate := tenant.WaitFalse(t, sandbox.AdminGate, v1alpha1.DataStoreNotReadyReason)
	if bytes.Equal(before, tenant.AdminConf(t)) || tenant.Get(t).Status.Endpoint.Port == 7443 ||
		strings.Contains(gate.Message, "write") {
		t.Errorf("it is not renewed, or is edited, or is said to fail: %s", sandbox.Summary(tenant.Get(t)))
	}
}

func TestOneLostRequestChangesNoCondition(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	tenant := f.rolledOut(t)
	f.waitUntilIdle(t, tenant)
	// The manager's own reconciles would heal what this one reports, so it has a clock and a memory of its own.
	clock := clocktesting.NewFakePassiveClock(time.Now())
	r := &Reconciler{
		Writer: f.reconciler.Writer, Clock: clock, requeue: requeue.NewPolicy(), clusters: f.reconciler.clusters,
		BackupStores: f.reconciler.BackupStores, gateways: f.reconciler.gateways,
		Stores: &datastore.Stores{Cache: lossyReader{f.reconciler.Client}, Namespace: f.Operator.Namespace, Clock: clock},
	}
	stayed := expect.StaysTrue(t, tenant, rolledOut)
	if _, err := r.Reconcile(t.Context(), ctrl.Request{NamespacedName: tenant.ObjectKey}); !errors.Is(err, io.EOF) {
		t.Errorf("the reconcile has ended with %v", err)
	}
	stayed()

	clock.SetTime(clock.Now().Add(requestGrace))
	_, _ = r.Reconcile(t.Context(), ctrl.Request{NamespacedName: tenant.ObjectKey})
	if !slices.ContainsFunc(tenant.History(t), func(tcp *v1alpha1.TenantControlPlane) bool {
		return strings.Contains(conditions.GetMessage(tcp, rolledOut), io.EOF.Error())
	}) {
		t.Error("requests that stay unanswered are never reported")
	}
}

// lossyReader loses the first request of the storage step.
type lossyReader struct{ client.Reader }

func (lossyReader) Get(context.Context, client.ObjectKey, client.Object, ...client.GetOption) error {
	return io.EOF
}
