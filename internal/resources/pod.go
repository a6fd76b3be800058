package resources

import (
	corev1 "k8s.io/api/core/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"
	"k8s.io/utils/ptr"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// InitialReplicas is what a Deployment in a tenant starts with, when its count is left to the tenant's admins.
const InitialReplicas = 2

// AddScheduling gives the pods that have these labels the user's scheduling rules and pull secrets.
func AddScheduling(spec *corev1ac.PodSpecApplyConfiguration, want v1alpha1.Pod, labels map[string]string) error {
	given, err := resources.Convert[corev1ac.PodSpecApplyConfiguration](corev1.PodSpec{
		NodeSelector: PlainStrings(want.NodeSelector), Affinity: want.Affinity, Tolerations: want.Tolerations,
		TopologySpreadConstraints: want.TopologySpreadConstraints, PriorityClassName: want.PriorityClassName,
	})
	spec.NodeSelector, spec.Affinity, spec.Tolerations = given.NodeSelector, given.Affinity, given.Tolerations
	spec.PriorityClassName = given.PriorityClassName
	AddPullSecrets(spec, want.ImagePullSecrets)
	for _, constraint := range given.TopologySpreadConstraints {
		if constraint.LabelSelector == nil {
			constraint.WithLabelSelector(metav1ac.LabelSelector().WithMatchLabels(labels))
		}
		spec.WithTopologySpreadConstraints(&constraint)
	}
	if len(spec.TopologySpreadConstraints) == 0 {
		spec.WithTopologySpreadConstraints(resources.Spread(labels)...)
	}
	return err
}

// AddPullSecrets leaves out repeats, which an apply would refuse.
func AddPullSecrets(spec *corev1ac.PodSpecApplyConfiguration, secrets []corev1.LocalObjectReference) {
	seen := map[string]bool{"": true}
	for _, secret := range secrets {
		if !seen[secret.Name] {
			seen[secret.Name] = true
			spec.WithImagePullSecrets(corev1ac.LocalObjectReference().WithName(secret.Name))
		}
	}
}

// Customize puts the user's metadata, scheduling rules and pull secrets on a template. Its own labels win.
func Customize(template *podTemplate, want v1alpha1.Pod) error {
	ours := template.Labels
	template.Labels, template.Spec.TopologySpreadConstraints = nil, nil
	template.WithLabels(PlainStrings(want.Labels)).WithLabels(ours).WithAnnotations(PlainStrings(want.Annotations))
	return AddScheduling(template.Spec, want, ours)
}

// LeaveUIDsToPlatform takes out the user and groups that Hearth chose. Those that a patch chose stay.
func LeaveUIDsToPlatform(pod *corev1ac.PodSpecApplyConfiguration) {
	have, ours := pod.SecurityContext, resources.RestrictedPod().SecurityContext
	if have == nil {
		return
	}
	if ptr.Equal(have.RunAsUser, ours.RunAsUser) {
		have.RunAsUser = nil
	}
	if ptr.Equal(have.RunAsGroup, ours.RunAsGroup) {
		have.RunAsGroup = nil
	}
	if ptr.Equal(have.FSGroup, ours.FSGroup) {
		have.FSGroup = nil
	}
}

// PlainStrings drops the type that gives labels and annotations their limits in a schema.
func PlainStrings[V ~string](values map[string]V) map[string]string {
	plain := make(map[string]string, len(values))
	for key, value := range values {
		plain[key] = string(value)
	}
	return plain
}
