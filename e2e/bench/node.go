package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/traffic"
	"hearth.dev/hearth/resources"
)

const operatorUser = "system:serviceaccount:" + operatorNamespace + ":hearth"

// nodeSite is a real node, on which the chart is installed with a managed etcd of one member.
type nodeSite struct {
	*site
	cluster *node.Cluster
}

func (b *bench) onNode(ctx context.Context, standIns footprint) error {
	log.Print("starting a node")
	s, err := b.startNode(ctx)
	if err != nil {
		return err
	}
	// The first tenant also brings the images' files into memory, as they are on a node in use.
	const first = "first"
	if _, err := s.createUntil(ctx, ready, first); err != nil {
		return err
	}
	if b.rows.Has("repair") {
		err = b.repair(ctx, s, first)
	}
	if err := errors.Join(err, s.remove(ctx, first)); err != nil {
		return err
	}
	if b.rows.Has("create") {
		err = b.creates(ctx, s, standIns)
	}
	if b.rows.Has("claim") {
		err = errors.Join(err, b.claims(ctx, s))
	}
	if b.rows.Has("move") {
		err = errors.Join(err, b.move(ctx, s))
	}
	if b.rows.Has("backup") {
		// Last, because the tenants of other rows would be backed up too.
		err = errors.Join(err, b.backup(ctx, s))
	}
	return err
}

func (b *bench) creates(ctx context.Context, s *nodeSite, standIns footprint) error {
	oneByOne, err := b.create(ctx, s)
	if err != nil || !b.rows.Has("crowd") {
		return err
	}
	onNode, err := b.crowd(ctx, s, oneByOne)
	if err == nil && standIns != (footprint{}) {
		for _, kind := range []struct {
			name string
			each footprint
		}{{"real tenant", onNode}, {"stand-in", standIns}} {
			b.note("likeness", "goroutines for each "+kind.name, kind.each.goroutines, "")
			b.note("likeness", "live heap and stacks for each "+kind.name, kind.each.live/mebibyte, "MiB")
			b.note("likeness", "operator CPU to create each "+kind.name, kind.each.cpu*1000, "ms")
		}
	}
	return err
}

func (b *bench) startNode(ctx context.Context) (_ *nodeSite, err error) {
	starting, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	s := &nodeSite{}
	if s.cluster, err = node.Start(starting, b.programs.Path); err != nil {
		return nil, err
	}
	if err := s.cluster.LoadArchive(ctx, filepath.Join(sandbox.Root(), "dist", "hearth-image.tar")); err != nil {
		return nil, err
	}
	flags := append([]string{"--pprof-bind-address=:" + pprofPort}, b.operatorFlags...)
	if out, err := exec.CommandContext(ctx, b.programs.Path("helm"), "install", "hearth", b.chart,
		"--kubeconfig="+s.cluster.Kubeconfig, "--namespace="+operatorNamespace, "--create-namespace", "--wait",
		"--set=defaultDataStore.replicas=1,metrics.secure=false,image.repository="+b.image+
			",extraArgs={"+strings.Join(flags, ",")+"}",
	).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("helm install: %w\n%s", err, out)
	}
	if s.site, err = newSite(ctx, s.cluster.Config, b.programs.Version); err != nil {
		return nil, err
	}
	s.replicas = int32(b.replicas)
	var operators corev1.PodList
	if err := s.client.List(ctx, &operators,
		client.InNamespace(operatorNamespace), client.MatchingLabels{"app.kubernetes.io/name": "hearth"}); err != nil {
		return nil, err
	}
	for _, pod := range operators.Items {
		s.gauge = gauge{net.JoinHostPort(pod.Status.PodIP, "8080"), net.JoinHostPort(pod.Status.PodIP, pprofPort)}
	}
	return s, s.awaitDataStore(ctx, v1alpha1.DefaultDataStoreName)
}

// restartOperator keeps the memory that earlier rows have taken out of the next one's figures.
func (s *nodeSite) restartOperator(ctx context.Context) error {
	return s.client.DeleteAllOf(ctx, &corev1.Pod{},
		client.InNamespace(operatorNamespace), client.MatchingLabels{"app.kubernetes.io/name": "hearth"})
}

// remove returns once the tenants' programs have ended, so that they disturb no later sample.
func (s *nodeSite) remove(ctx context.Context, tenants ...string) error {
	for _, tenant := range tenants {
		if err := s.client.Delete(ctx, s.tenant(tenant)); err != nil {
			return err
		}
	}
	exists := func(tenant string) bool {
		tcp := s.tenant(tenant)
		return s.cache.Get(ctx, client.ObjectKeyFromObject(tcp), tcp) == nil
	}
	return poll(ctx, 200*time.Millisecond, func() bool {
		// Nobody uses these tenants, so their pods need not take the time to drain.
		_ = s.client.DeleteAllOf(ctx, &corev1.Pod{}, client.InNamespace(tenantNamespace), client.GracePeriodSeconds(1))
		return len(tenantPrograms()) == 0 && !slices.ContainsFunc(tenants, exists)
	})
}

func (s *nodeSite) pods(ctx context.Context, tenant string) []corev1.Pod {
	var pods corev1.PodList
	_ = s.cache.List(ctx, &pods, client.MatchingLabels(resources.PodLabels(tenant))) // The cache has synced.
	return pods.Items
}

// admin is a client with the tenant's admin.conf, as a user would make it.
func (s *nodeSite) admin(ctx context.Context, tenant string) (*kubernetes.Clientset, error) {
	secret := &corev1.Secret{}
	adminKey := client.ObjectKey{Namespace: tenantNamespace, Name: v1alpha1.AdminKubeconfigSecretName(tenant)}
	if err := s.client.Get(ctx, adminKey, secret); err != nil {
		return nil, err
	}
	config, err := clientcmd.RESTConfigFromKubeConfig(secret.Data[v1alpha1.AdminConfKey])
	if err != nil {
		return nil, err
	}
	return unlimited(config)
}

func unlimited(config *rest.Config) (*kubernetes.Clientset, error) {
	config.QPS = -1
	return kubernetes.NewForConfig(config)
}

func write(ctx context.Context, tenant kubernetes.Interface) error {
	pod := traffic.Pod(metav1.ObjectMeta{GenerateName: "bench-"})
	_, err := tenant.CoreV1().Pods(metav1.NamespaceDefault).Create(ctx, pod, metav1.CreateOptions{})
	return err
}
