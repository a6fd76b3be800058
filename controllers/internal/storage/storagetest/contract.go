// Package storagetest holds a storage.Driver to its contract.
package storagetest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources/controlplane"
)

// ErrDenied is how Store.Write reports a refusal, so that no other failure can pass for one.
var ErrDenied = errors.New("the store has denied the write")

// Store is a real, empty store with its Driver, and the ways around the Driver that the contract needs.
type Store struct {
	storage.Driver
	// Write stores something in the data of the tenant in, with the credential of the tenant as.
	Write func(as, in string) error
	// HasData reports whether anything that Write has stored is in the tenant's data.
	HasData func(id string) bool
	// Stop takes the store down.
	Stop func()
}

// One ID starts with the other, which a careless range or pattern would confuse.
const id, neighbour = "tenant", "tenant2"

var (
	ours    = storage.Claim{UID: "1", Namespace: "team", Name: "demo", DataStoreUID: "here"}
	theirs  = storage.Claim{UID: "2", Namespace: "team", Name: "demo", DataStoreUID: "elsewhere"}
	network = v1alpha1.Network{ServiceCIDRs: []v1alpha1.CIDR{"10.96.0.0/16"}}
	history = controlplane.History{Version: "v1.34.3", Network: network}
	later   = controlplane.History{Version: "v1.35.0", Network: network}
)

// Run runs the contract. Each part opens a Store of its own.
func Run(t *testing.T, open func(*testing.T) Store) {
	for name, test := range map[string]func(*testing.T, Store){
		"a sound store is healthy":             health,
		"a ledger reads as it was recorded":    ledgers,
		"tenants without data are found":       unmarked,
		"a write on an old ledger is stale":    staleWrites,
		"a tenant reaches only its own data":   access,
		"erasing takes one tenant, and wholly": erasure,
		"no call waits for a store for ever":   outage,
		"a dump is of one revision":            dumps,
		"a load replaces one tenant's data":    loads,
		"a broken load leaves no marker":       brokenLoads,
		"a load stops without its hold":        supersededLoads,
		"writes are put to their tenant":       writers,
		"a read-only tenant stays so":          readOnly,
		"a store is known, and can advance":    revisions,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, open(t))
		})
	}
}

func (s Store) read(t *testing.T, id string) storage.Ledger {
	t.Helper()
	ledger, err := s.Read(t.Context(), id)
	sandbox.Must(t, err)
	slices.SortFunc(ledger.Claims, func(a, b storage.Claim) int { return strings.Compare(string(a.UID), string(b.UID)) })
	return ledger
}

func (s Store) claim(t *testing.T, id string, claims ...storage.Claim) {
	t.Helper()
	for _, claim := range claims {
		sandbox.Must(t, s.Record(t.Context(), s.read(t, id), history, claim, nil))
	}
}

func (s Store) expect(t *testing.T, want storage.Ledger) {
	t.Helper()
	got := s.read(t, want.ID)
	if got.Revision, want.Revision = 0, 0; !reflect.DeepEqual(got, want) {
		t.Errorf("got the ledger %+v, want %+v", got, want)
	}
}

func health(t *testing.T, s Store) {
	got, err := s.Check(t.Context())
	if err != nil || got.Fault != nil || !got.Isolates || got.Size <= 0 || got.Quota <= got.Size {
		t.Errorf("got %+v and %v", got, err)
	}
}

func ledgers(t *testing.T, s Store) {
	s.expect(t, storage.Ledger{ID: id})
	s.claim(t, id, ours, theirs)
	s.expect(t, storage.Ledger{ID: id, Marked: true, History: history, Claims: []storage.Claim{ours, theirs}})
	s.expect(t, storage.Ledger{ID: neighbour})

	before := s.read(t, id)
	if s.claim(t, id, ours); s.read(t, id).Revision != before.Revision {
		t.Error("recording what was there has written to the store")
	}
	// A neighbour's write makes no ledger old.
	s.claim(t, neighbour, ours)
	sandbox.Must(t, s.Record(t.Context(), before, later, ours, []storage.Claim{theirs}))
	s.expect(t, storage.Ledger{ID: id, Marked: true, History: later, Claims: []storage.Claim{ours}})

	for range 2 {
		sandbox.Must(t, s.Release(t.Context(), s.read(t, id), ours.UID))
		s.expect(t, storage.Ledger{ID: id, Marked: true, History: later})
	}
}

func unmarked(t *testing.T, s Store) {
	var want []string
	for i := range 300 {
		want = append(want, fmt.Sprint("absent", i))
	}
	s.claim(t, id, ours)
	s.claim(t, neighbour, ours)
	got, err := s.Unmarked(t.Context(), slices.Concat([]string{id}, want[:150], []string{neighbour}, want[150:]))
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and %v", got, err)
	}
}

func staleWrites(t *testing.T, s Store) {
	ctx, third := t.Context(), storage.Claim{UID: "3"}
	type write = func(storage.Ledger) error
	others := map[string]write{
		"claim":   func(l storage.Ledger) error { return s.Record(ctx, l, history, third, nil) },
		"release": func(l storage.Ledger) error { return s.Release(ctx, l, theirs.UID) },
		"erase":   func(l storage.Ledger) error { return s.Erase(ctx, l) },
	}
	for name, late := range map[string]write{
		"record":  func(l storage.Ledger) error { return s.Record(ctx, l, later, ours, nil) },
		"release": func(l storage.Ledger) error { return s.Release(ctx, l, ours.UID) },
		"erase":   func(l storage.Ledger) error { return s.Erase(ctx, l) },
	} {
		for otherName, other := range others {
			id := name + "-after-" + otherName
			s.claim(t, id, ours, theirs)
			old := s.read(t, id)
			sandbox.Must(t, other(old))
			want := s.read(t, id)
			if err := late(old); !errors.Is(err, status.ErrStale) {
				t.Errorf("%s: got %v, want it stale", id, err)
			}
			s.expect(t, want)
		}
	}

	// With no claim to miss, only the marker shows that the data has been erased.
	s.claim(t, id, theirs)
	sandbox.Must(t, s.Release(ctx, s.read(t, id), theirs.UID))
	old := s.read(t, id)
	sandbox.Must(t, s.Erase(ctx, old))
	if err := s.Record(ctx, old, history, ours, nil); !errors.Is(err, status.ErrStale) {
		t.Errorf("marking erased data: got %v, want it stale", err)
	}
}

func (s Store) expectDenied(t *testing.T, as, in string) {
	t.Helper()
	if err := s.Write(as, in); !errors.Is(err, ErrDenied) {
		t.Errorf("%s writes to the data of %s: got %v, want a denial", as, in, err)
	}
}

func access(t *testing.T, s Store) {
	s.expectDenied(t, id, id)
	for range 2 {
		sandbox.Must(t, errors.Join(s.Grant(t.Context(), id), s.Grant(t.Context(), neighbour)))
		sandbox.Must(t, errors.Join(s.Write(id, id), s.Write(neighbour, neighbour)))
		s.expectDenied(t, id, neighbour)
		s.expectDenied(t, neighbour, id)
	}
	for range 2 {
		sandbox.Must(t, s.Revoke(t.Context(), id))
		s.expectDenied(t, id, id)
	}
	if sandbox.Must(t, s.Write(neighbour, neighbour)); !s.HasData(id) {
		t.Error("revoking has taken the data")
	}
}

func erasure(t *testing.T, s Store) {
	for _, id := range []string{id, neighbour} {
		s.claim(t, id, ours)
		sandbox.Must(t, errors.Join(s.Grant(t.Context(), id), s.Write(id, id)))
	}
	if sandbox.Must(t, s.Release(t.Context(), s.read(t, id), ours.UID)); !s.HasData(id) {
		t.Error("releasing has taken the data")
	}
	for range 2 {
		sandbox.Must(t, s.Erase(t.Context(), s.read(t, id)))
	}
	s.expect(t, storage.Ledger{ID: id})
	s.expectDenied(t, id, id)
	if s.HasData(id) || !s.HasData(neighbour) || !s.read(t, neighbour).Holds(ours.UID) {
		t.Error("erasing has left the tenant's data, or taken its neighbour's")
	}
	sandbox.Must(t, s.Write(neighbour, neighbour))
}

// outage gives no call a deadline, so one without its own hangs until the test times out.
func outage(t *testing.T, s Store) {
	ctx, ledger := t.Context(), s.read(t, id)
	s.Stop()
	calls := map[string]func() error{
		"Check":    func() error { _, err := s.Check(ctx); return err },
		"Read":     func() error { _, err := s.Read(ctx, id); return err },
		"Record":   func() error { return s.Record(ctx, ledger, history, ours, nil) },
		"Release":  func() error { return s.Release(ctx, ledger, ours.UID) },
		"Erase":    func() error { return s.Erase(ctx, ledger) },
		"Grant":    func() error { return s.Grant(ctx, id) },
		"Revoke":   func() error { return s.Revoke(ctx, id) },
		"SetHold":  func() error { return s.SetHold(ctx, ledger, &hold) },
		"Advance":  func() error { return s.Advance(ctx, ledger.Revision+10) },
		"Identify": func() error { _, err := s.Identify(ctx); return err },
	}
	var all sync.WaitGroup
	for name, call := range calls {
		all.Go(func() {
			if err := call(); err == nil || status.IsStale(err) {
				t.Errorf("%s: got %v, want a failure", name, err)
			}
		})
	}
	all.Wait()
}
