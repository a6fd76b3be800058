package tunnel

import (
	"context"
	"crypto/tls"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"syscall"
	"time"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"
)

// ProxyCommand is the operator's first argument on a worker.
const ProxyCommand = "worker-proxy"

// CheckFlag makes that command a probe. One on the proxy's port could be answered by its predecessor.
const CheckFlag = "--check"

// Proxy is the settings of a worker's proxy.
type Proxy struct {
	// Listen is an address that the proxy gives the worker, and a port.
	Listen netip.AddrPort
	// Gateway is the host and port to dial, and ServerName the name that leads to the tenant's tunnel servers there.
	Gateway, ServerName string
}

// Args are the subcommand and its flags.
func (p Proxy) Args() []string {
	return []string{
		ProxyCommand, "--listen=" + p.Listen.String(), "--gateway=" + p.Gateway, "--server-name=" + p.ServerName,
	}
}

// ProxyMain takes the flags, and returns the exit code.
func ProxyMain(args []string) int {
	var p Proxy
	flags := flag.NewFlagSet(ProxyCommand, flag.ExitOnError)
	flags.TextVar(&p.Listen, "listen", netip.AddrPort{}, "Address to add to the loopback interface, with a port.")
	flags.StringVar(&p.Gateway, "gateway", "", "Host and port of the Gateway.")
	flags.StringVar(&p.ServerName, "server-name", "", "Name that the Gateway routes to the tunnel servers.")
	onlyCheck := flags.Bool(strings.TrimPrefix(CheckFlag, "--"), false, "Only try the way to an API server, once.")
	_ = flags.Parse(args) // It exits on an error.
	if !p.Listen.IsValid() || p.Gateway == "" || p.ServerName == "" {
		return exit(errors.New("--listen, --gateway and --server-name are required"))
	}
	// A proxy that cannot work must take no connection from the one that it is to replace.
	for err := p.check(); err != nil; err = p.check() {
		if slog.Error("Reaching the API server", "error", err); *onlyCheck {
			return 1
		}
		time.Sleep(time.Second)
	}
	if *onlyCheck {
		return 0
	}
	if err := addAddress(p.Listen.Addr()); err != nil {
		return exit(fmt.Errorf("adding the address %s: %w", p.Listen.Addr(), err))
	}
	listener, err := p.listen()
	if err != nil {
		return exit(err)
	}
	return exit(serve(listener, p.dial))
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
			optionErr = unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_REUSEPORT, 1)
		})
		return errors.Join(err, optionErr)
	}}
	return config.Listen(context.Background(), "tcp", p.Listen.String())
}

func (p Proxy) dial(ctx context.Context, _ net.Conn) (net.Conn, error) {
	return (&tls.Dialer{Config: unverified(p.ServerName)}).DialContext(ctx, "tcp", p.Gateway)
}

func unverified(serverName string) *tls.Config {
	//nolint:gosec // Nothing is entrusted to such a connection; see the package's comment.
	return &tls.Config{MinVersion: tls.VersionTLS12, ServerName: serverName, InsecureSkipVerify: true}
}

// check passes if something at the far end of the tunnel speaks TLS. A gateway that lacks the route does not.
func (p Proxy) check() error {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	outer, err := p.dial(ctx, nil)
	if err != nil {
		return err
	}
	defer outer.Close()
	if err := tls.Client(outer, unverified("")).HandshakeContext(ctx); err != nil {
		return fmt.Errorf("%s does not lead %s to an API server: %w", p.Gateway, p.ServerName, err)
	}
	return nil
}
