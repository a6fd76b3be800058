package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/printers"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

const transferTimeout = time.Hour

// request has the flags of a command that creates one object and waits for it.
type request struct {
	timeout time.Duration
	output  *genericclioptions.PrintFlags
}

func (r *request) addTo(command *cobra.Command, done string) {
	timeoutFlag(command, &r.timeout, transferTimeout)
	r.output = genericclioptions.NewPrintFlags(done)
	r.output.AddFlags(command)
}

func (p *plugin) printer(r request) (printers.ResourcePrinter, error) {
	return r.output.WithTypeSetter(p.client.Scheme()).ToPrinter()
}

// stamped is a name that is new each second. One that came back would stand for its old archive, or its old restore.
func stamped(tenant string) string { return tenant + "-" + time.Now().UTC().Format("20060102-150405") }

// withdraw deletes what has been refused, so that it does not run by surprise when the cause is gone.
func (p *plugin) withdraw(ctx context.Context, object client.Object, failure error) error {
	if _, isRefused := errors.AsType[refusalError](failure); !isRefused {
		return failure
	}
	if err := p.client.Delete(ctx, object); err != nil {
		return fmt.Errorf("%w; %s stays, and runs once that is mended: %w", failure, object.GetName(), err)
	}
	return fmt.Errorf("refused, and nothing has changed: %w", failure)
}

func (p *plugin) backup() *cobra.Command {
	var r request
	var backupName string
	command := p.command("backup NAME", "Back a tenant up now, and wait until the archive has been read back",
		"  kubectl hearth backup demo --name=before-upgrade", func(ctx context.Context, name string) error {
			printer, err := p.printer(r)
			if err != nil {
				return err
			}
			backup, err := p.takeBackup(ctx, name, cleanName(backupName), r.timeout)
			if err != nil {
				return err
			}
			return printer.PrintObj(backup, p.Out)
		})
	command.Flags().StringVar(&backupName, "name", "", "The backup's name. The default is the tenant's, with the time.")
	r.addTo(command, "verified")
	return command
}

func (p *plugin) takeBackup(
	ctx context.Context, tenant, name string, timeout time.Duration,
) (*v1alpha1.TenantBackup, error) {
	if _, err := p.tenant(ctx, tenant); err != nil {
		return nil, err
	}
	backup := &v1alpha1.TenantBackup{
		ObjectMeta: p.meta(name),
		Spec:       v1alpha1.TenantBackupSpec{TenantControlPlaneRef: v1alpha1.TenantReference{Name: tenant}},
	}
	if name == "" {
		backup.GenerateName = stamped(tenant) + "-"
	}
	if err := p.client.Create(ctx, backup); apierrors.IsAlreadyExists(err) {
		return nil, withNext(err, "Choose another --name, or leave it out.")
	} else if err != nil {
		return nil, err
	}
	err := p.await(ctx, backup, goal{
		condition: v1alpha1.ReadyCondition, tenant: tenant, timeout: timeout,
		show: func(shown *progress) {
			if archive := backup.Status.Archive; holds(backup, v1alpha1.ReadyCondition) {
				shown.step(fmt.Sprintf("Read back %d objects, %s, from %s", archive.Keys, megabytes(archive.SizeBytes),
					archive.URL))
			} else {
				shown.step("Writing the backup " + backup.Name + ".")
			}
		},
	})
	if err != nil {
		return nil, p.withdraw(ctx, backup, err)
	}
	// The server's clock is in both times.
	if backup.Status.Archive.TakenAt.Add(time.Minute).Before(backup.CreationTimestamp.Time) {
		return nil, withNext(fmt.Errorf("the bucket has an archive called %s from %s, so no new one was taken",
			name, relative(backup.Status.Archive.TakenAt.Time)), "Choose another --name, or leave it out.")
	}
	return backup, nil
}

// chooseBackup is the one that is named, or else the tenant's latest.
func (p *plugin) chooseBackup(ctx context.Context, tenant, named string) (*v1alpha1.TenantBackup, error) {
	var backups v1alpha1.TenantBackupList
	if err := p.client.List(ctx, &backups, client.InNamespace(p.namespace)); err != nil {
		return nil, err
	}
	var chosen *v1alpha1.TenantBackup
	for i := range backups.Items {
		b := &backups.Items[i]
		if b.Spec.TenantControlPlaneRef.Name == tenant && cmp.Or(cleanName(named), b.Name) == b.Name &&
			b.Status.State == v1alpha1.BackupVerified && b.Status.Archive != nil &&
			(chosen == nil || isLater(b.Status.Archive, chosen.Status.Archive)) {
			chosen = b
		}
	}
	if chosen == nil {
		return nil, withNext(errors.New(strings.TrimSpace("the tenant "+tenant+" has no verified backup "+named)),
			"List the backups with: kubectl get tenantbackups -n %s", p.namespace)
	}
	return chosen, nil
}

// isLater goes by the revision within one second.
func isLater(a, b *v1alpha1.ArchiveStatus) bool {
	return cmp.Or(a.TakenAt.Compare(b.TakenAt.Time), cmp.Compare(a.Revision, b.Revision)) > 0
}

func (p *plugin) backupFlag(command *cobra.Command, name *string, help string) {
	command.Flags().StringVar(name, "backup", "", help)
	_ = command.RegisterFlagCompletionFunc("backup", p.completeBackups)
}
