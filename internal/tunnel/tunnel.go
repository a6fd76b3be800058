// Package tunnel carries connections that have no TLS server name through a Gateway, which routes by that name.
// A proxy on each worker wraps a pod's connection in a second TLS connection that has one, and a server beside each
// API server unwraps it.
//
// The outer connection is only an envelope. The pod still authenticates the API server and encrypts for it, so
// neither end needs a key of the tenant's, and a CA rotation does not concern them.
package tunnel

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"net"
	"time"

	"golang.org/x/time/rate"
)

const (
	// Port is the server's, in the tenant's pods and on its Service.
	Port = 8133
	// PortName is its name there.
	PortName = "tunnel"

	// patience bounds each wait outside the life of a connection: for its first byte, its other end, and its last bytes.
	patience = 15 * time.Second
)

// conn is a TCP or a TLS connection.
type conn interface {
	net.Conn
	CloseWrite() error
}

// serve joins each connection to the one that dial makes for it, until the listener fails.
func serve(listener net.Listener, dial func(ctx context.Context, client net.Conn) (net.Conn, error)) error {
	complain := rate.Sometimes{Interval: 10 * time.Second}
	for {
		client, err := listener.Accept()
		if err != nil {
			return err
		}
		go func() {
			defer client.Close()
			// In TLS the client speaks first, so a probe that only connects costs the other end nothing.
			fromClient := bufio.NewReader(client)
			_ = client.SetDeadline(time.Now().Add(patience))
			if _, err := fromClient.Peek(1); err != nil {
				return
			}
			ctx, cancel := context.WithTimeout(context.Background(), patience)
			defer cancel()
			server, err := dial(ctx, client)
			if err != nil {
				complain.Do(func() { slog.Error("Reaching the API server", "error", err) })
				return
			}
			defer server.Close()
			_ = client.SetDeadline(time.Time{})
			join(client.(conn), server.(conn), fromClient) //nolint:forcetypeassert // Both kinds have CloseWrite.
		}()
	}
}

// join copies both ways. When one side has finished, the other gets a moment for what it still has to say.
func join(client, server conn, fromClient io.Reader) {
	finished := make(chan struct{}, 2)
	forward := func(to conn, from io.Reader) {
		_, _ = io.Copy(to, from)
		_ = to.CloseWrite()
		finished <- struct{}{}
	}
	go forward(server, fromClient)
	go forward(client, server)
	<-finished
	select {
	case <-finished:
	case <-time.After(patience):
	}
}

func exit(err error) int {
	slog.Error("The tunnel has stopped", "error", err)
	return 1
}
