// Package image packs local files into a container image that has no base.
// It serves the release and the tests; the operator does not link it.
package image

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// Spec describes a Linux image of one layer.
type Spec struct {
	Architecture string
	Config       v1.Config
	// Files maps absolute paths in the image to local files. All can be read and run by anyone.
	Files map[string]string
	// Compress is worth its time for images that cross a network.
	Compress bool
}

// Pack builds the image. The same files always give the same digest.
func Pack(spec Spec) (v1.Image, error) {
	archive, err := archive(spec.Files)
	if err != nil {
		return nil, err
	}
	layer := static.NewLayer(archive, types.DockerUncompressedLayer)
	if spec.Compress {
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive)), nil }
		if layer, err = tarball.LayerFromOpener(open, tarball.WithCompressedCaching); err != nil {
			return nil, err
		}
	}
	base, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS: "linux", Architecture: spec.Architecture, Config: spec.Config, RootFS: v1.RootFS{Type: "layers"},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(base, layer)
}

func archive(files map[string]string) ([]byte, error) {
	entries := maps.Clone(files)
	for file := range files {
		for dir := path.Dir(file); len(dir) > 1; dir = path.Dir(dir) {
			entries[dir] = ""
		}
	}
	var buffer bytes.Buffer
	writer := tar.NewWriter(&buffer)
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if err := add(writer, strings.TrimPrefix(name, "/"), entries[name]); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return buffer.Bytes(), err
}

// add writes the file source or, if there is none, a directory.
func add(writer *tar.Writer, name, source string) error {
	if source == "" {
		return writer.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: name + "/", Mode: 0o755})
	}
	content, err := os.ReadFile(source) //nolint:gosec // The caller names its own files.
	if err != nil {
		return err
	}
	headerErr := writer.WriteHeader(&tar.Header{Name: name, Mode: 0o755, Size: int64(len(content))})
	_, err = writer.Write(content)
	return errors.Join(headerErr, err)
}
