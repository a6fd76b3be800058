package expect

import (
	"archive/tar"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/internal/sandbox"
)

// NoSecretIn fails if the report has a planted word, or any key or token that a Secret of the cluster has. It returns
// the report's files by name.
func NoSecretIn(t *testing.T, report string, cluster client.Reader, planted ...string) map[string]string {
	t.Helper()
	var secrets corev1.SecretList
	sandbox.Must(t, cluster.List(t.Context(), &secrets))
	for _, secret := range secrets.Items {
		for key, value := range secret.Data {
			planted = append(planted, secretParts(key, string(value))...)
		}
	}
	if len(planted) < 20 {
		t.Fatalf("there are only %d secrets to look for", len(planted))
	}
	files := readArchive(t, report)
	for name, content := range files {
		for _, secret := range planted {
			if strings.Contains(content, secret) {
				t.Errorf("%s has a secret that starts with %.12q", name, secret)
			}
		}
	}
	return files
}

func secretParts(key, value string) (parts []string) {
	if len(value) < 12 {
		return nil
	}
	parts = append(parts, value, base64.StdEncoding.EncodeToString([]byte(value)))
	if strings.HasSuffix(key, "key") || strings.HasSuffix(key, ".conf") {
		for word := range strings.FieldsSeq(value) {
			if len(word) >= 60 {
				parts = append(parts, word)
			}
		}
	}
	return parts
}

func readArchive(t *testing.T, path string) map[string]string {
	file, err := os.Open(path)
	sandbox.Must(t, err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	sandbox.Must(t, err)
	files := map[string]string{}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		sandbox.Must(t, err)
		content, err := io.ReadAll(archive)
		sandbox.Must(t, err)
		files[strings.TrimPrefix(header.Name, "hearth-report/")] = string(content)
	}
}
