package etcd

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/go-logr/logr"
	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/apimachinery/pkg/types"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// No Kubernetes resource starts with an underscore, so these keys cannot meet a tenant's own.
func ledgerPrefix(id string) string            { return prefix(id) + "_hearth/" }
func markerKey(id string) string               { return ledgerPrefix(id) + "marker" }
func holdKey(id string) string                 { return ledgerPrefix(id) + "hold" }
func restoresKey(id string) string             { return ledgerPrefix(id) + "restores" }
func claimKey(id string, uid types.UID) string { return ledgerPrefix(id) + "claims/" + string(uid) }

// Read implements storage.Driver.
func (d *Driver) Read(ctx context.Context, id string) (storage.Ledger, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	response, err := d.client.Get(ctx, ledgerPrefix(id), clientv3.WithPrefix())
	if err != nil {
		return storage.Ledger{}, err
	}
	return parseLedger(id, response.Header.GetRevision(), response.Kvs)
}

// ledgersAtOnce is within etcd's default limit of 128 operations in a transaction.
const ledgersAtOnce = 100

// Unmarked implements storage.Driver.
func (d *Driver) Unmarked(ctx context.Context, ids []string) (unmarked []string, _ error) {
	for ids := range slices.Chunk(ids, ledgersAtOnce) {
		reads := make([]clientv3.Op, len(ids))
		for i, id := range ids {
			reads[i] = clientv3.OpGet(ledgerPrefix(id), clientv3.WithPrefix())
		}
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		response, err := d.client.Txn(ctx).Then(reads...).Commit()
		if cancel(); err != nil {
			return unmarked, err
		}
		for i, read := range response.Responses {
			if ledger, _ := parseLedger(ids[i], 0, read.GetResponseRange().GetKvs()); !ledger.Marked {
				unmarked = append(unmarked, ids[i])
			}
		}
	}
	return unmarked, nil
}

func parseLedger(id string, revision int64, entries []*mvccpb.KeyValue) (_ storage.Ledger, err error) {
	ledger := storage.Ledger{ID: id, Revision: revision}
	for _, entry := range entries {
		key := string(entry.GetKey())
		switch uid, isClaim := strings.CutPrefix(key, claimKey(id, "")); {
		case isClaim:
			claim := storage.Claim{UID: types.UID(uid)}
			err = json.Unmarshal(entry.GetValue(), &claim)
			ledger.Claims = append(ledger.Claims, claim)
		case key == markerKey(id):
			ledger.Marked, err = true, json.Unmarshal(entry.GetValue(), &ledger.History)
		case key == holdKey(id):
			err = json.Unmarshal(entry.GetValue(), &ledger.Hold)
		case key == restoresKey(id):
			err = json.Unmarshal(entry.GetValue(), &ledger.Restores)
		}
		if err != nil {
			return storage.Ledger{}, resources.Problemf(v1alpha1.DataStoreNotReadyReason,
				"the key %s in etcd is corrupt (%v); restore it from a snapshot", entry.GetKey(), err)
		}
	}
	return ledger, nil
}

// Record implements storage.Driver.
func (d *Driver) Record(
	ctx context.Context, l storage.Ledger, history controlplane.History, claim storage.Claim, dead []storage.Claim,
) error {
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
	operations := []clientv3.Op{
		clientv3.OpPut(markerKey(l.ID), string(marker)), clientv3.OpPut(claimKey(l.ID, claim.UID), string(holder)),
	}
	for _, claim := range dead {
		operations = append(operations, clientv3.OpDelete(claimKey(l.ID, claim.UID)))
	}
	return d.commit(ctx, l, "Recorded the claim and history in etcd", operations...)
}

// Release implements storage.Driver.
func (d *Driver) Release(ctx context.Context, l storage.Ledger, uid types.UID) error {
	return d.commit(ctx, l, "Released the claim in etcd", clientv3.OpDelete(claimKey(l.ID, uid)))
}

// Erase implements storage.Driver.
func (d *Driver) Erase(ctx context.Context, l storage.Ledger) error {
	everything := clientv3.OpDelete(prefix(l.ID), clientv3.WithPrefix())
	if err := d.commit(ctx, l, "Erased the data in etcd", everything); err != nil {
		return err
	}
	return d.Revoke(ctx, l.ID)
}

// SetHold implements storage.Driver.
func (d *Driver) SetHold(ctx context.Context, l storage.Ledger, hold *storage.Hold) error {
	if hold == nil {
		return d.commit(ctx, l, "Freed the hold on the data in etcd", clientv3.OpDelete(holdKey(l.ID)))
	}
	holder, err := json.Marshal(hold)
	if err != nil {
		return err
	}
	return d.commit(ctx, l, "Put a hold on the data in etcd", clientv3.OpPut(holdKey(l.ID), string(holder)))
}

// commit acts only if the ledger is as it was read, and logs what it has done.
func (d *Driver) commit(ctx context.Context, l storage.Ledger, done string, operations ...clientv3.Op) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if _, err := d.transact(ctx, unchanged(l), operations...); err != nil {
		return err
	}
	logr.FromContextOrDiscard(ctx).Info(done, "storageID", l.ID)
	return nil
}

// transact returns the revision that it has written.
func (d *Driver) transact(ctx context.Context, provided []clientv3.Cmp, operations ...clientv3.Op) (int64, error) {
	response, err := d.client.Txn(ctx).If(provided...).Then(operations...).Commit()
	if err != nil {
		return 0, err
	} else if !response.Succeeded {
		return 0, status.ErrStale
	}
	return response.Header.GetRevision(), nil
}

func unchanged(l storage.Ledger) []clientv3.Cmp {
	exists := func(key string) clientv3.Cmp { return clientv3.Compare(clientv3.Version(key), ">", 0) }
	all := []clientv3.Cmp{clientv3.Compare(clientv3.ModRevision(ledgerPrefix(l.ID)), "<", l.Revision+1).WithPrefix()}
	if l.Marked {
		// A deletion leaves no revision behind, and a marker must never come back over erased data.
		all = append(all, exists(markerKey(l.ID)))
	}
	if l.Hold != nil {
		// Pods may be running again once it has been freed.
		all = append(all, exists(holdKey(l.ID)))
	}
	for _, claim := range l.Claims {
		// Otherwise two holders that go at once would each leave the data to the other.
		all = append(all, exists(claimKey(l.ID, claim.UID)))
	}
	return all
}
