package sandbox

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"hearth.dev/hearth/internal/member"
)

// NewSeededEtcd is NewEtcd for one that starts at a high revision, as a managed one does.
func (s *Sandbox) NewSeededEtcd(t testing.TB, flags ...string) *Etcd {
	t.Helper()
	etcd := s.NewEtcd(t, flags...)
	etcd.Process.Kill()
	Must(t, os.RemoveAll(etcd.DataDir()))
	Must(t, member.Settings{Volume: etcd.dir, Revision: uint64(time.Now().UnixMicro())}.Prepare())
	Must(t, etcd.startEmpty(t.Context()))
	return etcd
}

// Fill stores keys under a prefix, with values that do not compress.
func (e *Etcd) Fill(ctx context.Context, prefix string, keys, size int) error {
	noise, value := rand.NewChaCha8([32]byte{}), make([]byte, size)
	var batch []clientv3.Op
	for i := range keys {
		_, _ = noise.Read(value)
		batch = append(batch, clientv3.OpPut(fmt.Sprint(prefix, i), string(value)))
		if len(batch) == 100 || (len(batch)+1)*size > 1<<20 || i == keys-1 {
			if _, err := e.Root.Txn(ctx).Then(batch...).Commit(); err != nil {
				return err
			}
			batch = nil
		}
	}
	return nil
}
