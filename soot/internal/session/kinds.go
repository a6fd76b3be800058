package session

import (
	"net/url"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"hearth.dev/hearth/api/v1alpha1"
)

// Watch is a set of objects in the tenant: a collection's path, and the query that narrows it.
type Watch struct{ path, query string }

// mapper spares each session the tenant's discovery documents, whose size the tenant decides.
var mapper = meta.NewDefaultRESTMapper(nil)

// These are the kinds that soot can read and write, each with a Watch of the objects that Hearth has made.
var (
	ClusterRoles        = clusterKind(rbacv1.SchemeGroupVersion, "ClusterRole")
	ClusterRoleBindings = clusterKind(rbacv1.SchemeGroupVersion, "ClusterRoleBinding")
	Roles               = namespacedKind(rbacv1.SchemeGroupVersion, "Role", metav1.NamespaceAll)
	RoleBindings        = namespacedKind(rbacv1.SchemeGroupVersion, "RoleBinding", metav1.NamespaceAll)
	ConfigMaps          = namespacedKind(corev1.SchemeGroupVersion, "ConfigMap", metav1.NamespaceAll)
	ServiceAccounts     = namespacedKind(corev1.SchemeGroupVersion, "ServiceAccount", metav1.NamespaceSystem)
	Services            = namespacedKind(corev1.SchemeGroupVersion, "Service", metav1.NamespaceSystem)
	Deployments         = namespacedKind(appsv1.SchemeGroupVersion, "Deployment", metav1.NamespaceSystem)
	DaemonSets          = namespacedKind(appsv1.SchemeGroupVersion, "DaemonSet", metav1.NamespaceSystem)
	Endpoints           = namespacedKind(corev1.SchemeGroupVersion, "Endpoints", metav1.NamespaceDefault)
	EndpointSlices      = namespacedKind(discoveryv1.SchemeGroupVersion, "EndpointSlice", metav1.NamespaceDefault)
)

// Soot writes these only in a tenant that is over its quota, and looks at them again with each proof.
var (
	_ = clusterKind(admissionv1.SchemeGroupVersion, "ValidatingAdmissionPolicy")
	_ = clusterKind(admissionv1.SchemeGroupVersion, "ValidatingAdmissionPolicyBinding")
)

// Soot only reads these.
var (
	_ = namespacedKind(coordinationv1.SchemeGroupVersion, "Lease", "")
	_ = clusterKind(corev1.SchemeGroupVersion, "Node")
	_ = clusterKind(admissionv1.SchemeGroupVersion, "ValidatingWebhookConfiguration")
	_ = clusterKind(admissionv1.SchemeGroupVersion, "MutatingWebhookConfiguration")
)

// Named watches one object, whoever has made it.
func (w Watch) Named(name string) Watch {
	return Watch{w.path, "fieldSelector=" + url.QueryEscape("metadata.name="+name)}
}

func clusterKind(version schema.GroupVersion, kind string) Watch {
	return addKind(version.WithKind(kind), meta.RESTScopeRoot, "")
}

func namespacedKind(version schema.GroupVersion, kind, watchedNamespace string) Watch {
	return addKind(version.WithKind(kind), meta.RESTScopeNamespace, watchedNamespace)
}

func addKind(kind schema.GroupVersionKind, scope meta.RESTScope, namespace string) Watch {
	mapper.Add(kind, scope)
	path := "/apis/" + kind.GroupVersion().String()
	if kind.Group == corev1.GroupName {
		path = "/api/" + kind.Version
	}
	if namespace != "" {
		path += "/namespaces/" + namespace
	}
	plural, _ := meta.UnsafeGuessKindToResource(kind)
	ours := url.QueryEscape(v1alpha1.ManagedByLabel + "=" + v1alpha1.ManagedBy)
	return Watch{path + "/" + plural.Resource, "labelSelector=" + ours}
}
