// Package sandbox is a management cluster that needs no root and no containers. Its etcd, API
// server and controller manager are real. Tenant pods run as local processes, each on a loopback
// address of its own, and every ClusterIP is a TCP forwarder.
//
// Tests start from a Site and its Tenants, which fail the test instead of returning errors.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"hearth.dev/hearth/api/v1alpha1"
)

// Scheme is the scheme of every client here. Tests add further kinds to it in an init function.
var Scheme = runtime.NewScheme()

func init() {
	// Tests break connections on purpose, and the libraries' complaints would bury their output.
	ctrllog.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	utilruntime.Must(errors.Join(
		clientgoscheme.AddToScheme(Scheme), apiextensionsv1.AddToScheme(Scheme), v1alpha1.AddToScheme(Scheme),
		gatewayv1.Install(Scheme),
	))
}

// Options shape a Sandbox.
type Options struct {
	// CRDs are files or directories to install beside Hearth's own.
	CRDs []string
	// AllContainers is Rigging.AllContainers for every tenant.
	AllContainers bool
	// NoControllers leaves out the controller manager, so nothing makes pods or collects garbage.
	NoControllers bool
}

// Sandbox is a running management cluster.
type Sandbox struct {
	// Config, Client and the file Kubeconfig are its administrator's. Client is uncached.
	Config     *rest.Config
	Client     client.WithWatch
	Kubeconfig string
	// Programs finds the programs that it runs.
	Programs Programs
	// Dir holds its logs and data until Stop.
	Dir string
	// Env, if set, replaces this process's environment for what Run starts.
	Env []string

	options   Options
	addresses *addresses
	launcher  *launcher
	env       *envtest.Environment
	cache     cache.Cache
	pods      *podRunner
	// users guards the CA in env.
	users sync.Mutex

	// background lasts until Stop, which waits for tasks.
	background context.Context
	cancel     context.CancelFunc
	tasks      sync.WaitGroup
	cleanups   []func() error
}

// Start starts a Sandbox. It runs until Stop, or until this process ends in any way.
func Start(ctx context.Context, options Options) (*Sandbox, error) {
	s := &Sandbox{options: options}
	s.background, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
	for _, step := range []func() error{
		func() error { return s.prepare(ctx) },
		s.startAPIServer,
		s.startControllerManager,
		func() error { return s.startNode(ctx) },
	} {
		if err := step(); err != nil {
			return nil, errors.Join(err, s.Stop())
		}
	}
	return s, nil
}

// Stop ends every process that the Sandbox started, and removes its files.
func (s *Sandbox) Stop() error {
	s.cancel()
	s.tasks.Wait()
	var err error
	for i := len(s.cleanups) - 1; i >= 0; i-- {
		err = errors.Join(err, s.cleanups[i]())
	}
	return err
}

func (s *Sandbox) prepare(ctx context.Context) (err error) {
	if s.Programs, err = FindPrograms(ctx); err != nil {
		return err
	}
	if s.Dir, err = os.MkdirTemp("", "hearth-"); err != nil {
		return err
	}
	s.cleanups = append(s.cleanups, func() error { return os.RemoveAll(s.Dir) })
	if s.addresses, err = claimAddresses(ctx); err != nil {
		return err
	}
	s.cleanups = append(s.cleanups, s.addresses.release)
	if s.launcher, err = newLauncher(s.Dir); err != nil {
		return err
	}
	s.cleanups = append(s.cleanups, s.launcher.close)
	return nil
}

func (s *Sandbox) startAPIServer() (err error) {
	logPath := filepath.Join(s.Dir, "kube-apiserver.log")
	log, err := os.Create(logPath)
	if err != nil {
		return err
	}
	defer log.Close()
	etcd := &envtest.Etcd{DataDir: filepath.Join(s.Dir, "etcd")}
	etcd.Configure().Set("unsafe-no-fsync", "true")
	server := &envtest.APIServer{CertDir: s.Dir, Out: log, Err: log}
	if etcd.Path, err = s.launcher.tether(s.Programs.Path("etcd")); err != nil {
		return err
	}
	if server.Path, err = s.launcher.tether(s.Programs.Path("kube-apiserver")); err != nil {
		return err
	}
	policy, err := writeAuditPolicy(s.Dir,
		auditv1.PolicyRule{Level: auditv1.LevelMetadata, UserGroups: []string{operatorGroup}})
	if err != nil {
		return err
	}
	server.Configure().
		Set("service-cluster-ip-range", s.addresses.services().String()).
		// Endpoints objects refuse loopback addresses.
		Set("advertise-address", "127.0.0.1").Set("endpoint-reconciler-type", "none").
		Set("audit-policy-file", policy).Set("audit-log-path", s.auditLog()).
		Set("enable-priority-and-fairness", "false").
		Disable("disable-admission-plugins")

	s.env = &envtest.Environment{
		ControlPlane: envtest.ControlPlane{
			Etcd: etcd, APIServer: server, KubectlPath: s.Programs.Path("kubectl"),
		},
		CRDDirectoryPaths:        append([]string{CRDs()}, s.options.CRDs...),
		CRDInstallOptions:        envtest.CRDInstallOptions{MaxTime: Patience},
		ErrorIfCRDPathMissing:    true,
		UseExistingCluster:       new(false),
		Scheme:                   Scheme,
		ControlPlaneStartTimeout: Patience,
	}
	s.Config, err = s.env.Start()
	s.cleanups = append(s.cleanups, func() error {
		// An orderly shutdown takes seconds, and saves nothing that is needed. Stop waits for the killed programs, and
		// fails only on those that it finds gone.
		defer func() { _ = s.env.Stop() }()
		return s.launcher.close()
	})
	if err != nil {
		return fmt.Errorf("%w\n%s", err, tail(logPath, 20))
	}
	if s.Client, err = client.NewWithWatch(s.Config, client.Options{Scheme: Scheme}); err != nil {
		return err
	}
	s.Kubeconfig = filepath.Join(s.Dir, "management.conf")
	return os.WriteFile(s.Kubeconfig, s.env.KubeConfig, 0o600)
}

func (s *Sandbox) auditLog() string { return filepath.Join(s.Dir, "audit.log") }

func (s *Sandbox) startControllerManager() error {
	if s.options.NoControllers {
		return nil
	}
	_, err := s.Run(s.Programs.Path("kube-controller-manager"), filepath.Join(s.Dir, "kube-controller-manager.log"),
		"--kubeconfig="+s.Kubeconfig, "--leader-elect=false", "--secure-port=0", "--kube-api-qps=200", "--kube-api-burst=400",
		"--controllers=deployment,replicaset,garbagecollector,namespace,serviceaccount")
	return err
}

// startNode starts what stands in for the scheduler, the kubelet and kube-proxy.
func (s *Sandbox) startNode(ctx context.Context) (err error) {
	if s.cache, err = cache.New(s.Config, cache.Options{Scheme: Scheme}); err != nil {
		return err
	}
	s.pods = newPodRunner(s)
	if err := errors.Join(s.pods.watch(ctx), newServiceProxy(s).watch(ctx)); err != nil {
		return err
	}
	s.tasks.Go(func() { utilruntime.HandleError(s.cache.Start(s.background)) })
	if !s.cache.WaitForCacheSync(ctx) {
		return fmt.Errorf("listing pods and Services: %w", ctx.Err())
	}
	return nil
}

// Run starts a program that appends its output to the file log, and ends with the Sandbox at the latest.
func (s *Sandbox) Run(program, log string, args ...string) (*Process, error) {
	return s.run(program, log, args, s.Env)
}

func (s *Sandbox) run(program, log string, args, env []string) (*Process, error) {
	process, err := s.launcher.start(program, log, args, env)
	if err != nil {
		return nil, err
	}
	s.tasks.Go(func() {
		select {
		case <-process.Exited():
		case <-s.background.Done():
			process.Kill()
		}
	})
	return process, nil
}

// NewAddress returns a loopback address that nothing else uses.
func (s *Sandbox) NewAddress() string { return s.addresses.next().String() }

// InstallCRDs installs further CRDs. The garbage collector learns of them within 30 seconds.
func (s *Sandbox) InstallCRDs(paths ...string) error {
	_, err := envtest.InstallCRDs(s.Config, envtest.CRDInstallOptions{
		Paths: paths, ErrorIfPathMissing: true, Scheme: Scheme, MaxTime: Patience,
	})
	return err
}

// AddUser returns a credential for the management cluster, and the kubeconfig file that holds it.
func (s *Sandbox) AddUser(name string, groups ...string) (config *rest.Config, kubeconfig string, err error) {
	s.users.Lock()
	defer s.users.Unlock()
	user, err := s.env.AddUser(envtest.User{Name: name, Groups: groups}, &rest.Config{QPS: -1})
	if err != nil {
		return nil, "", err
	}
	content, err := user.KubeConfig()
	if err != nil {
		return nil, "", err
	}
	kubeconfig, err = writeTemp(s.Dir, "*.conf", content)
	return user.Config(), kubeconfig, err
}

// CreateNamespace makes a namespace that enforces the restricted Pod Security level.
func (s *Sandbox) CreateNamespace(ctx context.Context, name string) error {
	return s.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		Name: name, Labels: map[string]string{"pod-security.kubernetes.io/enforce": "restricted"},
	}})
}

// Patience bounds every wait. It is long because tests share a few cores among many API servers.
const Patience = 2 * time.Minute

// Until calls check until it returns nil, and gives up with its last error after Patience.
func Until(ctx context.Context, check func() error) error {
	deadline := time.After(Patience)
	for {
		err := check()
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return errors.Join(ctx.Err(), err)
		case <-deadline:
			return fmt.Errorf("still after %s: %w", Patience, err)
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func writeTemp(dir, pattern string, content []byte) (string, error) {
	file, err := os.CreateTemp(dir, pattern)
	if err != nil {
		return "", err
	}
	_, err = file.Write(content)
	return file.Name(), errors.Join(err, file.Close())
}
