package main

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// defaultVersion is the one that this release is tested with.
const defaultVersion = "v1.37.2"

// defaultGateway is what --gateway stands for without a value. No Gateway can have that name.
const defaultGateway = "<default>"

// newTenant has the flags that create and clone share.
type newTenant struct {
	spec                     v1alpha1.TenantControlPlaneSpec
	replicas                 int32
	containerWorkers, dryRun bool
	timeout                  time.Duration
	output                   *genericclioptions.PrintFlags
}

func (n *newTenant) addTo(command *cobra.Command) {
	flags, spec := command.Flags(), &n.spec
	flags.Int32Var(&n.replicas, "replicas", 2, "Number of control plane pods.")
	flags.StringVar(&spec.DataStoreRef.Name, "datastore", v1alpha1.DefaultDataStoreName, "DataStore that holds the data.")
	flags.Func("expose", "The Service's `type`: ClusterIP (the default), NodePort or LoadBalancer.",
		func(typed string) error {
			for _, kind := range []corev1.ServiceType{"ClusterIP", "NodePort", "LoadBalancer"} {
				if cleanName(string(kind)) == cleanName(typed) {
					spec.Service.Type = kind
					return nil
				}
			}
			return errors.New("use ClusterIP, NodePort or LoadBalancer")
		})
	flags.StringVar(&spec.ControlPlaneEndpoint.Host, "host", "",
		"Name or address at which users and workers reach the Service. A NodePort needs it.")
	flags.Func("gateway", "Put the tenant behind the default Gateway or, with =`[NAMESPACE/]NAME`, behind that one.",
		func(typed string) error {
			spec.Gateway = &v1alpha1.Gateway{}
			if namespace, name := path.Split(cleanName(typed)); typed != defaultGateway {
				spec.Gateway.ParentRef.Namespace = v1alpha1.GatewayName(strings.TrimSuffix(namespace, "/"))
				spec.Gateway.ParentRef.Name = v1alpha1.GatewayName(name)
			}
			return nil
		})
	flags.Lookup("gateway").NoOptDefVal = defaultGateway
	flags.BoolVar(&spec.Addons.Konnectivity.Enabled, "konnectivity", false,
		"Reach the workers through tunnels that they open, as when they are behind NAT.")
	flags.BoolVar(&n.containerWorkers, "container-workers", false,
		"Let kube-proxy run on workers that are containers, as those of kind are.")
	flags.BoolVar(&n.dryRun, "dry-run", false, "Have the API server check the tenant, and create nothing.")
	timeoutFlag(command, &n.timeout, 10*time.Minute)
	n.output = genericclioptions.NewPrintFlags("created")
	n.output.AddFlags(command)
	command.ValidArgsFunction = cobra.NoFileCompletions
}

func (p *plugin) create() *cobra.Command {
	var n newTenant
	command := p.command("create NAME", "Create a tenant, and wait until its admin kubeconfig is proven to work",
		"  kubectl hearth create demo\n  kubectl hearth create demo --expose=NodePort --host=192.0.2.10\n"+
			"  kubectl hearth create demo --dry-run -o yaml >demo.yaml",
		func(ctx context.Context, name string) error { return p.createTenant(ctx, name, n) })
	n.addTo(command)
	command.Flags().StringVar(&n.spec.Version, "kubernetes-version", defaultVersion, "The tenant's Kubernetes version.")
	return command
}

func (p *plugin) createTenant(ctx context.Context, name string, n newTenant) error {
	if n.dryRun {
		_ = n.output.Complete("%s (dry run)") // It only sets the text.
	}
	printer, err := n.output.WithTypeSetter(p.client.Scheme()).ToPrinter()
	if err != nil {
		return err
	}
	if n.spec.Service.Type == corev1.ServiceTypeNodePort && n.spec.ControlPlaneEndpoint.Host == "" &&
		n.spec.Gateway == nil {
		return withNext(errors.New("a NodePort has no address of its own"),
			"Pass --host with an address from: kubectl get nodes -o wide")
	}
	tcp := &v1alpha1.TenantControlPlane{ObjectMeta: p.meta(name), Spec: n.spec}
	tcp.Spec.Replicas, tcp.Spec.DataStoreRef.Name = &n.replicas, cleanName(n.spec.DataStoreRef.Name)
	if n.containerWorkers {
		tcp.Spec.Patches = []v1alpha1.Patch{{
			Name: "conntrack", Target: v1alpha1.PatchTargetKubeProxyConfiguration, Patch: "conntrack: {maxPerCore: 0}",
		}}
	}
	if n.dryRun {
		if err := p.client.Create(ctx, tcp.DeepCopy(), client.DryRunAll); err != nil {
			return err
		}
		return printer.PrintObj(tcp, p.Out)
	}
	if err := p.client.Create(ctx, tcp); apierrors.IsAlreadyExists(err) {
		return withNext(err, "Choose another name, or see that one with: %s", p.hint("status", name))
	} else if err != nil {
		return err
	}
	if n.replicas > 0 {
		if err := p.awaitStartup(ctx, tcp, n.timeout); err != nil {
			return withNext(fmt.Errorf("the tenant %s exists, and does not work yet: %w", name, err), nextStep(err))
		}
		p.say("Try it with: " + p.hint("connect", name) + " -- kubectl get namespaces")
	}
	return printer.PrintObj(tcp, p.Out)
}
