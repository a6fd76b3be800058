package move

import (
	"context"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/types"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/resources"
)

// size counts what a move copies.
type size struct{ keys, bytes int64 }

func (s *size) add(entry storage.Entry) {
	s.keys, s.bytes = s.keys+1, s.bytes+int64(len(entry.Key)+len(entry.Value))
}

// reservations keep moves that run at once from counting on the same room.
type reservations struct {
	mu       sync.Mutex
	byTenant map[types.UID]reservation
}

type reservation struct {
	store string
	bytes int64
}

// reserve reports whether the bytes fit into what is free, beside the others'.
func (r *reservations) reserve(tenant types.UID, want reservation, free int64) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, other := range r.byTenant {
		if other.store == want.store {
			free -= other.bytes
		}
	}
	if r.byTenant == nil {
		r.byTenant = map[types.UID]reservation{}
	}
	if want.bytes <= free {
		r.byTenant[tenant] = want
	}
	return want.bytes <= free
}

func (r *reservations) release(tenant types.UID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.byTenant, tenant)
}

// measure reserves room in the target. It reads all of the data, so a target without room is not asked again soon.
func (j *job) measure(ctx context.Context, source, target *side) (total size, err error) {
	for entry, err := range source.driver.Dump(ctx, source.ledger) {
		if err != nil {
			return total, fmt.Errorf("reading from the DataStore %s: %w", source.store.Name, err)
		} else if !entry.Expires {
			total.add(entry)
		}
	}
	store := target.store
	health, err := target.driver.Check(ctx)
	if err != nil {
		return total, fmt.Errorf("asking the DataStore %s: %w", store.Name, err)
	}
	// Tenants that write are blocked in the last fifth of a store. An earlier try's copy goes with the next compaction.
	percent := int64(80)
	if isCopy(target.ledger, j.location.Move) {
		percent = 95
	}
	want := reservation{store.Name, storage.Footprint(total.keys, total.bytes)}
	if quota := store.Spec.TenantQuota; quota != nil && total.bytes >= quota.Value() {
		err = resources.Problemf(v1alpha1.InsufficientSpaceReason,
			"the tenant's data is over the tenantQuota of the DataStore %s, which is %s", store.Name, quota)
	} else if !j.reserved.reserve(j.tcp.UID, want, health.Quota/100*percent-health.InUse) {
		err = resources.Problemf(v1alpha1.InsufficientSpaceReason,
			"the tenant's data could fill the DataStore %s beyond %d%% of its quota of %d MiB; raise that, or choose another",
			store.Name, percent, health.Quota>>20)
	}
	return total, requeue.WithBackoff(err)
}
