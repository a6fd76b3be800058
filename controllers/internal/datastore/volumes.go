package datastore

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	etcdresources "hearth.dev/hearth/resources/etcd"
)

func (r *Reconciler) claimsOf(ctx context.Context, store *v1alpha1.DataStore) ([]corev1.PersistentVolumeClaim, error) {
	var claims corev1.PersistentVolumeClaimList
	err := r.Live.List(ctx, &claims, client.InNamespace(store.Namespace),
		client.MatchingLabels(etcdresources.Labels(store)))
	return claims.Items, err
}

// checkVolumes fails if a member has no volume.
func (r *Reconciler) checkVolumes(ctx context.Context, store *v1alpha1.DataStore) error {
	claims, err := r.claimsOf(ctx, store)
	for _, claim := range claims {
		if claim.Status.Phase != corev1.ClaimBound {
			class := "there is no default StorageClass"
			if claim.Spec.StorageClassName != nil {
				class = "its StorageClass is " + *claim.Spec.StorageClassName
			}
			return resources.Problemf(v1alpha1.VolumeUnboundReason,
				"the PersistentVolumeClaim %s has no volume, and %s; see kubectl describe pvc", claim.Name, class)
		}
	}
	return err
}

// growVolumes asks for the spec's size on each claim, since the StatefulSet keeps making them with the first one.
func (r *Reconciler) growVolumes(ctx context.Context, store *v1alpha1.DataStore) metav1.Condition {
	want := *store.Spec.Etcd.Managed.VolumeSize
	claims, err := r.claimsOf(ctx, store)
	for i := range claims {
		err = errors.Join(err, r.growVolume(ctx, &claims[i], want))
	}
	if err != nil {
		return status.Failed(v1alpha1.VolumesSizedCondition, err)
	}
	return status.True(v1alpha1.VolumesSizedCondition, v1alpha1.SizedReason, "every volume has at least "+want.String())
}

func (r *Reconciler) growVolume(
	ctx context.Context, claim *corev1.PersistentVolumeClaim, want resource.Quantity,
) error {
	if claim.Status.Capacity.Storage().Cmp(want) >= 0 {
		return nil
	}
	if claim.Status.Phase == corev1.ClaimBound && claim.Spec.Resources.Requests.Storage().Cmp(want) < 0 {
		err := owned.Edit(ctx, r.Client, claim, func() { claim.Spec.Resources.Requests[corev1.ResourceStorage] = want })
		if status.IsRefused(err) {
			return resources.Problemf(v1alpha1.ExpansionRefusedReason, "the StorageClass %s does not expand %s: %v",
				ptr.Deref(claim.Spec.StorageClassName, `""`), claim.Name, err)
		} else if err != nil && !status.IsStale(err) {
			return fmt.Errorf("expanding %s: %w", claim.Name, err)
		}
	}
	return resources.Problemf(v1alpha1.ExpandingReason, "waiting for %s to have %s; see kubectl describe pvc", claim.Name,
		&want)
}
