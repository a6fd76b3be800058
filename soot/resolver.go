package soot

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"time"

	"hearth.dev/hearth/soot/internal/session"
)

// resolver follows the addresses of the endpoint's host. Soot only publishes them, and never connects to one.
type resolver struct {
	host      string
	addresses []netip.Addr
	asked     time.Time
}

// followsName is false for an address, which always stands for itself.
func (r *resolver) followsName() bool {
	_, err := netip.ParseAddr(r.host)
	return r.host != "" && err != nil
}

func (r *resolver) resolve(ctx context.Context, host string, now time.Time) {
	if host == r.host && now.Sub(r.asked) < proofInterval/2 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, session.ReadTimeout)
	defer cancel()
	// A lookup that fails leaves what the name last stood for.
	if addresses, err := net.DefaultResolver.LookupNetIP(ctx, "ip", host); err == nil || host != r.host {
		for i := range addresses {
			addresses[i] = addresses[i].Unmap()
		}
		slices.SortFunc(addresses, netip.Addr.Compare)
		r.addresses = addresses
	}
	r.host, r.asked = host, now
}
