package node

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

// OpenLogin returns a program that runs its arguments on the worker, as ssh would. The kubelet starts once a kubeadm
// join there has written its files.
func (w *Worker) OpenLogin(ctx context.Context) (string, error) {
	dir, err := os.MkdirTemp(filepath.Dir(w.data), "login-")
	if err != nil {
		return "", err
	}
	script := func(name, line string) error {
		return os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+line+"\n"), 0o700)
	}
	go func() {
		if err := w.startKubelet(ctx); err != nil {
			log.Printf("the kubelet of %s has not started: %v", w.name, err)
		}
	}()
	return filepath.Join(dir, "worker"), errors.Join(
		script("kubeadm", fmt.Sprintf(`exec %q "$@" --ignore-preflight-errors=all`, w.path("kubeadm"))),
		script("worker", fmt.Sprintf(`exec env -i PATH=%q nsenter --target %d --mount --net --pid --uts "$@"`,
			dir+":/usr/local/sbin:"+os.Getenv("PATH"), w.init.Process.Pid)))
}
