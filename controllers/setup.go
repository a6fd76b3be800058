// Package controllers holds the reconcilers of the management cluster. They never talk to a tenant's API server.
package controllers

import (
	"cmp"
	"context"
	"errors"

	"k8s.io/utils/clock"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup"
	"hearth.dev/hearth/controllers/internal/backup/restore"
	"hearth.dev/hearth/controllers/internal/caches"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/kubeconfig"
	"hearth.dev/hearth/controllers/internal/move"
	"hearth.dev/hearth/controllers/internal/pool"
	"hearth.dev/hearth/controllers/internal/quota"
	"hearth.dev/hearth/controllers/internal/tenant"
	unreleased "hearth.dev/hearth/internal/options"
	"hearth.dev/hearth/internal/status"
)

// Options are the operator's settings that concern the reconcilers.
type Options struct {
	// OperatorNamespace holds the DataStores.
	OperatorNamespace string
	// Namespaces are those to watch for tenants. None means all.
	Namespaces      []string
	ImageRepository string
	// DefaultDataStore, if set, is created under the name "default" whenever that is absent.
	DefaultDataStore *v1alpha1.ManagedEtcd
	// Concurrency is the number of objects of one kind that are reconciled at once.
	Concurrency int
}

// CacheOptions keep the manager's cache to what Hearth has made, in the namespaces where it has rights.
func CacheOptions(options Options) cache.Options {
	return caches.Options(options.OperatorNamespace, options.Namespaces)
}

// Setup adds the reconcilers to a manager whose cache was made with CacheOptions.
func Setup(ctx context.Context, manager ctrl.Manager, writer *status.Writer, options Options) error {
	secretNames, err := caches.SecretNames(manager, options.Namespaces)
	if err != nil {
		return err
	}
	stores := &datastore.Stores{Cache: writer.Client, Namespace: options.OperatorNamespace, Clock: clock.RealClock{}}
	backupStores := &backup.Stores{Cache: writer.Client, Live: writer.Live, Namespace: options.OperatorNamespace}
	archiver := &backup.Archiver{
		Writer: writer, Stores: backupStores, DataStores: stores, Clock: clock.RealClock{},
		Spool: &backup.Spool{Limit: cmp.Or(unreleased.From(ctx).SpoolSize, unreleased.DefaultSpoolSize)},
	}
	buckets := &backup.StoreReconciler{
		Writer: writer, Stores: backupStores, Namespaces: options.Namespaces,
		Default: unreleased.From(ctx).DefaultBackupStore,
	}
	tenants := &tenant.Reconciler{
		Writer: writer, Stores: stores, BackupStores: backupStores, Clock: clock.RealClock{},
		Namespaces: options.Namespaces, ImageRepository: options.ImageRepository, Options: unreleased.From(ctx),
	}
	dataStores := &datastore.Reconciler{
		Writer: writer, Stores: stores, ImageRepository: options.ImageRepository, Default: options.DefaultDataStore,
		Options: unreleased.From(ctx),
	}
	moves := &move.Reconciler{Writer: writer, Stores: stores, Clock: clock.RealClock{}}
	kubeconfigs := &kubeconfig.Reconciler{Writer: writer, Clock: clock.RealClock{}}
	return errors.Join(
		dataStores.Setup(ctx, manager, options.Concurrency),
		tenants.Setup(ctx, manager, options.Concurrency, secretNames),
		(&quota.Reconciler{Writer: writer, Stores: stores}).Setup(manager, options.Concurrency),
		(&pool.Reconciler{Writer: writer, Clock: clock.RealClock{}}).Setup(manager, options.Concurrency),
		(&pool.ClaimReconciler{Writer: writer, Clock: clock.RealClock{}}).Setup(manager, options.Concurrency),
		moves.Setup(manager),
		kubeconfigs.Setup(manager, options.Concurrency),
		buckets.Setup(manager, options.Concurrency),
		(&backup.Reconciler{Archiver: archiver}).Setup(manager),
		(&restore.Reconciler{Archiver: archiver, Moves: moves}).Setup(manager))
}
