package node

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// AddNames makes names lead to the management node, for the caller and on the workers, as a DNS record would.
func (c *Cluster) AddNames(ctx context.Context, names []string, workers ...*Worker) error {
	line := Address + " " + strings.Join(names, " ")
	known, readErr := os.ReadFile("/etc/hosts")
	// The caller has a mount namespace of its own, but shares the machine's files.
	file := filepath.Join(c.data, "hosts-"+names[0])
	errs := []error{
		readErr, os.WriteFile(file, fmt.Appendf(known, "\n%s\n", line), 0o644),
		runHere(ctx, "mount", "--bind", file, "/etc/hosts"),
	}
	for _, w := range workers {
		errs = append(errs, w.shell(ctx, `echo "$1" >>/etc/hosts`, line))
	}
	return errors.Join(errs...)
}

// ReachOnly cuts the worker and its pods off from everything but one port of the management node, both ways.
func (w *Worker) ReachOnly(ctx context.Context, port int) error {
	return w.shell(ctx, `iptables -w -t mangle -A POSTROUTING -o eth0 -d "$1" -p tcp --dport "$2" -j ACCEPT
		iptables -w -t mangle -A POSTROUTING -o eth0 -j DROP`, Address, fmt.Sprint(port))
}
