package tenant

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/utils/clock"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup"
	"hearth.dev/hearth/controllers/internal/caches"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/internal/options"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
)

func TestMain(m *testing.M) { os.Exit(sandbox.MainOfLightTests(m)) }

// fixture is the Reconciler against a real API server and etcd, beside that of DataStores and without soot.
type fixture struct {
	*sandbox.Site
	reconciler *Reconciler
	// otherNamespace is watched too.
	otherNamespace string
}

func newFixture(t *testing.T) fixture {
	t.Helper()
	return newFixtureOn(t, sandbox.Shared(t).NewEtcd(t), clock.RealClock{})
}

func newFixtureOn(t *testing.T, etcd *sandbox.Etcd, now clock.PassiveClock) fixture {
	t.Helper()
	return newFixtureWith(t, etcd, now, options.Options{})
}

func newFixtureWith(t *testing.T, etcd *sandbox.Etcd, now clock.PassiveClock, chosen options.Options) fixture {
	t.Helper()
	f := fixture{Site: sandbox.Shared(t).NewIdleSite(t), otherNamespace: sandbox.Shared(t).NewNamespace(t)}
	f.UseEtcd(t, etcd)
	own, watched := f.Operator.Namespace, []string{f.Namespace, f.otherNamespace}
	f.Operator.RunManager(t, caches.Options(own, watched), func(manager ctrl.Manager, writer *status.Writer) error {
		stores := &datastore.Stores{Cache: writer.Client, Namespace: own, Clock: clock.RealClock{}}
		f.reconciler = &Reconciler{
			Writer: writer, Stores: stores, Clock: now, Namespaces: watched, ImageRepository: "example.com", Options: chosen,
			BackupStores: &backup.Stores{Cache: writer.Client, Live: writer.Live, Namespace: own},
		}
		secretNames, err := caches.SecretNames(manager, watched)
		return errors.Join(err, f.reconciler.Setup(t.Context(), manager, 4, secretNames),
			(&datastore.Reconciler{Writer: writer, Stores: stores}).Setup(t.Context(), manager, 1))
	})
	return f
}

// rolledOut makes a tenant whose pods are ready at once, and run nothing.
func (f fixture) rolledOut(t *testing.T, edits ...sandbox.Edit) *sandbox.Tenant {
	t.Helper()
	tenant := f.Tenant(t, "demo").Rig(func(r *sandbox.Rigging) { r.Silent = true }).Create(t, edits...)
	tenant.WaitTrue(t, v1alpha1.RolledOutCondition)
	return tenant
}

// reconcile runs one reconcile beside the manager's. It returns how soon that asks for the next, and its log.
func (f fixture) reconcile(t *testing.T, tenant *sandbox.Tenant) (next time.Duration, log string) {
	t.Helper()
	var lines strings.Builder
	ctx := ctrl.LoggerInto(t.Context(), zap.New(zap.WriteTo(&lines)))
	result, err := f.reconciler.Reconcile(ctx, ctrl.Request{NamespacedName: tenant.ObjectKey})
	sandbox.Must(t, err)
	return result.RequeueAfter, lines.String()
}

// waitUntilIdle waits for a reconcile that leaves the next one to an event.
func (f fixture) waitUntilIdle(t *testing.T, tenant *sandbox.Tenant) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		if next, _ := f.reconcile(t, tenant); next != 0 && next < time.Hour {
			return fmt.Errorf("the next reconcile is due in %s", next)
		}
		return nil
	})
}

func deploymentOf(t *testing.T, tenant *sandbox.Tenant) *appsv1.Deployment {
	t.Helper()
	deployment := &appsv1.Deployment{}
	sandbox.Must(t, tenant.Site.Client.Get(t.Context(), tenant.ObjectKey, deployment))
	return deployment
}
