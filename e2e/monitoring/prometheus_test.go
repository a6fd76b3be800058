package monitoring

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	promv1 "github.com/prometheus/client_golang/api/prometheus/v1"
	"github.com/prometheus/common/model"
	eventsv1 "k8s.io/api/events/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
)

// onCall follows one tenant as the person on call would. Each step starts where the one before ends.
type onCall struct {
	*sandbox.Site
	prometheus *prometheusServer
	tenant     *sandbox.Tenant
	s3         *sandbox.S3
	began      time.Time
}

// impatientRules are the chart's, with thresholds below what its schema allows a real scrape interval.
func impatientRules(t *testing.T, flags ...string) []byte {
	t.Helper()
	return chartRules(t, append(flags, "--skip-schema-validation",
		"--set=monitoring.alerts.phaseStuckSeconds=3,monitoring.alerts.operatorAbsentSeconds=1,"+
			"monitoring.alerts.dataStoreNotReadySeconds=1")...)
}

func TestWhoeverIsOnCallLearnsWhatIsStuck(t *testing.T) {
	t.Parallel()
	prometheusProgram(t, "prometheus")
	site := suite.NewPrivateSite(t)
	o := onCall{site, startPrometheus(t, site, impatientRules(t)), site.Tenant(t, "demo"), site.NewS3(t), time.Now()}
	unblock := o.tenant.HoldAdminBinding(t)
	o.tenant.Create(t)

	for _, step := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"a blocked binding fires across a restart", o.blockedBindingFires},
		{"unblocking resolves it", func(t *testing.T) {
			unblock()
			o.tenant.WaitTrue(t, v1alpha1.ReadyCondition)
			o.prometheus.await(t, `hearth_tenant_state{state="Ready"} and on () absent(ALERTS)`)
		}},
		{"a repair is counted", o.repairIsCounted},
		{"storage and a backup are measured, and a refused restore shows", o.backupIsMeasured},
		{"every dashboard query has data", o.dashboardHasData},
		{"the reference is what is exported", o.referenceIsCurrent},
		{"kubectl describe tells the story", o.describeTellsTheStory},
		{"a settled tenant has no Event", o.settledTenantHasNoEvent},
		{"deleted tenants leave no series", o.deletedTenantsLeaveNoSeries},
		{"a broken DataStore excuses its tenants", o.brokenDataStoreFires},
	} {
		if !t.Run(step.name, step.run) {
			return
		}
	}
}

func (o onCall) blockedBindingFires(t *testing.T) {
	stuck := model.LabelSet{
		"alertname": "HearthPhaseStuck", "namespace": model.LabelValue(o.Namespace),
		"tenant": "demo", "phase": "cluster-admins",
	}
	first := o.prometheus.firing(t, stuck)
	t.Log(first.Annotations)

	o.Operator.Stop()
	o.prometheus.await(t, `ALERTS{alertname="HearthOperatorAbsent", alertstate="firing"} and on () up == 0`)
	sandbox.Must(t, o.Operator.Start(t.Context()))
	o.prometheus.await(t,
		`hearth_phase_errors_total{phase="cluster-admins"} > 0 and on () absent(ALERTS{alertname="HearthOperatorAbsent"})`)

	// Only a true expression renews annotations, so the new link shows that the new operator reports the phase.
	o.prometheus.reload(t, impatientRules(t, "--set=monitoring.alerts.runbookURL=reloaded"))
	second := o.prometheus.firing(t, stuck.Merge(model.LabelSet{"runbook_url": "reloaded#hearthphasestuck"}))
	if !second.ActiveAt.Equal(first.ActiveAt) || second.Value != first.Value {
		t.Errorf("the restart has ended the alert or moved its time: it was %+v and is %+v", first, second)
	}
	o.prometheus.reload(t, impatientRules(t, "--set=monitoring.alerts.keepFiringSeconds=0"))
}

func (o onCall) repairIsCounted(t *testing.T) {
	sandbox.Must(t, o.tenant.Master(t).Delete(t.Context(), sandbox.ClusterAdminBinding(v1alpha1.AdminGroup)))
	o.prometheus.await(t, `hearth_tenant_repairs == 1 and on () hearth_phase_repairs_total{phase="cluster-admins"} == 1`)
	o.tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	o.prometheus.await(t, `hearth_time_to_proof_seconds_count{cause="create"} == 1`)
}

func (o onCall) backupIsMeasured(t *testing.T) {
	o.MergePatch(t, o.DataStore, `{"spec": {"tenantQuota": "1Gi"}}`)
	o.prometheus.await(t, `hearth_tenant_storage_bytes / hearth_tenant_storage_quota_bytes < 0.1`)
	o.UseS3(t, o.s3)
	size := o.tenant.WaitTrue(t, v1alpha1.BackupCurrentCondition).Status.LastBackup.SizeBytes
	o.prometheus.await(t, `hearth_tenant_last_backup_size_bytes == %d`, size)
	o.WaitReason(t, o.tenant.CreateRestore(t, "undo", "absent"), v1alpha1.BackupNotFoundReason, "")
	o.prometheus.await(t, `hearth_restore_unfinished_since_timestamp_seconds{stage="Checking"}`)
}

func (o onCall) dashboardHasData(t *testing.T) {
	var dashboard struct {
		Templating struct {
			List []struct{ Type, Query string }
		}
		Panels []struct {
			Title, Type string
			Targets     []struct{ Expr string }
		}
	}
	sandbox.Must(t, json.Unmarshal(repositoryFile(t, dashboardFile), &dashboard))
	if len(dashboard.Panels) == 0 {
		t.Fatal("the dashboard has no panel")
	}
	for _, variable := range dashboard.Templating.List {
		if call := regexp.MustCompile(`^label_values\((\w+), (\w+)\)$`).FindStringSubmatch(variable.Query); call != nil {
			o.prometheus.await(t, `%s{%s=%q}`, call[1], call[2], o.Namespace)
		} else if variable.Type == "query" {
			t.Errorf("cannot run %s", variable.Query)
		}
	}
	variables := strings.NewReplacer("$namespace", o.Namespace, "$__rate_interval", "1m", "$__range", "1h")
	for _, panel := range dashboard.Panels {
		if panel.Type != "row" && len(panel.Targets) == 0 {
			t.Errorf("%s has no query", panel.Title)
		}
		for _, target := range panel.Targets {
			sandbox.Eventually(t, func() error {
				value, _, _, err := o.prometheus.QueryRange(t.Context(), variables.Replace(target.Expr),
					promv1.Range{Start: o.began, End: time.Now(), Step: time.Second})
				matrix, _ := value.(model.Matrix)
				for _, series := range matrix {
					isNumber := func(sample model.SamplePair) bool { return !math.IsNaN(float64(sample.Value)) }
					if slices.ContainsFunc(series.Values, isNumber) {
						return nil
					}
				}
				return errors.Join(fmt.Errorf("%s: no data for %s", panel.Title, target.Expr), err)
			})
		}
	}
}

func (o onCall) referenceIsCurrent(t *testing.T) {
	// One metric exists only during a deletion.
	lingering := o.CreateTenant(t, "lingering", sandbox.Replicas(0), func(tcp *v1alpha1.TenantControlPlane) {
		tcp.Finalizers = []string{"example.com/hold"}
	})
	lingering.WaitTrue(t, v1alpha1.CertificatesReadyCondition)
	sandbox.Must(t, o.Client.Delete(t.Context(), lingering.Get(t)))
	lingering.WaitUntil(t, "Hearth to let go", func(tcp *v1alpha1.TenantControlPlane) bool {
		return len(tcp.Finalizers) == 1
	})
	// Another exists only while a pool is empty.
	pool := &v1alpha1.TenantPool{}
	pool.Namespace, pool.Name = o.Namespace, "empty"
	pool.Spec.Template.Spec.Version, pool.Spec.Template.Spec.DataStoreRef.Name = o.Programs.Version, "absent"
	sandbox.Must(t, o.Client.Create(t.Context(), pool))
	o.WaitReason(t, pool, v1alpha1.DataStoreNotFoundReason, "")
	var text string
	sandbox.Eventually(t, func() (err error) {
		if text, err = o.Operator.Metrics(t.Context()); err == nil && !strings.Contains(text, "hearth_pool_empty_since") {
			return errors.New("the pool is not reported as empty")
		}
		return err
	})
	sandbox.Must(t, o.Client.Delete(t.Context(), pool))
	sandbox.Eventually(t, func() error {
		var spares v1alpha1.TenantControlPlaneList
		err := o.Client.List(t.Context(), &spares, client.InNamespace(o.Namespace), client.HasLabels{v1alpha1.PoolLabel})
		if err == nil && len(spares.Items) > 0 {
			return errors.New("the spare is still there")
		}
		return err
	})
	scrape, err := parseScrape(text)
	sandbox.Must(t, err)
	promtool(t, text, "check", "metrics")

	var exports, documented []string
	for name, family := range scrape {
		if !strings.HasPrefix(name, "hearth_") {
			continue
		}
		var labels []string
		for _, label := range family.GetMetric()[0].GetLabel() {
			labels = append(labels, "`"+label.GetName()+"`")
		}
		exports = append(exports, fmt.Sprintf("| `%s` | %s | %s | %s |",
			name, strings.ToLower(family.GetType().String()), strings.Join(labels, ", "), family.GetHelp()))
	}
	for line := range strings.Lines(string(repositoryFile(t, "docs/monitoring.md"))) {
		if strings.HasPrefix(line, "| `hearth_") {
			documented = append(documented, strings.TrimSpace(line))
		}
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(documented)), slices.Sorted(slices.Values(exports))); diff != "" {
		t.Errorf("docs/monitoring.md (-) differs from what is exported (+):\n%s", diff)
	}
	sandbox.Must(t, o.Client.DeleteAllOf(t.Context(), &v1alpha1.TenantRestore{}, client.InNamespace(o.Namespace)))
	count := strings.Count(text, `tenant="demo"`) - strings.Count(text, `restore="undo"`)
	t.Logf("a Ready tenant has %d series", count)
	if count == 0 || count > 45 {
		t.Error("want from 1 to 45")
	}
}

func (o onCall) describeTellsTheStory(t *testing.T) {
	story := regexp.MustCompile(`(?s)\nEvents:\n.*Normal +Issued .*Warning +PhaseFailed [^\n]*cluster-admins[^\n]*` +
		sandbox.BanMessage +
		`.*Normal +Proven .*Normal +Ready .*Warning +Repaired [^\n]*ClusterRoleBinding[^\n]*` + v1alpha1.AdminGroup)
	var events string
	sandbox.Eventually(t, func() error {
		out, err := o.Kubectl(t.Context(), o.Kubeconfig, "describe", "--namespace="+o.Namespace, "tcp", "demo").
			CombinedOutput()
		if _, events, _ = strings.Cut(string(out), "\nEvents:"); err != nil || !story.Match(out) {
			return errors.Join(fmt.Errorf("want %s in:\n%s", story, out), err)
		}
		return nil
	})
	t.Log(events)
}

func (o onCall) settledTenantHasNoEvent(t *testing.T) {
	o.Operator.Stop()
	settled := time.Now()
	sandbox.Must(t, o.Operator.Start(t.Context()))
	for _, phase := range o.tenant.Get(t).Status.Phases {
		if phase.Name == "service-accounts" {
			// Under an open gate, these are the controller manager's to keep.
			continue
		}
		scrapeUntil(t, o.Operator, func(series map[string]float64) error {
			if series[fmt.Sprintf("hearth_phase_duration_seconds{phase=%q}", phase.Name)] == 0 {
				return fmt.Errorf("%s has not run again", phase.Name)
			}
			return nil
		})
	}

	// Events are written in the background, so a later one shows that there has been time for any earlier.
	disturbed := time.Now()
	o.tenant.Update(t, sandbox.Replicas(0))
	var events eventsv1.EventList
	sandbox.Eventually(t, func() error {
		err := o.Client.List(t.Context(), &events, client.InNamespace(o.Namespace),
			client.MatchingFields{"regarding.name": "demo", "reportingController": "hearth"})
		saysSleeping := func(e eventsv1.Event) bool { return e.Reason == v1alpha1.SleepingReason }
		if err == nil && !slices.ContainsFunc(events.Items, saysSleeping) {
			err = errors.New("no Event says that the tenant sleeps")
		}
		return err
	})
	for _, e := range events.Items {
		if e.EventTime.After(settled) && e.EventTime.Time.Before(disturbed) {
			t.Errorf("an Event for a settled tenant: %s: %s", e.Reason, e.Note)
		}
	}
}

// outcomeLabels may take a new value at any time, such as the first conflict, whatever tenants there are.
var outcomeLabels = regexp.MustCompile(`^(rest_client_requests_total\{)code="[^"]*", (host="[^"]*"), method="[^"]*"`)

func (o onCall) deletedTenantsLeaveNoSeries(t *testing.T) {
	comeAndGo := func(prefix string) []string {
		var tenants []*sandbox.Tenant
		for i := range 10 {
			tenants = append(tenants,
				o.Tenant(t, fmt.Sprint(prefix, i)).Rig(func(r *sandbox.Rigging) { r.Silent = true }).Create(t))
		}
		scrapeUntil(t, o.Operator, seriesIs("hearth_soot_managers", 10))
		for _, tenant := range tenants {
			scrapeUntil(t, o.Operator,
				seriesIs(fmt.Sprintf("hearth_tenant_repairs{namespace=%q, tenant=%q}", o.Namespace, tenant.Name), 0))
			sandbox.Must(t, o.Client.Delete(t.Context(), tenant.Get(t)))
		}
		scrapeUntil(t, o.Operator, seriesIs("hearth_soot_managers", 0))
		var names []string
		for name := range scrapeUntil(t, o.Operator, func(series map[string]float64) error {
			for name := range series {
				if strings.Contains(name, prefix) {
					return fmt.Errorf("%s is left", name)
				}
			}
			return nil
		}) {
			names = append(names, outcomeLabels.ReplaceAllString(name, "$1$2"))
		}
		return names
	}
	first := comeAndGo("first-ten-")
	added := slices.DeleteFunc(comeAndGo("second-ten-"), func(name string) bool { return slices.Contains(first, name) })
	if len(added) > 0 {
		t.Errorf("the second ten have added:\n%s", strings.Join(added, "\n"))
	}
	o.prometheus.await(t, `hearth_leader == 1 and on () absent({tenant=~"(first|second)-ten-.*"})`)
}

func (o onCall) brokenDataStoreFires(t *testing.T) {
	o.Tenant(t, "victim").Rig(func(r *sandbox.Rigging) { r.Held = true }).
		Create(t).WaitTrue(t, v1alpha1.DataStoreReadyCondition)
	o.Etcd.Process.Kill()
	alert := o.prometheus.firing(t, model.LabelSet{
		"alertname": "HearthDataStoreNotReady",
		"namespace": model.LabelValue(o.DataStore.Namespace),
		"datastore": model.LabelValue(o.DataStore.Name),
	})
	description := string(alert.Annotations["description"])
	if !strings.Contains(description, v1alpha1.UnreachableReason) {
		t.Errorf("the alert does not say why: %s", description)
	}
	o.prometheus.await(t, `hearth_tenant_state{tenant="victim", state="DataStoreNotReady"}`)
}
