// Package bucket reads and writes the files beneath one prefix of an S3 bucket.
package bucket

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// ErrNotFound ends the error about a file that the bucket does not have.
var ErrNotFound = resources.Problemf(v1alpha1.ArchiveMissingReason, "the bucket does not have it")

// maxSingleUpload is S3's limit. One request leaves no parts behind when the operator is killed.
const maxSingleUpload = 5 << 30

// Bucket is safe for concurrent use.
type Bucket struct {
	// Patience is how long a request may make no progress.
	Patience time.Duration

	client       *minio.Client
	name, prefix string
}

// File is what a listing says of one.
type File struct {
	Name, ETag string
	Size       int64
	Modified   time.Time
}

// New sends no request. Secret is the content of the credentials Secret, if the spec names one.
func New(spec v1alpha1.S3, secret map[string][]byte) (*Bucket, error) {
	endpoint := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(spec.Endpoint)), "/")
	host, isPlain := strings.CutPrefix(strings.TrimPrefix(endpoint, "https://"), "http://")
	transport, err := minio.DefaultTransport(!isPlain)
	if err != nil {
		return nil, err
	}
	if ca, given := secret["ca.crt"]; given && !isPlain {
		if transport.TLSClientConfig.RootCAs = x509.NewCertPool(); !transport.TLSClientConfig.RootCAs.AppendCertsFromPEM(ca) {
			return nil, errors.New("its ca.crt holds no certificate")
		}
	}
	credential, err := credentialOf(spec, secret)
	if err != nil {
		return nil, err
	}
	client, err := minio.New(host, &minio.Options{
		Creds: credential, Secure: !isPlain, Transport: transport, MaxRetries: 3,
		Region: strings.ToLower(strings.TrimSpace(spec.Region)),
	})
	prefix := strings.TrimPrefix(path.Clean("/"+strings.TrimSpace(spec.Prefix))+"/", "/")
	return &Bucket{30 * time.Second, client, strings.TrimSpace(spec.Bucket), strings.TrimPrefix(prefix, "/")}, err
}

func credentialOf(spec v1alpha1.S3, secret map[string][]byte) (*credentials.Credentials, error) {
	if spec.WorkloadIdentity {
		// This may dial the cloud's metadata address, so it is never a fallback.
		return credentials.NewIAM(""), nil
	}
	value := func(key string) string { return strings.TrimSpace(string(secret[key])) }
	id, key := value(v1alpha1.AccessKeyIDKey), value(v1alpha1.SecretAccessKeyKey)
	if id == "" || key == "" {
		return nil, fmt.Errorf("it needs the keys %s and %s", v1alpha1.AccessKeyIDKey, v1alpha1.SecretAccessKeyKey)
	}
	return credentials.NewStaticV4(id, key, value("AWS_SESSION_TOKEN")), nil
}

// URL is a file's address as S3's tools take it.
func (b *Bucket) URL(name string) string { return "s3://" + b.name + "/" + b.prefix + name }

// Put stores a file whole, or not at all.
func (b *Bucket) Put(ctx context.Context, name string, content *io.SectionReader) error {
	ctx, progress := b.watch(ctx)
	defer progress.stop()
	_, err := b.client.PutObject(ctx, b.name, b.prefix+name, content, content.Size(), minio.PutObjectOptions{
		Progress: progress, DisableMultipart: content.Size() <= maxSingleUpload, PartSize: 64 << 20,
		// Whatever is put is read back.
		DisableContentSha256: true,
	})
	return b.explain(ctx, "writing to", err)
}

// Get calls read with a file's content.
func (b *Bucket) Get(ctx context.Context, name string, read func(io.Reader) error) (File, error) {
	ctx, progress := b.watch(ctx)
	defer progress.stop()
	body, info, _, err := minio.Core{Client: b.client}.GetObject(ctx, b.name, b.prefix+name, minio.GetObjectOptions{})
	if err != nil {
		return File{}, b.explainAbout(ctx, name, err)
	}
	defer body.Close()
	return b.fileOf(info), read(readerFunc(func(p []byte) (int, error) {
		progress.note()
		n, err := body.Read(p)
		if err != io.EOF { //nolint:errorlint // A wrapped EOF is a failure.
			err = b.explain(ctx, "reading from", err)
		}
		return n, err
	}))
}

// Stat fails with ErrNotFound if there is no such file.
func (b *Bucket) Stat(ctx context.Context, name string) (File, error) {
	ctx, progress := b.watch(ctx)
	defer progress.stop()
	info, err := b.client.StatObject(ctx, b.name, b.prefix+name, minio.StatObjectOptions{})
	return b.fileOf(info), b.explainAbout(ctx, name, err)
}

// Delete succeeds also if there is no such file.
func (b *Bucket) Delete(ctx context.Context, name string) error {
	ctx, progress := b.watch(ctx)
	defer progress.stop()
	return b.explain(ctx, "deleting from", b.client.RemoveObject(ctx, b.name, b.prefix+name, minio.RemoveObjectOptions{}))
}

// List calls found for each file whose name starts so.
func (b *Bucket) List(ctx context.Context, start string, found func(File)) error {
	ctx, progress := b.watch(ctx)
	defer progress.stop()
	everything := minio.ListObjectsOptions{Prefix: b.prefix + start, Recursive: true}
	for info := range b.client.ListObjectsIter(ctx, b.name, everything) {
		if progress.note(); info.Err != nil {
			return b.explain(ctx, "listing", info.Err)
		}
		found(b.fileOf(info))
	}
	// A listing that is cancelled just ends.
	return b.explain(ctx, "listing", ctx.Err())
}

// Probe writes, reads and deletes a file of that name.
func (b *Bucket) Probe(ctx context.Context, name string) error {
	written := []byte(rand.Text())
	if err := b.Put(ctx, name, io.NewSectionReader(bytes.NewReader(written), 0, int64(len(written)))); err != nil {
		return err
	}
	_, err := b.Get(ctx, name, func(from io.Reader) error {
		read, err := io.ReadAll(io.LimitReader(from, 1024))
		if err == nil && !bytes.Equal(read, written) {
			return b.explain(ctx, "reading from", errors.New("it returns other bytes than were written"))
		}
		return err
	})
	return cmp.Or(err, b.Delete(ctx, name))
}

func (b *Bucket) fileOf(info minio.ObjectInfo) File {
	return File{strings.TrimPrefix(info.Key, b.prefix), strings.Trim(info.ETag, `"`), info.Size, info.LastModified}
}

func (b *Bucket) explainAbout(ctx context.Context, name string, err error) error {
	if minio.ToErrorResponse(err).Code == minio.NoSuchKey {
		return fmt.Errorf("%s is gone: %w", b.URL(name), ErrNotFound)
	}
	return b.explain(ctx, "reading from", err)
}

// explain leaves out the request's address, so that the same failure gives the same message.
func (b *Bucket) explain(ctx context.Context, doing string, err error) error {
	if err == nil {
		return nil
	}
	if request, isRequest := errors.AsType[*url.Error](err); isRequest {
		err = request.Err
	}
	if answer := minio.ToErrorResponse(err); answer.Code != "" {
		err = fmt.Errorf("%s (%s)", strings.TrimSuffix(answer.Message, "."), answer.Code)
	}
	return resources.Problemf(v1alpha1.BucketFailedReason, "%s the bucket %s at %s has failed: %v",
		doing, b.name, b.client.EndpointURL().Host, cmp.Or(context.Cause(ctx), err))
}
