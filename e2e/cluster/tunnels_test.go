//go:build e2e

package cluster

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/internal/sandbox"
)

const (
	workersConnected = v1alpha1.WorkersConnectedCondition
	agentsPort       = 31132
)

func (c tenant) waitConnected(t *testing.T, reason string) {
	t.Helper()
	eventually(t, func() error {
		if tcp := c.get(t); !sandbox.Is(tcp, workersConnected, metav1.ConditionTrue, reason) {
			return fmt.Errorf("want %s with %s: %s", workersConnected, reason, sandbox.Summary(tcp))
		}
		return nil
	})
}

// everyReplicaReaches the worker with no retry, because WorkersConnected has said so.
func (s *suite) everyReplicaReaches(t *testing.T) {
	t.Helper()
	s.demo.waitTrue(t, v1alpha1.ReadyCondition)
	s.demo.waitTrue(t, workersConnected)
	admin := s.demo.admin(t)
	for _, pod := range s.pods(t, s.demo.Namespace, s.demo.podLabels()) {
		if unready(pod) {
			continue
		}
		replica := admin.via(s.reach(t, &pod, "6443"))
		must(t, logsAndExec(t, replica))
		// Calls to admission webhooks take the same path to a pod.
		replica.kubectl(t, "get", "--raw=/api/v1/namespaces/kube-system/services/kube-dns:metrics/proxy/metrics")
	}
}

func (s *suite) konnectivityCarriesLogs(t *testing.T, worker *node.Worker) {
	must(t, worker.BlockInbound(t.Context()))
	// The API server names the kubelet's URL when its own request fails.
	if err := logs(t, s.demo.admin(t)); err == nil || !strings.Contains(err.Error(), ":10250/containerLogs/") {
		t.Fatalf("logs with the path to the kubelet blocked: got %v, want the API server to fail to reach it", err)
	}
	message := s.demo.waitFalse(t, workersConnected, v1alpha1.KubeletsUnreachableReason)
	if !strings.Contains(message, "turn on spec.addons.konnectivity") {
		t.Errorf("the message does not suggest konnectivity: %s", message)
	}

	s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) {
		spec.Addons.Konnectivity = v1alpha1.Konnectivity{Enabled: true, NodePort: agentsPort}
	})
	s.everyReplicaReaches(t)
	s.demo.awaitPods(t)
}

// noAgent is the answer of a replica that has no tunnel.
const noAgent = "No agent available"

// execGoesOnThroughARollout holds old replicas to their tunnels. A new one takes requests before agents can find it.
func (s *suite) execGoesOnThroughARollout(t *testing.T) {
	skipIfShort(t)
	admin := s.demo.admin(t)
	rolling, rolledOut := context.WithCancel(t.Context())
	var user sync.WaitGroup
	defer user.Wait()
	defer rolledOut()
	user.Go(func() {
		started, early := 0, 0
		for ; rolling.Err() == nil; started++ {
			_, err := admin.try(t, "kubectl", "exec", "tools", "--", "true")
			if err != nil && strings.Contains(err.Error(), noAgent) {
				early++
			} else if err != nil {
				t.Errorf("at %s: %v", time.Now().Format(time.StampMilli), err)
			}
		}
		t.Logf("%d of %d commands met a replica that had no tunnel yet", early, started)
	})
	s.demo.edit(t, func(spec *v1alpha1.TenantControlPlaneSpec) { spec.Rollout.After = new(metav1.Now()) })
	s.everyReplicaReaches(t)
	s.demo.awaitPods(t)
}

func (s *suite) cutOffWorkerComesBack(t *testing.T, worker *node.Worker) {
	skipIfShort(t)
	admin, endpoint := s.demo.admin(t), s.demo.get(t).Status.Endpoint
	mendAPI, err := worker.Cut(t.Context(), endpoint.Port)
	must(t, err)
	mendTunnels, err := worker.Cut(t.Context(), agentsPort)
	must(t, err)
	cut := time.Now()
	message := s.demo.waitFalse(t, workersConnected, v1alpha1.LeasesExpiredReason)
	t.Logf("noticed after %s", time.Since(cut).Round(time.Second))
	if want := fmt.Sprint(endpoint.Host, ":", endpoint.Port); !strings.Contains(message, want) {
		t.Errorf("the message does not name %s: %s", want, message)
	}
	s.demo.waitTrue(t, v1alpha1.ReadyCondition)
	// Until the servers have given up on the tunnels, TCP alone would mend them.
	for _, pod := range s.demo.awaitPods(t) {
		replica := admin.via(s.reach(t, &pod, "6443"))
		eventually(t, func() error {
			_, err := replica.try(t, "kubectl", "logs", "tools", "--request-timeout=3s")
			if err == nil || !strings.Contains(err.Error(), noAgent) {
				return fmt.Errorf("%s still has its tunnel: %w", pod.Name, err)
			}
			return nil
		})
	}

	must(t, mendAPI(t.Context()))
	must(t, mendTunnels(t.Context()))
	mended := time.Now()
	s.everyReplicaReaches(t)
	t.Logf("back after %s", time.Since(mended).Round(time.Second))
}
