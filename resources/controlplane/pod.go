package controlplane

import (
	"errors"
	"maps"
	"time"

	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/resources"
)

// Annotations of the pod template. A change in any of them rolls the pods.
const (
	// CertificatesAnnotation holds CertificatesChecksum.
	CertificatesAnnotation = "hearth.dev/certificates-checksum"
	configAnnotation       = "hearth.dev/config-checksum"
	versionAnnotation      = "hearth.dev/version"
	// RolloutAnnotation holds the latest spec.rollout.after that has come.
	RolloutAnnotation = "hearth.dev/rollout-after"
)

// PodTemplate is one replica of the control plane, given the content of the two Secrets that it mounts.
// It is built whole: with a refused flag or patch there is no template.
func PodTemplate(plan Plan, certificates, config Files) (*corev1ac.PodTemplateSpecApplyConfiguration, error) {
	tcp := plan.Tenant
	spec := resources.RestrictedPod().
		// The pods have no business with the management cluster's API.
		WithAutomountServiceAccountToken(false).WithEnableServiceLinks(false)
	err := errors.Join(builders.AddScheduling(spec, tcp.Spec.Pod, resources.PodLabels(tcp.Name)),
		addAPIServer(spec, plan), addControllerManager(spec, plan), addScheduler(spec, plan))
	if err != nil {
		return nil, err
	}
	if tcp.Spec.Addons.Konnectivity.Enabled {
		addKonnectivityServer(spec, plan)
	}
	if gateway := tcp.Status.Gateway; gateway != nil {
		spec.WithContainers(builders.TunnelServer(gateway.Image))
	}
	pod, err := withPatches(corev1ac.Pod(tcp.Name, tcp.Namespace).WithSpec(spec).
		WithLabels(builders.PlainStrings(tcp.Spec.Pod.Labels)).WithLabels(resources.PodLabels(tcp.Name)).
		// kubectl logs shows this container unless told otherwise.
		WithAnnotations(map[string]string{"kubectl.kubernetes.io/default-container": apiServer}).
		WithAnnotations(builders.PlainStrings(tcp.Spec.Pod.Annotations)), tcp.Spec.Patches)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(renameLease(pod), checkNodeMasks(pod, plan.Network.Pods)); err != nil {
		return nil, err
	}

	ours := map[string]string{
		versionAnnotation:      plan.Version.String(),
		CertificatesAnnotation: CertificatesChecksum(plan, certificates),
		configAnnotation:       checksum(config),
	}
	if plan.LastRollout != "" {
		ours[RolloutAnnotation] = plan.LastRollout
	}
	// Hearth's own labels and annotations go on last, so that no patch can take them away.
	pod.WithLabels(resources.PodLabels(tcp.Name)).WithAnnotations(ours)
	return corev1ac.PodTemplateSpec().WithLabels(pod.Labels).WithAnnotations(pod.Annotations).WithSpec(pod.Spec), nil
}

// LastRollout is the value of RolloutAnnotation, given its value so far. It only moves forward, so
// removing the field or setting a later time rolls nothing now.
func LastRollout(tcp *v1alpha1.TenantControlPlane, previous string, now time.Time) string {
	if after := tcp.Spec.Rollout.After; after != nil && !after.After(now) {
		return max(previous, after.UTC().Format(time.RFC3339))
	}
	return previous
}

// CertificatesChecksum covers every credential that the pods mount. A CA's key changes only with its leaves.
func CertificatesChecksum(plan Plan, certificates Files) string {
	mounted := maps.Clone(certificates)
	mounted["sa.key"] = plan.Identity.serviceAccount.Key
	return checksum(mounted)
}
