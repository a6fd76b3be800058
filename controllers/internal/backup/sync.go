package backup

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup/archive"
	"hearth.dev/hearth/controllers/internal/backup/bucket"
	"hearth.dev/hearth/internal/status"
)

// maxUnadopted is the schema's limit.
const maxUnadopted = 1000

// listing is the archives in a bucket.
type listing map[archive.Path]bucket.File

func list(ctx context.Context, store Store) (listing, error) {
	files := listing{}
	if err := store.Bucket.List(ctx, "", func(file bucket.File) {
		if path, isArchive := archive.ParsePath(file.Name); isArchive {
			files[path] = file
		}
	}); err != nil {
		return nil, err
	}
	return files, nil
}

// folders has each namespace's archives, the latest first.
func (l listing) folders() map[types.UID][]archive.Path {
	folders := map[types.UID][]archive.Path{}
	for _, path := range slices.SortedFunc(maps.Keys(l), func(a, b archive.Path) int {
		return cmp.Or(l[b].Modified.Compare(l[a].Modified), strings.Compare(l[a].Name, l[b].Name))
	}) {
		folders[path.NamespaceUID] = append(folders[path.NamespaceUID], path)
	}
	return folders
}

// binding is an archive that has an object in a namespace.
type binding struct {
	namespace string
	path      archive.Path
}

// sync has archives that have changed read again, makes objects for those that have none, and reports those that
// no namespace can see.
func (r *StoreReconciler) sync(ctx context.Context, store Store, files listing) error {
	var backups v1alpha1.TenantBackupList
	if err := r.Client.List(ctx, &backups, client.UnsafeDisableDeepCopy); err != nil {
		return err
	}
	var errs []error
	bound, here := map[binding]bool{}, map[types.UID]bool{}
	for i := range backups.Items {
		backup := &backups.Items[i]
		name, path, isBound := Reference(backup)
		// Two BackupStores may name one bucket.
		if bound[binding{backup.Namespace, path}] = isBound; name != store.Name {
			if _, isListed := files[path]; isListed {
				errs = append(errs, r.takeOver(ctx, Archive{Store: store, Path: path}, backup.DeepCopy(), name))
			}
			continue
		}
		if isVerified(backup) && !backup.Status.Archive.Adopted {
			here[path.NamespaceUID] = true
		}
		if hasChanged(backup, store, files) {
			errs = append(errs, r.readAgain(ctx, store, backup.DeepCopy()))
		}
	}

	var unadopted []v1alpha1.UnadoptedNamespace
	for uid, paths := range files.folders() {
		isOwned, err := r.recreate(ctx, store, paths, paths[0].Namespace, bound, here[uid])
		for _, adoption := range store.Spec.Adopt {
			if tidy(adoption.From) == uid {
				_, adoptErr := r.recreate(ctx, store, paths, tidy(adoption.Namespace), bound, true)
				isOwned, err = true, errors.Join(err, adoptErr)
			}
		}
		if errs = append(errs, err); !isOwned && err == nil {
			unadopted = append(unadopted, v1alpha1.UnadoptedNamespace{
				UID: uid, Name: paths[0].Namespace, Archives: int32(len(paths)), //nolint:gosec // No bucket has that many.
				Latest: metav1.NewTime(files[paths[0]].Modified.Truncate(time.Second)),
			})
		}
	}
	slices.SortFunc(unadopted, func(a, b v1alpha1.UnadoptedNamespace) int {
		return cmp.Or(b.Latest.Compare(a.Latest.Time), cmp.Compare(a.UID, b.UID))
	})
	return errors.Join(append(errs, status.Update(ctx, r.Writer, store.BackupStore, func() error {
		store.Status.Unadopted = unadopted[:min(len(unadopted), maxUnadopted)]
		return nil
	}))...)
}

// takeOver binds a backup to this BackupStore if its own is gone, as after a change of name.
func (r *StoreReconciler) takeOver(ctx context.Context, to Archive, backup *v1alpha1.TenantBackup, from string) error {
	err := r.Client.Get(ctx, client.ObjectKey{Namespace: r.Stores.Namespace, Name: from}, &v1alpha1.BackupStore{})
	if !apierrors.IsNotFound(err) {
		return err
	}
	return bind(ctx, r.Client, backup, to)
}

// hasChanged reports whether what a bound TenantBackup says may no longer hold.
func hasChanged(backup *v1alpha1.TenantBackup, store Store, files listing) bool {
	_, path, _ := Reference(backup)
	file, isListed := files[path]
	if backup.DeletionTimestamp != nil || !isVerified(backup) {
		return backup.Status.State == v1alpha1.BackupMissing && isListed
	}
	read := backup.Status.Archive
	return !isListed || file.ETag != read.ETag || file.Size != read.SizeBytes || !stillOpens(backup, store)
}

// stillOpens reports whether the store's settings still lead the namespace to a verified archive.
func stillOpens(backup *v1alpha1.TenantBackup, store Store) bool {
	_, path, _ := Reference(backup)
	read := backup.Status.Archive
	return read.URL == store.Bucket.URL(path.String()) && store.Keys.Has(read.KeyFingerprint) &&
		allows(store.BackupStore, backup.Namespace) &&
		(!read.Adopted || slices.Contains(adoptedBy(store.BackupStore, backup.Namespace), path.NamespaceUID))
}

func (r *StoreReconciler) readAgain(ctx context.Context, store Store, backup *v1alpha1.TenantBackup) error {
	if _, path, _ := Reference(backup); isVerified(backup) && stillOpens(backup, store) {
		// The archive may be younger than the listing.
		file, err := store.Bucket.Stat(ctx, path.String())
		if read := backup.Status.Archive; err == nil && file.ETag == read.ETag && file.Size == read.SizeBytes {
			return nil
		} else if err != nil && !errors.Is(err, bucket.ErrNotFound) {
			return err
		}
	}
	return reset(ctx, r.Writer, backup)
}

// resetAll withdraws Ready from the backups of a BackupStore that is gone.
func (r *StoreReconciler) resetAll(ctx context.Context, store string) error {
	var backups v1alpha1.TenantBackupList
	errs := []error{r.Client.List(ctx, &backups, client.UnsafeDisableDeepCopy)}
	for i := range backups.Items {
		if name, _, _ := Reference(&backups.Items[i]); name == store && isVerified(&backups.Items[i]) {
			errs = append(errs, reset(ctx, r.Writer, backups.Items[i].DeepCopy()))
		}
	}
	return errors.Join(errs...)
}

// recreate gives one folder's archives their objects in a namespace, if that is entitled to them, and reports whether
// it is. While none is missing, it goes by what is believed.
func (r *StoreReconciler) recreate(
	ctx context.Context, store Store, paths []archive.Path, name string, bound map[binding]bool, believed bool,
) (isEntitled bool, err error) {
	uid := paths[0].NamespaceUID
	missing := slices.DeleteFunc(slices.Clone(paths), func(path archive.Path) bool { return bound[binding{name, path}] })
	if len(r.Namespaces) > 0 && !slices.Contains(r.Namespaces, name) {
		return false, nil
	} else if len(missing) == 0 && believed {
		return true, nil
	}
	namespace, err := r.Stores.namespace(ctx, name)
	if err != nil {
		return false, client.IgnoreNotFound(err)
	}
	isEntitled = namespace.UID == uid || slices.Contains(adoptedBy(store.BackupStore, name), uid)
	if !isEntitled || namespace.DeletionTimestamp != nil || !allows(store.BackupStore, name) {
		return isEntitled, nil
	}
	var errs []error
	for _, path := range missing {
		errs = append(errs, r.createObject(ctx, Archive{Store: store, Path: path}, name))
		bound[binding{name, path}] = true
	}
	return true, errors.Join(errs...)
}

func (r *StoreReconciler) createObject(ctx context.Context, found Archive, namespace string) error {
	// Retention may have deleted it since the listing.
	if _, err := found.Bucket.Stat(ctx, found.Path.String()); errors.Is(err, bucket.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	name, namesake := found.Path.Name, &v1alpha1.TenantBackup{}
	switch err := r.Live.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, namesake); {
	case apierrors.IsNotFound(err):
	case err != nil:
		return err
	default:
		_, path, isBound := Reference(namesake)
		if path == found.Path || !isBound && namesake.Spec.TenantControlPlaneRef.Name == found.Path.Tenant {
			// It has this archive, or is about to find it.
			return nil
		}
		digest := sha256.Sum256([]byte(found.Path.String()))
		name = fmt.Sprintf("%s-%x", strings.TrimRight(name[:min(len(name), 190)], ".-"), digest[:3])
	}
	err := client.IgnoreAlreadyExists(r.Client.Create(ctx, NewObject(found, namespace, name)))
	if apierrors.IsInvalid(err) {
		// Hearth did not write a file that no object can be named after.
		return nil
	}
	return err
}
