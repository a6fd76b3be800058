package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/spf13/cobra"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources/pki"
)

// finding is the outcome of one step of a check.
type finding struct {
	Step   string `json:"step"`
	Passed bool   `json:"passed"`
	Detail string `json:"detail"`
}

// probe is one step. It returns what it has seen, and next is what to do if it fails.
type probe struct {
	step, next string
	try        func(context.Context) (string, error)
}

func (p *plugin) check() *cobra.Command {
	var asJSON jsonFlag
	var timeout time.Duration
	command := p.command("check NAME", "Try a tenant's public endpoint from this machine, and name what fails",
		"  kubectl hearth check demo", func(ctx context.Context, name string) error {
			probes, err := p.probesOf(ctx, name)
			if err != nil {
				return err
			}
			findings, failure := runProbes(ctx, probes, timeout)
			if asJSON {
				return errors.Join(failure, printJSON(p.Out, findings))
			}
			for _, f := range findings {
				verdict := green.paint(p.Out, "ok    ")
				if !f.Passed {
					verdict = red.paint(p.Out, "FAILED")
				}
				fmt.Fprintf(p.Out, "%s  %-11s  %s\n", verdict, f.Step, printable(f.Detail))
			}
			return failure
		})
	asJSON.addTo(command)
	timeoutFlag(command, &timeout, 5*time.Second)
	return command
}

func runProbes(ctx context.Context, probes []probe, timeout time.Duration) (findings []finding, _ error) {
	for _, probe := range probes {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		seen, err := probe.try(ctx)
		if cancel(); err != nil {
			return append(findings, finding{probe.step, false, err.Error()}),
				withNext(fmt.Errorf("the check has failed at the step %s", probe.step), probe.next)
		}
		findings = append(findings, finding{probe.step, true, seen})
	}
	return findings, nil
}

// probesOf uses admin.conf whether or not it is proven, since a check is for when something is wrong.
func (p *plugin) probesOf(ctx context.Context, name string) ([]probe, error) {
	tcp, err := p.tenant(ctx, name)
	if err != nil {
		return nil, err
	}
	seeStatus, secret := "See the tenant's state with: "+p.hint("status", name), &corev1.Secret{}
	if err := p.client.Get(ctx, p.key(v1alpha1.AdminKubeconfigSecretName(name)), secret); apierrors.IsNotFound(err) {
		return nil, withNext(errors.New("the tenant has no endpoint and no kubeconfig yet"), seeStatus)
	} else if err != nil {
		return nil, err
	}
	admin, err := pki.ParseKubeconfig(secret.Data[v1alpha1.AdminConfKey])
	if err != nil {
		return nil, withNext(fmt.Errorf("the Secret %s is unusable: %w", secret.Name, err), seeStatus)
	}
	server, err := url.Parse(admin.Server)
	if err != nil {
		return nil, err
	}
	config := restConfig(admin)
	rights := probe{"rights", seeStatus, func(ctx context.Context) (string, error) { return reviewRights(ctx, config) }}
	if proxy, _ := http.ProxyFromEnvironment(&http.Request{URL: server}); proxy != nil {
		// The proxy resolves and dials, so nothing can be learnt here of those steps.
		rights.step = "request"
		rights.next = "kubectl goes through the proxy " + proxy.Redacted() + ". Check that, or set NO_PROXY."
		return []probe{rights}, nil
	}

	route := "Check the load balancer or node port, and the firewalls, between this machine and the tenant's Service."
	if !holds(tcp, v1alpha1.AvailableCondition) {
		route = seeStatus
	} else if isInternal(tcp) {
		route = "A ClusterIP works only inside the management cluster. From here, use: " + p.hint("connect", name)
	}
	probes := []probe{
		lookup(server.Hostname(), "Point that name at the tenant's Service, or correct spec.controlPlaneEndpoint.host."),
		{"TCP", route, func(ctx context.Context) (string, error) {
			connection, err := (&net.Dialer{}).DialContext(ctx, "tcp", server.Host)
			if err != nil {
				return "", err
			}
			return server.Host + " accepts connections", connection.Close()
		}},
		{"certificate", "Another server answers there, or something on the way ends TLS. It must pass TLS through to the " +
			"tenant's Service. " + seeStatus,
			func(ctx context.Context) (string, error) { return verifyServer(ctx, config, server.Host) }},
		rights,
	}
	if tcp.Status.Gateway != nil {
		return throughGateway(tcp, probes, seeStatus), nil
	}
	return probes, nil
}

func lookup(host, next string) probe {
	return probe{"DNS", next, func(ctx context.Context) (string, error) {
		addresses, err := net.DefaultResolver.LookupHost(ctx, host)
		return host + " is " + strings.Join(addresses, ", "), err
	}}
}

// throughGateway starts with the routes, and points from DNS and TCP at the Gateway.
func throughGateway(tcp *v1alpha1.TenantControlPlane, probes []probe, seeStatus string) []probe {
	gateway := tcp.Status.Gateway
	where := "the Gateway " + gateway.Name
	if len(gateway.Addresses) > 0 {
		where += ", which is at " + strings.Join(gateway.Addresses, ", ")
	}
	probes[0].next = "Point that name, or a wildcard above it, at " + where + "."
	probes[1].next = "Check that the name leads to " + where + ", and the firewalls on the way there."
	probes[2].next = "The name must lead to " + where + ", and that must have loaded the route. " + seeStatus
	if tcp.Spec.Addons.Konnectivity.Enabled {
		probes = append(probes, lookup(gateway.KonnectivityHost(), probes[0].next+" Konnectivity's agents dial it."))
	}
	return append([]probe{{"route", seeStatus, func(context.Context) (string, error) {
		if !gateway.Accepted {
			return "", errors.New(current(tcp, v1alpha1.RouteReadyCondition).Message)
		}
		return "the Gateway " + gateway.Name + " has accepted it", nil
	}}}, probes...)
}

func verifyServer(ctx context.Context, config *rest.Config, address string) (string, error) {
	settings, err := rest.TLSConfigFor(config)
	if err != nil {
		return "", err
	}
	var expiry time.Time
	settings.VerifyConnection = func(state tls.ConnectionState) error {
		expiry = state.PeerCertificates[0].NotAfter
		return nil
	}
	connection, err := (&tls.Dialer{Config: settings}).DialContext(ctx, "tcp", address)
	if err != nil {
		return "", err
	}
	return "it is from the tenant's CA, covers this host, and expires " + relative(expiry), connection.Close()
}

func reviewRights(ctx context.Context, config *rest.Config) (string, error) {
	tenant, err := kubernetes.NewForConfig(config)
	if err != nil {
		return "", err
	}
	review := &authorizationv1.SelfSubjectAccessReview{}
	review.Spec.ResourceAttributes = &authorizationv1.ResourceAttributes{Verb: "*", Group: "*", Resource: "*"}
	review, err = tenant.AuthorizationV1().SelfSubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
	if err == nil && !review.Status.Allowed {
		err = errors.New("the tenant knows admin.conf, and does not give it an administrator's rights")
	}
	return "admin.conf may do anything", err
}
