package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"runtime"
	"sync"
	"time"
)

const (
	// settling is how long the last passes and Events of a create are given.
	settling = 3 * time.Second
	// proofCycle is the time in which each tenant is proven once.
	proofCycle = 30 * time.Second
	// phaseStagger is how far apart a restarted operator checks its tenants' other objects.
	phaseStagger = 100 * time.Millisecond
)

// fleetFigures are those of one size of fleet.
type fleetFigures struct {
	proven time.Duration
	each   footprint
	// others is the CPU that the programs beside the operator have used in that time.
	others map[string]time.Duration
	// settled is in percent of a core.
	settled float64
}

// bound is the time that the other programs' work takes with every core to itself.
func (f fleetFigures) bound() time.Duration {
	return (f.others[managementAPIServer] + f.others[bothEtcds] + f.others[allStandIns]) / time.Duration(runtime.NumCPU())
}

// fleet measures a tenth of the fleet and then the whole, each on a fresh site.
func (b *bench) fleet(ctx context.Context) error {
	released, err := b.releasedFleet(ctx)
	if err != nil {
		return err
	}
	var small fleetFigures
	if err := b.onStandIns(ctx, func(ctx context.Context, s *standInSite) (err error) {
		small, err = b.createFleet(ctx, s, names("tenant", b.tenants/10))
		return err
	}); err != nil {
		return err
	}
	return b.onStandIns(ctx, func(ctx context.Context, s *standInSite) error {
		tenants := names("tenant", b.tenants)
		whole, err := b.createFleet(ctx, s, tenants)
		if err != nil {
			return err
		}
		growth := float64(b.tenants) / float64(b.tenants/10)
		b.judge("fleet", "growth of the time, from a tenth of the fleet to all",
			whole.proven.Seconds()/small.proven.Seconds(), "x", growth)
		b.judge("fleet", "growth of the memory that tenants add", growth*whole.each.resident/small.each.resident, "x", growth)
		if whole.settled, err = b.settled(ctx, s); err != nil {
			return err
		}
		if b.released != "" {
			b.judge("fleet", "time from create, against the release", float64(whole.proven)/float64(released.proven), "x", 0.55)
			b.note("fleet", "the same, if the operator took no CPU", float64(whole.bound())/float64(released.proven), "x")
			b.judge("fleet", "settled CPU, against the release", whole.settled/released.settled, "x", 0.6)
		}
		return b.restart(ctx, s, tenants)
	})
}

// releasedFleet measures the latest release in the same run, because absolute times differ from one run to the next.
func (b *bench) releasedFleet(ctx context.Context) (f fleetFigures, err error) {
	if b.released == "" {
		return f, nil
	}
	// This copy's own figures are left out of the report.
	earlier := &bench{tenants: b.tenants, programs: b.programs, program: b.released}
	err = earlier.onStandIns(ctx, func(ctx context.Context, s *standInSite) (err error) {
		if f, err = earlier.createFleet(ctx, s, names("tenant", b.tenants)); err == nil {
			f.settled, err = earlier.settled(ctx, s)
		}
		return err
	})
	b.note("fleet", "the release: all proven, from create", f.proven.Seconds(), "s")
	b.note("fleet", "the release: resident memory for each", f.each.resident/mebibyte, "MiB")
	b.note("fleet", "the release: settled operator CPU", f.settled, "% of a core")
	return f, err
}

func (b *bench) createFleet(ctx context.Context, s *standInSite, tenants []string) (f fleetFigures, err error) {
	count, start := len(tenants), time.Now()
	log.Printf("creating %d tenants on stand-ins", count)
	empty, err := s.gauge.weigh(ctx)
	if err != nil {
		return f, err
	}
	var profiling sync.WaitGroup
	defer profiling.Wait()
	if count == b.tenants {
		profiling.Go(func() { b.profile(ctx, s.gauge, "create", cpuProfile(proofCycle)) })
	}
	before := othersCPU()
	if f.proven, err = s.createUntil(ctx, proven, tenants...); err != nil {
		return f, err
	}
	f.others = othersCPU()
	for part := range f.others {
		f.others[part] -= before[part]
	}
	allReady, err := s.await(ctx, ready, tenants...)
	if err == nil && b.program == "" {
		// A stand-in that failed this check would have the operator retry it, and that would be measured.
		_, err = s.await(ctx, withoutWorkers, tenants...)
	}
	if err != nil {
		return f, err
	}
	idle(ctx, settling)
	full, err := s.gauge.weigh(ctx)
	requests, requestsErr := s.operator.Requests()
	if err := errors.Join(err, requestsErr); err != nil {
		return f, err
	}
	f.each = full.each(empty, count)

	of := func(what string) string { return fmt.Sprintf("%d tenants: %s", count, what) }
	b.note("fleet", of("all proven, from create"), f.proven.Seconds(), "s")
	b.note("fleet", of("operator CPU for each create"), f.each.cpu*1000, "ms")
	for _, part := range []string{managementAPIServer, bothEtcds, allStandIns} {
		b.note("fleet", of("CPU of "+part+" for each create"), milliseconds(f.others[part])/float64(count), "ms")
	}
	if count != b.tenants {
		b.note("fleet", of("resident memory for each"), f.each.resident/mebibyte, "MiB")
		return f, nil
	}
	b.note("fleet", of("all Ready, from create"), allReady.Sub(start).Seconds(), "s")
	b.note("fleet", of("management cluster writes for each create"),
		float64(len(requests.Since(start).Writes()))/float64(count), "")
	b.note("fleet", "resident memory with no tenant", empty.resident/mebibyte, "MiB")
	b.judge("fleet", of("resident memory for each"), f.each.resident/mebibyte, "MiB", 1)
	b.note("fleet", of("live heap and stacks for each"), f.each.live/mebibyte, "MiB")
	b.judge("fleet", of("goroutines for each"), f.each.goroutines, "", 50)
	b.profile(ctx, s.gauge, "heap", "heap")
	b.profile(ctx, s.gauge, "goroutines", "goroutine")
	return f, nil
}

// stored counts the writes to the DataStore and to all tenants.
func (s *standInSite) stored(ctx context.Context) (int64, error) {
	response, err := s.etcd.Root.Get(ctx, "/")
	if err != nil {
		return 0, err
	}
	return response.Header.GetRevision() + s.tenantWrites.Load(), nil
}

// settled watches the operator through two rounds of proofs.
func (b *bench) settled(ctx context.Context, s *standInSite) (percent float64, _ error) {
	start := time.Now()
	storedBefore, storedBeforeErr := s.stored(ctx)
	before, beforeErr := s.gauge.read(ctx)
	idle(ctx, 2*proofCycle)
	after, afterErr := s.gauge.read(ctx)
	took := time.Since(start)
	storedAfter, storedAfterErr := s.stored(ctx)
	requests, err := s.operator.Requests()
	if err := errors.Join(storedBeforeErr, beforeErr, afterErr, storedAfterErr, err); err != nil {
		return 0, err
	}
	b.judge("fleet", "settled: stored writes",
		float64(len(requests.Since(start).Writes()))+float64(storedAfter-storedBefore), "", 0)
	percent = 100 * (after.cpu - before.cpu) / took.Seconds()
	b.note("fleet", "settled: operator CPU", percent, "% of a core")
	b.note("fleet", "settled: resident memory in all", after.resident/mebibyte, "MiB")
	b.profile(ctx, s.gauge, "settled", cpuProfile(proofCycle))
	return percent, nil
}

// restart counts a tenant as proven once its stand-in has passed a new review at the Service's address.
func (b *bench) restart(ctx context.Context, s *standInSite, tenants []string) error {
	s.operator.Stop()
	s.restarted.Store(true)
	storedBefore, err := s.stored(ctx)
	start := time.Now()
	if err := errors.Join(err, s.operator.Start(ctx)); err != nil {
		return err
	}
	b.profile(ctx, s.gauge, "restart", cpuProfile(proofCycle/2))
	allProven, provenErr := s.await(ctx, provenAgain, tenants...)
	// The other phases are checked after the proofs, and a tenant that does not answer is given some seconds.
	idle(ctx, time.Duration(len(tenants))*phaseStagger+10*time.Second)
	storedAfter, storedErr := s.stored(ctx)
	requests, err := s.operator.Requests()
	if err := errors.Join(provenErr, storedErr, err); err != nil {
		return err
	}
	b.judge("fleet", "restart: all proven again", allProven.Sub(start).Seconds(), "s", 30)
	b.judge("fleet", "restart: conditions that flipped, then or before", float64(s.flipCount()), "", 0)
	b.judge("fleet", "restart: stored writes",
		float64(len(requests.Since(start).Writes()))+float64(storedAfter-storedBefore), "", 0)
	return nil
}

// footprintOf is what each of a few tenants adds to an operator that has had one before.
func (s *standInSite) footprintOf(ctx context.Context, count int) (footprint, error) {
	var weights [2]footprint
	for i, tenants := range [][]string{{"first"}, names("tenant", count)} {
		_, err := s.createUntil(ctx, ready, tenants...)
		if idle(ctx, settling); err == nil {
			weights[i], err = s.gauge.weigh(ctx)
		}
		if err != nil {
			return footprint{}, err
		}
	}
	return weights[1].each(weights[0], count), nil
}
