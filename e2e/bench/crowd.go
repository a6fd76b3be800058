package main

import (
	"context"
	"errors"
	"log"
	"time"
)

// crowd creates real tenants all at once, lets them come to rest, and returns what each adds to the operator.
func (b *bench) crowd(ctx context.Context, s *nodeSite, oneByOne time.Duration) (footprint, error) {
	tenants := names("crowd", b.samples)
	log.Printf("creating %d real tenants at once", len(tenants))
	empty, err := s.gauge.weigh(ctx)
	if err != nil {
		return footprint{}, err
	}
	atOnce, err := s.createUntil(ctx, ready, tenants...)
	if err != nil {
		return footprint{}, err
	}
	idle(ctx, settling)
	justReady, readErr := s.gauge.read(ctx)

	// Controller managers go on starting for some time after their pods are ready.
	idle(ctx, 20*time.Second)
	before, start := tenantPrograms(), time.Now()
	idle(ctx, 10*time.Second)
	after, took := tenantPrograms(), time.Since(start)
	full, err := s.gauge.weigh(ctx)
	if err := errors.Join(readErr, err); err != nil {
		return footprint{}, err
	}
	var restarts int32
	for _, tenant := range tenants {
		for _, pod := range s.pods(ctx, tenant) {
			for _, container := range pod.Status.ContainerStatuses {
				if restarts += container.RestartCount; container.RestartCount > 0 {
					log.Printf("%s of %s restarted: %v", container.Name, tenant, container.LastTerminationState.Terminated)
				}
			}
		}
	}

	b.note("crowd", "all Ready, created one by one", oneByOne.Seconds(), "s")
	b.note("crowd", "all Ready, created at once", atOnce.Seconds(), "s")
	b.judge("crowd", "ratio", atOnce.Seconds()/oneByOne.Seconds(), "x", 1.5)
	b.judge("crowd", "container restarts", float64(restarts), "", 0)
	count := float64(len(tenants))
	for _, name := range controlPlanePrograms {
		was, is := total(before, name), total(after, name)
		b.note("crowd", "idle "+name+": resident memory", is.resident/count/mebibyte, "MiB")
		b.note("crowd", "idle "+name+": private memory", is.private/count/mebibyte, "MiB")
		b.note("crowd", "idle "+name+": CPU", 1000*(is.cpu-was.cpu).Seconds()/took.Seconds()/count, "millicores")
	}
	full.cpu = justReady.cpu
	return full.each(empty, len(tenants)), s.remove(ctx, tenants...)
}

func total(processes []process, name string) (sum process) {
	for _, p := range processes {
		if p.name == name {
			sum.resident, sum.private, sum.cpu = sum.resident+p.resident, sum.private+p.private, sum.cpu+p.cpu
		}
	}
	return sum
}
