// Package session is soot's own connection to a tenant, with its watches and the writing of objects.
package session

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/util/connrotation"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/logging"
	"hearth.dev/hearth/resources/pki"
)

const (
	identityLifetime = time.Hour
	sessionLifetime  = identityLifetime * 2 / 3
)

// Session is a connection to one ready replica, as system:masters: only that group can make the
// first binding, and no authorizer can lock it out. Its certificate exists only in memory.
type Session struct {
	client.Client
	// HTTP has the same identity, and reaches the other replicas too.
	HTTP *http.Client
	// CA is the tenant's.
	CA *pki.Authority

	target Target
	clock  clock.Clock
	dialer *connrotation.Dialer

	ctx      context.Context //nolint:containedctx // It is the lifetime of the watches.
	cancel   context.CancelFunc
	watching []Watch
	watches  sync.WaitGroup
	// streaming has a key for each Watch that is open now.
	streaming sync.Map
}

func open(ctx context.Context, clock clock.Clock, at Target, ca *pki.Authority) (*Session, error) {
	s := &Session{
		CA: ca, target: at, clock: clock, dialer: connrotation.NewDialer((&net.Dialer{Timeout: ReadTimeout}).DialContext),
	}
	identity, err := s.Issue(pki.Client("hearth:soot", user.SystemPrivilegedGroup))
	if err != nil {
		return nil, err
	}
	s.HTTP = newHTTPClient(&http.Transport{
		DialContext: s.dialer.DialContext, IdleConnTimeout: time.Minute,
		TLSClientConfig: identity, TLSHandshakeTimeout: ReadTimeout,
		// Requests and watches share one connection, whose pings notice a replica that has vanished.
		ForceAttemptHTTP2: true, MaxConnsPerHost: 1,
		HTTP2: &http.HTTP2Config{
			SendPingTimeout: time.Minute, PingTimeout: 15 * time.Second,
			// This is too small for any header. The index of a table would take a tenth of each tenant's heap.
			MaxEncoderHeaderTableSize: 1,
		},
	})
	c, err := client.New(at.Config(), client.Options{HTTPClient: s.HTTP, Mapper: mapper})
	if err != nil {
		return nil, err
	}
	s.Client = logging.Client(c, "tenant")
	s.ctx, s.cancel = context.WithCancel(ctx)
	return s, nil
}

// Issue makes a short-lived client certificate that is never stored.
func (s *Session) Issue(profile pki.Profile) (*tls.Config, error) {
	policy := v1alpha1.Certificates{Validity: &metav1.Duration{Duration: identityLifetime}}
	pair, err := pki.NewIssuer(policy, s.clock.Now()).Ensure(s.CA, profile, pki.Pair{})
	if err != nil {
		return nil, err
	}
	return TLSConfig(s.CA.Bundle, pair, "kubernetes")
}

// close is safe on no session, and while this one is still in use: its requests fail.
func (s *Session) close() {
	if s != nil {
		s.cancel()
		s.watches.Wait()
		s.dialer.CloseAll()
		s.HTTP.CloseIdleConnections()
	}
}
