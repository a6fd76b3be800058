package etcd

import (
	"context"
	"strings"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"

	"hearth.dev/hearth/controllers/internal/storage"
)

// bulkTimeout bounds a request that reads, writes or deletes many keys.
const bulkTimeout = time.Minute

// keyRange ends before to.
type keyRange struct{ from, to string }

// dataRanges are the tenant's prefix without its ledger.
func dataRanges(id string) []keyRange {
	return []keyRange{
		{prefix(id), ledgerPrefix(id)},
		{clientv3.GetPrefixRangeEnd(ledgerPrefix(id)), clientv3.GetPrefixRangeEnd(prefix(id))},
	}
}

// Dump implements storage.Driver.
func (d *Driver) Dump(ctx context.Context, l storage.Ledger) storage.Entries {
	return func(yield func(storage.Entry, error) bool) {
		for _, keys := range dataRanges(l.ID) {
			for pages := newPager(keys, l.Revision); !pages.isDone(); {
				page, err := d.readPage(ctx, pages.request)
				if err != nil {
					yield(storage.Entry{}, err)
					return
				}
				for _, kv := range page.GetKvs() {
					entry := storage.Entry{Key: strings.TrimPrefix(string(kv.GetKey()), prefix(l.ID)), Value: kv.GetValue()}
					if entry.Expires = kv.GetLease() != 0; !yield(entry, nil) {
						return
					}
				}
				pages.advance(page)
			}
		}
	}
}

// readPage lowers the request's limit until the answer fits.
func (d *Driver) readPage(ctx context.Context, request *pb.RangeRequest) (*pb.RangeResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, bulkTimeout)
	defer cancel()
	for {
		page, err := pb.NewKVClient(d.client.ActiveConnection()).
			Range(ctx, request, grpc.WaitForReady(true), grpc.MaxCallRecvMsgSize(maxPageBytes))
		if grpcstatus.Code(err) != codes.ResourceExhausted || request.GetLimit() == 1 {
			return page, rpctypes.Error(err)
		}
		request.Limit = 1
	}
}
