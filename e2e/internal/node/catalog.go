package node

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/etcd"
)

const (
	repository = "registry.k8s.io"
	nonRoot    = "65532:65532"
)

// ToolsImage is on every worker. It holds busybox and kubectl, and sleeps by default.
const ToolsImage = "localhost/tools:1"

// program is an image with one local program, at the path that the published image has it.
func (c *Cluster) program(reference, name, path string) Image {
	return Image{Reference: reference, Entrypoint: []string{path}, User: nonRoot, Files: map[string]string{path: c.path(name)}}
}

// controlPlaneImages are what Hearth runs in the management cluster.
func (c *Cluster) controlPlaneImages() []Image {
	images := []Image{
		c.program(etcd.DefaultImage(repository), "etcd", binDir+"etcd"),
		c.program(repository+"/kas-network-proxy/proxy-server:"+c.Version.Konnectivity, "proxy-server", "/proxy-server"),
	}
	for _, name := range []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler"} {
		images = append(images, c.program(c.Version.Image(repository, name), name, binDir+name))
	}
	return images
}

// workerImages are what Hearth runs in a tenant, and the tools to look at it with.
func (c *Cluster) workerImages(scratch string) ([]Image, error) {
	kubeProxy, err := c.kubeProxyImage(scratch)
	return []Image{
		kubeProxy,
		c.program(repository+"/coredns/coredns:"+c.Version.CoreDNS, "coredns", "/coredns"),
		c.program(repository+"/kas-network-proxy/proxy-agent:"+c.Version.Konnectivity, "proxy-agent", "/proxy-agent"),
		{
			Reference: ToolsImage, Entrypoint: []string{"sleep", "2147483647"}, User: nonRoot, Busybox: true,
			Files: map[string]string{binDir + "kubectl": c.path("kubectl")},
		},
	}, err
}

// kubeProxyWrapper keeps kube-proxy from resizing the connection table, which all namespaces share.
const kubeProxyWrapper = `#!/usr/local/bin/sh -e
echo 16777216 >/dev/shm/plenty
busybox mount --bind /dev/shm/plenty /proc/sys/net/netfilter/nf_conntrack_max
busybox mount --bind /dev/shm/plenty /sys/module/nf_conntrack/parameters/hashsize
exec /kube-proxy "$@"
`

func (c *Cluster) kubeProxyImage(scratch string) (Image, error) {
	wrapper := filepath.Join(scratch, "kube-proxy")
	files := map[string]string{binDir + "kube-proxy": wrapper, "/kube-proxy": c.path("kube-proxy")}
	for _, name := range []string{"iptables", "iptables-save", "iptables-restore", "ip6tables", "ip6tables-save", "ip6tables-restore"} {
		path, err := exec.LookPath(name)
		if err != nil {
			return Image{}, err
		}
		files[binDir+name] = path
	}
	// iptables loads each match and target from a library of its own.
	for _, extension := range append(glob("/usr/lib*/xtables/*.so"), glob("/usr/lib/*/xtables/*.so")...) {
		files[extension] = extension
	}
	return Image{Reference: c.Version.Image(repository, "kube-proxy"), Files: files, Busybox: true},
		os.WriteFile(wrapper, []byte(kubeProxyWrapper), 0o600)
}

func (c *Cluster) readVersion(ctx context.Context) error {
	output, err := c.run(ctx, nil, c.path("kubeadm"), "version", "--output=short")
	if err != nil {
		return err
	}
	c.Version, err = resources.ParseVersion(strings.TrimSpace(string(output)))
	return err
}
