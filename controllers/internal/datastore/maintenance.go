package datastore

import (
	"context"
	"fmt"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/controllers/internal/storage/etcd"
)

// maintenance is at most one thing to do to a managed etcd.
type maintenance struct {
	defragment           *etcd.Member
	clearAlarms, compact bool
}

// nextMaintenance gives space back, to one member at a time, and only while all of them answer.
func nextMaintenance(s etcd.Status, replicas int32) maintenance {
	if len(s.Members) < int(replicas) {
		return maintenance{}
	}
	// The room gained is weighed against the pause that it costs the member.
	worthwhile := s.Quota / 4
	if s.OutOfSpace {
		worthwhile = s.Quota / 20
	}
	for _, member := range s.Members {
		if member.Size-member.InUse > worthwhile {
			return maintenance{defragment: &member}
		}
	}
	// What has been deleted takes up room until its history goes.
	hasRoom := s.Size < s.Quota/10*9
	return maintenance{clearAlarms: s.OutOfSpace && hasRoom, compact: s.OutOfSpace && !hasRoom}
}

func (r *Reconciler) maintain(ctx context.Context, store *v1alpha1.DataStore, health storage.Health) error {
	// A small and sound etcd has nothing to give back, and is spared the questions.
	if !health.Isolates || health.Fault == nil && health.Size <= health.Quota/4 {
		return nil
	}
	driver, err := r.Stores.etcdDriver(ctx, store)
	if err != nil {
		return err
	}
	current, err := driver.Status(ctx)
	if err != nil {
		return err
	}
	switch next := nextMaintenance(current, store.Spec.Etcd.Managed.Replicas); {
	case next.clearAlarms:
		return driver.ClearSpaceAlarms(ctx, current)
	case next.compact:
		return driver.Compact(ctx, 0)
	case next.defragment != nil:
		member := *next.defragment
		if err := driver.Defragment(ctx, member); err != nil {
			return fmt.Errorf("defragmenting %s: %w", member.Endpoint, err)
		}
		r.Event(ctx, store, corev1.EventTypeNormal, v1alpha1.DefragmentedReason, "Defragment",
			fmt.Sprintf("Gave back %d MiB on %s", (member.Size-member.InUse)>>20, member.Endpoint))
	}
	return nil
}

// publishCompaction is the one thing that Hearth does to every etcd, managed or not. Its failure is only logged,
// because a backoff would slow the health check.
func (r *Reconciler) publishCompaction(ctx context.Context, store *v1alpha1.DataStore) {
	driver, err := r.Stores.etcdDriver(ctx, store)
	if err == nil {
		err = driver.PublishCompaction(ctx, r.Stores.Clock.Now())
	}
	if err != nil {
		logr.FromContextOrDiscard(ctx).Error(err, "Could not publish etcd's compacted revision")
	}
}
