// Package etcd is the storage.Driver of etcd: each tenant's user, prefix and ledger, and the health of the whole.
package etcd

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
	"hearth.dev/hearth/resources/controlplane"
	etcdresources "hearth.dev/hearth/resources/etcd"
	"hearth.dev/hearth/resources/pki"
)

const (
	root = "root"
	// requestTimeout bounds each operation, so that a silent etcd cannot hold a worker.
	requestTimeout = 4 * time.Second
)

// Driver is a connection to one DataStore, as its root user.
type Driver struct {
	access etcdresources.Access
	client *clientv3.Client
	// members has a connection to each endpoint, for what must be asked of each.
	members map[string]*grpc.ClientConn

	published published
}

// Configure implements storage.Driver.
func (d *Driver) Configure(plan controlplane.Plan) controlplane.Plan {
	plan.Etcd = d.access
	return plan
}

// Pool keeps one connection for each DataStore. The zero value is ready to use.
type Pool struct {
	mu     sync.Mutex
	stores map[string]*Driver
}

// Get returns the DataStore's connection, and replaces one that was made with other settings.
// It does not wait for etcd.
func (p *Pool) Get(name string, access etcdresources.Access) (*Driver, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	current := p.stores[name]
	if current != nil && slices.Equal(current.access.Endpoints, access.Endpoints) &&
		string(current.access.ServerCA) == string(access.ServerCA) && current.access.ClientCA.Same(access.ClientCA) {
		return current, nil
	}
	connection, err := connect(access)
	if err != nil {
		return nil, err
	}
	if p.stores == nil {
		p.stores = map[string]*Driver{}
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

func connect(access etcdresources.Access) (*Driver, error) {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(access.ServerCA)
	client, err := clientv3.New(clientv3.Config{
		Endpoints: access.Endpoints,
		TLS: &tls.Config{
			MinVersion: tls.VersionTLS12, RootCAs: roots,
			// Made for each handshake, so it is never stored and never expired.
			GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
				issuer := pki.NewIssuer(v1alpha1.Certificates{}, time.Now())
				pair, err := issuer.Ensure(access.ClientCA, pki.Client(root), pki.Pair{})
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
			Backoff: backoff.Config{BaseDelay: time.Second / 10, Multiplier: 1.6, Jitter: 0.2, MaxDelay: time.Second},

			MinConnectTimeout: requestTimeout,
		}), grpc.WithChainUnaryInterceptor(retryAuthChanges),
			// The default grows to 16 MiB, all of which a replay of large writes would keep waiting in memory.
			grpc.WithStaticStreamWindowSize(1 << 20), grpc.WithStaticConnWindowSize(4 << 20),
		},
		Logger: zap.NewNop(),
	})
	if err != nil {
		return nil, err
	}
	d := &Driver{access: access, client: client, members: map[string]*grpc.ClientConn{}}
	for _, endpoint := range access.Endpoints {
		member, err := client.Dial(endpoint)
		if err != nil {
			return nil, errors.Join(err, d.close())
		}
		d.members[endpoint] = member
	}
	return d, nil
}

// retryAuthChanges repeats a request that etcd turned away, unapplied, because a user was added meanwhile.
func retryAuthChanges(
	ctx context.Context, method string, request, reply any,
	connection *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption,
) error {
	for {
		err := invoke(ctx, method, request, reply, connection, options...)
		if !errors.Is(rpctypes.Error(err), rpctypes.ErrAuthOldRevision) {
			return err
		}
	}
}

func (d *Driver) close() error {
	if d == nil {
		return nil
	}
	var errs []error
	for _, member := range d.members {
		errs = append(errs, member.Close())
	}
	return errors.Join(append(errs, d.client.Close())...)
}
