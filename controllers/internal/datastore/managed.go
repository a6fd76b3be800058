package datastore

import (
	"context"
	"errors"
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	appsv1ac "k8s.io/client-go/applyconfigurations/apps/v1"
	"k8s.io/utils/ptr"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/diagnose"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/apply"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	etcdresources "hearth.dev/hearth/resources/etcd"
)

func isManaged(store *v1alpha1.DataStore) bool {
	return store.Spec.Etcd != nil && store.Spec.Etcd.Managed != nil
}

// checkManaged runs the etcd of a managed DataStore, and probes it.
func (r *Reconciler) checkManaged(ctx context.Context, store *v1alpha1.DataStore) (storage.Health, error) {
	applyErr := r.applyManaged(ctx, store)
	health, err := r.probe(ctx, store)
	switch {
	// An etcd that does not answer is explained by the earliest cause.
	case err != nil && applyErr != nil:
		return health, applyErr
	case err != nil:
		return health, errors.Join(r.checkMembers(ctx, store), err)
	case applyErr != nil && !status.IsStale(applyErr):
		// etcd serves, so its tenants are not made to suffer for this.
		r.Events.Eventf(store, nil, corev1.EventTypeWarning, status.ReasonOf(applyErr), "Apply",
			"%s", status.Message(applyErr))
	}
	if health.Isolates {
		return health, nil
	}
	driver, err := r.Stores.etcdDriver(ctx, store)
	if err != nil {
		return health, err
	}
	if err := driver.EnableAuthentication(ctx); err != nil {
		return storage.Health{}, fmt.Errorf("enabling authentication: %w", err)
	}
	ctrl.LoggerFrom(ctx).Info("Enabled authentication in etcd")
	return driver.Check(ctx)
}

func (r *Reconciler) applyManaged(ctx context.Context, store *v1alpha1.DataStore) error {
	objects := owned.ByLabel(r.Writer, store, v1alpha1.DataStoreLabel)
	name, now := etcdresources.Name(store), r.Stores.Clock.Now()
	ca, member, members := &corev1.Secret{}, &corev1.Secret{}, &appsv1.StatefulSet{}
	if err := errors.Join(
		objects.Get(ctx, etcdresources.CASecretName(store), ca),
		objects.Get(ctx, etcdresources.MemberSecretName(store), member),
		objects.Get(ctx, name, members),
	); err != nil {
		return err
	}
	if !owned.Exists(ca) {
		if owned.Exists(members) {
			return resources.Problemf(v1alpha1.SecretsMissingReason,
				"the Secret %s is gone, and a new CA would lock every tenant out; restore it from a backup", ca.Name)
		}
		minted, err := etcdresources.NewCASecret(store, now)
		if err != nil {
			return err
		}
		if err := r.Client.Create(ctx, minted); err != nil {
			return err
		}
		// Start over once the cache has it, because connections are made from there.
		return status.ErrStale
	}
	access, err := accessTo(store, ca, now)
	if err != nil {
		return err
	}
	certificate, err := etcdresources.MemberSecret(store, access, member, now)
	if err != nil {
		return err
	}
	want, membersErr := r.statefulSet(ctx, store, members)
	err = errors.Join(
		objects.Apply(ctx, member, certificate),
		objects.Ensure(ctx, name, &corev1.Service{}, etcdresources.Service(store)),
		objects.Ensure(ctx, name, &policyv1.PodDisruptionBudget{}, etcdresources.DisruptionBudget(store)))
	if membersErr == nil {
		membersErr = objects.Apply(ctx, members, want)
	}
	return errors.Join(err, membersErr)
}

func (r *Reconciler) statefulSet(
	ctx context.Context, store *v1alpha1.DataStore, live *appsv1.StatefulSet,
) (*appsv1ac.StatefulSetApplyConfiguration, error) {
	if err := checkResources(store); err != nil {
		return nil, err
	}
	seed, err := r.chooseSeed(ctx, store, live)
	if err != nil {
		return nil, err
	}
	members, err := r.render(store, seed)
	// An upgrade of Hearth restarts no member. Its image comes with the next edit that restarts them anyway.
	if err == nil && seed.Revision != "" && !apply.WasApplied(live, members) {
		if seed, err = r.withOwnImage(ctx, seed); err != nil {
			return nil, err
		}
		return r.render(store, seed)
	}
	return members, err
}

func (r *Reconciler) render(
	store *v1alpha1.DataStore, seed builders.Seed,
) (*appsv1ac.StatefulSetApplyConfiguration, error) {
	members := etcdresources.StatefulSet(store, r.ImageRepository)
	if r.PlatformUIDs {
		builders.LeaveUIDsToPlatform(members.Spec.Template.Spec)
	}
	err := builders.Customize(members.Spec.Template, ptr.Deref(store.Spec.Etcd.Managed.Pod, v1alpha1.Pod{}))
	seed.AddTo(members.Spec.Template.Spec)
	return members, err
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

// checkVolumes fails if a member has no volume.
func (r *Reconciler) checkVolumes(ctx context.Context, store *v1alpha1.DataStore) error {
	var claims corev1.PersistentVolumeClaimList
	members := client.MatchingLabels(etcdresources.Labels(store))
	if err := r.Live.List(ctx, &claims, client.InNamespace(store.Namespace), members); err != nil {
		return err
	}
	for _, claim := range claims.Items {
		if claim.Status.Phase != corev1.ClaimBound {
			class := "there is no default StorageClass"
			if claim.Spec.StorageClassName != nil {
				class = "its StorageClass is " + *claim.Spec.StorageClassName
			}
			return resources.Problemf(v1alpha1.VolumeUnboundReason,
				"the PersistentVolumeClaim %s has no volume, and %s; see kubectl describe pvc", claim.Name, class)
		}
	}
	return nil
}
