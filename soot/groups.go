package soot

import (
	"context"
	"errors"
	"net/netip"
	"reflect"
	"time"

	"golang.org/x/time/rate"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/accepted"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/tenant"
	"hearth.dev/hearth/soot/internal/phases"
	"hearth.dev/hearth/soot/internal/proof"
	"hearth.dev/hearth/soot/internal/session"
)

// groupDebounce usually outlasts the writes of a group's phases.
const groupDebounce = 500 * time.Millisecond

// renderInputs are what the objects of every phase are rendered from.
type renderInputs struct {
	generation, observed int64
	endpoint             v1alpha1.Endpoint
	version              string
	network              v1alpha1.Network
	rotation             v1alpha1.RotationStatus
	cluster, spec        string
	// gateway has only what the add-ons behind one are rendered from.
	gateway v1alpha1.GatewayStatus
}

func renderInputsOf(tcp *v1alpha1.TenantControlPlane) renderInputs {
	s := &tcp.Status
	gateway := ptr.Deref(s.Gateway, v1alpha1.GatewayStatus{})
	return renderInputs{
		tcp.Generation, s.ObservedGeneration, s.Endpoint, s.Version, *s.Network.DeepCopy(), s.Certificates.CARotation,
		s.Cluster.Name, s.AcceptedSpec, v1alpha1.GatewayStatus{Host: gateway.Host, Image: gateway.Image},
	}
}

func (m *manager) bootstrapController() *controller {
	// The inputs of a group hold the replicas, because its watches must move when theirs goes.
	type inputs struct {
		renderInputs
		replicas     []session.Target
		accepted     []byte
		accessProven bool
	}
	return &controller{
		condition: phases.Bootstrap.Condition, interval: resyncInterval,
		watches: phases.Bootstrap.Watches, limiter: rate.NewLimiter(2, 20), debounce: groupDebounce,
		inputsChanged: changeDetector(func(_ context.Context, s snapshot) inputs {
			return inputs{renderInputsOf(s.tcp), s.targets.Replicas, s.accepted, s.tcp.Status.Cluster.AccessProven}
		}),
		reconcile: func(ctx context.Context, r request) error { return m.runGroup(ctx, r, phases.Bootstrap, nil) },
	}
}

func (m *manager) addonsController() *controller {
	type inputs struct {
		renderInputs
		replicas  []session.Target
		accepted  []byte
		addresses []netip.Addr
		ports     []corev1.ServicePort
	}
	var endpoint resolver
	return &controller{
		condition: phases.Addons.Condition, interval: resyncInterval,
		watches: phases.Addons.Watches, limiter: rate.NewLimiter(1, 20), debounce: groupDebounce,
		inputsChanged: changeDetector(func(ctx context.Context, s snapshot) inputs {
			// Behind a Gateway, pods go through the workers' proxy, which looks the name up itself.
			if s.tcp.Status.Gateway == nil {
				endpoint.resolve(ctx, s.tcp.Status.Endpoint.Host, m.clock.Now())
			}
			return inputs{renderInputsOf(s.tcp), s.targets.Replicas, s.accepted, endpoint.addresses, s.service.Spec.Ports}
		}),
		pollsInputs: endpoint.followsName,
		reconcile: func(ctx context.Context, r request) error {
			return m.runGroup(ctx, r, phases.Addons, endpoint.addresses)
		},
	}
}

// runGroup runs the phases, and sets their condition from how they end.
func (m *manager) runGroup(ctx context.Context, r request, group phases.Group, addresses []netip.Addr) error {
	tcp, in := r.tcp, renderInputsOf(r.tcp)
	if in.observed != in.generation || in.version == "" || in.endpoint.Host == "" || len(in.network.ServiceCIDRs) == 0 {
		// Objects are rendered from status, which the reconciler has yet to bring up to date.
		return nil
	}
	version, versionErr := resources.ParseVersion(in.version)
	network, networkErr := resources.ResolveNetwork(in.network)
	if err := errors.Join(versionErr, networkErr); err != nil {
		return err
	}

	effective, success := tcp, status.True(group.Condition, v1alpha1.AppliedReason, group.Success)
	switch spec, found := accepted.Decode(r.accepted, in.spec); {
	case found:
		effective = spec.InEffect(tcp)
	case status.Holds(tcp, v1alpha1.RolledOutCondition) || in.spec != "" && m.clock.Since(r.since) < phaseGrace:
		// The cache is behind status, or the reconciler is about to store the spec.
		return status.ErrStale
	case group.Condition == phases.Addons.Condition:
		group = group.WithoutOptionalPhases()
		success = status.False(group.Condition, v1alpha1.PendingReason,
			"the add-ons stay as they are until a spec is accepted")
	}

	var results phases.Results
	err := m.withSession(ctx, r, func(s *session.Session) error {
		results = group.Run(ctx, s, r.targets, tenant.Cluster{
			Tenant: effective, Version: version, Network: network, CA: s.CA.Bundle, Addresses: addresses,
			ImageRepository: resources.ImageRepository(effective, m.ImageRepository),
			Konnectivity:    resources.KonnectivityEndpoint(effective, r.service),
		})
		return results.Err()
	})
	m.announceRepairs(ctx, tcp, results...)
	if withinGrace(err, m.clock.Since(r.since), phaseGrace, conditions.IsTrue(tcp, group.Condition)) {
		return err
	}
	return errors.Join(err, m.record(ctx, tcp, func(tcp *v1alpha1.TenantControlPlane) {
		if reflect.DeepEqual(renderInputsOf(tcp), in) {
			results.Record(tcp)
			conditions.Set(tcp, conditionAfter(err, success))
		}
	}))
}

// conditionAfter is success, unless something has failed inside the tenant.
func conditionAfter(err error, success metav1.Condition) metav1.Condition {
	if err != nil {
		return status.False(success.Type, proof.ReasonOf(err), status.Message(err))
	}
	return success
}
