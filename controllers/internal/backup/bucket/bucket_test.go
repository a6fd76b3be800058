package bucket

import (
	"bytes"
	"crypto/x509"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources/pki"
)

func TestMain(m *testing.M) { os.Exit(sandbox.MainOfLightTests(m)) }

func open(t *testing.T, server *sandbox.S3, edit func(*v1alpha1.S3, map[string][]byte)) *Bucket {
	t.Helper()
	store, secret := server.BackupStore("hearth", "default")
	edit(&store.Spec.S3, secret.Data)
	b, err := New(store.Spec.S3, secret.Data)
	sandbox.Must(t, err)
	return b
}

func asItIs(*v1alpha1.S3, map[string][]byte) {}

func content(size int) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(make([]byte, size)), 0, int64(size))
}

func expectFailure(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || status.ReasonOf(err) != v1alpha1.BucketFailedReason || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want the bucket to fail with %q", err, cause)
	}
}

func TestUntidySettingsLeadToTheSameFilesAndNoOthers(t *testing.T) {
	t.Parallel()
	ctx, server := t.Context(), sandbox.Launcher(t).NewS3(t)
	server.Write(t, "a/b2/other", nil)
	for _, prefix := range []string{"a/b", "/a/b/", " a//b "} {
		b := open(t, server, func(spec *v1alpha1.S3, secret map[string][]byte) {
			spec.Prefix, spec.Bucket, spec.Endpoint = prefix, " "+spec.Bucket, " "+strings.ToUpper(spec.Endpoint)+"/"
			secret[v1alpha1.SecretAccessKeyKey] = append(secret[v1alpha1.SecretAccessKeyKey], "\r\n"...)
		})
		var listed []File
		sandbox.Must(t, errors.Join(b.Probe(ctx, ".probe"), b.Put(ctx, "x/y", content(3)),
			b.List(ctx, "", func(file File) { listed = append(listed, file) })))
		got, err := b.Get(ctx, "x/y", func(io.Reader) error { return nil })
		if err != nil || len(listed) != 1 || listed[0].Name != "x/y" || listed[0].ETag != got.ETag || got.Size != 3 ||
			!slices.Equal(server.Keys(t), []string{"a/b/x/y", "a/b2/other"}) {
			t.Errorf("under %q: listed %v, read %v (%v), and the bucket has %v", prefix, listed, got, err, server.Keys(t))
		}
		sandbox.Must(t, errors.Join(b.Delete(ctx, "x/y"), b.Delete(ctx, "x/y")))
		_, getErr := b.Get(ctx, "x/y", nil)
		if _, statErr := b.Stat(ctx, "x/y"); !errors.Is(statErr, ErrNotFound) || !errors.Is(getErr, ErrNotFound) {
			t.Errorf("a deleted file: got %v and %v", statErr, getErr)
		}
	}
}

func TestABucketThatFailsSaysWhy(t *testing.T) {
	t.Parallel()
	ctx, server := t.Context(), sandbox.Launcher(t).NewS3(t)
	expectFailure(t, open(t, server, func(spec *v1alpha1.S3, _ map[string][]byte) { spec.Bucket = "absent" }).
		List(ctx, "", nil), "NoSuchBucket")
	expectFailure(t, open(t, server, func(_ *v1alpha1.S3, secret map[string][]byte) {
		secret[v1alpha1.SecretAccessKeyKey] = []byte("wrong")
	}).List(ctx, "", nil), "SignatureDoesNotMatch")
	if _, err := New(v1alpha1.S3{Endpoint: server.Endpoint}, nil); err == nil {
		t.Error("a Secret without credentials passes")
	}

	b := open(t, server, asItIs)
	sandbox.Must(t, errors.Join(b.Put(ctx, "large", content(64<<20)), server.Start(ctx, "--readonly")))
	expectFailure(t, b.Probe(ctx, ".probe"), "AccessDenied")

	sandbox.Must(t, server.Start(ctx))
	const stalled = "nothing has moved"
	b.Patience = 2 * time.Second
	_, err := b.Get(ctx, "large", func(from io.Reader) error {
		server.Process.Signal(syscall.SIGSTOP)
		_, err := io.Copy(io.Discard, from)
		return err
	})
	expectFailure(t, err, stalled)
	expectFailure(t, b.Put(ctx, "half", content(64<<20)), stalled)
	expectFailure(t, b.List(ctx, "", nil), stalled)

	server.Process.Kill()
	expectFailure(t, open(t, server, asItIs).List(ctx, "", nil), "connection refused")
	if sandbox.Must(t, server.Start(ctx)); slices.Contains(server.Keys(t), "half") {
		t.Error("an upload that broke off has left a file")
	}
}

func TestAPrivateCAIsTrustedOnlyWhenGiven(t *testing.T) {
	t.Parallel()
	server, dir := sandbox.Launcher(t).NewS3(t), t.TempDir()
	address, err := url.Parse(server.Endpoint)
	sandbox.Must(t, err)
	ca, err := pki.NewAuthority("ca", v1alpha1.ECDSAP256, time.Now())
	sandbox.Must(t, err)
	authority, err := pki.ParseAuthority(ca, time.Now())
	sandbox.Must(t, err)
	serving, err := pki.NewIssuer(v1alpha1.Certificates{}, time.Now()).Ensure(authority, pki.Profile{
		CommonName: "s3", Usages: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth}, Hosts: []string{address.Hostname()},
	}, pki.Pair{})
	cert, key := filepath.Join(dir, "cert"), filepath.Join(dir, "key")
	sandbox.Must(t, errors.Join(err, os.WriteFile(cert, serving.Cert, 0o600), os.WriteFile(key, serving.Key, 0o600),
		server.Start(t.Context(), "--cert="+cert, "--key="+key)))

	// An endpoint with no scheme is HTTPS.
	expectFailure(t, open(t, server, func(spec *v1alpha1.S3, _ map[string][]byte) { spec.Endpoint = address.Host }).
		Probe(t.Context(), ".probe"), "unknown authority")
	sandbox.Must(t, open(t, server, func(spec *v1alpha1.S3, secret map[string][]byte) {
		spec.Endpoint, secret["ca.crt"] = "https://"+address.Host, ca.Cert
	}).Probe(t.Context(), ".probe"))
}
