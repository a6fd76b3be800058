package storage

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/apimachinery/pkg/types"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// No Kubernetes resource starts with an underscore, so these keys cannot meet a tenant's own.
func ledgerPrefix(id string) string            { return prefix(id) + "_hearth/" }
func markerKey(id string) string               { return ledgerPrefix(id) + "marker" }
func claimKey(id string, uid types.UID) string { return ledgerPrefix(id) + "claims/" + string(uid) }

// Claim says that a TenantControlPlane, in some management cluster, uses the data.
type Claim struct {
	UID       types.UID `json:"-"`
	Namespace string    `json:"namespace"`
	Name      string    `json:"name"`
	// DataStoreUID tells this management cluster's claims from those of others.
	DataStoreUID types.UID `json:"dataStoreUID"`
}

func (c Claim) String() string { return fmt.Sprintf("%s/%s (UID %s)", c.Namespace, c.Name, c.UID) }

// Ledger is what Hearth keeps beside a tenant's data.
type Ledger struct {
	// Marked says that the marker exists, and so the data does.
	Marked  bool
	History controlplane.History
	Claims  []Claim

	id       string
	revision int64
}

// Holds reports whether the object has a claim.
func (l Ledger) Holds(uid types.UID) bool {
	return slices.ContainsFunc(l.Claims, func(c Claim) bool { return c.UID == uid })
}

// Read returns the tenant's ledger.
func (e *Etcd) Read(ctx context.Context, id string) (Ledger, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	response, err := e.client.Get(ctx, ledgerPrefix(id), clientv3.WithPrefix())
	if err != nil {
		return Ledger{}, err
	}
	ledger := Ledger{id: id, revision: response.Header.GetRevision()}
	for _, entry := range response.Kvs {
		if uid, isClaim := strings.CutPrefix(string(entry.GetKey()), claimKey(id, "")); isClaim {
			claim := Claim{UID: types.UID(uid)}
			err = json.Unmarshal(entry.GetValue(), &claim)
			ledger.Claims = append(ledger.Claims, claim)
		} else if string(entry.GetKey()) == markerKey(id) {
			ledger.Marked, err = true, json.Unmarshal(entry.GetValue(), &ledger.History)
		}
		if err != nil {
			return Ledger{}, resources.Problemf(v1alpha1.DataStoreNotReadyReason, "the key %s in etcd is corrupt (%v); restore it from a snapshot", entry.GetKey(), err)
		}
	}
	return ledger, nil
}

// Record stores the marker with the history, adds the claim and drops the dead ones, all or nothing.
func (e *Etcd) Record(ctx context.Context, l Ledger, history controlplane.History, claim Claim, dead []Claim) error {
	if l.Marked && reflect.DeepEqual(l.History, history) && slices.Contains(l.Claims, claim) && len(dead) == 0 {
		return nil
	}
	marker, err := json.Marshal(history)
	if err != nil {
		return err
	}
	holder, err := json.Marshal(claim)
	if err != nil {
		return err
	}
	operations := []clientv3.Op{clientv3.OpPut(markerKey(l.id), string(marker)), clientv3.OpPut(claimKey(l.id, claim.UID), string(holder))}
	for _, claim := range dead {
		operations = append(operations, clientv3.OpDelete(claimKey(l.id, claim.UID)))
	}
	return e.commit(ctx, l, operations...)
}

// Release drops an object's claim, and leaves the data.
func (e *Etcd) Release(ctx context.Context, l Ledger, uid types.UID) error {
	return e.commit(ctx, l, clientv3.OpDelete(claimKey(l.id, uid)))
}

// Erase deletes all of the tenant's keys, and then its user.
func (e *Etcd) Erase(ctx context.Context, l Ledger) error {
	if err := e.commit(ctx, l, clientv3.OpDelete(prefix(l.id), clientv3.WithPrefix())); err != nil {
		return err
	}
	return e.Expel(ctx, l.id)
}

// commit acts only if the ledger is as it was read: another management cluster may share this etcd.
func (e *Etcd) commit(ctx context.Context, l Ledger, operations ...clientv3.Op) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	unchanged := []clientv3.Cmp{clientv3.Compare(clientv3.ModRevision(ledgerPrefix(l.id)), "<", l.revision+1).WithPrefix()}
	if l.Marked {
		// A deletion leaves no revision behind, and a marker must never come back over erased data.
		unchanged = append(unchanged, clientv3.Compare(clientv3.Version(markerKey(l.id)), ">", 0))
	}
	for _, claim := range l.Claims {
		// Otherwise two holders that go at once would each leave the data to the other.
		unchanged = append(unchanged, clientv3.Compare(clientv3.Version(claimKey(l.id, claim.UID)), ">", 0))
	}
	response, err := e.client.Txn(ctx).If(unchanged...).Then(operations...).Commit()
	if err == nil && !response.Succeeded {
		return status.ErrStale
	}
	return err
}
