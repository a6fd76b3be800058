// Package gate holds the rules that keep a True condition from covering a kubeconfig that nobody
// has proven. The reconcilers call Publish; soot calls Certify and Audit. They meet only in status.
package gate

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

// Files is the content of a Secret.
type Files = map[string][]byte

// Gate is a condition, with the record of the bytes that it speaks of.
type Gate struct {
	object    status.Object
	condition string
	record    *v1alpha1.CredentialStatus
	keys      []string
}

// Admin is the gate of a tenant's admin kubeconfigs.
func Admin(tcp *v1alpha1.TenantControlPlane) Gate {
	return Gate{tcp, v1alpha1.AdminKubeconfigReadyCondition, &tcp.Status.AdminKubeconfig, []string{v1alpha1.AdminConfKey, v1alpha1.AdminSvcKey}}
}

// Of is the gate of a Kubeconfig.
func Of(k *v1alpha1.Kubeconfig) Gate {
	return Gate{k, v1alpha1.ReadyCondition, &k.Status.Credential, []string{v1alpha1.KubeconfigKey}}
}

// Fingerprint identifies the kubeconfigs among the files.
func (g Gate) Fingerprint(files Files) string {
	digest := sha256.New()
	for _, key := range g.keys {
		digest.Write(files[key])
	}
	return "sha256:" + hex.EncodeToString(digest.Sum(nil))
}

// IsOpen reports whether the condition is True, at whichever generation.
func (g Gate) IsOpen() bool { return conditions.IsTrue(g.object, g.condition) }

// Names reports whether these are the files that the reconciler last published.
func (g Gate) Names(files Files) bool { return g.record.Fingerprint == g.Fingerprint(files) }

// Covers reports whether the reconciler has published these files for the current generation.
func (g Gate) Covers(files Files) bool {
	return g.Names(files) && g.record.ObservedGeneration == g.object.GetGeneration()
}

// Shut sets the condition False. That is always safe, so it never waits for anything.
func (g Gate) Shut(reason, message string) {
	conditions.Set(g.object, metav1.Condition{Type: g.condition, Status: metav1.ConditionFalse, Reason: reason, Message: message})
}

// AwaitProof shuts the gate until soot has proven the recorded bytes.
func (g Gate) AwaitProof() {
	g.Shut(v1alpha1.UnprovenReason, "the kubeconfig is not proven yet; this takes a moment once a replica is ready")
}

func (g Gate) announce(files Files) {
	if fingerprint := g.Fingerprint(files); g.record.Fingerprint != fingerprint {
		if g.record.Fingerprint == "" {
			g.record.UnprovenSince = new(metav1.NewMicroTime(g.object.GetCreationTimestamp().Time))
		} else if g.record.UnprovenSince == nil {
			g.record.UnprovenSince = new(metav1.NowMicro())
		}
		g.record.Fingerprint = fingerprint
	}
	g.AwaitProof()
}

func (g Gate) open() {
	g.record.UnprovenSince = nil
	conditions.Set(g.object, metav1.Condition{
		Type: g.condition, Status: metav1.ConditionTrue, Reason: v1alpha1.ProvenReason,
		Message: fmt.Sprintf("%s works on every ready replica and through the Service", g.keys[0]),
	})
}
