package gate

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// AdminStore is the Store of a tenant's admin kubeconfigs.
func AdminStore(w *status.Writer, tcp *v1alpha1.TenantControlPlane) Store {
	return Store{
		Gate:    Admin(tcp),
		Refresh: func(ctx context.Context) error { return status.Refresh(ctx, w, tcp) },
		Update:  func(ctx context.Context, decide func() error) error { return w.UpdateTenant(ctx, tcp, decide) },
		Secret:  filesOf(w.Live, tcp.Namespace, v1alpha1.AdminKubeconfigSecretName(tcp.Name)),
	}
}

// StoreOf is the Store of a Kubeconfig.
func StoreOf(w *status.Writer, k *v1alpha1.Kubeconfig) Store {
	return Store{
		Gate:    Of(k),
		Refresh: func(ctx context.Context) error { return status.Refresh(ctx, w, k) },
		Update:  func(ctx context.Context, decide func() error) error { return status.Update(ctx, w, k, decide) },
		Secret:  filesOf(w.Live, k.Namespace, resources.KubeconfigSecretName(k)),
	}
}

func filesOf(reader client.Reader, namespace, name string) func(context.Context) (Files, error) {
	return func(ctx context.Context) (Files, error) {
		var secret corev1.Secret
		err := reader.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &secret)
		return secret.Data, client.IgnoreNotFound(err)
	}
}
