package soot

import (
	"context"
	"reflect"
	"sync"
	"time"

	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

// linger is the longest that a change to status waits for others.
const linger = 500 * time.Millisecond

// change is what a controller has found. It may be called more than once.
type change func(*v1alpha1.TenantControlPlane)

// alters reports whether the change would do anything to the tenant's status.
func (c change) alters(tcp *v1alpha1.TenantControlPlane) bool {
	trial := *tcp
	tcp.Status.DeepCopyInto(&trial.Status)
	c(&trial)
	return !reflect.DeepEqual(&trial.Status, &tcp.Status)
}

// record writes what a controller other than the gate's has found. While a tenant comes up, they all report within a
// moment, and share one write. Tcp ends up as what is stored.
func (m *manager) record(ctx context.Context, tcp *v1alpha1.TenantControlPlane, found change) error {
	if m.catchUp(ctx, tcp); !found.alters(tcp) {
		return nil
	} else if conditions.IsTrue(tcp, v1alpha1.ReadyCondition) {
		return m.update(ctx, tcp, func() error { found(tcp); return nil })
	}
	b := m.batcher.join(tcp, found)
	b.once.Do(func() {
		b.err = m.update(ctx, b.tcp, func() error {
			for _, found := range b.changes {
				found(b.tcp)
			}
			return nil
		})
	})
	if b.tcp.Generation != tcp.Generation {
		return status.ErrStale
	}
	b.tcp.DeepCopyInto(tcp)
	return b.err
}

// batch is the changes of one write, which are all for the generation of tcp.
type batch struct {
	tcp     *v1alpha1.TenantControlPlane
	changes []change
	members int
	closed  chan struct{}

	once sync.Once
	err  error
}

// batcher closes a batch once each controller that is at work has joined it or has ended.
type batcher struct {
	mu     sync.Mutex
	atWork int
	open   *batch
}

// begin counts a controller as at work, until it calls end.
func (b *batcher) begin() (end func()) {
	count := func(more int) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.atWork += more
		b.closeIfFull()
	}
	count(1)
	return func() { count(-1) }
}

// join returns the batch once it is closed. That leaves out a change for another generation.
func (b *batcher) join(tcp *v1alpha1.TenantControlPlane, found change) *batch {
	b.mu.Lock()
	if b.open == nil {
		b.open = &batch{tcp: tcp.DeepCopy(), closed: make(chan struct{})}
	}
	joined := b.open
	if joined.members++; joined.tcp.Generation == tcp.Generation {
		joined.changes = append(joined.changes, found)
	}
	b.closeIfFull()
	b.mu.Unlock()

	select {
	case <-joined.closed:
	case <-time.After(linger):
		b.mu.Lock()
		defer b.mu.Unlock()
		if b.open == joined {
			b.close()
		}
	}
	return joined
}

func (b *batcher) closeIfFull() {
	if b.open != nil && b.open.members >= b.atWork {
		b.close()
	}
}

func (b *batcher) close() {
	close(b.open.closed)
	b.open = nil
}
