// Package quota measures what each tenant stores, and keeps any one from filling its DataStore.
package quota

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"golang.org/x/time/rate"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/health"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/internal/status"
)

const (
	// guardInterval is short, because a tenant can write tens of megabytes a second.
	guardInterval = 250 * time.Millisecond
	// meterInterval is for a store with no quota to enforce, and rosterInterval for learning of new tenants.
	meterInterval, rosterInterval = 2 * time.Second, 2 * time.Second
)

// Reconciler checks each DataStore apart from its health, whose maintenance can take minutes.
type Reconciler struct {
	*status.Writer
	Stores *datastore.Stores

	mu     sync.Mutex
	stores map[string]*store
}

// store is what is remembered of one DataStore. Only its own reconcile touches it.
type store struct {
	meter
	// tenants are by storage ID, and are the cache's own copies.
	tenants    map[string]*v1alpha1.TenantControlPlane
	listedAt   time.Time
	complaints rate.Sometimes
}

// Setup adds the Reconciler to a manager.
func (r *Reconciler) Setup(manager ctrl.Manager, concurrency int) error {
	return ctrl.NewControllerManagedBy(manager).Named("quota").WithOptions(requeue.ControllerOptions(concurrency)).
		For(&v1alpha1.DataStore{}, builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		Complete(health.Track(r))
}

// Reconcile never backs off, and leaves a store's outages to its health check.
func (r *Reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	settings := &v1alpha1.DataStore{}
	if err := r.Client.Get(ctx, request.NamespacedName, settings); apierrors.IsNotFound(err) {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.stores, request.Name)
		metrics.ObserveUsage(request.Name, nil)
		return ctrl.Result{}, nil
	} else if err != nil {
		return ctrl.Result{}, err
	}
	if found, answered := r.Stores.LastHealth(settings.Name); answered && found.Isolates {
		s := r.storeNamed(settings.Name)
		if err := r.check(ctx, settings, s, found.Quota); err != nil && !status.IsStale(err) {
			s.complaints.Do(func() { logr.FromContextOrDiscard(ctx).Error(err, "Could not follow the tenants' usage") })
		}
	}
	if settings.Spec.TenantQuota == nil {
		return ctrl.Result{RequeueAfter: meterInterval}, nil
	}
	return ctrl.Result{RequeueAfter: guardInterval}, nil
}

func (r *Reconciler) storeNamed(name string) *store {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stores == nil {
		r.stores = map[string]*store{}
	}
	if r.stores[name] == nil {
		r.stores[name] = &store{
			meter: meter{accounts: map[string]*account{}}, complaints: rate.Sometimes{Interval: time.Minute},
		}
	}
	return r.stores[name]
}

func (r *Reconciler) check(ctx context.Context, settings *v1alpha1.DataStore, s *store, capacity int64) error {
	driver, err := r.Stores.Driver(ctx, settings)
	if err != nil {
		return err
	}
	now, quota := r.Stores.Clock.Now(), int64(0)
	if settings.Spec.TenantQuota != nil {
		quota = settings.Spec.TenantQuota.Value()
	}
	if now.Sub(s.listedAt) >= rosterInterval {
		if err := r.listTenants(ctx, settings.Name, s, quota); err != nil {
			return err
		}
		s.listedAt = now
	}
	level, err := driver.Level(ctx)
	if err != nil {
		return err
	}
	var errs []error
	if s.collect(now); s.isDue(level, min(capacity/64, cmp.Or(quota, capacity)/16), now) {
		errs = append(errs, s.replay(ctx, driver, level, now))
		s.measure(ctx, driver, now)
	}

	// Windows open in a fuller store than blocks begin in, so that a tenant can delete what compaction does not free.
	hasRoom, flooder := level.InUse <= capacity/10*9, (*account)(nil)
	if level.InUse > capacity/5*4 {
		flooder = s.largestWriter(capacity)
	}
	var hasBlocked bool
	for id, a := range s.accounts {
		// One that has yet to be measured keeps the limit that status has for it.
		if a.isKnown || a.limit == "" || a == flooder || quota == 0 {
			wasReadOnly := a.isReadOnly()
			a.decide(quota, a == flooder, hasRoom, now)
			errs = append(errs, r.enforce(ctx, driver, s, id))
			hasBlocked = hasBlocked || a.isReadOnly() && !wasReadOnly && a.recent > float64(capacity)/100
		}
	}
	if hasBlocked && settings.Spec.Etcd.Managed != nil {
		errs = append(errs, r.compact(ctx, settings, driver, s))
	}
	return errors.Join(errs...)
}

// compact takes back the history that a blocked tenant has left. Who has written it is settled first.
func (r *Reconciler) compact(ctx context.Context, settings *v1alpha1.DataStore, driver storage.Driver, s *store) error {
	level, err := driver.Level(ctx)
	if err != nil {
		return err
	}
	err = s.replay(ctx, driver, level, r.Stores.Clock.Now())
	for _, a := range s.accounts {
		a.recent = 0
	}
	// It can take a minute, in which another tenant may have to be stopped.
	go func(revision int64) {
		if err := r.Stores.Compact(context.WithoutCancel(ctx), settings, revision); err != nil {
			logr.FromContextOrDiscard(ctx).Error(err, "Could not compact")
		}
	}(s.replayed.Revision)
	return err
}

func (r *Reconciler) listTenants(ctx context.Context, name string, s *store, quota int64) error {
	tenants, err := r.Stores.Tenants(ctx, name)
	if err != nil {
		return err
	}
	s.tenants = make(map[string]*v1alpha1.TenantControlPlane, len(tenants))
	usages := make(map[string]metrics.Usage, len(tenants))
	for i := range tenants {
		tcp := &tenants[i]
		id := tcp.Status.Storage.ID
		if id == "" {
			continue
		}
		if s.tenants[id] = tcp; s.accounts[id] == nil {
			s.accounts[id] = &account{limit: tcp.Status.Storage.Limit}
		}
		if a := s.accounts[id]; a.isKnown {
			usages[id] = metrics.Usage{Bytes: a.usage, Quota: quota}
		}
		if s.accounts[id].limit != "" {
			// A restore gives the tenant a new role.
			s.accounts[id].enforced = nil
		}
	}
	maps.DeleteFunc(s.accounts, func(id string, _ *account) bool { return s.tenants[id] == nil })
	metrics.ObserveUsage(name, usages)
	return nil
}

// enforce has status say so before a write fails, and the writes work before status says that. A block does not wait
// long for the management cluster, because the neighbours cannot.
func (r *Reconciler) enforce(ctx context.Context, driver storage.Driver, s *store, id string) (err error) {
	a := s.accounts[id]
	if a.limit != "" {
		brief, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		err = r.report(brief, s, id)
	}
	// A tenant that status has never limited has its role as it was granted.
	isFree := a.enforced == nil && a.limit == "" && s.tenants[id].Status.Storage.Limit == ""
	if want := a.isReadOnly(); !isFree && !ptr.Equal(a.enforced, &want) {
		if err := driver.SetReadOnly(ctx, id, want); err != nil {
			return err
		}
		a.enforced = &want
	}
	if a.limit == "" {
		return r.report(ctx, s, id)
	}
	return err
}

func (r *Reconciler) report(ctx context.Context, s *store, id string) error {
	limit := s.accounts[id].limit
	if s.tenants[id].Status.Storage.Limit == limit {
		return nil
	}
	tcp := s.tenants[id].DeepCopy()
	ctx = ctrl.LoggerInto(ctx, ctrl.LoggerFrom(ctx, "TenantControlPlane", klog.KObj(tcp)))
	err := r.UpdateTenant(ctx, tcp, func() error { status.SetLimit(tcp, limit); return nil })
	if s.tenants[id] = tcp; err != nil {
		// The next check starts from a newer copy.
		s.listedAt = time.Time{}
	}
	return err
}
