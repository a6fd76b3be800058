package soot

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"golang.org/x/time/rate"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/accepted"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/sandbox/traffic"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
)

func TestSootAgainstARealTenant(t *testing.T) {
	t.Parallel()
	site := sandbox.Shared(t).NewIdleSite(t)
	tenant, webhook := site.Tenant(t, "demo"), site.NewWebhook(t, "tokens", sandbox.TurnTokensDown(""))
	requests := tenant.Audit(t)
	f := provision(t, tenant, func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.Authentication.Webhook = &v1alpha1.TokenWebhook{KubeconfigSecretRef: webhook.Ref}
		// This clock runs ahead of any leader's, so Leases are tested beside their own code.
		noElection := []v1alpha1.Arg{{Name: "leader-elect", Value: new("false")}}
		tcp.Spec.ControllerManager.ExtraArgs, tcp.Spec.Scheduler.ExtraArgs = noElection, noElection
	})
	stop := f.runSoot(t)
	f.reconcile(t)
	for _, step := range []struct {
		name string
		run  func(*testing.T, *fixture)
	}{
		{"True comes with a credential that works", func(t *testing.T, _ *fixture) { expect.FirstWriteSucceeds(t, tenant) }},
		{"a settled tenant is proven again in silence", func(t *testing.T, f *fixture) { settled(t, f, requests) }},
		{"drift is repaired and logged", drift},
		{"a changed Secret shuts the gate", changedSecret},
		{"a dead route shuts it after its grace", deadRoute},
		{"a certificate that a replica reloads is checked within the interval", reloadedCertificate},
		{"a revocation is proven, and undoing it is no repair", revocation},
		{"a Kubeconfig is bound, proven and unbound", kubeconfigLife},
		{"a refused edit leaves the add-ons as they are", refusedEdit},
		{"a worker that is out of reach is named, and lowers no Ready", lostWorker},
		{"a webhook that stops answering is noticed", func(t *testing.T, f *fixture) {
			webhook.Answer(http.NotFound)
			f.clock.Step(proofInterval)
			f.waitFor(t, v1alpha1.AuthWebhooksReadyCondition, v1alpha1.WebhookFailedReason)
			webhook.Answer(sandbox.TurnTokensDown(""))
		}},
		{"after a restart, the binding is watched before the proof's turn", func(step *testing.T, f *fixture) {
			stop()
			watchedEarly(step, f)
			f.runSoot(t)
		}},
		{"controllers that keep exiting are quoted", exitingControllers},
	} {
		f.waitFor(t, v1alpha1.ReadyCondition, v1alpha1.ReadyReason)
		if !t.Run(step.name, func(t *testing.T) { step.run(t, f) }) {
			return
		}
	}
	expect.ConsistentHistory(t, tenant)
}

func settled(t *testing.T, f *fixture, requests func(testing.TB) sandbox.Requests) {
	awaitProof := func() {
		since := time.Now()
		f.clock.Step(proofInterval)
		f.eventually(t, func() error {
			if !slices.ContainsFunc(requests(t).Since(since), func(request auditv1.Event) bool {
				return slices.Contains(request.User.Groups, v1alpha1.AdminGroup)
			}) {
				return errors.New("admin.conf has not been used again")
			}
			return nil
		})
	}
	awaitProof()
	since, version, lines := time.Now(), f.Get(t).ResourceVersion, len(f.LogLines(t))
	awaitProof()
	awaitProof()
	writes := requests(t).By("hearth:soot").Since(since).Writes()
	if logged := f.LogLines(t)[lines:]; len(logged) > 0 || len(writes) > 0 || f.Get(t).ResourceVersion != version {
		t.Errorf("soot has written status, or logged %q, or written in the tenant:\n%s", logged, writes)
	}
}

func lostWorker(t *testing.T, f *fixture) {
	const workers = v1alpha1.WorkersConnectedCondition
	f.waitFor(t, workers, v1alpha1.NoWorkersReason)
	lease := &coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{Namespace: corev1.NamespaceNodeLease, Name: "worker"},
		Spec:       coordinationv1.LeaseSpec{LeaseDurationSeconds: new(int32(3600))},
	}
	sandbox.Must(t, f.Master(t).Create(t.Context(), lease))
	if tcp := f.waitFor(t, workers, v1alpha1.KubeletsUnreachableReason); !status.Holds(tcp, v1alpha1.ReadyCondition) {
		t.Error(sandbox.Summary(tcp))
	}
	if !slices.ContainsFunc(f.History(t), func(tcp *v1alpha1.TenantControlPlane) bool {
		return strings.Contains(conditions.GetMessage(tcp, workers), "a worker has joined")
	}) {
		t.Error("status told of no workers throughout the grace period")
	}
	sandbox.Must(t, f.Master(t).Delete(t.Context(), lease))
	f.waitFor(t, workers, v1alpha1.NoWorkersReason)
}

func drift(t *testing.T, f *fixture) {
	info := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespacePublic, Name: "cluster-info"}}
	for phase, c := range map[string]struct {
		object client.Object
		line   string
	}{
		adminPhase:     {sandbox.ClusterAdminBinding(v1alpha1.AdminGroup), "ClusterRoleBinding " + v1alpha1.AdminGroup},
		"cluster-info": {info, "ConfigMap cluster-info"},
	} {
		sandbox.Must(t, f.Master(t).Delete(t.Context(), c.object))
		f.eventually(t, func() error {
			if got := status.Phase(f.Get(t), phase); got.Repairs != 1 {
				return fmt.Errorf("the phase is %+v", got)
			}
			return nil
		})
		if n := f.CountLogged(t, "Created an object "+c.line); n != 2 {
			t.Errorf("the %s was made twice, and logged %d times", c.line, n)
		}
	}
	if !slices.ContainsFunc(f.History(t), func(tcp *v1alpha1.TenantControlPlane) bool {
		return sandbox.Is(tcp, sandbox.AdminGate, metav1.ConditionFalse, v1alpha1.BindingDriftedReason)
	}) {
		t.Error("the gate stayed open while the binding was gone")
	}
}

func changedSecret(t *testing.T, f *fixture) {
	key := client.ObjectKey{Namespace: f.Namespace, Name: v1alpha1.AdminKubeconfigSecretName(f.Name)}
	f.Site.SpoilSecret(t, key, v1alpha1.AdminConfKey)
	// The clock stands still, because this waits for no interval.
	f.WaitFalse(t, sandbox.AdminGate, v1alpha1.SecretChangedReason)
	f.reconcile(t)
}

func deadRoute(t *testing.T, f *fixture) {
	f.Rig(func(r *sandbox.Rigging) { r.Unrouted = true })
	sandbox.Eventually(t, func() error {
		if traffic.WriteOnce(t.Context(), f.AdminConfig(t)) == nil {
			return errors.New("the Service still leads to the tenant")
		}
		return nil
	})
	// No event tells of this, so the next proof is the first to fail.
	f.clock.Step(proofInterval)
	failing := f.clock.Now()
	f.waitFor(t, sandbox.AdminGate, v1alpha1.UnreachableReason)
	if after := f.clock.Since(failing); after < gateGrace {
		t.Errorf("the gate shut after %s", after)
	}
	f.Rig(func(r *sandbox.Rigging) { r.Unrouted = false })
}

func reloadedCertificate(t *testing.T, f *fixture) {
	secret := f.Secret(t, resources.CertificatesSecretName(f.Name))
	right := pki.Pair{Cert: secret.Data["apiserver.crt"], Key: secret.Data["apiserver.key"]}
	wrong := pki.Pair{Cert: secret.Data["kube-scheduler.crt"], Key: secret.Data["kube-scheduler.key"]}
	serve := func(pair pki.Pair) {
		secret.Data["apiserver.crt"], secret.Data["apiserver.key"] = pair.Cert, pair.Key
		sandbox.Must(t, f.Site.Client.Update(t.Context(), secret))
	}
	serve(wrong)
	sandbox.Eventually(t, func() error {
		err := traffic.WriteOnce(t.Context(), f.AdminConfig(t))
		if _, isWrong := errors.AsType[*tls.CertificateVerificationError](err); !isWrong {
			return errors.Join(errors.New("the replica has yet to reload it"), err)
		}
		return nil
	})
	// Nothing that the proof depends on has changed, and open connections still work.
	f.clock.Step(proofInterval)
	f.WaitFalse(t, sandbox.AdminGate, v1alpha1.CertificateMismatchReason)
	serve(right)
}

func revocation(t *testing.T, f *fixture) {
	repairs := status.Phase(f.Get(t), adminPhase).Repairs
	revoke := func(revoked bool, reason string) *v1alpha1.TenantControlPlane {
		f.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.AdminKubeconfig.Revoked = revoked })
		f.reconcile(t)
		return f.waitFor(t, sandbox.AdminGate, reason)
	}
	revoke(true, v1alpha1.RevokedReason)
	if err := traffic.WriteOnce(t.Context(), f.AdminConfig(t)); !apierrors.IsForbidden(err) {
		t.Errorf("a write with the revoked admin.conf: got %v", err)
	}
	if got := status.Phase(revoke(false, v1alpha1.ProvenReason), adminPhase); got.Repairs != repairs {
		t.Errorf("the phase is %+v", got)
	}
}

func refusedEdit(t *testing.T, f *fixture) {
	proxy := func() error {
		key := client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: "kube-proxy"}
		return f.Master(t).Get(t.Context(), key, &appsv1.DaemonSet{})
	}
	f.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Addons.KubeProxy.Enabled = new(false) })
	f.reconcileAccepting(t, f.Get(t).Status.AcceptedSpec)
	f.waitFor(t, v1alpha1.AddonsReadyCondition, v1alpha1.AppliedReason)
	if err := proxy(); err != nil {
		t.Errorf("kube-proxy under a refused edit: %v", err)
	}

	t.Log("Nor do they go if the accepted spec is lost.")
	tcp := f.Get(t)
	sandbox.Must(t, f.writer.UpdateTenant(t.Context(), tcp, func() error {
		conditions.Set(tcp, status.False(v1alpha1.RolledOutCondition, v1alpha1.PatchRefusedReason, "says the test"))
		return nil
	}))
	sandbox.Must(t, f.Site.Client.Delete(t.Context(), f.Secret(t, accepted.SecretName(f.Name))))
	f.waitFor(t, v1alpha1.AddonsReadyCondition, v1alpha1.PendingReason)
	sandbox.Must(t, proxy())

	f.reconcile(t)
	f.eventually(t, func() error {
		if !apierrors.IsNotFound(proxy()) {
			return errors.New("kube-proxy has outlived the edit's acceptance")
		}
		return nil
	})
}

// watchedEarly runs the gate's controller of a tenant that comes after a thousand others.
func watchedEarly(t *testing.T, f *fixture) {
	const others = 1000
	f.runManager(t, func(ctrl.Manager, *status.Writer) error { return nil })
	queue := workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[*controller]{Clock: f.clock})
	defer queue.ShutDown()
	m := newManager(&shared{Writer: f.writer, clock: f.clock, queue: queue}, logr.Discard(), f.Get(t), others)
	defer m.stop()
	gate, binding := m.controllers[0], sandbox.ClusterAdminBinding(v1alpha1.AdminGroup)
	gate.limiter = rate.NewLimiter(rate.Inf, 0)
	gate.sync(m.ctx)
	f.clock.Step(others * proofStagger / watchShare)
	gate.sync(m.ctx)

	sandbox.Must(t, f.Master(t).Delete(t.Context(), binding))
	sandbox.Eventually(t, func() error {
		gate.sync(m.ctx)
		return f.Master(t).Get(t.Context(), client.ObjectKeyFromObject(binding), binding)
	})
}

func exitingControllers(t *testing.T, f *fixture) {
	f.Rig(func(r *sandbox.Rigging) { r.ControllersExit = true })
	tcp := f.waitFor(t, v1alpha1.ControllersReadyCondition, v1alpha1.ControllerFailingReason)
	message := conditions.GetMessage(tcp, v1alpha1.ControllersReadyCondition)
	if !strings.Contains(message, sandbox.StandInsLastWords) || conditions.IsTrue(tcp, v1alpha1.ReadyCondition) {
		t.Error(sandbox.Summary(tcp))
	}
}

func kubeconfigLife(t *testing.T, f *fixture) {
	waitFor := func(k *v1alpha1.Kubeconfig, state v1alpha1.CredentialState, reason string) {
		t.Helper()
		f.eventually(t, func() error {
			sandbox.Must(t, f.Site.Client.Get(t.Context(), client.ObjectKeyFromObject(k), k))
			if gate.Of(k).State() != state || conditions.GetReason(k, v1alpha1.ReadyCondition) != reason {
				return fmt.Errorf("%s has %+v", k.Name, k.Status)
			}
			return nil
		})
	}
	broken := f.issue(t, "broken", v1alpha1.Binding{ClusterRole: "absent"})
	k := f.issue(t, "ci", v1alpha1.Binding{ClusterRole: "cluster-admin"})
	waitFor(broken, v1alpha1.CredentialFailed, v1alpha1.RoleNotFoundReason)
	waitFor(k, v1alpha1.CredentialProven, v1alpha1.ProvenReason)
	secret := f.Secret(t, resources.KubeconfigSecretName(k))
	config, err := clientcmd.RESTConfigFromKubeConfig(secret.Data[v1alpha1.KubeconfigKey])
	sandbox.Must(t, err)
	sandbox.Must(t, traffic.WriteOnce(t.Context(), config))

	sandbox.Must(t, f.Site.Client.Delete(t.Context(), k))
	waitFor(k, v1alpha1.CredentialRevoked, v1alpha1.RevokedReason)
	if err := traffic.WriteOnce(t.Context(), config); !apierrors.IsForbidden(err) {
		t.Errorf("a write with the deleted Kubeconfig: got %v", err)
	}
}
