package etcd

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/mvccpb"
)

// readAll answers a pager from sorted keys as etcd would, and adds up what etcd would count.
func readAll(keys []string, value []byte) (read []string, requests, counted int) {
	for pages := newPager(keyRange{"/a/", "/a0"}, 1); !pages.isDone(); requests++ {
		from, _ := slices.BinarySearch(keys, string(pages.request.GetKey()))
		to, _ := slices.BinarySearch(keys, string(pages.request.GetRangeEnd()))
		end := min(to, from+int(pages.request.GetLimit()))
		page := &pb.RangeResponse{Count: int64(to - from), More: end < to}
		for _, key := range keys[from:end] {
			page.Kvs = append(page.Kvs, &mvccpb.KeyValue{Key: []byte(key), Value: value})
		}
		read, counted = append(read, keys[from:end]...), counted+to-from
		pages.advance(page)
	}
	return read, requests, counted
}

func TestAPagerReadsEachKeyOnceAndHasEtcdCountFew(t *testing.T) {
	const count, pageKeys = 50_000, 100
	random := rand.New(rand.NewPCG(1, 2))
	for name, key := range map[string]func(int) string{
		"random names":    func(int) string { return fmt.Sprintf("configmaps/default/%016x", random.Uint64()) },
		"numbered names":  func(i int) string { return fmt.Sprint("secrets/default/release-", i) },
		"many namespaces": func(i int) string { return fmt.Sprintf("kind%d/team-%d/web-%x", i%7, i%300, random.Uint32()) },
		"any bytes": func(int) string {
			key := make([]byte, random.IntN(16))
			for i := range key {
				key[i] = "\x00/\xfe\xff"[random.IntN(4)]
			}
			return string(key)
		},
	} {
		t.Run(name, func(t *testing.T) {
			keys := []string{"/0/neighbour", "/a0", "/b/neighbour"}
			for i := range count {
				keys = append(keys, "/a/"+key(i))
			}
			slices.Sort(keys)
			keys = slices.Compact(keys)
			own := keys[1 : len(keys)-2]
			read, requests, counted := readAll(keys, make([]byte, pageBytes/pageKeys))
			if !slices.Equal(read, own) {
				t.Fatalf("%d keys were read, which differ from the %d in the range", len(read), len(own))
			}
			pages := len(own) / pageKeys
			if unnarrowed := pages * len(own) / 2; requests > 2*pages || counted > unnarrowed/4 {
				t.Errorf("%d pages took %d requests, and etcd counted %d keys where one range makes it count %d",
					pages, requests, counted, unnarrowed)
			}
		})
	}
}
