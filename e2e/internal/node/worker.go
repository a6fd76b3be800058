package node

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Worker is a machine with a network namespace of its own, on one link with the management node.
// It has containerd and the images of Hearth's add-ons, and has not joined any cluster.
type Worker struct {
	*host
	path func(program string) string
}

// NewWorker boots a worker with a release's kubeadm and kubelet. It must not be called concurrently.
func (c *Cluster) NewWorker(ctx context.Context, release Release) (*Worker, error) {
	c.workers++
	name, address := fmt.Sprint("worker-", c.workers), fmt.Sprint("10.87.0.", c.workers+1)
	h, err := newHost(ctx, c.dir, name, address, true)
	if err != nil {
		return nil, err
	}
	w := &Worker{host: h, path: release.path}
	return w, steps(ctx,
		func(ctx context.Context) error {
			// Not on the management host, where the worker's process has no number.
			return runHere(ctx, "ip", "link", "add", name, "up", "master", "lan",
				"type", "veth", "peer", "eth0", "netns", strconv.Itoa(h.init.Process.Pid))
		},
		func(ctx context.Context) error {
			return h.shell(ctx, `ip address add "$1/24" dev eth0; ip link set eth0 up; ip route add default via "$2"`,
				address, Address)
		},
		h.startContainerd,
		func(ctx context.Context) error { return w.LoadAddons(ctx, release) })
}

// LoadAddons gives the worker the images that a tenant of that release runs on it.
func (w *Worker) LoadAddons(ctx context.Context, release Release) error {
	images, err := release.workerImages()
	if err != nil {
		return err
	}
	return w.Load(ctx, images...)
}

// Name is the name of the worker's Node.
func (w *Worker) Name() string { return w.name }

// Stop ends the worker and its containers.
func (w *Worker) Stop() { w.stop() }

// Join runs a command that "kubeadm token create --print-join-command" printed.
func (w *Worker) Join(ctx context.Context, command string) error {
	args, found := strings.CutPrefix(strings.TrimSpace(command), "kubeadm join ")
	if !found {
		return fmt.Errorf("worker %s was given something other than a kubeadm join command", w.name)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		// The checks are about the machine (swap, cgroups, kernel configuration), which is not ours to choose.
		_, err := w.run(ctx, nil,
			append([]string{w.path("kubeadm"), "join", "--ignore-preflight-errors=all"}, strings.Fields(args)...)...)
		return err
	})
	group.Go(func() error { return w.startKubelet(ctx) })
	return group.Wait()
}

// startKubelet does what kubeadm's systemd unit would, once kubeadm has written the last of its files.
func (w *Worker) startKubelet(ctx context.Context) error {
	if err := w.await(ctx, "kubeadm's files", func() error {
		return w.shell(ctx, "test -s /var/lib/kubelet/kubeadm-flags.env")
	}); err != nil {
		return err
	}
	return w.daemon(ctx, append([]string{
		w.path("kubelet"), "--config=/var/lib/kubelet/config.yaml",
		"--bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf", "--kubeconfig=/etc/kubernetes/kubelet.conf",
	}, w.kubeletFlags()...)...)
}

// InstallPodNetwork does what a CNI add-on would, for the range that the worker's Node was given.
func (w *Worker) InstallPodNetwork(ctx context.Context, podCIDR string) error {
	return w.configurePodNetwork(ctx, podCIDR, true)
}

// RouteTo does the other half of a CNI add-on's work: it leads to another worker's pods.
func (w *Worker) RouteTo(ctx context.Context, peer *Worker, podCIDR string) error {
	return w.shell(ctx, `ip route add "$1" via "$2"`, podCIDR, peer.address)
}

// Reset does to a joined worker what kubeadm reset does, once systemd has stopped the kubelet.
func (w *Worker) Reset(ctx context.Context) error {
	if err := w.shell(ctx, `kill $(busybox pidof kubelet)`); err != nil {
		return err
	}
	select {
	case <-w.died:
	case <-ctx.Done():
	}
	_, err := w.run(ctx, nil, w.path("kubeadm"), "reset", "--force", "--ignore-preflight-errors=all")
	return err
}

// Cut drops the worker's traffic to and from a port of the management node, so that neither side is told.
func (w *Worker) Cut(ctx context.Context, port int32) (mend func(context.Context) error, err error) {
	rules := func(ctx context.Context, action string) error {
		return w.shell(ctx, `iptables -w -t mangle "$1" POSTROUTING -d "$2" -p tcp --dport "$3" -j DROP
			iptables -w -t mangle "$1" PREROUTING -s "$2" -p tcp --sport "$3" -j DROP`, action, Address, fmt.Sprint(port))
	}
	return func(ctx context.Context) error { return rules(ctx, "-D") }, rules(ctx, "-I")
}

// BlockInbound refuses every connection from outside, as for a worker behind NAT. It also cuts
// those that are open.
func (w *Worker) BlockInbound(ctx context.Context) error {
	return w.shell(ctx, `for chain in INPUT FORWARD; do
		iptables -w -t filter -I $chain -i eth0 -p tcp -m conntrack --ctdir ORIGINAL -j REJECT --reject-with tcp-reset
	done`)
}
