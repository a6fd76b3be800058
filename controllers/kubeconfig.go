package controllers

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/watch"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
)

// kubeconfigReconciler writes a Kubeconfig's Secret and False. Soot makes the bindings and sets True.
type kubeconfigReconciler struct{ *shared }

func setupKubeconfigs(manager ctrl.Manager, s *shared) error {
	ofTenant := func(ctx context.Context, tcp client.Object) []ctrl.Request {
		return watch.Requests(s.Kubeconfigs(ctx, client.ObjectKeyFromObject(tcp)))
	}
	return ctrl.NewControllerManagedBy(manager).WithOptions(s.controllerOptions()).
		For(&v1alpha1.Kubeconfig{}, builder.WithPredicates(watch.Changed(withoutOwnWrites))).
		Watches(&corev1.Secret{}, watch.ByLabel(v1alpha1.KubeconfigLabel)).
		// Its status also tells of a rotation of the CA.
		Watches(&v1alpha1.TenantControlPlane{}, handler.EnqueueRequestsFromMapFunc(ofTenant)).
		Complete(kubeconfigReconciler{s})
}

// withoutOwnWrites keeps a Secret that cannot be written, and so gets a new fingerprint each time, from causing a hot loop.
func withoutOwnWrites(k *v1alpha1.Kubeconfig) *v1alpha1.Kubeconfig {
	part := &v1alpha1.Kubeconfig{ObjectMeta: k.ObjectMeta}
	part.ResourceVersion, part.Status.SecretName = "", k.Status.SecretName
	if reason := conditions.GetReason(k, v1alpha1.ReadyCondition); setBySoot[reason] || reason == v1alpha1.RevokedReason {
		part.Status.Conditions = []metav1.Condition{{Reason: reason}}
	}
	return part
}

func (r kubeconfigReconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	k, tcp := &v1alpha1.Kubeconfig{}, &v1alpha1.TenantControlPlane{}
	if err := r.Client.Get(ctx, request.NamespacedName, k); err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	if err := r.Client.Get(ctx, client.ObjectKey{Namespace: k.Namespace, Name: k.Spec.TenantControlPlaneRef.Name}, tcp); client.IgnoreNotFound(err) != nil {
		return ctrl.Result{}, err
	}
	switch {
	case conditions.IsTrue(tcp, v1alpha1.PausedCondition):
		return ctrl.Result{}, nil
	case k.DeletionTimestamp != nil:
		return resultOf(r.finalize(ctx, k, tcp), 0)
	}

	issuer := pki.NewIssuer(controlplane.KubeconfigPolicy(k, tcp), time.Now())
	err := r.issue(ctx, k, tcp, issuer)
	if status.IsStale(err) {
		return resultOf(err, 0)
	}
	writeErr := status.Update(ctx, r.Writer, k, func() error {
		k.Status.SecretName = resources.KubeconfigSecretName(k)
		if err != nil {
			// The old bytes may still work, and soot would take turns with this False in calling them proven.
			k.Status.Credential.ObservedGeneration = 0
		}
		if cause := cmp.Or(err, cannotServe(k, tcp)); cause != nil {
			gate.Of(k).Shut(status.ReasonOf(cause), status.Message(cause))
		} else if !setBySoot[conditions.GetReason(k, v1alpha1.ReadyCondition)] {
			gate.Of(k).AwaitProof()
		}
		return nil
	})
	return resultOf(cmp.Or(writeErr, err), until(issuer.NextRenewal))
}

// setBySoot are the reasons that are soot's to withdraw.
var setBySoot = map[string]bool{
	v1alpha1.ProvenReason: true, v1alpha1.SecretChangedReason: true, v1alpha1.BindingDriftedReason: true, v1alpha1.PhaseFailedReason: true,
	v1alpha1.CredentialRefusedReason: true, v1alpha1.CertificateMismatchReason: true, v1alpha1.UnreachableReason: true,
	v1alpha1.RoleNotFoundReason: true, v1alpha1.NamespaceNotFoundReason: true,
}

// cannotServe says why no credential can work in the tenant now.
func cannotServe(k *v1alpha1.Kubeconfig, tcp *v1alpha1.TenantControlPlane) error {
	name := k.Spec.TenantControlPlaneRef.Name
	switch {
	case !exists(tcp):
		return resources.Problemf(v1alpha1.TenantNotFoundReason, "there is no TenantControlPlane %s in this namespace; create it", name)
	case controlplane.DesiredReplicas(tcp) == 0:
		return resources.Problemf(v1alpha1.SleepingReason, "the tenant %s has zero replicas; scale it up to wake it", name)
	case !status.Serves(tcp):
		return resources.Problemf(v1alpha1.TenantNotReadyReason, "the tenant %s does not serve; see kubectl describe tcp %s", name, name)
	}
	return nil
}

func (r kubeconfigReconciler) issue(ctx context.Context, k *v1alpha1.Kubeconfig, tcp *v1alpha1.TenantControlPlane, issuer *pki.Issuer) error {
	// The ID is on the object, so it survives a restore, and a new object of the same name gets another.
	if err := edit(ctx, r.Client, k, func() {
		controllerutil.AddFinalizer(k, v1alpha1.Finalizer)
		if k.Annotations[v1alpha1.GroupIDAnnotation] == "" {
			metav1.SetMetaDataAnnotation(&k.ObjectMeta, v1alpha1.GroupIDAnnotation, strings.ToLower(rand.Text()))
		}
		if tcp.Status.Cluster.Name != "" {
			metav1.SetMetaDataLabel(&k.ObjectMeta, moveHierarchyLabel, "")
		}
	}); err != nil {
		return err
	}
	// A published admin.conf shows that the CA Secret is the tenant's own, and that the endpoint is known.
	if tcp.Status.AdminKubeconfig.Fingerprint == "" || tcp.DeletionTimestamp != nil {
		return cmp.Or(cannotServe(k, tcp), resources.Problemf(v1alpha1.TenantNotReadyReason, "the tenant %s has no certificates yet", tcp.Name))
	}

	o := owner{r.shared, k, func(object metav1.Object) bool {
		return metav1.IsControlledBy(object, k) || object.GetLabels()[v1alpha1.KubeconfigLabel] == k.Name
	}}
	name, caSecret := resources.KubeconfigSecretName(k), &corev1.Secret{}
	if cluster := tcp.Status.Cluster.Name; name == resources.ClusterKubeconfigSecretName(cluster) {
		return resources.Problemf(v1alpha1.NameTakenReason, "the Secret %s is reserved for the Cluster %s; create this object anew with another secretName", name, cluster)
	}
	if err := o.find(ctx, v1alpha1.CASecretName(tcp.Name), caSecret); err != nil {
		return err
	}
	ca, err := controlplane.AuthorityOf(caSecret, time.Now())
	if err != nil {
		return resources.Problemf(v1alpha1.TenantNotReadyReason, "the CA of the tenant %s is unusable; see kubectl describe tcp %s", tcp.Name, tcp.Name)
	}
	signer := controlplane.Signer{Tenant: tcp.Name, CA: ca, Issuer: issuer}
	store := gate.StoreOf(r.Writer, k)
	store.Update = func(ctx context.Context, decide func() error) error {
		return status.Update(ctx, r.Writer, k, func() error {
			// These go with the fingerprint, so that Ready never stands beside an older certificate's expiry.
			k.Status.SecretName, k.Status.Expiry = name, new(metav1.NewTime(issuer.NextExpiry))
			return decide()
		})
	}
	confirm, err := o.publish(ctx, store,
		controlplane.Secret(tcp, name, nil).WithLabels(map[string]string{v1alpha1.KubeconfigLabel: k.Name}),
		func(current gate.Files) (gate.Files, error) {
			return signer.Kubeconfig(k, tcp.Status.Endpoint, current)
		})
	if err != nil {
		return err
	}
	return store.Update(ctx, func() error { confirm(); return nil })
}

// finalize waits until soot has seen the bindings gone, unless the tenant serves nobody and will prune before it does.
func (r kubeconfigReconciler) finalize(ctx context.Context, k *v1alpha1.Kubeconfig, tcp *v1alpha1.TenantControlPlane) error {
	asleep := controlplane.DesiredReplicas(tcp) == 0 && ptr.Deref(tcp.Status.Replicas, 0) == 0
	if conditions.GetReason(k, v1alpha1.ReadyCondition) == v1alpha1.RevokedReason || !hasData(tcp) || tcp.DeletionTimestamp != nil || asleep {
		return r.release(ctx, k)
	}
	return status.Update(ctx, r.Writer, k, func() error {
		switch reason, cause := conditions.GetReason(k, v1alpha1.ReadyCondition), cannotServe(k, tcp); {
		case reason == v1alpha1.RevokedReason:
		case cause != nil:
			gate.Of(k).Shut(v1alpha1.RevocationPendingReason, "the deletion waits for the bindings to be removed, and "+cause.Error())
		case reason != v1alpha1.RevocationPendingReason:
			gate.Of(k).Shut(v1alpha1.RevocationPendingReason, "the deletion waits for the bindings to be removed")
		}
		return nil
	})
}

func (r kubeconfigReconciler) release(ctx context.Context, k *v1alpha1.Kubeconfig) error {
	err := letGo(ctx, r.Client, k)
	if err == nil || status.IsStale(err) {
		return err
	}
	return cmp.Or(status.Update(ctx, r.Writer, k, func() error {
		conditions.Set(k, deletionHeldUp(err))
		// Revoked stays, because it is what allows the next try.
		if conditions.GetReason(k, v1alpha1.ReadyCondition) != v1alpha1.RevokedReason {
			gate.Of(k).Shut(v1alpha1.DeletingReason, "the Kubeconfig is being deleted")
		}
		return nil
	}), err)
}
