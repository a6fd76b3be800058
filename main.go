// Hearth is a Kubernetes operator that runs tenant control planes as pods.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/klog/v2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	"sigs.k8s.io/controller-runtime/pkg/metrics/filters"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"
	"sigs.k8s.io/yaml"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers"
	"hearth.dev/hearth/internal/health"
	"hearth.dev/hearth/internal/mapper"
	"hearth.dev/hearth/internal/member"
	"hearth.dev/hearth/internal/metrics"
	"hearth.dev/hearth/internal/options"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/internal/tunnel"
	"hearth.dev/hearth/soot"
)

// version is set by the build.
var version = "dev"

type settings struct {
	controllers controllers.Options
	options     options.Options
	manager     ctrl.Options
	logging     zap.Options
	qps         float64
	burst       int
}

// subcommands run in other pods than the operator's. Each takes its flags, and returns the exit code.
var subcommands = map[string]func([]string) int{
	member.Command: member.Main, tunnel.ProxyCommand: tunnel.ProxyMain, tunnel.ServerCommand: tunnel.ServerMain,
}

func main() {
	if len(os.Args) > 1 && subcommands[os.Args[1]] != nil {
		os.Exit(subcommands[os.Args[1]](os.Args[2:]))
	}
	s := parseFlags()
	ctrl.SetLogger(zap.New(zap.UseFlagOptions(&s.logging)))
	klog.SetLogger(ctrl.Log)
	if err := run(s); err != nil {
		ctrl.Log.Error(err, "Hearth has stopped")
		os.Exit(1)
	}
}

func parseFlags() *settings {
	s, store := &settings{}, &v1alpha1.ManagedEtcd{}
	flag.Func("namespace", "Namespaces to watch for tenants, separated by commas. The default is all.", s.addNamespaces)
	flag.StringVar(&s.controllers.OperatorNamespace, "operator-namespace", "",
		"Namespace of the DataStores and the leader's Lease. Required.")
	flag.StringVar(&s.controllers.ImageRepository, "image-repository", "registry.k8s.io",
		"Where images come from, for tenants that do not say.")
	flag.IntVar(&s.controllers.Concurrency, "concurrency", 10, "Objects of one kind that are reconciled at once.")
	flag.Float64Var(&s.qps, "kube-api-qps", 200, "Requests per second to the management cluster, for each kind.")
	flag.IntVar(&s.burst, "kube-api-burst", 400, "Requests that may exceed --kube-api-qps in a burst.")
	flag.BoolVar(&s.manager.LeaderElection, "leader-elect", true, "Work only while holding the Lease named hearth.")
	flag.StringVar(&s.manager.HealthProbeBindAddress, "health-probe-bind-address", ":8081",
		"Address of /healthz and /readyz. 0 turns them off.")
	flag.StringVar(&s.manager.Metrics.BindAddress, "metrics-bind-address", ":8443", "Address of /metrics. 0 turns it off.")
	flag.BoolVar(&s.manager.Metrics.SecureServing, "metrics-secure", true,
		"Serve metrics over HTTPS, to clients that Kubernetes authorizes.")
	flag.StringVar(&s.manager.PprofBindAddress, "pprof-bind-address", "0",
		"Address of /debug/pprof, which has no authentication. 0 turns it off.")
	createStore := flag.Bool("default-datastore", false,
		"Create the DataStore named default, with a managed etcd, whenever it is absent.")
	members := flag.Int("default-datastore-replicas", 3, "Members of that etcd: 1 or 3.")
	flag.StringVar(&store.StorageClassName, "default-datastore-storage-class", "",
		"StorageClass of its volumes. The default is the cluster's.")
	flag.StringVar((*string)(&store.Image), "default-datastore-image", "", "Its image, in place of Hearth's choice.")
	flag.Func("default-datastore-pod", "Its spec.etcd.managed.pod, as JSON or YAML.", func(text string) error {
		return yaml.UnmarshalStrict([]byte(text), &store.Pod)
	})
	flag.Func("default-backupstore",
		"The spec, as JSON or YAML, of a BackupStore named default to create whenever it is absent.",
		func(text string) error { return yaml.UnmarshalStrict([]byte(text), &s.options.DefaultBackupStore) })
	flag.Func("backup-spool-size", "Room for archives in the temporary directory. The default is 4Gi.", s.setSpoolSize)
	flag.StringVar(&s.options.Pod, "operator-pod", "",
		"Name of the operator's own pod, whose image prepares the volumes of managed etcd.")
	flag.BoolVar(&s.options.PlatformUIDs, "platform-uids", false,
		"Set no user or group on the pods of tenants and of managed etcd, for platforms that assign them.")
	flag.Func("infrastructure-kinds",
		"Kinds of Cluster API infrastructure, separated by commas, that are given the tenant's endpoint.", s.addKinds)
	s.options.Gateways.BindFlags(flag.CommandLine)
	printVersion := flag.Bool("version", false, "Print the version and exit.")
	s.logging.BindFlags(flag.CommandLine)
	flag.Parse()

	refuse := func(message string) {
		fmt.Fprintln(os.Stderr, "hearth: "+message+"; see --help")
		os.Exit(2)
	}
	switch gatewaysErr := s.options.Gateways.Check(); {
	case *printVersion:
		fmt.Println("hearth", version)
		os.Exit(0)
	case flag.NArg() > 0:
		refuse(fmt.Sprintf("%q is not a flag, and a true-or-false flag takes its value after =", flag.Arg(0)))
	case len(validation.IsDNS1123Label(s.controllers.OperatorNamespace)) > 0:
		refuse("--operator-namespace must name a namespace")
	case s.controllers.Concurrency < 1 || s.qps <= 0 || s.burst < 1:
		refuse("--concurrency, --kube-api-qps and --kube-api-burst must be positive")
	case gatewaysErr != nil:
		refuse(gatewaysErr.Error())
	case *members != 1 && *members != 3:
		refuse("--default-datastore-replicas must be 1 or 3")
	case *createStore:
		store.Replicas, s.controllers.DefaultDataStore = int32(*members), store //nolint:gosec // It is 1 or 3.
	}
	return s
}

func (s *settings) addNamespaces(list string) error {
	for name := range strings.SplitSeq(strings.ToLower(list), ",") {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		if len(validation.IsDNS1123Label(name)) > 0 {
			return fmt.Errorf("%q is not a namespace's name", name)
		}
		s.controllers.Namespaces = append(s.controllers.Namespaces, name)
	}
	return nil
}

func (s *settings) addKinds(list string) error {
	for kind := range strings.SplitSeq(list, ",") {
		if kind = strings.TrimSpace(kind); kind == "" {
			continue
		}
		if len(validation.IsDNS1035Label(strings.ToLower(kind))) > 0 {
			return fmt.Errorf("%q is not a kind, such as AWSCluster", kind)
		}
		s.options.InfrastructureKinds = append(s.options.InfrastructureKinds, kind)
	}
	return nil
}

func (s *settings) setSpoolSize(text string) error {
	size, err := resource.ParseQuantity(strings.TrimSpace(text))
	if s.options.SpoolSize, _ = size.AsInt64(); err != nil || s.options.SpoolSize < 1<<20 {
		return errors.New("it must be a size of at least 1Mi, such as 4Gi")
	}
	return nil
}

func run(s *settings) error {
	ctx := options.Into(ctrl.SetupSignalHandler(), s.options)
	config, err := ctrl.GetConfig()
	if err != nil {
		return err
	}
	config.QPS, config.Burst, config.UserAgent = float32(s.qps), s.burst, "hearth/"+version

	options := s.manager
	options.Scheme, options.Cache = runtime.NewScheme(), controllers.CacheOptions(s.controllers)
	options.Client = client.Options{FieldOwner: v1alpha1.ManagedBy}
	options.MapperProvider = mapper.New
	options.LeaderElectionID, options.LeaderElectionNamespace = "hearth", s.controllers.OperatorNamespace
	options.LeaderElectionReleaseOnCancel = true
	options.Metrics = withAuthorization(options.Metrics)
	kinds := runtime.NewSchemeBuilder(
		clientgoscheme.AddToScheme, v1alpha1.AddToScheme, clusterv1.AddToScheme, gatewayv1.Install)
	if err := kinds.AddToScheme(options.Scheme); err != nil {
		return err
	}
	manager, err := ctrl.NewManager(config, options)
	if err != nil {
		return err
	}

	writer := status.NewWriter(manager)
	if err := errors.Join(
		manager.AddHealthzCheck("ping", healthz.Ping),
		manager.AddReadyzCheck("ping", healthz.Ping),
		// A restart frees a stuck worker. It mends no list, and would stop every tenant's proofs.
		manager.AddHealthzCheck(health.Workers, health.Checks()[health.Workers]),
		manager.AddReadyzCheck(health.Lists, health.Checks()[health.Lists]),
		status.IndexByTenant(ctx, manager.GetFieldIndexer()),
		controllers.Setup(ctx, manager, writer, s.controllers),
		soot.Setup(manager, writer, soot.Options{
			ImageRepository: s.controllers.ImageRepository, Concurrency: s.controllers.Concurrency,
		}),
		metrics.Setup(manager, version, health.Checks()),
	); err != nil {
		return err
	}
	ctrl.Log.Info("Starting Hearth", "version", version, "namespaces", s.controllers.Namespaces)
	return manager.Start(ctx)
}

func withAuthorization(options metricsserver.Options) metricsserver.Options {
	if options.SecureServing {
		options.FilterProvider = filters.WithAuthenticationAndAuthorization
	}
	return options
}
