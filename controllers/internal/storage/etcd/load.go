package etcd

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/go-logr/logr"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/resources/controlplane"
)

const (
	// By default etcd takes 128 operations and 1.5 MiB in a transaction.
	batchKeys, batchBytes = 120, 512 << 10
	// batchesAtOnce lets etcd sync several together, and leaves room for the neighbours' writes.
	batchesAtOnce = 4
)

// Load implements storage.Driver.
func (d *Driver) Load(
	ctx context.Context, l storage.Ledger, entries storage.Entries,
	history controlplane.History, restores []storage.Restore,
) error {
	if l.Hold == nil {
		return errors.New("a load needs a hold on the data")
	}
	holder, holderErr := json.Marshal(l.Hold)
	marker, markerErr := json.Marshal(history)
	record, recordErr := json.Marshal(restores)
	if err := errors.Join(holderErr, markerErr, recordErr); err != nil {
		return err
	}
	// Writing the hold again gives it a revision that no earlier load of this same restore can match.
	begin := []clientv3.Op{clientv3.OpDelete(markerKey(l.ID)), clientv3.OpPut(holdKey(l.ID), string(holder))}
	for _, keys := range dataRanges(l.ID) {
		begin = append(begin, clientv3.OpDelete(keys.from, clientv3.WithRange(keys.to)))
	}
	begun, err := d.writeBulk(ctx, unchanged(l), begin...)
	if err != nil {
		return err
	}
	logr.FromContextOrDiscard(ctx).Info("Erased the data in etcd, to load other data", "storageID", l.ID)

	held := []clientv3.Cmp{clientv3.Compare(clientv3.ModRevision(holdKey(l.ID)), "=", begun)}
	if err := d.writeEntries(ctx, l.ID, held, entries); err != nil {
		return err
	}
	end := []clientv3.Op{
		clientv3.OpPut(markerKey(l.ID), string(marker)), clientv3.OpPut(restoresKey(l.ID), string(record)),
	}
	if l.Hold.Move == "" {
		end = append(end, clientv3.OpDelete(holdKey(l.ID)))
	}
	if _, err := d.writeBulk(ctx, held, end...); err != nil {
		return err
	}
	logr.FromContextOrDiscard(ctx).Info("Loaded the data into etcd", "storageID", l.ID)
	return nil
}

func (d *Driver) writeEntries(ctx context.Context, id string, held []clientv3.Cmp, entries storage.Entries) error {
	writes, ctx := errgroup.WithContext(ctx)
	writes.SetLimit(batchesAtOnce)
	var batch []clientv3.Op
	var size int
	flush := func() {
		full := batch
		batch, size = nil, 0
		writes.Go(func() error { _, err := d.writeBulk(ctx, held, full...); return err })
	}
	for entry, err := range entries {
		key := prefix(id) + entry.Key
		if err == nil && strings.HasPrefix(key, ledgerPrefix(id)) {
			err = fmt.Errorf("the key %q is Hearth's own", entry.Key)
		}
		if err != nil {
			return errors.Join(err, writes.Wait())
		}
		if entry.Expires {
			continue
		}
		if len(batch) == batchKeys || len(batch) > 0 && size+len(key)+len(entry.Value) > batchBytes {
			if flush(); ctx.Err() != nil {
				return errors.Join(writes.Wait(), context.Cause(ctx))
			}
		}
		batch, size = append(batch, clientv3.OpPut(key, string(entry.Value))), size+len(key)+len(entry.Value)
	}
	flush()
	return writes.Wait()
}

func (d *Driver) writeBulk(ctx context.Context, provided []clientv3.Cmp, operations ...clientv3.Op) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, bulkTimeout)
	defer cancel()
	return d.transact(ctx, provided, operations...)
}
