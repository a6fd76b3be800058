package main

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/duration"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/cert"
	bootstrapapi "k8s.io/cluster-bootstrap/token/api"
	bootstraputil "k8s.io/cluster-bootstrap/token/util"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
)

func (p *plugin) joinCommand() *cobra.Command {
	var ttl, timeout time.Duration
	command := p.command("join-command NAME", "Make a short-lived token, and print the kubeadm join for a worker",
		"  kubectl hearth join-command demo | ssh worker sudo sh",
		func(ctx context.Context, name string) error { return p.printJoinCommand(ctx, name, ttl, timeout) })
	command.Flags().DurationVar(&ttl, "ttl", 30*time.Minute, "How long the token lasts, from 1m to 24h.")
	timeoutFlag(command, &timeout, 2*time.Minute)
	return command
}

func (p *plugin) printJoinCommand(ctx context.Context, name string, ttl, timeout time.Duration) error {
	if ttl < time.Minute || ttl > 24*time.Hour {
		return fmt.Errorf("--ttl must be from 1m to 24h, and not %s", ttl)
	}
	tcp, err := p.tenant(ctx, name)
	if err != nil {
		return err
	}
	admin, err := p.provenKubeconfig(ctx, adminOf(tcp, timeout))
	if err != nil {
		return err
	}
	joinable := goal{condition: v1alpha1.BootstrapReadyCondition, tenant: name, timeout: timeout}
	if err := p.await(ctx, tcp, joinable); err != nil {
		return err
	}
	authorities, err := cert.ParseCertsPEM(admin.CA)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	tenant, err := p.reach(ctx, tcp, admin)
	if err != nil {
		return err
	}
	token, err := createToken(ctx, tenant, ttl)
	if err != nil {
		return withNext(err, "See the tenant's state with: %s", p.hint("status", name))
	}

	address := resources.HostPort(tcp.Status.Endpoint)
	if strings.HasPrefix(address, "[") {
		// A shell takes the brackets of an IPv6 address for a pattern.
		address = "'" + address + "'"
	}
	line := fmt.Sprintf("kubeadm join %s --token %s", address, token)
	for _, authority := range authorities {
		line += fmt.Sprintf(" --discovery-token-ca-cert-hash sha256:%x", sha256.Sum256(authority.RawSubjectPublicKeyInfo))
	}
	if isInternal(tcp) {
		p.say("Warning: the endpoint is a ClusterIP, which only workers inside the management cluster reach. " +
			"For others, set spec.service.type and spec.controlPlaneEndpoint.host first.")
	}
	p.say(fmt.Sprintf("Run this as root on the worker within %s. It needs kubeadm and a kubelet of %s.",
		duration.HumanDuration(ttl), tcp.Status.Version))
	_, err = fmt.Fprintln(p.Out, line)
	return err
}

// reach takes a port-forward only if the endpoint is out of reach, because that needs another right.
func (p *plugin) reach(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, admin pki.Kubeconfig,
) (kubernetes.Interface, error) {
	config := restConfig(admin)
	dialer := tls.Dialer{NetDialer: &net.Dialer{Timeout: 2 * time.Second}}
	var err error
	if dialer.Config, err = rest.TLSConfigFor(config); err != nil {
		return nil, err
	}
	if connection, err := dialer.DialContext(ctx, "tcp", resources.HostPort(tcp.Status.Endpoint)); err == nil {
		_ = connection.Close()
		return kubernetes.NewForConfig(config)
	}
	tunnel, err := p.forward(ctx, tcp.Name, admin.Server, 0)
	if err != nil {
		return nil, err
	}
	config.Host, config.ServerName = tunnel.server, tunnel.serverName
	return kubernetes.NewForConfig(config)
}

// createToken returns once the controller manager has signed cluster-info with the token, as kubeadm needs it to.
func createToken(ctx context.Context, tenant kubernetes.Interface, ttl time.Duration) (string, error) {
	token, err := bootstraputil.GenerateBootstrapToken()
	if err != nil {
		return "", err
	}
	id, secret, _ := strings.Cut(token, ".")
	if _, err := tenant.CoreV1().Secrets(metav1.NamespaceSystem).Create(ctx, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: bootstraputil.BootstrapTokenSecretName(id)},
		Type:       bootstrapapi.SecretTypeBootstrapToken,
		StringData: map[string]string{
			bootstrapapi.BootstrapTokenIDKey: id, bootstrapapi.BootstrapTokenSecretKey: secret,
			bootstrapapi.BootstrapTokenExpirationKey:       time.Now().Add(ttl).UTC().Format(time.RFC3339),
			bootstrapapi.BootstrapTokenUsageAuthentication: "true", bootstrapapi.BootstrapTokenUsageSigningKey: "true",
			bootstrapapi.BootstrapTokenExtraGroupsKey: "system:bootstrappers:kubeadm:default-node-token",
			bootstrapapi.BootstrapTokenDescriptionKey: "Made by kubectl hearth join-command.",
		},
	}, metav1.CreateOptions{}); err != nil {
		return "", fmt.Errorf("storing the token in the tenant: %w", err)
	}
	if wait.PollUntilContextCancel(ctx, 3*pollInterval, true, func(ctx context.Context) (bool, error) {
		info, err := tenant.CoreV1().ConfigMaps(metav1.NamespacePublic).
			Get(ctx, bootstrapapi.ConfigMapClusterInfo, metav1.GetOptions{})
		return err == nil && info.Data[bootstrapapi.JWSSignatureKeyPrefix+id] != "", nil
	}) != nil {
		return "", errors.New("the tenant's controller manager has not signed the token, so no worker could join with it")
	}
	return token, nil
}
