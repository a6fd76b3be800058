package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/utils/ptr"

	"hearth.dev/hearth/resources/pki"
)

const (
	fromHelp = "Use the credential of this Kubeconfig object, and not the admin's."
	// mergedExtension marks the contexts that this plugin has made.
	mergedExtension = "hearth.dev/merged"
)

func (p *plugin) kubeconfig() *cobra.Command {
	var from, contextName string
	var merge, use bool
	var timeout time.Duration
	command := p.command("kubeconfig NAME", "Print or merge a tenant's kubeconfig, once it is proven to work",
		"  kubectl hearth kubeconfig demo >demo.conf\n  kubectl hearth kubeconfig demo --merge",
		func(ctx context.Context, name string) error {
			if !merge && (use || contextName != "") {
				return withNext(errors.New("--use and --context-name are about your own kubeconfig"), "Add --merge.")
			}
			tcp, err := p.tenant(ctx, name)
			if err != nil {
				return err
			}
			credential, err := p.credentialOf(ctx, tcp, from, timeout)
			if err != nil {
				return err
			}
			files, err := p.proven(ctx, credential)
			if err != nil {
				return err
			}
			if isInternal(tcp) {
				p.say("It names a ClusterIP. From outside the management cluster, use: " + p.hint("connect", name))
			}
			content := files[credential.keys[0]]
			if merge {
				standard := fmt.Sprintf("%s@%s.%s", cmp.Or(cleanName(from), "admin"), name, p.namespace)
				return p.merge(content, cmp.Or(contextName, standard), use)
			}
			_, err = p.Out.Write(content)
			return err
		})
	flags := command.Flags()
	flags.StringVar(&from, "from", "", fromHelp)
	flags.BoolVar(&merge, "merge", false, "Add it to your own kubeconfig, and do not print it.")
	flags.StringVar(&contextName, "context-name", "", "Name of the merged context. The default is admin@NAME.NAMESPACE.")
	flags.BoolVar(&use, "use", false, "Make the merged context the current one.")
	timeoutFlag(command, &timeout, 2*time.Minute)
	return command
}

// merge replaces only entries that an earlier merge could have made.
func (p *plugin) merge(content []byte, name string, use bool) error {
	parsed, err := pki.ParseKubeconfig(content)
	if err != nil {
		return err
	}
	access := p.flags.ToRawKubeConfigLoader().ConfigAccess()
	own, err := access.GetStartingConfig()
	if err != nil {
		return err
	}
	_, isMerged := ptr.Deref(own.Contexts[name], clientcmdapi.Context{}).Extensions[mergedExtension]
	if !isMerged && (own.Contexts[name] != nil || own.Clusters[name] != nil || own.AuthInfos[name] != nil) {
		return withNext(fmt.Errorf("your kubeconfig has an entry %q that this plugin has not made", name),
			"Choose another name with --context-name.")
	}
	added := clientConfig(name, parsed)
	added.Contexts[name].Extensions = map[string]runtime.Object{mergedExtension: &runtime.Unknown{Raw: []byte("{}")}}
	if isMerged {
		// Each entry goes back to the file that it came from.
		origin := own.Contexts[name].LocationOfOrigin
		added.Contexts[name].Namespace, added.Contexts[name].LocationOfOrigin = own.Contexts[name].Namespace, origin
		added.Clusters[name].LocationOfOrigin, added.AuthInfos[name].LocationOfOrigin = origin, origin
	}
	maps.Copy(own.Clusters, added.Clusters)
	maps.Copy(own.AuthInfos, added.AuthInfos)
	if maps.Copy(own.Contexts, added.Contexts); use {
		own.CurrentContext = name
	}
	if err := clientcmd.ModifyConfig(access, *own, false); err != nil {
		return err
	}
	p.say("Use it with: kubectl --context " + name + " get namespaces")
	_, err = fmt.Fprintln(p.Out, name)
	return err
}
