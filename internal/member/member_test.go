package member_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"

	"hearth.dev/hearth/internal/member"
	"hearth.dev/hearth/internal/sandbox"
)

func TestMain(m *testing.M) { os.Exit(sandbox.MainOfLightTests(m)) }

func run(s member.Settings) int { return member.Main(s.Args()[1:]) }

func TestEtcdStartsAtTheSeedAndKeepsItsData(t *testing.T) {
	const revision = 1_800_000_000_000_000
	etcd := sandbox.NewEtcd(t, "--unsafe-no-fsync=false")
	etcd.Stop()
	sandbox.Must(t, os.RemoveAll(etcd.DataDir()))
	settings := member.Settings{Volume: filepath.Dir(etcd.DataDir()), Revision: revision}
	if code := run(settings); code != 0 {
		t.Fatalf("the exit code is %d", code)
	}
	sandbox.Must(t, etcd.Start(t.Context()))
	first, err := etcd.Root.Put(t.Context(), "/kept", "yes")
	if sandbox.Must(t, err); first.Header.GetRevision() != revision+1 {
		t.Errorf("the first write has the revision %d", first.Header.GetRevision())
	}
	// A client of an older store must be told to list again.
	answer := <-etcd.Root.Watch(t.Context(), "/", clientv3.WithRev(5))
	if !errors.Is(answer.Err(), rpctypes.ErrCompacted) {
		t.Errorf("a watch from the past: got %v", answer.Err())
	}

	etcd.Stop()
	settings.Revision, settings.Established = 2*revision, true
	sandbox.Must(t, errors.Join(settings.Prepare(), etcd.Start(t.Context())))
	if kept := etcd.Entries(t, "/kept")["/kept"]; kept.Revision != revision+1 {
		t.Errorf("after a restart the key is %+v", kept)
	}
}

func TestDataGoesOnlyOnceForEachLearner(t *testing.T) {
	s := member.Settings{Volume: t.TempDir(), Name: "etcd-1", Established: true}
	log := filepath.Join(s.Volume, "data", "member", "wal")
	if code := run(s); code != member.ExitNoData {
		t.Errorf("an empty volume exits with %d", code)
	}
	for _, step := range []struct {
		learner string
		id      uint64
		erases  bool
	}{
		{"", 0, false}, {"etcd-2", 7, false}, {"etcd-1", 0, false},
		{"etcd-1", 8, true}, {"etcd-1", 8, false}, {"etcd-1", 9, true}, {"etcd-1", 8, false},
	} {
		sandbox.Must(t, os.MkdirAll(log, 0o700))
		s.Learner, s.LearnerID = step.learner, step.id
		code := run(s)
		if _, err := os.Stat(log); code != 0 || (err != nil) != step.erases {
			t.Errorf("%+v: the exit code is %d, and the data's error %v", step, code, err)
		}
	}
}
