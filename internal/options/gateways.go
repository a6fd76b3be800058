package options

import (
	"errors"
	"flag"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"hearth.dev/hearth/resources"
)

// maxDomain leaves room in a DNS name for "konnectivity" and the longest names of a tenant and a namespace.
const maxDomain = 112

// Gateways is what the platform team allows tenants.
type Gateways struct {
	// Listed are the Gateways that tenants may name. The first is the default.
	Listed []types.NamespacedName
	// Domain ends each tenant's own host.
	Domain string
	// Suffixes are further domains, each for one namespace.
	Suffixes []Suffix
	// WorkerImage is Hearth's own image, for both ends of the workers' tunnel.
	WorkerImage string
}

// Suffix grants a namespace a domain, with all names under it.
type Suffix struct{ Namespace, Domain string }

// IsUnder reports whether host is the domain, or a name under it.
func IsUnder(host, domain string) bool { return host == domain || strings.HasSuffix(host, "."+domain) }

// BindFlags adds the operator's flags.
func (g *Gateways) BindFlags(flags *flag.FlagSet) {
	flags.Func("gateways",
		"Gateways that tenants may use, as namespace/name, separated by commas. The first is the default.",
		eachItem(g.addGateway))
	flags.Func("gateway-domain", "A tenant behind a Gateway is called <name>.<namespace>.<domain>.",
		func(text string) (err error) {
			g.Domain, err = parseDomain(text)
			return err
		})
	flags.Func("gateway-host-suffixes",
		"Further domains for the tenants of one namespace, as namespace=domain, separated by commas.", eachItem(g.addSuffix))
	flags.StringVar(&g.WorkerImage, "worker-image", "",
		"Hearth's own image, which runs in the pods and on the workers of tenants behind a Gateway.")
}

func eachItem(add func(string) error) func(string) error {
	return func(list string) error {
		for item := range strings.SplitSeq(strings.ToLower(list), ",") {
			if strings.TrimSpace(item) == "" {
				continue
			}
			if err := add(item); err != nil {
				return err
			}
		}
		return nil
	}
}

func (g *Gateways) addGateway(item string) error {
	namespace, name, _ := strings.Cut(item, "/")
	key := types.NamespacedName{Namespace: strings.TrimSpace(namespace), Name: strings.TrimSpace(name)}
	if len(validation.IsDNS1123Label(key.Namespace))+len(validation.IsDNS1123Subdomain(key.Name)) > 0 {
		return fmt.Errorf("%q is not a Gateway's namespace/name", item)
	}
	if !slices.Contains(g.Listed, key) {
		g.Listed = append(g.Listed, key)
	}
	return nil
}

func (g *Gateways) addSuffix(item string) error {
	namespace, text, found := strings.Cut(item, "=")
	if namespace = strings.TrimSpace(namespace); !found || len(validation.IsDNS1123Label(namespace)) > 0 {
		return fmt.Errorf("%q is not namespace=domain", item)
	}
	domain, err := parseDomain(text)
	g.Suffixes = append(g.Suffixes, Suffix{namespace, domain})
	return err
}

// parseDomain also takes a domain as it stands in a wildcard DNS record.
func parseDomain(text string) (string, error) {
	domain := strings.TrimPrefix(strings.TrimPrefix(resources.CleanHost(text), "*."), ".")
	_, notAnAddress := netip.ParseAddr(domain)
	if notAnAddress == nil || len(domain) > maxDomain || len(validation.IsDNS1123Subdomain(domain)) > 0 {
		return "", fmt.Errorf("%q is not a DNS name of at most %d characters, such as k8s.example.com", text, maxDomain)
	}
	return domain, nil
}

// Check fails unless the flags are complete, and give each name to one namespace only.
func (g *Gateways) Check() error {
	if g.WorkerImage = strings.TrimSpace(g.WorkerImage); len(g.Listed) > 0 && (g.Domain == "" || g.WorkerImage == "") {
		return errors.New("--gateways needs --gateway-domain and --worker-image")
	}
	overlap := func(a, b string) bool { return IsUnder(a, b) || IsUnder(b, a) }
	for i, suffix := range g.Suffixes {
		if overlap(suffix.Domain, g.Domain) {
			return fmt.Errorf("--gateway-host-suffixes has %s, which overlaps --gateway-domain", suffix.Domain)
		}
		for _, other := range g.Suffixes[:i] {
			if other.Namespace != suffix.Namespace && overlap(other.Domain, suffix.Domain) {
				return fmt.Errorf("--gateway-host-suffixes gives %s to %s and %s to %s, which overlap",
					other.Domain, other.Namespace, suffix.Domain, suffix.Namespace)
			}
		}
	}
	return nil
}
