package quota

import (
	"context"
	"fmt"
	"math"
	"time"

	"hearth.dev/hearth/controllers/internal/storage"
)

const (
	// replayInterval is well within the history that a store keeps.
	replayInterval = time.Minute
	// halfLife is half of that history.
	halfLife = 150 * time.Second
	// measureInterval spaces out the reading of tenants' data, for a store whose writes cannot be followed.
	measureInterval = 2 * time.Second
	// maxLag is how many revisions a member may be behind the others. More than that is a restore of the store.
	maxLag = 1000
)

// meter follows the tenants of one DataStore. While the store does not grow, it asks only how full that is.
type meter struct {
	accounts map[string]*account
	// replayed is the level up to which writes have been put to accounts. Its InUse is the lowest since.
	replayed   storage.Level
	replayedAt time.Time
	// measured brings the sizes from a measurement that is under way, and is nil while none is.
	measured   chan map[string]int64
	measuredAt time.Time
}

// isDue reports whether to find who has written: once the store has grown by so many bytes, or it is time to.
func (m *meter) isDue(level storage.Level, growth int64, now time.Time) bool {
	interval := replayInterval
	for _, a := range m.accounts {
		if a.limit != "" || !a.isExact {
			interval = time.Second
		}
	}
	m.replayed.InUse = min(m.replayed.InUse, level.InUse)
	return level.InUse-m.replayed.InUse >= growth || now.Sub(m.replayedAt) >= interval
}

// replay moves on also when it fails. A backlog would only grow, and a part shows the largest writer well enough.
func (m *meter) replay(ctx context.Context, driver storage.Driver, level storage.Level, now time.Time) (err error) {
	var writes map[string]storage.Writes
	switch gained := level.Revision - m.replayed.Revision; {
	case m.replayedAt.IsZero():
	case gained > 0:
		writes, err = driver.Writes(ctx, m.replayed.Revision, level.Revision)
	case gained > -maxLag:
		level.Revision = m.replayed.Revision
	default:
		err = fmt.Errorf("the store has gone back by %d revisions", -gained)
	}
	decay := math.Exp2(-float64(now.Sub(m.replayedAt)) / float64(halfLife))
	for id, a := range m.accounts {
		a.recent, a.isExact = a.recent*decay, a.isExact && err == nil
		a.add(writes[id])
	}
	m.replayed, m.replayedAt = level, now
	return err
}

// largestWriter is nil unless one has written a hundredth of the store lately. Blocking a lesser one would not help.
func (m *meter) largestWriter(capacity int64) (largest *account) {
	for _, a := range m.accounts {
		if a.recent > float64(capacity)/100 && (largest == nil || a.recent > largest.recent) {
			largest = a
		}
	}
	return largest
}

// measure reads the tenants whose usage is not exact, at the revision that has just been replayed. That can take
// minutes in a store that is being flooded, so it runs beside the checks.
func (m *meter) measure(ctx context.Context, driver storage.Driver, now time.Time) {
	if m.measured != nil || now.Sub(m.measuredAt) < measureInterval {
		return
	}
	sizes := map[string]int64{}
	for id, a := range m.accounts {
		if !a.isExact {
			sizes[id], a.growth, a.isExact = 0, 0, true
		}
	}
	if len(sizes) == 0 {
		return
	}
	measured, revision := make(chan map[string]int64, 1), m.replayed.Revision
	m.measured = measured
	go func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*halfLife)
		defer cancel()
		for id := range sizes {
			sizes[id] = sizeOf(driver.Dump(ctx, storage.Ledger{ID: id, Revision: revision}))
		}
		measured <- sizes
	}()
}

// sizeOf is negative after a failure.
func sizeOf(entries storage.Entries) (size int64) {
	for entry, err := range entries {
		if err != nil {
			return -1
		}
		size += int64(len(entry.Key) + len(entry.Value))
	}
	return size
}

// collect takes the result of a measurement, if there is one.
func (m *meter) collect(now time.Time) {
	select {
	case sizes := <-m.measured:
		for id, size := range sizes {
			if a := m.accounts[id]; a != nil && size >= 0 {
				a.usage, a.isKnown = size+a.growth, true
			} else if a != nil {
				a.isExact = false
			}
		}
		m.measured, m.measuredAt = nil, now
	default:
	}
}
