// Package backup tests backups, restores and clones against a real S3 server.
package backup

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
)

func TestMain(m *testing.M) { os.Exit(sandbox.Main(m)) }

// site has an operator of its own, and a default BackupStore.
type site struct {
	*sandbox.Site
	s3    *sandbox.S3
	store *v1alpha1.BackupStore
}

func newSite(t *testing.T, operatorFlags ...string) site {
	t.Helper()
	return withBucket(t, suite.NewPrivateSite(t, operatorFlags...))
}

func withBucket(t *testing.T, s *sandbox.Site) site {
	t.Helper()
	s3 := s.NewS3(t)
	return site{s, s3, s.UseS3(t, s3)}
}

// sleeper is a tenant that runs no API server, so that the test can write its keys and nothing else does.
func (s site) sleeper(t *testing.T, name string) *sandbox.Tenant {
	t.Helper()
	tenant := s.CreateTenant(t, name, sandbox.Replicas(0), sandbox.Unscheduled)
	tenant.WaitTrue(t, v1alpha1.RolledOutCondition)
	return tenant
}

func put(t *testing.T, tenant *sandbox.Tenant, key, value string) {
	t.Helper()
	_, err := tenant.Site.Etcd.Root.Put(t.Context(), tenant.StoragePrefix(t)+key, value)
	sandbox.Must(t, err)
}

// expectValue checks the key a.
func expectValue(t *testing.T, tenant *sandbox.Tenant, want string) {
	t.Helper()
	key := tenant.StoragePrefix(t) + "a"
	if got := tenant.Site.Etcd.Entries(t, key)[key].Value; got != want {
		t.Fatalf("%s is %q, want %q", key, got, want)
	}
}

// untouched returns a check that no key of the tenant has been written since this call, Hearth's own included.
func untouched(t *testing.T, tenant *sandbox.Tenant) (check func()) {
	t.Helper()
	prefix := tenant.StoragePrefix(t)
	before := tenant.Site.Etcd.Entries(t, prefix)
	return func() {
		t.Helper()
		if !reflect.DeepEqual(tenant.Site.Etcd.Entries(t, prefix), before) {
			t.Fatalf("the keys of %s have changed", tenant.Name)
		}
	}
}

// relist has the operator list the bucket now, and not within a minute.
func (s site) relist(t *testing.T) {
	t.Helper()
	sandbox.Must(t, s.Client.Get(t.Context(), client.ObjectKeyFromObject(s.store), s.store))
	s.MergePatch(t, s.store, fmt.Sprintf(`{"spec": {"defaults": {"keep": %d}}}`, 100+s.store.Generation))
}

func (s site) archives(t *testing.T) []string {
	t.Helper()
	return slices.DeleteFunc(s.s3.Keys(t), func(key string) bool { return !strings.HasSuffix(key, ".age") })
}

// awaitBackups waits until the namespace has TenantBackups of exactly these names, in order.
func (s site) awaitBackups(t *testing.T, namespace string, want ...string) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		var list v1alpha1.TenantBackupList
		err := s.Client.List(t.Context(), &list, client.InNamespace(namespace))
		var names []string
		for _, backup := range list.Items {
			names = append(names, backup.Name)
		}
		if err == nil && !slices.Equal(names, want) {
			return fmt.Errorf("the backups are %q, want %q", names, want)
		}
		return err
	})
}
