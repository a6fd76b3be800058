// Package storage is the etcd driver: each tenant's user, prefix, marker and claims, and the health of the whole.
package storage

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"slices"
	"sync"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources/etcd"
	"hearth.dev/hearth/resources/pki"
)

const (
	root = "root"
	// requestTimeout bounds each operation, so that a silent etcd cannot hold a worker.
	requestTimeout = 4 * time.Second
)

// Etcd is a connection to one DataStore, as its root user.
type Etcd struct {
	Access etcd.Access
	client *clientv3.Client
	// members has a connection to each endpoint, for what must be asked of each.
	members map[string]*grpc.ClientConn
}

// Pool keeps one connection for each DataStore. The zero value is ready to use.
type Pool struct {
	mu     sync.Mutex
	stores map[string]*Etcd
}

// Get returns the DataStore's connection, and replaces one that was made with other settings.
// It does not wait for etcd.
func (p *Pool) Get(name string, access etcd.Access) (*Etcd, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	current := p.stores[name]
	if current != nil && slices.Equal(current.Access.Endpoints, access.Endpoints) &&
		string(current.Access.ServerCA) == string(access.ServerCA) && current.Access.ClientCA.Same(access.ClientCA) {
		return current, nil
	}
	connection, err := connect(access)
	if err != nil {
		return nil, err
	}
	if p.stores == nil {
		p.stores = map[string]*Etcd{}
	}
	p.stores[name] = connection
	return connection, current.close()
}

// Close ends the DataStore's connection, if it has one.
func (p *Pool) Close(name string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	current := p.stores[name]
	delete(p.stores, name)
	return current.close()
}

func connect(access etcd.Access) (*Etcd, error) {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(access.ServerCA)
	client, err := clientv3.New(clientv3.Config{
		Endpoints: access.Endpoints,
		TLS: &tls.Config{
			MinVersion: tls.VersionTLS12, RootCAs: roots,
			// Made for each handshake, so it is never stored and never expired.
			GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
				pair, err := pki.NewIssuer(v1alpha1.Certificates{}, time.Now()).Ensure(access.ClientCA, pki.Client(root), pki.Pair{})
				if err != nil {
					return nil, err
				}
				certificate, err := tls.X509KeyPair(pair.Cert, pair.Key)
				return &certificate, err
			},
		},
		DialKeepAliveTime:    10 * time.Second,
		DialKeepAliveTimeout: 5 * time.Second,
		// gRPC's own limit is two minutes, for which an etcd that is back would go unnoticed.
		DialOptions: []grpc.DialOption{grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: 100 * time.Millisecond, Multiplier: 1.6, Jitter: 0.2, MaxDelay: time.Second},
			MinConnectTimeout: requestTimeout,
		}), grpc.WithChainUnaryInterceptor(outlastAuthChanges)},
		Logger: zap.NewNop(),
	})
	if err != nil {
		return nil, err
	}
	e := &Etcd{Access: access, client: client, members: map[string]*grpc.ClientConn{}}
	for _, endpoint := range access.Endpoints {
		member, err := client.Dial(endpoint)
		if err != nil {
			return nil, errors.Join(err, e.close())
		}
		e.members[endpoint] = member
	}
	return e, nil
}

// outlastAuthChanges repeats a request that etcd turned away, unapplied, because another tenant's user was added meanwhile.
func outlastAuthChanges(ctx context.Context, method string, request, reply any, connection *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	for {
		if err := invoke(ctx, method, request, reply, connection, options...); !errors.Is(rpctypes.Error(err), rpctypes.ErrAuthOldRevision) {
			return err
		}
	}
}

func (e *Etcd) close() error {
	if e == nil {
		return nil
	}
	var errs []error
	for _, member := range e.members {
		errs = append(errs, member.Close())
	}
	return errors.Join(append(errs, e.client.Close())...)
}
