// Package backup reconciles BackupStores and TenantBackups. The bucket is the truth, and the objects follow it.
package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup/archive"
	"hearth.dev/hearth/controllers/internal/backup/bucket"
	"hearth.dev/hearth/resources"
)

// Stores finds BackupStores, and keeps the connection of each.
type Stores struct {
	// Cache has the BackupStores and their Secrets. Namespaces are read Live, since one may have been made anew.
	Cache, Live client.Reader
	// Namespace is the operator's.
	Namespace string

	mu          sync.Mutex
	connections map[string]connection
}

type connection struct {
	*bucket.Bucket
	spec               v1alpha1.S3
	credentialsVersion string
}

// Store is a BackupStore that is ready to use.
type Store struct {
	*v1alpha1.BackupStore
	Bucket *bucket.Bucket
	Keys   archive.Keys
}

// Get reads a BackupStore that allows the namespace.
func (s *Stores) Get(ctx context.Context, name, namespace string) (*v1alpha1.BackupStore, error) {
	store := &v1alpha1.BackupStore{}
	switch err := s.Cache.Get(ctx, client.ObjectKey{Namespace: s.Namespace, Name: name}, store); {
	case apierrors.IsNotFound(err):
		return nil, resources.Problemf(v1alpha1.BackupStoreNotFoundReason,
			"there is no BackupStore %s in the namespace %s; create it", name, s.Namespace)
	case err != nil:
		return nil, err
	case !allows(store, namespace):
		return nil, resources.Problemf(v1alpha1.NamespaceNotAllowedReason,
			"the BackupStore %s does not allow the namespace %s; add it to allowedNamespaces", name, namespace)
	}
	return store, nil
}

// Of reads the BackupStore that a tenant's archives go to.
func (s *Stores) Of(ctx context.Context, tcp *v1alpha1.TenantControlPlane) (*v1alpha1.BackupStore, error) {
	named := tcp.Spec.Backup.StoreRef.Name
	store, err := s.Get(ctx, cmp.Or(named, v1alpha1.DefaultBackupStoreName), tcp.Namespace)
	if _, isProblem := errors.AsType[*resources.Problem](err); isProblem && named == "" {
		return nil, resources.Problemf(v1alpha1.NoBackupStoreReason,
			"nothing is backed up, because the namespace %s has no BackupStore called default that allows this one", s.Namespace)
	}
	return store, err
}

func allows(store *v1alpha1.BackupStore, namespace string) bool {
	return slices.ContainsFunc(store.Spec.AllowedNamespaces, func(allowed string) bool {
		return tidy(allowed) == "*" || tidy(allowed) == namespace
	})
}

func tidy[Text ~string](text Text) Text {
	return Text(strings.ToLower(strings.TrimSpace(string(text))))
}

// CheckReady fails unless the BackupStore has passed its probe.
func CheckReady(store *v1alpha1.BackupStore) error {
	if conditions.IsTrue(store, v1alpha1.ReadyCondition) {
		return nil
	}
	cause := conditions.GetMessage(store, v1alpha1.ReadyCondition) //nolint:forbidigo // It is only quoted.
	return resources.Problemf(v1alpha1.BackupStoreNotReadyReason,
		"the BackupStore %s is not ready: %s", store.Name, cmp.Or(cause, "it has not been probed yet"))
}

// Open reads the BackupStore's Secrets. It sends the bucket no request.
func (s *Stores) Open(ctx context.Context, store *v1alpha1.BackupStore) (Store, error) {
	key, keyErr := s.secret(ctx, store.Spec.Encryption.AgeSecretName)
	credentials, err := s.secret(ctx, store.Spec.S3.CredentialsSecretName)
	if err := errors.Join(keyErr, err); err != nil {
		return Store{}, err
	}
	keys, err := archive.ParseKeys(key.Data[v1alpha1.AgeIdentityKey])
	if err != nil {
		return Store{}, unusable(key, fmt.Errorf("%s: %w", v1alpha1.AgeIdentityKey, err))
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	current := s.connections[store.Name]
	if current.Bucket == nil || current.spec != store.Spec.S3 ||
		current.credentialsVersion != credentials.ResourceVersion {
		current = connection{spec: store.Spec.S3, credentialsVersion: credentials.ResourceVersion}
		if current.Bucket, err = bucket.New(store.Spec.S3, credentials.Data); err != nil {
			return Store{}, unusable(credentials, err)
		}
		if s.connections == nil {
			s.connections = map[string]connection{}
		}
		s.connections[store.Name] = current
	}
	return Store{store, current.Bucket, keys}, nil
}

func (s *Stores) forget(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.connections, name)
}

// secret is empty for no name.
func (s *Stores) secret(ctx context.Context, name string) (*corev1.Secret, error) {
	secret, key := &corev1.Secret{}, client.ObjectKey{Namespace: s.Namespace, Name: name}
	if name == "" {
		return secret, nil
	}
	err := s.Cache.Get(ctx, key, secret)
	if apierrors.IsNotFound(err) {
		return nil, resources.Problemf(v1alpha1.SecretsMissingReason, "the Secret %s does not exist; create it", key)
	}
	return secret, err
}

func unusable(secret *corev1.Secret, cause error) error {
	return resources.Problemf(v1alpha1.SecretInvalidReason,
		"the Secret %s/%s is unusable: %v", secret.Namespace, secret.Name, cause)
}

// naming lists the BackupStores that name a Secret.
func (s *Stores) naming(ctx context.Context, secret client.Object) ([]v1alpha1.BackupStore, error) {
	if secret.GetNamespace() != s.Namespace {
		return nil, nil
	}
	var stores v1alpha1.BackupStoreList
	err := s.Cache.List(ctx, &stores)
	return slices.DeleteFunc(stores.Items, func(store v1alpha1.BackupStore) bool {
		name := secret.GetName()
		return name != store.Spec.S3.CredentialsSecretName && name != store.Spec.Encryption.AgeSecretName
	}), err
}
