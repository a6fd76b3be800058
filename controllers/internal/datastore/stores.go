package datastore

import (
	"context"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/controllers/internal/storage/etcd"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/resources"
	etcdresources "hearth.dev/hearth/resources/etcd"
)

// ErrNotFound ends the error about a DataStore that does not exist.
var ErrNotFound = resources.Problemf(v1alpha1.DataStoreNotFoundReason, "create it")

// Stores finds DataStores, and picks and keeps the Driver of each.
type Stores struct {
	Cache     client.Reader
	Namespace string
	Clock     clock.PassiveClock

	etcd   etcd.Pool
	mu     sync.Mutex
	health map[string]storage.Health
	// uptimes each end with the first check that a store does not answer.
	uptimes map[string]uptime
}

type uptime struct {
	context.Context //nolint:containedctx // It is a lifetime.
	end             context.CancelFunc
}

// Get reads a DataStore.
func (s *Stores) Get(ctx context.Context, name string) (*v1alpha1.DataStore, error) {
	store := &v1alpha1.DataStore{}
	err := s.Cache.Get(ctx, client.ObjectKey{Namespace: s.Namespace, Name: name}, store)
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("there is no DataStore %s in the namespace %s; %w", name, s.Namespace, ErrNotFound)
	}
	return store, err
}

// Driver returns the connection to a DataStore, without waiting for an answer.
func (s *Stores) Driver(ctx context.Context, store *v1alpha1.DataStore) (storage.Driver, error) {
	if store.Spec.Etcd == nil {
		// The schema of a later release may allow that.
		return nil, resources.Problemf(v1alpha1.DataStoreNotReadyReason,
			"the DataStore %s is of no kind that this Hearth knows; set spec.etcd", store.Name)
	}
	return s.etcdDriver(ctx, store)
}

// Of returns the DataStore that has a tenant's data, if that is ready, and the connection to it.
func (s *Stores) Of(
	ctx context.Context, secrets client.Reader, tcp *v1alpha1.TenantControlPlane,
) (*v1alpha1.DataStore, storage.Driver, error) {
	location, _, err := ReadLocation(ctx, secrets, tcp)
	if err != nil {
		return nil, nil, err
	}
	store, err := s.Get(ctx, location.Store)
	if err == nil {
		err = CheckUsable(store, tcp)
	}
	if err != nil {
		return nil, nil, err
	}
	driver, err := s.Driver(ctx, store)
	return store, driver, err
}

// Compact drops a managed store's history before the revision.
func (s *Stores) Compact(ctx context.Context, store *v1alpha1.DataStore, revision int64) error {
	driver, err := s.etcdDriver(ctx, store)
	if err != nil {
		return err
	}
	return driver.Compact(ctx, revision)
}

func (s *Stores) etcdDriver(ctx context.Context, store *v1alpha1.DataStore) (*etcd.Driver, error) {
	secret, key := &corev1.Secret{}, client.ObjectKey{Namespace: store.Namespace, Name: SecretName(store)}
	if err := s.Cache.Get(ctx, key, secret); apierrors.IsNotFound(err) {
		return nil, resources.Problemf(v1alpha1.SecretsMissingReason,
			"the Secret %s, with the CA of the DataStore %s, does not exist; create or restore it", key, store.Name)
	} else if err != nil {
		return nil, err
	}
	access, err := accessTo(store, secret, s.Clock.Now())
	if err != nil {
		return nil, err
	}
	return s.etcd.Get(store.Name, access)
}

func accessTo(store *v1alpha1.DataStore, secret *corev1.Secret, now time.Time) (etcdresources.Access, error) {
	access, err := etcdresources.AccessTo(store, secret, now)
	if err != nil {
		return access, resources.Problemf(v1alpha1.SecretInvalidReason,
			"the Secret %s of the DataStore %s is unusable: %v", secret.Name, store.Name, err)
	}
	return access, nil
}

// SecretName names the Secret that the DataStore's connection is made from, if there is one.
func SecretName(store *v1alpha1.DataStore) string {
	if store.Spec.Etcd == nil {
		return ""
	}
	return etcdresources.CASecretName(store)
}

// LastHealth is what the latest check found, if the store answered it. Tenants go by this, because each of
// them would otherwise hold a worker while it waited for a store that hangs.
func (s *Stores) LastHealth(name string) (health storage.Health, answered bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	health, answered = s.health[name]
	return health, answered
}

// WhileAnswering ends once the store has failed a check. A request that waited out its deadline would keep its
// tenant's reconcile from reporting the outage.
func (s *Stores) WhileAnswering(ctx context.Context, name string) (context.Context, context.CancelFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(s.uptime(name), cancel)
	return ctx, func() { stop(); cancel() }
}

func (s *Stores) uptime(name string) uptime {
	if s.uptimes == nil {
		s.uptimes = map[string]uptime{}
	}
	if _, known := s.uptimes[name]; !known {
		ctx, end := context.WithCancel(context.Background())
		s.uptimes[name] = uptime{ctx, end}
	}
	return s.uptimes[name]
}

func (s *Stores) recordHealth(name string, health storage.Health, answered bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if up := s.uptime(name); !answered {
		up.end()
	} else if up.Err() != nil {
		delete(s.uptimes, name)
	}
	if delete(s.health, name); answered {
		if s.health == nil {
			s.health = map[string]storage.Health{}
		}
		s.health[name] = health
		metrics.ObserveDataStore(name, health.Size, health.Quota)
	}
}

func (s *Stores) forget(name string) error {
	s.mu.Lock()
	delete(s.health, name)
	delete(s.uptimes, name)
	s.mu.Unlock()
	metrics.ForgetDataStore(name)
	return s.etcd.Close(name)
}
