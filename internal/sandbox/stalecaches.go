package sandbox

import (
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// DelayWatches has the operator's caches lag from its next Start, each by its own changing time up to the longest.
func (o *Operator) DelayWatches(t testing.TB, longest time.Duration) {
	t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", o.Kubeconfig)
	Must(t, err)
	server, err := url.Parse(config.Host)
	Must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(server)
	proxy.Transport, err = rest.TransportFor(config)
	Must(t, err)
	proxy.FlushInterval, proxy.ErrorLog = -1, log.New(io.Discard, "", 0)
	proxy.ModifyResponse = func(response *http.Response) error {
		if response.Request.URL.Query().Has("watch") {
			response.Body = slowBody{response.Body, longest}
		}
		return nil
	}
	front := httptest.NewServer(proxy)
	t.Cleanup(func() { o.Stop(); front.Close() })

	o.Kubeconfig = filepath.Join(t.TempDir(), "kubeconfig")
	Must(t, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters: map[string]*clientcmdapi.Cluster{"slow": {Server: front.URL}},
		Contexts: map[string]*clientcmdapi.Context{"slow": {Cluster: "slow"}}, CurrentContext: "slow",
	}, o.Kubeconfig))
}

type slowBody struct {
	io.ReadCloser
	longest time.Duration
}

// Read passes on at once what has queued up behind a delay, so that the delays do not add up.
func (s slowBody) Read(p []byte) (int, error) {
	start := time.Now()
	n, err := s.ReadCloser.Read(p)
	if time.Since(start) > 5*time.Millisecond {
		time.Sleep(rand.N(s.longest))
	}
	return n, err
}
