package resources

import (
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/utils/ptr"

	"hearth.dev/hearth/resources"
)

type podTemplate = corev1ac.PodTemplateSpecApplyConfiguration

type container = corev1ac.ContainerApplyConfiguration

// An improvement changes one container, and reports whether it had anything to change. It comes after the user's
// patches, which so keep their indexes, and gives way to what they set. It may replace the container's fields, but
// must not write to what they point to.
type improvement func(*container, *corev1ac.PodSpecApplyConfiguration, resources.Version) bool

// improvements are what each later release has changed in the pod template of 0.1.0, the oldest release first.
// A released list never changes.
var improvements = [][]improvement{{keepTunnelsAlive, outlastAPIServer, keepStorageRetries}}

// TemplateRevisions are the forms that each release has given a pod template, the newest first.
func TemplateRevisions(first *podTemplate, version resources.Version) []*podTemplate {
	revisions := []*podTemplate{first}
	for _, release := range improvements {
		next, differs := *revisions[0], false
		next.Spec = new(*next.Spec)
		next.Spec.Containers = slices.Clone(next.Spec.Containers)
		for i := range next.Spec.Containers {
			for _, improve := range release {
				differs = improve(&next.Spec.Containers[i], next.Spec, version) || differs
			}
		}
		if differs {
			revisions = slices.Insert(revisions, 0, &next)
		}
	}
	return revisions
}

func isKonnectivityServer(c *container) bool {
	return *c.Name == "konnectivity-server" && len(c.Command) == 0
}

// keepTunnelsAlive has the konnectivity server notice an agent that was cut off within minutes, and not after an hour.
func keepTunnelsAlive(c *container, _ *corev1ac.PodSpecApplyConfiguration, _ resources.Version) bool {
	const flag = "--keepalive-time"
	isSet := func(arg string) bool { return strings.HasPrefix(arg, flag) }
	if !isKonnectivityServer(c) || slices.ContainsFunc(c.Args, isSet) {
		return false
	}
	c.Args = append(slices.Clone(c.Args), flag+"=60s")
	return true
}

// outlastAPIServer holds SIGTERM back from the konnectivity and tunnel servers, which end at once, for as long as the
// API server takes requests.
func outlastAPIServer(c *container, pod *corev1ac.PodSpecApplyConfiguration, _ resources.Version) bool {
	// Kubernetes refuses a sleep that is longer than the grace period.
	seconds := min(10, ptr.Deref(pod.TerminationGracePeriodSeconds, corev1.DefaultTerminationGracePeriodSeconds))
	if !isKonnectivityServer(c) && *c.Name != TunnelContainer || c.Lifecycle != nil || seconds <= 0 {
		return false
	}
	c.WithLifecycle(corev1ac.Lifecycle().
		WithPreStop(corev1ac.LifecycleHandler().WithSleep(corev1ac.SleepAction().WithSeconds(seconds))))
	return true
}

var retriesWithTracing, _ = resources.ParseVersion("v1.34.0")

// keepStorageRetries turns off a gate under which API servers before 1.34 do not retry what etcd refuses while its
// users change, as they do whenever a neighbour is created or deleted.
func keepStorageRetries(c *container, _ *corev1ac.PodSpecApplyConfiguration, version resources.Version) bool {
	const gate = "APIServerTracing"
	wantsTracing := func(arg string) bool {
		return strings.Contains(arg, gate) || strings.HasPrefix(arg, "--tracing-config-file")
	}
	args := slices.Concat(c.Command, c.Args)
	if *c.Name != "kube-apiserver" || version.MinorsAhead(retriesWithTracing) >= 0 ||
		slices.ContainsFunc(args, wantsTracing) {
		return false
	}
	// The flag may be repeated, but either all gates name their component or none does.
	component := ""
	if slices.ContainsFunc(args, namesComponent.MatchString) {
		component = "kube:"
	}
	c.Args = append(slices.Clone(c.Args), "--feature-gates="+component+gate+"=false")
	return true
}

var namesComponent = regexp.MustCompile(`^(--feature-gates=)?\s*kube\s*:\s*\w+\s*=`)
