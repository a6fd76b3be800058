// Package owned reads and writes the objects that belong to one custom resource, and never another's.
package owned

import (
	"context"
	"fmt"
	"reflect"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/apply"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// ErrNameTaken ends the error about an object that is someone else's.
var ErrNameTaken = resources.Problemf(v1alpha1.NameTakenReason,
	"if it is a restored one, put them back, and otherwise use another name")

// Objects are those of one owner, in its namespace.
type Objects struct {
	// Client reads from the cache.
	Client client.Client
	// Owns reports whether an object is the owner's.
	Owns func(metav1.Object) bool

	live  client.Reader
	owner client.Object
}

// ByTenant are a tenant's objects.
func ByTenant(w *status.Writer, tcp *v1alpha1.TenantControlPlane) Objects {
	return Objects{w.Client, func(object metav1.Object) bool { return resources.BelongsTo(object, tcp) }, w.Live, tcp}
}

// ByLabel are the objects that the owner controls or, as after a restore, that only name it in a label.
func ByLabel(w *status.Writer, owner client.Object, label string) Objects {
	return Objects{w.Client, func(object metav1.Object) bool {
		return metav1.IsControlledBy(object, owner) || object.GetLabels()[label] == owner.GetName()
	}, w.Live, owner}
}

func kindOf(object client.Object) string { return reflect.TypeOf(object).Elem().Name() }

// Exists reports whether a read has found the object.
func Exists(object client.Object) bool { return object.GetUID() != "" }

// Find reads an object, whoever's it is. One that is absent comes back with only its name.
func (o Objects) Find(ctx context.Context, name string, into client.Object) error {
	err := apply.Get(ctx, o.Client, o.live, client.ObjectKey{Namespace: o.owner.GetNamespace(), Name: name}, into)
	into.SetNamespace(o.owner.GetNamespace())
	into.SetName(name)
	return client.IgnoreNotFound(err)
}

// Get is Find for an object that must be the owner's own.
func (o Objects) Get(ctx context.Context, name string, into client.Object) error {
	if err := o.Find(ctx, name, into); err != nil {
		return err
	}
	return o.check(into)
}

func (o Objects) check(object client.Object) error {
	if Exists(object) && !o.Owns(object) {
		return NameTaken(object, o.owner)
	}
	return nil
}

// NameTaken is the error about an object that stands where the owner's own should.
func NameTaken(object, owner client.Object) error {
	return fmt.Errorf("the %s %s exists without the labels of this %s; %w",
		kindOf(object), object.GetName(), kindOf(owner), ErrNameTaken)
}

// Prepare readies want, with the owner's reference.
func (o Objects) Prepare(want runtime.ApplyConfiguration) (*apply.Desired, error) {
	return apply.Prepare(want, metav1.OwnerReference{
		APIVersion: v1alpha1.GroupVersion.String(), Kind: kindOf(o.owner),
		Name: o.owner.GetName(), UID: o.owner.GetUID(), Controller: new(true),
	})
}

// Apply applies want over live, which came from Get, unless they agree.
func (o Objects) Apply(ctx context.Context, live client.Object, want runtime.ApplyConfiguration) error {
	desired, err := o.Prepare(want)
	if err != nil || desired.Matches(live) {
		return err
	}
	switch live.(type) {
	case *corev1.Secret, *corev1.Service, *appsv1.StatefulSet, *gatewayv1.TLSRoute:
		// What was issued on seeing an old copy must not replace what has been issued since. Nor may a Service
		// get back the owner reference whose absence tells that it was orphaned, nor an etcd lose a member.
		desired.Lock(live)
	}
	if Exists(live) && !metav1.IsControlledBy(live, o.owner) {
		if err := o.checkOwnerStays(ctx); err != nil {
			return err
		}
	}
	if err := desired.Send(ctx, o.Client, live); err != nil {
		return fmt.Errorf("applying the %s: %w", desired, err)
	}
	return nil
}

// Create is for an object whose name several owners may want at once. Only one gets it.
func (o Objects) Create(ctx context.Context, want runtime.ApplyConfiguration) error {
	desired, err := o.Prepare(want)
	if err != nil {
		return err
	}
	if err := desired.Create(ctx, o.Client); err != nil {
		return fmt.Errorf("creating the %s: %w", desired, err)
	}
	return nil
}

// checkOwnerStays comes before an object is adopted. The cache may show that it was orphaned, and not yet why.
func (o Objects) checkOwnerStays(ctx context.Context) error {
	owner := o.owner.DeepCopyObject().(client.Object) //nolint:forcetypeassert // A copy has its original's type.
	err := o.live.Get(ctx, client.ObjectKeyFromObject(owner), owner)
	if apierrors.IsNotFound(err) || err == nil &&
		(owner.GetUID() != o.owner.GetUID() || !owner.GetDeletionTimestamp().Equal(o.owner.GetDeletionTimestamp())) {
		return status.ErrStale
	}
	return err
}

// DryRun asks whether the API server would take what Apply would send.
func (o Objects) DryRun(ctx context.Context, live client.Object, want runtime.ApplyConfiguration) error {
	desired, err := o.Prepare(want)
	if err != nil || desired.Matches(live) {
		return err
	}
	answer := live.DeepCopyObject().(client.Object) //nolint:forcetypeassert // A copy has its original's type.
	return desired.Send(ctx, o.Client, answer, client.DryRunAll)
}

// Ensure is Get and Apply.
func (o Objects) Ensure(ctx context.Context, name string, live client.Object, want runtime.ApplyConfiguration) error {
	if err := o.Get(ctx, name, live); err != nil {
		return err
	}
	return o.Apply(ctx, live, want)
}

// Delete deletes exactly this object, if it is the owner's.
func (o Objects) Delete(ctx context.Context, object client.Object) error {
	if !o.Owns(object) || object.GetDeletionTimestamp() != nil {
		return nil
	}
	return client.IgnoreNotFound(o.Client.Delete(ctx, object, client.Preconditions{UID: new(object.GetUID())}))
}

// Publish writes a Secret of kubeconfigs through its gate, as gate.Publish says.
func (o Objects) Publish(
	ctx context.Context, store gate.Store,
	secret *corev1ac.SecretApplyConfiguration, render func(gate.Files) (gate.Files, error),
) (confirm func(), err error) {
	current := &corev1.Secret{}
	if err := o.Get(ctx, *secret.Name, current); err != nil {
		return nil, err
	}
	// The write is locked to the latest read, so this one is kept.
	store.Secret = func(ctx context.Context) (gate.Files, error) {
		key := client.ObjectKeyFromObject(current)
		current = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
		if err := o.live.Get(ctx, key, current); client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		return current.Data, o.check(current)
	}
	return gate.Publish(ctx, store, current.Data, render, func(files gate.Files) error {
		return o.Apply(ctx, current, secret.WithData(files))
	})
}

// Edit patches what change does to an object, if anything. It fails on a stale copy.
func Edit(ctx context.Context, c client.Client, object client.Object, change func()) error {
	before := object.DeepCopyObject().(client.Object) //nolint:forcetypeassert // A copy has its original's type.
	if change(); reflect.DeepEqual(before, object) {
		return nil
	}
	return c.Patch(ctx, object, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
}
