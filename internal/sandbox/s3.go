package sandbox

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"filippo.io/age"
	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
)

// Bucket is the one that every S3 has.
const Bucket = "backups"

// S3 is a real S3 server, Versity's gateway, with one bucket and a key for its archives.
type S3 struct {
	Endpoint, AccessKeyID, SecretAccessKey string
	Key                                    *age.X25519Identity
	Client                                 *minio.Client
	// Process is the current run.
	Process *Process

	sandbox      *Sandbox
	address, dir string
}

// StartS3 starts an empty server on that host's address.
func (s *Sandbox) StartS3(ctx context.Context, host string) (_ *S3, err error) {
	address := net.JoinHostPort(host, "7070")
	server := &S3{
		Endpoint: "http://" + address, AccessKeyID: rand.Text(), SecretAccessKey: rand.Text(),
		sandbox: s, address: address, dir: filepath.Join(s.Dir, "s3-"+host),
	}
	if server.Key, err = age.GenerateX25519Identity(); err != nil {
		return nil, err
	}
	if server.Client, err = minio.New(address, &minio.Options{
		Creds: credentials.NewStaticV4(server.AccessKeyID, server.SecretAccessKey, ""), Region: "us-east-1", MaxRetries: 1,
	}); err != nil {
		return nil, err
	}
	err = errors.Join(os.MkdirAll(server.dir+"/files", 0o700), os.MkdirAll(server.dir+"/metadata", 0o700))
	if err != nil {
		return nil, err
	}
	if err := server.Start(ctx); err != nil {
		return nil, err
	}
	return server, server.Client.MakeBucket(ctx, Bucket, minio.MakeBucketOptions{})
}

// NewS3 starts one on loopback that lasts as long as the test.
func (s *Sandbox) NewS3(t testing.TB) *S3 {
	t.Helper()
	server, err := s.StartS3(t.Context(), s.NewAddress())
	Must(t, err)
	t.Cleanup(func() { server.Process.Kill() })
	return server
}

// Start starts the server again, with its files and further flags.
func (s *S3) Start(ctx context.Context, flags ...string) (err error) {
	if s.Process != nil {
		s.Process.Kill()
	}
	log := filepath.Join(s.dir, "log")
	// Not every file system has extended attributes.
	if s.Process, err = s.sandbox.Run(s.sandbox.Programs.Path("versitygw"), log, slices.Concat(
		[]string{"--port=" + s.address, "--access=" + s.AccessKeyID, "--secret=" + s.SecretAccessKey, "--quiet"}, flags,
		[]string{"posix", "--sidecar=" + s.dir + "/metadata", s.dir + "/files"})...); err != nil {
		return err
	}
	if err := s.Process.await(ctx, func() error {
		connection, err := new(net.Dialer).DialContext(ctx, "tcp", s.address)
		if err != nil {
			return err
		}
		return connection.Close()
	}); err != nil {
		return fmt.Errorf("starting the S3 server: %w\n%s", err, tail(log, 20))
	}
	return nil
}

// BackupStore returns a BackupStore for the bucket that allows every namespace, and the one Secret that it names.
func (s *S3) BackupStore(namespace, name string) (*v1alpha1.BackupStore, *corev1.Secret) {
	secret := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name + "-backups"},
		Data: map[string][]byte{
			v1alpha1.AccessKeyIDKey: []byte(s.AccessKeyID), v1alpha1.SecretAccessKeyKey: []byte(s.SecretAccessKey),
			v1alpha1.AgeIdentityKey: []byte(s.Key.String()),
		},
	}
	return &v1alpha1.BackupStore{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec: v1alpha1.BackupStoreSpec{
			S3:         v1alpha1.S3{Endpoint: s.Endpoint, Bucket: Bucket, CredentialsSecretName: secret.Name},
			Encryption: v1alpha1.BackupEncryption{AgeSecretName: secret.Name}, AllowedNamespaces: []string{"*"},
		},
	}, secret
}

// Keys lists the bucket.
func (s *S3) Keys(t testing.TB) (keys []string) {
	t.Helper()
	for object := range s.Client.ListObjectsIter(t.Context(), Bucket, minio.ListObjectsOptions{Recursive: true}) {
		Must(t, object.Err)
		keys = append(keys, object.Key)
	}
	return keys
}

// Read returns an object's content.
func (s *S3) Read(t testing.TB, key string) []byte {
	t.Helper()
	object, err := s.Client.GetObject(t.Context(), Bucket, key, minio.GetObjectOptions{})
	Must(t, err)
	defer object.Close()
	content, err := io.ReadAll(object)
	Must(t, err)
	return content
}

// Write stores an object.
func (s *S3) Write(t testing.TB, key string, content []byte) {
	t.Helper()
	_, err := s.Client.PutObject(t.Context(), Bucket, key, bytes.NewReader(content), int64(len(content)),
		minio.PutObjectOptions{})
	Must(t, err)
}
