// Command shell runs a command, usually a shell, beside a real node that ends with it.
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"os/exec"
	"time"

	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/e2e/internal/tutorial"
	"hearth.dev/hearth/internal/sandbox"
)

func main() {
	archive := flag.String("load", "", "an image archive for the node")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: shell [-load ARCHIVE] COMMAND...")
	}
	os.Exit(node.Isolate(func() int {
		if err := run(*archive, flag.Args()); err != nil {
			log.Print(err)
			return 1
		}
		return 0
	}))
}

func run(archive string, args []string) (err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	launcher, err := sandbox.StartLauncher(ctx)
	defer func() { err = errors.Join(err, launcher.Stop()) }()
	if err != nil {
		return err
	}
	cluster, err := node.Start(ctx, launcher.Programs.Path)
	if err != nil {
		return err
	}
	if archive != "" {
		if err := cluster.LoadArchive(ctx, archive); err != nil {
			return err
		}
	}
	env, _, err := tutorial.Environment(ctx, cluster, launcher)
	if err != nil {
		return err
	}
	log.Printf("Kubernetes %s is up, and tenants can run that version only. KUBECONFIG, PATH and the variables of "+
		"docs/tutorial.md are set.", cluster.Version)

	command := exec.CommandContext(context.Background(), args[0], args[1:]...)
	command.Env = append(os.Environ(), env...)
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	return command.Run()
}
