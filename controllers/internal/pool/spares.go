// Package pool keeps each TenantPool filled, and gives each TenantClaim one of its spares.
//
// A binding is two writes, each under an optimistic lock. The claim first names its spare in an annotation, so it
// never takes two. The spare then gets the claim as its owner in place of the pool, so it never goes to two, and never
// comes back. A cache that is behind can only make one of the writes fail.
package pool

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

const (
	templateAnnotation = "hearth.dev/pool-template"
	// wasReadyAnnotation tells a spare that has broken from one whose template never works.
	wasReadyAnnotation = "hearth.dev/was-ready"
	// spareAnnotation, on a claim, names the tenant that it has or is about to have.
	spareAnnotation = "hearth.dev/spare"
	// boundAnnotation, on a claim, keeps it from a second tenant also when its status has been lost.
	boundAnnotation     = "hearth.dev/bound"
	claimedAtAnnotation = "hearth.dev/claimed-at"
)

type tenant = v1alpha1.TenantControlPlane

func hashOf(template v1alpha1.SpareTemplate) string {
	encoded, _ := json.Marshal(template) // It has come from JSON.
	return fmt.Sprintf("%.8x", sha256.Sum256(encoded))
}

func ownerReference(kind string, owner metav1.Object) metav1.OwnerReference {
	return metav1.OwnerReference{
		APIVersion: v1alpha1.GroupVersion.String(), Kind: kind,
		Name: owner.GetName(), UID: owner.GetUID(), Controller: new(true),
	}
}

func newSpare(pool *v1alpha1.TenantPool) *tenant {
	template := pool.Spec.Template.DeepCopy()
	spare := &tenant{Spec: template.Spec}
	for key, value := range template.Metadata.Labels {
		metav1.SetMetaDataLabel(&spare.ObjectMeta, key, string(value))
	}
	for key, value := range template.Metadata.Annotations {
		metav1.SetMetaDataAnnotation(&spare.ObjectMeta, key, string(value))
	}
	// A template may have been copied from a tenant that has these.
	delete(spare.Annotations, wasReadyAnnotation)
	delete(spare.Annotations, claimedAtAnnotation)
	// The name is also that of the spare's Secrets, so it must not come back.
	spare.Namespace, spare.Name = pool.Namespace, pool.Name+"-"+rand.String(10)
	spare.OwnerReferences = []metav1.OwnerReference{ownerReference("TenantPool", pool)}
	metav1.SetMetaDataLabel(&spare.ObjectMeta, v1alpha1.PoolLabel, pool.Name)
	metav1.SetMetaDataAnnotation(&spare.ObjectMeta, templateAnnotation, hashOf(pool.Spec.Template))
	return spare
}

func isReady(spare *tenant) bool {
	return status.Holds(spare, v1alpha1.ReadyCondition) && status.Holds(spare, v1alpha1.AdminKubeconfigReadyCondition) &&
		!status.IsPaused(spare)
}

// stock is a pool's spares and claims at one moment.
type stock struct {
	// spares have the present template and no claim. The oldest come first.
	spares   []*tenant
	outdated []*tenant
	// waiting are in the order in which they are served.
	waiting []*v1alpha1.TenantClaim
	// binding counts the claims that have named a spare, and may yet lose it to another and wait again.
	binding int
}

// takeStock reads the spares first. A claim that binds in between then counts neither as waiting nor as a spare.
func takeStock(ctx context.Context, reader client.Reader, pool *v1alpha1.TenantPool) (stock, error) {
	var tenants v1alpha1.TenantControlPlaneList
	var claims v1alpha1.TenantClaimList
	here, shared := client.InNamespace(pool.Namespace), client.UnsafeDisableDeepCopy
	if err := reader.List(ctx, &tenants, here, shared, client.MatchingLabels{v1alpha1.PoolLabel: pool.Name}); err != nil {
		return stock{}, err
	}
	err := reader.List(ctx, &claims, here, shared)
	return stockOf(pool, tenants.Items, claims.Items), err
}

func stockOf(pool *v1alpha1.TenantPool, tenants []tenant, claims []v1alpha1.TenantClaim) (s stock) {
	named, hash := sets.New[string](), hashOf(pool.Spec.Template)
	for i := range claims {
		claim := &claims[i]
		if claim.DeletionTimestamp != nil {
			continue
		}
		named.Insert(claim.Annotations[spareAnnotation])
		switch {
		case claim.Spec.PoolRef.Name != pool.Name:
		case isWaiting(claim):
			s.waiting = append(s.waiting, claim)
		case isBinding(claim):
			s.binding++
		}
	}
	for i := range tenants {
		switch spare := &tenants[i]; {
		case !metav1.IsControlledBy(spare, pool) || spare.DeletionTimestamp != nil || named.Has(spare.Name):
		case spare.Annotations[templateAnnotation] == hash:
			s.spares = append(s.spares, spare)
		default:
			s.outdated = append(s.outdated, spare)
		}
	}
	slices.SortFunc(s.spares, byAge)
	slices.SortFunc(s.waiting, byAge)
	return s
}

func isWaiting(claim *v1alpha1.TenantClaim) bool {
	return claim.DeletionTimestamp == nil && claim.Annotations[spareAnnotation] == "" && claim.Status.Tenant == "" &&
		claim.Status.Phase != v1alpha1.ClaimBlocked
}

func isBinding(claim *v1alpha1.TenantClaim) bool {
	return claim.Annotations[spareAnnotation] != "" && claim.Status.Tenant == "" &&
		claim.Status.Phase != v1alpha1.ClaimLost
}

// byAge goes by the name within one second, which is all that Kubernetes records.
func byAge[T metav1.Object](a, b T) int {
	return cmp.Or(a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time), cmp.Compare(a.GetName(), b.GetName()))
}

func (s stock) ready() []*tenant {
	return slices.DeleteFunc(slices.Clone(s.spares), func(spare *tenant) bool { return !isReady(spare) })
}

// spareFor is the one that is the claim's by its place in the line, if there are so many.
func (s stock) spareFor(claim *v1alpha1.TenantClaim) *tenant {
	place, ready := 0, s.ready()
	for _, other := range s.waiting {
		if other.UID != claim.UID && byAge(other, claim) < 0 {
			place++
		}
	}
	if place >= len(ready) {
		return nil
	}
	return ready[place]
}
