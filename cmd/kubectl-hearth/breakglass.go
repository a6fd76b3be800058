package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
)

const (
	breakGlassValidity = 15 * time.Minute
	// maxReason leaves room for the rest of an Event's note.
	maxReason = 500
)

func (p *plugin) breakGlass() *cobra.Command {
	var reason string
	command := p.command("break-glass NAME", "Print a system:masters kubeconfig that lasts 15 minutes, and leave an Event",
		"  kubectl hearth break-glass demo --reason='the admin binding is gone' >emergency.conf",
		func(ctx context.Context, name string) error {
			if len(reason) > maxReason {
				return fmt.Errorf("--reason may have at most %d bytes", maxReason)
			}
			tcp, err := p.tenant(ctx, name)
			if err != nil {
				return err
			}
			credential, err := p.issueBreakGlass(ctx, tcp, reason)
			if err != nil {
				return err
			}
			if isInternal(tcp) {
				p.say("It names a ClusterIP. From outside the management cluster, use: " + p.hint("connect --break-glass", name))
			}
			content, err := clientcmd.Write(*clientConfig(name, credential))
			if err == nil {
				_, err = p.Out.Write(content)
			}
			return err
		})
	command.Flags().StringVar(&reason, "reason", "", "Why you need it, for the Event.")
	return command
}

// issueBreakGlass has the CA's key only in memory. It gives out nothing unless the Event is stored.
func (p *plugin) issueBreakGlass(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, reason string,
) (pki.Kubeconfig, error) {
	if tcp.Status.Endpoint.Host == "" {
		return pki.Kubeconfig{}, withNext(errors.New("the tenant has no endpoint yet"),
			"See why with: %s", p.hint("status", tcp.Name))
	}
	secret, caller, now := &corev1.Secret{}, &authenticationv1.SelfSubjectReview{}, time.Now()
	if err := errors.Join(
		p.client.Get(ctx, p.key(v1alpha1.CASecretName(tcp.Name)), secret), p.client.Create(ctx, caller)); err != nil {
		return pki.Kubeconfig{}, err
	}
	ca, err := pki.ParseAuthority(
		pki.Pair{Cert: secret.Data[corev1.TLSCertKey], Key: secret.Data[corev1.TLSPrivateKeyKey]}, now)
	if err != nil {
		return pki.Kubeconfig{}, fmt.Errorf("the Secret %s is unusable: %w", secret.Name, err)
	}
	user := "hearth:break-glass:" + caller.Status.UserInfo.Username
	pair, err := pki.NewIssuer(v1alpha1.Certificates{Validity: &metav1.Duration{Duration: breakGlassValidity}}, now).
		Ensure(ca, pki.Client(user, "system:masters"), pki.Pair{})
	if err != nil {
		return pki.Kubeconfig{}, err
	}

	until := now.Add(breakGlassValidity).UTC().Format(time.RFC3339)
	if err := p.client.Create(ctx, &eventsv1.Event{
		ObjectMeta: metav1.ObjectMeta{Namespace: tcp.Namespace, GenerateName: tcp.Name + "-break-glass-"},
		Regarding: corev1.ObjectReference{
			APIVersion: v1alpha1.GroupVersion.String(), Kind: "TenantControlPlane",
			Namespace: tcp.Namespace, Name: tcp.Name, UID: tcp.UID,
		},
		Type: corev1.EventTypeWarning, Reason: v1alpha1.BreakGlassReason, Action: "Issue",
		EventTime:           metav1.NewMicroTime(now),
		ReportingController: "hearth.dev/kubectl-hearth", ReportingInstance: "kubectl-hearth",
		Note: strings.TrimSpace(fmt.Sprintf("The user %s is in system:masters until %s. %s", user, until, printable(reason))),
	}); err != nil {
		return pki.Kubeconfig{}, fmt.Errorf("no credential is given out, because its Event cannot be stored: %w", err)
	}
	p.say("This credential passes every authorizer until " + until + ", and cannot be revoked.")
	return pki.Kubeconfig{Server: resources.URL(tcp.Status.Endpoint), CA: ca.Bundle, Client: pair}, nil
}
