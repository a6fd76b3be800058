package restore

import (
	"context"
	"errors"
	"fmt"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup/archive"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// revisionsPerSecond is more than etcd writes, and so bounds what a store that is gone may have reached.
const revisionsPerSecond = 10_000

// checkExclusive fails if another control plane or another restore uses the data.
func (j *job) checkExclusive(ctx context.Context, ledger storage.Ledger) error {
	for _, claim := range ledger.Claims {
		if claim.UID != j.tcp.UID {
			return resources.Problemf(v1alpha1.AlreadyClaimedReason,
				"the tenant %s also claims this data, and Hearth cannot stop its pods; "+
					"if its cluster is gone, drop the claim", claim)
		}
	}
	if ledger.Hold == nil || j.holds(ledger) {
		return nil
	} else if ledger.Hold.Move != "" {
		return resources.Problemf(v1alpha1.MigratingReason, "waiting for the tenant's move to end or be called off")
	}
	holder, key := &v1alpha1.TenantRestore{}, client.ObjectKey{Namespace: j.tcp.Namespace, Name: ledger.Hold.Name}
	if err := j.Live.Get(ctx, key, holder); err != nil || holder.UID != ledger.Hold.UID || status.HasEnded(holder) {
		return client.IgnoreNotFound(err)
	}
	return resources.Problemf(v1alpha1.RestoringReason, "waiting for the TenantRestore %s to end or be deleted",
		holder.Name)
}

// checkRunnable fails unless the spec can run on data with that history.
func checkRunnable(history controlplane.History, spec v1alpha1.TenantControlPlaneSpec) error {
	// Without its status, since what runs now says nothing of the archive's data.
	_, versionErr := history.AllowedVersion(&v1alpha1.TenantControlPlane{Spec: spec})
	if versionErr != nil {
		versionErr = resources.Problemf(v1alpha1.VersionRefusedReason,
			"the backup is of %s, and only that minor version or the next can run on it, not %s; set the tenant's spec.version",
			history.Version, spec.Version)
	}
	_, networkErr := history.AllowedNetwork(spec.Network)
	if networkErr != nil {
		networkErr = fmt.Errorf("the tenant's network does not suit the backup: %w", networkErr)
	}
	return errors.Join(versionErr, networkErr)
}

// admit downloads the archive, and readies the DataStore for it. Clients may have seen revisions that the store has
// not reached, if the data last ran elsewhere or has been lost.
func (j *job) admit(ctx context.Context, s source, ledger storage.Ledger, mayBeBehind bool) (source, error) {
	var needed int64
	if mayBeBehind {
		store, err := j.driver.Identify(ctx)
		if err != nil {
			return s, err
		}
		needed = neededRevision(s.Manifest, store, ledger.Revision, j.Clock.Now())
	}
	if needed-ledger.Revision > storage.MaxAdvance {
		if !j.tcp.Spec.AcceptClientRestart {
			return s, resources.Problemf(v1alpha1.RevisionBehindReason,
				"the DataStore %s may be behind the revisions that the tenant's clients have seen, so their watches would stay "+
					"silent; use a DataStore that Hearth has created since the backup, or set spec.acceptClientRestart on the "+
					"tenant and then restart every kubelet and controller", j.store.Name)
		}
		needed = 0
	}
	s, err := j.download(ctx, s)
	if err != nil {
		return s, err
	}
	health, err := j.driver.Check(ctx)
	if err == nil {
		err = checkRoom(health, s.totals, j.store.Name)
	}
	if err == nil && needed > ledger.Revision {
		err = j.driver.Advance(ctx, needed)
	}
	if err != nil {
		s.file.Close()
	}
	return s, err
}

// neededRevision is above any that a client of the archived tenant can have seen.
func neededRevision(m archive.Manifest, store string, revision int64, now time.Time) int64 {
	if store == m.DataStoreID && revision >= m.Revision {
		return revision
	}
	return m.Revision + revisionsPerSecond*(int64(max(now.Sub(m.TakenAt), 0).Seconds())+1)
}

// checkRoom counts the data that is replaced too, since that stays until the store is compacted.
func checkRoom(health storage.Health, totals archive.Totals, store string) error {
	needed := storage.Footprint(totals.Keys, totals.Bytes)
	if free := health.Quota - health.InUse; needed > free {
		return resources.Problemf(v1alpha1.InsufficientSpaceReason,
			"the backup needs up to %d MiB beside the present data, and the DataStore %s has less left of its quota of %d MiB; "+
				"raise that, or delete data and wait for the next compaction", needed>>20+1, store, health.Quota>>20)
	}
	return nil
}
