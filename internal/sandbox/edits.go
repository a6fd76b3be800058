package sandbox

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
)

// Edit changes a TenantControlPlane.
type Edit = func(*v1alpha1.TenantControlPlane)

// Replicas is the Edit that sets spec.replicas.
func Replicas(n int32) Edit {
	return func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Replicas = &n }
}

// HarmlessEdit raises the generation and changes nothing that runs.
func HarmlessEdit(tcp *v1alpha1.TenantControlPlane) {
	if tcp.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete {
		tcp.Spec.DeletionPolicy = v1alpha1.DeletionPolicyRetain
	} else {
		tcp.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
	}
}

// ReissueNow asks for new leaf certificates.
func ReissueNow(tcp *v1alpha1.TenantControlPlane) {
	tcp.Spec.Certificates.RenewAfter = new(metav1.Now())
}

// MoveTo is the Edit that asks for a move from the DataStore that has the data.
func MoveTo(store string) Edit {
	return func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Spec.DataStoreRef.Name, tcp.Spec.Move = store, &v1alpha1.Move{From: tcp.Status.Storage.DataStore}
	}
}
