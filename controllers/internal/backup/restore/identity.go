package restore

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup/archive"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// encryptionKey is the key of the datastore Secret that encrypts a tenant's Secrets.
const encryptionKey = "encryption-key"

// target is the identity under which a new tenant gets its data.
type target struct {
	storageID     string
	keepsIdentity bool
	// hasHadData is set for an object that is made again over the identity that an earlier one has left.
	hasHadData bool
	rewrite    func(storage.Entries) storage.Entries
}

func (j *job) targetOf(ctx context.Context, m archive.Manifest) (target, error) {
	archived := m.Identity[len(m.Identity)-1]
	if j.tcp.Spec.RestoreFrom.Identity == v1alpha1.IdentityKeep {
		hasHadData, err := j.checkSecrets(ctx, m)
		if err == nil {
			err = j.checkUnused(ctx, m.StorageID)
		}
		return target{m.StorageID, true, hasHadData || status.IsInitialised(j.tcp), withoutOldTrust}, err
	}
	// The tenant's reconciler mints a clone's identity, as it does any other's.
	secrets, keys, err := j.Identity(ctx, j.tcp)
	if status.IsProblem(err) {
		return target{}, resources.Problemf(v1alpha1.RestoringReason, "waiting for the clone's identity: %v", err)
	} else if err != nil {
		return target{}, err
	}
	own := secrets[len(secrets)-1]
	from, to := [32]byte(archived.Data[encryptionKey]), [32]byte(own.Data[encryptionKey])
	return target{
		storageID: keys.StorageID, hasHadData: status.IsInitialised(j.tcp) || status.IsInitialised(&own),
		rewrite: func(entries storage.Entries) storage.Entries { return cloned(entries, from, to) },
	}, nil
}

// checkSecrets fails if a Secret of another identity stands where the archived one would go.
func (j *job) checkSecrets(ctx context.Context, m archive.Manifest) (hasHadData bool, err error) {
	// The datastore Secret comes first. If that is the archive's, the others may have been rotated since.
	for i, secret := range slices.Backward(controlplane.IdentitySecrets(j.tcp, j.Clock.Now())) {
		live := &corev1.Secret{}
		switch err := owned.ByTenant(j.Writer, j.tcp).Find(ctx, secret.Name, live); {
		case err != nil:
			return false, err
		case !owned.Exists(live):
		case !maps.EqualFunc(live.Data, m.Identity[i].Data, bytes.Equal):
			return false, resources.Problemf(v1alpha1.IdentityMismatchReason,
				"the Secret %s holds another identity than the backup; give this tenant another name", secret.Name)
		case i == len(m.Identity)-1:
			return status.IsInitialised(live), nil
		}
	}
	return false, nil
}

func (j *job) checkUnused(ctx context.Context, storageID string) error {
	var tenants v1alpha1.TenantControlPlaneList
	if err := j.Client.List(ctx, &tenants, client.UnsafeDisableDeepCopy); err != nil {
		return err
	}
	for i := range tenants.Items {
		if other := &tenants.Items[i]; other.Status.Storage.ID == storageID && other.UID != j.tcp.UID {
			return resources.Problemf(v1alpha1.IdentityInUseReason,
				"the tenant %s has the backup's identity; take that one back with a TenantRestore, or set identity to New "+
					"for a clone", client.ObjectKeyFromObject(other))
		}
	}
	return nil
}

// reserve records the storage ID, which keeps other restores off it and lets a deletion find what has been loaded.
func (j *job) reserve(ctx context.Context, storageID string) error {
	j.reserving.Lock()
	defer j.reserving.Unlock()
	if err := j.checkUnused(ctx, storageID); err != nil {
		return err
	}
	if err := j.UpdateTenant(ctx, j.tcp, func() error {
		j.tcp.Status.Storage.ID, j.tcp.Status.Storage.DataStore = storageID, j.store.Name
		return nil
	}); err != nil {
		return err
	}
	// The next restore looks in the cache.
	return wait.PollUntilContextTimeout(ctx, 5*time.Millisecond, stopPatience, true,
		func(ctx context.Context) (bool, error) {
			var cached v1alpha1.TenantControlPlane
			err := j.Client.Get(ctx, client.ObjectKeyFromObject(j.tcp), &cached)
			return cached.Status.Storage.ID == storageID, err
		})
}

// createObjects makes what the archive has of the tenant in the management cluster. It replaces nothing.
func (j *job) createObjects(ctx context.Context, m archive.Manifest) error {
	var objects []client.Object
	for name, data := range m.Accepted.Secrets {
		objects = append(objects, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: data})
	}
	// Before any pod, or soot would take their bindings for those of Kubeconfigs that have been deleted.
	for _, k := range m.Kubeconfigs {
		k.Spec.TenantControlPlaneRef.Name = j.tcp.Name
		objects = append(objects, &k)
	}
	// The datastore Secret says that there is data, so from then on nothing can be minted in place of the others.
	for i, wanted := range slices.Backward(controlplane.IdentitySecrets(j.tcp, j.Clock.Now())) {
		secret := m.Identity[i].DeepCopy()
		if secret.Name, secret.Labels = wanted.Name, resources.Labels(j.tcp.Name); i == len(m.Identity)-1 {
			metav1.SetMetaDataAnnotation(&secret.ObjectMeta, v1alpha1.InitializedAnnotation, "true")
			datastore.Location{Store: j.store.Name}.RecordOn(secret)
		}
		objects = append(objects, secret)
	}
	for _, object := range objects {
		object.SetNamespace(j.tcp.Namespace)
		if err := client.IgnoreAlreadyExists(j.Client.Create(ctx, object)); err != nil {
			return fmt.Errorf("creating %s from the backup: %w", object.GetName(), err)
		}
	}
	return nil
}
