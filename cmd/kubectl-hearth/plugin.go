package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/kubernetes"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

// plugin is what the commands share. Its clients are for the management cluster.
type plugin struct {
	genericiooptions.IOStreams
	flags *genericclioptions.ConfigFlags

	namespace string
	config    *rest.Config
	client    client.Client
	clientset *kubernetes.Clientset
}

func (p *plugin) logIn() (err error) {
	if p.namespace, _, err = p.flags.ToRawKubeConfigLoader().Namespace(); err != nil {
		return err
	}
	if p.config, err = p.flags.ToRESTConfig(); err != nil {
		return err
	}
	p.config.QPS = -1
	p.config.WarningHandler = rest.NewWarningWriter(p.ErrOut, rest.WarningWriterOptions{Deduplicate: true})
	scheme := runtime.NewScheme()
	if err := errors.Join(clientgoscheme.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)); err != nil {
		return err
	}
	if p.client, err = client.New(p.config, client.Options{Scheme: scheme}); err != nil {
		return err
	}
	p.clientset, err = kubernetes.NewForConfig(p.config)
	return err
}

// action is a command's work. Name is its first argument, or empty.
type action func(ctx context.Context, name string) error

// command takes its arguments from its usage line, where NAME is required and [NAME] is not.
func (p *plugin) command(use, short, example string, act action) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Example: example, ValidArgsFunction: p.completeTenants,
		RunE: func(command *cobra.Command, args []string) error {
			if dash := command.ArgsLenAtDash(); dash >= 0 && strings.Contains(use, "-- ") {
				args = args[:dash]
			}
			if len(args) > 1 || len(args) == 0 && !strings.Contains(use, "[NAME]") {
				return withNext(fmt.Errorf("expected one name, and got %d", len(args)), "Run it as: %s", command.UseLine())
			}
			if err := p.logIn(); err != nil {
				return err
			}
			name := tenantName(strings.Join(args, ""))
			if !slices.Contains([]string{"create", "clone", "claim"}, command.Name()) {
				name = p.tenantOfClaim(command.Context(), name)
			}
			return act(command.Context(), name)
		},
	}
}

// cleanName is a name as Kubernetes has it, where none has spaces or capitals.
func cleanName(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

// tenantName also takes what kubectl prints and accepts, such as tcp/demo.
func tenantName(typed string) string {
	kind, name, _ := strings.Cut(cleanName(typed), "/")
	if kind == "tcp" || strings.HasPrefix(kind, "tenantcontrolplane") {
		if name != "" {
			return name
		}
	}
	return cleanName(typed)
}

func (p *plugin) key(name string) client.ObjectKey {
	return client.ObjectKey{Namespace: p.namespace, Name: name}
}

func (p *plugin) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: p.namespace, Name: name}
}

func (p *plugin) tenant(ctx context.Context, name string) (*v1alpha1.TenantControlPlane, error) {
	tcp := &v1alpha1.TenantControlPlane{}
	err := p.client.Get(ctx, p.key(name), tcp)
	if apierrors.IsNotFound(err) {
		if claim := (&v1alpha1.TenantClaim{}); p.client.Get(ctx, p.key(name), claim) == nil {
			cause := current(claim, v1alpha1.ReadyCondition)
			return nil, withNext(fmt.Errorf("the claim %s has no tenant: %s: %s", name, cause.Reason, cause.Message),
				"See the claims with: kubectl get tenantclaims -n %s", p.namespace)
		}
		return nil, withNext(fmt.Errorf("there is no tenant %q in the namespace %s", name, p.namespace),
			"List them with: kubectl hearth status --all-namespaces")
	}
	return tcp, err
}

func (p *plugin) complete(command *cobra.Command, list client.ObjectList) ([]string, cobra.ShellCompDirective) {
	var names []string
	if p.logIn() == nil && p.client.List(command.Context(), list, client.InNamespace(p.namespace)) == nil {
		_ = meta.EachListItem(list, func(item runtime.Object) error {
			object, err := meta.Accessor(item)
			if err == nil {
				names = append(names, object.GetName())
			}
			return err
		})
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func (p *plugin) completeTenants(command *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return p.complete(command, &v1alpha1.TenantControlPlaneList{})
}

func (p *plugin) completeBackups(command *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	return p.complete(command, &v1alpha1.TenantBackupList{})
}

func (p *plugin) completeNamespaces(command *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	return p.complete(command, &corev1.NamespaceList{})
}

func (p *plugin) completeContexts(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	config, _ := p.flags.ToRawKubeConfigLoader().RawConfig()
	return slices.Sorted(maps.Keys(config.Contexts)), cobra.ShellCompDirectiveNoFileComp
}
