package controlplane

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/etcd"
)

// Plan is the spec together with everything that the reconciler has resolved for it.
type Plan struct {
	Tenant          *v1alpha1.TenantControlPlane
	Version         resources.Version
	Network         resources.Network
	ImageRepository string
	Service         *corev1.Service
	Endpoint        v1alpha1.Endpoint
	Identity        Identity
	Etcd            etcd.Access
	// Referenced holds those of ReferencedSecrets that exist, by name.
	Referenced map[string]Files
	// LastRollout comes from the function of that name.
	LastRollout string
}

// Files is the content of a Secret.
type Files = map[string][]byte

// Secret holds files that Hearth can make again.
func Secret(tcp *v1alpha1.TenantControlPlane, name string, files Files) *corev1ac.SecretApplyConfiguration {
	return corev1ac.Secret(name, tcp.Namespace).WithLabels(resources.Labels(tcp.Name)).WithData(files)
}

func checksum(files Files) string {
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		_, _ = fmt.Fprintf(digest, "%s %d %s", name, len(files[name]), files[name])
	}
	return hex.EncodeToString(digest.Sum(nil)[:16])
}
