// Package etcd says how to reach a DataStore, and builds the etcd of one that Hearth manages.
package etcd

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources/pki"
)

// Keys of a DataStore's CA Secret.
const (
	caCertKey   = "ca.crt"
	caKeyKey    = "ca.key"
	serverCAKey = "server-ca.crt"
)

// Access is what it takes to connect to a DataStore as any of its users.
type Access struct {
	Endpoints []string
	ServerCA  []byte
	ClientCA  *pki.Authority
}

// CASecretName names the Secret with the DataStore's CA.
func CASecretName(store *v1alpha1.DataStore) string {
	if store.Spec.Etcd.Managed != nil {
		return Name(store) + "-ca"
	}
	return store.Spec.Etcd.Credentials.CASecretName
}

// AccessTo reads a DataStore and its CA Secret.
func AccessTo(store *v1alpha1.DataStore, secret *corev1.Secret, now time.Time) (Access, error) {
	ca, err := pki.ParseAuthority(pki.Pair{Cert: secret.Data[caCertKey], Key: secret.Data[caKeyKey]}, now)
	if err != nil {
		return Access{}, fmt.Errorf("%s and %s: %w", caCertKey, caKeyKey, err)
	}
	access := Access{Endpoints: endpoints(store), ServerCA: ca.Bundle, ClientCA: ca}
	if serverCA, separate := secret.Data[serverCAKey]; separate {
		if access.ServerCA, err = pki.CleanBundle(serverCA); err != nil {
			return Access{}, fmt.Errorf("%s: %w", serverCAKey, err)
		}
	}
	return access, nil
}

// endpoints has one spelling and order, so that an edit that means nothing rolls no tenant.
func endpoints(store *v1alpha1.DataStore) []string {
	var urls []string
	for _, url := range store.Spec.Etcd.Endpoints {
		urls = append(urls, strings.TrimSuffix(strings.ToLower(strings.TrimSpace(url)), "/"))
	}
	for _, member := range members(store) {
		urls = append(urls, memberURL(store, member, clientPort))
	}
	slices.Sort(urls)
	return slices.Compact(urls)
}

// Allows reports whether tenants in namespace may use the DataStore.
func Allows(store *v1alpha1.DataStore, namespace string) bool {
	return slices.ContainsFunc(store.Spec.AllowedNamespaces, func(allowed string) bool {
		allowed = strings.TrimSpace(allowed)
		return allowed == "*" || strings.EqualFold(allowed, namespace)
	})
}
