package node

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/yaml"
)

// The two parts of a run's directory. Each has a directory for each host.
const (
	dataDir = "data"
	logDir  = "log"
)

//go:embed host.sh
var hostScript string

// host is one machine: a set of namespaces, which its first process holds open.
type host struct {
	name, address string
	data, logs    string
	init          *exec.Cmd
	// died says which of the host's daemons exited.
	died chan error
}

func newHost(ctx context.Context, dir, name, address string, ownNetwork bool) (*host, error) {
	h := &host{
		name: name, address: address, died: make(chan error, 1),
		data: filepath.Join(dir, dataDir, name), logs: filepath.Join(dir, logDir, name),
		init: exec.CommandContext(context.WithoutCancel(ctx), "sh", "-c", "sleep infinity & wait"),
	}
	h.init.SysProcAttr = newNamespaces(ownNetwork)
	if err := h.init.Start(); err != nil {
		return nil, err
	}
	return h, h.shell(ctx, hostScript, name, address, Address, h.data, h.logs)
}

// stop ends every process of the host, containers included.
func (h *host) stop() {
	_ = h.init.Process.Kill()
	_ = h.init.Wait() // It reports the kill.
}

func (h *host) command(ctx context.Context, args ...string) *exec.Cmd {
	enter := []string{"--target", strconv.Itoa(h.init.Process.Pid), "--mount", "--net", "--pid", "--uts"}
	command := exec.CommandContext(ctx, "nsenter", append(enter, args...)...)
	// Nothing else of the caller's environment: a proxy or a KUBECONFIG would lead programs astray.
	command.Env = []string{"PATH=/usr/local/sbin:" + os.Getenv("PATH")}
	command.WaitDelay = time.Second
	return command
}

// run returns what a program on the host prints.
func (h *host) run(ctx context.Context, stdin io.Reader, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	command := h.command(ctx, args...)
	command.Stdin, command.Stderr = stdin, &stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s on %s: %w\n%s%s", filepath.Base(args[0]), h.name, err, output, &stderr)
	}
	return output, nil
}

func (h *host) shell(ctx context.Context, script string, args ...string) error {
	_, err := h.run(ctx, nil, append([]string{"sh", "-euc", script, "sh"}, args...)...)
	return err
}

func (h *host) write(ctx context.Context, file, content string) error {
	_, err := h.run(ctx, strings.NewReader(content), "install", "-D", "-m", "644", "/dev/stdin", file)
	return err
}

func (h *host) writeYAML(ctx context.Context, file string, value any) error {
	content, err := yaml.Marshal(value)
	if err != nil {
		return err
	}
	return h.write(ctx, file, string(content))
}

// daemon starts a program that runs for as long as the host does.
func (h *host) daemon(ctx context.Context, args ...string) error {
	name := filepath.Base(args[0])
	logFile, err := os.Create(filepath.Join(h.logs, name+".log"))
	if err != nil {
		return err
	}
	defer logFile.Close()
	command := h.command(context.WithoutCancel(ctx), args...)
	command.Stdout, command.Stderr = logFile, logFile
	if err := command.Start(); err != nil {
		return err
	}
	go func() {
		select {
		case h.died <- fmt.Errorf("%s on %s exited (%w); see %s", name, h.name, command.Wait(), logFile.Name()):
		default:
		}
	}()
	return nil
}

// await repeats check until it passes, a daemon exits or ctx ends.
func (h *host) await(ctx context.Context, what string, check func() error) error {
	var last error
	err := wait.PollUntilContextCancel(ctx, 200*time.Millisecond, true, func(context.Context) (bool, error) {
		select {
		case err := <-h.died:
			return false, err
		default:
			last = check()
			return last == nil, nil
		}
	})
	if err != nil {
		return fmt.Errorf("waiting for %s: %w (last: %w)", what, err, last)
	}
	return nil
}

// steps runs functions in order, up to the first that fails.
func steps(ctx context.Context, all ...func(context.Context) error) error {
	for _, step := range all {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// runHere runs a program in the caller's own namespaces.
func runHere(ctx context.Context, program string, args ...string) error {
	if output, err := exec.CommandContext(ctx, program, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, output)
	}
	return nil
}
