package controlplane

// flag is one occurrence of a command-line flag.
type flag struct {
	name, value string
}

func render(flags []flag) []string {
	args := make([]string, 0, len(flags))
	for _, f := range flags {
		args = append(args, "--"+f.name+"="+f.value)
	}
	return args
}
