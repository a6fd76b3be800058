package sandbox

import (
	"context"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// Rigging changes how one tenant's pods run.
type Rigging struct {
	// AllContainers runs every container of new pods. Otherwise only kube-apiserver and a tunnel server run, and the
	// others are reported as running; the controller manager's and the scheduler's Leases are renewed for them.
	AllContainers bool
	// APIServerArgs are appended to the arguments of new API servers.
	APIServerArgs []string
	// Held keeps new pods Pending.
	Held bool
	// Silent makes new pods ready at once. They run nothing, accept connections and never answer.
	Silent bool
	// Unready reports every pod as not ready while its programs go on serving.
	Unready bool
	// ControllersExit has the stand-ins for the controller manager and the scheduler crash, for as long as it is set.
	ControllersExit bool
	// Unrouted makes the tenant's Service drop its connections and refuse new ones.
	Unrouted bool
	// BeforeReady runs when an API server first passes its probe, which fails if this does.
	BeforeReady func(ctx context.Context, podIP string) error

	// abrupt skips the grace period of deleted pods.
	abrupt bool
}

// podRunner stands in for the scheduler and the kubelet.
type podRunner struct {
	sandbox *Sandbox

	mu      sync.Mutex
	pods    map[types.UID]*Pod
	rigging map[client.ObjectKey]Rigging
}

func newPodRunner(s *Sandbox) *podRunner {
	return &podRunner{sandbox: s, pods: map[types.UID]*Pod{}, rigging: map[client.ObjectKey]Rigging{}}
}

func (r *podRunner) watch(ctx context.Context) error {
	informer, err := r.sandbox.cache.GetInformer(ctx, &corev1.Pod{})
	if err != nil {
		return err
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{AddFunc: func(object any) {
		pod := newPod(r.sandbox, object.(*corev1.Pod))
		r.mu.Lock()
		defer r.mu.Unlock()
		r.pods[pod.spec.UID] = pod
		r.sandbox.tasks.Go(func() {
			pod.run(r.sandbox.background)
			r.mu.Lock()
			defer r.mu.Unlock()
			delete(r.pods, pod.spec.UID)
		})
	}})
	return err
}

// Rig changes how the pods of a tenant run, which need not exist yet.
func (s *Sandbox) Rig(tenant client.ObjectKey, edit func(*Rigging)) {
	s.pods.mu.Lock()
	defer s.pods.mu.Unlock()
	rigging := s.pods.rigging[tenant]
	edit(&rigging)
	s.pods.rigging[tenant] = rigging
}

// riggingOf is the rigging of the tenant that a pod or Service belongs to.
func (s *Sandbox) riggingOf(object client.Object) Rigging {
	s.pods.mu.Lock()
	defer s.pods.mu.Unlock()
	return s.pods.rigging[tenantOf(object)]
}

// Pods are the pods of a tenant that have not yet ended, in the order of their names.
func (s *Sandbox) Pods(tenant client.ObjectKey) []*Pod {
	s.pods.mu.Lock()
	defer s.pods.mu.Unlock()
	var pods []*Pod
	for _, pod := range s.pods.pods {
		if tenantOf(pod.spec) == tenant {
			pods = append(pods, pod)
		}
	}
	slices.SortFunc(pods, func(a, b *Pod) int { return strings.Compare(a.Name, b.Name) })
	return pods
}

func tenantOf(object client.Object) client.ObjectKey {
	return client.ObjectKey{Namespace: object.GetNamespace(), Name: object.GetLabels()[v1alpha1.TenantLabel]}
}
