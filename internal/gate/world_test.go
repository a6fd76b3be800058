package gate

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

var (
	errCrashed = errors.New("the operator has crashed")
	errLost    = errors.New("the request or its answer was lost")
)

// history is every version of one object. A cache shows one of them, and never goes back.
type history[T any] struct {
	versions []T
	cachedAt int
}

func (h *history[T]) live() T    { return h.versions[len(h.versions)-1] }
func (h *history[T]) cached() T  { return h.versions[h.cachedAt] }
func (h *history[T]) add(next T) { h.versions = append(h.versions, next) }
func (h *history[T]) advance()   { h.cachedAt = min(h.cachedAt+1, len(h.versions)-1) }
func (h *history[T]) catchUp()   { h.cachedAt = len(h.versions) - 1 }

type secretVersion struct {
	files    Files
	version  int
	tampered bool
}

// world is what the two controllers share: a tenant, its Secret, and whether its replica is ready.
// A real API server cannot be made to interleave requests in a chosen order, so this stands in for one.
type world struct {
	random  *rand.Rand
	faulty  bool
	tenant  history[*v1alpha1.TenantControlPlane]
	secret  history[secretVersion]
	ready   history[bool]
	storage bool
	// claim has the tenant, and copied is its Secret.
	claim  history[*v1alpha1.TenantClaim]
	copied history[secretVersion]
	// proven holds every fingerprint that a proof has passed for.
	proven, provenForClaim map[string]bool
	issued                 int
}

func (w *world) editTenant(edit func(*v1alpha1.TenantControlPlane)) {
	next := w.tenant.live().DeepCopy()
	edit(next)
	next.ResourceVersion = strconv.Itoa(len(w.tenant.versions))
	w.tenant.add(next)
}

// connection is one controller's way to the world. Each request first lets the scheduler run someone else.
type connection struct {
	*world
	yield func() bool
}

func (c connection) writer() *status.Writer {
	return &status.Writer{Client: cache{connection: c}, Live: server{connection: c}, Events: &events.FakeRecorder{}}
}

// request performs one request, which may be lost on its way there or back.
func (c connection) request(perform func() error) error {
	if !c.yield() {
		return errCrashed
	}
	if c.faulty && c.random.IntN(25) == 0 {
		return errLost
	}
	err := perform()
	if c.faulty && c.random.IntN(25) == 0 {
		return errLost
	}
	return err
}

func (c connection) writeSecret(secret *history[secretVersion], read int, files Files) error {
	return c.request(func() error {
		if read != secret.live().version {
			return apierrors.NewConflict(schema.GroupResource{}, "secret", nil)
		}
		secret.add(secretVersion{files: files, version: read + 1})
		return nil
	})
}

type server struct {
	client.Reader
	connection connection
}

func (s server) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	return s.connection.request(func() error {
		switch into := into.(type) {
		case *v1alpha1.TenantControlPlane:
			s.connection.tenant.live().DeepCopyInto(into)
		case *v1alpha1.TenantClaim:
			s.connection.claim.live().DeepCopyInto(into)
		case *corev1.Secret:
			if into.Data = s.connection.secret.live().files; key.Name == claimSecretName {
				into.Data = s.connection.copied.live().files
			}
		}
		return nil
	})
}

type cache struct {
	client.Client
	connection connection
}

func (c cache) List(_ context.Context, into client.ObjectList, _ ...client.ListOption) error {
	if pods, isPods := into.(*corev1.PodList); isPods && c.connection.ready.cached() {
		pods.Items = []corev1.Pod{{
			ObjectMeta: metav1.ObjectMeta{Name: "pod", Annotations: map[string]string{"hearth.dev/version": "v1.34.3"}},
			Status: corev1.PodStatus{
				PodIP: "10.0.0.1", Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}},
			},
		}}
	}
	return nil
}

func (c cache) Status() client.SubResourceWriter { return statusEndpoint{connection: c.connection} }

type statusEndpoint struct {
	client.SubResourceWriter
	connection connection
}

// Patch honours a lock only if the patch carries one, as the API server does.
func (s statusEndpoint) Patch(
	_ context.Context, object client.Object, patch client.Patch, _ ...client.SubResourcePatchOption,
) error {
	w := s.connection.world
	return s.connection.request(func() error {
		stored := w.tenant.live().ResourceVersion
		if _, isClaim := object.(*v1alpha1.TenantClaim); isClaim {
			stored = w.claim.live().ResourceVersion
		}
		if object.GetResourceVersion() != stored {
			if data, err := patch.Data(object); err != nil || bytes.Contains(data, []byte(`"resourceVersion"`)) {
				return apierrors.NewConflict(schema.GroupResource{}, object.GetName(), err)
			}
		}
		switch object := object.(type) {
		case *v1alpha1.TenantControlPlane:
			w.editTenant(func(stored *v1alpha1.TenantControlPlane) { object.Status.DeepCopyInto(&stored.Status) })
			w.tenant.live().DeepCopyInto(object)
		case *v1alpha1.TenantClaim:
			w.editClaim(func(stored *v1alpha1.TenantClaim) { object.Status.DeepCopyInto(&stored.Status) })
			w.claim.live().DeepCopyInto(object)
		}
		return nil
	})
}
