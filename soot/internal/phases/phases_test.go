package phases

import (
	"context"
	"errors"
	"io"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-logr/logr"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources/tenant"
	"hearth.dev/hearth/soot/internal/session"
	"hearth.dev/hearth/soot/internal/session/sessiontest"
)

func TestPhasesAgainstARealTenant(t *testing.T) {
	demo := sessiontest.Start(t, sandbox.Shared(t).NewIdleSite(t).Tenant(t, "demo"))
	for _, test := range []struct {
		name string
		run  func(*testing.T, sessiontest.Tenant)
	}{
		{"every phase completes, and then writes nothing", everyPhaseSettles},
		{"a repair is counted, and a disabled phase is removed", repairAndRemoval},
		{"kube-proxy takes patches, and a refused one changes nothing", kubeProxyPatches},
		{"CoreDNS keeps an autoscaler's count, unless a patch sets one", coreDNSReplicas},
		{"a phase that fails holds back no other", failureIsContained},
		{"grants are made and pruned", grantsAndPruning},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, demo) })
	}
}

// clusterOf enables every phase. Nothing dials the addresses.
func clusterOf(demo sessiontest.Tenant) tenant.Cluster {
	plan, tcp := demo.Plan, demo.Plan.Tenant.DeepCopy()
	tcp.Status.Endpoint, tcp.Status.Cluster.Name, tcp.Spec.Addons.Konnectivity.Enabled = plan.Endpoint, "demo", true
	return tenant.Cluster{
		Tenant: tcp, Version: plan.Version, Network: plan.Network, ImageRepository: plan.ImageRepository,
		CA: plan.Identity.CA.Bundle, Konnectivity: plan.Endpoint, Addresses: []netip.Addr{netip.MustParseAddr("192.0.2.1")},
	}
}

func complete(t *testing.T, demo sessiontest.Tenant, group Group, cluster tenant.Cluster) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		results := group.Run(t.Context(), demo.Session, demo.Targets, cluster)
		results.Record(cluster.Tenant)
		return results.Err()
	})
}

func everyPhaseSettles(t *testing.T, demo sessiontest.Tenant) {
	cluster := clusterOf(demo)
	for _, group := range []Group{Bootstrap, Addons} {
		complete(t, demo, group, cluster)
		var log strings.Builder
		ctx := logr.NewContext(t.Context(), zap.New(zap.WriteTo(&log)))
		if err := group.Run(ctx, demo.Session, demo.Targets, cluster).Err(); err != nil || log.Len() > 0 {
			t.Errorf("the second run for %s: %v\n%s", group.Condition, err, &log)
		}
		for _, phase := range group.Phases {
			got := status.Phase(cluster.Tenant, phase.Name)
			if got == nil && phase.Name == "worker-proxy" {
				// This tenant is behind no Gateway.
				continue
			}
			if got == nil || got.State != v1alpha1.PhaseComplete || got.Repairs > 0 {
				t.Errorf("%s is %+v", phase.Name, got)
			}
		}
	}
	if !cluster.Tenant.Status.Cluster.AccessProven {
		t.Error("Cluster API's access is not recorded")
	}
}

func repairAndRemoval(t *testing.T, demo sessiontest.Tenant) {
	cluster, master := clusterOf(demo), demo.Master(t)
	proxy := &appsv1.DaemonSet{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: "kube-proxy"}}
	read := func() error { return master.Get(t.Context(), client.ObjectKeyFromObject(proxy), proxy) }
	complete(t, demo, Addons, cluster)
	sandbox.Must(t, master.Delete(t.Context(), proxy))
	complete(t, demo, Addons, cluster)
	if phase := status.Phase(cluster.Tenant, "kube-proxy"); read() != nil || phase.Repairs != 1 {
		t.Errorf("after a deletion, the phase is %+v: %v", phase, read())
	}

	cluster.Tenant.Spec.Addons.KubeProxy.Enabled = new(false)
	complete(t, demo, Addons, cluster)
	if phase := status.Phase(cluster.Tenant, "kube-proxy"); !apierrors.IsNotFound(read()) || phase != nil {
		t.Errorf("once disabled, the phase is %+v: %v", phase, read())
	}
}

func failureIsContained(t *testing.T, demo sessiontest.Tenant) {
	nothing := func(tenant.Cluster) (tenant.Objects, error) { return nil, nil }
	cluster := clusterOf(demo)
	results := Group{Phases: []Phase{
		{Name: "unrendered", Objects: func(tenant.Cluster) (tenant.Objects, error) { return nil, io.EOF }},
		{Name: "panicking", Objects: func(tenant.Cluster) (tenant.Objects, error) { panic("a bug") }},
		{Name: "unproven", Objects: nothing, Prove: func(context.Context, *session.Session, session.Targets) error {
			return io.EOF
		}},
		{Name: "sound", Objects: nothing},
	}}.Run(t.Context(), demo.Session, demo.Targets, cluster)
	results.Record(cluster.Tenant)
	for _, phase := range cluster.Tenant.Status.Phases {
		sound := phase.Name == "sound"
		if (phase.State == v1alpha1.PhaseComplete) != sound || (phase.LastError == "") != sound {
			t.Errorf("%+v", phase)
		}
	}
	expect.Verdict(t, "the group", results.Err(), "the phase unrendered has failed")
}

func grantsAndPruning(t *testing.T, demo sessiontest.Tenant) {
	ctx, master := t.Context(), demo.Master(t)
	k := v1alpha1.Kubeconfig{ObjectMeta: metav1.ObjectMeta{Name: "ci"}}
	k.Spec.Bindings = []v1alpha1.Binding{
		{ClusterRole: "view", Namespace: "team"}, {ClusterRole: "absent"}, {ClusterRole: "system:discovery"},
	}
	expectBindings := func(want int) {
		t.Helper()
		var got []string
		sandbox.Must(t, eachGrant(ctx, demo.Session, func(_ client.Object, role rbacv1.RoleRef, _ []rbacv1.Subject) error {
			got = append(got, role.Name)
			return nil
		}))
		if len(got) != want {
			t.Errorf("the bindings are to %v, want %d", got, want)
		}
	}
	_, err := Grant(ctx, demo.Session, &k, nil)
	expect.Verdict(t, "a namespace", err, "no namespace team")
	expect.Verdict(t, "a role", err, "no ClusterRole absent")
	expectBindings(2)

	// No controller manager runs here, so the aggregated role itself is still empty.
	part := &rbacv1.ClusterRole{}
	sandbox.Must(t, master.Get(ctx, client.ObjectKey{Name: "system:aggregate-to-view"}, part))
	sandbox.Must(t, master.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "team"}}))
	k.Spec.Bindings = slices.Delete(k.Spec.Bindings, 1, 2)
	rules, err := Grant(ctx, demo.Session, &k, nil)
	if err != nil || !reflect.DeepEqual(rules["team"], part.Rules) || len(rules[metav1.NamespaceAll]) == 0 {
		t.Errorf("got %v and %v", rules, err)
	}

	var pruner Pruner
	prune := func(listErr error) error {
		return pruner.Prune(ctx, demo.Session, demo.Targets, func() ([]v1alpha1.Kubeconfig, error) {
			return []v1alpha1.Kubeconfig{k}, listErr
		})
	}
	if err := prune(io.EOF); !errors.Is(err, io.EOF) {
		t.Errorf("without a list: got %v", err)
	}
	expectBindings(3)
	sandbox.Eventually(t, func() error { return prune(nil) })
	expectBindings(2)
	k.DeletionTimestamp = new(metav1.Now())
	sandbox.Eventually(t, func() error { return prune(nil) })
	expectBindings(0)
}
