package restore

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"strings"

	"golang.org/x/crypto/nacl/secretbox"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/resources"
)

// without leaves out the entries whose key drop accepts.
func without(entries storage.Entries, drop func(key string) bool) storage.Entries {
	return func(yield func(storage.Entry, error) bool) {
		for entry, err := range entries {
			if (err != nil || !drop(entry.Key)) && !yield(entry, err) {
				return
			}
		}
	}
}

// withoutOldTrust leaves out the client CAs that controllers and extension servers trust. An API server makes that
// ConfigMap anew, but only ever adds to one that exists, which would revive a CA that has been dropped.
func withoutOldTrust(entries storage.Entries) storage.Entries {
	const clientCAs = "configmaps/kube-system/extension-apiserver-authentication"
	return without(entries, func(key string) bool { return key == clientCAs })
}

// belongsToOriginal reports whether a key is about the original's machines, credentials or CA.
func belongsToOriginal(key string) bool {
	switch resource, rest, _ := strings.Cut(key, "/"); resource {
	// Kubernetes stores Nodes under their first name.
	case "minions", "csinodes", "leases", "certificatesigningrequests", "podcertificaterequests":
		return true
	case "configmaps":
		return rest == "kube-public/cluster-info" || strings.HasSuffix(rest, "/kube-root-ca.crt")
	}
	return false
}

// cloned is the data for a tenant with another identity. The keys are those that encrypt each one's Secrets.
func cloned(entries storage.Entries, from, to [32]byte) storage.Entries {
	return func(yield func(storage.Entry, error) bool) {
		for entry, err := range without(withoutOldTrust(entries), belongsToOriginal) {
			if err == nil && strings.HasPrefix(entry.Key, "secrets/") {
				var keep bool
				if entry.Value, keep, err = reencrypt(entry.Value, &from, &to); err != nil {
					err = fmt.Errorf("%s: %w", entry.Key, err)
				} else if !keep {
					continue
				}
			}
			if !yield(entry, err) || err != nil {
				return
			}
		}
	}
}

// ciphertextPrefix is what an API server puts before the nonce, given the configuration that Hearth writes.
const ciphertextPrefix = "k8s:enc:secretbox:v1:key1:"

var errUnreadableSecret = resources.Problemf(v1alpha1.SecretInvalidReason,
	"it is no Secret that the archived tenant's key opens, so a clone could not read it")

// reencrypt keeps no Secret that is a token for the original.
func reencrypt(stored []byte, from, to *[32]byte) (_ []byte, keep bool, err error) {
	var nonce [24]byte
	sealed, isSealed := bytes.CutPrefix(stored, []byte(ciphertextPrefix))
	plain, opens := secretbox.Open(nil, sealed[copy(nonce[:], sealed):], &nonce, from)
	if !isSealed || !opens {
		return nil, false, errUnreadableSecret
	}
	var secret corev1.Secret
	if _, _, err := scheme.Codecs.UniversalDeserializer().Decode(plain, nil, &secret); err != nil {
		// The decoder's own words could quote the Secret.
		return nil, false, errUnreadableSecret
	}
	if secret.Type == corev1.SecretTypeBootstrapToken || secret.Type == corev1.SecretTypeServiceAccountToken {
		return nil, false, nil
	}
	_, _ = rand.Read(nonce[:]) // It never fails.
	return secretbox.Seal(append([]byte(ciphertextPrefix), nonce[:]...), plain, &nonce, to), true, nil
}
