// Package move tests how a tenant goes to another DataStore.
package move

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
)

func TestMain(m *testing.M) { os.Exit(sandbox.Main(m)) }

const moved = v1alpha1.MovedCondition

// store is a DataStore with its etcd.
type store struct {
	*v1alpha1.DataStore
	etcd *sandbox.Etcd
}

// fixture is a tenant with some data in source.
type fixture struct {
	*sandbox.Site
	tenant *sandbox.Tenant
	source store
	prefix string
	data   map[string]string
}

// newFixture's tenant sleeps unless an edit wakes it, so that nothing but the test writes its keys.
func newFixture(t *testing.T, edits ...sandbox.Edit) *fixture {
	t.Helper()
	site := suite.NewPrivateSite(t)
	f := &fixture{Site: site, source: store{site.DataStore, site.Etcd}}
	f.tenant = site.CreateTenant(t, "demo", append([]sandbox.Edit{sandbox.Replicas(0), sandbox.Unscheduled}, edits...)...)
	f.prefix = f.tenant.StoragePrefix(t)
	sandbox.Must(t, site.Etcd.Fill(t.Context(), f.prefix+"filler/", 1000, 5000))
	f.data = f.dataIn(t, f.source)
	f.tenant.WaitTrue(t, v1alpha1.RolledOutCondition)
	return f
}

// addStore leaves the Site's own DataStore as it is.
func (f *fixture) addStore(t *testing.T, etcd *sandbox.Etcd) store {
	t.Helper()
	f.UseEtcd(t, etcd)
	added := store{f.DataStore, etcd}
	f.DataStore, f.Etcd = f.source.DataStore, f.source.etcd
	f.WaitReason(t, added.DataStore, v1alpha1.ReadyReason, "")
	return added
}

func (f *fixture) dataIn(t *testing.T, s store) map[string]string {
	values := map[string]string{}
	for key, entry := range s.etcd.Entries(t, f.prefix+"filler/") {
		values[key] = entry.Value
	}
	return values
}

// expectIn waits until one store has the data, free of any hold, and the others have neither a key nor the user.
func (f *fixture) expectIn(t *testing.T, home store, others ...store) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		record := f.tenant.Secret(t, f.tenant.Name+"-datastore").Annotations
		if record[v1alpha1.DataStoreAnnotation] != home.Name || record[v1alpha1.MoveAnnotation] != "" {
			return fmt.Errorf("the record is %v: %s", record, sandbox.Summary(f.tenant.Get(t)))
		}
		return nil
	})
	if !maps.Equal(f.dataIn(t, home), f.data) || len(home.etcd.Entries(t, f.prefix+"_hearth/hold")) > 0 {
		t.Errorf("the data in %s is not whole, or is on hold", home.Name)
	}
	f.expectNoneIn(t, others...)
}

func (f *fixture) expectNoneIn(t *testing.T, stores ...store) {
	t.Helper()
	for _, s := range stores {
		_, err := s.etcd.Root.UserGet(t.Context(), strings.Trim(f.prefix, "/"))
		if keys := len(s.etcd.Entries(t, f.prefix)); keys > 0 || err == nil {
			t.Errorf("%s has %d keys of the tenant, or its user", s.Name, keys)
		}
	}
}

func (f *fixture) awaitMoved(t *testing.T, reason, cause string) {
	t.Helper()
	f.tenant.WaitUntil(t, reason+" naming "+cause, func(tcp *v1alpha1.TenantControlPlane) bool {
		return sandbox.Is(tcp, moved, metav1.ConditionFalse, reason) &&
			strings.Contains(conditions.GetMessage(tcp, moved), cause)
	})
}

func (f *fixture) callOff(t *testing.T) {
	t.Helper()
	f.tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.DataStoreRef.Name = f.source.Name })
	f.tenant.WaitUntil(t, "no trace of the move", func(tcp *v1alpha1.TenantControlPlane) bool {
		return tcp.Status.Move == nil && !conditions.Has(tcp, moved) &&
			sandbox.Is(tcp, v1alpha1.RolledOutCondition, metav1.ConditionTrue)
	})
}

// stallAtSwitch asks for a move, and returns once both stores have all the data and the switch has been refused.
func (f *fixture) stallAtSwitch(t *testing.T, target store) (resume func()) {
	t.Helper()
	secret := f.tenant.Secret(t, f.tenant.Name+"-datastore")
	ban := sandbox.NewBan(corev1.Resource("secrets"), fmt.Sprintf(
		"request.operation == 'UPDATE' && object.metadata.?annotations[?%q].orValue('') == %q",
		v1alpha1.DataStoreAnnotation, target.Name))
	probe := client.RawPatch(types.MergePatchType,
		fmt.Appendf(nil, `{"metadata": {"annotations": {%q: %q}}}`, v1alpha1.DataStoreAnnotation, target.Name))
	sandbox.Must(t, ban.Impose(t.Context(), f.Client, func() error {
		return f.Client.Patch(t.Context(), secret, probe, client.DryRunAll)
	}))
	f.tenant.Update(t, sandbox.MoveTo(target.Name))
	sandbox.Eventually(t, func() error {
		for _, tcp := range f.tenant.History(t) {
			if strings.Contains(conditions.GetMessage(tcp, moved), sandbox.BanMessage) {
				return nil
			}
		}
		return fmt.Errorf("the switch has not been tried: %s", sandbox.Summary(f.tenant.Get(t)))
	})
	return func() { sandbox.Must(t, ban.Lift(t.Context(), f.Client)) }
}
