// Package caches keeps what the operator holds in memory to what it needs, and has the right to see.
package caches

import (
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/health"
	"hearth.dev/hearth/internal/workload"
	"hearth.dev/hearth/resources"
)

// Options keep the manager's cache to what Hearth has made. No namespaces means all.
func Options(operatorNamespace string, namespaces []string) cache.Options {
	ours := labels.SelectorFromSet(labels.Set{v1alpha1.ManagedByLabel: v1alpha1.ManagedBy})
	own := func() map[string]cache.Config { return map[string]cache.Config{operatorNamespace: {}} }
	everywhere := func() map[string]cache.Config {
		all := Namespaces(namespaces)
		if all != nil {
			maps.Copy(all, own())
		}
		return all
	}
	secrets := Namespaces(namespaces)
	if secrets == nil {
		secrets = map[string]cache.Config{cache.AllNamespaces: {}}
	}
	// A DataStore's CA Secret is the user's, and has no label.
	secrets[operatorNamespace] = cache.Config{LabelSelector: labels.Everything()}
	controlPlanePods := resources.PodLabels("")
	delete(controlPlanePods, v1alpha1.TenantLabel)

	return cache.Options{
		DefaultNamespaces:        Namespaces(namespaces),
		DefaultTransform:         cache.TransformStripManagedFields(),
		DefaultWatchErrorHandler: health.ObserveListError,
		ByObject: map[client.Object]cache.ByObject{
			&v1alpha1.DataStore{}:           {Namespaces: own()},
			&v1alpha1.BackupStore{}:         {Namespaces: own()},
			&appsv1.StatefulSet{}:           {Namespaces: own(), Label: ours},
			&corev1.Secret{}:                {Namespaces: secrets, Label: ours},
			&corev1.Service{}:               {Namespaces: everywhere(), Label: ours},
			&policyv1.PodDisruptionBudget{}: {Namespaces: everywhere(), Label: ours},
			&appsv1.Deployment{}:            {Label: ours},
			&corev1.Pod{}:                   {Label: labels.SelectorFromSet(controlPlanePods), Transform: trimPod},
		},
	}
}

// Namespaces limit a cache. None means all.
func Namespaces(namespaces []string) map[string]cache.Config {
	if len(namespaces) == 0 {
		return nil
	}
	configs := map[string]cache.Config{}
	for _, namespace := range namespaces {
		configs[namespace] = cache.Config{}
	}
	return configs
}

// trimPod keeps, of a pod's spec, only the command lines that name the controllers' Leases.
func trimPod(object any) (any, error) {
	if pod, isPod := object.(*corev1.Pod); isPod {
		var kept []corev1.Container
		for _, c := range pod.Spec.Containers {
			if slices.Contains(workload.Controllers, c.Name) {
				kept = append(kept, corev1.Container{Name: c.Name, Command: c.Command, Args: c.Args})
			}
		}
		pod.Spec, pod.ManagedFields = corev1.PodSpec{Containers: kept}, nil
	}
	return object, nil
}

// SecretNames adds a cache of only the names of all Secrets, which tells when one that a spec names changes.
func SecretNames(manager ctrl.Manager, namespaces []string) (cache.Cache, error) {
	names, err := cache.New(manager.GetConfig(), cache.Options{
		HTTPClient: manager.GetHTTPClient(), Scheme: manager.GetScheme(), Mapper: manager.GetRESTMapper(),
		DefaultNamespaces: Namespaces(namespaces), DefaultWatchErrorHandler: health.ObserveListError,
		DefaultTransform: func(object any) (any, error) {
			if secret, isSecret := object.(*metav1.PartialObjectMetadata); isSecret {
				secret.ObjectMeta = metav1.ObjectMeta{
					Namespace: secret.Namespace, Name: secret.Name, ResourceVersion: secret.ResourceVersion,
				}
			}
			return object, nil
		},
	})
	if err != nil {
		return nil, err
	}
	return names, manager.Add(names)
}
