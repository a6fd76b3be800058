// Package pki makes keys, certificates and kubeconfigs in memory, and decides when they need reissuing.
package pki

import (
	"crypto"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"fmt"
	"time"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	"hearth.dev/hearth/api/v1alpha1"
)

const (
	authorityValidity = 3650 * 24 * time.Hour
	// backdate lets a machine whose clock is behind accept a new certificate.
	backdate = 5 * time.Minute
)

// Pair is a certificate, or a public key, with its private key. Both are PEM.
type Pair struct {
	Cert, Key []byte
}

// Authority is a CA that can sign.
type Authority struct {
	// Bundle is the PEM of every certificate that goes with the CA, the signing one first.
	Bundle []byte
	// Chain follows every leaf. During a rotation it lets peers that know only the old CA accept the leaf.
	Chain []byte
	cert  *x509.Certificate
	key   crypto.PrivateKey
}

// NewAuthority makes a self-signed CA as kubeadm does.
func NewAuthority(commonName string, algorithm v1alpha1.KeyAlgorithm, now time.Time) (Pair, error) {
	return sign(&x509.Certificate{
		Subject:               pkix.Name{CommonName: commonName},
		DNSNames:              []string{commonName},
		NotBefore:             now.Add(-backdate),
		NotAfter:              now.Add(authorityValidity),
		KeyUsage:              x509.KeyUsageDigitalSignature | x509.KeyUsageKeyEncipherment | x509.KeyUsageCertSign,
		BasicConstraintsValid: true,
		IsCA:                  true,
	}, algorithm, nil)
}

// ParseAuthority checks that pair is a CA that can sign now. Its errors never quote the input.
func ParseAuthority(pair Pair, now time.Time) (*Authority, error) {
	bundle, err := CleanBundle(pair.Cert)
	if err != nil {
		return nil, err
	}
	if _, err := keyutil.ParsePrivateKeyPEM(pair.Key); err != nil {
		return nil, errors.New("the key is not an unencrypted RSA or ECDSA private key in PEM form")
	}
	parsed, err := tls.X509KeyPair(bundle, pair.Key)
	switch {
	case err != nil:
		return nil, errors.New("the key does not belong to the first certificate")
	case !parsed.Leaf.IsCA:
		return nil, errors.New("the certificate is not a CA")
	case now.After(parsed.Leaf.NotAfter):
		return nil, fmt.Errorf("the CA expired on %s", parsed.Leaf.NotAfter.Format(time.DateOnly))
	}
	return &Authority{Bundle: bundle, cert: parsed.Leaf, key: parsed.PrivateKey}, nil
}

// Endorse signs another CA's certificate, so that whoever trusts a also trusts that CA's leaves.
func (a *Authority) Endorse(other []byte) ([]byte, error) {
	certificates, err := cert.ParseCertsPEM(other)
	if err != nil {
		return nil, err
	}
	template := *certificates[0]
	template.SerialNumber, template.SignatureAlgorithm = nil, x509.UnknownSignatureAlgorithm
	der, err := x509.CreateCertificate(rand.Reader, &template, a.cert, template.PublicKey, a.key)
	if err != nil {
		return nil, err
	}
	return cert.EncodeCertificates(&x509.Certificate{Raw: der})
}

// Same reports whether both sign with the same certificate.
func (a *Authority) Same(other *Authority) bool { return a.cert.Equal(other.cert) }

// CleanBundle re-encodes PEM certificates, so that line endings and comments make no difference
// and a private key pasted beside them is never passed on.
func CleanBundle(bundle []byte) ([]byte, error) {
	certificates, err := cert.ParseCertsPEM(bundle)
	if err != nil {
		return nil, errors.New("the certificate is not in PEM form")
	}
	return cert.EncodeCertificates(certificates...)
}

// sign makes a key and a certificate for it, which is self-signed when there is no issuer.
func sign(template *x509.Certificate, algorithm v1alpha1.KeyAlgorithm, issuer *Authority) (Pair, error) {
	key, keyPEM, err := newKey(algorithm)
	if err != nil {
		return Pair{}, err
	}
	if issuer == nil {
		issuer = &Authority{cert: template, key: key}
	}
	der, err := x509.CreateCertificate(rand.Reader, template, issuer.cert, key.Public(), issuer.key)
	if err != nil {
		return Pair{}, fmt.Errorf("signing a certificate for %s: %w", template.Subject.CommonName, err)
	}
	certPEM, err := cert.EncodeCertificates(&x509.Certificate{Raw: der})
	return Pair{Cert: certPEM, Key: keyPEM}, err
}
