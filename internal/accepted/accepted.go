// Package accepted is the format in which the reconciler stores the spec that is in effect. Soot works from it too,
// so no part of a refused edit reaches a tenant.
package accepted

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"hearth.dev/hearth/api/v1alpha1"
)

// Key is that of the Spec in its Secret.
const Key = "spec.json"

// SecretName names the Secret with a tenant's accepted spec.
func SecretName(tenant string) string { return tenant + "-accepted-spec" }

// Spec is all that takes effect together, or not at all.
type Spec struct {
	Spec v1alpha1.TenantControlPlaneSpec `json:"spec"`
	// Secrets has, by name, those keys of the user's Secrets that Spec refers to.
	Secrets map[string]map[string][]byte `json:"secrets,omitempty"`
}

// Of is what a tenant asks for, given the content of the Secrets that it names.
func Of(tcp *v1alpha1.TenantControlPlane, secrets map[string]map[string][]byte) Spec {
	s := Spec{withUngated(tcp.Spec, v1alpha1.TenantControlPlaneSpec{}), map[string]map[string][]byte{}}
	for _, ref := range References(&tcp.Spec) {
		if data, found := secrets[ref.Name][KeyOf(ref)]; found {
			if s.Secrets[ref.Name] == nil {
				s.Secrets[ref.Name] = map[string][]byte{}
			}
			s.Secrets[ref.Name][KeyOf(ref)] = data
		}
	}
	return s
}

// InEffect is a shallow copy of the tenant with this spec. It is for builders, and must not be written.
func (s Spec) InEffect(tcp *v1alpha1.TenantControlPlane) *v1alpha1.TenantControlPlane {
	effective := *tcp
	effective.Spec = withUngated(s.Spec, tcp.Spec)
	return &effective
}

// withUngated takes from live the fields that act whatever else is refused.
func withUngated(spec, live v1alpha1.TenantControlPlaneSpec) v1alpha1.TenantControlPlaneSpec {
	spec.Replicas, spec.AdminKubeconfig = live.Replicas, live.AdminKubeconfig
	spec.DeletionPolicy, spec.DataStoreRef, spec.Move = live.DeletionPolicy, live.DataStoreRef, live.Move
	spec.Backup, spec.RestoreFrom, spec.AcceptClientRestart = live.Backup, live.RestoreFrom, live.AcceptClientRestart
	// The rest of it is renewal and rotation.
	live.Certificates.ExtraSANs = spec.Certificates.ExtraSANs
	spec.Certificates = live.Certificates
	return spec
}

// Fingerprint identifies a stored Spec in status.
func Fingerprint(stored []byte) string { return fmt.Sprintf("sha256:%x", sha256.Sum256(stored)) }

// Decode returns the stored Spec, if it is the one with that fingerprint. Whoever may write Secrets could
// otherwise run a spec that the schema has never seen.
func Decode(stored []byte, fingerprint string) (s Spec, found bool) {
	if Fingerprint(stored) != fingerprint || json.Unmarshal(stored, &s) != nil {
		return Spec{}, false
	}
	return s, true
}

// References are the keys of the user's Secrets that a spec names, one for each use.
func References(spec *v1alpha1.TenantControlPlaneSpec) []v1alpha1.SecretKeyReference {
	var refs []v1alpha1.SecretKeyReference
	if webhook := spec.Authentication.Webhook; webhook != nil {
		refs = append(refs, webhook.KubeconfigSecretRef)
	}
	for _, webhook := range spec.Authorization.Webhooks {
		refs = append(refs, webhook.KubeconfigSecretRef)
	}
	return refs
}

// KeyOf is the reference's key, or its default.
func KeyOf(ref v1alpha1.SecretKeyReference) string {
	return cmp.Or(strings.TrimSpace(ref.Key), v1alpha1.KubeconfigKey)
}
