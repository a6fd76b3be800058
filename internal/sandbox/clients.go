package sandbox

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
)

// MasterUser is the user of Tenant.Master.
const MasterUser = "sandbox:master"

// Kubectl is the real kubectl with a kubeconfig file, ready to run.
func (s *Sandbox) Kubectl(ctx context.Context, kubeconfig string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, s.Programs.Path("kubectl"), args...)
	cmd.Env = append(os.Environ(), "KUBECONFIG="+kubeconfig, "KUBECACHEDIR="+filepath.Join(s.Dir, "kubectl-cache"))
	return cmd
}

// KubectlWait runs kubectl wait for a condition of the tenant.
func (c *Tenant) KubectlWait(t testing.TB, conditionType string) {
	t.Helper()
	out, err := c.Site.Kubectl(t.Context(), c.Site.Kubeconfig, "wait", "--namespace="+c.Namespace, "tcp/"+c.Name,
		"--for=condition="+conditionType, "--timeout="+Patience.String()).CombinedOutput()
	if err != nil {
		t.Fatalf("kubectl wait: %v: %s", err, out)
	}
}

// AdminConf is the admin.conf that is in the Secret now.
func (c *Tenant) AdminConf(t testing.TB) []byte {
	t.Helper()
	return c.Secret(t, v1alpha1.AdminKubeconfigSecretName(c.Name)).Data[v1alpha1.AdminConfKey]
}

// AdminConfig is for AdminConf, at the address that it names, which must be on this machine or a Gateway's.
func (c *Tenant) AdminConfig(t testing.TB) *rest.Config {
	t.Helper()
	config, err := clientcmd.RESTConfigFromKubeConfig(c.AdminConf(t))
	Must(t, err)
	config.QPS, config.Dial = -1, dialLoopback
	if strings.Contains(config.Host, "."+GatewayDomain+":") {
		config.Dial = c.dialGateway(t)
	}
	return config
}

// Admin is a client with AdminConfig.
func (c *Tenant) Admin(t testing.TB) client.WithWatch {
	t.Helper()
	return NewClient(t, c.AdminConfig(t))
}

// Master is a client in system:masters, for looking and tampering whatever the bindings say.
func (c *Tenant) Master(t testing.TB) client.WithWatch {
	t.Helper()
	return NewClient(t, c.ConfigFor(t, MasterUser, "system:masters"))
}

// ConfigFor signs a certificate with the tenant's CA, for use through the tenant's ClusterIP.
func (c *Tenant) ConfigFor(t testing.TB, user string, groups ...string) *rest.Config {
	t.Helper()
	config, err := c.configFor(t.Context(), user, groups...)
	Must(t, err)
	return config
}

func (c *Tenant) configFor(ctx context.Context, user string, groups ...string) (*rest.Config, error) {
	var (
		service corev1.Service
		secret  corev1.Secret
	)
	if err := c.Site.Client.Get(ctx, c.ObjectKey, &service); err != nil {
		return nil, err
	}
	caKey := client.ObjectKey{Namespace: c.Namespace, Name: v1alpha1.CASecretName(c.Name)}
	if err := c.Site.Client.Get(ctx, caKey, &secret); err != nil {
		return nil, err
	}
	ca := controlplane.PairOf(&secret)
	pair, err := issue(ca, pki.Client(user, groups...))
	return &rest.Config{
		Host: resources.URL(v1alpha1.Endpoint{
			Host: service.Spec.ClusterIP, Port: resources.ServiceEndpoint(&service).Port,
		}),
		TLSClientConfig: rest.TLSClientConfig{CAData: ca.Cert, CertData: pair.Cert, KeyData: pair.Key},
		QPS:             -1,
	}, err
}

// AtPod is config for one replica's own address.
func AtPod(config *rest.Config, podIP string) *rest.Config {
	config = rest.CopyConfig(config)
	config.Host, config.ServerName = "https://"+net.JoinHostPort(podIP, strconv.Itoa(resources.APIServerPort)), "localhost"
	return config
}

// NewClient is an uncached client with Scheme.
func NewClient(t testing.TB, config *rest.Config) client.WithWatch {
	t.Helper()
	c, err := client.NewWithWatch(config, client.Options{Scheme: Scheme})
	Must(t, err)
	return c
}

func dialLoopback(ctx context.Context, network, address string) (net.Conn, error) {
	if host, _, _ := net.SplitHostPort(address); host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return nil, fmt.Errorf("%s is outside the sandbox", address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// Audit makes API servers that start from now on log requests, and returns what reads that log.
// It leaves out probes, and the API servers' requests to themselves.
func (c *Tenant) Audit(t testing.TB) func(testing.TB) Requests {
	t.Helper()
	policy, err := writeAuditPolicy(c.Site.Dir,
		auditv1.PolicyRule{Level: auditv1.LevelNone, Users: []string{"system:apiserver"}},
		auditv1.PolicyRule{Level: auditv1.LevelNone, NonResourceURLs: []string{"/readyz"}},
		auditv1.PolicyRule{Level: auditv1.LevelMetadata})
	Must(t, err)
	// Replicas append whole lines to one file, which must be there before the first of them.
	log, err := writeTemp(c.Site.Dir, "audit-*.log", nil)
	Must(t, err)
	c.Rig(func(r *Rigging) {
		r.APIServerArgs = append(r.APIServerArgs, "--audit-policy-file="+policy, "--audit-log-path="+log)
	})
	return func(t testing.TB) Requests {
		t.Helper()
		requests, err := readAuditLog(log)
		Must(t, err)
		return requests
	}
}

// masterCertificates keeps one certificate for each state of a CA, so that client-go reuses its connections.
var masterCertificates sync.Map

// MasterClientset is in system:masters at every stage of a CA rotation. Without a pod's IP it uses the Service.
func (c *Tenant) MasterClientset(t testing.TB, podIP string) *kubernetes.Clientset {
	t.Helper()
	ca, err := controlplane.AuthorityOf(c.Secret(t, v1alpha1.CASecretName(c.Name)), time.Now())
	Must(t, err)
	pair, err := pki.NewIssuer(v1alpha1.Certificates{}, time.Now()).
		Ensure(ca, pki.Client(MasterUser, "system:masters"), pki.Pair{})
	Must(t, err)
	kept, _ := masterCertificates.LoadOrStore(string(ca.Bundle), pair)
	config := &rest.Config{
		Host: resources.URL(c.Get(t).Status.Endpoint), QPS: -1, Timeout: 10 * time.Second,
		TLSClientConfig: rest.TLSClientConfig{
			CAData: ca.Bundle, CertData: kept.(pki.Pair).Cert, KeyData: kept.(pki.Pair).Key,
		},
	}
	if podIP != "" {
		config = AtPod(config, podIP)
	}
	clientset, err := kubernetes.NewForConfig(config)
	Must(t, err)
	return clientset
}
