package suite

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/tools/clientcmd"

	"hearth.dev/hearth/internal/sandbox"
)

// Manual runs the commands in a page under docs/, in a Site's namespace and a directory of its own.
type Manual struct {
	text string
	// Dir is where the commands run.
	Dir string
	env []string
}

// OpenManual reads a page. Env is what its commands take from the reader.
func OpenManual(t *testing.T, site *sandbox.Site, page string, env ...string) Manual {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(sandbox.Root(), "docs", page))
	sandbox.Must(t, err)
	dir := t.TempDir()
	config, err := clientcmd.LoadFromFile(site.Kubeconfig)
	sandbox.Must(t, err)
	config.Contexts[config.CurrentContext].Namespace = site.Namespace
	sandbox.Must(t, clientcmd.WriteToFile(*config, filepath.Join(dir, "kubeconfig")))
	for _, program := range []string{"kubectl", "etcdctl", "etcdutl", "age", "age-keygen"} {
		sandbox.Must(t, os.Symlink(site.Programs.Path(program), filepath.Join(dir, program)))
	}
	return Manual{string(text), dir, append(env,
		"HOME="+dir, "KUBECONFIG="+filepath.Join(dir, "kubeconfig"), "PATH="+dir+":"+os.Getenv("PATH"))}
}

var manualCommands = regexp.MustCompile("(?s)```sh\n(.*?)```")

// Run runs the commands under the headings, in one shell, and returns their output.
func (m Manual) Run(t *testing.T, headings ...string) string {
	t.Helper()
	var script string
	for _, heading := range headings {
		_, section, _ := strings.Cut(m.text, "# "+heading+"\n")
		section, _, _ = strings.Cut(section, "\n##")
		blocks := manualCommands.FindAllStringSubmatch(section, -1)
		if len(blocks) == 0 {
			t.Fatalf("the page has no commands under %q", heading)
		}
		for _, block := range blocks {
			script += block[1]
		}
	}
	return m.Shell(t, script)
}

// Shell runs a script as it would the page's commands.
func (m Manual) Shell(t *testing.T, script string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 3*sandbox.Patience)
	defer cancel()
	shell := exec.CommandContext(ctx, "bash", "-euxo", "pipefail", "-c", script)
	shell.Dir, shell.Env, shell.WaitDelay = m.Dir, m.env, time.Second
	output, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("the commands have failed: %v\n%s", err, output)
	}
	return string(output)
}
