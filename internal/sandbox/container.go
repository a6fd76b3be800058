package sandbox

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/internal/workload"
	"hearth.dev/hearth/resources"
)

type container struct {
	corev1.Container
	pod *Pod
	// paths turns mount paths into paths on this machine.
	paths   *strings.Replacer
	process atomic.Pointer[Process]

	mu    sync.Mutex
	state corev1.ContainerStatus
}

func newContainer(pod *Pod, spec corev1.Container) *container {
	c := &container{Container: spec, pod: pod, state: corev1.ContainerStatus{Name: spec.Name, Image: spec.Image}}
	c.paths = c.mountPaths()
	c.setWaiting("ContainerCreating", "")
	return c
}

// run keeps the container running until ctx ends.
func (c *container) run(ctx context.Context, rigging Rigging) {
	switch {
	case c.Name == apiServer && rigging.Silent:
		// The kernel completes connections that nobody accepts.
		listener, err := listen(ctx, c.pod.address(strconv.Itoa(resources.APIServerPort)))
		if err != nil {
			c.setWaiting("RunContainerError", err.Error())
			return
		}
		defer listener.Close()
		c.setRunning(true)
		<-ctx.Done()
	case c.Name != apiServer && (rigging.Silent ||
		c.Name != builders.TunnelContainer && !rigging.AllContainers && !c.pod.sandbox.options.AllContainers):
		c.setRunning(true)
		if slices.Contains(workload.Controllers, c.Name) {
			c.standInForController(ctx, !rigging.Silent)
		}
	default:
		for backoff := 200 * time.Millisecond; ; backoff = min(2*backoff, 10*time.Second) {
			if err := c.runOnce(ctx, rigging); err != nil {
				c.setWaiting("CreateContainerError", err.Error())
			}
			if !sleep(ctx, backoff) {
				return
			}
		}
	}
}

func (c *container) runOnce(ctx context.Context, rigging Rigging) error {
	if err := c.mount(ctx); err != nil {
		return err
	}
	program, args, env := c.command(rigging)
	process, err := c.pod.sandbox.run(program, c.pod.LogFile(c.Name), args, env)
	if err != nil {
		return err
	}
	c.process.Store(process)
	c.setRunning(c.ReadinessProbe == nil)

	alive, cancel := context.WithCancel(ctx)
	var helpers sync.WaitGroup
	helpers.Go(func() { c.probeReadiness(alive) })
	helpers.Go(func() {
		// Like the kubelet, keep the old files while a Secret is missing.
		for sleep(alive, time.Second) {
			_ = c.mount(alive)
		}
	})
	select {
	case <-ctx.Done():
		c.stop(process)
	case <-process.Exited():
	}
	cancel()
	helpers.Wait()

	c.setWaiting("CrashLoopBackOff", "back-off restarting failed container")
	c.update(func(state *corev1.ContainerStatus) {
		state.RestartCount++
		state.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{
			Reason: "Error", ExitCode: int32(process.ExitCode()),
			Message: strings.ToValidUTF8(tail(c.pod.LogFile(c.Name), 5), "?"),
		}
	})
	return nil
}

// stop runs a preStop hook that sleeps. As with the kubelet, that time counts towards the grace period.
func (c *container) stop(process *Process) {
	grace, hook := c.pod.gracePeriod(), time.Duration(0)
	if hooks := c.Lifecycle; hooks != nil && hooks.PreStop != nil && hooks.PreStop.Sleep != nil {
		hook = min(grace, time.Duration(hooks.PreStop.Sleep.Seconds)*time.Second)
	}
	select {
	case <-process.Exited():
	case <-time.After(hook):
		process.Stop(grace - hook)
	}
}

// probeReadiness follows an HTTP readiness probe, but asks more often until it first passes.
func (c *container) probeReadiness(ctx context.Context) {
	probe := c.ReadinessProbe
	if probe == nil || probe.HTTPGet == nil {
		return
	}
	url := strings.ToLower(string(probe.HTTPGet.Scheme)) + "://" +
		c.pod.address(probe.HTTPGet.Port.String()) + probe.HTTPGet.Path
	transport := &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}
	defer transport.CloseIdleConnections()
	prober := &http.Client{Transport: transport, Timeout: time.Duration(probe.TimeoutSeconds) * time.Second}

	passed, failures := false, int32(0)
	for period := 2 * tick; sleep(ctx, period); {
		_, err := get(ctx, prober, url)
		hook := c.pod.sandbox.riggingOf(c.pod.spec).BeforeReady
		if err == nil && !passed && hook != nil && c.Name == apiServer {
			err = hook(ctx, c.pod.IP)
		}
		if failures++; err == nil {
			passed, failures, period = true, 0, time.Duration(probe.PeriodSeconds)*time.Second
		}
		c.update(func(state *corev1.ContainerStatus) { state.Ready = passed && failures < probe.FailureThreshold })
	}
}

func get(ctx context.Context, client *http.Client, url string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return "", err
	}
	response, err := client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s: %s: %s", url, response.Status, body)
	}
	return string(body), err
}

func (c *container) status() corev1.ContainerStatus {
	c.mu.Lock()
	defer c.mu.Unlock()
	return *c.state.DeepCopy()
}

func (c *container) update(edit func(*corev1.ContainerStatus)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	edit(&c.state)
}

func (c *container) setRunning(ready bool) {
	c.update(func(state *corev1.ContainerStatus) {
		state.Ready = ready
		state.State = corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.Now().Rfc3339Copy()}}
	})
}

func (c *container) setWaiting(reason, message string) {
	c.update(func(state *corev1.ContainerStatus) {
		state.Ready = false
		state.State = corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}}
	})
}
