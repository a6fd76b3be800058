package plugin

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
)

func TestThePagesOnLockOutsPausesAndProductionWork(t *testing.T) {
	t.Parallel()
	u := newUser(t, suite.NewPrivateSite(t))
	tenant := u.CreateTenant(t, "demo")
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	for page, headings := range map[string][]string{
		"locked-out.md": {
			"Locked out, and revoking the admin", "Revoke the admin", "Break the glass", "Give the admin its rights back",
		},
		"pausing.md": {"Pause it", "Resume it"},
	} {
		manual := suite.OpenManual(t, u.Site, page)
		sandbox.Must(t, os.Symlink(filepath.Join(u.home, "kubectl-hearth"), filepath.Join(manual.Dir, "kubectl-hearth")))
		manual.Run(t, headings...)
	}

	page, err := os.ReadFile(filepath.Join(sandbox.Root(), "docs", "production.md"))
	sandbox.Must(t, err)
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	helm := exec.CommandContext(t.Context(), u.Programs.Path("helm"), "template", "hearth",
		filepath.Join(sandbox.Root(), "charts", "hearth"), "--values=-")
	helm.Stdin = strings.NewReader(examples[0][1])
	if out, err := helm.CombinedOutput(); err != nil || !strings.Contains(string(out), "kind: PrometheusRule") {
		t.Errorf("the values: %v\n%.2000s", err, out)
	}
	u.stdin = examples[1][1] + "---\n" + examples[2][1]
	u.run(t, "create --dry-run=server -f -", "acme", "control-planes")
	var policy networkingv1.NetworkPolicy
	sandbox.Must(t, yaml.UnmarshalStrict([]byte(examples[2][1]), &policy))
	u.run(t, "get pods -o name -l "+metav1.FormatLabelSelector(&policy.Spec.PodSelector), "pod/demo-")
}
