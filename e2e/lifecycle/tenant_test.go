package lifecycle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

func atVersion(version string) sandbox.Edit {
	return func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Version = version }
}

// versionInTenant fails unless kube-proxy and kubeadm-config are for that version.
func versionInTenant(t *testing.T, tenant *sandbox.Tenant, version string) {
	t.Helper()
	master := tenant.MasterClientset(t, "")
	proxy, err := master.AppsV1().DaemonSets(metav1.NamespaceSystem).Get(t.Context(), "kube-proxy", metav1.GetOptions{})
	sandbox.Must(t, err)
	config, err := master.CoreV1().ConfigMaps(metav1.NamespaceSystem).
		Get(t.Context(), "kubeadm-config", metav1.GetOptions{})
	sandbox.Must(t, err)
	image := proxy.Spec.Template.Spec.Containers[0].Image
	if !strings.HasSuffix(image, version) || !strings.Contains(config.Data["ClusterConfiguration"], version) {
		t.Errorf("want %s in the image %s and in %v", version, image, config.Data)
	}
}

func TestAnUpgradeFailsNoRequest(t *testing.T) {
	t.Parallel()
	const from, to = "v1.33.4", "v1.34.3"
	programs, err := sandbox.FindPrograms(t.Context())
	if sandbox.Must(t, err); programs.Versions[from] == "" || programs.Versions[to] == "" {
		t.Skipf("SKIPPED: HEARTH_PROGRAMS names no directories with the programs of Kubernetes %s and %s", from, to)
	}
	tenant := suite.NewSite(t).CreateTenant(t, "demo", atVersion(from), sandbox.Replicas(2))
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	assertRuns := func(version string) {
		t.Helper()
		for _, pod := range tenant.ServingPods(t) {
			running, err := tenant.MasterClientset(t, pod.Status.PodIP).ServerVersion()
			if err != nil || running.GitVersion != version {
				t.Errorf("%s runs %v (error: %v), want %s", pod.Name, running, err, version)
			}
		}
		versionInTenant(t, tenant, version)
	}
	assertRuns(from)
	check := startSteadyClient(t, tenant.AdminConf(t))
	stayedAvailable := expect.StaysTrue(t, tenant, v1alpha1.AvailableCondition)

	// The second new pod is held back, so that both versions serve for as long as the test looks.
	tenant.Update(t, atVersion(to))
	sandbox.Eventually(t, func() error {
		notStarted := func(pod *sandbox.Pod) bool { return pod.Process("kube-apiserver") == nil }
		if pods := tenant.Pods(); len(pods) < 3 || slices.ContainsFunc(pods, notStarted) {
			return errors.New("the first new pod has not started")
		}
		return nil
	})
	tenant.Rig(func(r *sandbox.Rigging) { r.Held = true })
	tenant.WaitUntil(t, "two versions", func(tcp *v1alpha1.TenantControlPlane) bool {
		return len(tcp.Status.Versions) == 2 && sandbox.Is(tcp, v1alpha1.AddonsReadyCondition, metav1.ConditionTrue)
	})
	versionInTenant(t, tenant, from)
	tenant.Rig(func(r *sandbox.Rigging) { r.Held = false })

	suite.OpenManual(t, tenant.Site, "lifecycle.md").Run(t, "Upgrade")
	assertRuns(to)
	waitForOldPodsToEnd(t, tenant)
	check()
	stayedAvailable()
	expect.PodTemplates(t, tenant, 2)
	expect.ConsistentHistory(t, tenant)
}

// Whichever API server the sandbox has stands in for this version: these steps are about Hearth's rules.
const lifecycleVersion = "v1.34.3"

func TestATenantsLife(t *testing.T) {
	t.Parallel()
	tenant := suite.NewSite(t).CreateTenant(t, "demo", atVersion(lifecycleVersion))
	suite.RunOnOneTenant(t, tenant,
		suite.Step("a skipped minor and a downgrade are refused, and nothing rolls", wrongVersionsAreRefused),
		suite.Step("a version that never ran does not count", unfinishedUpgradeDoesNotCount),
		suite.Step("a rollout that cannot finish leaves the old pod serving", stuckRolloutSaysWhy),
		suite.Step("it sleeps and wakes with its data", sleepsAndWakes),
	)
}

func wrongVersionsAreRefused(t *testing.T, tenant *sandbox.Tenant) {
	stayedAvailable := expect.StaysTrue(t, tenant, v1alpha1.AvailableCondition)
	for _, version := range []string{"v1.36.0", "v1.33.4"} {
		tenant.Update(t, atVersion(version))
		tenant.WaitNotReady(t, v1alpha1.VersionRefusedReason, lifecycleVersion)
	}
	// Meanwhile it is repaired as before.
	tenant.WaitTrue(t, sandbox.AdminGate)
	master, binding := tenant.Master(t), sandbox.ClusterAdminBinding(v1alpha1.AdminGroup)
	sandbox.Must(t, master.Delete(t.Context(), binding))
	sandbox.Eventually(t, func() error { return master.Get(t.Context(), client.ObjectKeyFromObject(binding), binding) })
	versionInTenant(t, tenant, lifecycleVersion)
	tenant.Update(t, atVersion(lifecycleVersion))
	expect.PodTemplates(t, tenant, 1)
	stayedAvailable()
}

func unfinishedUpgradeDoesNotCount(t *testing.T, tenant *sandbox.Tenant) {
	tenant.Rig(func(r *sandbox.Rigging) { r.Held = true })
	tenant.Update(t, atVersion("v1.35.0"))
	tenant.WaitFalse(t, v1alpha1.RolledOutCondition, v1alpha1.RollingOutReason)
	tenant.Update(t, atVersion("v1.36.0"))
	tenant.WaitNotReady(t, v1alpha1.VersionRefusedReason, lifecycleVersion)
	tenant.Update(t, atVersion(lifecycleVersion))
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	tenant.Rig(func(r *sandbox.Rigging) { r.Held = false })
}

func stuckRolloutSaysWhy(t *testing.T, tenant *sandbox.Tenant) {
	check := startSteadyClient(t, tenant.AdminConf(t))
	tenant.Site.MergePatch(t, tenant.Object(),
		`{"spec": {"apiServer": {"extraArgs": [{"name": "tls-min-version", "value": "no-such-version"}]}}}`)
	tenant.WaitNotReady(t, v1alpha1.RolloutStuckReason, "no-such-version")
	expect.FirstWriteSucceeds(t, tenant)
	tenant.Site.MergePatch(t, tenant.Object(), `{"spec": {"apiServer": null}}`)
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	check()
}

func sleepsAndWakes(t *testing.T, tenant *sandbox.Tenant) {
	manual, kubeconfig := suite.OpenManual(t, tenant.Site, "lifecycle.md"), tenant.AdminConf(t)
	sandbox.Must(t, traffic.CreateSecret(t.Context(), kubeconfig, "before-sleep"))
	manual.Run(t, "Sleep")
	for _, condition := range []string{sandbox.AdminGate, v1alpha1.AvailableCondition, v1alpha1.ReadyCondition} {
		tenant.WaitFalse(t, condition, v1alpha1.SleepingReason)
	}
	sandbox.Eventually(t, func() error {
		if pods := tenant.Pods(); len(pods) > 0 {
			return fmt.Errorf("%d pods still run", len(pods))
		}
		return nil
	})
	// No pod tells the version now.
	tenant.Update(t, atVersion("v1.36.0"))
	tenant.WaitFalse(t, v1alpha1.RolledOutCondition, v1alpha1.VersionRefusedReason)
	tenant.Update(t, atVersion(lifecycleVersion))

	manual.Run(t, "Wake")
	if err := traffic.CreateSecret(t.Context(), kubeconfig, "before-sleep"); !apierrors.IsAlreadyExists(err) {
		t.Errorf("writing the same Secret with the same kubeconfig after waking: got %v, want it to exist", err)
	}
}

func TestDeletionWaitsForWhatItNeeds(t *testing.T) {
	t.Parallel()
	site := suite.NewSite(t)
	tenant, store := site.CreateTenant(t, "demo", sandbox.Replicas(0)), site.DataStore
	prefix := tenant.StoragePrefix(t)
	waitUntilGone := func(object client.Object) {
		t.Helper()
		sandbox.Eventually(t, func() error {
			if err := site.Client.Get(t.Context(), client.ObjectKeyFromObject(object), object); !apierrors.IsNotFound(err) {
				return errors.Join(err, fmt.Errorf("%s is still there", object.GetName()))
			}
			return nil
		})
	}
	waitForStore := func(store *v1alpha1.DataStore, kind, mentioning string) {
		t.Helper()
		sandbox.Eventually(t, func() error {
			sandbox.Must(t, site.Client.Get(t.Context(), client.ObjectKeyFromObject(store), store))
			c := meta.FindStatusCondition(store.Status.Conditions, kind)
			if c == nil || c.Status != metav1.ConditionTrue || !strings.Contains(c.Message, mentioning) {
				return fmt.Errorf("%s of the DataStore is %v", kind, c)
			}
			return nil
		})
	}
	manual := suite.OpenManual(t, site, "lifecycle.md")

	site.UseEtcd(t, site.Etcd)
	unused := site.DataStore
	waitForStore(unused, v1alpha1.ReadyCondition, "")
	sandbox.Must(t, errors.Join(site.Client.Delete(t.Context(), unused), site.Client.Delete(t.Context(), store)))
	waitUntilGone(unused)
	waitForStore(store, v1alpha1.DeletingCondition, tenant.String())

	site.Etcd.Stop()
	manual.Run(t, "Delete")
	tenant.WaitNotReady(t, v1alpha1.DataStoreNotReadyReason, "Retain")
	tenant.WaitNotReady(t, v1alpha1.DataStoreNotReadyReason, store.Name)
	manual.Run(t, "When a deletion waits")
	waitUntilGone(tenant.Object())
	waitUntilGone(store)

	sandbox.Must(t, site.Etcd.Start(t.Context()))
	if keys, secrets := site.Etcd.Entries(t, prefix), tenant.IdentitySecrets(t); len(keys) == 0 || len(secrets) != 4 {
		t.Errorf("Retain has left %d keys and %d identity Secrets", len(keys), len(secrets))
	}
	sandbox.Eventually(t, func() error {
		var events corev1.EventList
		sandbox.Must(t, site.Client.List(t.Context(), &events, client.InNamespace(site.Namespace)))
		saysClaimStays := func(e corev1.Event) bool { return strings.Contains(e.Message, "the claim stays too") }
		if !slices.ContainsFunc(events.Items, saysClaimStays) {
			return errors.New("no Event says that the claim was left")
		}
		return nil
	})
}
