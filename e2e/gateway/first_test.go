package gateway

import (
	"flag"
	"fmt"
	"io"
	"net"
	"strconv"
	"strings"
	"testing"
	"time"

	"hearth.dev/hearth/e2e/internal/gateway"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

var creates = flag.Int("creates", 3, "Tenants to create behind each kind of gateway.")

func TestTheFirstWriteThroughTheGatewaySucceeds(t *testing.T) {
	t.Parallel()
	t.Run("when one of its two replicas is slow to load routes", func(t *testing.T) {
		s := newSite(t)
		quick, slow := s.NewAddress(), s.NewAddress()
		s.startTraefik(t, quick)
		s.startTraefik(t, slow, "--providers.providersThrottleDuration=15s")
		balance(t, s.address, quick, slow)
		s.createAndWrite(t)
	})
	t.Run("when it is quick", func(t *testing.T) {
		if *creates <= 3 {
			t.Skip("make gateway-creates runs this")
		}
		s := newSite(t)
		s.startTraefik(t, s.address)
		s.createAndWrite(t)
	})
}

// createAndWrite keeps three tenants at a time behind the one address and port.
func (s site) createAndWrite(t *testing.T) {
	var tenants []*sandbox.Tenant
	for i := range *creates {
		start := time.Now()
		tenant := s.CreateTenant(t, fmt.Sprint("t", i), behindGateway)
		tenant.KubectlWait(t, sandbox.AdminGate)
		admin := tenant.AdminConfig(t)
		if want := "https://" + net.JoinHostPort(s.host(tenant.Name), strconv.Itoa(gateway.Port)); admin.Host != want {
			t.Fatalf("admin.conf names %s, want %s", admin.Host, want)
		}
		// Each has a connection of its own, and so they meet both replicas.
		for range 4 {
			sandbox.Must(t, traffic.RunPod(t.Context(), tenant.AdminConfig(t)))
		}
		t.Logf("%s was proven after %s", tenant.Name, time.Since(start).Round(100*time.Millisecond))
		expect.ConsistentHistory(t, tenant)
		if tenants = append(tenants, tenant); len(tenants) > 3 {
			tenants[0].Delete(t)
			tenants = tenants[1:]
		}
	}
	for i, tenant := range tenants {
		sandbox.Must(t, traffic.WriteOnce(t.Context(), tenant.AdminConfig(t)))
		neighbour := tenant.AdminConfig(t)
		neighbour.Host = tenants[(i+1)%len(tenants)].AdminConfig(t).Host
		if err := traffic.WriteOnce(t.Context(), neighbour); err == nil || !strings.Contains(err.Error(), "x509") {
			t.Errorf("the kubeconfig of %s at %s: got %v, want another tenant's certificate", tenant.Name, neighbour.Host, err)
		}
	}
}

// balance is a load balancer in front of a gateway's replicas.
func balance(t *testing.T, address string, replicas ...string) {
	port := strconv.Itoa(gateway.Port)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", net.JoinHostPort(address, port))
	sandbox.Must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for turn := 0; ; turn++ {
			front, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer front.Close()
				back, err := new(net.Dialer).DialContext(t.Context(), "tcp", net.JoinHostPort(replicas[turn%len(replicas)], port))
				if err == nil {
					go func() { _, _ = io.Copy(back, front); _ = back.Close() }()
					_, _ = io.Copy(front, back)
				}
			}()
		}
	}()
}
