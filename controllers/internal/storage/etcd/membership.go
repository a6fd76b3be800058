package etcd

import (
	"context"
	"errors"
	"slices"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"
)

// What follows is no part of storage.Driver. Hearth does it only to an etcd that it manages.

// Peer is an entry in etcd's list of members.
type Peer struct {
	ID      uint64
	URL     string
	Learner bool
}

// Peers goes through raft, so it fails without a quorum.
func (d *Driver) Peers(ctx context.Context) ([]Peer, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	list, err := retry(ctx, func(ctx context.Context) (*clientv3.MemberListResponse, error) {
		return d.client.MemberList(ctx)
	})
	if err != nil {
		return nil, err
	}
	var peers []Peer
	for _, member := range list.Members {
		for _, url := range member.GetPeerURLs() {
			peers = append(peers, Peer{member.GetID(), url, member.GetIsLearner()})
		}
	}
	return peers, nil
}

// RemovePeer is refused by etcd if it would cost the quorum.
func (d *Driver) RemovePeer(ctx context.Context, id uint64) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	_, err := d.client.MemberRemove(ctx, id)
	return err
}

// AddLearner adds a member that has no vote, and so does not count for the quorum while it catches up.
func (d *Driver) AddLearner(ctx context.Context, url string) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	_, err := d.client.MemberAddAsLearner(ctx, []string{url})
	return err
}

// Promote is refused by etcd until the learner has caught up. It asks the leader, because a follower that passes the
// request on loses the user of a client certificate.
func (d *Driver) Promote(ctx context.Context, s Status, id uint64) error {
	learner, _ := s.Answer(id)
	leader, answers := s.Answer(learner.Leader)
	if !answers {
		return errors.New("the leader does not answer")
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	_, err := pb.NewClusterClient(d.members[leader.Endpoint]).MemberPromote(ctx, &pb.MemberPromoteRequest{ID: id})
	return err
}

// ClearCorruptionAlarms lets etcd take requests again, once the members that they name have been removed.
func (d *Driver) ClearCorruptionAlarms(ctx context.Context, removed []uint64) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	var errs []error
	for _, id := range removed {
		_, err := d.client.AlarmDisarm(ctx, &clientv3.AlarmMember{MemberID: id, Alarm: pb.AlarmType_CORRUPT})
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// Answer is that of the member with this ID, if it has answered.
func (s Status) Answer(id uint64) (Member, bool) {
	if at := slices.IndexFunc(s.Members, func(m Member) bool { return m.ID == id }); at >= 0 {
		return s.Members[at], true
	}
	return Member{}, false
}
