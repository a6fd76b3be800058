package pool

import (
	"errors"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/clock"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
)

// Each case is what a kill of the operator, or a restore of the management cluster, can leave behind.
func TestABindingThatWasInterrupted(t *testing.T) {
	type claim = v1alpha1.TenantClaim
	rival := []metav1.OwnerReference{ownerReference("TenantClaim", &metav1.ObjectMeta{Name: "rival", UID: "rival"})}
	for name, c := range map[string]struct {
		arrange func(*claim, *tenant)
		err     error
		// owner is the tenant's afterwards.
		owner      string
		isDeleted  bool
		waitsAgain bool
	}{
		"the spare is still fit": {arrange: func(*claim, *tenant) {}, owner: "job"},
		"the spare is outdated": {
			arrange: func(_ *claim, spare *tenant) { spare.Annotations[templateAnnotation] = "earlier" },
			err:     status.ErrStale, isDeleted: true,
		},
		"a rival has taken the spare": {
			arrange: func(_ *claim, spare *tenant) { spare.OwnerReferences = rival },
			err:     status.ErrStale, owner: "rival", waitsAgain: true,
		},
		"the tenant was restored without its owner": {
			arrange: func(_ *claim, spare *tenant) { spare.OwnerReferences, spare.Labels[v1alpha1.ClaimLabel] = nil, "job" },
			owner:   "job",
		},
		"another claim's tenant was restored without its owner": {
			arrange: func(_ *claim, spare *tenant) { spare.OwnerReferences, spare.Labels[v1alpha1.ClaimLabel] = nil, "rival" },
			err:     status.ErrStale, waitsAgain: true,
		},
		"the claim has been used, and has lost its status": {
			arrange: func(job *claim, _ *tenant) { job.Annotations[boundAnnotation] = "" },
			err:     errLost, owner: "ci",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, site := t.Context(), sandbox.Shared(t).NewIdleSite(t)
			pool := &v1alpha1.TenantPool{ObjectMeta: metav1.ObjectMeta{Namespace: site.Namespace, Name: "ci"}}
			pool.Spec.Template.Spec.Version = site.Programs.Version
			sandbox.Must(t, site.Client.Create(ctx, pool))
			spare, job := newSpare(pool), &claim{ObjectMeta: metav1.ObjectMeta{Namespace: site.Namespace, Name: "job"}}
			job.Spec.PoolRef.Name, job.Annotations = pool.Name, map[string]string{spareAnnotation: spare.Name}
			c.arrange(job, spare)
			sandbox.Must(t, errors.Join(site.Client.Create(ctx, spare), site.Client.Create(ctx, job)))
			for _, kind := range []string{v1alpha1.ReadyCondition, v1alpha1.AdminKubeconfigReadyCondition} {
				conditions.Set(spare, status.True(kind, v1alpha1.ProvenReason, ""))
			}
			sandbox.Must(t, site.Client.Status().Update(ctx, spare))

			r := &ClaimReconciler{Writer: &status.Writer{Client: site.Client, Live: site.Client}, Clock: clock.RealClock{}}
			if _, err := r.bind(ctx, job); !errors.Is(err, c.err) {
				t.Errorf("got %v, want %v", err, c.err)
			}
			if sandbox.Must(t, site.Client.Get(ctx, client.ObjectKeyFromObject(job), job)); isWaiting(job) != c.waitsAgain {
				t.Errorf("the claim has the annotations %v", job.Annotations)
			}
			after, owner := &tenant{}, ""
			err := site.Client.Get(ctx, client.ObjectKeyFromObject(spare), after)
			if sandbox.Must(t, client.IgnoreNotFound(err)); metav1.GetControllerOf(after) != nil {
				owner = metav1.GetControllerOf(after).Name
			}
			if owner != c.owner || apierrors.IsNotFound(err) != c.isDeleted {
				t.Errorf("the tenant has the owner %q (%v)", owner, err)
			}
		})
	}
}
