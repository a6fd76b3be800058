// Package storage is all that the reconcilers know of where tenants keep their data.
package storage

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"hearth.dev/hearth/resources/controlplane"
)

// Driver is a connection to one DataStore. An id is a tenant's storage ID. Every call is bounded in time and
// may be repeated. The package storagetest holds each implementation to this contract.
//
// Whatever writes, given a Ledger, acts only if the ledger is still as it was read, and otherwise fails with
// status.ErrStale, because another management cluster may share the store.
type Driver interface {
	// Check fails if the store takes no request.
	Check(ctx context.Context) (Health, error)
	// Configure returns the plan with what its API servers need to reach the store.
	Configure(plan controlplane.Plan) controlplane.Plan

	// Read returns a tenant's ledger, which is not marked if the tenant has no data.
	Read(ctx context.Context, id string) (Ledger, error)
	// Unmarked returns those of the tenants whose ledger has no marker, or cannot be read. It asks for many at once.
	Unmarked(ctx context.Context, ids []string) ([]string, error)
	// Record stores the marker with the history, adds the claim and drops the dead ones, all or nothing.
	// It writes nothing if that is how things stand.
	Record(ctx context.Context, ledger Ledger, history controlplane.History, claim Claim, dead []Claim) error
	// Release drops an object's claim, and leaves the data.
	Release(ctx context.Context, ledger Ledger, uid types.UID) error
	// Erase deletes the tenant's data and ledger, and revokes its access.
	Erase(ctx context.Context, ledger Ledger) error

	// Grant lets the tenant's API servers use its data, and nobody else's.
	Grant(ctx context.Context, id string) error
	// Revoke locks them out, also those that are running.
	Revoke(ctx context.Context, id string) error

	// Dump yields the tenant's keys, without the ledger, as they were when that was read. It holds few at a time.
	Dump(ctx context.Context, ledger Ledger) Entries
	// SetHold reserves the data for a load or, given nil, frees it. It changes nothing else.
	SetHold(ctx context.Context, ledger Ledger, hold *Hold) error
	// Load replaces the data of a ledger that has a hold. It removes the marker first. In its last write it stores the
	// marker and the restores, and frees the hold unless that is a move's. It leaves out entries that expire, and stops
	// once the hold is another.
	Load(ctx context.Context, ledger Ledger, entries Entries, history controlplane.History, restores []Restore) error

	// Level is cheap enough to ask several times a second.
	Level(ctx context.Context) (Level, error)
	// Writes says what each ID has written between two revisions. If it fails, as when that is too long ago or too
	// much, it still returns what it has read.
	Writes(ctx context.Context, after, upTo int64) (map[string]Writes, error)
	// SetReadOnly has the store refuse a tenant's writes, or take them again. Grant does not undo it.
	SetReadOnly(ctx context.Context, id string, readOnly bool) error

	// Identify returns what tells this store from any other, and from itself after the loss of its data.
	Identify(ctx context.Context) (string, error)
	// Advance raises the store's revision to at least the given one, at the cost of a write for each step.
	Advance(ctx context.Context, revision int64) error
}

// Health is the state of a store that takes requests.
type Health struct {
	// Isolates says that the store enforces what Grant and Revoke ask for.
	Isolates bool
	// Fault is the Problem that makes the store unfit for tenants, if there is one.
	Fault error
	// Unsupported is the Problem of a store that serves, but runs a version that tenants are known not to work with.
	Unsupported error
	// Size is what the store holds, and Quota the size at which it refuses writes. Both are in bytes.
	Size, Quota int64
	// InUse is the part of Size that new data cannot take.
	InUse int64
}

// Level is how many bytes of a store are in use, history included, at a revision.
type Level struct{ InUse, Revision int64 }

// Writes are those of one tenant over some time.
type Writes struct {
	// Bytes counts the keys and values written, and Growth is how much larger they have left the tenant's data.
	Bytes, Growth int64
}

// Ledger is what Hearth keeps beside a tenant's data.
type Ledger struct {
	ID string
	// Marked says that the marker exists, and so the data does.
	Marked  bool
	History controlplane.History
	Claims  []Claim
	// Hold is set while a restore or a move is at work. No pod may run then.
	Hold *Hold
	// Restores are those that have been completed, the oldest first.
	Restores []Restore
	// Revision is the store's, when the ledger was read. API servers show revisions as resource versions.
	Revision int64
}

// Hold says that a TenantRestore is about to replace the data or has begun to, or that a move has it.
type Hold struct {
	// ID differs each time that a hold is taken.
	ID    string    `json:"id"`
	Since time.Time `json:"since"`
	// Name and UID are the TenantRestore's.
	Name string    `json:"name,omitempty"`
	UID  types.UID `json:"uid,omitempty"`
	// Move is the move's ID. Incoming says that this is its copy, and not its source.
	Move     string `json:"move,omitempty"`
	Incoming bool   `json:"incoming,omitempty"`
}

// Restore records that a TenantRestore has run, so that one which is created again does not.
type Restore struct {
	Name   string    `json:"name"`
	Backup string    `json:"backup"`
	Undo   string    `json:"undo,omitempty"`
	At     time.Time `json:"at"`
}

// Entry is one of a tenant's keys.
type Entry struct {
	// Key is without the tenant's prefix, such as pods/default/web.
	Key   string
	Value []byte
	// Expires says that the store would delete it after a while, as it does Events.
	Expires bool
}

// Entries ends with its first error.
type Entries = iter.Seq2[Entry, error]

// Holds reports whether the object has a claim.
func (l Ledger) Holds(uid types.UID) bool {
	return slices.ContainsFunc(l.Claims, func(c Claim) bool { return c.UID == uid })
}

// Claim says that a TenantControlPlane, in some management cluster, uses the data.
type Claim struct {
	UID       types.UID `json:"-"`
	Namespace string    `json:"namespace"`
	Name      string    `json:"name"`
	// DataStoreUID tells this management cluster's claims from those of others.
	DataStoreUID types.UID `json:"dataStoreUID"`
}

func (c Claim) String() string { return fmt.Sprintf("%s/%s (UID %s)", c.Namespace, c.Name, c.UID) }
