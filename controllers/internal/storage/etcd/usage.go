package etcd

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/go-logr/logr"
	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/mvccpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"

	"hearth.dev/hearth/controllers/internal/storage"
)

// Level implements storage.Driver. Any member will do, and none has to ask the others.
func (d *Driver) Level(ctx context.Context) (storage.Level, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	answer, err := pb.NewMaintenanceClient(d.client.ActiveConnection()).Status(ctx, &pb.StatusRequest{})
	if err == nil && (answer.GetIsLearner() || answer.GetLeader() == 0) {
		err = errors.New("the member that has answered may be behind")
	}
	return storage.Level{InUse: answer.GetDbSizeInUse(), Revision: answer.GetHeader().GetRevision()}, err
}

// Writes implements storage.Driver. It replays etcd's history, which is far cheaper than watching all the time.
func (d *Driver) Writes(ctx context.Context, after, upTo int64) (map[string]storage.Writes, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	all := map[string]storage.Writes{}
	// An event holds two values.
	stream, err := pb.NewWatchClient(d.client.ActiveConnection()).Watch(ctx, grpc.MaxCallRecvMsgSize(maxPageBytes))
	if err != nil {
		return all, err
	}
	// Fragments keep each message small. etcd's own client would put them together again.
	everything := &pb.WatchCreateRequest{
		Key: []byte{0}, RangeEnd: []byte{0}, StartRevision: after + 1, PrevKv: true, Fragment: true,
	}
	err = stream.Send(&pb.WatchRequest{RequestUnion: &pb.WatchRequest_CreateRequest{CreateRequest: everything}})
	if err != nil {
		return all, err
	}
	for reached, isPartial := after, false; reached < upTo || isPartial; {
		answer, err := stream.Recv()
		if err != nil {
			return all, err
		} else if answer.GetCanceled() {
			return all, errors.New(cmp.Or(answer.GetCancelReason(), "that history has been compacted"))
		}
		for _, event := range answer.GetEvents() {
			if reached = event.GetKv().GetModRevision(); reached > upTo {
				return all, nil
			} else if !count(all, event) {
				return all, errors.New("that history has been compacted in part")
			}
		}
		isPartial = answer.GetFragment()
	}
	return all, nil
}

// count reports whether the event has told what it replaced.
func count(all map[string]storage.Writes, event *mvccpb.Event) bool {
	kv, previous := event.GetKv(), event.GetPrevKv()
	id, key, _ := strings.Cut(strings.TrimPrefix(string(kv.GetKey()), "/"), "/")
	if strings.HasPrefix(string(kv.GetKey()), ledgerPrefix(id)) {
		return true
	}
	writes, size := all[id], int64(len(key)+len(kv.GetValue()))
	if writes.Bytes += size; event.GetType() == clientv3.EventTypePut {
		writes.Growth += size
	}
	if previous != nil {
		writes.Growth -= int64(len(key) + len(previous.GetValue()))
	}
	all[id] = writes
	return previous != nil || kv.GetVersion() == 1
}

// SetReadOnly implements storage.Driver.
func (d *Driver) SetReadOnly(ctx context.Context, id string, readOnly bool) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	role, err := d.client.RoleGet(ctx, id)
	if err != nil {
		// A tenant without a role is locked out already.
		return ignore(err, rpctypes.ErrRoleNotFound)
	}
	want := dataPermission(id, readOnly)
	if !dataPermission(id, !readOnly).isAmong(role.Perm) {
		return nil
	}
	if _, err := d.client.RoleGrantPermission(ctx, id, want.key, want.end, want.access); err != nil {
		return err
	}
	logr.FromContextOrDiscard(ctx).Info("Changed a tenant's access in etcd", "storageID", id, "readOnly", readOnly)
	return nil
}
