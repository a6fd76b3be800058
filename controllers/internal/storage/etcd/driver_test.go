package etcd

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage/storagetest"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources/controlplane"
	etcdresources "hearth.dev/hearth/resources/etcd"
	"hearth.dev/hearth/resources/pki"
)

func TestMain(m *testing.M) { os.Exit(sandbox.MainOfLightTests(m)) }

func accessTo(t *testing.T, server *sandbox.Etcd) etcdresources.Access {
	t.Helper()
	store, secret := server.DataStore("hearth", "default")
	access, err := etcdresources.AccessTo(store, secret, time.Now())
	sandbox.Must(t, err)
	return access
}

func start(t *testing.T, flags ...string) (*Driver, *sandbox.Etcd) {
	t.Helper()
	server := sandbox.NewEtcd(t, flags...)
	driver, err := connect(accessTo(t, server))
	sandbox.Must(t, err)
	t.Cleanup(func() { _ = driver.close() })
	return driver, server
}

// clientOf connects with what Configure gives a tenant's API servers.
func clientOf(t *testing.T, driver *Driver, server *sandbox.Etcd, id string) *clientv3.Client {
	t.Helper()
	access := driver.Configure(controlplane.Plan{}).Etcd
	if !slices.Equal(access.Endpoints, []string{server.Endpoint}) {
		t.Fatalf("API servers would dial %v", access.Endpoints)
	}
	pair, err := pki.NewIssuer(v1alpha1.Certificates{}, time.Now()).Ensure(access.ClientCA, pki.Client(id), pki.Pair{})
	sandbox.Must(t, err)
	client, err := server.Client(pair)
	sandbox.Must(t, err)
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func TestTheDriverKeepsTheContract(t *testing.T) {
	t.Parallel()
	storagetest.Run(t, func(t *testing.T) storagetest.Store {
		driver, server := start(t)
		// Each tenant keeps its connection, as a running API server does.
		clients := map[string]*clientv3.Client{}
		return storagetest.Store{
			Driver: driver, Stop: server.Stop,
			Write: func(as, in string) error {
				if clients[as] == nil {
					clients[as] = clientOf(t, driver, server, as)
				}
				_, err := clients[as].Put(t.Context(), "/"+in+"/secrets/a", "")
				if errors.Is(err, rpctypes.ErrPermissionDenied) {
					return storagetest.ErrDenied
				}
				return err
			},
			HasData: func(id string) bool { return len(server.Entries(t, "/"+id+"/secrets/")) > 0 },
		}
	})
}

func TestGrantingAgainChangesNoUser(t *testing.T) {
	t.Parallel()
	driver, server := start(t)
	grant := func() uint64 {
		sandbox.Must(t, driver.Grant(t.Context(), "tenant"))
		auth, err := server.Root.AuthStatus(t.Context())
		sandbox.Must(t, err)
		return auth.AuthRevision
	}
	if first, second := grant(), grant(); second != first {
		t.Error("the second grant can fail other tenants' requests in flight")
	}
}

func TestACorruptLedgerIsNamed(t *testing.T) {
	t.Parallel()
	driver, server := start(t)
	for id, key := range map[string]string{"a": markerKey("a"), "b": claimKey("b", "1")} {
		_, err := server.Root.Put(t.Context(), key, "not JSON")
		sandbox.Must(t, err)
		if _, err := driver.Read(t.Context(), id); !status.IsProblem(err) || !strings.Contains(err.Error(), key) {
			t.Errorf("%s: got %v", key, err)
		}
	}
}

func expectFault(t *testing.T, driver *Driver, reason string) {
	t.Helper()
	health, err := driver.Check(t.Context())
	sandbox.Must(t, err)
	if (health.Fault == nil) != (reason == "") || reason != "" && status.ReasonOf(health.Fault) != reason {
		t.Fatalf("got the fault %v, want %q", health.Fault, reason)
	}
	if open := reason == v1alpha1.AuthenticationDisabledReason; health.Isolates == open {
		t.Errorf("isolates is %t with the fault %v", health.Isolates, health.Fault)
	}
}

func TestAnOpenEtcdIsUnfitUntilAuthenticationIsEnabled(t *testing.T) {
	t.Parallel()
	driver, server := start(t)
	_, err := server.Root.AuthDisable(t.Context())
	sandbox.Must(t, err)
	expectFault(t, driver, v1alpha1.AuthenticationDisabledReason)
	sandbox.Must(t, driver.EnableAuthentication(t.Context()))
	expectFault(t, driver, "")
}

func TestAFullEtcdTakesWritesAgainAfterMaintenance(t *testing.T) {
	t.Parallel()
	driver, server := start(t, "--quota-backend-bytes=2097152", "--backend-batch-limit=1")
	put := func() error {
		_, err := server.Root.Put(t.Context(), "/tenant/large", strings.Repeat("x", 100<<10))
		return err
	}
	err := put()
	for ; err == nil; err = put() { //nolint:revive // The loop's clauses do the work.
	}
	if !errors.Is(err, rpctypes.ErrNoSpace) {
		t.Fatal(err)
	}
	expectFault(t, driver, v1alpha1.AlarmReason)

	full, err := driver.Status(t.Context())
	sandbox.Must(t, err)
	sandbox.Must(t, errors.Join(driver.Compact(t.Context(), 0), driver.Compact(t.Context(), 0),
		driver.Defragment(t.Context(), full.Members[0]), driver.ClearSpaceAlarms(t.Context(), full)))
	expectFault(t, driver, "")
	if now, err := driver.Status(t.Context()); err != nil || !full.OutOfSpace || now.Size > full.Size/2 {
		t.Errorf("%+v has become %+v: %v", full, now, err)
	}
	sandbox.Must(t, put())
}

func TestThePoolReplacesAConnectionOnlyWhenItsSettingsChange(t *testing.T) {
	t.Parallel()
	var pool Pool
	get := func(server *sandbox.Etcd) *Driver {
		driver, err := pool.Get("default", accessTo(t, server))
		sandbox.Must(t, err)
		expectFault(t, driver, "")
		return driver
	}
	server := sandbox.NewEtcd(t)
	first := get(server)
	if get(server) != first {
		t.Error("the same settings have made another connection")
	}
	second := get(sandbox.NewEtcd(t))
	sandbox.Must(t, pool.Close("default"))
	if first.client.Ctx().Err() == nil || second.client.Ctx().Err() == nil {
		t.Error("a connection is still open")
	}
}
