package pool

import (
	"cmp"
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

var errLost = requeue.Terminal(resources.Problemf(v1alpha1.TenantNotFoundReason,
	"its tenant has been deleted, and a claim never gets a second; create another claim"))

// bind returns the claim's tenant, after taking one if need be.
func (r *ClaimReconciler) bind(ctx context.Context, claim *v1alpha1.TenantClaim) (*tenant, error) {
	name := cmp.Or(claim.Status.Tenant, claim.Annotations[spareAnnotation])
	if name == "" {
		spare, err := r.choose(ctx, claim)
		if err == nil {
			err = r.name(ctx, claim, spare.Name)
		}
		if err != nil {
			return nil, err
		}
		return spare, r.take(ctx, claim, spare)
	}

	tcp, key := &tenant{}, client.ObjectKey{Namespace: claim.Namespace, Name: name}
	if r.Client.Get(ctx, key, tcp) == nil && metav1.IsControlledBy(tcp, claim) && tcp.DeletionTimestamp == nil {
		return tcp, nil
	}
	// Giving a spare up on the word of a cache could leave the claim with two.
	tcp = &tenant{}
	if err := r.Live.Get(ctx, key, tcp); client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	owner := metav1.GetControllerOf(tcp)
	switch isThere := owned.Exists(tcp) && tcp.DeletionTimestamp == nil; {
	case isThere && metav1.IsControlledBy(tcp, claim):
		return tcp, nil
	case isThere && owner == nil && tcp.Labels[v1alpha1.ClaimLabel] == claim.Name:
		// It has lost its owner in a restore of the management cluster.
		if err := r.checkStays(ctx, claim); err != nil {
			return nil, err
		}
		return tcp, r.take(ctx, claim, tcp)
	case claim.Status.Tenant != "" || metav1.HasAnnotation(claim.ObjectMeta, boundAnnotation):
		return nil, errLost
	case isThere && status.IsSpare(tcp) && owner.Name == claim.Spec.PoolRef.Name:
		return tcp, r.resume(ctx, claim, tcp)
	}
	return nil, cmp.Or(r.name(ctx, claim, ""), status.ErrStale)
}

// resume takes a spare that the claim has named, or deletes it if it is no longer fit. Merely giving it up would race
// an earlier write whose answer was lost.
func (r *ClaimReconciler) resume(ctx context.Context, claim *v1alpha1.TenantClaim, spare *tenant) error {
	if err := r.checkStays(ctx, claim); err != nil {
		return err
	}
	pool, err := poolOf(ctx, r.Live, claim)
	if err != nil {
		return err
	} else if isReady(spare) && spare.Annotations[templateAnnotation] == hashOf(pool.Spec.Template) {
		return r.take(ctx, claim, spare)
	}
	return cmp.Or(deleteSpare(ctx, r.Client, spare), status.ErrStale)
}

func poolOf(ctx context.Context, reader client.Reader, claim *v1alpha1.TenantClaim) (*v1alpha1.TenantPool, error) {
	pool, name := &v1alpha1.TenantPool{}, claim.Spec.PoolRef.Name
	err := reader.Get(ctx, client.ObjectKey{Namespace: claim.Namespace, Name: name}, pool)
	if apierrors.IsNotFound(err) || err == nil && pool.DeletionTimestamp != nil {
		return nil, resources.Problemf(v1alpha1.PoolNotFoundReason, "there is no TenantPool %s in this namespace", name)
	}
	return pool, err
}

// checkStays fails for a claim that has been deleted, whose tenant may have been orphaned on purpose.
func (r *ClaimReconciler) checkStays(ctx context.Context, claim *v1alpha1.TenantClaim) error {
	version := claim.ResourceVersion
	if err := status.Refresh(ctx, r.Writer, claim); err != nil || claim.ResourceVersion == version {
		return err
	}
	return status.ErrStale
}

// choose returns a copy of the spare, or says why the claim waits.
func (r *ClaimReconciler) choose(ctx context.Context, claim *v1alpha1.TenantClaim) (*tenant, error) {
	pool, err := poolOf(ctx, r.Client, claim)
	if err != nil {
		return nil, err
	}
	s, err := takeStock(ctx, r.Client, pool)
	if err != nil {
		return nil, err
	}
	spare := s.spareFor(claim)
	if spare == nil && claim.Status.Phase != v1alpha1.ClaimBlocked {
		return nil, requeue.Terminal(whyEmpty(pool))
	}
	// No spare is spent on a claim that could not have its Secret.
	if err := r.objectsOf(claim).Get(ctx, secretName(claim), &corev1.Secret{}); err != nil {
		return nil, err
	} else if spare == nil {
		return nil, requeue.Terminal(resources.Problemf(v1alpha1.PoolEmptyReason, "the claim is in line again"))
	}
	// The template may have been edited just before the claim was made.
	return spare.DeepCopy(), status.Refresh(ctx, r.Writer, pool)
}

// whyEmpty quotes a pool that is in trouble, because whoever claims may have no right to read it.
func whyEmpty(pool *v1alpha1.TenantPool) error {
	ready := conditions.Get(pool, v1alpha1.ReadyCondition)
	//nolint:forbidigo // It only picks the words.
	if ready != nil && ready.Status == metav1.ConditionFalse && ready.Reason != v1alpha1.FillingReason {
		return resources.Problemf(v1alpha1.PoolEmptyReason, "the pool %s cannot fill: %s", pool.Name, ready.Message)
	}
	return resources.Problemf(v1alpha1.PoolEmptyReason,
		"the claim waits for its turn at a spare; see kubectl get tenantpool %s -o wide", pool.Name)
}

// name records the spare on the claim or, given none, gives that up.
func (r *ClaimReconciler) name(ctx context.Context, claim *v1alpha1.TenantClaim, spare string) error {
	return owned.Edit(ctx, r.Client, claim, func() {
		if metav1.SetMetaDataAnnotation(&claim.ObjectMeta, spareAnnotation, spare); spare == "" {
			delete(claim.Annotations, spareAnnotation)
		}
	})
}

// take leaves nothing on the tenant by which a pool could take it for a spare again.
func (r *ClaimReconciler) take(ctx context.Context, claim *v1alpha1.TenantClaim, spare *tenant) error {
	return owned.Edit(ctx, r.Client, spare, func() {
		spare.OwnerReferences = []metav1.OwnerReference{ownerReference("TenantClaim", claim)}
		delete(spare.Labels, v1alpha1.PoolLabel)
		delete(spare.Annotations, templateAnnotation)
		delete(spare.Annotations, wasReadyAnnotation)
		metav1.SetMetaDataLabel(&spare.ObjectMeta, v1alpha1.ClaimLabel, claim.Name)
		if !metav1.HasAnnotation(spare.ObjectMeta, claimedAtAnnotation) {
			metav1.SetMetaDataAnnotation(&spare.ObjectMeta, claimedAtAnnotation, r.Clock.Now().UTC().Format(time.RFC3339))
		}
	})
}

// expiryOf is nil for a claim without a lifetime.
func expiryOf(claim *v1alpha1.TenantClaim, tcp *tenant) *metav1.Time {
	if claim.Spec.Lifetime == nil {
		return nil
	}
	start, err := time.Parse(time.RFC3339, tcp.Annotations[claimedAtAnnotation])
	if err != nil {
		start = claim.CreationTimestamp.Time
	}
	return new(metav1.NewTime(start.Add(claim.Spec.Lifetime.Duration)))
}
