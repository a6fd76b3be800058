package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
)

func (p *plugin) restore() *cobra.Command {
	var r request
	var yes consent
	var backupName string
	command := p.command("restore NAME", "Take a tenant back to one of its backups",
		"  kubectl hearth restore demo --backup=before-upgrade", func(ctx context.Context, name string) error {
			printer, err := p.printer(r)
			if err != nil {
				return err
			}
			if _, err := p.tenant(ctx, name); err != nil {
				return withNext(err, "To bring back one that is gone, use: %s --from=%s --keep-identity", p.hint("clone", name),
					name)
			}
			backup, err := p.chooseBackup(ctx, name, backupName)
			if err != nil {
				return err
			}
			if err := p.confirm(ctx, yes, fmt.Sprintf(
				"This replaces all data of the tenant %s/%s with the backup %s, taken %s. Its API is down meanwhile.",
				p.namespace, name, backup.Name, relative(backup.Status.Archive.TakenAt.Time))); err != nil {
				return err
			}
			restore, err := p.runRestore(ctx, name, backup.Name, r)
			if err != nil {
				return err
			}
			if undo := restore.Status.UndoBackup; undo != "" {
				p.say("To undo this: " + p.hint("restore", name) + " --backup=" + undo)
			}
			return printer.PrintObj(restore, p.Out)
		})
	p.backupFlag(command, &backupName, "The backup to load. The default is the latest.")
	yes.addTo(command)
	r.addTo(command, "complete")
	return command
}

func (p *plugin) runRestore(ctx context.Context, tenant, backup string, r request) (*v1alpha1.TenantRestore, error) {
	restore := &v1alpha1.TenantRestore{
		ObjectMeta: metav1.ObjectMeta{Namespace: p.namespace, GenerateName: tenant + "-"},
		Spec: v1alpha1.TenantRestoreSpec{
			TenantControlPlaneRef: v1alpha1.TenantReference{Name: tenant}, BackupRef: v1alpha1.BackupReference{Name: backup},
		},
	}
	if err := p.client.Create(ctx, restore); err != nil {
		return nil, err
	}
	err := p.await(ctx, restore, goal{
		condition: v1alpha1.ReadyCondition, tenant: tenant, timeout: r.timeout,
		show: func(shown *progress) {
			if stage := restore.Status.Stage; stage != "" {
				shown.step(fmt.Sprint(stage, ": ", current(restore, v1alpha1.ReadyCondition).Message))
			}
		},
	})
	// Later on, deleting it would leave the tenant without data.
	if err != nil && restore.Status.Stage == v1alpha1.RestoreChecking {
		err = p.withdraw(ctx, restore, err)
	}
	return restore, err
}

func (p *plugin) clone() *cobra.Command {
	var n newTenant
	var from, backupName string
	var keepIdentity bool
	command := p.command("clone NAME --from=TENANT", "Create a tenant with another's data, and an identity of its own",
		"  kubectl hearth clone rehearsal --from=demo\n"+
			"  kubectl hearth clone demo --from=demo --keep-identity   # brings back a tenant that is gone",
		func(ctx context.Context, name string) error {
			source := p.tenantOfClaim(ctx, tenantName(from))
			if source == "" {
				return withNext(errors.New("--from is missing"), "Name the tenant to copy, as in: %s --from=demo",
					p.hint("clone", name))
			}
			var backup *v1alpha1.TenantBackup
			var err error
			if backupName == "" && !keepIdentity && !n.dryRun {
				backup, err = p.takeBackup(ctx, source, "", n.timeout)
			} else {
				backup, err = p.chooseBackup(ctx, source, backupName)
			}
			if err != nil {
				return err
			}
			n.spec.RestoreFrom = &v1alpha1.RestoreFrom{
				BackupRef: v1alpha1.BackupReference{Name: backup.Name}, Identity: v1alpha1.IdentityNew,
			}
			if keepIdentity {
				n.spec.RestoreFrom.Identity = v1alpha1.IdentityKeep
			}
			return p.createTenant(ctx, name, n)
		})
	n.addTo(command)
	command.Flags().StringVar(&from, "from", "", "The tenant whose data to take.")
	_ = command.RegisterFlagCompletionFunc("from",
		func(c *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			return p.completeTenants(c, nil, typed)
		})
	p.backupFlag(command, &backupName,
		"One of its backups. The default is a new one or, with --keep-identity, the latest.")
	command.Flags().BoolVar(&keepIdentity, "keep-identity", false,
		"Bring back the tenant itself, with its CAs and its spec. It must be gone.")
	return command
}
