package etcd

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/go-logr/logr"
	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
)

// What follows is no part of storage.Driver. Hearth does it only to an etcd that it manages.

// EnableAuthentication makes etcd enforce users and roles.
func (d *Driver) EnableAuthentication(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if err := d.addUserWithRole(ctx, root); err != nil {
		return err
	}
	_, err := d.client.AuthEnable(ctx)
	return err
}

// Defragment gives one member's free space back. The member answers nothing meanwhile.
func (d *Driver) Defragment(ctx context.Context, member Member) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	_, err := pb.NewMaintenanceClient(d.members[member.Endpoint]).Defragment(ctx, &pb.DefragmentRequest{})
	return err
}

// Compact drops the history before a revision or, given zero, all of it.
func (d *Driver) Compact(ctx context.Context, revision int64) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	latest, err := d.client.Get(ctx, compactionKey, clientv3.WithCountOnly())
	if err != nil {
		return err
	}
	revision = cmp.Or(revision, latest.Header.GetRevision())
	_, err = d.client.Compact(ctx, revision, clientv3.WithCompactPhysical())
	if err == nil {
		logr.FromContextOrDiscard(ctx).Info("Compacted etcd", "revision", revision)
	}
	return ignore(err, rpctypes.ErrCompacted)
}

// ClearSpaceAlarms lets etcd take writes again. Alarms about corruption stay for a person to judge.
func (d *Driver) ClearSpaceAlarms(ctx context.Context, status Status) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	var errs []error
	for _, alarm := range status.alarms {
		if isSpaceAlarm(alarm) {
			_, err := d.client.AlarmDisarm(ctx, (*clientv3.AlarmMember)(alarm))
			if errs = append(errs, err); err == nil {
				logr.FromContextOrDiscard(ctx).Info("Cleared the NOSPACE alarm in etcd", "member", alarm.GetMemberID())
			}
		}
	}
	return errors.Join(errs...)
}
