package soot

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// view is a tenant as the management cluster's cache has it at one moment. Only tcp is a copy.
type view struct {
	tcp     *v1alpha1.TenantControlPlane
	ready   controlplane.Replicas
	service *corev1.Service
	admin   gate.Files
}

func look(ctx context.Context, w *status.Writer, key client.ObjectKey) (view, error) {
	v := view{tcp: &v1alpha1.TenantControlPlane{}, service: &corev1.Service{}}
	if err := w.Client.Get(ctx, key, v.tcp); err != nil {
		return view{}, err
	}
	pods, podsErr := w.Pods(ctx, v.tcp)
	admin, adminErr := cachedFiles(ctx, w, key.Namespace, v1alpha1.AdminKubeconfigSecretName(key.Name))
	v.ready, v.admin = controlplane.ReplicasOf(pods).Ready(), admin
	return v, errors.Join(podsErr, adminErr, client.IgnoreNotFound(w.Client.Get(ctx, key, v.service, client.UnsafeDisableDeepCopy)))
}

func cachedFiles(ctx context.Context, w *status.Writer, namespace, name string) (gate.Files, error) {
	var secret corev1.Secret
	err := w.Client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &secret, client.UnsafeDisableDeepCopy)
	return secret.Data, client.IgnoreNotFound(err)
}

// target is one way to a tenant's API servers. None is ever taken from a spec or a Secret.
type target struct {
	name, url string
}

func replicaTarget(replica controlplane.Replica) target {
	return target{"the replica " + replica.Name, resources.URL(v1alpha1.Endpoint{Host: replica.IP, Port: resources.APIServerPort})}
}

// replicas are the ready ones. Each has its own RBAC cache, so one answer says nothing about the others.
func (v view) replicas() []target {
	var targets []target
	for _, replica := range v.ready {
		targets = append(targets, replicaTarget(replica))
	}
	return targets
}

// paths are the replicas and the Service, which users' requests go through. Its URL is empty while it is absent.
func (v view) paths() []target {
	service := target{name: "the Service"}
	if address := v.service.Spec.ClusterIP; address != "" {
		service.url = resources.URL(v1alpha1.Endpoint{Host: address, Port: resources.ServiceEndpoint(v.service).Port})
	}
	return append(v.replicas(), service)
}

// covers reports whether every path of the later view was also one of this.
func (v view) covers(later view) bool {
	known := v.paths()
	return !slices.ContainsFunc(later.paths(), func(t target) bool { return !slices.Contains(known, t) })
}
