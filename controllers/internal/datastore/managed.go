package datastore

import (
	"context"
	"errors"
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/diagnose"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/controllers/internal/storage/etcd"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	etcdresources "hearth.dev/hearth/resources/etcd"
)

func isManaged(store *v1alpha1.DataStore) bool {
	return store.Spec.Etcd != nil && store.Spec.Etcd.Managed != nil
}

// managedCheck is what a check of a managed etcd has found, beyond its health.
type managedCheck struct {
	// layout is empty if the StatefulSet could not be applied.
	layout    builders.Layout
	driver    *etcd.Driver
	status    etcd.Status
	hasQuorum bool
}

// checkManaged runs the etcd of a managed DataStore, and probes it.
func (r *Reconciler) checkManaged(
	ctx context.Context, store *v1alpha1.DataStore,
) (health storage.Health, found managedCheck, err error) {
	var applyErr error
	found.layout, applyErr = r.applyManaged(ctx, store)
	if found.driver, err = r.Stores.etcdDriver(ctx, store); err == nil {
		health, err = persist(store, func() (_ storage.Health, err error) {
			found.status, err = found.driver.Status(ctx)
			return etcd.HealthOf(found.status, err)
		})
	}
	switch found.hasQuorum = err == nil; {
	// An etcd that does not answer is explained by the earliest cause.
	case err != nil && applyErr != nil:
		return health, found, applyErr
	case err != nil:
		return health, found, errors.Join(r.checkMembers(ctx, store), err)
	case applyErr != nil && !status.IsStale(applyErr):
		// etcd serves, so its tenants are not made to suffer for this.
		r.Events.Eventf(store, nil, corev1.EventTypeWarning, status.ReasonOf(applyErr), "Apply",
			"%s", status.Message(applyErr))
	}
	if health.Isolates {
		return health, found, nil
	}
	if err := found.driver.EnableAuthentication(ctx); err != nil {
		return storage.Health{}, found, fmt.Errorf("enabling authentication: %w", err)
	}
	ctrl.LoggerFrom(ctx).Info("Enabled authentication in etcd")
	health, err = found.driver.Check(ctx)
	return health, found, err
}

// tend reports on a managed etcd's members and volumes, and takes the next step that they need.
func (r *Reconciler) tend(ctx context.Context, store *v1alpha1.DataStore, check managedCheck) error {
	members, err := r.observeMembers(ctx, store, check)
	if err != nil {
		return err
	}
	found := []metav1.Condition{r.membersCondition(ctx, store, members)}
	hasGrown := check.layout.Inputs != "" && store.Spec.Etcd.Managed.VolumeSize.Cmp(check.layout.VolumeSize) > 0
	// A member that is replaced may get a new claim.
	if sized := v1alpha1.VolumesSizedCondition; (hasGrown || conditions.Has(store, sized)) &&
		(!status.Holds(store, sized) || members.seats != nil) {
		found = append(found, r.growVolumes(ctx, store))
	}
	return errors.Join(status.Update(ctx, r.Writer, store, func() error {
		for _, condition := range found {
			conditions.Set(store, condition)
		}
		return nil
	}), r.heal(ctx, store, members))
}

func (r *Reconciler) applyManaged(ctx context.Context, store *v1alpha1.DataStore) (none builders.Layout, _ error) {
	objects := owned.ByLabel(r.Writer, store, v1alpha1.DataStoreLabel)
	name, now := etcdresources.Name(store), r.Stores.Clock.Now()
	ca, member, members := &corev1.Secret{}, &corev1.Secret{}, &appsv1.StatefulSet{}
	if err := errors.Join(
		objects.Get(ctx, etcdresources.CASecretName(store), ca),
		objects.Get(ctx, etcdresources.MemberSecretName(store), member),
		objects.Get(ctx, name, members),
	); err != nil {
		return none, err
	}
	if !owned.Exists(ca) {
		if owned.Exists(members) {
			return none, resources.Problemf(v1alpha1.SecretsMissingReason,
				"the Secret %s is gone, and a new CA would lock every tenant out; restore it from a backup", ca.Name)
		}
		minted, err := etcdresources.NewCASecret(store, now)
		if err != nil {
			return none, err
		}
		if err := r.Client.Create(ctx, minted); err != nil {
			return none, err
		}
		// Start over once the cache has it, because connections are made from there.
		return none, status.ErrStale
	}
	access, err := accessTo(store, ca, now)
	if err != nil {
		return none, err
	}
	certificate, err := etcdresources.MemberSecret(store, access, member, now)
	if err != nil {
		return none, err
	}
	err = errors.Join(
		objects.Apply(ctx, member, certificate),
		objects.Ensure(ctx, name, &corev1.Service{}, etcdresources.Service(store)),
		objects.Ensure(ctx, name, &policyv1.PodDisruptionBudget{}, etcdresources.DisruptionBudget(store)))
	layout, membersErr := r.applyMembers(ctx, store, func(*builders.Layout) {})
	return layout, errors.Join(err, membersErr)
}

func checkResources(store *v1alpha1.DataStore) error {
	if !isManaged(store) || store.Spec.Etcd.Managed.Resources.Unreadable == "" {
		return nil
	}
	return resources.Problemf(v1alpha1.ResourcesRefusedReason,
		"spec.etcd.managed.resources.%s, which is no usable quantity", store.Spec.Etcd.Managed.Resources.Unreadable)
}

// checkMembers says why members do not run, if Kubernetes knows.
func (r *Reconciler) checkMembers(ctx context.Context, store *v1alpha1.DataStore) error {
	members, key := &appsv1.StatefulSet{}, client.ObjectKey{Namespace: store.Namespace, Name: etcdresources.Name(store)}
	if err := r.Client.Get(ctx, key, members); err != nil {
		return client.IgnoreNotFound(err)
	}
	cause, err := diagnose.StatefulSet(ctx, r.Live, members, r.Stores.Clock.Now())
	// A volume that waits for its pod to be scheduled is no cause. Only the scheduler's words tell which waits for which.
	if cause == "" || strings.Contains(cause, "PersistentVolumeClaim") || strings.Contains(cause, "persistent volume") {
		if unbound := r.checkVolumes(ctx, store); unbound != nil || cause == "" {
			return errors.Join(unbound, err)
		}
	}
	return errors.Join(resources.Problemf(v1alpha1.MembersNotRunningReason, "%s", cause), err)
}
