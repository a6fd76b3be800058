package soot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/time/rate"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/tenant"
)

func (m *manager) bootstrapLane() *lane {
	return &lane{
		condition: v1alpha1.BootstrapReadyCondition, every: resyncInterval, limit: rate.NewLimiter(2, 20), gather: gatherTime,
		watches: []watched{clusterRoleBindings, clusterRoles, roleBindings, roles, configMaps},
		inputs:  func(_ context.Context, v view) string { return phaseInputs(v) + fmt.Sprint(v.tcp.Status.Cluster) },
		pass: func(ctx context.Context, t *turn) error {
			return m.runPhases(ctx, t, bootstrapPhases, nil, "everything that kubeadm join needs is in place")
		},
	}
}

func (m *manager) addonsLane() *lane {
	var endpoint resolver
	return &lane{
		condition: v1alpha1.AddonsReadyCondition, every: resyncInterval, limit: rate.NewLimiter(1, 20), gather: gatherTime,
		watches: []watched{
			clusterRoleBindings, clusterRoles, roleBindings, roles, configMaps,
			serviceAccounts, services, deployments, daemonSets, endpoints, endpointSlices,
		},
		inputs: func(ctx context.Context, v view) string {
			endpoint.resolve(ctx, v.tcp.Status.Endpoint.Host)
			return phaseInputs(v) + fmt.Sprint(endpoint.addresses, resources.KonnectivityEndpoint(v.tcp, v.service))
		},
		pass: func(ctx context.Context, t *turn) error {
			return m.runPhases(ctx, t, addonPhases, endpoint.addresses, "the add-ons are applied")
		},
	}
}

// phaseInputs holds the replicas too, because the watches must move when theirs goes.
func phaseInputs(v view) string {
	s := v.tcp.Status
	return fmt.Sprint(v.tcp.Generation, s.ObservedGeneration, s.Endpoint, s.Version, s.Network, s.Certificates.CARotation, v.replicas())
}

// runPhases runs the phases side by side, and sets the lane's condition from how they end.
func (m *manager) runPhases(ctx context.Context, t *turn, phases []phase, addresses []netip.Addr, success string) error {
	tcp, condition := t.tcp, t.lane.condition
	if tcp.Status.ObservedGeneration != tcp.Generation || tcp.Status.Version == "" || tcp.Status.Endpoint.Host == "" || len(tcp.Status.Network.ServiceCIDRs) == 0 {
		// Objects are rendered from status, which the reconciler has yet to bring up to date.
		return nil
	}
	version, versionErr := resources.ParseVersion(tcp.Status.Version)
	network, networkErr := resources.ResolveNetwork(tcp.Status.Network)
	if err := errors.Join(versionErr, networkErr); err != nil {
		return err
	}

	var outcomes []outcome
	err := m.within(ctx, t, func(s *session) error {
		cluster := tenant.Cluster{
			Tenant: tcp, Version: version, Network: network, ImageRepository: resources.ImageRepository(tcp, m.ImageRepository),
			CA: s.ca.Bundle, Konnectivity: resources.KonnectivityEndpoint(tcp, t.service), Addresses: addresses,
		}
		outcomes = make([]outcome, len(phases))
		return cmp.Or(inParallel(phases, func(i int, p phase) error {
			off := p.enabled != nil && !p.enabled(tcp)
			outcomes[i] = m.attempt(tcp, p.name, func() ([]string, error) { return p.run(ctx, s, t.view, cluster, off) })
			outcomes[i].off = off
			m.announceRepair(tcp, outcomes[i])
			return outcomes[i].failure()
		})...)
	})
	if t.premature(err, conditions.IsTrue(tcp, condition), phaseGrace) {
		return err
	}

	rendered, cluster := phaseInputs(t.view), tcp.Status.Cluster.Name
	return cmp.Or(m.update(ctx, tcp, func() {
		if phaseInputs(t.view) != rendered || tcp.Status.Cluster.Name != cluster {
			return
		}
		for _, o := range outcomes {
			o.record(tcp)
			if o.phase == clusterAPIPhase && !o.off && o.err == nil {
				tcp.Status.Cluster.AccessProven = true
			}
		}
		if err != nil {
			conditions.Set(tcp, status.False(condition, reasonOf(err), status.Message(err)))
		} else {
			conditions.Set(tcp, status.True(condition, v1alpha1.AppliedReason, success))
		}
	}), err)
}

func (p phase) run(ctx context.Context, s *session, v view, cluster tenant.Cluster, off bool) (drifted []string, err error) {
	objects, err := p.objects(cluster)
	if err != nil {
		return nil, resources.Problemf(v1alpha1.PhaseFailedReason, "%v", err)
	}
	if off {
		// Workloads go before the rights and files that they use.
		slices.Reverse(objects)
		_, err := s.remove(ctx, objects, false)
		return nil, err
	}
	if drifted, err = s.ensure(ctx, objects, nil); err != nil || p.prove == nil {
		return drifted, err
	}
	return drifted, p.prove(ctx, s, v)
}

// resolver follows the addresses of the endpoint's host. Soot only publishes them, and never connects to one.
type resolver struct {
	host      string
	addresses []netip.Addr
	asked     time.Time
}

func (r *resolver) resolve(ctx context.Context, host string) {
	if host == r.host && time.Since(r.asked) < proofInterval/2 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	// A lookup that fails leaves what the name last stood for.
	if addresses, err := net.DefaultResolver.LookupNetIP(ctx, "ip", host); err == nil || host != r.host {
		for i := range addresses {
			addresses[i] = addresses[i].Unmap()
		}
		slices.SortFunc(addresses, netip.Addr.Compare)
		r.addresses = addresses
	}
	r.host, r.asked = host, time.Now()
}
