package resources

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	appsv1ac "k8s.io/client-go/applyconfigurations/apps/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/utils/ptr"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/member"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/etcd"
)

// layoutAnnotation is on the members' pod template, and so each pod says what it was made for.
const layoutAnnotation = "hearth.dev/layout"

// Layout is what a managed etcd's StatefulSet holds beyond the DataStore's spec.
type Layout struct {
	// Size is the number of members that etcd knows of. It follows spec.replicas one at a time.
	Size int32 `json:"size"`
	// Revision, Established and the learner are as in member.Settings.
	Revision    uint64 `json:"revision,omitempty"`
	Established bool   `json:"established,omitempty"`
	Learner     string `json:"learner,omitempty"`
	LearnerID   uint64 `json:"learnerID,omitempty"`
	// Inputs is a digest of the user's settings. Hearth restarts a member only if its pod has another.
	Inputs string `json:"inputs"`
	// FirstInputs stands for those of the pods that Hearth 0.1.0 has made, which have no Layout.
	FirstInputs string `json:"firstInputs,omitempty"`
	// VolumeSize is that of the claim template, which cannot change.
	VolumeSize resource.Quantity `json:"volumeSize"`
}

// LayoutOf reads a pod's or a pod template's.
func LayoutOf(pod metav1.ObjectMeta) (layout Layout, found bool) {
	return layout, json.Unmarshal([]byte(pod.Annotations[layoutAnnotation]), &layout) == nil
}

// Members builds the StatefulSet of a managed etcd.
type Members struct {
	Store           *v1alpha1.DataStore
	ImageRepository string
	PlatformUIDs    bool
	// OperatorImage prepares the volumes. Without it no member can be replaced.
	OperatorImage string
	// PullSecrets are for that image, where the DataStore names none.
	PullSecrets []corev1.LocalObjectReference
}

// Released is the StatefulSet as Hearth 0.1.0 has rendered it, with a Layout's sizes.
func (m Members) Released(layout Layout) (*appsv1ac.StatefulSetApplyConfiguration, error) {
	store := m.Store.DeepCopy()
	managed := store.Spec.Etcd.Managed
	managed.Replicas, managed.VolumeSize = layout.Size, &layout.VolumeSize
	set := etcd.StatefulSet(store, m.ImageRepository)
	if m.PlatformUIDs {
		LeaveUIDsToPlatform(set.Spec.Template.Spec)
	}
	return set, Customize(set.Spec.Template, ptr.Deref(managed.Pod, v1alpha1.Pod{}))
}

// Inputs changes with whatever a member must be restarted for, and with nothing that Hearth adds.
func (m Members) Inputs() (string, error) {
	set, err := m.Released(Layout{Size: 1})
	template, encodeErr := json.Marshal(set.Spec.Template)
	return fmt.Sprintf("%.8x", sha256.Sum256(template)), errors.Join(err, encodeErr)
}

// StatefulSet replaces no pod by itself, because only Hearth knows whether the others are healthy.
func (m Members) StatefulSet(layout Layout) (*appsv1ac.StatefulSetApplyConfiguration, error) {
	set, err := m.Released(layout)
	encoded, encodeErr := json.Marshal(layout)
	set.Spec.WithUpdateStrategy(appsv1ac.StatefulSetUpdateStrategy().WithType(appsv1.OnDeleteStatefulSetStrategyType))
	pod := set.Spec.Template.WithAnnotations(map[string]string{layoutAnnotation: string(encoded)}).Spec
	// etcd serves nothing during a batch of a compaction, and its default of 1,000 revisions can be a gigabyte.
	server := pod.Containers[0].WithArgs(
		"--feature-gates=InitialCorruptCheck=true,CompactHashCheck=true", "--compaction-batch-limit=100")
	if layout.LearnerID != 0 {
		server.WithArgs("--initial-cluster-state=existing")
	}
	if m.OperatorImage == "" {
		return set, errors.Join(err, encodeErr)
	}

	if len(pod.ImagePullSecrets) == 0 {
		for _, secret := range m.PullSecrets {
			pod.WithImagePullSecrets(corev1ac.LocalObjectReference().WithName(secret.Name))
		}
	}
	volume := server.VolumeMounts[0]
	settings := member.Settings{
		Volume: *volume.MountPath, Revision: layout.Revision, Established: layout.Established,
		Name: "$(POD_NAME)", Learner: layout.Learner, LearnerID: layout.LearnerID,
	}
	// With etcd's resources, it adds nothing to what the pod asks for.
	pod.WithInitContainers(resources.RestrictedContainer("prepare", m.OperatorImage).WithArgs(settings.Args()...).
		WithEnv(resources.FieldEnv("POD_NAME", "metadata.name")).WithResources(server.Resources).WithVolumeMounts(&volume))
	return set, errors.Join(err, encodeErr)
}

// MemberName names a member and its pod.
func MemberName(store *v1alpha1.DataStore, ordinal int) string {
	return fmt.Sprint(etcd.Name(store), "-", ordinal)
}

// PeerURL is where the other members reach one. Its ID changes when it is replaced, and this does not.
func PeerURL(store *v1alpha1.DataStore, ordinal int) string {
	return fmt.Sprintf("https://%s.%s.%s.svc:2380", MemberName(store, ordinal), etcd.Name(store), store.Namespace)
}
