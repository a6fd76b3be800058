package main

import (
	"context"
	"fmt"
	"log"
	"time"
)

// hang compares creates before and beside tenants that never answer. A stand-in starts at once,
// so no API server's start hides a delay of Hearth's.
func (b *bench) hang(ctx context.Context, s *standInSite) error {
	typical := func(prefix string, count int) (time.Duration, error) {
		var samples []time.Duration
		for _, tenant := range names(prefix, count) {
			if _, err := s.createUntil(ctx, ready, tenant); err != nil {
				return 0, err
			}
			samples = append(samples, s.between(tenant, created, proven))
			idle(ctx, 100*time.Millisecond)
		}
		return median(samples), nil
	}
	silent := names(hanging, b.tenants/10)
	log.Printf("creating tenants on stand-ins, before and beside %d that hang", len(silent))
	if _, err := typical("warm-up", 3); err != nil {
		return err
	}
	usual, err := typical("usual", 3*b.samples)
	if err != nil {
		return err
	}
	if _, err := s.createUntil(ctx, unreachable, silent...); err != nil {
		return err
	}
	// Until their other phases have been reported too, these are still creates, and write status.
	idle(ctx, proofCycle)
	beside, err := typical("beside", 3*b.samples)
	if err != nil {
		return err
	}
	b.note("hang", "create to proven, on a stand-in", milliseconds(usual), "ms")
	b.note("hang", fmt.Sprintf("the same beside %d that hang", len(silent)), milliseconds(beside), "ms")
	b.judge("hang", "ratio", beside.Seconds()/usual.Seconds(), "x", 1.1)
	return nil
}
