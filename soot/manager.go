package soot

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/internal/status"
)

const (
	// headStart is the longest that the other lanes leave a new replica to the gate.
	headStart = time.Second
	// After a restart, settled tenants are proven one after another, and their other phases checked later
	// still. All at once, they would starve each other's proofs until gates shut. A change never waits.
	proofStagger = 20 * time.Millisecond
	phaseStagger = 100 * time.Millisecond
)

// manager looks after one tenant. Its lanes run side by side, so none waits for another's phases.
type manager struct {
	*status.Writer
	Options
	key   client.ObjectKey
	uid   types.UID
	log   logr.Logger
	lanes []*lane

	cancel  context.CancelFunc
	running sync.WaitGroup
	// release lets the other lanes start. The gate's lane calls it after its first prune and proof.
	release func()
	pruner  pruner

	// writing has the lanes write status in turn. Side by side, all but one would meet a conflict.
	writing sync.Mutex
	written ownWrites

	mu      sync.Mutex
	session *session
}

func startManager(writer *status.Writer, options Options, tcp *v1alpha1.TenantControlPlane, others int) *manager {
	m := &manager{
		Writer: writer, Options: options, key: client.ObjectKeyFromObject(tcp), uid: tcp.UID,
		log: ctrl.Log.WithName("soot").WithValues("tenant", klog.KObj(tcp)),
	}
	m.lanes = []*lane{m.adminLane(), m.bootstrapLane(), m.addonsLane(), m.webhooksLane(), m.kubeconfigsLane()}
	for _, l := range m.lanes {
		l.wake = make(chan struct{}, 1)
	}
	ctx, cancel := context.WithCancel(logr.NewContext(context.Background(), m.log))
	released := make(chan struct{})
	m.cancel, m.release = cancel, sync.OnceFunc(func() { close(released) })

	metrics.Managers.Inc()
	place := 0
	if status.Holds(tcp, v1alpha1.ReadyCondition) {
		place = others
	}
	m.running.Go(func() { m.run(ctx, m.lanes[0], time.Duration(place)*proofStagger%proofInterval) })
	for _, l := range m.lanes[1:] {
		m.running.Go(func() {
			select {
			case <-released:
				m.run(ctx, l, time.Duration(place)*phaseStagger%l.every)
			case <-ctx.Done():
			}
		})
	}
	return m
}

// poke has each lane look whether anything that it depends on has changed.
func (m *manager) poke() {
	for _, l := range m.lanes {
		l.poke()
	}
}

// changed tells the lanes that care that something has happened to such objects in the tenant.
func (m *manager) changed(what watched) {
	for _, l := range m.lanes {
		if slices.Contains(l.watches, what) {
			l.touch()
		}
	}
}

// stop returns once the manager's goroutines and connections are gone.
func (m *manager) stop() {
	m.cancel()
	m.running.Wait()
	m.session.close()
	metrics.Managers.Dec()
}

// update writes the tenant's status, unless a pause has come in between.
func (m *manager) update(ctx context.Context, tcp *v1alpha1.TenantControlPlane, decide func()) error {
	m.writing.Lock()
	defer m.writing.Unlock()
	// The reconciler and the other lanes have often written since the pass began.
	if cached := (&v1alpha1.TenantControlPlane{}); m.Client.Get(ctx, m.key, cached, client.UnsafeDisableDeepCopy) == nil {
		catchUp(tcp, cached)
	}
	catchUp(tcp, m.written.last.Load())
	version := tcp.ResourceVersion
	err := m.UpdateTenant(ctx, tcp, func() error {
		if isPaused(tcp) {
			return status.ErrStale
		}
		decide()
		return nil
	})
	if tcp.ResourceVersion != version {
		m.written.remember(tcp)
	}
	return err
}

// undisturbed reports whether what was found through the turn's paths still speaks for the tenant.
func (m *manager) undisturbed(ctx context.Context, t *turn) bool {
	now, err := look(ctx, m.Writer, m.key)
	return err == nil && t.covers(now) && !isPaused(t.tcp) && !isPaused(now.tcp)
}
