package main

import (
	"bytes"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/validate"
)

// build compiles a program that does nothing.
func build(t *testing.T, goarch string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte("package main\nfunc main() {}\n"), 0o600))
	command := exec.CommandContext(t.Context(), "go", "build", "-o", "program", "main.go")
	command.Dir, command.Env = dir, append(os.Environ(), "CGO_ENABLED=0", "GOOS=linux", "GOARCH="+goarch)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return filepath.Join(dir, "program")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestArchiveIsReproducibleAndRunsAsNonRoot(t *testing.T) {
	const reference = "localhost/hearth:0.1.0"
	var archives [2][]byte
	for i := range archives {
		file := filepath.Join(t.TempDir(), "image.tar")
		must(t, run(reference, file, []string{build(t, runtime.GOARCH)}))
		var err error
		archives[i], err = os.ReadFile(file)
		must(t, err)
	}
	if !bytes.Equal(archives[0], archives[1]) {
		t.Error("two builds gave different archives")
	}

	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archives[0])), nil }
	manifest, err := tarball.LoadManifest(open)
	must(t, err)
	if !slices.Equal(manifest[0].RepoTags, []string{reference}) {
		t.Errorf("tags = %v", manifest[0].RepoTags)
	}
	packed, err := tarball.Image(open, nil)
	must(t, err)
	must(t, validate.Image(packed))
	config, err := packed.ConfigFile()
	must(t, err)
	if config.Config.User != "65532:65532" {
		t.Errorf("user = %q", config.Config.User)
	}
}

func TestPushServesEachArchitectureUnderOneTag(t *testing.T) {
	programs := []string{build(t, "amd64"), build(t, "arm64")}
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	tag, err := name.NewTag(server.Listener.Addr().String() + "/hearth:0.1.0")
	must(t, err)

	must(t, run(tag.String(), "", programs))
	for _, architecture := range []string{"amd64", "arm64"} {
		pulled, err := remote.Image(tag, remote.WithPlatform(v1.Platform{OS: "linux", Architecture: architecture}))
		must(t, err)
		must(t, validate.Image(pulled))
		config, err := pulled.ConfigFile()
		must(t, err)
		if config.Architecture != architecture {
			t.Errorf("asked for %s, got %s", architecture, config.Architecture)
		}
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	for _, test := range []struct{ reference, program, want string }{
		{"hearth:0.1.0", "main.go", "registry.example.com/hearth"},
		{"localhost/hearth", "main.go", "registry.example.com/hearth"},
		{"localhost/hearth:0.1.0", "main.go", "main.go"},
	} {
		err := run(test.reference, filepath.Join(t.TempDir(), "image.tar"), []string{test.program})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s from %s: error = %v, want it to name %s", test.reference, test.program, err, test.want)
		}
	}
}
