package soot

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
)

func TestWhenABatchCloses(t *testing.T) {
	const silent = 0
	// A controller works for a while, and then reports on a generation.
	type work struct {
		takes      time.Duration
		generation int64
	}
	for name, c := range map[string]struct {
		others []work
		// The first controller reports at once. Its batch closes after wait, with so many changes.
		wait    time.Duration
		changes int
	}{
		"at once for a controller that works alone": {nil, 0, 1},
		"once all have joined":                      {[]work{{linger / 4, 1}, {linger / 2, 1}}, linger / 2, 3},
		"once the rest have ended":                  {[]work{{linger / 4, 1}, {linger / 2, silent}}, linger / 2, 2},
		"without one that hangs":                    {[]work{{linger / 4, 1}, {time.Minute, 1}}, linger, 2},
		"without a change for another generation":   {[]work{{linger / 4, 2}}, linger / 4, 1},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var b batcher
				report := func(generation int64) *batch {
					tcp := &v1alpha1.TenantControlPlane{ObjectMeta: metav1.ObjectMeta{Generation: generation}}
					return b.join(tcp, func(*v1alpha1.TenantControlPlane) {})
				}
				var others sync.WaitGroup
				for _, other := range c.others {
					end := b.begin()
					others.Go(func() {
						defer end()
						if time.Sleep(other.takes); other.generation != silent {
							report(other.generation)
						}
					})
				}
				end, start := b.begin(), time.Now()
				if first := report(1); time.Since(start) != c.wait || len(first.changes) != c.changes {
					t.Errorf("it closed after %s with %d changes", time.Since(start), len(first.changes))
				}
				end()
				others.Wait()
			})
		})
	}
}
