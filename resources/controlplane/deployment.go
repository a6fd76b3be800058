package controlplane

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	appsv1ac "k8s.io/client-go/applyconfigurations/apps/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// Annotations of the pod template. The checksums roll the pods when what they mount changes.
const (
	versionAnnotation      = "hearth.dev/version"
	certificatesAnnotation = "hearth.dev/certificates-checksum"
	configAnnotation       = "hearth.dev/config-checksum"
)

// Deployment runs the template. A new pod is ready before an old one stops.
func Deployment(tcp *v1alpha1.TenantControlPlane, template *corev1ac.PodTemplateSpecApplyConfiguration) *appsv1ac.DeploymentApplyConfiguration {
	return appsv1ac.Deployment(tcp.Name, tcp.Namespace).WithLabels(resources.Labels(tcp.Name)).WithSpec(appsv1ac.DeploymentSpec().
		WithReplicas(DesiredReplicas(tcp)).
		WithSelector(metav1ac.LabelSelector().WithMatchLabels(resources.PodLabels(tcp.Name))).
		WithRevisionHistoryLimit(2).
		WithProgressDeadlineSeconds(300).
		WithStrategy(appsv1ac.DeploymentStrategy().WithType(appsv1.RollingUpdateDeploymentStrategyType).
			WithRollingUpdate(appsv1ac.RollingUpdateDeployment().WithMaxSurge(intstr.FromInt32(1)).WithMaxUnavailable(intstr.FromInt32(0)))).
		WithTemplate(template))
}

// PodTemplate is one replica of the control plane, given the content of the two Secrets that it mounts.
func PodTemplate(plan Plan, certificates, config Files) *corev1ac.PodTemplateSpecApplyConfiguration {
	labels := resources.PodLabels(plan.Tenant.Name)
	pod := resources.RestrictedPod().
		// The pods have no business with the management cluster's API.
		WithAutomountServiceAccountToken(false).WithEnableServiceLinks(false).
		WithTopologySpreadConstraints(resources.Spread(labels)...)
	addAPIServer(pod, plan)
	addControllerManager(pod, plan)
	addScheduler(pod, plan)
	if plan.Tenant.Spec.Addons.Konnectivity.Enabled {
		addKonnectivityServer(pod, plan)
	}
	return corev1ac.PodTemplateSpec().WithLabels(labels).WithSpec(pod).WithAnnotations(map[string]string{
		versionAnnotation:      plan.Version.String(),
		certificatesAnnotation: certificatesChecksum(plan, certificates),
		configAnnotation:       checksum(config),
		// kubectl logs shows this container unless told otherwise.
		"kubectl.kubernetes.io/default-container": apiServer,
	})
}

// certificatesChecksum covers the mounted CA key too, because ca.crt changes with it.
func certificatesChecksum(plan Plan, certificates Files) string {
	serviceAccount := plan.Identity.serviceAccount
	return checksum(Files{"leaves": []byte(checksum(certificates)), "sa.pub": serviceAccount.Cert, "sa.key": serviceAccount.Key})
}

// pkiDir is where each container finds its own credentials, and no other container's.
const pkiDir = "/etc/kubernetes/pki"

func pkiPath(file string) string { return pkiDir + "/" + file }

// addContainer adds a container with a volume of the same name that holds its credentials.
func addContainer(pod *corev1ac.PodSpecApplyConfiguration, container *corev1ac.ContainerApplyConfiguration, credentials ...*corev1ac.VolumeProjectionApplyConfiguration) {
	pod.WithVolumes(corev1ac.Volume().WithName(*container.Name).
		WithProjected(corev1ac.ProjectedVolumeSource().WithDefaultMode(0o440).WithSources(credentials...)))
	pod.WithContainers(container.WithVolumeMounts(corev1ac.VolumeMount().WithName(*container.Name).WithMountPath(pkiDir).WithReadOnly(true)))
}

// leaves projects files of the certificates Secret.
func (p Plan) leaves(files ...string) *corev1ac.VolumeProjectionApplyConfiguration {
	secret := corev1ac.SecretProjection().WithName(resources.CertificatesSecretName(p.Tenant.Name))
	for _, file := range files {
		secret.WithItems(corev1ac.KeyToPath().WithKey(file).WithPath(file))
	}
	return corev1ac.VolumeProjection().WithSecret(secret)
}

// keyPair projects an identity Secret.
func keyPair(secret, certFile, keyFile string) *corev1ac.VolumeProjectionApplyConfiguration {
	return corev1ac.VolumeProjection().WithSecret(corev1ac.SecretProjection().WithName(secret).WithItems(
		corev1ac.KeyToPath().WithKey(corev1.TLSCertKey).WithPath(certFile),
		corev1ac.KeyToPath().WithKey(corev1.TLSPrivateKeyKey).WithPath(keyFile)))
}

// kubernetesContainer runs one of Kubernetes' own programs, whose images have a wrapper as entry point.
func (p Plan) kubernetesContainer(program string, flags []flag) *corev1ac.ContainerApplyConfiguration {
	return resources.RestrictedContainer(program, p.Version.Image(p.ImageRepository, program)).
		WithCommand(program).WithArgs(render(flags)...)
}
