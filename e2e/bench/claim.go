package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// claims times twice as many as there are samples, each on a pool of one that has been filled again.
func (b *bench) claims(ctx context.Context, s *nodeSite) error {
	pool := &v1alpha1.TenantPool{ObjectMeta: metav1.ObjectMeta{Namespace: tenantNamespace, Name: "pool"}}
	pool.Spec.Template.Spec = s.tenant("").Spec
	if _, err := s.timeUntilReady(ctx, pool); err != nil {
		return err
	}
	var floors, times []time.Duration
	for i, name := range names("claim", 2*b.samples) {
		if i%4 == 0 {
			floor, err := b.floor(ctx)
			if floors = append(floors, floor); err != nil {
				return err
			}
		}
		claim := &v1alpha1.TenantClaim{ObjectMeta: metav1.ObjectMeta{Namespace: tenantNamespace, Name: name}}
		claim.Spec.PoolRef.Name = pool.Name
		took, err := s.timeClaim(ctx, claim)
		if times = append(times, took); err != nil {
			return err
		}
		used := s.tenant(claim.Status.Tenant)
		if err := errors.Join(s.client.Delete(ctx, claim), poll(ctx, 100*time.Millisecond, func() bool {
			return s.cache.Get(ctx, client.ObjectKeyFromObject(used), used) != nil &&
				s.cache.Get(ctx, client.ObjectKeyFromObject(pool), pool) == nil && conditions.IsTrue(pool, v1alpha1.ReadyCondition)
		})); err != nil {
			return err
		}
	}
	b.note("claim", "floor: a bare kube-apiserver to /readyz", median(floors).Seconds(), "s")
	b.note("claim", "claim to first write", milliseconds(median(times)), "ms")
	b.judge("claim", "ratio", float64(median(times))/float64(median(floors)), "x", 0.1)
	return errors.Join(s.client.Delete(ctx, pool),
		poll(ctx, 200*time.Millisecond, func() bool { return len(tenantPrograms()) == 0 }))
}

func (s *nodeSite) timeClaim(ctx context.Context, claim *v1alpha1.TenantClaim) (time.Duration, error) {
	start := time.Now()
	if _, err := s.timeUntilReady(ctx, claim); err != nil {
		return 0, err
	}
	admin, err := s.admin(ctx, claim.Name)
	if err != nil {
		return 0, err
	}
	// One try, because that is Hearth's promise.
	if err := write(ctx, admin); err != nil {
		return 0, fmt.Errorf("the first write with %s: %w", claim.Name, err)
	}
	return time.Since(start), nil
}
