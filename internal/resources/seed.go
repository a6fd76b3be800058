package resources

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"

	"hearth.dev/hearth/internal/seed"
	"hearth.dev/hearth/resources"
)

const seedContainer = "seed"

// Seed is how the members of a managed etcd start on an empty volume. The zero value starts them at revision 1.
type Seed struct {
	Revision string
	// Image is Hearth's. PullSecrets are for members whose DataStore names none.
	Image       string
	PullSecrets []corev1.LocalObjectReference
}

// SeedOf is the Seed that a member's pod has.
func SeedOf(pod corev1.PodSpec) Seed {
	at := slices.IndexFunc(pod.InitContainers, func(c corev1.Container) bool { return c.Name == seedContainer })
	if at < 0 || len(pod.InitContainers[at].Args) != 3 {
		return Seed{}
	}
	return Seed{pod.InitContainers[at].Args[2], pod.InitContainers[at].Image, pod.ImagePullSecrets}
}

// AddTo gives a member's pod the init container. With etcd's resources, it adds nothing to what the pod asks for.
func (s Seed) AddTo(pod *corev1ac.PodSpecApplyConfiguration) {
	if s.Revision == "" {
		return
	}
	if len(pod.ImagePullSecrets) == 0 {
		for _, secret := range s.PullSecrets {
			pod.WithImagePullSecrets(corev1ac.LocalObjectReference().WithName(secret.Name))
		}
	}
	etcd := pod.Containers[0]
	data := etcd.VolumeMounts[0]
	pod.WithInitContainers(resources.RestrictedContainer(seedContainer, s.Image).
		WithArgs(seed.Command, *data.MountPath+"/data", s.Revision).WithResources(etcd.Resources).WithVolumeMounts(&data))
}
