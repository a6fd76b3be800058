// Command kubectl-hearth is the kubectl plugin for Hearth's tenants. It acts only with the caller's own rights.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // The same ways to log in as kubectl has.
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// version is set by the linker.
var version = "devel"

func main() { os.Exit(run()) }

func run() int {
	log.SetLogger(logr.Discard())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	p := &plugin{
		IOStreams: genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr},
		flags:     genericclioptions.NewConfigFlags(true),
	}
	err := p.root().ExecuteContext(ctx)
	if exit, is := errors.AsType[*exec.ExitError](err); is {
		return max(exit.ExitCode(), 1)
	} else if err != nil {
		fmt.Fprintln(p.ErrOut, "error:", printable(err.Error()))
		if next := nextStep(err); next != "" {
			fmt.Fprintln(p.ErrOut, "next:", next)
		}
		return 1
	}
	return 0
}

func (p *plugin) root() *cobra.Command {
	root := &cobra.Command{
		Use: "kubectl-hearth", Short: "Create, reach, inspect and recover Hearth's tenant control planes", Version: version,
		Annotations:  map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl hearth"},
		SilenceUsage: true, SilenceErrors: true,
	}
	p.flags.AddFlags(root.PersistentFlags())
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return withNext(err, "See %s --help.", command.CommandPath())
	})
	// kubectl runs its own completion for these two flags only when they come before the plugin's name.
	_ = root.RegisterFlagCompletionFunc("namespace", p.completeNamespaces)
	_ = root.RegisterFlagCompletionFunc("context", p.completeContexts)
	root.AddCommand(
		p.create(), p.status(), p.kubeconfig(), p.connect(), p.joinCommand(), p.check(),
		p.backup(), p.restore(), p.clone(), p.move(), p.claim(), p.breakGlass(), p.report())
	return root
}
