// Package gateway runs a real gateway, Traefik, with Gateway API's standard CRDs.
package gateway

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"hearth.dev/hearth/internal/sandbox"
)

const (
	// Port is that of every listener.
	Port = 8443
	// Name is that of the Gateway that Object returns.
	Name = "shared"
)

// Need skips a test, loudly, unless Traefik is among the programs.
func Need(t *testing.T) {
	t.Helper()
	programs, err := sandbox.FindPrograms(t.Context())
	sandbox.Must(t, err)
	if _, err := os.Stat(programs.Path("traefik")); err != nil {
		fmt.Fprintf(os.Stderr, "SKIPPING %s: it needs Traefik 3.7 in a directory of HEARTH_PROGRAMS\n", t.Name())
		t.Skip(err)
	}
}

// CRDs is the directory of the standard set, in the module that Hearth is built with.
func CRDs(t *testing.T) string {
	t.Helper()
	module, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "sigs.k8s.io/gateway-api").
		Output()
	sandbox.Must(t, err)
	return filepath.Join(strings.TrimSpace(string(module)), "config", "crd", "standard")
}

// Object is a Gateway with one passthrough listener, for all namespaces.
func Object(namespace string) *gatewayv1.Gateway {
	return &gatewayv1.Gateway{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: Name},
		Spec: gatewayv1.GatewaySpec{GatewayClassName: "traefik", Listeners: []gatewayv1.Listener{{
			Name: "tenants", Port: Port, Protocol: gatewayv1.TLSProtocolType,
			TLS: &gatewayv1.ListenerTLSConfig{Mode: new(gatewayv1.TLSModePassthrough)},
			AllowedRoutes: &gatewayv1.AllowedRoutes{
				Namespaces: &gatewayv1.RouteNamespaces{From: new(gatewayv1.NamespacesFromAll)},
			},
		}}},
	}
}

// Create creates that Gateway, and its class.
func Create(t *testing.T, c client.Client, namespace string) {
	t.Helper()
	sandbox.Must(t, client.IgnoreAlreadyExists(c.Create(t.Context(), &gatewayv1.GatewayClass{
		ObjectMeta: metav1.ObjectMeta{Name: "traefik"},
		Spec:       gatewayv1.GatewayClassSpec{ControllerName: "traefik.io/gateway-controller"},
	})))
	sandbox.Must(t, c.Create(t.Context(), Object(namespace)))
}

// Traefik is the settings of one replica.
type Traefik struct {
	Kubeconfig string
	// Address is where it listens, and Published what it puts in the Gateway's status.
	Address, Published string
	Flags              []string
}

// Start runs the replica until the test ends.
func (r Traefik) Start(t *testing.T, s *sandbox.Sandbox) *sandbox.Process {
	t.Helper()
	log := filepath.Join(s.Dir, "traefik-"+r.Address+".log")
	process, err := s.Run("env", log, append([]string{
		"-i", "KUBECONFIG=" + r.Kubeconfig, s.Programs.Path("traefik"),
		"--global.checkNewVersion=false", "--global.sendAnonymousUsage=false", "--log.noColor",
		"--entryPoints.tls.address=" + net.JoinHostPort(r.Address, strconv.Itoa(Port)),
		"--providers.kubernetesGateway.statusAddress.ip=" + r.Published,
	}, r.Flags...)...)
	sandbox.Must(t, err)
	t.Cleanup(func() {
		if process.Kill(); t.Failed() {
			output, _ := os.ReadFile(log)
			t.Logf("The end of Traefik's log:\n%s", output[max(0, len(output)-3000):])
		}
	})
	return process
}
