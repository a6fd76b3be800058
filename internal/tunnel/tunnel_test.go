package tunnel

import (
	"bytes"
	"crypto/tls"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"sync/atomic"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := Proxy{Listen: netip.MustParseAddrPort("127.0.0.1:0")}.listen()
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func dial(t *testing.T, listener net.Listener) *net.TCPConn {
	t.Helper()
	connection, err := net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))
	must(t, err)
	t.Cleanup(func() { _ = connection.Close() })
	return connection
}

func TestEveryByteArrivesAndAProbeCostsNothing(t *testing.T) {
	backend, server, proxy := listen(t), listen(t), listen(t)
	var reached atomic.Int32
	go func() {
		for {
			connection, err := backend.Accept()
			if err != nil {
				return
			}
			reached.Add(1)
			// It answers only once the client has finished.
			request, _ := io.ReadAll(connection)
			_, _ = connection.Write(request)
			_ = connection.Close()
		}
	}()
	go func() { _ = unwrap(server, backend.Addr().(*net.TCPAddr).Port) }()
	go func() { _ = serve(proxy, Proxy{Gateway: server.Addr().String(), ServerName: "tunnel.example"}.dial) }()

	must(t, dial(t, proxy).Close())
	sizes := []int{1, 4096, 16385, 3 << 20}
	for _, size := range sizes {
		sent := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(sent)
		client := dial(t, proxy)
		_, err := client.Write(sent)
		must(t, err)
		must(t, client.CloseWrite())
		if received, err := io.ReadAll(client); err != nil || !bytes.Equal(received, sent) {
			t.Errorf("sent %d bytes, and got %d and %v", size, len(received), err)
		}
	}
	if got := int(reached.Load()); got != len(sizes) {
		t.Errorf("%d connections have reached the API server, want %d", got, len(sizes))
	}
}

func TestTheGatewaySeesTheNameAndAFailureEndsTheConnection(t *testing.T) {
	gateway, proxy, seen := listen(t), listen(t), make(chan string, 1)
	go func() { _ = serve(proxy, Proxy{Gateway: gateway.Addr().String(), ServerName: "tunnel.example"}.dial) }()
	client := dial(t, proxy)
	_, err := client.Write([]byte{22})
	must(t, err)
	connection, err := gateway.Accept()
	must(t, err)
	_ = tls.Server(connection, &tls.Config{GetConfigForClient: func(hello *tls.ClientHelloInfo) (*tls.Config, error) {
		seen <- hello.ServerName
		return nil, io.EOF
	}}).HandshakeContext(t.Context())
	must(t, connection.Close())
	if answer, _ := io.ReadAll(client); len(answer) > 0 || <-seen != "tunnel.example" {
		t.Errorf("the client got %q, or the Gateway another name", answer)
	}
}

func TestANewProxyListensBeforeTheOldOneStops(t *testing.T) {
	next, err := Proxy{Listen: listen(t).Addr().(*net.TCPAddr).AddrPort()}.listen()
	must(t, err)
	must(t, next.Close())
}

func TestTheCheckPassesOnlyThroughATunnel(t *testing.T) {
	api, server := httptest.NewTLSServer(http.NotFoundHandler()), listen(t)
	defer api.Close()
	go func() { _ = unwrap(server, api.Listener.Addr().(*net.TCPAddr).Port) }()
	must(t, Proxy{Gateway: server.Addr().String()}.check())
	// This is how a gateway answers for a name that it has no route for.
	if (Proxy{Gateway: api.Listener.Addr().String()}).check() == nil {
		t.Error("a server that ends TLS itself has passed")
	}
}
