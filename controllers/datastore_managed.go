package controllers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/etcd"
)

// ensureManaged runs the etcd of a managed DataStore.
func (r dataStoreReconciler) ensureManaged(ctx context.Context, store *v1alpha1.DataStore) error {
	o := owner{r.shared, store, func(object metav1.Object) bool {
		return metav1.IsControlledBy(object, store) || object.GetLabels()[v1alpha1.DataStoreLabel] == store.Name
	}}
	name, now := etcd.Name(store), time.Now()
	ca, member, members := &corev1.Secret{}, &corev1.Secret{}, &appsv1.StatefulSet{}
	if err := errors.Join(o.get(ctx, etcd.CASecretName(store), ca), o.get(ctx, etcd.MemberSecretName(store), member), o.get(ctx, name, members)); err != nil {
		return err
	}
	if !exists(ca) {
		if exists(members) {
			return resources.Problemf(v1alpha1.SecretsMissingReason, "the Secret %s is gone, and a new CA would lock every tenant out; restore it from a backup", ca.Name)
		}
		minted, err := etcd.NewCASecret(store, now)
		if err != nil {
			return err
		}
		// Start over once the cache has it, because connections are made from there.
		return cmp.Or(r.Client.Create(ctx, minted), status.ErrStale)
	}
	access, err := accessTo(store, ca)
	if err != nil {
		return err
	}
	certificate, err := etcd.MemberSecret(store, access, member, now)
	if err != nil {
		return err
	}
	return errors.Join(
		o.put(ctx, member, certificate),
		o.ensure(ctx, name, &corev1.Service{}, etcd.Service(store)),
		o.ensure(ctx, name, &policyv1.PodDisruptionBudget{}, etcd.DisruptionBudget(store)),
		o.put(ctx, members, etcd.StatefulSet(store, r.ImageRepository)))
}

// unboundVolume explains an etcd that does not answer by a volume that it lacks, if it does.
func (r dataStoreReconciler) unboundVolume(ctx context.Context, store *v1alpha1.DataStore) error {
	var claims corev1.PersistentVolumeClaimList
	if err := r.Live.List(ctx, &claims, client.InNamespace(store.Namespace), client.MatchingLabels(etcd.Labels(store))); err != nil {
		return err
	}
	for _, claim := range claims.Items {
		if claim.Status.Phase != corev1.ClaimBound {
			class := "there is no default StorageClass"
			if claim.Spec.StorageClassName != nil {
				class = "its StorageClass is " + *claim.Spec.StorageClassName
			}
			return resources.Problemf(v1alpha1.VolumeUnboundReason, "the PersistentVolumeClaim %s has no volume, and %s; see kubectl describe pvc", claim.Name, class)
		}
	}
	return nil
}

// maintain gives space back, to one member on each pass, and only while all of them answer.
func (r dataStoreReconciler) maintain(ctx context.Context, store *v1alpha1.DataStore, db *storage.Etcd, health storage.Health) error {
	if len(health.Members) < int(store.Spec.Etcd.Managed.Replicas) {
		return nil
	}
	for _, member := range health.Members {
		if worthDefragmenting(member, health) {
			if err := db.Defragment(ctx, member); err != nil {
				return fmt.Errorf("defragmenting %s: %w", member.Endpoint, err)
			}
			r.Events.Eventf(store, nil, corev1.EventTypeNormal, v1alpha1.DefragmentedReason, "Defragment", "Gave back %d MiB on %s", (member.Size-member.InUse)>>20, member.Endpoint)
			return nil
		}
	}
	switch {
	case !health.OutOfSpace():
		return nil
	case health.Size < health.Quota/10*9:
		return db.ClearSpaceAlarms(ctx, health)
	}
	// What has been deleted takes up room until its history goes.
	return db.Compact(ctx)
}

// worthDefragmenting weighs the room gained against the pause that it costs the member.
func worthDefragmenting(member storage.Member, health storage.Health) bool {
	free := member.Size - member.InUse
	if health.OutOfSpace() {
		return free > health.Quota/20
	}
	return free > health.Quota/4
}
