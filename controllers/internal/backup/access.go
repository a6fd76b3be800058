package backup

import (
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup/archive"
	"hearth.dev/hearth/resources"
)

// Archive is one that a namespace has been found entitled to, or is about to write.
type Archive struct {
	Store
	Path archive.Path
	// Adopted says that it is another namespace's, and so may only be read.
	Adopted bool
}

// URL is where the archive is.
func (a Archive) URL() string { return a.Bucket.URL(a.Path.String()) }

func (a Archive) annotation() string { return a.Name + "/" + a.Path.String() }

// Reference is what a TenantBackup's annotation says. Whoever may edit the object can write that, so it grants nothing.
func Reference(backup *v1alpha1.TenantBackup) (store string, path archive.Path, isBound bool) {
	store, text, _ := strings.Cut(backup.Annotations[v1alpha1.ArchiveAnnotation], "/")
	path, isBound = archive.ParsePath(text)
	return store, path, isBound
}

// Resolve returns the archive that a TenantBackup is bound to, if its namespace may read that.
func (s *Stores) Resolve(ctx context.Context, backup *v1alpha1.TenantBackup) (Archive, error) {
	name, path, isBound := Reference(backup)
	if !isBound {
		return Archive{}, resources.Problemf(v1alpha1.BackupNotFoundReason,
			"the TenantBackup %s has no archive yet; see kubectl describe tenantbackup %[1]s", backup.Name)
	}
	store, err := s.Get(ctx, name, backup.Namespace)
	if err != nil {
		return Archive{}, err
	}
	namespace, err := s.namespace(ctx, backup.Namespace)
	if err != nil {
		return Archive{}, err
	}
	adopted := path.NamespaceUID != namespace.UID
	if adopted && !slices.Contains(adoptedBy(store, backup.Namespace), path.NamespaceUID) {
		return Archive{}, resources.Problemf(v1alpha1.NamespaceNotAllowedReason,
			"the archive is another namespace's, and the BackupStore %s has no entry in adopt that gives it to this one", name)
	}
	opened, err := s.Open(ctx, store)
	return Archive{opened, path, adopted}, err
}

func (s *Stores) namespace(ctx context.Context, name string) (*corev1.Namespace, error) {
	namespace := &corev1.Namespace{}
	return namespace, s.Live.Get(ctx, client.ObjectKey{Name: name}, namespace)
}

// adoptedBy are the other namespaces whose archives this one may read.
func adoptedBy(store *v1alpha1.BackupStore, namespace string) (uids []types.UID) {
	for _, adoption := range store.Spec.Adopt {
		if tidy(adoption.Namespace) == namespace {
			uids = append(uids, tidy(adoption.From))
		}
	}
	return uids
}
