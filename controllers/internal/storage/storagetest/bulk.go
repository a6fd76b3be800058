package storagetest

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"testing"
	"time"

	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
)

var (
	hold     = storage.Hold{ID: "a", Name: "undo", UID: "3", Since: time.Unix(1e9, 0).UTC()}
	restores = []storage.Restore{{Name: "undo", Backup: "monday", At: hold.Since}}
)

// contents are values by key.
type contents map[string][]byte

// sample has runs of tiny and of large values, and keys on both sides of wherever a ledger may be.
func sample(seed uint64) contents {
	all := contents{"A": {}, "_": {1}, "_hearth": {2}, "~/\x00\xff": {3}}
	for run, size := range []struct{ keys, bytes int }{{700, 20}, {12, 1 << 20}, {300, 2000}} {
		for i := range size.keys {
			all[fmt.Sprintf("kind%d/%d-%d", run, seed, i)] = bytes.Repeat(fmt.Appendf(nil, "%4d", i), size.bytes/4)
		}
	}
	return all
}

// entries calls after, if given, with each entry's number once it has been taken.
func (c contents) entries(after func(int) error) storage.Entries {
	return func(yield func(storage.Entry, error) bool) {
		taken := 0
		for key, value := range c {
			if taken++; !yield(storage.Entry{Key: key, Value: value}, nil) {
				return
			}
			if after == nil {
				continue
			}
			if err := after(taken); err != nil {
				yield(storage.Entry{}, err)
				return
			}
		}
		yield(storage.Entry{Key: "events/a", Expires: true}, nil)
	}
}

func (s Store) held(t *testing.T, id string) storage.Ledger {
	t.Helper()
	sandbox.Must(t, s.SetHold(t.Context(), s.read(t, id), &hold))
	return s.read(t, id)
}

func (s Store) load(t *testing.T, id string, c contents) {
	t.Helper()
	sandbox.Must(t, s.Load(t.Context(), s.held(t, id), c.entries(nil), later, restores))
}

func (s Store) expectDump(t *testing.T, ledger storage.Ledger, want contents) {
	t.Helper()
	got, count := contents{}, 0
	for entry, err := range s.Dump(t.Context(), ledger) {
		sandbox.Must(t, err)
		got[entry.Key], count = entry.Value, count+1
	}
	if count != len(want) || !maps.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("the dump of %s has %d entries, which differ from the %d that were stored", ledger.ID, count, len(want))
	}
}

func dumps(t *testing.T, s Store) {
	s.load(t, id, sample(1))
	s.load(t, neighbour, contents{"other": nil})
	before := s.read(t, id)
	s.load(t, id, sample(2))
	s.expectDump(t, before, sample(1))
	s.expectDump(t, s.read(t, id), sample(2))
}

func loads(t *testing.T, s Store) {
	s.claim(t, id, ours)
	s.load(t, neighbour, sample(3))
	sandbox.Must(t, errors.Join(s.Grant(t.Context(), id), s.Write(id, id)))
	if s.Load(t.Context(), s.read(t, id), contents{}.entries(nil), later, nil) == nil || !s.HasData(id) {
		t.Error("a load without a hold has gone ahead")
	}
	s.held(t, id)
	s.expect(t, storage.Ledger{ID: id, Marked: true, History: history, Claims: []storage.Claim{ours}, Hold: &hold})

	s.load(t, id, sample(1))
	s.expect(t, storage.Ledger{ID: id, Marked: true, History: later, Claims: []storage.Claim{ours}, Restores: restores})
	s.expectDump(t, s.read(t, id), sample(1))
	s.expectDump(t, s.read(t, neighbour), sample(3))

	incoming := storage.Hold{ID: "b", Since: hold.Since, Move: "m", Incoming: true}
	sandbox.Must(t, s.SetHold(t.Context(), s.read(t, id), &incoming))
	sandbox.Must(t, s.Load(t.Context(), s.read(t, id), contents{}.entries(nil), history, nil))
	s.expect(t, storage.Ledger{ID: id, Marked: true, History: history, Claims: []storage.Claim{ours}, Hold: &incoming})
}

func brokenLoads(t *testing.T, s Store) {
	s.claim(t, id, ours)
	errBroken := errors.New("the archive breaks off")
	err := s.Load(t.Context(), s.held(t, id), sample(1).entries(func(taken int) error {
		if taken == 500 {
			return errBroken
		}
		return nil
	}), later, restores)
	if !errors.Is(err, errBroken) {
		t.Errorf("got %v", err)
	}
	s.expect(t, storage.Ledger{ID: id, Claims: []storage.Claim{ours}, Hold: &hold})

	sandbox.Must(t, s.Load(t.Context(), s.read(t, id), sample(2).entries(nil), later, restores))
	s.expectDump(t, s.read(t, id), sample(2))
}

func supersededLoads(t *testing.T, s Store) {
	ctx := t.Context()
	s.load(t, id, sample(1))
	freed := s.held(t, id)
	sandbox.Must(t, s.SetHold(ctx, freed, nil))
	if err := s.Load(ctx, freed, sample(2).entries(nil), later, nil); !errors.Is(err, status.ErrStale) {
		t.Errorf("a load after its hold was freed: got %v, want it stale", err)
	}
	s.expectDump(t, s.read(t, id), sample(1))

	for name, interruption := range map[string]struct {
		do   func()
		want contents
	}{
		"another load": {func() { s.load(t, id, contents{"last": nil}) }, contents{"last": nil}},
		"an erasure":   {func() { sandbox.Must(t, s.Erase(ctx, s.read(t, id))) }, contents{}},
	} {
		err := s.Load(ctx, s.held(t, id), sample(2).entries(func(taken int) error {
			if taken == 500 {
				interruption.do()
			}
			return nil
		}), later, nil)
		if !errors.Is(err, status.ErrStale) {
			t.Errorf("a load across %s: got %v, want it stale", name, err)
		}
		s.expectDump(t, s.read(t, id), interruption.want)
	}
}

func revisions(t *testing.T, s Store) {
	first, err := s.Identify(t.Context())
	sandbox.Must(t, err)
	want := s.read(t, id).Revision + 500
	sandbox.Must(t, s.Advance(t.Context(), want))
	if got := s.read(t, id).Revision; got < want {
		t.Errorf("the revision is %d, want at least %d", got, want)
	}
	if second, err := s.Identify(t.Context()); err != nil || first == "" || second != first {
		t.Errorf("the store was %q, and is %q (%v)", first, second, err)
	}
	s.expectDump(t, s.read(t, id), contents{})
}

func writers(t *testing.T, s Store) {
	before, err := s.Level(t.Context())
	sandbox.Must(t, errors.Join(err, s.Grant(t.Context(), neighbour)))
	var want int64
	for key, value := range sample(1) {
		want += int64(len(key) + len(value))
	}
	s.load(t, id, sample(1))
	sandbox.Must(t, errors.Join(s.Write(neighbour, neighbour), s.Write(neighbour, neighbour)))
	after, err := s.Level(t.Context())
	sandbox.Must(t, errors.Join(err, s.Erase(t.Context(), s.read(t, id))))

	got, err := s.Writes(t.Context(), before.Revision, after.Revision)
	sandbox.Must(t, err)
	if ours := got[id]; ours != (storage.Writes{Bytes: want, Growth: want}) {
		t.Errorf("got %+v for %d new bytes", ours, want)
	}
	if theirs := got[neighbour]; theirs.Growth == 0 || theirs.Bytes != 2*theirs.Growth {
		t.Errorf("got %+v for one key that was written twice", theirs)
	}
	if got, err = s.Writes(t.Context(), after.Revision, s.read(t, id).Revision); err != nil || got[id].Growth != -want {
		t.Errorf("got %+v and %v for an erasure", got, err)
	}
}

func readOnly(t *testing.T, s Store) {
	ctx := t.Context()
	sandbox.Must(t, errors.Join(s.SetReadOnly(ctx, id, false), s.Grant(ctx, neighbour)))
	s.expectDenied(t, id, id)
	sandbox.Must(t, errors.Join(s.Grant(ctx, id), s.Write(id, id), s.SetReadOnly(ctx, id, true), s.Grant(ctx, id)))
	s.expectDenied(t, id, id)
	sandbox.Must(t, errors.Join(s.Write(neighbour, neighbour), s.SetReadOnly(ctx, id, false), s.Write(id, id)))
}
