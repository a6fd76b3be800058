package soot

import (
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/resourceversion"

	"hearth.dev/hearth/api/v1alpha1"
)

// cacheLag is how long a write is remembered. It has an end, because a restore of the management
// cluster takes resource versions back.
const cacheLag = 10 * time.Second

// ownWrites is a tenant as its manager last wrote it, for as long as the cache may not show that.
// Without it, lanes would repeat their passes and run into each other's locks.
type ownWrites struct {
	last atomic.Pointer[v1alpha1.TenantControlPlane]
}

func (w *ownWrites) remember(tcp *v1alpha1.TenantControlPlane) {
	written := tcp.DeepCopy()
	written.ManagedFields = nil
	w.last.Store(written)
	time.AfterFunc(cacheLag, func() { w.last.CompareAndSwap(written, nil) })
}

// catchUp replaces tcp with a later state of the same generation, as a conflict would.
func catchUp(tcp, later *v1alpha1.TenantControlPlane) {
	if later == nil || later.UID != tcp.UID || later.Generation != tcp.Generation {
		return
	}
	if order, err := resourceversion.CompareResourceVersion(later.ResourceVersion, tcp.ResourceVersion); err == nil && order > 0 {
		later.DeepCopyInto(tcp)
	}
}
