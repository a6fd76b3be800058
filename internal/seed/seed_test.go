package seed_test

import (
	"errors"
	"os"
	"testing"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"

	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/seed"
)

func TestMain(m *testing.M) { os.Exit(sandbox.MainOfLightTests(m)) }

func TestEtcdStartsAtTheSeedAndKeepsItsData(t *testing.T) {
	const revision = 1_800_000_000_000_000
	etcd := sandbox.NewEtcd(t, "--unsafe-no-fsync=false")
	etcd.Stop()
	sandbox.Must(t, os.RemoveAll(etcd.DataDir()))
	if code := seed.Main([]string{etcd.DataDir(), "1800000000000000"}); code != 0 {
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
	sandbox.Must(t, errors.Join(seed.Write(etcd.DataDir(), 2*revision), etcd.Start(t.Context())))
	if kept := etcd.Entries(t, "/kept")["/kept"]; kept.Revision != revision+1 {
		t.Errorf("after a restart the key is %+v", kept)
	}
}

func TestBadArgumentsFail(t *testing.T) {
	for _, args := range [][]string{nil, {t.TempDir()}, {t.TempDir(), "-1"}, {t.TempDir(), "9223372036854775808"}} {
		if seed.Main(args) == 0 {
			t.Errorf("%q succeeds", args)
		}
	}
}
