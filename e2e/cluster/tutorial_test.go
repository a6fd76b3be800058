//go:build e2e

package cluster

import (
	"bufio"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hearth.dev/hearth/e2e/internal/tutorial"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
)

var (
	// tutorialStep is commands and, if the page shows it, their output.
	tutorialStep = regexp.MustCompile("(?s)```sh\n(.*?)```\n(?:\n```text\n(.*?)```)?")
	// varying is any word with a digit in it, such as a time, a port or a generated name.
	varying = regexp.MustCompile(`\S*\d\S*`)
)

// theTutorialWorks starts on an empty cluster, after the section that builds dist/.
func (s *suite) theTutorialWorks(t *testing.T) {
	if s.needOwnNode(t, "it joins a worker"); s.image != "localhost/hearth" {
		t.Skip("SKIPPED: the tutorial installs the image under its default name")
	}
	must(t, s.node.Replace(limited(t)))
	must(t, s.node.LoadArchive(limited(t), imageArchive))
	s.prepare(t)
	env, worker, err := tutorial.Environment(limited(t), s.node, sandbox.Launcher(t))
	must(t, err)
	defer worker.Stop()
	dir := t.TempDir()
	must(t, os.Symlink(filepath.Join(sandbox.Root(), "dist"), filepath.Join(dir, "dist")))
	shell := func(script string) *exec.Cmd {
		command := exec.CommandContext(limited(t), "bash", "-euo", "pipefail", "-c", script)
		command.Dir, command.Env = dir, append(slices.Clone(env), "HOME="+dir)
		return command
	}
	run := func(script string) string {
		output, err := shell(script).CombinedOutput()
		if t.Logf("%s\n%s", script, output); err != nil {
			t.Fatal(err)
		}
		return string(output)
	}
	follow := func(text string) {
		for _, step := range tutorialStep.FindAllStringSubmatch(text, -1) {
			expectOutput(t, run(step[1]), step[2])
		}
	}

	page, err := os.ReadFile(filepath.Join(sandbox.Root(), "docs", "tutorial.md"))
	must(t, err)
	_, steps, _ := strings.Cut(string(page), "## Install Hearth")
	steps, end, found := strings.Cut(steps, "## Clean up")
	if !found {
		t.Fatal("the tutorial has other headings")
	}
	follow(steps)

	// Only here are there logs to report, and a kubelet to forward ports.
	run("kubectl hearth report --file=report.tgz")
	files := expect.NoSecretIn(t, filepath.Join(dir, "report.tgz"), s.client)
	for _, suffix := range []string{".kube-apiserver.log", ".manager.log", ".etcd.log"} {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(files)), func(name string) bool {
			return strings.HasSuffix(name, suffix) && files[name] != ""
		}) {
			t.Errorf("the report has no %s, and says: %s", suffix, files["missing.txt"])
		}
	}
	connectOutlastsItsPod(t, shell, run)
	follow(end)
}

func connectOutlastsItsPod(t *testing.T, shell func(string) *exec.Cmd, run func(string) string) {
	run(`kubectl hearth connect demo -- sh -c 'exit 7' || test $? = 7`)
	run(`kubectl hearth connect demo --break-glass -- kubectl auth whoami | grep system:masters`)

	connection := shell("exec kubectl hearth connect demo")
	output, err := connection.StdoutPipe()
	must(t, err)
	must(t, connection.Start())
	export, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	run("kubectl delete pods -l hearth.dev/tenant=demo")
	eventually(t, func() error { return shell(export + "kubectl get nodes --request-timeout=5s").Run() })
	must(t, connection.Process.Signal(os.Interrupt))
	must(t, connection.Wait())
	run(export + `test ! -e "$KUBECONFIG"`)
}

// expectOutput looks for each line that the page shows, up to an ellipsis.
func expectOutput(t *testing.T, got, shown string) {
	t.Helper()
	plain := func(text string) string { return strings.Join(strings.Fields(varying.ReplaceAllString(text, "")), " ") }
	for line := range strings.Lines(shown) {
		if line, _, _ = strings.Cut(line, "…"); !strings.Contains(plain(got), plain(line)) {
			t.Errorf("the tutorial shows a line that was not printed: %s", line)
		}
	}
}
