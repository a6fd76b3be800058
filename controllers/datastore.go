package controllers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/etcd"
)

// healthInterval is how often each DataStore is asked about its health and alarms.
const healthInterval = 2 * time.Second

type dataStoreReconciler struct{ *shared }

func setupDataStores(manager ctrl.Manager, s *shared) error {
	return ctrl.NewControllerManagedBy(manager).WithOptions(s.controllerOptions()).
		For(&v1alpha1.DataStore{}, builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		Owns(&appsv1.StatefulSet{}).
		WatchesRawSource(s.askForDefaultDataStore()).
		Complete(dataStoreReconciler{s})
}

func (r dataStoreReconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	store := &v1alpha1.DataStore{}
	if err := r.Client.Get(ctx, request.NamespacedName, store); apierrors.IsNotFound(err) {
		metrics.ForgetDataStore(request.Name)
		return ctrl.Result{}, errors.Join(r.etcd.Close(request.Name), r.createDefaultDataStore(ctx, request.NamespacedName))
	} else if err != nil {
		return ctrl.Result{}, err
	}
	users, err := r.usersOf(ctx, store)
	if err != nil {
		return ctrl.Result{}, err
	}
	var heldUp error
	if store.DeletionTimestamp != nil {
		switch heldUp = r.finalize(ctx, store, users); {
		case heldUp == nil || status.IsStale(heldUp):
			return resultOf(heldUp, 0)
		case status.ReasonOf(heldUp) == v1alpha1.DeletingReason:
			return resultOf(r.abandon(ctx, store, heldUp), recheckInterval)
		}
	}

	db, health, err := r.inspect(ctx, store)
	if status.IsStale(err) || ctx.Err() != nil {
		return resultOf(err, 0)
	}
	ready := status.True(v1alpha1.ReadyCondition, v1alpha1.ReadyReason, "etcd answers, enforces authentication and has no alarm")
	if err != nil {
		ready = status.Failed(v1alpha1.ReadyCondition, err)
	}
	err = status.Update(ctx, r.Writer, store, func() error {
		conditions.Set(store, ready)
		store.Status.Tenants = new(int32(len(users))) //nolint:gosec // No cluster has that many objects.
		if heldUp != nil {
			conditions.Set(store, deletionHeldUp(heldUp))
		}
		return nil
	})
	if err == nil && store.Spec.Etcd.Managed != nil && health.Authenticates {
		err = r.maintain(ctx, store, db, health)
	}
	return resultOf(err, healthInterval)
}

// finalize lets a deleted DataStore go, or says why it stays.
func (r dataStoreReconciler) finalize(ctx context.Context, store *v1alpha1.DataStore, users []string) error {
	if len(users) > 0 {
		return resources.Problemf(v1alpha1.InUseReason, "waiting for %d tenants to be deleted: %s", len(users), strings.Join(users[:min(len(users), 6)], ", "))
	}
	return letGo(ctx, r.Client, store)
}

// abandon is for a DataStore that only others hold. Inspecting it would put back what garbage collection is taking.
func (r dataStoreReconciler) abandon(ctx context.Context, store *v1alpha1.DataStore, heldUp error) error {
	return status.Update(ctx, r.Writer, store, func() error {
		conditions.Delete(store, v1alpha1.ReadyCondition)
		conditions.Set(store, deletionHeldUp(heldUp))
		store.Status.Tenants = new(int32(0))
		return nil
	})
}

func (r dataStoreReconciler) usersOf(ctx context.Context, store *v1alpha1.DataStore) ([]string, error) {
	tenants, err := r.tenantsOn(ctx, store.Name)
	var users []string
	for i := range tenants {
		if hasData(&tenants[i]) {
			users = append(users, client.ObjectKeyFromObject(&tenants[i]).String())
		}
	}
	slices.Sort(users)
	return users, err
}

// inspect says why the DataStore is not ready, if it is not.
func (r dataStoreReconciler) inspect(ctx context.Context, store *v1alpha1.DataStore) (*storage.Etcd, storage.Health, error) {
	if store.DeletionTimestamp == nil {
		if err := edit(ctx, r.Client, store, func() { controllerutil.AddFinalizer(store, v1alpha1.Finalizer) }); err != nil {
			return nil, storage.Health{}, err
		}
	}
	managed := store.Spec.Etcd.Managed != nil
	var buildErr error
	if managed {
		buildErr = r.ensureManaged(ctx, store)
	}
	db, err := r.connect(ctx, store)
	if err != nil {
		return nil, storage.Health{}, cmp.Or(buildErr, err)
	}
	wasReady := conditions.IsTrue(store, v1alpha1.ReadyCondition)
	health, err := db.Check(ctx)
	if err != nil && wasReady {
		// Every tenant's gate hangs on this, so one slow answer is not enough.
		health, err = db.Check(ctx)
	}
	if err != nil {
		err = resources.Problemf(v1alpha1.UnreachableReason, "the operator cannot use etcd: %v; check that it runs, and its endpoints and CA", err)
		if managed {
			err = cmp.Or(buildErr, r.unboundVolume(ctx, store), err)
		}
		return db, storage.Health{}, err
	}
	metrics.ObserveDataStore(store.Name, health.Size, health.Quota)
	if buildErr != nil && !status.IsStale(buildErr) {
		// etcd serves, so its tenants are not made to suffer for this.
		r.Events.Eventf(store, nil, corev1.EventTypeWarning, status.ReasonOf(buildErr), "Apply", "%s", status.Message(buildErr))
	}

	if !health.Authenticates && managed {
		if err := db.EnableAuthentication(ctx); err != nil {
			return db, health, fmt.Errorf("enabling authentication: %w", err)
		}
		health.Authenticates = true
	}
	return db, health, faultOf(health)
}

func faultOf(health storage.Health) error {
	switch {
	case !health.Authenticates:
		return resources.Problemf(v1alpha1.AuthenticationDisabledReason,
			"etcd does not enforce authentication, so each tenant could read the others' data; give the user root the role root, and run etcdctl auth enable")
	case health.OutOfSpace():
		return resources.Problemf(v1alpha1.AlarmReason, "etcd has reached its quota and refuses writes (NOSPACE); raise the quota or delete data")
	case len(health.Alarms) > 0:
		return resources.Problemf(v1alpha1.AlarmReason, "etcd has the alarm %s; see etcdctl alarm list", health.Alarms[0].GetAlarm())
	}
	return nil
}

// connect returns the connection to a DataStore, without waiting for etcd.
func (s *shared) connect(ctx context.Context, store *v1alpha1.DataStore) (*storage.Etcd, error) {
	secret, key := &corev1.Secret{}, client.ObjectKey{Namespace: store.Namespace, Name: etcd.CASecretName(store)}
	if err := s.Client.Get(ctx, key, secret); apierrors.IsNotFound(err) {
		return nil, resources.Problemf(v1alpha1.SecretsMissingReason, "the Secret %s, with the CA of the DataStore %s, does not exist; create or restore it", key, store.Name)
	} else if err != nil {
		return nil, err
	}
	access, err := accessTo(store, secret)
	if err != nil {
		return nil, err
	}
	return s.etcd.Get(store.Name, access)
}

func accessTo(store *v1alpha1.DataStore, secret *corev1.Secret) (etcd.Access, error) {
	access, err := etcd.AccessTo(store, secret, time.Now())
	if err != nil {
		return access, resources.Problemf(v1alpha1.SecretInvalidReason, "the Secret %s of the DataStore %s is unusable: %v", secret.Name, store.Name, err)
	}
	return access, nil
}
