package archive

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"filippo.io/age"
)

// maxKeys is a new key every month for twenty years.
const maxKeys = 256

// Keys open archives. The first also writes them.
type Keys []key

type key struct {
	identity  age.Identity
	recipient age.Recipient
	// Both derive from the secret key, and give nothing of it or of each other away.
	seal, fingerprint string
}

// ParseKeys reads what age-keygen writes, once or several times. Its errors quote nothing of the file.
func ParseKeys(file []byte) (Keys, error) {
	var keys Keys
	for number, line := range strings.Split(strings.TrimPrefix(string(file), "\ufeff"), "\n") {
		if line = strings.ToUpper(strings.TrimSpace(line)); line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		k := key{seal: derive(line, "seal"), fingerprint: derive(line, "fingerprint")[:16]}
		if classic, err := age.ParseX25519Identity(line); err == nil {
			k.identity, k.recipient = classic, classic.Recipient()
		} else if hybrid, err := age.ParseHybridIdentity(line); err == nil {
			k.identity, k.recipient = hybrid, hybrid.Recipient()
		} else {
			return nil, fmt.Errorf("line %d is no secret key; age-keygen writes one that starts with AGE-SECRET-KEY-", number+1)
		}
		if keys = append(keys, k); len(keys) > maxKeys {
			return nil, fmt.Errorf("it has more than %d keys", maxKeys)
		}
	}
	if len(keys) == 0 {
		return nil, errors.New("it has no key; make one with age-keygen")
	}
	return keys, nil
}

// Has reports whether one of the keys has that fingerprint.
func (keys Keys) Has(fingerprint string) bool {
	return slices.ContainsFunc(keys, func(k key) bool { return k.fingerprint == fingerprint })
}

func derive(secret, purpose string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte("hearth.dev/" + purpose))
	return hex.EncodeToString(mac.Sum(nil))
}
