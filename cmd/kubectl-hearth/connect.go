package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/tools/clientcmd"

	"hearth.dev/hearth/resources/pki"
)

type connectOptions struct {
	from       string
	breakGlass bool
	port       uint16
	timeout    time.Duration
}

func (p *plugin) connect() *cobra.Command {
	var o connectOptions
	var command *cobra.Command
	command = p.command("connect NAME [-- COMMAND]", "Reach a tenant through a port-forward, whatever its address",
		"  kubectl hearth connect demo -- kubectl get nodes\n  kubectl hearth connect demo -- bash\n"+
			"  kubectl hearth connect demo   # prints a KUBECONFIG for other terminals, until Ctrl-C",
		func(ctx context.Context, name string) error {
			var program []string
			if dash := command.ArgsLenAtDash(); dash >= 0 {
				program = command.Flags().Args()[dash:]
			}
			return p.runConnected(ctx, name, program, o)
		})
	flags := command.Flags()
	flags.StringVar(&o.from, "from", "", fromHelp)
	flags.BoolVar(&o.breakGlass, "break-glass", false, "Use a credential as from kubectl hearth break-glass.")
	flags.Uint16Var(&o.port, "port", 0, "Local port. The default is any that is free.")
	command.MarkFlagsMutuallyExclusive("from", "break-glass")
	timeoutFlag(command, &o.timeout, 2*time.Minute)
	return command
}

func (p *plugin) runConnected(ctx context.Context, name string, program []string, o connectOptions) error {
	credential, err := p.credentialToConnect(ctx, name, o)
	if err != nil {
		return err
	}
	// Ctrl-C is for the program, which may be a shell that outlives it.
	lasting, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	interruptible := context.AfterFunc(ctx, stop)
	tunnel, err := p.forward(lasting, name, credential.Server, o.port)
	if err != nil {
		return err
	}
	credential.Server = tunnel.server
	probe := restConfig(credential)
	probe.ServerName = tunnel.serverName
	server, err := discovery.NewDiscoveryClientForConfig(probe)
	if err == nil {
		_, err = server.ServerVersion()
	}
	if err != nil {
		return withNext(fmt.Errorf("the tenant does not answer through the port-forward: %w", err),
			"Check that kubectl port-forward works in the management cluster.")
	}

	dir, err := os.MkdirTemp("", "kubectl-hearth-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	config, file := clientConfig(name, credential), filepath.Join(dir, "kubeconfig")
	config.Clusters[name].TLSServerName = tunnel.serverName
	if err := clientcmd.WriteToFile(*config, file); err != nil {
		return err
	}
	if len(program) == 0 {
		p.say("Connected to " + name + ". Run this in another terminal. Ctrl-C here ends the connection.")
		fmt.Fprintf(p.Out, "export KUBECONFIG=%q\n", file)
		<-ctx.Done()
		return nil
	}
	interruptible()
	return p.runWith(lasting, file, program)
}

func (p *plugin) credentialToConnect(ctx context.Context, name string, o connectOptions) (pki.Kubeconfig, error) {
	tcp, err := p.tenant(ctx, name)
	if err != nil {
		return pki.Kubeconfig{}, err
	} else if o.breakGlass {
		return p.issueBreakGlass(ctx, tcp, "")
	}
	credential, err := p.credentialOf(ctx, tcp, o.from, o.timeout)
	if err != nil {
		return pki.Kubeconfig{}, err
	}
	return p.provenKubeconfig(ctx, credential)
}

// runWith passes on the signals that a terminal does not send to the program itself.
func (p *plugin) runWith(ctx context.Context, kubeconfig string, program []string) error {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	child := exec.CommandContext(ctx, program[0], program[1:]...) //nolint:gosec // The user has typed it.
	child.Env = append(os.Environ(), "KUBECONFIG="+kubeconfig)
	child.Stdin, child.Stdout, child.Stderr = p.In, p.Out, p.ErrOut
	child.Cancel, child.WaitDelay = func() error { return child.Process.Signal(syscall.SIGTERM) }, 10*time.Second
	err := child.Run()
	if errors.Is(err, exec.ErrNotFound) {
		return withNext(err, "Give the whole command after the two dashes, such as: -- kubectl get nodes")
	}
	return err
}
