// Package plugin tests kubectl hearth through the real kubectl. What needs a kubelet is in e2e/cluster.
package plugin

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"

	"hearth.dev/hearth/internal/sandbox"
)

func TestMain(m *testing.M) { os.Exit(sandbox.Main(m)) }

// user has a home outside the checkout, with the plugin installed and a kubeconfig for the Site's namespace.
type user struct {
	*sandbox.Site
	home, stdin string
}

func newUser(t *testing.T, site *sandbox.Site) user {
	t.Helper()
	u := user{Site: site, home: t.TempDir()}
	built, err := sandbox.BuildPlugin()
	sandbox.Must(t, err)
	sandbox.Must(t, exec.CommandContext(t.Context(), "cp", built, u.home).Run())
	config, err := clientcmd.LoadFromFile(site.Kubeconfig)
	sandbox.Must(t, err)
	config.Contexts[config.CurrentContext].Namespace = site.Namespace
	sandbox.Must(t, clientcmd.WriteToFile(*config, filepath.Join(u.home, ".kube", "config")))
	return u
}

// try runs kubectl, with the words of a line.
func (u user) try(t *testing.T, line string) (stdout, stderr string, err error) {
	command := exec.CommandContext(t.Context(), u.Programs.Path("kubectl"), strings.Fields(line)...)
	var out, problems bytes.Buffer
	command.Dir, command.Env = u.home, []string{"HOME=" + u.home, "PATH=" + u.home}
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(u.stdin), &out, &problems
	if err = command.Run(); strings.ContainsAny(out.String()+problems.String(), "\x1b\r") {
		t.Errorf("kubectl %s has written control characters to a pipe", line)
	}
	return out.String(), problems.String(), err
}

// run returns standard output, and looks for the phrases in both streams.
func (u user) run(t *testing.T, line string, phrases ...string) string {
	t.Helper()
	stdout, stderr, err := u.try(t, line)
	if err != nil {
		t.Fatalf("kubectl %s: %v\n%s%s", line, err, stdout, stderr)
	}
	expectPhrases(t, line, stdout+stderr, phrases)
	return stdout
}

// fails also wants a next step.
func (u user) fails(t *testing.T, line string, phrases ...string) {
	t.Helper()
	stdout, stderr, err := u.try(t, line)
	if err == nil {
		t.Fatalf("kubectl %s has passed:\n%s%s", line, stdout, stderr)
	}
	expectPhrases(t, line, stdout+stderr, append(phrases, "error: ", "\nnext: "))
}

func expectPhrases(t *testing.T, line, output string, phrases []string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(output, phrase) {
			t.Errorf("kubectl %s has not said %q:\n%s", line, phrase, output)
		}
	}
}

func (u user) save(t *testing.T, name, content string) {
	sandbox.Must(t, os.WriteFile(filepath.Join(u.home, name), []byte(content), 0o600))
}

// newTenantFlags make a tenant that runs here.
func (u user) newTenantFlags() string { return " --replicas=1 --datastore=" + u.DataStore.Name }
