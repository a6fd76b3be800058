package etcd

import (
	"context"
	"crypto/rand"

	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"
)

// These lie outside every tenant's prefix, since no storage ID starts with an underscore.
const (
	identityKey = "/_hearth/id"
	advanceKey  = "/_hearth/advance"
)

// Identify implements storage.Driver. etcd's own cluster ID will not do, because it follows from the members' flags.
func (d *Driver) Identify(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	for {
		// A read comes first, because a full etcd refuses every transaction that could write.
		stored, err := d.client.Get(ctx, identityKey)
		if err != nil {
			return "", err
		} else if len(stored.Kvs) > 0 {
			return string(stored.Kvs[0].GetValue()), nil
		}
		if _, err := d.client.Txn(ctx).If(clientv3.Compare(clientv3.Version(identityKey), "=", 0)).
			Then(clientv3.OpPut(identityKey, rand.Text())).Commit(); err != nil {
			return "", err
		}
	}
}

// Advance implements storage.Driver.
func (d *Driver) Advance(ctx context.Context, revision int64) error {
	step := func(ctx context.Context) (int64, error) {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		return d.transact(ctx, nil, clientv3.OpPut(advanceKey, ""))
	}
	// etcd syncs the writes that arrive together at once.
	writers, ctx := errgroup.WithContext(ctx)
	for range 32 {
		writers.Go(func() error {
			for {
				if reached, err := step(ctx); err != nil || reached >= revision {
					return err
				}
			}
		})
	}
	return writers.Wait()
}
