package controlplane

import (
	"path"

	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	enabledPluginsFlag  = "enable-admission-plugins"
	disabledPluginsFlag = "disable-admission-plugins"
)

// listFlags take a comma-separated list, and occur once with the user's items and Hearth's.
var listFlags = sets.New(
	enabledPluginsFlag, disabledPluginsFlag, "api-audiences", "controllers", "cors-allowed-origins",
	"disabled-metrics", "feature-gates", "kubelet-preferred-address-types", "requestheader-allowed-names",
	"requestheader-extra-headers-prefix", "requestheader-group-headers", "requestheader-uid-headers",
	"requestheader-username-headers", "runtime-config", "tls-cipher-suites", "vmodule", "watch-cache-sizes",
)

// repeatableFlags occur once for each value.
var repeatableFlags = sets.New("service-account-issuer", "service-account-key-file", "tls-sni-cert-key")

// ownedFlags are the flags, as glob patterns, on which storage, PKI and the gate depend.
var ownedFlags = []struct {
	instead  string
	patterns []string
}{
	{"Hearth owns authorization: use spec.authorization.webhooks", []string{
		"authorization-mode", "authorization-config", "authorization-policy-file", "authorization-webhook-config-file",
		"authorization-webhook-version",
	}},
	{"Hearth owns authorization: use the TTLs in spec.authorization.webhooks", []string{"authorization-webhook-cache-*"}},
	{"Hearth owns authentication: use spec.authentication.jwt", []string{"oidc-*", "authentication-config"}},
	{"Hearth owns authentication: use spec.authentication.webhook", []string{"authentication-token-webhook-config-file",
		"authentication-token-webhook-version", "authentication-token-webhook-cache-ttl"}},
	{"Hearth owns storage: use spec.dataStoreRef", []string{
		"etcd-servers*", "etcd-prefix", "etcd-*file", "etcd-compaction-interval", "storage-backend", "encryption-provider-config*",
	}},
	{"Hearth owns the PKI: use spec.certificates", []string{
		"client-ca-file", "root-ca-file", "requestheader-client-ca-file", "tls-cert-file", "tls-private-key-file", "cert-dir",
		"kubelet-client-*", "proxy-client-*", "service-account-signing-*", "service-account-private-key-file",
		"cluster-signing-*-file", "kubeconfig", "*-kubeconfig", "master",
	}},
	{"Hearth owns the address: use spec.service and spec.controlPlaneEndpoint", []string{
		"secure-port", "bind-address", "advertise-address", "endpoint-reconciler-type",
	}},
	{"Hearth owns the network: use spec.network", []string{"service-cluster-ip-range", "cluster-cidr"}},
	{"Hearth owns egress: use spec.addons.konnectivity", []string{"egress-selector-config-file"}},
	{"probes and kubeadm join need it as it is", []string{"anonymous-auth", "enable-bootstrap-token-auth"}},
}

// ownedFlag says what to use instead of a flag that Hearth must own.
func ownedFlag(name string) (instead string, owned bool) {
	for _, rule := range ownedFlags {
		for _, pattern := range rule.patterns {
			if matches, _ := path.Match(pattern, name); matches {
				return rule.instead, true
			}
		}
	}
	return "", false
}
