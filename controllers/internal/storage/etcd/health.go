package etcd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	grpcstatus "google.golang.org/grpc/status"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/resources"
)

// defaultQuota is etcd's own, for versions that do not report theirs.
const defaultQuota = 2 << 30

// Status is the state of an etcd that has a quorum.
type Status struct {
	// Members are those that answer, in the order of their endpoints.
	Members []Member
	// Size is that of the largest database, and Quota the smallest.
	Size, Quota int64
	// OutOfSpace says that etcd refuses writes, because a member has reached its quota.
	OutOfSpace bool
	// Corrupt are the IDs of the members whose data etcd has found to differ. Zero stands for any of them.
	Corrupt []uint64

	authenticates bool
	unsupported   error
	alarms        []*pb.AlarmMember
}

// Member is the database of one member.
type Member struct {
	Endpoint    string
	Size, InUse int64
	// Leader is the ID of the member that this one follows, or zero.
	ID, Leader uint64
	Learner    bool
}

// Check implements storage.Driver.
func (d *Driver) Check(ctx context.Context) (storage.Health, error) {
	return HealthOf(d.Status(ctx))
}

// HealthOf is what Check makes of the answer from Status.
func HealthOf(s Status, err error) (storage.Health, error) {
	if err != nil {
		return storage.Health{}, resources.Problemf(v1alpha1.UnreachableReason,
			"the operator cannot use etcd: %v; check that it runs, and its endpoints and CA", err)
	}
	health := storage.Health{
		Isolates: s.authenticates, Fault: s.fault(), Unsupported: s.unsupported, Size: s.Size, Quota: s.Quota,
	}
	for _, member := range s.Members {
		health.InUse = max(health.InUse, member.InUse)
	}
	return health, nil
}

func (s Status) fault() error {
	switch {
	case !s.authenticates:
		return resources.Problemf(v1alpha1.AuthenticationDisabledReason,
			"etcd does not enforce authentication, so each tenant could read the others' data; "+
				"give the user root the role root, and run etcdctl auth enable")
	case s.OutOfSpace:
		return resources.Problemf(v1alpha1.AlarmReason,
			"etcd has reached its quota and refuses writes (NOSPACE); raise the quota or delete data")
	case len(s.alarms) > 0:
		return resources.Problemf(v1alpha1.AlarmReason,
			"etcd has the alarm %s; see etcdctl alarm list", s.alarms[0].GetAlarm())
	}
	return nil
}

// Status asks every member at once, and then the cluster as a whole.
func (d *Driver) Status(ctx context.Context) (Status, error) {
	answers, failures := d.askMembers(ctx)
	var s Status
	var alarmed bool
	for i, answer := range answers {
		if answer != nil {
			s.Members = append(s.Members, Member{
				d.access.Endpoints[i], answer.GetDbSize(), answer.GetDbSizeInUse(),
				answer.GetHeader().GetMemberId(), answer.GetLeader(), answer.GetIsLearner(),
			})
			quota := cmp.Or(answer.GetDbSizeQuota(), defaultQuota)
			s.Size, s.Quota = max(s.Size, answer.GetDbSize()), min(cmp.Or(s.Quota, quota), quota)
			if s.unsupported == nil {
				s.unsupported = checkVersion(d.access.Endpoints[i], answer.GetVersion())
			}
			alarmed = alarmed || len(answer.GetErrors()) > 0
		}
	}
	if len(s.Members) == 0 {
		return s, errors.Join(failures...)
	}

	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	// This goes through raft, so it also shows that there is a quorum.
	auth, err := retry(ctx, d.client.AuthStatus)
	if err != nil {
		return s, fmt.Errorf("%d of %d members answer, but etcd takes no request: %w", len(s.Members), len(answers), err)
	}
	s.authenticates = auth.Enabled
	if alarmed {
		alarms, err := retry(ctx, d.client.AlarmList)
		if err != nil {
			return s, fmt.Errorf("listing alarms: %w", err)
		}
		s.alarms = alarms.Alarms
		s.OutOfSpace = slices.ContainsFunc(s.alarms, isSpaceAlarm)
		for _, alarm := range s.alarms {
			if alarm.GetAlarm() == pb.AlarmType_CORRUPT {
				s.Corrupt = append(s.Corrupt, alarm.GetMemberID())
			}
		}
	}
	return s, nil
}

func isSpaceAlarm(alarm *pb.AlarmMember) bool { return alarm.GetAlarm() == pb.AlarmType_NOSPACE }

// retry repeats a request that a member lost because it, or the leader, went down.
func retry[Response any](ctx context.Context, request func(context.Context) (Response, error)) (Response, error) {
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

func (d *Driver) askMembers(ctx context.Context) ([]*pb.StatusResponse, []error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	answers, failures := make([]*pb.StatusResponse, len(d.members)), make([]error, len(d.members))
	var all sync.WaitGroup
	for i, endpoint := range d.access.Endpoints {
		all.Go(func() {
			// Failing fast gives the real cause, where etcd's client would only report its deadline.
			member := pb.NewMaintenanceClient(d.members[endpoint])
			answer, err := member.Status(ctx, &pb.StatusRequest{}, grpc.WaitForReady(false))
			if answers[i] = answer; err != nil {
				failures[i] = fmt.Errorf("%s: %s", endpoint, grpcstatus.Convert(err).Message())
			}
		})
	}
	all.Wait()
	return answers, failures
}
