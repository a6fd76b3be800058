package sandbox

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	builders "hearth.dev/hearth/internal/resources"
)

// command is the container's command line and environment on this machine.
func (c *container) command(rigging Rigging) (program string, args, env []string) {
	fields := map[string]string{
		"status.podIP": c.pod.IP, "metadata.name": c.pod.Name, "metadata.namespace": c.pod.spec.Namespace,
	}
	variables := map[string]string{}
	// Not nil, which would pass on this process's environment.
	env = []string{"HOSTNAME=" + c.pod.Name}
	for _, variable := range c.Env {
		value := c.paths.Replace(expand(variable.Value, variables))
		if from := variable.ValueFrom; from != nil && from.FieldRef != nil {
			value = fields[from.FieldRef.FieldPath]
		}
		variables[variable.Name] = value
		env = append(env, variable.Name+"="+value)
	}

	words := c.Command
	if len(words) == 0 {
		// The entry point is taken to have the image's name.
		name, _, _ := strings.Cut(path.Base(c.Image), ":")
		words = []string{name}
	}
	for _, word := range slices.Concat(words[1:], c.Args) {
		args = append(args, c.paths.Replace(expand(word, variables)))
	}
	name := path.Base(words[0])
	if c.Name == builders.TunnelContainer {
		// A failure to build it has already stopped the operator.
		program, _ = BuildOperator()
		return program, append(args, "--bind-address="+c.pod.IP), env
	}
	return c.pod.sandbox.Programs.forImage(c.Image, name), append(args, c.localArgs(name, rigging)...), env
}

// localArgs keep a program on its pod's address and out of the machine's directories.
func (c *container) localArgs(program string, rigging Rigging) []string {
	bind := "--bind-address=" + c.pod.IP
	switch program {
	case apiServer:
		return append([]string{bind}, rigging.APIServerArgs...)
	case "kube-controller-manager":
		return []string{bind, "--flex-volume-plugin-dir=" + filepath.Join(c.pod.dir, "flex-volumes")}
	case "kube-scheduler":
		return []string{bind}
	case "proxy-server":
		return []string{
			"--agent-bind-address=" + c.pod.IP, "--health-bind-address=" + c.pod.IP, "--admin-bind-address=" + c.pod.IP,
		}
	}
	return nil
}

var reference = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

// expand does what the kubelet does: $$ becomes $, and $(NAME) its value if it has one.
func expand(text string, variables map[string]string) string {
	return reference.ReplaceAllStringFunc(text, func(match string) string {
		if match == "$$" {
			return "$"
		}
		if value, defined := variables[match[2:len(match)-1]]; defined {
			return value
		}
		return match
	})
}
