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

const (
	// bulkTimeout bounds a request that reads, writes or deletes many keys.
	bulkTimeout = time.Minute

	// etcd limits a page only by its number of keys, and counts all that follow each time. So pages grow and shrink
	// towards pageBytes, and one over maxPageBytes is turned away before it takes any memory.
	pageBytes, maxPageBytes    = 2 << 20, 8 << 20
	firstPageKeys, maxPageKeys = 4, 2048
)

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
			request := &pb.RangeRequest{
				Key: []byte(keys.from), RangeEnd: []byte(keys.to), Revision: l.Revision, Limit: firstPageKeys,
			}
			for more := true; more; {
				page, err := d.readPage(ctx, request)
				if err != nil {
					yield(storage.Entry{}, err)
					return
				}
				var size int64
				for _, kv := range page.GetKvs() {
					key := string(kv.GetKey())
					entry := storage.Entry{Key: strings.TrimPrefix(key, prefix(l.ID)), Value: kv.GetValue()}
					if entry.Expires = kv.GetLease() != 0; !yield(entry, nil) {
						return
					}
					request.Key, size = []byte(key+"\x00"), size+int64(len(key)+len(entry.Value))
				}
				more = page.GetMore()
				request.Limit = max(1, min(request.GetLimit()*pageBytes/max(size, 1), 2*request.GetLimit(), maxPageKeys))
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
