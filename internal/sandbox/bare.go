package sandbox

import (
	"context"
	"errors"
	"testing"
)

// StartBare starts only the etcd and the API server of a Sandbox, for a caller that brings its own
// stand-in for the rest. It has no Tenants and no Pods.
func StartBare(ctx context.Context) (*Sandbox, error) {
	s := &Sandbox{}
	s.background, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
	err := s.prepare(ctx)
	if err == nil {
		// With a thousand tenants, the usual limit would leave it doing little but collect garbage.
		s.launcher.apiServerMemory = "off"
		err = s.startAPIServer()
	}
	if err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

// NewEtcd starts an etcd with no management cluster, for the length of the test.
func NewEtcd(t testing.TB, flags ...string) *Etcd {
	t.Helper()
	return Launcher(t).NewEtcd(t, flags...)
}

// Launcher is a Sandbox with no management cluster, which can only start programs, for the length of the test.
func Launcher(t testing.TB) *Sandbox {
	t.Helper()
	s, err := StartLauncher(t.Context())
	t.Cleanup(func() { Must(t, s.Stop()) })
	Must(t, err)
	return s
}

// StartLauncher is Launcher until Stop, which is needed also after a failure.
func StartLauncher(ctx context.Context) (*Sandbox, error) {
	s := &Sandbox{}
	s.background, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
	return s, s.prepare(ctx)
}

// Bare is StartBare for the length of the test.
func Bare(t testing.TB) *Sandbox {
	t.Helper()
	s, err := StartBare(t.Context())
	Must(t, err)
	t.Cleanup(func() { Must(t, s.Stop()) })
	return s
}
