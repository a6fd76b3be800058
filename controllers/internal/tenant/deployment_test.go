package tenant

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clocktesting "k8s.io/utils/clock/testing"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/requeue"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/resources/controlplane"
)

func TestARefusedSpecChangesNoPodAndWaitsForAnEdit(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	tenant := f.rolledOut(t)
	good := tenant.Get(t).Spec
	for reason, spec := range map[string]string{
		v1alpha1.NetworkRefusedReason: `{"network": {"serviceCIDRs": ["10.100.0.0/16"]}}`,
		v1alpha1.VersionRefusedReason: `{"version": "v1.31.0"}`,
		v1alpha1.PatchRefusedReason: `{"patches": [{"name": "a", "target": "pod", "type": "json",
			"patch": "[{\"op\": \"remove\", \"path\": \"/absent\"}]"}]}`,
	} {
		f.MergePatch(t, tenant.Object(), `{"spec": `+spec+`}`)
		tenant.WaitFalse(t, rolledOut, reason)
		sandbox.Eventually(t, func() error {
			if n := tenant.CountLogged(t, "Recorded an Event "+reason); n != 1 {
				return fmt.Errorf("%s is logged %d times", reason, n)
			}
			return nil
		})
		f.waitUntilIdle(t, tenant)
		tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec = good })
		tenant.WaitTrue(t, rolledOut)
	}
	expect.PodTemplates(t, tenant, 1)
}

func TestAPatchThatTheManagementClusterRefusesIsNamedAndRetriedWithBackoff(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	tenant := f.rolledOut(t)
	before := deploymentOf(t, tenant).Spec.Template
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Replicas, tcp.Spec.Patches = new(int32(2)), []v1alpha1.Patch{
			{Name: "sound", Target: v1alpha1.PatchTargetPod, Patch: "spec: {hostname: a}"},
			{Name: "unsound", Target: v1alpha1.PatchTargetPod, Patch: "spec: {dnsPolicy: Never}"},
			{Name: "innocent", Target: v1alpha1.PatchTargetPod, Patch: "spec: {subdomain: a}"},
		}
	})
	tenant.WaitNotReady(t, v1alpha1.PatchRefusedReason, `"unsound"`)
	tenant.WaitReadyReplicas(t, 2)
	if !reflect.DeepEqual(deploymentOf(t, tenant).Spec.Template, before) {
		t.Error("the pod template has changed")
	}
	sandbox.Eventually(t, func() error {
		if next, _ := f.reconcile(t, tenant); next <= requeue.PollInterval || next > time.Minute {
			return fmt.Errorf("the next try is in %s", next)
		}
		return nil
	})
}

func TestTheClockRenewsCertificatesAndStartsARollout(t *testing.T) {
	t.Parallel()
	now := time.Now().Truncate(time.Second)
	clock := clocktesting.NewFakePassiveClock(now)
	f := newFixtureOn(t, sandbox.Shared(t).NewEtcd(t), clock)
	tenant := f.rolledOut(t, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Rollout.After = new(metav1.NewTime(now.Add(2 * time.Hour)))
	})
	first := tenant.Get(t).Status
	for i, due := range []time.Time{now.Add(2 * time.Hour), first.Certificates.NextRenewal.Time} {
		clock.SetTime(due.Add(-time.Minute))
		sandbox.Eventually(t, func() error {
			// Status has whole seconds.
			if next, _ := f.reconcile(t, tenant); next.Truncate(time.Second) != time.Minute {
				return fmt.Errorf("a minute before %s, the next reconcile is in %s", due, next)
			}
			return nil
		})
		expect.PodTemplates(t, tenant, i+1)

		clock.SetTime(due.Add(time.Second))
		f.waitUntilIdle(t, tenant)
		tenant.WaitTrue(t, rolledOut)
		expect.PodTemplates(t, tenant, i+2)
	}
}

func TestPodsKeepAnOlderImageOfHearthUnlessItCannotBePulled(t *testing.T) {
	current := deployment{live: &appsv1.Deployment{}, pods: make([]corev1.Pod, 1)}
	current.live.Spec.Template.Spec.Containers = []corev1.Container{{Name: builders.TunnelContainer, Image: "old"}}
	plan := controlplane.Plan{Tenant: withGateway(&v1alpha1.TenantControlPlane{}, &v1alpha1.GatewayStatus{Image: "new"})}
	for waiting, want := range map[string]string{"ContainerCreating": "old", "ImagePullBackOff": "new"} {
		current.pods[0].Status.ContainerStatuses = []corev1.ContainerStatus{{
			Name:  builders.TunnelContainer,
			State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: waiting}},
		}}
		if got, _ := asStarted(current, plan); got.Tenant.Status.Gateway.Image != want {
			t.Errorf("%s: got the %s image", waiting, got.Tenant.Status.Gateway.Image)
		}
	}
}
