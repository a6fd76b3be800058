package datastore

import (
	"context"
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// Location is where a tenant's data is. Its record is on the Secret <name>-datastore, which goes wherever the
// identity does.
type Location struct {
	Store string
	// Move is set from before a move's first write to either store until after its last.
	Move *Move
}

// Move is a move that has begun. It has switched once the Location's Store is To.
type Move struct {
	// ID is in the move's holds, and so tells its data from any other.
	ID   string `json:"id"`
	From string `json:"from"`
	To   string `json:"to"`
	// Failures counts how often it has stopped the tenant in vain, and LastFailure says why.
	Failures    int    `json:"failures,omitempty"`
	LastFailure string `json:"lastFailure,omitempty"`
}

// Locate reads the record. A tenant has none before it has data, or until a Hearth after 0.1.0 has seen it.
func Locate(tcp *v1alpha1.TenantControlPlane, secret *corev1.Secret) Location {
	location := Location{Store: secret.Annotations[v1alpha1.DataStoreAnnotation]}
	if location.Store == "" || !resources.BelongsTo(secret, tcp) {
		return Location{Store: status.DataStoreOf(tcp)}
	}
	// Without its record a move's holds stay, so a damaged one starts nothing.
	if json.Unmarshal([]byte(secret.Annotations[v1alpha1.MoveAnnotation]), &location.Move) != nil {
		location.Move = nil
	}
	return location
}

// ReadLocation is Locate, and returns the Secret too.
func ReadLocation(
	ctx context.Context, reader client.Reader, tcp *v1alpha1.TenantControlPlane,
) (Location, *corev1.Secret, error) {
	secret := &corev1.Secret{}
	key := client.ObjectKey{Namespace: tcp.Namespace, Name: resources.DataStoreSecretName(tcp.Name)}
	err := reader.Get(ctx, key, secret)
	return Locate(tcp, secret), secret, client.IgnoreNotFound(err)
}

// RecordOn edits the Secret, and does not store it.
func (l Location) RecordOn(secret *corev1.Secret) {
	metav1.SetMetaDataAnnotation(&secret.ObjectMeta, v1alpha1.DataStoreAnnotation, l.Store)
	if delete(secret.Annotations, v1alpha1.MoveAnnotation); l.Move != nil {
		encoded, _ := json.Marshal(l.Move) // It has only strings and a number.
		secret.Annotations[v1alpha1.MoveAnnotation] = string(encoded)
	}
}

// HasSwitched reports whether a move has only the source left to erase.
func (l Location) HasSwitched() bool { return l.Move != nil && l.Store == l.Move.To }
