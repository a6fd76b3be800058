package pki

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"

	"k8s.io/client-go/util/keyutil"

	"hearth.dev/hearth/api/v1alpha1"
)

func newKey(algorithm v1alpha1.KeyAlgorithm) (key crypto.Signer, keyPEM []byte, err error) {
	switch algorithm {
	case v1alpha1.ECDSAP256:
		key, err = ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	case v1alpha1.ECDSAP384:
		key, err = ecdsa.GenerateKey(elliptic.P384(), rand.Reader)
	case v1alpha1.RSA2048:
		key, err = rsa.GenerateKey(rand.Reader, 2048)
	case v1alpha1.RSA3072:
		key, err = rsa.GenerateKey(rand.Reader, 3072)
	case v1alpha1.RSA4096:
		key, err = rsa.GenerateKey(rand.Reader, 4096)
	default:
		err = fmt.Errorf("unknown key algorithm %q", algorithm)
	}
	if err != nil {
		return nil, nil, err
	}
	keyPEM, err = keyutil.MarshalPrivateKeyToPEM(key)
	return key, keyPEM, err
}

func algorithmOf(key crypto.PublicKey) v1alpha1.KeyAlgorithm {
	switch key := key.(type) {
	case *ecdsa.PublicKey:
		return v1alpha1.KeyAlgorithm(fmt.Sprintf("ECDSA-P%d", key.Params().BitSize))
	case *rsa.PublicKey:
		return v1alpha1.KeyAlgorithm(fmt.Sprintf("RSA-%d", key.N.BitLen()))
	}
	return ""
}

// NewSigningKey makes the bare key pair that signs service-account tokens.
func NewSigningKey(algorithm v1alpha1.KeyAlgorithm) (Pair, error) {
	key, keyPEM, err := newKey(algorithm)
	if err != nil {
		return Pair{}, err
	}
	public, err := x509.MarshalPKIXPublicKey(key.Public())
	return Pair{Cert: pem.EncodeToMemory(&pem.Block{Type: keyutil.PublicKeyBlockType, Bytes: public}), Key: keyPEM}, err
}

// CheckSigningKey checks that tokens signed with the private key verify against one of the public keys.
func CheckSigningKey(pair Pair) error {
	private, err := keyutil.ParsePrivateKeyPEM(pair.Key)
	signer, canSign := private.(crypto.Signer)
	if err != nil || !canSign {
		return errors.New("the key is not an unencrypted RSA or ECDSA private key in PEM form")
	}
	publicKeys, err := keyutil.ParsePublicKeysPEM(pair.Cert)
	if err != nil {
		return errors.New("the public key is not in PEM form")
	}
	for _, public := range publicKeys {
		if key, ok := public.(interface{ Equal(crypto.PublicKey) bool }); ok && key.Equal(signer.Public()) {
			return nil
		}
	}
	return errors.New("the public key does not belong to the private key")
}
