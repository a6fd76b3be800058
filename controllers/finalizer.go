package controllers

import (
	"context"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// removeFinalizer can be refused by an admission policy, or for want of a right.
func removeFinalizer(ctx context.Context, c client.Client, object client.Object) error {
	if err := edit(ctx, c, object, func() { controllerutil.RemoveFinalizer(object, v1alpha1.Finalizer) }); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("the deletion waits, because Hearth cannot remove its finalizer: %w", err)
	}
	return nil
}

// letGo is removeFinalizer, and says why the object stays, if it does.
func letGo(ctx context.Context, c client.Client, object client.Object) error {
	if err := removeFinalizer(ctx, c, object); err != nil || len(object.GetFinalizers()) == 0 {
		return err
	}
	return resources.Problemf(v1alpha1.DeletingReason,
		"Hearth has let go, and the deletion waits for other finalizers: %s", strings.Join(object.GetFinalizers(), ", "))
}

// deletionHeldUp is the Deleting condition of an object that err keeps from going.
func deletionHeldUp(err error) metav1.Condition {
	return status.True(v1alpha1.DeletingCondition, status.ReasonOf(err), status.Message(err))
}
