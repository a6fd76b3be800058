// Package options carries the operator's settings that are not part of the released Go API.
package options

import (
	"context"

	"hearth.dev/hearth/api/v1alpha1"
)

// DefaultSpoolSize is twice the default quota of a DataStore, since a restore holds two archives.
const DefaultSpoolSize = 4 << 30

// Options travel in the context that sets the controllers up, because the released structs can take no new fields.
type Options struct {
	// PlatformUIDs leaves the user and groups of every pod in the management cluster to its admission.
	PlatformUIDs bool
	// InfrastructureKinds are the kinds of Cluster API infrastructure that Hearth gives the endpoint to.
	InfrastructureKinds []string
	// Pod is the name of the operator's own. Without it, a managed etcd is neither seeded nor healed.
	Pod string
	// DefaultBackupStore, if set, is created under the name "default" whenever that is absent.
	DefaultBackupStore *v1alpha1.BackupStoreSpec
	// Gateways says which Gateways tenants may use, and under which names.
	Gateways Gateways
	// SpoolSize is how many bytes of archives may lie in the temporary directory at once.
	SpoolSize int64
}

type key struct{}

// Into returns a context that carries the options.
func Into(ctx context.Context, options Options) context.Context {
	return context.WithValue(ctx, key{}, options)
}

// From returns the options that the context carries, or else the defaults.
func From(ctx context.Context) Options {
	options, _ := ctx.Value(key{}).(Options)
	return options
}
