package gateway

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"
	"sigs.k8s.io/yaml"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/options"
)

var policy = options.Gateways{
	Listed: []types.NamespacedName{
		{Namespace: "x", Name: "one"}, {Namespace: "x", Name: "two"}, {Namespace: "y", Name: "two"},
	},
	Domain: "k", Suffixes: []options.Suffix{{Namespace: "a", Domain: "a.b"}, {Namespace: "b", Domain: "aa.b"}},
}

func expect[Value any](t *testing.T, name string, value Value, err error, want string) {
	t.Helper()
	if got := fmt.Sprint(value, " ", err); !strings.Contains(got, want) {
		t.Errorf("%s: got %s, want %s", name, got, want)
	}
}

func TestWhichGatewayAReferenceMeans(t *testing.T) {
	for ref, want := range map[v1alpha1.GatewayReference]string{
		{}: "x/one <nil>", {SectionName: "tls"}: "x/one <nil>", {Name: " ONE "}: "x/one <nil>",
		{Name: "two", Namespace: "Y"}: "y/two <nil>", {Name: "two"}: "must give the namespace",
		{Name: "one", Namespace: "y"}: "x/one, x/two, y/two",
	} {
		got, err := chooseGateway(policy, ref)
		expect(t, fmt.Sprint(ref), got, err, want)
	}
	got, err := chooseGateway(options.Gateways{}, v1alpha1.GatewayReference{})
	expect(t, "none", got, err, "lists no Gateway")
}

func TestNoNameIsAllowedToTwoNamespacesOrHidesATunnel(t *testing.T) {
	random, parts, allowed := rand.New(rand.NewPCG(1, 0)), []string{"a", "b", "aa", "k", "*", "tunnel"}, 0
	for range 20000 {
		var labels []string
		for range 1 + random.IntN(4) {
			labels = append(labels, parts[random.IntN(len(parts))])
		}
		host, owners := strings.Join(labels, "."), 0
		for _, namespace := range []string{"a", "b", "aa"} {
			if mayHave(policy, namespace, host) {
				owners++
			}
		}
		isBelowATenant := len(labels) == 4 && labels[3] == "k"
		if allowed += owners; owners > 1 || owners > 0 && (isBelowATenant || strings.Contains(host, "*")) {
			t.Fatalf("%s is allowed to %d namespaces", host, owners)
		}
	}
	if allowed < 100 {
		t.Errorf("only %d names were allowed", allowed)
	}
}

func TestWhichListenersServeATenant(t *testing.T) {
	const all, tls = "allowedRoutes: {namespaces: {from: All}}", "protocol: TLS, tls: {mode: Passthrough}, "
	const good = "{name: good, port: 443, " + tls + all + "}"
	for listeners, want := range map[string]string{
		"{name: web, port: 80, protocol: HTTP}, " + good:                              "443 good good <nil>",
		"{name: own, port: 443, hostname: api.b, " + tls + all + "}, " + good:         "443 own good <nil>",
		"{name: own, port: 444, hostname: api.b, " + tls + all + "}, " + good:         "good has another port",
		"{name: l, port: 443, hostname: '*.k', " + tls + all + "}":                    "suits api.b: l is only for *.k",
		"{name: l, port: 443, protocol: TLS, tls: {mode: Terminate}}":                 "tls.mode Passthrough",
		"{name: l, port: 443, " + tls + "}":                                           "from the namespace a",
		"{name: l, port: 443, " + tls + "allowedRoutes: {kinds: [{kind: TCPRoute}]}}": "does not allow TLSRoutes",
	} {
		gateway, routes := &gatewayv1.Gateway{}, []route{{host: "api.b"}, {host: "tunnel.t.a.k"}}
		if err := yaml.UnmarshalStrict([]byte("spec: {listeners: ["+listeners+"]}"), gateway); err != nil {
			t.Fatal(err)
		}
		port, err := attach(gateway, requester{namespace: "a"}, routes)
		expect(t, listeners, fmt.Sprint(port, " ", routes[0].listener, " ", routes[1].listener), err, want)
	}
	for text, want := range map[string]string{
		" 443\n": "443 <nil>", "0": "not a port", "https": "not a port", "65536": "not a port",
	} {
		gateway := &gatewayv1.Gateway{}
		gateway.Annotations = map[string]string{v1alpha1.ExternalPortAnnotation: text}
		port, err := externalPort(gateway, 8443)
		expect(t, text, port, err, want)
	}
}

func TestOnlyTheParentsAnswerToThisFormOfARouteCounts(t *testing.T) {
	for _, c := range []struct{ parent, conditions, want string }{
		{"one", "{type: Accepted, status: 'True', observedGeneration: 2}", "<nil>"},
		{"one", "{type: Accepted, status: 'True', observedGeneration: 1}", "has yet to accept"},
		{"two", "{type: Accepted, status: 'True', observedGeneration: 2}", "has yet to accept"},
		{"one", "{type: Accepted, status: 'False', reason: Nope, observedGeneration: 2}", "Accepted is False (Nope)"},
		{"one", "{type: Accepted, status: 'True', observedGeneration: 2}, " +
			"{type: ResolvedRefs, status: 'False', observedGeneration: 2}", "ResolvedRefs is False"},
	} {
		route := &gatewayv1.TLSRoute{ObjectMeta: metav1.ObjectMeta{Namespace: "a", Generation: 2}}
		if err := yaml.UnmarshalStrict(fmt.Appendf(nil, "parents: [{parentRef: {namespace: x, name: %s}, conditions: [%s]}]",
			c.parent, c.conditions), &route.Status); err != nil {
			t.Fatal(err)
		}
		expect(t, c.conditions, "", checkAccepted(route, policy.Listed[0]), c.want)
	}
}
