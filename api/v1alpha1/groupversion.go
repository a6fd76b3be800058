// Package v1alpha1 holds Hearth's API: its kinds, conditions, reasons and well-known names.
//
// +kubebuilder:object:generate=true
// +groupName=hearth.dev
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion is the group and version of every kind in this package.
var GroupVersion = schema.GroupVersion{Group: "hearth.dev", Version: "v1alpha1"}

// AddToScheme registers Hearth's kinds.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion,
		&TenantControlPlane{}, &TenantControlPlaneList{},
		&TenantControlPlaneTemplate{}, &TenantControlPlaneTemplateList{},
		&DataStore{}, &DataStoreList{},
		&Kubeconfig{}, &KubeconfigList{},
		&BackupStore{}, &BackupStoreList{},
		&TenantBackup{}, &TenantBackupList{},
		&TenantRestore{}, &TenantRestoreList{},
		&TenantPool{}, &TenantPoolList{},
		&TenantClaim{}, &TenantClaimList{},
	)
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
