package node

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

const (
	// Address is the management node's, where workers reach its node ports.
	Address = "10.87.0.1"

	nodeName    = "management"
	podCIDR     = "10.88.0.0/16"
	serviceCIDR = "10.89.0.0/16"
)

// Cluster is a management cluster with DNS, a default StorageClass and the images that Hearth
// runs. It shares the caller's network, so the caller can reach its pods and Services.
type Cluster struct {
	*host
	// Kubeconfig is the file, and Config the content, of an administrator's credential.
	Kubeconfig string
	Config     *rest.Config
	// Release is the cluster's own, and until AddRelease the only one that tenants can run.
	Release

	dir     string
	client  kubernetes.Interface
	workers int
}

// Start returns once pods can run. path gives the absolute path of a program by its name.
func Start(ctx context.Context, path func(program string) string) (*Cluster, error) {
	dir, err := isolatedDir()
	if err != nil {
		return nil, err
	}
	c := &Cluster{dir: dir, Release: Release{path: path}}
	return c, steps(ctx, c.readVersion, createNetwork, c.boot)
}

// Replace destroys the management node with its etcd, CA, images and volumes, and starts a new one at the same
// address. Workers run on.
func (c *Cluster) Replace(ctx context.Context) error {
	c.stop()
	// Under another name, so that its containers' cgroups are still found at the end.
	if err := os.Rename(c.data, c.data+"-"+rand.Text()); err != nil {
		return err
	}
	return c.boot(ctx)
}

func (c *Cluster) boot(ctx context.Context) (err error) {
	if c.host, err = newHost(ctx, c.dir, nodeName, Address, false); err != nil {
		return err
	}
	return steps(ctx,
		func(ctx context.Context) error { return c.configurePodNetwork(ctx, podCIDR, false) },
		c.createCredentials, c.startContainerd, c.startAPIServer,
		func(ctx context.Context) error { return c.Load(ctx, c.controlPlaneImages()...) },
		c.awaitAPIServer, c.startControllers, c.startNode, c.createVolumes, c.awaitNode)
}

// createNetwork makes the bridge that workers plug into. There is no default route.
func createNetwork(ctx context.Context) error {
	const script = `ip link add lan address 02:00:00:00:00:01 type bridge
		ip address add "$1/24" dev lan
		ip link set lan up
		ip route add "$2" dev lan`
	return runHere(ctx, "sh", "-euc", script, "sh", Address, serviceCIDR)
}

func (c *Cluster) connect(kubeconfig []byte) (err error) {
	c.Kubeconfig = filepath.Join(c.data, "kubeconfig")
	if c.Config, err = clientcmd.RESTConfigFromKubeConfig(kubeconfig); err != nil {
		return err
	}
	c.Config.QPS = -1
	if c.client, err = kubernetes.NewForConfig(c.Config); err != nil {
		return err
	}
	return os.WriteFile(c.Kubeconfig, kubeconfig, 0o600)
}

const corefile = `. {
	bind %s
	errors
	kubernetes cluster.local {
		kubeconfig %s
	}
}`

func (c *Cluster) startNode(ctx context.Context) error {
	const kubeletConfig, dnsConfig = "/var/lib/kubelet/config.yaml", "/etc/coredns/Corefile"
	return errors.Join(
		c.writeYAML(ctx, kubeletConfig, managementKubeletConfig()),
		c.daemon(ctx, append([]string{
			c.path("kubelet"), "--config=" + kubeletConfig, "--kubeconfig=/etc/kubernetes/kubelet.conf",
		}, c.kubeletFlags()...)...),
		c.daemon(ctx, c.path("kube-proxy"), "--kubeconfig="+c.Kubeconfig, "--cluster-cidr="+podCIDR,
			"--conntrack-max-per-core=0", "--oom-score-adj=0"),
		c.write(ctx, dnsConfig, fmt.Sprintf(corefile, Address, c.Kubeconfig)),
		c.daemon(ctx, c.path("coredns"), "-conf", dnsConfig))
}

func (c *Cluster) awaitNode(ctx context.Context) error {
	return c.await(ctx, "the node", func() error {
		node, err := c.client.CoreV1().Nodes().Get(ctx, nodeName, metav1.GetOptions{})
		if err != nil {
			return err
		}
		ready := slices.ContainsFunc(node.Status.Conditions, func(condition corev1.NodeCondition) bool {
			return condition.Type == corev1.NodeReady && condition.Status == corev1.ConditionTrue
		})
		if !ready || len(node.Spec.Taints) > 0 {
			return fmt.Errorf("conditions %v, taints %v", node.Status.Conditions, node.Spec.Taints)
		}
		_, err = c.client.CoreV1().ServiceAccounts(metav1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
		return err
	})
}
