package gateway

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// requester is a tenant, as a listener sees it.
type requester struct {
	namespace string
	labels    labels.Set
	// section, if set, is the only listener that it may have.
	section string
}

// attach gives each route the first listener that suits it, and returns the port that they share.
func attach(gateway *gatewayv1.Gateway, who requester, routes []route) (port int32, err error) {
	for i, route := range routes {
		var causes []string
		for _, listener := range gateway.Spec.Listeners {
			if who.section != "" && string(listener.Name) != who.section {
				continue
			}
			if err := checkListener(listener, gateway.Namespace, who, route.host); err != nil {
				causes = append(causes, fmt.Sprint(listener.Name, " ", err))
			} else if i > 0 && listener.Port != port {
				causes = append(causes, fmt.Sprint(listener.Name, " has another port than the endpoint"))
			} else {
				routes[i].listener, port = string(listener.Name), listener.Port
				break
			}
		}
		if len(causes) == 0 {
			causes = []string{"none is called " + who.section}
		}
		if routes[i].listener == "" {
			return 0, resources.Problemf(v1alpha1.ListenerUnsuitableReason, "no listener of the Gateway %s/%s suits %s: %s",
				gateway.Namespace, gateway.Name, route.host, strings.Join(causes, "; "))
		}
	}
	return externalPort(gateway, port)
}

func checkListener(listener gatewayv1.Listener, gatewayNamespace string, who requester, host string) error {
	if listener.Protocol != gatewayv1.TLSProtocolType || listener.TLS == nil ||
		ptr.Deref(listener.TLS.Mode, "") != gatewayv1.TLSModePassthrough {
		return errors.New("does not have the protocol TLS with tls.mode Passthrough")
	}
	pattern := string(ptr.Deref(listener.Hostname, "*"))
	if suffix, isWildcard := strings.CutPrefix(pattern, "*"); host != pattern &&
		(!isWildcard || !strings.HasSuffix(host, suffix)) {
		return errors.New("is only for " + pattern)
	}
	allowed := ptr.Deref(listener.AllowedRoutes, gatewayv1.AllowedRoutes{})
	isTLSRoute := func(kind gatewayv1.RouteGroupKind) bool { return kind.Kind == "TLSRoute" }
	if len(allowed.Kinds) > 0 && !slices.ContainsFunc(allowed.Kinds, isTLSRoute) {
		return errors.New("does not allow TLSRoutes")
	}
	if !allows(ptr.Deref(allowed.Namespaces, gatewayv1.RouteNamespaces{}), gatewayNamespace, who) {
		return errors.New("does not allow routes from the namespace " + who.namespace)
	}
	return nil
}

func allows(allowed gatewayv1.RouteNamespaces, gatewayNamespace string, who requester) bool {
	switch ptr.Deref(allowed.From, gatewayv1.NamespacesFromSame) {
	case gatewayv1.NamespacesFromAll:
		return true
	case gatewayv1.NamespacesFromSame:
		return who.namespace == gatewayNamespace
	case gatewayv1.NamespacesFromSelector:
		selector, err := metav1.LabelSelectorAsSelector(allowed.Selector)
		return err == nil && selector.Matches(who.labels)
	}
	return false
}

func selectsNamespaces(listener gatewayv1.Listener) bool {
	allowed := listener.AllowedRoutes
	return allowed != nil && allowed.Namespaces != nil && allowed.Namespaces.Selector != nil
}

// externalPort exists for gateways whose listeners must name the port of their pods, and not that of their Service.
func externalPort(gateway *gatewayv1.Gateway, listeners int32) (int32, error) {
	text, isSet := gateway.Annotations[v1alpha1.ExternalPortAnnotation]
	if !isSet {
		return listeners, nil
	}
	port, err := strconv.ParseUint(strings.TrimSpace(text), 10, 16)
	if err != nil || port == 0 {
		return 0, resources.Problemf(v1alpha1.ListenerUnsuitableReason,
			"the annotation %s of the Gateway %s/%s is not a port from 1 to 65535",
			v1alpha1.ExternalPortAnnotation, gateway.Namespace, gateway.Name)
	}
	return int32(port), nil
}

// addressesOf keeps to the IP family of the first address, because the operator's pod may have only one.
func addressesOf(gateway *gatewayv1.Gateway) (addresses []string) {
	is6 := func(address string) bool {
		parsed, _ := netip.ParseAddr(address)
		return parsed.Is6()
	}
	for _, address := range gateway.Status.Addresses {
		kind, value := ptr.Deref(address.Type, gatewayv1.IPAddressType), resources.CleanHost(address.Value)
		if (kind == gatewayv1.IPAddressType || kind == gatewayv1.HostnameAddressType) &&
			(len(addresses) == 0 || is6(value) == is6(addresses[0])) {
			addresses = append(addresses, value)
		}
	}
	return addresses
}
