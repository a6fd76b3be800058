package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

type moveOptions struct {
	request
	to                  string
	yes                 consent
	acceptClientRestart bool
}

func (p *plugin) move() *cobra.Command {
	var o moveOptions
	command := p.command("move NAME --to=DATASTORE", "Move a tenant's data to another DataStore",
		"  kubectl hearth move demo --to=new",
		func(ctx context.Context, name string) error {
			return p.runMove(ctx, name, o)
		})
	command.Flags().StringVar(&o.to, "to", "", "The target. Naming the DataStore that has the data calls a move off.")
	command.Flags().BoolVar(&o.acceptClientRestart, "accept-client-restart", false,
		"Move even if every kubelet and controller must be restarted afterwards.")
	o.yes.addTo(command)
	o.addTo(command, "moved")
	return command
}

func (p *plugin) runMove(ctx context.Context, name string, o moveOptions) error {
	to := cleanName(o.to)
	printer, err := p.printer(o.request)
	if err != nil {
		return err
	} else if to == "" {
		return withNext(errors.New("--to is missing"), "Choose a target from: kubectl get datastores -A")
	}
	tcp, err := p.tenant(ctx, name)
	if err != nil {
		return err
	}
	from := dataStoreOf(tcp)
	if to == from {
		p.say("The data is in the DataStore " + from + ", and stays there.")
		return p.setDataStore(ctx, tcp, from, nil, false)
	}
	if tcp.Status.Storage.ID == "" {
		// It has nothing to copy.
		return errors.Join(p.setDataStore(ctx, tcp, to, &v1alpha1.Move{From: from}, false), printer.PrintObj(tcp, p.Out))
	}
	if err := p.confirm(ctx, o.yes, fmt.Sprintf("This moves the tenant %s/%s from the DataStore %s to %s, and erases it "+
		"from the former. Its API is down meanwhile.", p.namespace, name, from, to)); err != nil {
		return err
	}
	// The schema refuses a move to default beside an unchanged spec.move, which is how a dropped line looks.
	if tcp.Spec.Move != nil && tcp.Spec.DataStoreRef.Name != to {
		if err := p.setDataStore(ctx, tcp, from, nil, false); err != nil {
			return err
		}
	}
	before := tcp.Spec.AcceptClientRestart
	if err := p.setDataStore(ctx, tcp, to, &v1alpha1.Move{From: from}, o.acceptClientRestart); err != nil {
		return err
	}

	err = p.await(ctx, tcp, goal{
		condition: v1alpha1.MovedCondition, tenant: name, timeout: o.timeout,
		show: func(shown *progress) {
			if move := tcp.Status.Move; move != nil && current(tcp, v1alpha1.MovedCondition).Status != "Unknown" {
				shown.step(describeMove(tcp))
			}
		},
	})
	if _, isRefused := errors.AsType[refusalError](err); isRefused && tcp.Status.Move != nil &&
		tcp.Status.Move.Stage == v1alpha1.MoveChecking {
		// It would otherwise start by surprise when the cause is gone.
		return errors.Join(fmt.Errorf("refused, and the tenant stays where it is: %w", err),
			p.edit(ctx, tcp, func(spec *v1alpha1.TenantControlPlaneSpec) {
				spec.DataStoreRef.Name, spec.Move, spec.AcceptClientRestart = from, nil, before
			}))
	} else if err != nil {
		return err
	}
	if o.acceptClientRestart {
		p.say("Now restart every kubelet and controller of the tenant.")
	}
	return printer.PrintObj(tcp, p.Out)
}

func (p *plugin) setDataStore(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, name string, move *v1alpha1.Move, acceptRestart bool,
) error {
	return p.edit(ctx, tcp, func(spec *v1alpha1.TenantControlPlaneSpec) {
		spec.DataStoreRef.Name, spec.Move, spec.AcceptClientRestart = name, move, spec.AcceptClientRestart || acceptRestart
	})
}

func (p *plugin) edit(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, change func(*v1alpha1.TenantControlPlaneSpec),
) error {
	patch := client.MergeFrom(tcp.DeepCopy())
	change(&tcp.Spec)
	return p.client.Patch(ctx, tcp, patch)
}

func describeMove(tcp *v1alpha1.TenantControlPlane) string {
	move := tcp.Status.Move
	text := fmt.Sprint(move.Stage, ": ", current(tcp, v1alpha1.MovedCondition).Message)
	if move.Stage == v1alpha1.MoveCopying || move.Stage == v1alpha1.MoveComparing {
		text += fmt.Sprintf(" (%s of %s)", megabytes(move.DoneBytes), megabytes(move.TotalBytes))
	}
	return text
}
