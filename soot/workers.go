package soot

import (
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/soot/internal/session"
	"hearth.dev/hearth/soot/internal/workers"
)

// workersRetry is how often workers that are called disconnected are looked at. That can last for good, so it
// does not get the quick retries of a failure.
const workersRetry = 10 * time.Second

// workersController is the controller of WorkersConnected.
func (m *manager) workersController() *controller {
	type inputs struct {
		generation int64
		replicas   []session.Target
		rotation   v1alpha1.RotationStatus
	}
	var retry time.Time
	var scanner workers.OldCAScanner
	return &controller{
		condition: v1alpha1.WorkersConnectedCondition, interval: proofInterval,
		inputsChanged: changeDetector(func(_ context.Context, s snapshot) inputs {
			return inputs{s.tcp.Generation, s.targets.Replicas, s.tcp.Status.Certificates.CARotation}
		}),
		reconcile: func(ctx context.Context, r request) error {
			disconnected, err := m.checkWorkers(ctx, r, &scanner, !retry.IsZero())
			if disconnected {
				retry = m.clock.Now().Add(workersRetry)
			} else if err == nil {
				retry = time.Time{}
			}
			return err
		},
		recheck: func() time.Time { return retry },
	}
}

// checkWorkers reports whether it has called the workers disconnected.
func (m *manager) checkWorkers(
	ctx context.Context, r request, scanner *workers.OldCAScanner, wasDisconnected bool,
) (bool, error) {
	tcp, paths := r.tcp, pathsOf(r.snapshot)
	var nodes []string
	var found v1alpha1.WorkersStatus
	var leasesErr, oldCAErr error
	err := m.withSession(ctx, r, func(s *session.Session) error {
		found.OldCA, oldCAErr = scanner.Scan(
			ctx, s, tcp.Status.Certificates.CARotation, tcp.Status.Workers.OldCA, m.clock.Now())
		if nodes, leasesErr = workers.Sample(ctx, s, paths, m.clock.Now()); len(nodes) == 0 {
			return leasesErr
		}
		return workers.Reach(ctx, s, r.targets.Replicas, nodes, paths)
	})

	// Kubelets and agents need seconds to find a new replica. Leases that were fresh have had their grace.
	haveExpired := status.IsProblem(leasesErr) && conditions.IsTrue(tcp, v1alpha1.WorkersConnectedCondition)
	if status.IsStale(err) || err != nil && !wasDisconnected && !haveExpired && m.clock.Since(r.since) < phaseGrace {
		return false, errors.Join(err, m.record(ctx, tcp, func(tcp *v1alpha1.TenantControlPlane) {
			if found.OldCA != nil {
				tcp.Status.Workers.OldCA = found.OldCA
			}
			if len(nodes) > 0 && len(tcp.Status.Workers.ReachedFrom) == 0 && !status.IsStale(err) {
				conditions.Set(tcp, status.False(v1alpha1.WorkersConnectedCondition, v1alpha1.PendingReason,
					"a worker has joined, and has yet to be reached"))
			}
		}))
	}
	if err == nil && len(nodes) > 0 {
		for _, replica := range controlplane.ReplicasOf(r.pods).Ready() {
			found.ReachedFrom = append(found.ReachedFrom, replica.Name)
		}
	}
	return err != nil, errors.Join(oldCAErr, m.record(ctx, tcp, func(tcp *v1alpha1.TenantControlPlane) {
		known := tcp.Status.Workers.OldCA
		if tcp.Status.Workers = found; found.OldCA == nil && err != nil {
			// The session may have failed before it could look.
			tcp.Status.Workers.OldCA = known
		}
		conditions.Set(tcp, conditionAfter(err, connected(len(nodes) > 0)))
	}))
}

func connected(hasWorkers bool) metav1.Condition {
	if !hasWorkers {
		return status.True(v1alpha1.WorkersConnectedCondition, v1alpha1.NoWorkersReason,
			"no worker had joined at the last check, which comes every 30 s")
	}
	return status.True(v1alpha1.WorkersConnectedCondition, v1alpha1.ConnectedReason,
		"kubelets renew their Leases, and every replica reaches one")
}

func pathsOf(s snapshot) workers.Paths {
	paths := workers.Paths{Endpoint: s.tcp.Status.Endpoint}
	// The Service follows the accepted spec, and so tells of no edit that was refused.
	if slices.ContainsFunc(s.service.Spec.Ports, func(port corev1.ServicePort) bool {
		return port.Name == resources.KonnectivityPortName
	}) {
		paths.Konnectivity = resources.KonnectivityEndpoint(s.tcp, s.service)
	}
	return paths
}
