package datastore

import (
	"context"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/resources"
	etcdresources "hearth.dev/hearth/resources/etcd"
)

const (
	// seedAnnotation is on the CA Secret, which outlives the StatefulSet as the volumes do.
	seedAnnotation = "hearth.dev/first-revision"
	// operatorContainer has the name that clusterctl asks for.
	operatorContainer = "manager"
)

// chooseSeed starts a new etcd at the Unix time in microseconds, which no etcd that started earlier can have reached.
// Members that disagreed on it would disagree on every revision, so it stands for as long as a volume exists.
func (r *Reconciler) chooseSeed(
	ctx context.Context, store *v1alpha1.DataStore, members *appsv1.StatefulSet,
) (builders.Seed, error) {
	if owned.Exists(members) {
		return builders.SeedOf(members.Spec.Template.Spec), nil
	}
	ca, claims := &corev1.Secret{}, &corev1.PersistentVolumeClaimList{}
	if err := r.Live.Get(ctx, client.ObjectKey{Namespace: store.Namespace, Name: SecretName(store)}, ca); err != nil {
		return builders.Seed{}, err
	}
	ofMembers := client.MatchingLabels(etcdresources.Labels(store))
	if err := r.Live.List(ctx, claims, client.InNamespace(store.Namespace), ofMembers); err != nil {
		return builders.Seed{}, err
	}
	var err error
	if len(claims.Items) == 0 {
		err = owned.Edit(ctx, r.Client, ca, func() {
			if delete(ca.Annotations, seedAnnotation); r.Pod != "" {
				now := strconv.FormatInt(r.Stores.Clock.Now().UnixMicro(), 10)
				metav1.SetMetaDataAnnotation(&ca.ObjectMeta, seedAnnotation, now)
			}
		})
	}
	return builders.Seed{Revision: ca.Annotations[seedAnnotation]}, err
}

// withOwnImage asks the operator's pod. A flag would keep the old name when kustomize or clusterctl replaces the image.
func (r *Reconciler) withOwnImage(ctx context.Context, seed builders.Seed) (builders.Seed, error) {
	var pods corev1.PodList
	own := client.MatchingFields{metav1.ObjectNameField: r.Pod}
	if err := r.Live.List(ctx, &pods, client.InNamespace(r.Stores.Namespace), own); err != nil {
		return seed, err
	}
	for _, pod := range pods.Items {
		for _, container := range pod.Spec.Containers {
			if container.Name == operatorContainer {
				seed.Image, seed.PullSecrets = container.Image, pod.Spec.ImagePullSecrets
			}
		}
	}
	if seed.Image == "" {
		return seed, resources.Problemf(v1alpha1.MembersNotRunningReason, "the members need Hearth's image; "+
			"set --operator-pod to a pod in this namespace whose container %s has it", operatorContainer)
	}
	return seed, nil
}
