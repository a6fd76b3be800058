package tunnel

import (
	"context"
	"crypto/tls"
	"flag"
	"net"
	"strconv"
	"time"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
)

// ServerCommand is the operator's first argument in a tenant's pod.
const ServerCommand = "tunnel-server"

// ServerMain takes the flags, and returns the exit code.
func ServerMain(args []string) int {
	flags := flag.NewFlagSet(ServerCommand, flag.ExitOnError)
	address := flags.String("bind-address", "", "Address to listen on. The default is all.")
	_ = flags.Parse(args) // It exits on an error.
	listener, err := new(net.ListenConfig).Listen(
		context.Background(), "tcp", net.JoinHostPort(*address, strconv.Itoa(Port)))
	if err != nil {
		return exit(err)
	}
	return exit(unwrap(listener, resources.APIServerPort))
}

// unwrap leads every connection to one port of the address at which it arrived, and nowhere else.
func unwrap(listener net.Listener, port int) error {
	pair, err := pki.NewAuthority(ServerCommand, v1alpha1.ECDSAP256, time.Now())
	if err != nil {
		return err
	}
	certificate, err := tls.X509KeyPair(pair.Cert, pair.Key)
	if err != nil {
		return err
	}
	config := &tls.Config{MinVersion: tls.VersionTLS13, Certificates: []tls.Certificate{certificate}}
	return serve(tls.NewListener(listener, config), func(ctx context.Context, client net.Conn) (net.Conn, error) {
		host, _, _ := net.SplitHostPort(client.LocalAddr().String())
		return new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	})
}
