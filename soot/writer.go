package soot

import (
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/soot/internal/phases"
)

// cacheLag is how long a write is remembered. It has an end, because a restore of the management
// cluster takes resource versions back.
const cacheLag = 10 * time.Second

// update writes the tenant's status, unless a pause has come in between.
func (m *manager) update(ctx context.Context, tcp *v1alpha1.TenantControlPlane, decide func() error) error {
	m.writing.Lock()
	defer m.writing.Unlock()
	m.catchUp(ctx, tcp)
	version := tcp.ResourceVersion
	err := m.UpdateTenant(ctx, tcp, func() error {
		if status.IsPaused(tcp) {
			return status.ErrStale
		}
		return decide()
	})
	if tcp.ResourceVersion != version {
		written := tcp.DeepCopy()
		written.ManagedFields = nil
		m.written.Store(written)
		m.clock.AfterFunc(cacheLag, func() {
			// It may have hidden an event from the controllers.
			if m.written.CompareAndSwap(written, nil) {
				m.enqueue()
			}
		})
	}
	return err
}

// catchUp takes in what the reconciler and the other controllers have written since a reconcile began.
func (m *manager) catchUp(ctx context.Context, tcp *v1alpha1.TenantControlPlane) {
	if cached := (&v1alpha1.TenantControlPlane{}); m.Client.Get(ctx, m.key, cached, client.UnsafeDisableDeepCopy) == nil {
		catchUp(tcp, cached)
	}
	catchUp(tcp, m.written.Load())
}

// catchUp replaces tcp with a later state of the same generation, as a conflict would.
func catchUp(tcp, later *v1alpha1.TenantControlPlane) {
	if later == nil || later.UID != tcp.UID || later.Generation != tcp.Generation {
		return
	}
	order, err := resourceversion.CompareResourceVersion(later.ResourceVersion, tcp.ResourceVersion)
	if err == nil && order > 0 {
		later.DeepCopyInto(tcp)
	}
}

func (m *manager) announceRepairs(ctx context.Context, tcp *v1alpha1.TenantControlPlane, results ...phases.Result) {
	for _, result := range results {
		if len(result.Repaired) > 0 {
			m.Event(ctx, tcp, corev1.EventTypeWarning, v1alpha1.RepairedReason, result.Phase,
				fmt.Sprintf("Someone had changed this in the tenant, and the phase %s has undone that: %s",
					result.Phase, strings.Join(result.Repaired, ", ")))
		}
	}
}
