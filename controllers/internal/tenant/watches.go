package tenant

import (
	"context"
	"errors"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup"
	"hearth.dev/hearth/controllers/internal/clusterapi"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/gateway"
	"hearth.dev/hearth/controllers/internal/requeue"
	"hearth.dev/hearth/internal/health"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
	"hearth.dev/hearth/resources/controlplane"
)

const (
	secretIndex = "secret"
	// podDebounce outlasts the proof of a pod that has become ready, whose write a reconcile would get in the way of.
	// Soot does not wait, and is what shuts an open gate when the last replica stops being ready.
	podDebounce = 300 * time.Millisecond
)

// Setup adds the Reconciler to a manager. SecretNames is a cache of the metadata of all Secrets.
func (r *Reconciler) Setup(ctx context.Context, manager ctrl.Manager, concurrency int, secretNames cache.Cache) error {
	r.requeue = requeue.NewPolicy()
	if err := errors.Join(
		watch.Index(ctx, manager.GetFieldIndexer(), secretIndex, controlplane.ReferencedSecrets),
		watch.Index(ctx, manager.GetFieldIndexer(), configComponent, tenantOfConfig),
	); err != nil {
		return err
	}
	anySecret := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}}
	enqueue := handler.EnqueueRequestsFromMapFunc
	tenants, err := ctrl.NewControllerManagedBy(manager).WithOptions(requeue.ControllerOptions(concurrency)).
		For(&v1alpha1.TenantControlPlane{},
			builder.WithPredicates(watch.Changed(reconcilersPart), predicate.Funcs{DeleteFunc: r.rememberMoved})).
		Watches(&corev1.Service{}, watch.ByTenantLabel()).
		Watches(&corev1.Secret{}, watch.ByTenantLabel()).
		Watches(&corev1.Pod{}, watch.Debounced(podDebounce, watch.ByTenantLabel())).
		Watches(&appsv1.Deployment{}, watch.Debounced(podDebounce, watch.ByTenantLabel())).
		Watches(&policyv1.PodDisruptionBudget{}, watch.ByTenantLabel(),
			builder.WithPredicates(watch.Changed(budgetWithoutStatus))).
		Watches(&v1alpha1.DataStore{}, enqueue(r.tenantsOfDataStore),
			builder.WithPredicates(watch.Changed(tenantsPartOfDataStore))).
		Watches(&corev1.Secret{}, enqueue(r.tenantsOfDataStoreSecret)).
		Watches(&v1alpha1.BackupStore{}, enqueue(r.allTenants), builder.WithPredicates(watch.Changed(backup.Usability))).
		Watches(&v1alpha1.TenantBackup{}, watch.ByReference(func(b *v1alpha1.TenantBackup) []string {
			return []string{b.Spec.TenantControlPlaneRef.Name}
		})).
		Watches(&v1alpha1.TenantRestore{}, watch.ByReference(func(restore *v1alpha1.TenantRestore) []string {
			return []string{restore.Spec.TenantControlPlaneRef.Name}
		})).
		WatchesRawSource(source.Kind[client.Object](secretNames, anySecret, enqueue(r.tenantsReferencing))).
		WatchesRawSource(source.Func(r.pollMarkers)).
		Build(health.Track(r))
	if err != nil {
		return err
	}
	if r.gateways, err = gateway.Watch(manager, tenants, r.Writer, r.Gateways, r.Namespaces); err != nil {
		return err
	}
	r.clusters, err = clusterapi.Watch(ctx, manager, tenants)
	return err
}

// reconcilersPart leaves out what only soot writes, unless the reconciler is waiting for it.
func reconcilersPart(tcp *v1alpha1.TenantControlPlane) *v1alpha1.TenantControlPlane {
	part := &v1alpha1.TenantControlPlane{ObjectMeta: tcp.ObjectMeta, Status: tcp.Status}
	// While the Secret cannot be written, each reconcile records a new fingerprint. That must not start the next.
	part.ResourceVersion, part.Status.Phases, part.Status.AdminKubeconfig = "", nil, v1alpha1.CredentialStatus{}
	if move := tcp.Status.Move; move != nil {
		part.Status.Move = &v1alpha1.MoveStatus{Stage: move.Stage}
	}
	rotating := isRotating(tcp.Status.Certificates.CARotation) ||
		isRotating(tcp.Status.Certificates.ServiceAccountKeyRotation)
	if tcp.Status.Cluster.Name == "" && !rotating {
		part.Status.Conditions = slices.DeleteFunc(slices.Clone(part.Status.Conditions), func(c metav1.Condition) bool {
			return c.Type != v1alpha1.PausedCondition && !slices.Contains(status.ReconcilerConditions, c.Type)
		})
	}
	return part
}

func budgetWithoutStatus(budget *policyv1.PodDisruptionBudget) metav1.ObjectMeta {
	return metav1.ObjectMeta{Generation: budget.Generation, Labels: budget.Labels, OwnerReferences: budget.OwnerReferences}
}

// tenantsPartOfDataStore leaves out the message of Ready, which tenants do not quote.
func tenantsPartOfDataStore(store *v1alpha1.DataStore) *v1alpha1.DataStore {
	part := &v1alpha1.DataStore{Spec: store.Spec}
	for _, kind := range []string{v1alpha1.ReadyCondition, v1alpha1.VersionSupportedCondition} {
		condition := ptr.Deref(conditions.Get(store, kind), metav1.Condition{})
		condition.Message, condition.ObservedGeneration = "", 0 //nolint:forbidigo // Unread.
		part.Status.Conditions = append(part.Status.Conditions, condition)
	}
	return part
}

func (r *Reconciler) allTenants(ctx context.Context, _ client.Object) []ctrl.Request {
	var tenants v1alpha1.TenantControlPlaneList
	err := r.Client.List(ctx, &tenants, client.UnsafeDisableDeepCopy)
	return watch.Requests(tenants.Items, err)
}

func (r *Reconciler) tenantsOfDataStore(ctx context.Context, store client.Object) []ctrl.Request {
	return watch.Requests(r.Stores.Tenants(ctx, store.GetName()))
}

func (r *Reconciler) tenantsOfDataStoreSecret(ctx context.Context, secret client.Object) []ctrl.Request {
	var stores v1alpha1.DataStoreList
	if secret.GetNamespace() != r.Stores.Namespace || r.Client.List(ctx, &stores) != nil {
		return nil
	}
	var requests []ctrl.Request
	for i := range stores.Items {
		if store := &stores.Items[i]; datastore.SecretName(store) == secret.GetName() {
			requests = append(requests, r.tenantsOfDataStore(ctx, store)...)
		}
	}
	return requests
}

func (r *Reconciler) tenantsReferencing(ctx context.Context, secret client.Object) []ctrl.Request {
	var tenants v1alpha1.TenantControlPlaneList
	err := r.Client.List(ctx, &tenants,
		client.InNamespace(secret.GetNamespace()), client.MatchingFields{secretIndex: secret.GetName()})
	return watch.Requests(tenants.Items, err)
}
