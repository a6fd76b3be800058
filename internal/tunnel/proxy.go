package tunnel

import (
	"context"
	"crypto/tls"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/netip"
	"syscall"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"
)

// ProxyCommand is the operator's first argument on a worker.
const ProxyCommand = "worker-proxy"

// Proxy is the settings of a worker's proxy.
type Proxy struct {
	// Listen is an address that the proxy gives the worker, and a port.
	Listen netip.AddrPort
	// Gateway is the host and port to dial, and ServerName the name that leads to the tenant's tunnel servers there.
	Gateway, ServerName string
}

// Args are the subcommand and its flags.
func (p Proxy) Args() []string {
	return []string{ProxyCommand, "--listen=" + p.Listen.String(), "--gateway=" + p.Gateway, "--server-name=" + p.ServerName}
}

// ProxyMain takes the flags, and returns the exit code.
func ProxyMain(args []string) int {
	var p Proxy
	flags := flag.NewFlagSet(ProxyCommand, flag.ExitOnError)
	flags.TextVar(&p.Listen, "listen", netip.AddrPort{}, "Address to add to the loopback interface, with a port.")
	flags.StringVar(&p.Gateway, "gateway", "", "Host and port of the Gateway.")
	flags.StringVar(&p.ServerName, "server-name", "", "Name that the Gateway routes to the tunnel servers.")
	_ = flags.Parse(args) // It exits on an error.
	if !p.Listen.IsValid() || p.Gateway == "" || p.ServerName == "" {
		return exit(errors.New("--listen, --gateway and --server-name are required"))
	}
	if err := addAddress(p.Listen.Addr()); err != nil {
		return exit(fmt.Errorf("adding the address %s: %w", p.Listen.Addr(), err))
	}
	listener, err := p.listen()
	if err != nil {
		return exit(err)
	}
	return exit(p.wrap(listener))
}

func addAddress(address netip.Addr) error {
	loopback, err := netlink.LinkByName("lo")
	if err != nil {
		return err
	}
	// The scope keeps the worker from choosing it as a source.
	const hostScope = 254
	return netlink.AddrReplace(loopback, &netlink.Addr{IPNet: netlink.NewIPNet(address.AsSlice()), Scope: hostScope})
}

// listen shares the port, so that in a rollout the new proxy listens before the old one stops.
func (p Proxy) listen() (net.Listener, error) {
	config := net.ListenConfig{Control: func(_, _ string, socket syscall.RawConn) error {
		var optionErr error
		err := socket.Control(func(fd uintptr) {
			optionErr = unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_REUSEPORT, 1) //nolint:gosec // It is an int.
		})
		return errors.Join(err, optionErr)
	}}
	return config.Listen(context.Background(), "tcp", p.Listen.String())
}

func (p Proxy) wrap(listener net.Listener) error {
	dialer := tls.Dialer{Config: &tls.Config{
		MinVersion: tls.VersionTLS13, ServerName: p.ServerName,
		InsecureSkipVerify: true, //nolint:gosec // The connection inside is verified; see the package's comment.
	}}
	return serve(listener, func(ctx context.Context, _ net.Conn) (net.Conn, error) {
		return dialer.DialContext(ctx, "tcp", p.Gateway)
	})
}
