package gateway

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/clusterapi"
	"hearth.dev/hearth/e2e/internal/gateway"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
)

func TestClusterAPIReachesATenantThroughTheGateway(t *testing.T) {
	t.Parallel()
	gateway.Need(t)
	management, err := sandbox.Start(t.Context(), sandbox.Options{CRDs: []string{gateway.CRDs(t)}})
	sandbox.Must(t, err)
	t.Cleanup(func() { sandbox.Must(t, management.Stop()) })
	s := newSiteIn(t, management)
	gateway.Create(t, s.Client, s.gatewayNamespace)
	s.startTraefik(t, s.address)
	management.Env = []string{"HTTPS_PROXY=" + s.standInForDNS(t)}
	installation, err := clusterapi.Install(t.Context(), management)
	sandbox.Must(t, err)
	installation.LogOnFailure(t, s.Namespace)

	cluster := &clusterv1.Cluster{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: "demo"}}
	cluster.Spec.ControlPlaneRef = clusterv1.ContractVersionedObjectReference{
		APIGroup: v1alpha1.GroupVersion.Group, Kind: "TenantControlPlane", Name: "demo",
	}
	sandbox.Must(t, s.Client.Create(t.Context(), cluster))
	tenant := s.CreateTenant(t, "demo", behindGateway)
	if output, err := s.Kubectl(t.Context(), s.Kubeconfig, "wait", "cluster/demo", "--namespace="+s.Namespace,
		"--for=condition="+clusterv1.ClusterRemoteConnectionProbeCondition, "--timeout="+sandbox.Patience.String(),
	).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	sandbox.Must(t, s.Client.Get(t.Context(), client.ObjectKeyFromObject(cluster), cluster))
	if got := cluster.Spec.ControlPlaneEndpoint; got.Host != s.host("demo") || got.Port != gateway.Port {
		t.Errorf("the Cluster's endpoint is %v", got)
	}
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	expect.FirstWriteSucceeds(t, tenant)
}

// standInForDNS is a proxy that leads the tenants' names to the Gateway, and refuses all others.
func (s site) standInForDNS(t *testing.T) (url string) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		host, port, _ := net.SplitHostPort(request.Host)
		if !strings.HasSuffix(host, "."+sandbox.GatewayDomain) {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		back, err := new(net.Dialer).DialContext(request.Context(), "tcp", net.JoinHostPort(s.address, port))
		if err != nil {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		defer back.Close()
		if front, _, err := http.NewResponseController(w).Hijack(); err == nil {
			_, _ = io.WriteString(front, "HTTP/1.1 200 OK\r\n\r\n")
			go func() { _, _ = io.Copy(front, back); _ = front.Close() }()
			_, _ = io.Copy(back, front)
		}
	}))
	t.Cleanup(proxy.Close)
	return proxy.URL
}
