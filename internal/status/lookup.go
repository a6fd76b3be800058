package status

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/watch"
)

const tenantIndex = "tenant"

// IndexByTenant lets Pods, Kubeconfigs and Backups find their objects in the cache.
func IndexByTenant(ctx context.Context, indexer client.FieldIndexer) error {
	return errors.Join(
		watch.Index(ctx, indexer, tenantIndex, func(pod *corev1.Pod) []string {
			return []string{pod.Labels[v1alpha1.TenantLabel]}
		}),
		watch.Index(ctx, indexer, tenantIndex, func(k *v1alpha1.Kubeconfig) []string {
			return []string{k.Spec.TenantControlPlaneRef.Name}
		}),
		watch.Index(ctx, indexer, tenantIndex, func(b *v1alpha1.TenantBackup) []string {
			return []string{b.Spec.TenantControlPlaneRef.Name}
		}))
}

// Pods lists a tenant's pods. They are the cache's own copies: do not change them.
func (w *Writer) Pods(ctx context.Context, tcp *v1alpha1.TenantControlPlane) ([]corev1.Pod, error) {
	var pods corev1.PodList
	err := w.Client.List(ctx, &pods, client.InNamespace(tcp.Namespace),
		client.MatchingFields{tenantIndex: tcp.Name}, client.UnsafeDisableDeepCopy)
	return pods.Items, err
}

// Kubeconfigs lists the Kubeconfigs that name a tenant.
func (w *Writer) Kubeconfigs(ctx context.Context, tenant client.ObjectKey) ([]v1alpha1.Kubeconfig, error) {
	var kubeconfigs v1alpha1.KubeconfigList
	err := w.Client.List(ctx, &kubeconfigs, client.InNamespace(tenant.Namespace),
		client.MatchingFields{tenantIndex: tenant.Name})
	return kubeconfigs.Items, err
}

// Backups lists the TenantBackups that name a tenant. They are the cache's own copies: do not change them.
func (w *Writer) Backups(ctx context.Context, tenant client.ObjectKey) ([]v1alpha1.TenantBackup, error) {
	var backups v1alpha1.TenantBackupList
	err := w.Client.List(ctx, &backups, client.InNamespace(tenant.Namespace),
		client.MatchingFields{tenantIndex: tenant.Name}, client.UnsafeDisableDeepCopy)
	return backups.Items, err
}

// Restores lists the TenantRestores in a namespace. They are the cache's own copies: do not change them.
func (w *Writer) Restores(ctx context.Context, namespace string) ([]v1alpha1.TenantRestore, error) {
	var restores v1alpha1.TenantRestoreList
	err := w.Client.List(ctx, &restores, client.InNamespace(namespace), client.UnsafeDisableDeepCopy)
	return restores.Items, err
}
