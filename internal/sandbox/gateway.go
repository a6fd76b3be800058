package sandbox

import (
	"context"
	"net"
	"testing"
)

// GatewayDomain is that of the tenants that tests put behind a Gateway. No name under it is ever looked up.
const GatewayDomain = "gateway.test"

// dialGateway stands in for a wildcard DNS record.
func (c *Tenant) dialGateway(t testing.TB) func(context.Context, string, string) (net.Conn, error) {
	t.Helper()
	gateway := c.Get(t).Status.Gateway
	if gateway == nil || len(gateway.Addresses) == 0 {
		t.Fatalf("%s has no Gateway with an address", c.ObjectKey)
	}
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		if host, port, _ := net.SplitHostPort(address); net.ParseIP(host) == nil {
			address = net.JoinHostPort(gateway.Addresses[0], port)
		}
		return dialLoopback(ctx, network, address)
	}
}
