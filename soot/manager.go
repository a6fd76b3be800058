package soot

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/soot/internal/phases"
	"hearth.dev/hearth/soot/internal/session"
)

const (
	// headStart is the longest that the other controllers leave a new replica to the gate.
	headStart = time.Second
	// After a restart, settled tenants are proven one after another, and their other phases checked later
	// still. All at once, they would starve each other's proofs until gates shut. A change never waits.
	proofStagger = 20 * time.Millisecond
	phaseStagger = 100 * time.Millisecond
	// The gate's binding is watched after this part of the wait for its proof. That takes far less than a proof.
	watchShare = 5
)

// shared is what all managers use.
type shared struct {
	*status.Writer
	Options
	clock clock.WithTickerAndDelayedExecution
	queue workqueue.TypedDelayingInterface[*controller]
	epoch time.Time
}

// alignToInterval moves a time back by less than a second, to one that all controllers share. Work that is done
// together costs far less than work for which an idle process must wake each time.
func (s *shared) alignToInterval(moment time.Time) time.Time {
	return moment.Add(-moment.Sub(s.epoch) % time.Second)
}

// manager looks after one tenant. Its controllers run side by side, so none waits for another's phases.
type manager struct {
	*shared
	key client.ObjectKey
	uid types.UID
	// controllers has the gate's first. The others wait until it has released them, after its first prune and proof.
	controllers []*controller
	released    atomic.Bool
	sessions    session.Cache
	pruner      phases.Pruner

	ctx    context.Context //nolint:containedctx // It is the manager's lifetime.
	cancel context.CancelFunc
	// running is read-locked by each controller that is at work.
	running sync.RWMutex

	// writing has the controllers write status in turn. Side by side, all but one would meet a conflict.
	writing sync.Mutex
	batcher batcher
	// written is the tenant as last written, for as long as the cache may not show that. Without it,
	// controllers would repeat their work and run into each other's locks.
	written atomic.Pointer[v1alpha1.TenantControlPlane]
}

// newManager makes the manager that follows so many others. It does nothing until enqueue.
func newManager(s *shared, log logr.Logger, tcp *v1alpha1.TenantControlPlane, others int) *manager {
	m := &manager{shared: s, key: client.ObjectKeyFromObject(tcp), uid: tcp.UID}
	m.ctx, m.cancel = context.WithCancel(logr.NewContext(context.Background(), log))
	m.sessions = session.Cache{Live: s.Live, Clock: s.clock, Changed: m.drift}
	m.controllers = []*controller{
		m.adminController(), m.bootstrapController(), m.addonsController(), m.webhooksController(), m.kubeconfigsController(),
		m.leadersController(), m.workersController(),
	}
	if !status.Holds(tcp, v1alpha1.ReadyCondition) {
		others = 0
	}
	for i, c := range m.controllers {
		stagger := phaseStagger
		if i == 0 {
			stagger = proofStagger
		}
		c.manager, c.backoff, c.initialDelay = m, initialBackoff, time.Duration(others)*stagger%c.interval
	}
	metrics.Managers.Inc()
	return m
}

// enqueue has each controller look whether anything that it depends on has changed.
func (m *manager) enqueue() {
	for i, c := range m.controllers {
		if i == 0 || m.released.Load() {
			m.queue.Add(c)
		}
	}
}

func (m *manager) release() {
	if !m.released.Swap(true) {
		m.enqueue()
	}
}

// drift tells the controllers that care that something has happened to such objects in the tenant.
func (m *manager) drift(what session.Watch) {
	for i, c := range m.controllers {
		if slices.Contains(c.watches, what) && (i == 0 || m.released.Load()) {
			c.drift()
		}
	}
}

// process handles one of its controllers that the queue has handed out.
func (m *manager) process(c *controller) {
	defer m.queue.Done(c)
	m.running.RLock()
	defer m.running.RUnlock()
	if m.ctx.Err() == nil {
		next := c.sync(m.ctx)
		m.queue.AddAfter(c, next.Sub(m.clock.Now()))
	}
}

// stop returns once the manager's goroutines and connections are gone.
func (m *manager) stop() {
	m.cancel()
	m.running.Lock()
	defer m.running.Unlock()
	m.sessions.Close()
	metrics.Managers.Dec()
}

func (m *manager) withSession(ctx context.Context, r request, work func(*session.Session) error) error {
	return m.sessions.Do(ctx, r.tcp, r.targets, r.watches, work)
}

func (m *manager) prune(ctx context.Context, s *session.Session, r request) error {
	return m.pruner.Prune(ctx, s, r.targets, func() ([]v1alpha1.Kubeconfig, error) { return m.Kubeconfigs(ctx, m.key) })
}

// isCurrent reports whether what was found through the request's targets still speaks for the tenant.
func (m *manager) isCurrent(ctx context.Context, r request) bool {
	now, err := takeSnapshot(ctx, m.Writer, m.key)
	return err == nil && r.targets.Covers(now.targets) && !status.IsPaused(r.tcp) && !status.IsPaused(now.tcp)
}
