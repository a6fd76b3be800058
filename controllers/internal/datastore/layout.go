package datastore

import (
	"context"
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/internal/apply"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/resources"
	etcdresources "hearth.dev/hearth/resources/etcd"
)

// These are on the CA Secret, which outlives the StatefulSet as the volumes do.
const (
	revisionAnnotation    = "hearth.dev/first-revision"
	establishedAnnotation = "hearth.dev/established"
)

// operatorContainer has the name that clusterctl asks for.
const operatorContainer = "manager"

// applyMembers applies the StatefulSet with its present Layout, after change has had its say. It fails on a stale copy,
// which could otherwise take a member away again.
func (r *Reconciler) applyMembers(
	ctx context.Context, store *v1alpha1.DataStore, change func(*builders.Layout),
) (builders.Layout, error) {
	objects, live := owned.ByLabel(r.Writer, store, v1alpha1.DataStoreLabel), &appsv1.StatefulSet{}
	members, err := r.membersOf(ctx, store)
	if err == nil {
		err = objects.Get(ctx, etcdresources.Name(store), live)
	}
	if err != nil {
		return builders.Layout{}, err
	}
	layout, found := builders.LayoutOf(live.Spec.Template.ObjectMeta)
	if !owned.Exists(live) {
		layout, err = r.firstLayout(ctx, store)
	} else if !found {
		layout, err = adoptLayout(members, live)
	}
	if err == nil {
		layout.Inputs, err = members.Inputs()
	}
	if err != nil {
		return builders.Layout{}, err
	}
	if change(&layout); layout.Revision != 0 && members.OperatorImage == "" {
		return builders.Layout{}, errNoImage
	}
	want, err := members.StatefulSet(layout)
	if err == nil && owned.Exists(live) {
		// An apply cannot take away the defaults that came with the rolling strategy.
		err = owned.Edit(ctx, r.Client, live, func() {
			live.Spec.UpdateStrategy = appsv1.StatefulSetUpdateStrategy{Type: appsv1.OnDeleteStatefulSetStrategyType}
		})
	}
	for i := range live.Spec.VolumeClaimTemplates {
		// Protobuf leaves this out, and every check would then see a difference.
		live.Spec.VolumeClaimTemplates[i].TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "PersistentVolumeClaim"}
	}
	if err == nil {
		err = objects.Apply(ctx, live, want)
	}
	if err != nil {
		return builders.Layout{}, err
	}
	return layout, nil
}

var errNoImage = resources.Problemf(v1alpha1.MembersNotRunningReason, "the members need Hearth's image; "+
	"set --operator-pod to the operator's pod, whose container %s has it", operatorContainer)

// membersOf asks the operator's pod for its image. A flag would keep the old name when kustomize replaces that.
func (r *Reconciler) membersOf(ctx context.Context, store *v1alpha1.DataStore) (builders.Members, error) {
	members := builders.Members{Store: store, ImageRepository: r.ImageRepository, PlatformUIDs: r.PlatformUIDs}
	if err := checkResources(store); err != nil || r.Pod == "" {
		return members, err
	}
	if r.ownPod.Load() == nil {
		var pods corev1.PodList
		own := client.MatchingFields{metav1.ObjectNameField: r.Pod}
		if err := r.Live.List(ctx, &pods, client.InNamespace(r.Stores.Namespace), own); err != nil {
			return members, err
		} else if len(pods.Items) == 0 {
			return members, errNoImage
		}
		r.ownPod.Store(&pods.Items[0].Spec)
	}
	pod := r.ownPod.Load()
	for _, container := range pod.Containers {
		if container.Name == operatorContainer {
			members.OperatorImage, members.PullSecrets = container.Image, pod.ImagePullSecrets
		}
	}
	return members, nil
}

// firstLayout starts a new etcd at the Unix time in microseconds, which no etcd that started earlier can have reached.
// Members that disagreed on that would disagree on every revision, so it stands for as long as a volume exists.
func (r *Reconciler) firstLayout(ctx context.Context, store *v1alpha1.DataStore) (builders.Layout, error) {
	managed, ca := store.Spec.Etcd.Managed, &corev1.Secret{}
	layout := builders.Layout{Size: managed.Replicas, VolumeSize: *managed.VolumeSize}
	if err := r.Live.Get(ctx, client.ObjectKey{Namespace: store.Namespace, Name: SecretName(store)}, ca); err != nil {
		return layout, err
	}
	claims, err := r.claimsOf(ctx, store)
	if err != nil {
		return layout, err
	}
	if !slices.ContainsFunc(claims, func(c corev1.PersistentVolumeClaim) bool { return c.DeletionTimestamp == nil }) {
		err = owned.Edit(ctx, r.Client, ca, func() {
			delete(ca.Annotations, establishedAnnotation)
			if delete(ca.Annotations, revisionAnnotation); r.Pod != "" {
				now := strconv.FormatInt(r.Stores.Clock.Now().UnixMicro(), 10)
				metav1.SetMetaDataAnnotation(&ca.ObjectMeta, revisionAnnotation, now)
			}
		})
	} else if len(claims) == 1 && strings.HasSuffix(claims[0].Name, "-0") && claims[0].Status.Phase == corev1.ClaimBound {
		// Two more members that started beside it would form a cluster of their own.
		layout.Size = 1
	}
	layout.Revision, _ = strconv.ParseUint(ca.Annotations[revisionAnnotation], 10, 63)
	layout.Established = metav1.HasAnnotation(ca.ObjectMeta, establishedAnnotation)
	return layout, err
}

// adoptLayout takes up the StatefulSet of Hearth 0.1.0. Its pods stay, unless an edit has yet to reach them.
func adoptLayout(members builders.Members, live *appsv1.StatefulSet) (builders.Layout, error) {
	layout := builders.Layout{Size: *live.Spec.Replicas}
	for _, claim := range live.Spec.VolumeClaimTemplates {
		layout.VolumeSize = *claim.Spec.Resources.Requests.Storage()
	}
	released, err := members.Released(layout)
	isCurrent := apply.WasApplied(live, released) || apply.Contains(live, released)
	if err == nil && isCurrent && live.Status.CurrentRevision == live.Status.UpdateRevision {
		layout.FirstInputs, err = members.Inputs()
	}
	return layout, err
}

// establish records that the cluster has formed. From then on an empty volume is a loss, and not a beginning.
func (r *Reconciler) establish(ctx context.Context, store *v1alpha1.DataStore) error {
	ca := &corev1.Secret{}
	if err := r.Client.Get(ctx, client.ObjectKey{Namespace: store.Namespace, Name: SecretName(store)}, ca); err != nil {
		return err
	}
	mark := func() { metav1.SetMetaDataAnnotation(&ca.ObjectMeta, establishedAnnotation, "true") }
	if err := owned.Edit(ctx, r.Client, ca, mark); err != nil {
		return err
	}
	_, err := r.applyMembers(ctx, store, func(layout *builders.Layout) { layout.Established = true })
	return err
}
