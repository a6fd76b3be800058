package plugin

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/resources/pki"
)

// The steps share one tenant, and run in order.
func TestADayWithOneTenant(t *testing.T) {
	t.Parallel()
	u := newUser(t, suite.NewPrivateSite(t))
	tenant := u.Tenant(t, "demo").Rig(func(r *sandbox.Rigging) { r.AllContainers = true })
	s3, target := u.NewS3(t), u.NewEtcd(t)
	for _, step := range []struct {
		name string
		run  func(*testing.T, *sandbox.Tenant)
	}{
		{"create", u.creates}, {"kubeconfig", u.getsKubeconfigs}, {"join-command", u.getsAJoinCommand},
		{"status", u.findsTheCause}, {"check", u.checks}, {"break-glass", u.breaksGlass},
		{"backup, restore, clone and move", func(step *testing.T, tenant *sandbox.Tenant) {
			u.backsUp(step, tenant, s3)
			source := u.DataStore.Name
			// The DataStore must outlast this step.
			u.UseEtcd(t, target)
			u.moves(step, tenant, source)
		}},
		{"report", u.reports},
	} {
		if !t.Run(step.name, func(sub *testing.T) { step.run(sub, tenant) }) {
			return
		}
	}
}

func (u user) creates(t *testing.T, _ *sandbox.Tenant) {
	u.run(t, "plugin list", "kubectl-hearth")
	create := "hearth create --kubernetes-version=" + u.Programs.Version + u.newTenantFlags()
	u.run(t, create+" demo --dry-run -o yaml", "kind: TenantControlPlane", "replicas: 1")
	u.fails(t, "hearth status demo", `no tenant "demo"`)
	out := u.run(t, create+" Demo", "The storage is ready", "proven to work")
	if out != "tenantcontrolplane.hearth.dev/demo created\n" {
		t.Errorf("standard output is %q", out)
	}
	u.save(t, "demo.conf", u.run(t, "hearth kubeconfig tcp/demo --timeout=1s"))
	u.run(t, "--kubeconfig=demo.conf run first --image=example.com/x")

	u.run(t, "hearth __complete status d", "demo\n")
	u.fails(t, create+" demo", "already exists")
	u.fails(t, "hearth create a --kubernetes-version=1.20", "must be a full version")
	u.fails(t, "hearth create a --expose=nodeport", "--host")
	u.fails(t, "hearth create a b", "one name")
	u.fails(t, "hearth create lost --datastore=absent", "no DataStore absent", "kubectl get datastores")
	u.fails(t, "hearth kubeconfig demo --as=nobody", "forbidden", "your own rights")
}

func (u user) getsKubeconfigs(t *testing.T, tenant *sandbox.Tenant) {
	for range 2 {
		merged := strings.TrimSpace(u.run(t, "hearth kubeconfig demo --merge"))
		u.run(t, "--context="+merged+" get pod first")
	}
	// The current context is still the management cluster's, and no merge takes its name.
	u.run(t, "get tcp demo")
	u.fails(t, "hearth kubeconfig demo --merge --context-name="+strings.TrimSpace(u.run(t, "config current-context")),
		"has not made")

	u.stdin = `{"apiVersion": "hearth.dev/v1alpha1", "kind": "Kubeconfig", "metadata": {"name": "ci"},
		"spec": {"tenantControlPlaneRef": {"name": "demo"}, "username": "ci",
			"bindings": [{"clusterRole": "cluster-admin"}]}}`
	u.run(t, "create -f -")
	u.save(t, "ci.conf", u.run(t, "hearth kubeconfig demo --from=ci"))
	u.run(t, "--kubeconfig=ci.conf auth whoami", " ci\n")

	// With no operator, status stays True over bytes that nobody has proven.
	u.Operator.Stop()
	u.MergePatch(t, tenant.Secret(t, "demo-admin-kubeconfig"), `{"stringData": {"admin.svc": "altered"}}`)
	u.fails(t, "hearth kubeconfig demo --timeout=1s", "does not hold the kubeconfig that was proven")
	sandbox.Must(t, u.Operator.Start(context.WithoutCancel(t.Context())))
	u.run(t, "hearth kubeconfig demo", "client-key-data")
}

func (u user) getsAJoinCommand(t *testing.T, _ *sandbox.Tenant) {
	words := strings.Fields(u.run(t, "hearth join-command demo --ttl=5m", "ClusterIP"))
	u.save(t, "demo.conf", u.run(t, "hearth kubeconfig demo"))
	own, err := exec.CommandContext(t.Context(), u.Programs.Path("kubeadm"), "token", "create", "--print-join-command",
		"--kubeconfig="+filepath.Join(u.home, "demo.conf")).Output()
	sandbox.Must(t, err)
	kubeadms := strings.Fields(string(own))
	if kubeadms[4] = words[4]; !slices.Equal(words, kubeadms) {
		t.Errorf("got %v, and kubeadm prints %s", words, own)
	}
	u.run(t, "--kubeconfig=demo.conf config unset users")
	u.run(t, "--kubeconfig=demo.conf --token="+words[4]+" auth whoami", "system:bootstrappers:kubeadm:default-node-token")
}

func (u user) findsTheCause(t *testing.T, tenant *sandbox.Tenant) {
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	u.run(t, "hearth status demo", "demo is Ready", "└─ ControllersReady", "1 of 1 ready", "Backups:", "Workers:")
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Scheduler.ExtraArgs = []v1alpha1.Arg{{Name: "typo"}}
	})
	tenant.WaitNotReady(t, v1alpha1.FlagRefusedReason, "typo")
	u.run(t, "hearth status demo", "demo is NotReady", "typo", "FlagRefused  <- the cause", "kubectl edit tcp/demo")
	u.run(t, "hearth status", "STATE", "FlagRefused")
	var fleet []struct{ Name, State, Condition string }
	sandbox.Must(t, json.Unmarshal([]byte(u.run(t, "hearth status -o json")), &fleet))
	if got := fmt.Sprint(fleet); got != "[{lost Down DataStoreReady} {demo NotReady RolledOut}]" {
		t.Errorf("the fleet is %s", got)
	}
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Scheduler.ExtraArgs = nil })
}

func (u user) checks(t *testing.T, tenant *sandbox.Tenant) {
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	u.run(t, "hearth check demo", "ok      DNS", "ok      rights")
	u.run(t, "hearth check demo -o json", `"passed": true`)

	// These tenants sleep, and their endpoints lead to something else, or to nothing.
	other := httptest.NewTLSServer(http.NotFoundHandler())
	defer other.Close()
	closed := httptest.NewServer(nil)
	closed.Close()
	for step, server := range map[string]*httptest.Server{"certificate": other, "TCP": closed} {
		address := netip.MustParseAddrPort(server.Listener.Addr().String())
		astray := u.CreateTenant(t, strings.ToLower(step), sandbox.Replicas(0), func(tcp *v1alpha1.TenantControlPlane) {
			tcp.Spec.ControlPlaneEndpoint = v1alpha1.Endpoint{Host: "localhost", Port: int32(address.Port())}
		})
		astray.WaitTrue(t, v1alpha1.RolledOutCondition)
		u.fails(t, "hearth check "+astray.Name, "ok      DNS", "FAILED  "+step)
		u.fails(t, "hearth kubeconfig "+astray.Name, "Sleeping", "kubectl scale")
		astray.Delete(t)
	}
}

func (u user) breaksGlass(t *testing.T, tenant *sandbox.Tenant) {
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.AdminKubeconfig.Revoked = true })
	tenant.WaitFalse(t, sandbox.AdminGate, v1alpha1.RevokedReason)
	u.fails(t, "hearth check demo", "FAILED  rights")
	u.fails(t, "hearth kubeconfig demo", "Revoked", "break-glass")

	emergency := u.run(t, "hearth break-glass demo --reason=drill")
	u.save(t, "emergency.conf", emergency)
	u.run(t, "--kubeconfig=emergency.conf get pod first")
	u.run(t, "events --for=tcp/demo", "BreakGlass", "drill")
	issued := pki.ClientOf([]byte(emergency))
	pair, err := tls.X509KeyPair(issued.Cert, issued.Key)
	if sandbox.Must(t, err); time.Until(pair.Leaf.NotAfter) > 15*time.Minute ||
		string(issued.Key) == string(tenant.Secret(t, "demo-ca").Data[corev1.TLSPrivateKeyKey]) {
		t.Errorf("it lasts until %s, or has the CA's key", pair.Leaf.NotAfter)
	}

	// Whoever cannot leave the Event gets no credential.
	name := metav1.ObjectMeta{Namespace: u.Namespace, Name: "reader"}
	sandbox.Must(t, u.Client.Create(t.Context(), &rbacv1.Role{ObjectMeta: name, Rules: []rbacv1.PolicyRule{
		{APIGroups: []string{"", "hearth.dev"}, Resources: []string{"*"}, Verbs: []string{"get"}},
	}}))
	u.run(t, "create rolebinding reader --role=reader --user=reader")
	sandbox.Eventually(t, func() error { _, _, err := u.try(t, "get tcp demo --as=reader"); return err })
	if out, problem, err := u.try(t, "hearth break-glass demo --as=reader"); err == nil || out != "" ||
		!strings.Contains(problem, "its Event cannot be stored") {
		t.Errorf("got %v, %d bytes, and %s", err, len(out), problem)
	}
	tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.AdminKubeconfig.Revoked = false })
	u.save(t, "demo.conf", u.run(t, "hearth kubeconfig demo"))
}

func (u user) backsUp(t *testing.T, tenant *sandbox.Tenant, s3 *sandbox.S3) {
	tenant.Update(t, sandbox.Unscheduled)
	u.fails(t, "hearth backup demo", "BackupStore")
	u.fails(t, "hearth restore demo --yes", "no verified backup")
	u.UseS3(t, s3)
	u.run(t, "hearth backup demo --name=monday", "Read back", "tenantbackup.hearth.dev/monday verified")

	u.run(t, "--kubeconfig=demo.conf create configmap later")
	u.fails(t, "hearth restore demo", "replaces all data", "--yes")
	u.run(t, "--kubeconfig=demo.conf get configmap later")
	u.stdin = " Yes\r\n"
	u.run(t, "hearth restore demo", "backup monday", "Complete", "To undo this")
	if u.run(t, "--kubeconfig=demo.conf get configmap later --ignore-not-found") != "" {
		t.Error("the restore has loaded nothing")
	}

	clone := u.Tenant(t, "copy")
	u.run(t, "hearth clone copy --from=demo"+u.newTenantFlags(), "Read back", "proven to work")
	u.save(t, "copy.conf", u.run(t, "hearth kubeconfig copy"))
	u.run(t, "--kubeconfig=copy.conf get pod first")
	clone.Delete(t)
}

func (u user) moves(t *testing.T, tenant *sandbox.Tenant, source string) {
	u.fails(t, "hearth move demo --to=absent", "not confirmed")
	u.stdin = "y\n"
	u.fails(t, "hearth move demo --to=absent", "no DataStore absent", "stays where it is")
	if spec := tenant.Get(t).Spec; spec.DataStoreRef.Name != source || spec.Move != nil {
		t.Errorf("the refused move is still asked for: %+v", spec)
	}
	u.run(t, "hearth move demo --to="+u.DataStore.Name, "erases it", "Complete", "demo moved")
	u.run(t, "--kubeconfig=demo.conf get pod first")
}

func (u user) reports(t *testing.T, tenant *sandbox.Tenant) {
	planted := []string{"planted-in-a-patch", "planted-in-a-flag", "planted-in-an-annotation", "planted-in-a-pod"}
	tenant.Rig(func(r *sandbox.Rigging) { r.Held = true }).Update(t, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Patches = []v1alpha1.Patch{{
			Name: "env", Target: "kube-scheduler",
			Patch: "spec: {containers: [{name: kube-scheduler, env: [{name: A, value: " + planted[0] + "}]}]}",
		}}
		tcp.Spec.APIServer.ExtraArgs = []v1alpha1.Arg{{Name: "external-hostname", Value: &planted[1]}}
		tcp.Spec.Pod.Annotations = map[string]v1alpha1.AnnotationValue{"a": v1alpha1.AnnotationValue(planted[3])}
		metav1.SetMetaDataAnnotation(&tcp.ObjectMeta, corev1.LastAppliedConfigAnnotation, planted[2])
	})
	sandbox.Eventually(t, func() error {
		if !strings.Contains(u.run(t, "get pods -o yaml"), planted[0]) {
			return errors.New("no pod has the patch yet")
		}
		return nil
	})
	file := strings.TrimSpace(u.run(t, "hearth report demo --operator-namespace="+u.Operator.Namespace))
	files := expect.NoSecretIn(t, filepath.Join(u.home, file), u.Client, planted...)
	for name, phrase := range map[string]string{
		"tenantcontrolplane/demo": "external-hostname", "deployment/demo": "--etcd-prefix", "secret/demo-ca": "demo-ca",
		"kubeconfig/ci": "Proven", "tenantbackup/monday": "Verified",
	} {
		if !strings.Contains(files[u.Namespace+"/"+name+".yaml"], phrase) {
			t.Errorf("the report lacks %s, or %q in it", name, phrase)
		}
	}
	if _, found := files[u.Namespace+"/tenantcontrolplane/lost.yaml"]; found {
		t.Error("the report has another tenant")
	}
}
