package etcd

import (
	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"
)

const (
	// etcd limits a page only by its number of keys. So pages grow and shrink towards pageBytes, and one over
	// maxPageBytes is turned away before it takes any memory. gRPC holds a page three times over, and reuses
	// buffers best up to 1 MiB.
	pageBytes, maxPageBytes    = 768 << 10, 8 << 20
	firstPageKeys, maxPageKeys = 4, 2048
	// widestRange is how many pages a range may hold before it is worth narrowing.
	widestRange = 16
)

// pager chooses the requests that read a range. For each page, etcd counts every key up to the end of the request's
// range, which would make the time grow with the square of their number. So a wide range is read in narrower ones.
type pager struct {
	request *pb.RangeRequest
	// ends are those of the ranges that are being read, each inside the one before.
	ends []string
}

func newPager(keys keyRange, revision int64) *pager {
	return &pager{ends: []string{keys.to}, request: &pb.RangeRequest{
		Key: []byte(keys.from), RangeEnd: []byte(keys.to), Revision: revision, Limit: firstPageKeys,
	}}
}

func (p *pager) isDone() bool { return len(p.ends) == 0 }

// advance makes the request for what follows the page.
func (p *pager) advance(page *pb.RangeResponse) {
	if kvs := page.GetKvs(); page.GetMore() {
		var size int64
		for _, kv := range kvs {
			size += int64(len(kv.GetKey()) + len(kv.GetValue()))
		}
		limit, last := p.request.GetLimit(), string(kvs[len(kvs)-1].GetKey())
		p.request.Key, p.request.Limit = []byte(last+"\x00"), max(1, min(limit*pageBytes/size, 2*limit, maxPageKeys))
		if len(kvs) > 1 && page.GetCount() > widestRange*p.request.GetLimit() {
			p.narrow(string(kvs[0].GetKey()), last)
		}
	} else {
		p.request.Key, p.ends = p.request.GetRangeEnd(), p.ends[:len(p.ends)-1]
	}
	if !p.isDone() {
		p.request.RangeEnd = []byte(p.end())
	}
}

func (p *pager) end() string { return p.ends[len(p.ends)-1] }

// narrow goes by the prefix that a page's keys share, which tells how close together keys lie there.
func (p *pager) narrow(first, last string) {
	shared := 0
	for shared < len(first) && first[shared] == last[shared] {
		shared++
	}
	for _, length := range []int{shared - 1, shared} {
		if end := clientv3.GetPrefixRangeEnd(last[:length]); end < p.end() {
			p.ends = append(p.ends, end)
			return
		}
	}
}
