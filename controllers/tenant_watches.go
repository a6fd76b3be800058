package controllers

import (
	"context"
	"errors"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/watch"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/etcd"
)

// Indexes of tenants in the cache.
const (
	dataStoreIndex = "datastore"
	secretIndex    = "secret"
)

func setupTenants(ctx context.Context, manager ctrl.Manager, s *shared) error {
	r := &tenantReconciler{shared: s}
	secretNames, err := newSecretNames(manager, s.Options)
	if err := errors.Join(err,
		watch.Index(ctx, manager.GetFieldIndexer(), secretIndex, controlplane.ReferencedSecrets),
		watch.Index(ctx, manager.GetFieldIndexer(), dataStoreIndex, func(tcp *v1alpha1.TenantControlPlane) []string {
			return []string{tcp.Spec.DataStoreRef.Name}
		}),
	); err != nil {
		return err
	}
	anySecret := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}}

	controller, err := ctrl.NewControllerManagedBy(manager).WithOptions(s.controllerOptions()).
		For(&v1alpha1.TenantControlPlane{}, builder.WithPredicates(watch.Changed(reconcilersPart), predicate.Funcs{DeleteFunc: r.rememberMoved})).
		Watches(&corev1.Service{}, watch.ByTenantLabel()).
		Watches(&corev1.Secret{}, watch.ByTenantLabel()).
		Watches(&corev1.Pod{}, watch.ByTenantLabel()).
		Watches(&appsv1.Deployment{}, watch.ByTenantLabel()).
		Watches(&policyv1.PodDisruptionBudget{}, watch.ByTenantLabel(), builder.WithPredicates(watch.Changed(budgetWithoutStatus))).
		Watches(&v1alpha1.DataStore{}, handler.EnqueueRequestsFromMapFunc(r.tenantsOfDataStore), builder.WithPredicates(watch.Changed(tenantsPartOfDataStore))).
		Watches(&corev1.Secret{}, handler.EnqueueRequestsFromMapFunc(r.tenantsOfDataStoreCA)).
		WatchesRawSource(source.Kind[client.Object](secretNames, anySecret, handler.EnqueueRequestsFromMapFunc(r.tenantsReferringTo))).
		Build(r)
	if err != nil {
		return err
	}
	r.clusters, err = newClusters(ctx, manager, controller)
	return err
}

// reconcilersPart leaves out what only soot writes, unless the reconciler is waiting for it.
func reconcilersPart(tcp *v1alpha1.TenantControlPlane) *v1alpha1.TenantControlPlane {
	part := &v1alpha1.TenantControlPlane{ObjectMeta: tcp.ObjectMeta, Status: tcp.Status}
	// While the Secret cannot be written, each pass records a new fingerprint. That must not start the next.
	part.ResourceVersion, part.Status.Phases, part.Status.AdminKubeconfig = "", nil, v1alpha1.CredentialStatus{}
	certificates := tcp.Status.Certificates
	if tcp.Status.Cluster.Name == "" && !isRotating(certificates.CARotation) && !isRotating(certificates.ServiceAccountKeyRotation) {
		part.Status.Conditions = slices.DeleteFunc(slices.Clone(part.Status.Conditions), func(c metav1.Condition) bool {
			return !slices.Contains([]string{
				v1alpha1.DataStoreReadyCondition, v1alpha1.CertificatesReadyCondition, v1alpha1.RolledOutCondition, v1alpha1.PausedCondition,
			}, c.Type)
		})
	}
	return part
}

func budgetWithoutStatus(budget *policyv1.PodDisruptionBudget) metav1.ObjectMeta {
	return metav1.ObjectMeta{Generation: budget.Generation, Labels: budget.Labels, OwnerReferences: budget.OwnerReferences}
}

func tenantsPartOfDataStore(store *v1alpha1.DataStore) *v1alpha1.DataStore {
	part := &v1alpha1.DataStore{Spec: store.Spec}
	if ready := conditions.Get(store, v1alpha1.ReadyCondition); ready != nil {
		part.Status.Conditions = []metav1.Condition{{Status: ready.Status, Reason: ready.Reason}}
	}
	return part
}

// tenantsOn lists the tenants that name a DataStore. They are the cache's own copies.
func (s *shared) tenantsOn(ctx context.Context, store string) ([]v1alpha1.TenantControlPlane, error) {
	var tenants v1alpha1.TenantControlPlaneList
	err := s.Client.List(ctx, &tenants, client.MatchingFields{dataStoreIndex: store}, client.UnsafeDisableDeepCopy)
	return tenants.Items, err
}

func (r *tenantReconciler) tenantsOfDataStore(ctx context.Context, store client.Object) []ctrl.Request {
	return watch.Requests(r.tenantsOn(ctx, store.GetName()))
}

func (r *tenantReconciler) tenantsOfDataStoreCA(ctx context.Context, secret client.Object) []ctrl.Request {
	var stores v1alpha1.DataStoreList
	if secret.GetNamespace() != r.OperatorNamespace || r.Client.List(ctx, &stores) != nil {
		return nil
	}
	var requests []ctrl.Request
	for i := range stores.Items {
		if store := &stores.Items[i]; etcd.CASecretName(store) == secret.GetName() {
			requests = append(requests, r.tenantsOfDataStore(ctx, store)...)
		}
	}
	return requests
}

func (r *tenantReconciler) tenantsReferringTo(ctx context.Context, secret client.Object) []ctrl.Request {
	var tenants v1alpha1.TenantControlPlaneList
	err := r.Client.List(ctx, &tenants, client.InNamespace(secret.GetNamespace()), client.MatchingFields{secretIndex: secret.GetName()})
	return watch.Requests(tenants.Items, err)
}

func (r *tenantReconciler) rememberMoved(deleted event.DeleteEvent) bool {
	if tcp, isTenant := deleted.Object.(*v1alpha1.TenantControlPlane); isTenant && isMoving(tcp) {
		r.moved.Store(client.ObjectKeyFromObject(tcp), tcp.DeepCopy())
	}
	return true
}
