package controllers

import (
	"context"
	"fmt"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/apply"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/resources"
)

// owner reads and writes the objects that belong to one custom resource, and never another's.
type owner struct {
	*shared
	object client.Object
	owns   func(metav1.Object) bool
}

func kindOf(object client.Object) string { return reflect.TypeOf(object).Elem().Name() }

func exists(object client.Object) bool { return object.GetUID() != "" }

// find reads an object, whoever's it is. One that is absent comes back with only its name.
func (o owner) find(ctx context.Context, name string, into client.Object) error {
	err := apply.Get(ctx, o.Client, o.Live, client.ObjectKey{Namespace: o.object.GetNamespace(), Name: name}, into)
	into.SetNamespace(o.object.GetNamespace())
	into.SetName(name)
	return client.IgnoreNotFound(err)
}

// get is find for an object that must be the owner's own.
func (o owner) get(ctx context.Context, name string, into client.Object) error {
	if err := o.find(ctx, name, into); err != nil {
		return err
	}
	return o.check(into)
}

func (o owner) check(object client.Object) error {
	if exists(object) && !o.owns(object) {
		return resources.Problemf(v1alpha1.NameTakenReason,
			"the %s %s exists without the labels of this %s; if it is a restored one, put them back, and otherwise use another name", kindOf(object), object.GetName(), kindOf(o.object))
	}
	return nil
}

func (o owner) prepare(want runtime.ApplyConfiguration) (*apply.Desired, error) {
	return apply.Prepare(want, metav1.OwnerReference{
		APIVersion: v1alpha1.GroupVersion.String(), Kind: kindOf(o.object), Name: o.object.GetName(), UID: o.object.GetUID(), Controller: new(true),
	})
}

// put applies want over live, which came from get, unless they agree.
func (o owner) put(ctx context.Context, live client.Object, want runtime.ApplyConfiguration) error {
	desired, err := o.prepare(want)
	if err != nil || desired.Matches(live) {
		return err
	}
	if _, isSecret := live.(*corev1.Secret); isSecret {
		// What was issued on seeing an old copy must not replace what has been issued since.
		desired.Lock(live)
	}
	if err := desired.Send(ctx, o.Client, live); err != nil {
		return fmt.Errorf("applying the %s: %w", desired, err)
	}
	return nil
}

// ensure is get and put.
func (o owner) ensure(ctx context.Context, name string, live client.Object, want runtime.ApplyConfiguration) error {
	if err := o.get(ctx, name, live); err != nil {
		return err
	}
	return o.put(ctx, live, want)
}

// publish writes a Secret of kubeconfigs through its gate, as gate.Publish says.
func (o owner) publish(ctx context.Context, store gate.Store, secret *corev1ac.SecretApplyConfiguration, render func(gate.Files) (gate.Files, error)) (confirm func(), err error) {
	current := &corev1.Secret{}
	if err := o.get(ctx, *secret.Name, current); err != nil {
		return nil, err
	}
	// The write is locked to the latest read, so this one is kept.
	store.Secret = func(ctx context.Context) (gate.Files, error) {
		key := client.ObjectKeyFromObject(current)
		current = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
		if err := o.Live.Get(ctx, key, current); err != nil && !apierrors.IsNotFound(err) {
			return nil, err
		}
		return current.Data, o.check(current)
	}
	return gate.Publish(ctx, store, current.Data, render, func(files gate.Files) error { return o.put(ctx, current, secret.WithData(files)) })
}

// edit patches what change does to an object, if anything. It fails on a stale copy.
func edit(ctx context.Context, c client.Client, object client.Object, change func()) error {
	before := object.DeepCopyObject().(client.Object) //nolint:forcetypeassert // A copy has its original's type.
	if change(); reflect.DeepEqual(before, object) {
		return nil
	}
	return c.Patch(ctx, object, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
}
