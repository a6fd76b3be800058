package storage

// MaxAdvance is the largest gap between revisions that is closed by writes.
const MaxAdvance = 100_000

// Footprint is the most room that data takes in a store. Each key has a record of its own, and pages are not full.
func Footprint(keys, bytes int64) int64 { return (bytes + 200*keys) * 3 / 2 }
