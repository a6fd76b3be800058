package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"syscall"
)

// BuildOperator builds the operator once, with the race detector if this program has it.
// Several processes may call it at once, while others run the result.
var BuildOperator = sync.OnceValues(func() (string, error) {
	program, race := filepath.Join(Root(), "dist", "hearth"), "-race=false"
	info, ok := debug.ReadBuildInfo()
	if ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		program, race = program+"-race", "-race"
	}
	if err := build(program, ".", race); err != nil {
		return "", fmt.Errorf("building the operator: %w", err)
	}
	return program, nil
})

// BuildPlugin builds kubectl-hearth once.
var BuildPlugin = sync.OnceValues(func() (string, error) {
	program := filepath.Join(Root(), "dist", "test", "kubectl-hearth")
	return program, build(program, "./cmd/kubectl-hearth", "-race=false")
})

// build replaces the program by a rename, so that nobody starts a half-written one.
func build(program, pkg, flag string) error {
	dir, name := filepath.Split(program)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	lock, err := os.Create(filepath.Join(dir, "."+name+".lock"))
	if err != nil {
		return err
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil {
		return err
	}

	// The go command leaves an output alone that is up to date, and unlinks one that is not.
	next := filepath.Join(dir, "."+name+".next")
	_ = os.Link(program, next)
	// A rename between two links to one file removes neither.
	defer os.Remove(next)
	command := exec.CommandContext(context.Background(), "go", "build", "-C", Root(), flag, "-o", next, pkg)
	if out, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	return os.Rename(next, program)
}
