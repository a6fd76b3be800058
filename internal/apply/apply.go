// Package apply sends an object with server-side apply, and only when the live one differs from it.
package apply

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// digestAnnotation identifies what Hearth last applied. It shows that a field is no longer wanted,
// which no comparison with the live object can.
const digestAnnotation = "hearth.dev/applied"

// Desired is an object that is ready to compare and to send.
type Desired struct {
	// Untyped, because it must hold exactly the fields that were set, for any kind.
	object unstructured.Unstructured
}

// Prepare readies an object, with the owners that it should have.
func Prepare(want runtime.ApplyConfiguration, owners ...metav1.OwnerReference) (*Desired, error) {
	data, err := json.Marshal(want)
	if err != nil {
		return nil, err
	}
	d := &Desired{}
	if err := d.object.UnmarshalJSON(data); err != nil {
		return nil, err
	}
	if len(owners) > 0 {
		d.object.SetOwnerReferences(owners)
	}
	sum := sha256.Sum256(data)
	digest := hex.EncodeToString(sum[:12])
	return d, unstructured.SetNestedField(d.object.Object, digest, "metadata", "annotations", digestAnnotation)
}

// Key is the object's namespace and name.
func (d *Desired) Key() client.ObjectKey { return client.ObjectKeyFromObject(&d.object) }

// String is the object's kind and name, for messages.
func (d *Desired) String() string { return d.object.GetKind() + " " + d.object.GetName() }

// Blank is an empty object of the same kind and key, to read the live one into.
func (d *Desired) Blank(scheme *runtime.Scheme) (client.Object, error) {
	blank, err := scheme.New(d.object.GroupVersionKind())
	object, isObject := blank.(client.Object)
	if !isObject {
		return nil, errors.Join(err, errors.New(d.String()+" is of an unknown kind"))
	}
	object.SetName(d.object.GetName())
	object.SetNamespace(d.object.GetNamespace())
	return object, nil
}

// Supersedes reports whether Hearth last applied something else to live.
func (d *Desired) Supersedes(live client.Object) bool {
	applied := live.GetAnnotations()[digestAnnotation]
	return applied != "" && applied != d.object.GetAnnotations()[digestAnnotation]
}

// Matches reports whether live has everything that is desired. Defaults and what others add do not count.
func (d *Desired) Matches(live client.Object) bool {
	have, err := runtime.DefaultUnstructuredConverter.ToUnstructured(live)
	if err != nil {
		return false
	}
	have["apiVersion"], have["kind"] = d.object.GetAPIVersion(), d.object.GetKind()
	return contains(have, d.object.Object)
}

// WasApplied reports whether want is what Hearth last applied to live, whatever has become of that.
func WasApplied(live client.Object, want runtime.ApplyConfiguration) bool {
	d, err := Prepare(want)
	return err == nil && live.GetAnnotations()[digestAnnotation] == d.object.GetAnnotations()[digestAnnotation]
}

// Contains reports whether live has all that part sets, whoever has applied it.
func Contains(live client.Object, part runtime.ApplyConfiguration) bool {
	d, err := Prepare(part)
	if err != nil {
		return false
	}
	unstructured.RemoveNestedField(d.object.Object, "metadata", "annotations", digestAnnotation)
	return d.Matches(live)
}

// Lock makes Send fail with a conflict if live has changed since it was read. Without the UID, an apply would make an
// object again that has been deleted.
func (d *Desired) Lock(live client.Object) {
	d.object.SetResourceVersion(live.GetResourceVersion())
	d.object.SetUID(live.GetUID())
}

// SendReplicas makes Send write a count that is no part of what is desired. An apply that left out a count which
// Hearth once owned would reset it.
func (d *Desired) SendReplicas(count int32) error {
	return unstructured.SetNestedField(d.object.Object, int64(count), "spec", "replicas")
}

// Send applies the object, and leaves the server's answer in live.
func (d *Desired) Send(ctx context.Context, c client.Writer, live client.Object, options ...client.PatchOption) error {
	data, err := d.object.MarshalJSON()
	if err != nil {
		return err
	}
	options = append(options, client.FieldOwner(v1alpha1.ManagedBy), client.ForceOwnership)
	return c.Patch(ctx, live, client.RawPatch(types.ApplyPatchType, data), options...)
}

// Create makes the object and, unlike Send, fails if someone else has been quicker.
func (d *Desired) Create(ctx context.Context, c client.Writer) error {
	return c.Create(ctx, d.object.DeepCopy(), client.FieldOwner(v1alpha1.ManagedBy))
}
