package chart

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/yaml"

	"hearth.dev/hearth/api/v1alpha1"
)

func operatorArgs(t *testing.T, values string) []string {
	t.Helper()
	return named[*appsv1.Deployment](t, render(t, "--set", values), "hearth").Spec.Template.Spec.Containers[0].Args
}

func TestTheDefaultEtcdIsScheduledLikeTheOperatorUnlessToldOtherwise(t *testing.T) {
	const operator = "tolerations[0].key=infra,imagePullSecrets[0].name=mirror,priorityClassName=high," +
		"nodeSelector.pool=a,affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].topologyKey=zone"
	inherited := v1alpha1.Pod{
		Tolerations: []corev1.Toleration{{Key: "infra"}}, ImagePullSecrets: []corev1.LocalObjectReference{{Name: "mirror"}},
		PriorityClassName: "high", NodeSelector: map[string]v1alpha1.LabelValue{"pool": "a"},
	}
	own := inherited
	own.PriorityClassName, own.NodeSelector = "", map[string]v1alpha1.LabelValue{"disk": "fast"}
	for values, want := range map[string]v1alpha1.Pod{
		"replicas=1": {},
		operator:     inherited,
		operator + ",defaultDataStore.pod.priorityClassName=,defaultDataStore.pod.nodeSelector.disk=fast": own,
	} {
		var got v1alpha1.Pod
		for _, arg := range operatorArgs(t, values) {
			if text, is := strings.CutPrefix(arg, "--default-datastore-pod="); is {
				must(t, yaml.UnmarshalStrict([]byte(text), &got))
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", values, diff)
		}
	}
}

func TestPlatformsAndProvidersAreOptIn(t *testing.T) {
	chosen := operatorArgs(t, "platformUIDs=true,clusterAPI.infrastructureKinds={AWSCluster,OpenStackCluster}")
	// An upgrade with --reuse-values has none of these values.
	plain := operatorArgs(t, "platformUIDs=null,clusterAPI=null,defaultDataStore.pod=null")
	for _, arg := range []string{"--platform-uids", "--infrastructure-kinds=AWSCluster,OpenStackCluster"} {
		if !slices.Contains(chosen, arg) || slices.Contains(plain, arg) {
			t.Errorf("%s: with the value, args are %v, and without it %v", arg, chosen, plain)
		}
	}
	for _, role := range all[*rbacv1.ClusterRole](render(t)) {
		if strings.Contains(role.String(), "infrastructure") || role.Name == "hearth-providers" {
			t.Errorf("by default there is %v", role)
		}
	}
}

func TestTheServiceMonitorCanDoWithoutATokenFile(t *testing.T) {
	args := templateArgs("--set=monitoring.serviceMonitor.enabled=true,monitoring.serviceMonitor.createToken=true")
	monitor := string(run(t, "helm", append(args, "--show-only=templates/monitoring-servicemonitor.yaml")...))
	objects := decode(t, run(t, "helm", append(args, "--show-only=templates/monitoring-token.yaml")...))
	secret := named[*corev1.Secret](t, objects, "hearth-scraper")
	if strings.Contains(monitor, "bearerTokenFile") || !strings.Contains(monitor, "name: "+secret.Name) {
		t.Errorf("the ServiceMonitor is\n%s", monitor)
	}
	binding := named[*rbacv1.ClusterRoleBinding](t, objects, "hearth-scraper")
	if binding.Subjects[0].Name != secret.Annotations[corev1.ServiceAccountNameKey] {
		t.Errorf("the token's account is not the one in %v", binding)
	}
	named[*rbacv1.ClusterRole](t, render(t), binding.RoleRef.Name)
}

func TestGatewayValuesBecomeFlagsAndRights(t *testing.T) {
	objects := render(t, "--set=gateway.gateways={edge/a,edge/b},gateway.domain=k8s.example",
		"--set=gateway.hostSuffixes.team={x.test,y.test},image.repository=example.com/hearth,image.tag=v1")
	args := strings.Join(named[*appsv1.Deployment](t, objects, "hearth").Spec.Template.Spec.Containers[0].Args, " ")
	const want = "--gateways=edge/a,edge/b --gateway-domain=k8s.example --worker-image=example.com/hearth:v1 " +
		"--gateway-host-suffixes=team=x.test --gateway-host-suffixes=team=y.test"
	if !strings.Contains(args, want) {
		t.Errorf("the flags are %s", args)
	}
	named[*rbacv1.ClusterRoleBinding](t, objects, "hearth-routes")
	if binding := named[*rbacv1.RoleBinding](t, objects, "hearth-gateways"); binding.Namespace != "edge" {
		t.Errorf("Gateways may be read in %s", binding.Namespace)
	}
	if _, err := try(t, "helm", templateArgs("--set=gateway.gateways={edge/a}")...); err == nil ||
		!strings.Contains(err.Error(), "needs gateway.domain") {
		t.Errorf("without a domain: got %v", err)
	}
}
