package quota

import (
	"testing"
	"time"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
)

const quota = 100 * mebibyte

func TestTheLimitFollowsUsage(t *testing.T) {
	const free, soft, hard = v1alpha1.StorageLimit(""), v1alpha1.LimitGrowth, v1alpha1.LimitReadOnly
	a, now := &account{}, time.Unix(0, 0)
	for i, step := range []struct {
		seconds, size, written int64
		floods, isFull         bool
		limit                  v1alpha1.StorageLimit
		isReadOnly             bool
	}{
		{size: 99, limit: free},
		{size: 100, limit: soft},
		{size: 96, limit: soft},
		{size: 94, limit: free},
		{size: 150, limit: hard, isReadOnly: true},
		{seconds: 5, size: 150, limit: hard},
		// Writing on closes the window at once, and doubles the pause.
		{size: 156, written: 6, limit: hard, isReadOnly: true},
		{seconds: 9, size: 156, limit: hard, isReadOnly: true},
		{seconds: 1, size: 156, isFull: true, limit: hard, isReadOnly: true},
		{size: 156, limit: hard},
		// So does creeping.
		{seconds: 30, size: 158, written: 2, limit: hard, isReadOnly: true},
		{seconds: 19, size: 158, limit: hard, isReadOnly: true},
		{seconds: 1, size: 158, limit: hard},
		{seconds: 30, size: 155, limit: hard, isReadOnly: true},
		{seconds: 5, size: 155, limit: hard},
		{seconds: 30, size: 120, limit: soft},
		{size: 1, floods: true, limit: hard, isReadOnly: true},
		{seconds: 5, size: 1, limit: hard},
		{seconds: 30, size: 1, limit: free},
	} {
		now = now.Add(time.Duration(step.seconds) * time.Second)
		a.add(storage.Writes{Bytes: step.written * mebibyte})
		a.usage = step.size * mebibyte
		if a.decide(quota, step.floods, !step.isFull, now); a.limit != step.limit || a.isReadOnly() != step.isReadOnly {
			t.Fatalf("step %d: the limit is %q, and read-only is %t", i, a.limit, a.isReadOnly())
		}
	}
	a.decide(quota, true, false, now)
	if a.decide(2*quota, false, false, now); a.limit != free || a.isReadOnly() {
		t.Error("a larger quota does not lift the limit")
	}
	a.decide(quota, true, false, now)
	if a.decide(0, true, false, now); a.limit != free || a.isReadOnly() {
		t.Error("a limit outlasts its quota")
	}
}

func TestWritesAreReadOnlyWhenTheStoreGrowsOrAMinuteHasPassed(t *testing.T) {
	start := time.Unix(1e9, 0)
	m := meter{accounts: map[string]*account{"a": {isExact: true}}, replayed: storage.Level{InUse: 500}, replayedAt: start}
	isDue := func(inUse int64, after time.Duration) bool {
		return m.isDue(storage.Level{InUse: inUse}, 100, start.Add(after))
	}
	if isDue(599, 59*time.Second) || !isDue(600, 0) || !isDue(500, time.Minute) {
		t.Error("a settled store is read, or a growing one is not")
	}
	if isDue(100, 0) || !isDue(200, 0) {
		t.Error("growth after a compaction goes unnoticed")
	}
}

func TestAMeasurementKeepsWhatWasWrittenMeanwhile(t *testing.T) {
	m := meter{accounts: map[string]*account{"a": {isExact: true}, "failed": {usage: 7, isExact: true}}}
	m.measured = make(chan map[string]int64, 1)
	m.accounts["a"].add(storage.Writes{Growth: 5})
	m.measured <- map[string]int64{"a": 100, "failed": -1, "deleted": 1}
	m.collect(time.Unix(0, 0))
	if a, failed := m.accounts["a"], m.accounts["failed"]; a.usage != 105 || failed.usage != 7 || failed.isExact {
		t.Errorf("got %+v and %+v", a, failed)
	}
}

func TestOnlyASubstantialWriterIsBlamed(t *testing.T) {
	m := meter{accounts: map[string]*account{"a": {recent: 5}, "b": {recent: 9}}}
	if m.largestWriter(1000) != nil || m.largestWriter(100) != m.accounts["b"] {
		t.Error("another tenant would be blocked")
	}
}
