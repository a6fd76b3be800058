package monitoring

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"hearth.dev/hearth/internal/sandbox"
)

const (
	plainRules    = "config/monitoring/alerts.yaml"
	ruleTests     = "config/monitoring/alerts_test.yaml"
	dashboardFile = "charts/hearth/files/dashboard.json"
)

type ruleFile struct {
	Groups []struct {
		Rules []struct {
			Alert, Expr, For    string
			KeepFiringFor       string `json:"keep_firing_for"`
			Labels, Annotations map[string]string
		}
	}
}

func parseRules(t *testing.T, content []byte) (rules ruleFile) {
	t.Helper()
	sandbox.Must(t, yaml.Unmarshal(content, &rules))
	if len(rules.Groups) == 0 {
		t.Fatalf("no rules in %s", content)
	}
	return rules
}

func TestAlertsPassPromtool(t *testing.T) {
	t.Parallel()
	promtool(t, "", "check", "rules", "--lint-fatal", plainRules)
	promtool(t, "", "test", "rules", ruleTests)
}

func TestEveryAlertHasARunbookAndCasesThatFireAndStayQuiet(t *testing.T) {
	t.Parallel()
	var cases struct {
		Tests []struct {
			Cases []struct {
				Alertname string
				Expected  []struct{} `json:"exp_alerts"`
			} `json:"alert_rule_test"`
		}
	}
	sandbox.Must(t, yaml.Unmarshal(repositoryFile(t, ruleTests), &cases))
	fires, staysQuiet := map[string]bool{}, map[string]bool{}
	for _, test := range cases.Tests {
		for _, c := range test.Cases {
			fires[c.Alertname] = fires[c.Alertname] || len(c.Expected) > 0
			staysQuiet[c.Alertname] = staysQuiet[c.Alertname] || len(c.Expected) == 0
		}
	}
	runbook, page := string(repositoryFile(t, "docs/runbook.md")), string(repositoryFile(t, "docs/monitoring.md"))
	for _, group := range parseRules(t, repositoryFile(t, plainRules)).Groups {
		for _, rule := range group.Rules {
			if !fires[rule.Alert] || !staysQuiet[rule.Alert] {
				t.Errorf("%s needs a case that fires and one that stays quiet in %s", rule.Alert, ruleTests)
			}
			link := "runbook.md#" + strings.ToLower(rule.Alert)
			_, section, _ := strings.Cut(runbook, "\n## "+rule.Alert+"\n")
			section, _, _ = strings.Cut(section, "\n## ")
			if !strings.Contains(section, "\nkubectl ") || rule.Annotations["runbook_url"] != "docs/"+link {
				t.Errorf("%s does not link to a section of the runbook that has commands", rule.Alert)
			}
			if row := fmt.Sprintf("| [%s](%s) | %s |", rule.Alert, link, rule.Labels["severity"]); !strings.Contains(page, row) {
				t.Errorf("docs/monitoring.md lacks the row %s", row)
			}
		}
	}
}

func TestThePrometheusRuleIsThePlainFileWithTheChartsThresholds(t *testing.T) {
	t.Parallel()
	if diff := cmp.Diff(parseRules(t, repositoryFile(t, plainRules)), parseRules(t, chartRules(t))); diff != "" {
		t.Errorf("run make generate; %s differs from the chart:\n%s", plainRules, diff)
	}

	var values struct {
		Monitoring struct{ Alerts map[string]any }
	}
	sandbox.Must(t, yaml.Unmarshal(repositoryFile(t, "charts/hearth/values.yaml"), &values))
	flags, marks := []string{"--set=monitoring.serviceMonitor.enabled=true"}, map[string]string{}
	for name, value := range values.Monitoring.Alerts {
		if number, isNumber := value.(float64); isNumber {
			marks[name] = fmt.Sprint(int(number) + 11 + len(marks))
			if percent, is := map[string]string{"dataStoreFullPercent": "97", "tenantQuotaPercent": "93"}[name]; is {
				marks[name] = percent
			}
			flags = append(flags, "--set-json=monitoring.alerts."+name+"="+marks[name])
		}
	}
	rules := chartRules(t, flags...)
	marks["the release's namespace"] = `hearth_leader{namespace=\"hearth-system\"}`
	for name, mark := range marks {
		if !strings.Contains(string(rules), mark) {
			t.Errorf("%s does not reach the rules", name)
		}
	}
	file := filepath.Join(t.TempDir(), "rules.yaml")
	sandbox.Must(t, os.WriteFile(file, rules, 0o600))
	promtool(t, "", "check", "rules", file)
}

func TestTheServiceMonitorFindsTheServiceAndKeepsTenantsNamespaces(t *testing.T) {
	t.Parallel()
	var service corev1.Service
	sandbox.Must(t, yaml.Unmarshal(chartTemplate(t, "service"), &service))
	for values, want := range map[string]string{
		"metrics.secure=true":  "https with token file true, secret false",
		"metrics.secure=false": "http with token file false, secret false",
		"monitoring.serviceMonitor.endpoint.authorization.credentials.name=token": "https with token file false, secret true",
	} {
		var monitor struct {
			metav1.ObjectMeta `json:"metadata"`
			Spec              struct {
				Selector  metav1.LabelSelector
				Endpoints [1]struct {
					Port, Scheme, BearerTokenFile string
					HonorLabels                   bool
					Authorization                 *struct{}
				}
			}
		}
		rendered := chartTemplate(t, "monitoring-servicemonitor",
			"--set=monitoring.serviceMonitor.enabled=true,monitoring.labels.release=mine,"+values)
		sandbox.Must(t, yaml.Unmarshal(rendered, &monitor))
		endpoint, selector := monitor.Spec.Endpoints[0], monitor.Spec.Selector.MatchLabels
		if len(selector) == 0 || !labels.SelectorFromSet(selector).Matches(labels.Set(service.Labels)) ||
			endpoint.Port != service.Spec.Ports[0].Name ||
			!endpoint.HonorLabels || monitor.Labels["release"] != "mine" {
			t.Errorf("%s: got %+v for the Service %+v", values, monitor, service)
		}
		got := fmt.Sprintf("%s with token file %t, secret %t",
			endpoint.Scheme, endpoint.BearerTokenFile != "", endpoint.Authorization != nil)
		if got != want {
			t.Errorf("%s: got %s, want %s", values, got, want)
		}
	}
}

func TestTheChartShipsTheDashboardUnchanged(t *testing.T) {
	t.Parallel()
	var configMap corev1.ConfigMap
	rendered := chartTemplate(t, "monitoring-dashboard", "--set=monitoring.dashboard.enabled=true")
	sandbox.Must(t, yaml.UnmarshalStrict(rendered, &configMap))
	if configMap.Data["hearth.json"] != string(repositoryFile(t, dashboardFile)) ||
		configMap.Labels["grafana_dashboard"] != "1" {
		t.Errorf("got %v", configMap)
	}
}
