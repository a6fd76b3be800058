package datastore

import (
	"errors"
	"fmt"
	"strconv"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/resources"
)

func TestTheSeedStandsForAsLongAsAVolumeDoes(t *testing.T) {
	t.Parallel()
	r, site := newReconciler(t)
	ctx, store, members := t.Context(), &v1alpha1.DataStore{}, &appsv1.StatefulSet{}
	named := func(name string) client.ObjectKey { return client.ObjectKey{Namespace: r.Stores.Namespace, Name: name} }
	r.ImageRepository, r.Default = "example.com", &v1alpha1.ManagedEtcd{Replicas: 1}
	sandbox.Must(t, errors.Join(r.createDefault(ctx, named("default")), site.Client.Get(ctx, named("default"), store)))
	site.Rig(named(""), func(r *sandbox.Rigging) { r.Held = true })
	runOperator := func(name string) {
		spec, err := resources.Convert[corev1.PodSpec](resources.RestrictedPod().
			WithContainers(resources.RestrictedContainer(operatorContainer, "example.com/"+name)))
		sandbox.Must(t, err)
		spec.ImagePullSecrets, r.Pod = []corev1.LocalObjectReference{{Name: "private"}}, name
		account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: store.Namespace, Name: "default"}}
		sandbox.Must(t, errors.Join(client.IgnoreAlreadyExists(site.Client.Create(ctx, account)), site.Client.Create(ctx,
			&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: store.Namespace, Name: name}, Spec: spec})))
	}
	// apply returns once the cache has what it has written.
	apply := func() builders.Seed {
		sandbox.Eventually(t, func() error {
			cached := &appsv1.StatefulSet{}
			if err := errors.Join(r.applyManaged(ctx, store), site.Client.Get(ctx, named("default-etcd"), members),
				r.Client.Get(ctx, named("default-etcd"), cached)); err != nil || cached.ResourceVersion != members.ResourceVersion {
				return fmt.Errorf("the cache is behind: %w", err)
			}
			return nil
		})
		return builders.SeedOf(members.Spec.Template.Spec)
	}
	recreate := func() builders.Seed {
		sandbox.Must(t, site.Client.Delete(ctx, members))
		return apply()
	}

	apply()
	runOperator("old")
	if seed := apply(); seed.Revision != "" || members.Generation != 1 {
		t.Fatalf("an etcd from before seeding has got %+v", seed)
	}
	start := time.Now().UnixMicro()
	first := recreate()
	if revision, _ := strconv.ParseInt(first.Revision, 10, 64); revision < start || first.Image != "example.com/old" ||
		len(first.PullSecrets) != 1 {
		t.Fatalf("a new etcd has %+v", first)
	}

	if runOperator("new"); apply().Image != first.Image || members.Generation != 1 {
		t.Error("an upgrade restarts the members")
	}
	store.Spec.Etcd.Managed.Image = "example.com/etcd:later"
	if seed := apply(); seed.Image != "example.com/new" || seed.Revision != first.Revision {
		t.Errorf("after an edit the members have %+v", seed)
	}

	claim := members.Spec.VolumeClaimTemplates[0]
	claim.Namespace, claim.Labels = store.Namespace, members.Spec.Selector.MatchLabels
	if sandbox.Must(t, site.Client.Create(ctx, &claim)); recreate().Revision != first.Revision {
		t.Error("the seed has changed over a volume")
	}
	if site.Discard(t, &claim); recreate().Revision <= first.Revision {
		t.Error("an etcd with no volume left starts where the last one did")
	}
}
