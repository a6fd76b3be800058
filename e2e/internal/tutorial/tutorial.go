// Package tutorial provides, beside a real node, what docs/tutorial.md asks its reader to have.
package tutorial

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/internal/sandbox"
)

// Environment starts a worker and an S3 server, and returns the variables that lead to them and to the cluster.
func Environment(
	ctx context.Context, cluster *node.Cluster, launcher *sandbox.Sandbox,
) ([]string, *node.Worker, error) {
	s3, err := launcher.StartS3(ctx, node.Address)
	if err != nil {
		return nil, nil, err
	}
	worker, err := cluster.NewWorker(ctx, cluster.Release)
	if err != nil {
		return nil, nil, err
	}
	if err := worker.Load(ctx, node.Image{Reference: "docker.io/library/busybox:1.37", Busybox: true}); err != nil {
		return nil, nil, err
	}
	login, err := worker.OpenLogin(context.WithoutCancel(ctx))
	path := []string{filepath.Join(sandbox.Root(), "dist")}
	for _, program := range []string{"kubectl", "helm", "age-keygen"} {
		path = append(path, filepath.Dir(launcher.Programs.Path(program)))
	}
	_, secret := s3.BackupStore("", "")
	return []string{
		"KUBECONFIG=" + cluster.Kubeconfig, "PATH=" + strings.Join(append(path, os.Getenv("PATH")), ":"),
		"NODE=" + node.Address, "WORKER=" + login, "S3_ENDPOINT=" + s3.Endpoint, "BUCKET=" + sandbox.Bucket,
		v1alpha1.AccessKeyIDKey + "=" + string(secret.Data[v1alpha1.AccessKeyIDKey]),
		v1alpha1.SecretAccessKeyKey + "=" + string(secret.Data[v1alpha1.SecretAccessKeyKey]),
	}, worker, err
}
