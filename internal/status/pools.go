package status

import (
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
)

// IsSpare reports whether a tenant is in a pool, waiting for a claim.
func IsSpare(tcp *v1alpha1.TenantControlPlane) bool {
	owner := metav1.GetControllerOfNoCopy(tcp)
	return owner != nil && owner.Kind == "TenantPool" && owner.APIVersion == v1alpha1.GroupVersion.String()
}

// ClaimCredential is that of a claim's admin kubeconfigs.
func ClaimCredential(claim *v1alpha1.TenantClaim) Credential {
	return Credential{claim, v1alpha1.AdminKubeconfigReadyCondition, &claim.Status.AdminKubeconfig}
}

// repeatGate gives a claim the Ready that GitOps tools look for.
func repeatGate(claim *v1alpha1.TenantClaim) {
	if gate := conditions.Get(claim, admin); gate != nil {
		ready := *gate
		ready.Type = v1alpha1.ReadyCondition
		meta.SetStatusCondition(&claim.Status.Conditions, ready)
	}
}
