package backup

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
)

func TestNoNamespaceReachesTheArchivesOfAnotherOrOfItsNamesake(t *testing.T) {
	t.Parallel()
	ctx, s := t.Context(), withBucket(t, suite.NewSite(t))
	tenant, namespace := s.sleeper(t, "demo"), &corev1.Namespace{}
	put(t, tenant, "a", "private")
	backup := tenant.BackUp(t, "b")
	s.MergePatch(t, backup, `{"spec": {"deletionPolicy": "Delete"}}`)
	s.WaitReason(t, backup, v1alpha1.VerifiedReason, "")

	// borrow points an object at the archive, and tries to read and to delete it.
	borrow := func(namespace, reason string) {
		t.Helper()
		clone := s.TenantIn(t, namespace, "clone")
		pointer := clone.BackupObject("pointer")
		pointer.Annotations, pointer.Spec.DeletionPolicy = backup.Annotations, v1alpha1.DeletionPolicyDelete
		sandbox.Must(t, s.Client.Create(ctx, pointer))
		s.WaitReason(t, pointer, reason, "")
		clone.Create(t, sandbox.Replicas(0), sandbox.Unscheduled, sandbox.RestoreFrom("pointer", v1alpha1.IdentityNew))
		if reason == v1alpha1.VerifiedReason {
			expectValue(t, clone, "private")
		} else {
			clone.WaitFalse(t, v1alpha1.DataStoreReadyCondition, reason)
		}
		clone.Delete(t)
		sandbox.Must(t, s.Client.Delete(ctx, pointer))
	}
	other := s.NewNamespace(t)
	borrow(other, v1alpha1.NamespaceNotAllowedReason)
	s.awaitBackups(t, other)

	sandbox.Must(t, errors.Join(s.Client.Get(ctx, client.ObjectKey{Name: s.Namespace}, namespace),
		s.Client.Delete(ctx, namespace)))
	sandbox.Eventually(t, func() error { return s.CreateNamespace(ctx, s.Namespace) })
	s.relist(t)
	sandbox.Eventually(t, func() error {
		err := s.Client.Get(ctx, client.ObjectKeyFromObject(s.store), s.store)
		if left := s.store.Status.Unadopted; len(left) != 1 || left[0].UID != namespace.UID || left[0].Archives != 1 {
			return errors.Join(err, fmt.Errorf("unadopted are %+v", left))
		}
		return nil
	})
	borrow(s.Namespace, v1alpha1.NamespaceNotAllowedReason)
	s.awaitBackups(t, s.Namespace)

	// The namesake takes a backup of the same name, and then adopts the first.
	s.sleeper(t, "demo").BackUp(t, "b")
	s.MergePatch(t, s.store, fmt.Sprintf(`{"spec": {"adopt": [{"from": %q, "namespace": %q}]}}`,
		strings.ToUpper(string(namespace.UID)), " "+s.Namespace))
	var adopted *v1alpha1.TenantBackup
	sandbox.Eventually(t, func() error {
		var list v1alpha1.TenantBackupList
		if err := s.Client.List(ctx, &list, client.InNamespace(s.Namespace)); err != nil || len(list.Items) != 2 {
			return errors.Join(err, errors.New("the adopted archive has no object"))
		}
		adopted = &list.Items[1]
		return nil
	})
	s.WaitReason(t, adopted, v1alpha1.VerifiedReason, "")
	borrow(s.Namespace, v1alpha1.VerifiedReason)
	s.awaitBackups(t, s.Namespace, "b", adopted.Name)
	if archives := s.archives(t); len(archives) != 2 {
		t.Errorf("the bucket has %v", archives)
	}

	s.MergePatch(t, s.store, `{"spec": {"adopt": null}}`)
	s.WaitReason(t, adopted, v1alpha1.NamespaceNotAllowedReason, "adopt")
}
