//go:build e2e

package cluster

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/internal/sandbox"
)

// cli runs programs against one cluster, from the top of the repository.
type cli struct {
	programs   sandbox.Programs
	kubeconfig string
	flags      []string
	stdin      string
}

// via makes kubectl talk to one replica of a tenant.
func (c cli) via(address string) cli {
	c.flags = []string{"--server=https://" + address, "--tls-server-name=localhost"}
	return c
}

func (c cli) command(t *testing.T, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), c.programs.Path(program), slices.Concat(c.flags, args)...)
	command.Dir, command.Stdin = sandbox.Root(), strings.NewReader(c.stdin)
	// A cached list of kinds would be stale after each installation.
	command.Env = append(os.Environ(), "KUBECONFIG="+c.kubeconfig, "KUBECACHEDIR="+t.TempDir())
	return command
}

func (c cli) try(t *testing.T, program string, args ...string) (string, error) {
	var stderr bytes.Buffer
	command := c.command(t, program, args...)
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s %s: %w: %s", program, strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(output)), err
}

func (c cli) run(t *testing.T, program string, args ...string) string {
	t.Helper()
	output, err := c.try(t, program, args...)
	must(t, err)
	return output
}

func (c cli) kubectl(t *testing.T, args ...string) string {
	t.Helper()
	return c.run(t, "kubectl", args...)
}

func (c cli) apply(t *testing.T, namespace, manifest string) {
	t.Helper()
	// An older kubectl takes whatever starts with a brace for JSON.
	c.stdin = "---\n" + manifest
	c.kubectl(t, "apply", "--namespace", namespace, "--filename=-")
}

// wait is kubectl wait.
func (c cli) wait(t *testing.T, namespace, object, condition string) {
	t.Helper()
	c.kubectl(t, "wait", "--namespace", namespace, object, "--for="+condition, "--timeout="+patience.String())
}

// reach returns an address that leads to a port of a pod, until the test ends.
func (s *suite) reach(t *testing.T, pod *corev1.Pod, port string) string {
	t.Helper()
	if s.node != nil {
		return net.JoinHostPort(pod.Status.PodIP, port)
	}
	return s.forward(t, pod, port)
}

// forward is kubectl port-forward.
func (c cli) forward(t *testing.T, pod *corev1.Pod, port string) string {
	t.Helper()
	command := c.command(t, "kubectl", "port-forward", "--address=127.0.0.1",
		"--namespace", pod.Namespace, pod.Name, ":"+port)
	reader, writer, err := os.Pipe()
	must(t, err)
	command.Stdout, command.Stderr = writer, writer
	must(t, command.Start())
	must(t, writer.Close())
	t.Cleanup(func() { _, _ = command.Wait(), reader.Close() })
	line, _ := bufio.NewReader(reader).ReadString('\n')
	var address string
	if _, err := fmt.Sscanf(line, "Forwarding from %s", &address); err != nil {
		t.Fatalf("port-forward to %s: %s", client.ObjectKeyFromObject(pod), line)
	}
	return address
}
