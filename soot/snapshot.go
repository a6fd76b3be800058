package soot

import (
	"context"
	"errors"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/accepted"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/soot/internal/session"
)

// snapshot is a tenant as the management cluster's cache has it at one moment. It shares the cache's own objects.
type snapshot struct {
	tcp     *v1alpha1.TenantControlPlane
	service *corev1.Service
	admin   gate.Files
	targets session.Targets
	pods    []corev1.Pod
	// accepted is what the Secret with the accepted spec holds.
	accepted []byte
}

func takeSnapshot(ctx context.Context, w *status.Writer, key client.ObjectKey) (snapshot, error) {
	s := snapshot{tcp: &v1alpha1.TenantControlPlane{}, service: &corev1.Service{}}
	if err := w.Client.Get(ctx, key, s.tcp, client.UnsafeDisableDeepCopy); err != nil {
		return snapshot{}, err
	}
	pods, podsErr := w.Pods(ctx, s.tcp)
	admin, adminErr := cachedFiles(ctx, w, key.Namespace, v1alpha1.AdminKubeconfigSecretName(key.Name))
	serviceErr := client.IgnoreNotFound(w.Client.Get(ctx, key, s.service, client.UnsafeDisableDeepCopy))
	s.admin, s.targets, s.pods = admin, session.TargetsOf(pods, s.service), pods
	s.targets.Gateway = session.GatewayTargets(&s.tcp.Status)
	stored, storedErr := cachedFiles(ctx, w, key.Namespace, accepted.SecretName(key.Name))
	s.accepted = stored[accepted.Key]
	return s, errors.Join(podsErr, adminErr, serviceErr, storedErr)
}

// routineTargets are enough to repeat a proof that has passed. The Service of a tenant with a single pod can lead to
// no other, so the connection through it checks that pod too. A failure is retried on all targets.
func (s snapshot) routineTargets() session.Targets {
	targets := s.targets
	if len(s.pods) == 1 {
		targets.Replicas = nil
	}
	return targets
}

func cachedFiles(ctx context.Context, w *status.Writer, namespace, name string) (gate.Files, error) {
	var secret corev1.Secret
	err := w.Client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &secret, client.UnsafeDisableDeepCopy)
	return secret.Data, client.IgnoreNotFound(err)
}

// changeDetector returns a function that reports whether the inputs differ from those at its last call.
func changeDetector[Inputs any](inputs func(context.Context, snapshot) Inputs) func(context.Context, snapshot) bool {
	var last *Inputs
	return func(ctx context.Context, s snapshot) bool {
		now := inputs(ctx, s)
		changed := last == nil || !reflect.DeepEqual(*last, now)
		last = &now
		return changed
	}
}
