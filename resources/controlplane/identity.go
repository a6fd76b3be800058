// Package controlplane builds a tenant's objects in the management cluster.
package controlplane

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
)

// Keys of the datastore Secret.
const (
	tokenKey      = "token"
	encryptionKey = "encryption-key"
)

const encryptionKeySize = 32

// Identity is what makes a tenant the same tenant after a restore. It cannot be made again.
type Identity struct {
	CA, FrontProxyCA *pki.Authority
	// StorageID is the tenant's etcd user, role and key prefix.
	StorageID      string
	serviceAccount pki.Pair
	encryptionKey  []byte
}

// IdentitySecret is one of the Secrets that hold a tenant's identity.
type IdentitySecret struct {
	Name string
	// Mint makes the Secret with new keys.
	Mint func() (*corev1.Secret, error)
	// Load checks the Secret and puts its part into an Identity.
	Load func(*corev1.Secret, *Identity) error
}

// IdentitySecrets lists the Secrets that hold a tenant's identity. They have no owner reference,
// so garbage collection cannot take them.
func IdentitySecrets(tcp *v1alpha1.TenantControlPlane, now time.Time) []IdentitySecret {
	algorithm := pki.Algorithm(tcp.Spec.Certificates)
	secret := func(name string, data map[string][]byte) *corev1.Secret {
		return &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: tcp.Namespace, Labels: resources.Labels(tcp.Name)},
			Data:       data,
		}
	}
	keyPair := func(name string, mint func() (pki.Pair, error), load func(pki.Pair, *Identity) error) IdentitySecret {
		return IdentitySecret{
			Name: name,
			Mint: func() (*corev1.Secret, error) {
				pair, err := mint()
				return secret(name, map[string][]byte{corev1.TLSCertKey: pair.Cert, corev1.TLSPrivateKeyKey: pair.Key}), err
			},
			Load: func(secret *corev1.Secret, identity *Identity) error { return load(PairOf(secret), identity) },
		}
	}
	return []IdentitySecret{
		keyPair(v1alpha1.CASecretName(tcp.Name),
			func() (pki.Pair, error) { return pki.NewAuthority("kubernetes", algorithm, now) },
			func(pair pki.Pair, identity *Identity) (err error) {
				identity.CA, err = pki.ParseAuthority(pair, now)
				return err
			}),
		keyPair(resources.FrontProxySecretName(tcp.Name),
			func() (pki.Pair, error) { return pki.NewAuthority("front-proxy-ca", algorithm, now) },
			func(pair pki.Pair, identity *Identity) (err error) {
				identity.FrontProxyCA, err = pki.ParseAuthority(pair, now)
				return err
			}),
		keyPair(resources.ServiceAccountSecretName(tcp.Name),
			func() (pki.Pair, error) { return pki.NewSigningKey(algorithm) },
			func(pair pki.Pair, identity *Identity) error {
				identity.serviceAccount = pair
				return pki.CheckSigningKey(pair)
			}),
		{
			Name: resources.DataStoreSecretName(tcp.Name),
			Mint: func() (*corev1.Secret, error) {
				key := make([]byte, encryptionKeySize)
				_, err := rand.Read(key)
				return secret(resources.DataStoreSecretName(tcp.Name), map[string][]byte{tokenKey: []byte(rand.Text()), encryptionKey: key}), err
			},
			Load: loadStorageKeys,
		},
	}
}

func loadStorageKeys(secret *corev1.Secret, identity *Identity) error {
	token, key := secret.Data[tokenKey], secret.Data[encryptionKey]
	if len(token) < 16 || len(key) != encryptionKeySize {
		return fmt.Errorf("it needs a %s of at least 16 bytes and an %s of %d bytes", tokenKey, encryptionKey, encryptionKeySize)
	}
	// A hash, because status shows the ID, and knowing it must not be enough to claim the data.
	digest := sha256.Sum256(token)
	identity.StorageID = "t" + hex.EncodeToString(digest[:])[:31]
	identity.encryptionKey = key
	return nil
}

// PairOf is the key pair in a Secret with the keys tls.crt and tls.key.
func PairOf(secret *corev1.Secret) pki.Pair {
	return pki.Pair{Cert: secret.Data[corev1.TLSCertKey], Key: secret.Data[corev1.TLSPrivateKeyKey]}
}
