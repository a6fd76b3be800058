package session

import (
	"net/http"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// stableAfter is how long a watch must have lasted for its end not to count as a failure.
const stableAfter = 30 * time.Second

// watch starts those of the watches that the session does not have yet.
func (s *Session) watch(wanted []Watch, changed func(Watch)) {
	for _, what := range wanted {
		if slices.Contains(s.watching, what) {
			continue
		}
		s.watching = append(s.watching, what)
		s.watches.Go(func() {
			initial := wait.Backoff{Duration: 100 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: 10, Cap: 3 * time.Second}
			delay := initial.DelayWithReset(s.clock, stableAfter)
			for s.ctx.Err() == nil {
				s.stream(what, changed)
				select {
				case <-s.ctx.Done():
				case <-s.clock.After(delay()):
				}
			}
		})
	}
}

// IsWatching reports whether the tenant has accepted that watch, and not ended it.
func (s *Session) IsWatching(what Watch) bool {
	_, is := s.streaming.Load(what)
	return is
}

// stream reports a change whenever bytes arrive. A watch is only a trigger, so nothing in it is
// decoded or kept, and a tenant cannot make it cost memory.
func (s *Session) stream(what Watch, changed func(Watch)) {
	address := s.target.URL + what.path + "?watch=true&resourceVersion=0&" + what.query
	request, err := http.NewRequestWithContext(s.ctx, http.MethodGet, address, nil)
	if err != nil {
		return
	}
	request.Header.Set("Accept", "application/vnd.kubernetes.protobuf;as=PartialObjectMetadata;g=meta.k8s.io;v=v1")
	// Past the client, because a watch has no deadline.
	response, err := s.HTTP.Transport.RoundTrip(request)
	if err != nil {
		return
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return
	}
	s.streaming.Store(what, nil)
	defer s.streaming.Delete(what)
	// The start counts, because something may have happened while there was no watch. So does the
	// end, which may be the first sign of a dead replica.
	changed(what)
	for buffer := make([]byte, 512); err == nil; changed(what) {
		_, err = response.Body.Read(buffer)
	}
}
