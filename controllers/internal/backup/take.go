package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup/archive"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/accepted"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
)

// Archiver moves data from DataStores to buckets. Backups and restores share one.
type Archiver struct {
	*status.Writer
	Stores     *Stores
	DataStores *datastore.Stores
	Spool      *Spool
	Clock      clock.PassiveClock
}

// Take writes an archive of the tenant into the store, and reads it back. One that does not check out is deleted.
func (a *Archiver) Take(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, store Store, name string, scheduled bool,
) (Archive, *v1alpha1.ArchiveStatus, error) {
	start := a.Clock.Now()
	manifest, entries, err := a.snapshot(ctx, tcp)
	if err != nil {
		return Archive{}, nil, err
	}
	taken := Archive{Store: store, Path: archive.Path{
		NamespaceUID: manifest.NamespaceUID, StorageID: manifest.StorageID,
		Namespace: tcp.Namespace, Tenant: tcp.Name, Scheduled: scheduled, Name: name,
	}}
	if err := a.upload(ctx, taken, manifest, entries); err != nil {
		return Archive{}, nil, err
	}
	read, err := Verify(ctx, taken)
	if errors.Is(err, archive.ErrUnreadable) || err == nil && read.Revision != manifest.Revision {
		return Archive{}, nil, errors.Join(resources.Problemf(v1alpha1.BucketFailedReason,
			"the bucket has returned other bytes than were written to it"), store.Bucket.Delete(ctx, taken.Path.String()))
	} else if err != nil {
		return Archive{}, nil, err
	}
	read.Milliseconds = max(a.Clock.Since(start).Milliseconds(), 1)
	return taken, read, nil
}

func (a *Archiver) upload(ctx context.Context, to Archive, manifest archive.Manifest, entries storage.Entries) error {
	file, err := a.Spool.Create()
	if err != nil {
		return err
	}
	defer file.Close()
	if _, err := archive.Write(file, to.Keys, manifest, entries); err != nil {
		return err
	}
	return to.Bucket.Put(ctx, to.Path.String(), file.Content())
}

// Verify reads an archive from its bucket to its end.
func Verify(ctx context.Context, a Archive) (*v1alpha1.ArchiveStatus, error) {
	var reader *archive.Reader
	var totals archive.Totals
	file, err := a.Bucket.Get(ctx, a.Path.String(), func(content io.Reader) (err error) {
		if reader, err = archive.Open(content, a.Keys, a.Path); err == nil {
			totals, err = reader.Check()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	m := reader.Manifest
	return &v1alpha1.ArchiveStatus{
		URL: a.URL(), TakenAt: metav1.NewTime(m.TakenAt.Truncate(time.Second)), Version: m.History.Version,
		StorageID: m.StorageID, Revision: m.Revision, Keys: totals.Keys, DataBytes: totals.Bytes, SizeBytes: file.Size,
		ETag: file.ETag, KeyFingerprint: reader.KeyFingerprint, Adopted: a.Adopted,
	}, nil
}

// snapshot fixes the revision, and reads all but the data.
func (a *Archiver) snapshot(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane,
) (archive.Manifest, storage.Entries, error) {
	m, err := a.describe(ctx, tcp)
	if err != nil {
		return m, nil, err
	}
	store, driver, err := a.DataStores.Of(ctx, a.Live, tcp)
	if err != nil {
		return m, nil, err
	}
	if m.DataStoreID, err = driver.Identify(ctx); err != nil {
		return m, nil, fmt.Errorf("asking the DataStore %s: %w", store.Name, err)
	}
	m.TakenAt = a.Clock.Now().UTC()
	ledger, err := driver.Read(ctx, m.StorageID)
	if err != nil {
		return m, nil, fmt.Errorf("reading from the DataStore %s: %w", store.Name, err)
	} else if !ledger.Marked || !ledger.Holds(tcp.UID) {
		// An archive of nothing would pass for the latest, and push a good one out.
		return m, nil, noData(tcp)
	}
	m.Revision, m.History, m.Restores = ledger.Revision, ledger.History, ledger.Restores
	return m, driver.Dump(ctx, ledger), nil
}

func noData(tcp *v1alpha1.TenantControlPlane) error {
	return resources.Problemf(v1alpha1.TenantNotReadyReason,
		"the tenant %s has no data to back up; its condition DataStoreReady says why", tcp.Name)
}

// describe reads what the management cluster has of a tenant.
func (a *Archiver) describe(ctx context.Context, tcp *v1alpha1.TenantControlPlane) (archive.Manifest, error) {
	m, objects := archive.Manifest{Namespace: tcp.Namespace, Name: tcp.Name}, owned.ByTenant(a.Writer, tcp)
	if !datastore.HasData(tcp) {
		return m, noData(tcp)
	}
	namespace, err := a.Stores.namespace(ctx, tcp.Namespace)
	if err != nil {
		return m, err
	}
	identity, keys, err := a.Identity(ctx, tcp)
	if err != nil {
		return m, err
	}
	m.NamespaceUID, m.Identity, m.StorageID = namespace.UID, identity, keys.StorageID

	stored, service := &corev1.Secret{}, &corev1.Service{}
	kubeconfigs, err := a.Kubeconfigs(ctx, client.ObjectKeyFromObject(tcp))
	if err := errors.Join(err,
		objects.Find(ctx, accepted.SecretName(tcp.Name), stored), objects.Find(ctx, tcp.Name, service)); err != nil {
		return m, err
	}
	// What runs, and not an edit that has been refused.
	m.Accepted, _ = accepted.Decode(stored.Data[accepted.Key], tcp.Status.AcceptedSpec)
	if m.Accepted.Spec.Version == "" {
		m.Accepted.Spec = tcp.Spec
	}
	m.Accepted.Spec = m.Accepted.InEffect(tcp).Spec
	for _, port := range service.Spec.Ports {
		if port.Name == resources.APIServerPortName {
			m.NodePort = port.NodePort
		}
	}
	for _, k := range kubeconfigs {
		if k.DeletionTimestamp == nil {
			m.Kubeconfigs = append(m.Kubeconfigs, v1alpha1.Kubeconfig{ObjectMeta: portable(k.ObjectMeta), Spec: k.Spec})
		}
	}
	return m, nil
}

// Identity reads a tenant's identity Secrets, and fails unless each is usable.
func (a *Archiver) Identity(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane,
) ([]corev1.Secret, controlplane.Identity, error) {
	var keys controlplane.Identity
	wanted := controlplane.IdentitySecrets(tcp, a.Clock.Now())
	secrets := make([]corev1.Secret, len(wanted))
	// The CA comes last, because a rotation resumes only if no other Secret is ahead of it.
	for i, secret := range slices.Backward(wanted) {
		live := &corev1.Secret{}
		if err := owned.ByTenant(a.Writer, tcp).Find(ctx, secret.Name, live); err != nil {
			return nil, keys, err
		} else if !owned.Exists(live) {
			return nil, keys, resources.Problemf(v1alpha1.SecretsMissingReason, "the Secret %s does not exist", secret.Name)
		} else if err := secret.Load(live, &keys); err != nil {
			return nil, keys, unusable(live, err)
		}
		secrets[i] = corev1.Secret{ObjectMeta: portable(live.ObjectMeta), Type: live.Type, Data: live.Data}
	}
	return secrets, keys, nil
}

// portable keeps the name and Hearth's own annotations. The rest belongs to this cluster and its tools.
func portable(object metav1.ObjectMeta) metav1.ObjectMeta {
	annotations := maps.Clone(object.Annotations)
	maps.DeleteFunc(annotations, func(key, _ string) bool {
		return !strings.HasPrefix(key, v1alpha1.GroupVersion.Group+"/")
	})
	return metav1.ObjectMeta{Name: object.Name, Annotations: annotations}
}

// NewObject is the TenantBackup of an archive that exists.
func NewObject(a Archive, namespace, name string) *v1alpha1.TenantBackup {
	backup := &v1alpha1.TenantBackup{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: name, Annotations: map[string]string{v1alpha1.ArchiveAnnotation: a.annotation()},
		},
		Spec: v1alpha1.TenantBackupSpec{TenantControlPlaneRef: v1alpha1.TenantReference{Name: a.Path.Tenant}},
	}
	if a.Path.Scheduled {
		backup.Labels = map[string]string{v1alpha1.ScheduledLabel: "true"}
	}
	return backup
}
