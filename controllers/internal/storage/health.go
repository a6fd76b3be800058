package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
	grpcstatus "google.golang.org/grpc/status"
)

// defaultQuota is etcd's own, for versions that do not report theirs.
const defaultQuota = 2 << 30

// Health is the state of an etcd that has a quorum.
type Health struct {
	Authenticates bool
	Alarms        []*pb.AlarmMember
	// Members are those that answer, in the order of their endpoints.
	Members []Member
	// Size is that of the largest database, and Quota the smallest.
	Size, Quota int64
}

// Member is the database of one member.
type Member struct {
	Endpoint    string
	Size, InUse int64
}

// Check asks every member at once, and then the cluster as a whole.
func (e *Etcd) Check(ctx context.Context) (Health, error) {
	answers, failures := e.askMembers(ctx)
	var health Health
	var alarmed bool
	for i, answer := range answers {
		if answer != nil {
			health.Members = append(health.Members, Member{e.Access.Endpoints[i], answer.GetDbSize(), answer.GetDbSizeInUse()})
			quota := cmp.Or(answer.GetDbSizeQuota(), defaultQuota)
			health.Size, health.Quota = max(health.Size, answer.GetDbSize()), min(cmp.Or(health.Quota, quota), quota)
			alarmed = alarmed || len(answer.GetErrors()) > 0
		}
	}
	if len(health.Members) == 0 {
		return health, cmp.Or(failures...)
	}

	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	// This goes through raft, so it also shows that there is a quorum.
	auth, err := insist(ctx, e.client.AuthStatus)
	if err != nil {
		return health, fmt.Errorf("%d of %d members answer, but etcd takes no request: %w", len(health.Members), len(answers), err)
	}
	health.Authenticates = auth.Enabled
	if alarmed {
		alarms, err := insist(ctx, e.client.AlarmList)
		if err != nil {
			return health, fmt.Errorf("listing alarms: %w", err)
		}
		health.Alarms = alarms.Alarms
	}
	return health, nil
}

// insist repeats a request that a member lost because it, or the leader, went down.
func insist[Response any](ctx context.Context, request func(context.Context) (Response, error)) (Response, error) {
	for {
		attempt, cancel := context.WithTimeout(ctx, time.Second)
		response, err := request(attempt)
		if err != nil {
			<-attempt.Done()
		}
		cancel()
		if err == nil || ctx.Err() != nil {
			return response, err
		}
	}
}

func (e *Etcd) askMembers(ctx context.Context) ([]*pb.StatusResponse, []error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	answers, failures := make([]*pb.StatusResponse, len(e.members)), make([]error, len(e.members))
	var all sync.WaitGroup
	for i, endpoint := range e.Access.Endpoints {
		all.Go(func() {
			// Failing fast gives the real cause, where etcd's client would only report its deadline.
			answer, err := pb.NewMaintenanceClient(e.members[endpoint]).Status(ctx, &pb.StatusRequest{}, grpc.WaitForReady(false))
			if answers[i] = answer; err != nil {
				failures[i] = fmt.Errorf("%s: %s", endpoint, grpcstatus.Convert(err).Message())
			}
		})
	}
	all.Wait()
	return answers, failures
}

// EnableAuthentication makes etcd enforce users and roles.
func (e *Etcd) EnableAuthentication(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if err := e.addUserWithRole(ctx, root); err != nil {
		return err
	}
	_, err := e.client.AuthEnable(ctx)
	return err
}

// Defragment gives one member's free space back. The member answers nothing meanwhile.
func (e *Etcd) Defragment(ctx context.Context, member Member) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	_, err := pb.NewMaintenanceClient(e.members[member.Endpoint]).Defragment(ctx, &pb.DefragmentRequest{})
	return err
}

// Compact drops all history now.
func (e *Etcd) Compact(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	latest, err := e.client.Get(ctx, compactionKey, clientv3.WithCountOnly())
	if err != nil {
		return err
	}
	_, err = e.client.Compact(ctx, latest.Header.GetRevision(), clientv3.WithCompactPhysical())
	return ignore(err, rpctypes.ErrCompacted)
}

// OutOfSpace reports whether etcd refuses writes because a member reached its quota.
func (h Health) OutOfSpace() bool {
	return slices.ContainsFunc(h.Alarms, func(alarm *pb.AlarmMember) bool { return alarm.GetAlarm() == pb.AlarmType_NOSPACE })
}

// ClearSpaceAlarms lets etcd take writes again. Alarms about corruption stay for a person to judge.
func (e *Etcd) ClearSpaceAlarms(ctx context.Context, health Health) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	var errs []error
	for _, alarm := range health.Alarms {
		if alarm.GetAlarm() == pb.AlarmType_NOSPACE {
			_, err := e.client.AlarmDisarm(ctx, (*clientv3.AlarmMember)(alarm))
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}
