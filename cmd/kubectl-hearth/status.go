package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/printers"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

func (p *plugin) status() *cobra.Command {
	var asJSON jsonFlag
	var everywhere bool
	command := p.command("status [NAME]", "Show a tenant with the first thing that is wrong, or all tenants, worst first",
		"  kubectl hearth status demo\n  kubectl hearth status --all-namespaces",
		func(ctx context.Context, name string) error {
			if name == "" {
				return p.showFleet(ctx, everywhere, asJSON)
			} else if everywhere {
				return withNext(errors.New("a name is looked up in one namespace"), "Pass --namespace, or leave the name out.")
			}
			tcp, err := p.tenant(ctx, name)
			if err != nil {
				return err
			}
			d := p.withStoresCause(ctx, tcp, diagnose(tcp))
			if asJSON {
				return printJSON(p.Out, d)
			}
			p.showTenant(tcp, d)
			return nil
		})
	command.Flags().BoolVarP(&everywhere, "all-namespaces", "A", false, "List the tenants of all namespaces.")
	asJSON.addTo(command)
	return command
}

func (p *plugin) showFleet(ctx context.Context, everywhere bool, asJSON jsonFlag) error {
	var tenants v1alpha1.TenantControlPlaneList
	namespace := p.namespace
	if everywhere {
		namespace = metav1.NamespaceAll
	}
	if err := p.client.List(ctx, &tenants, client.InNamespace(namespace)); err != nil {
		return err
	}
	all := []diagnosis{}
	for i := range tenants.Items {
		all = append(all, diagnose(&tenants.Items[i]))
	}
	if slices.SortFunc(all, worstFirst); asJSON {
		return printJSON(p.Out, all)
	} else if len(all) == 0 {
		p.say("There are no tenants. Create one with: " + p.hint("create", "demo"))
		return nil
	}
	table := printers.GetNewTabWriter(p.Out)
	fmt.Fprintln(table, "NAMESPACE\tNAME\tSTATE\tVERSION\tSERVING\tLAST BACKUP\tREASON")
	for _, d := range all {
		backup := "none"
		if last := d.Status.LastBackup; last != nil {
			backup = relative(last.TakenAt.Time)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d\t%s\t%s\n", d.Namespace, d.Name, d.State, cmp.Or(d.Status.Version, "none"),
			ptr.Deref(d.Status.ReadyReplicas, 0), backup, d.Reason)
	}
	return table.Flush()
}

// withStoresCause adds what a tenant's conditions do not repeat, if the caller may read DataStores.
func (p *plugin) withStoresCause(ctx context.Context, tcp *v1alpha1.TenantControlPlane, d diagnosis) diagnosis {
	var stores v1alpha1.DataStoreList
	if d.Reason != v1alpha1.DataStoreNotReadyReason || d.Condition != v1alpha1.DataStoreReadyCondition ||
		p.client.List(ctx, &stores, client.MatchingFields{"metadata.name": dataStoreOf(tcp)}) != nil ||
		len(stores.Items) != 1 {
		return d
	}
	d.Cause += ". The DataStore says: " + current(&stores.Items[0], v1alpha1.ReadyCondition).Message
	return d
}

func dataStoreOf(tcp *v1alpha1.TenantControlPlane) string {
	return cmp.Or(tcp.Status.Storage.DataStore, tcp.Spec.DataStoreRef.Name)
}

func (p *plugin) showTenant(tcp *v1alpha1.TenantControlPlane, d diagnosis) {
	tone := map[string]colour{"Ready": green, "Down": red, "NotReady": red}[d.State]
	fmt.Fprintf(p.Out, "%s/%s is %s\n", tcp.Namespace, tcp.Name, cmp.Or(tone, yellow).paint(p.Out, d.State))
	if d.Reason != "" {
		fmt.Fprintf(p.Out, "\nCause:  %s\nNext:   %s\n", printable(d.Cause), d.Next)
	}
	fmt.Fprintln(p.Out)
	p.showCondition(tcp, "", v1alpha1.ReadyCondition, d)
	for i, kind := range partsOfReady {
		branch := "├─ "
		if i == len(partsOfReady)-1 {
			branch = "└─ "
		}
		p.showCondition(tcp, branch, kind, d)
	}
	for _, kind := range besideReady {
		p.showCondition(tcp, "", kind, d)
	}
	fmt.Fprintln(p.Out)
	for _, row := range [][2]string{
		{"Endpoint", describeEndpoint(tcp)}, {"Replicas", describeReplicas(tcp)}, {"Phases", describePhases(tcp)},
		{"Certificates", describeCertificates(tcp)}, {"Storage", describeStorage(tcp)}, {"Backups", describeBackups(tcp)},
		{"Workers", describeWorkers(tcp)},
	} {
		fmt.Fprintf(p.Out, "%-14s%s\n", row[0]+":", printable(row[1]))
	}
}

func (p *plugin) showCondition(tcp *v1alpha1.TenantControlPlane, branch, kind string, d diagnosis) {
	condition := meta.FindStatusCondition(tcp.Status.Conditions, kind)
	if condition == nil {
		return
	}
	tone, note := green, ""
	if condition.Status != metav1.ConditionTrue {
		tone = yellow
	}
	if kind == d.Condition {
		tone, note = red, "  <- the cause"
	} else if condition.ObservedGeneration != tcp.Generation {
		note = "  (for an earlier spec)"
	}
	fmt.Fprintf(p.Out, "%-25s%s  %s%s\n", branch+kind, tone.paint(p.Out, fmt.Sprintf("%-5s", condition.Status)),
		condition.Reason, note)
}

func describeEndpoint(tcp *v1alpha1.TenantControlPlane) string {
	if tcp.Status.Endpoint.Host == "" {
		return "none yet"
	} else if isInternal(tcp) {
		return resources.URL(tcp.Status.Endpoint) + ", inside the management cluster only"
	}
	text, gateway := resources.URL(tcp.Status.Endpoint), tcp.Status.Gateway
	if gateway == nil {
		return text
	}
	if text += ", through the Gateway " + gateway.Name; len(gateway.Addresses) > 0 {
		text += " at " + strings.Join(gateway.Addresses, ", ")
	}
	if gateway.Proof == v1alpha1.GatewayProofSkip {
		text += ", which the proof skips"
	}
	return text
}

func describeReplicas(tcp *v1alpha1.TenantControlPlane) string {
	text := fmt.Sprintf("%d of %d ready", ptr.Deref(tcp.Status.ReadyReplicas, 0), ptr.Deref(tcp.Spec.Replicas, 0))
	for _, running := range tcp.Status.Versions {
		if running.Replicas > 0 {
			text += fmt.Sprintf(", %d on %s", running.Replicas, running.Version)
		}
	}
	if tcp.Status.PodTemplateOutdated {
		text += "; a newer pod template waits for the next rollout"
	}
	return text
}

func describePhases(tcp *v1alpha1.TenantControlPlane) string {
	var failed []string
	complete := 0
	for _, phase := range tcp.Status.Phases {
		switch phase.State {
		case v1alpha1.PhaseComplete:
			complete++
		case v1alpha1.PhaseFailed:
			failed = append(failed, fmt.Sprintf("; %s failed %s: %s", phase.Name, relative(phase.Since.Time), phase.LastError))
		}
	}
	return fmt.Sprintf("%d of %d complete%s", complete, len(tcp.Status.Phases), strings.Join(failed, ""))
}

func describeCertificates(tcp *v1alpha1.TenantControlPlane) string {
	c := tcp.Status.Certificates
	if c.NextExpiry == nil || c.NextRenewal == nil {
		return "none yet"
	}
	text := fmt.Sprintf("next renewal %s, first expiry %s", relative(c.NextRenewal.Time), relative(c.NextExpiry.Time))
	for i, rotation := range []v1alpha1.RotationStatus{c.CARotation, c.ServiceAccountKeyRotation} {
		if rotation.Stage != "" && rotation.Stage != v1alpha1.RotationComplete {
			text += fmt.Sprintf("; the rotation of the %s is at %s", []string{"CA", "service-account key"}[i], rotation.Stage)
		}
	}
	return text
}

func describeStorage(tcp *v1alpha1.TenantControlPlane) string {
	text := "the DataStore " + dataStoreOf(tcp)
	if id := tcp.Status.Storage.ID; id != "" {
		text += ", under /" + id + "/"
	}
	if limit := tcp.Status.Storage.Limit; limit != "" {
		text += "; over its quota, and so " + string(limit)
	}
	if move := tcp.Status.Move; move != nil && move.Stage != v1alpha1.MoveComplete {
		text += "; its move is at " + describeMove(tcp)
	}
	return text
}

func describeBackups(tcp *v1alpha1.TenantControlPlane) string {
	if last := tcp.Status.LastBackup; last != nil {
		return fmt.Sprintf("the latest is %s, taken %s, %s", last.Name, relative(last.TakenAt.Time),
			megabytes(last.SizeBytes))
	}
	return "none; " + current(tcp, v1alpha1.BackupCurrentCondition).Message
}

func describeWorkers(tcp *v1alpha1.TenantControlPlane) string {
	text := current(tcp, v1alpha1.WorkersConnectedCondition).Message
	if old := tcp.Status.Workers.OldCA; old != nil && old.Count > 0 {
		text += fmt.Sprintf("; %d joined with the old CA", old.Count)
	}
	return text
}
