package controllers

import (
	"context"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

func (p *pass) tearDown(ctx context.Context) error {
	if controllerutil.ContainsFinalizer(p.tcp, v1alpha1.Finalizer) {
		if err := p.dismantle(ctx); err != nil {
			return err
		}
	}
	if err := letGo(ctx, p.Client, p.tcp); err != nil {
		return p.fail(v1alpha1.DataStoreReadyCondition, err)
	}
	return nil
}

// dismantle stops the pods, then settles the data, and deletes the identity last. Garbage
// collection takes the rest. Each step can be repeated after a crash.
func (p *pass) dismantle(ctx context.Context) error {
	// What gets erased hangs on the policy and the storage ID, so neither comes from a cache.
	if err := status.Refresh(ctx, p.Writer, p.tcp); err != nil {
		return err
	}
	if err := p.stopPods(ctx); err != nil {
		return p.fail(v1alpha1.RolledOutCondition, err)
	}
	p.set(status.False(v1alpha1.RolledOutCondition, v1alpha1.PendingReason, "the pods have stopped"))
	if err := p.readIdentity(ctx); err != nil {
		return p.fail(v1alpha1.CertificatesReadyCondition, err)
	}
	// An object that may not go keeps its data, so that Retain is still a choice.
	if err := removeFinalizer(ctx, client.NewDryRunClient(p.Client), p.tcp.DeepCopy()); err != nil {
		return p.fail(v1alpha1.DataStoreReadyCondition, err)
	}

	if p.tcp.Spec.DeletionPolicy == v1alpha1.DeletionPolicyRetain {
		p.retain(ctx)
	} else if err := p.erase(ctx); err != nil {
		return p.fail(v1alpha1.DataStoreReadyCondition, fmt.Errorf("the deletion waits, unless you set deletionPolicy to Retain: %w", err))
	}
	return nil
}

// stopPods waits for the pods, because an API server that still ran would write into the erased prefix.
func (p *pass) stopPods(ctx context.Context) error {
	deployment := &appsv1.Deployment{}
	if err := p.find(ctx, p.tcp.Name, deployment); err != nil {
		return err
	}
	if p.owns(deployment) && deployment.DeletionTimestamp == nil {
		if err := p.Client.Delete(ctx, deployment, client.Preconditions{UID: &deployment.UID}); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	if len(p.pods) > 0 {
		return resources.Problemf(v1alpha1.DeletingReason, "waiting for the pods to stop; if a node is lost, delete its Node")
	}
	return nil
}

func (p *pass) retain(ctx context.Context) {
	if p.tcp.Status.Storage.ID == "" {
		return
	}
	if err := p.release(ctx); err != nil {
		p.leave("the deletion policy is Retain; the claim stays too, because " + status.Message(err))
	} else {
		p.leave("the deletion policy is Retain")
	}
}

func (p *pass) erase(ctx context.Context) error {
	if p.tcp.Status.Storage.ID == "" {
		if p.initialised() {
			p.leave("this object never claimed the data")
			return nil
		}
		return p.deleteIdentity(ctx)
	}
	db, ledger, err := p.openLedger(ctx)
	if err != nil {
		return err
	}
	copies, err := p.waitingCopies(ctx)
	if err != nil {
		return err
	}
	switch others := slices.DeleteFunc(slices.Concat(ledger.Claims, copies), func(c storage.Claim) bool { return c.UID == p.tcp.UID }); {
	case len(others) > 0:
		if err := db.Release(ctx, ledger, p.tcp.UID); err != nil {
			return err
		}
		p.Events.Eventf(p.tcp, nil, corev1.EventTypeNormal, v1alpha1.DataRetainedReason, "Delete",
			"The data under /%s/ stays, because the tenant %s also claims it", p.tcp.Status.Storage.ID, others[0])
	case ledger.Marked && !ledger.Holds(p.tcp.UID):
		p.leave("this object has no claim on the data")
		return nil
	default:
		if err := db.Erase(ctx, ledger); err != nil {
			return err
		}
	}
	return p.deleteIdentity(ctx)
}

// waitingCopies are the tenants in this cluster that have the same identity, and would claim the data if they could.
func (p *pass) waitingCopies(ctx context.Context) ([]storage.Claim, error) {
	tenants, err := p.tenantsOn(ctx, p.tcp.Spec.DataStoreRef.Name)
	if err != nil {
		return nil, err
	}
	var copies []storage.Claim
	for i := range tenants {
		other := &tenants[i]
		// A restore may have brought status too, so only another ID rules a tenant out.
		if id := other.Status.Storage.ID; id != "" && id != p.tcp.Status.Storage.ID || other.DeletionTimestamp != nil {
			continue
		}
		var secret corev1.Secret
		if err := p.Client.Get(ctx, client.ObjectKey{Namespace: other.Namespace, Name: resources.DataStoreSecretName(other.Name)}, &secret); client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		var identity controlplane.Identity
		if p.dataStoreSecret().Load(&secret, &identity) == nil && identity.StorageID == p.tcp.Status.Storage.ID {
			copies = append(copies, storage.Claim{UID: other.UID, Namespace: other.Namespace, Name: other.Name})
		}
	}
	return copies, nil
}

func (p *pass) leave(why string) {
	p.Events.Eventf(p.tcp, nil, corev1.EventTypeNormal, v1alpha1.DataRetainedReason, "Delete",
		"The identity Secrets and the data in the DataStore %s stay: %s", p.tcp.Spec.DataStoreRef.Name, why)
}

// openLedger also works under an alarm, because deleting a tenant is how room is made.
func (p *pass) openLedger(ctx context.Context) (*storage.Etcd, storage.Ledger, error) {
	store, err := p.dataStore(ctx)
	if err != nil {
		return nil, storage.Ledger{}, err
	}
	if !conditions.IsTrue(store, v1alpha1.ReadyCondition) && conditions.GetReason(store, v1alpha1.ReadyCondition) != v1alpha1.AlarmReason {
		return nil, storage.Ledger{}, notReady(store)
	}
	return p.readLedger(ctx, store)
}

func (p *pass) release(ctx context.Context) error {
	db, ledger, err := p.openLedger(ctx)
	if err != nil || !ledger.Holds(p.tcp.UID) {
		return err
	}
	return db.Release(ctx, ledger, p.tcp.UID)
}

func (p *pass) deleteIdentity(ctx context.Context) error {
	for _, secret := range p.identity {
		if p.owns(secret.live) {
			if err := p.Client.Delete(ctx, secret.live, client.Preconditions{UID: &secret.live.UID}); client.IgnoreNotFound(err) != nil {
				return err
			}
		}
	}
	return nil
}

// handOver releases the claim of a tenant that has been moved, so that its successor holds the only one.
func (r *tenantReconciler) handOver(ctx context.Context, key client.ObjectKey) error {
	stored, _ := r.moved.Load(key)
	if tcp, wasMoved := stored.(*v1alpha1.TenantControlPlane); wasMoved && tcp.Status.Storage.ID != "" {
		if err := r.newPass(tcp).release(ctx); err != nil && status.ReasonOf(err) != v1alpha1.DataStoreNotFoundReason {
			return err
		}
	}
	r.moved.Delete(key)
	return nil
}
