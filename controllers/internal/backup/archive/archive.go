// Package archive is the format of a backup: a tar file, compressed with zstd and encrypted with age.
// docs/archives.md describes it for those who open one without Hearth.
package archive

import (
	"net/url"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/accepted"
	"hearth.dev/hearth/resources/controlplane"
)

// format rises only with a change that an earlier Hearth would misread.
const format = 1

// The files of an archive, in their order.
const (
	formatFile   = "format.json"
	manifestFile = "tenant.json"
	dataDir      = "data/"
	expiringDir  = "expiring/"
	totalsFile   = "totals.json"
)

const (
	// maxFile bounds what a reader holds at once. It is ten times what etcd takes in a request.
	maxFile = 16 << 20
	// window is how far back the compression looks, and so the memory that it takes.
	window = 1 << 20
)

type header struct {
	Format int `json:"format"`
	// Seal shows that the writer had the secret key. Anyone who knows the public one can encrypt a file.
	Seal string `json:"seal"`
}

// Manifest is all of a tenant but its data.
type Manifest struct {
	NamespaceUID types.UID `json:"namespaceUID"`
	Namespace    string    `json:"namespace"`
	Name         string    `json:"name"`
	StorageID    string    `json:"storageID"`

	TakenAt time.Time `json:"takenAt"`
	// Revision is the one at which the data was read, in the store that DataStoreID identifies.
	Revision    int64                `json:"revision"`
	DataStoreID string               `json:"dataStoreID"`
	History     controlplane.History `json:"history"`
	Restores    []storage.Restore    `json:"restores,omitempty"`

	Accepted accepted.Spec `json:"accepted"`
	// NodePort is the one that the Service had, which kubeconfigs may name.
	NodePort int32 `json:"nodePort,omitempty"`
	// Identity is in the order of controlplane.IdentitySecrets.
	Identity    []corev1.Secret       `json:"identity"`
	Kubeconfigs []v1alpha1.Kubeconfig `json:"kubeconfigs,omitempty"`
}

// Totals count the entries.
type Totals struct {
	Keys  int64 `json:"keys"`
	Bytes int64 `json:"bytes"`
}

func (t *Totals) add(key string, size int64) {
	t.Keys, t.Bytes = t.Keys+1, t.Bytes+int64(len(key))+size
}

// fileName escapes a key, so that none can lead tar out of its directory. A lone % is an empty segment.
func fileName(entry storage.Entry) string {
	segments := strings.Split(entry.Key, "/")
	for i, segment := range segments {
		switch segment {
		case "":
			segments[i] = "%"
		case ".", "..":
			segments[i] = strings.ReplaceAll(segment, ".", "%2E")
		default:
			segments[i] = url.PathEscape(segment)
		}
	}
	if entry.Expires {
		return expiringDir + strings.Join(segments, "/")
	}
	return dataDir + strings.Join(segments, "/")
}

// entryOf is the reverse of fileName.
func entryOf(name string) (entry storage.Entry, isEntry bool) {
	escaped, isData := strings.CutPrefix(name, dataDir)
	if !isData {
		if escaped, entry.Expires = strings.CutPrefix(name, expiringDir); !entry.Expires {
			return entry, false
		}
	}
	segments := strings.Split(escaped, "/")
	for i, segment := range segments {
		if segment == "%" {
			segments[i] = ""
		}
	}
	var err error
	entry.Key, err = url.PathUnescape(strings.Join(segments, "/"))
	return entry, err == nil
}
