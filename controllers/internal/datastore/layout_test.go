package datastore

import (
	"errors"
	"fmt"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/resources"
	etcdresources "hearth.dev/hearth/resources/etcd"
)

func TestTheLayoutStandsForAsLongAsAVolumeDoes(t *testing.T) {
	t.Parallel()
	r, site := newReconciler(t)
	ctx, store, members := t.Context(), &v1alpha1.DataStore{}, &appsv1.StatefulSet{}
	named := func(name string) client.ObjectKey { return client.ObjectKey{Namespace: r.Stores.Namespace, Name: name} }
	r.ImageRepository, r.Default = "example.com", &v1alpha1.ManagedEtcd{Replicas: 1}
	sandbox.Must(t, errors.Join(r.createDefault(ctx, named("default")), site.Client.Get(ctx, named("default"), store)))
	site.Rig(named(""), func(r *sandbox.Rigging) { r.Held = true })
	spec, err := resources.Convert[corev1.PodSpec](resources.RestrictedPod().
		WithContainers(resources.RestrictedContainer(operatorContainer, "example.com/hearth")))
	spec.ImagePullSecrets = []corev1.LocalObjectReference{{Name: "private"}}
	own := metav1.ObjectMeta{Namespace: store.Namespace, Name: "default"}
	sandbox.Must(t, errors.Join(err,
		client.IgnoreAlreadyExists(site.Client.Create(ctx, &corev1.ServiceAccount{ObjectMeta: own})),
		site.Client.Create(ctx, &corev1.Pod{ObjectMeta: own, Spec: spec})))
	// apply returns once the cache has what it has written.
	apply := func() (layout builders.Layout) {
		sandbox.Eventually(t, func() (err error) {
			cached := &appsv1.StatefulSet{}
			layout, err = r.applyManaged(ctx, store)
			err = errors.Join(err,
				site.Client.Get(ctx, named("default-etcd"), members), r.Client.Get(ctx, named("default-etcd"), cached))
			if err != nil || cached.ResourceVersion != members.ResourceVersion {
				return fmt.Errorf("the cache is behind: %w", err)
			}
			return nil
		})
		return layout
	}
	recreate := func() builders.Layout {
		sandbox.Must(t, site.Client.Delete(ctx, members))
		return apply()
	}

	apply()
	sandbox.Must(t, site.Client.Delete(ctx, members))
	released := &appsv1.StatefulSet{ObjectMeta: metav1.ObjectMeta{Namespace: store.Namespace, Name: "default-etcd"}}
	sandbox.Must(t, owned.ByLabel(r.Writer, store, v1alpha1.DataStoreLabel).
		Apply(ctx, released, etcdresources.StatefulSet(store, r.ImageRepository)))
	r.Pod = own.Name
	oldPod := seat{pod: &corev1.Pod{ObjectMeta: released.Spec.Template.ObjectMeta}}
	if adopted := apply(); adopted.Revision != 0 || oldPod.isOutdated(adopted) ||
		members.Spec.UpdateStrategy.Type != appsv1.OnDeleteStatefulSetStrategyType {
		t.Fatalf("an etcd of 0.1.0 would be seeded or restarted: %+v", adopted)
	}
	managed := store.Spec.Etcd.Managed
	managed.Replicas, managed.VolumeSize = 3, new(resource.MustParse("20Gi"))
	if grown := apply(); grown.Size != 1 || oldPod.isOutdated(grown) {
		t.Errorf("growing adds members at once, or restarts one: %+v", grown)
	}
	if managed.Image = "example.com/etcd:later"; !oldPod.isOutdated(apply()) {
		t.Error("an edit does not reach a pod of 0.1.0")
	}

	start := uint64(time.Now().UnixMicro())
	first := recreate()
	if pod := members.Spec.Template.Spec; first.Revision < start || first.Size != 3 ||
		pod.InitContainers[0].Image != "example.com/hearth" || len(pod.ImagePullSecrets) != 1 {
		t.Fatalf("a new etcd has %+v and %v", first, &pod)
	}
	settled := time.Now()
	apply()
	if requests, err := site.Operator.Requests(); err != nil || len(requests.Since(settled).Writes()) > 0 {
		t.Errorf("what is right is applied again (%v):\n%s", err, requests.Since(settled).Writes())
	}
	sandbox.Eventually(t, func() error { return r.establish(ctx, store) })

	claim := members.Spec.VolumeClaimTemplates[0]
	claim.Namespace, claim.Name, claim.Labels = store.Namespace, "data-default-etcd-0", members.Spec.Selector.MatchLabels
	sandbox.Must(t, site.Client.Create(ctx, &claim))
	claim.Status.Phase = corev1.ClaimBound
	sandbox.Must(t, site.Client.Status().Update(ctx, &claim))
	if over := recreate(); over.Revision != first.Revision || !over.Established || over.Size != 1 {
		t.Errorf("over the volume of a single member: %+v", over)
	}
	site.Discard(t, &claim)
	if anew := recreate(); anew.Revision <= first.Revision || anew.Established {
		t.Errorf("with no volume left: %+v", anew)
	}
}
