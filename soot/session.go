package soot

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/util/connrotation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
)

const (
	identityLifetime = time.Hour
	sessionLifetime  = identityLifetime * 2 / 3
)

// kinds spares each manager the tenant's discovery documents, whose size the tenant decides.
var kinds = func() meta.RESTMapper {
	mapper := meta.NewDefaultRESTMapper(nil)
	add := func(version schema.GroupVersion, scope meta.RESTScope, kinds ...string) {
		for _, kind := range kinds {
			mapper.Add(version.WithKind(kind), scope)
		}
	}
	add(rbacv1.SchemeGroupVersion, meta.RESTScopeRoot, "ClusterRole", "ClusterRoleBinding")
	add(rbacv1.SchemeGroupVersion, meta.RESTScopeNamespace, "Role", "RoleBinding")
	add(corev1.SchemeGroupVersion, meta.RESTScopeNamespace, "ConfigMap", "Endpoints", "Service", "ServiceAccount")
	add(appsv1.SchemeGroupVersion, meta.RESTScopeNamespace, "DaemonSet", "Deployment")
	add(discoveryv1.SchemeGroupVersion, meta.RESTScopeNamespace, "EndpointSlice")
	return mapper
}()

// session is soot's own connection to one ready replica, as system:masters: only that group can make
// the first binding, and no authorizer can lock it out. Its certificate exists only in memory.
type session struct {
	client.Client
	at       target
	ca       *pki.Authority
	rotation v1alpha1.RotationStatus
	http     *http.Client
	dialer   *connrotation.Dialer
	// expires is on the wall clock, as the certificate's end is.
	expires time.Time
	broken  bool

	ctx      context.Context //nolint:containedctx // It is the lifetime of the watches.
	cancel   context.CancelFunc
	watching []watched
	watches  sync.WaitGroup
}

// within does the work with the manager's session, which it opens if need be and gives up if it fails.
func (m *manager) within(ctx context.Context, t *turn, work func(*session) error) error {
	s, err := m.connect(ctx, t)
	if err != nil {
		return err
	}
	err = work(s)
	// A timeout may be one slow webhook, and the other lanes use this connection too.
	if _, isNetwork := errors.AsType[net.Error](err); isNetwork && !isTimeout(err) || apierrors.IsUnauthorized(err) {
		m.mu.Lock()
		s.broken = true
		m.mu.Unlock()
	}
	return err
}

func (m *manager) connect(ctx context.Context, t *turn) (*session, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	replicas, s := t.replicas(), m.session
	if s == nil || s.broken || !slices.Contains(replicas, s.at) || time.Now().After(s.expires) || s.rotation != t.tcp.Status.Certificates.CARotation {
		next := 0
		if s != nil {
			// A replica counts as ready for some seconds after it dies.
			next = (slices.Index(replicas, s.at) + 1) % len(replicas)
		}
		opened, err := m.open(ctx, t.tcp, replicas[next])
		if err != nil {
			return nil, err
		}
		s.close()
		m.session = opened
	}
	m.session.follow(t.lane.watches, m.changed)
	return m.session, nil
}

func (m *manager) open(ctx context.Context, tcp *v1alpha1.TenantControlPlane, at target) (*session, error) {
	// Not from the cache, which may be behind a rotation, and does not hold a CA that the user supplied.
	secret, key := &corev1.Secret{}, client.ObjectKey{Namespace: tcp.Namespace, Name: v1alpha1.CASecretName(tcp.Name)}
	if err := m.Live.Get(ctx, key, secret); apierrors.IsNotFound(err) {
		return nil, resources.Problemf(v1alpha1.SecretsMissingReason, "the Secret %s is missing; restore it from a backup", key.Name)
	} else if err != nil {
		return nil, err
	}
	ca, err := controlplane.AuthorityOf(secret, time.Now())
	if err != nil {
		return nil, resources.Problemf(v1alpha1.SecretInvalidReason, "the Secret %s is unusable: %v", key.Name, err)
	}
	identity, err := inMemory(ca, pki.Client("hearth:soot", user.SystemPrivilegedGroup))
	if err != nil {
		return nil, err
	}

	s := &session{
		at: at, ca: ca, rotation: tcp.Status.Certificates.CARotation, expires: time.Now().Add(sessionLifetime).Round(0),
		dialer: connrotation.NewDialer((&net.Dialer{Timeout: readTimeout}).DialContext),
	}
	s.http = newHTTPClient(&http.Transport{
		DialContext: s.dialer.DialContext, TLSClientConfig: identity, TLSHandshakeTimeout: readTimeout, IdleConnTimeout: time.Minute,
		// Requests and watches share one connection, whose pings notice a replica that has vanished.
		ForceAttemptHTTP2: true, MaxConnsPerHost: 1,
		HTTP2: &http.HTTP2Config{SendPingTimeout: 2 * proofInterval, PingTimeout: 15 * time.Second},
	})
	if s.Client, err = client.New(restConfig(at), client.Options{HTTPClient: s.http, Mapper: kinds}); err != nil {
		return nil, err
	}
	s.ctx, s.cancel = context.WithCancel(ctx)
	return s, nil
}

// inMemory makes a short-lived client certificate that is never stored.
func inMemory(ca *pki.Authority, profile pki.Profile) (*tls.Config, error) {
	policy := v1alpha1.Certificates{Validity: &metav1.Duration{Duration: identityLifetime}}
	pair, err := pki.NewIssuer(policy, time.Now()).Ensure(ca, profile, pki.Pair{})
	if err != nil {
		return nil, err
	}
	return tlsConfig(ca.Bundle, pair, "kubernetes")
}

// close is safe on no session, and while lanes still use this one: their requests fail.
func (s *session) close() {
	if s != nil {
		s.cancel()
		s.watches.Wait()
		s.dialer.CloseAll()
		s.http.CloseIdleConnections()
	}
}
