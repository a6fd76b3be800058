package controlplane

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// flag is one occurrence of a command-line flag.
type flag struct {
	name, value string
}

// bare is the value of a flag that stands alone. No argument can hold a NUL.
const bare = "\x00"

func render(flags []flag) []string {
	args := make([]string, 0, len(flags))
	for _, f := range flags {
		if f.value == bare {
			args = append(args, "--"+f.name)
		} else {
			args = append(args, "--"+f.name+"="+f.value)
		}
	}
	return args
}

// parse reads a command line, where a value follows either an equals sign or a space.
func parse(args []string) []flag {
	var flags []flag
	for _, arg := range args {
		name, value, hasValue := strings.Cut(arg, "=")
		switch last := len(flags) - 1; {
		case strings.HasPrefix(arg, "-") && hasValue:
			flags = append(flags, flag{cleanFlagName(name), value})
		case strings.HasPrefix(arg, "-"):
			flags = append(flags, flag{cleanFlagName(name), bare})
		case last >= 0 && flags[last].value == bare:
			flags[last].value = arg
		}
	}
	return flags
}

// cleanFlagName also reads an underscore as a hyphen, as the programs do.
func cleanFlagName(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimLeft(strings.TrimSpace(name), "-")), "_", "-")
}

func valuesOf(flags []flag, name string) []string {
	var values []string
	for _, f := range flags {
		if f.name == name {
			values = append(values, f.value)
		}
	}
	return values
}

// withExtraArgs merges the user's flags, from the spec's field of that name, with Hearth's.
func withExtraArgs(defaults []flag, field string, extraArgs []v1alpha1.Arg) ([]flag, error) {
	refuse := func(name, why string) error {
		return resources.Problemf(v1alpha1.FlagRefusedReason, "--%s in spec.%s.extraArgs is refused: %s", name, field, why)
	}
	var extra []flag
	for _, arg := range extraArgs {
		name := cleanFlagName(arg.Name)
		if instead, owned := ownedFlag(name); owned {
			return nil, refuse(name, instead)
		}
		if strings.Contains(ptr.Deref(arg.Value, ""), bare) {
			return nil, refuse(name, "its value holds a NUL character")
		}
		// The kubelet would expand $(NAME), and turns $$ back into $.
		if f := (flag{name, strings.ReplaceAll(ptr.Deref(arg.Value, bare), "$", "$$")}); !slices.Contains(extra, f) {
			extra = append(extra, f)
		}
	}

	var merged []flag
	for _, f := range slices.Concat(defaults, extra) {
		if len(valuesOf(merged, f.name)) > 0 {
			continue
		}
		// The user's values come first, because the first of a list or of a repeated flag counts most.
		ours, theirs := valuesOf(defaults, f.name), valuesOf(extra, f.name)
		switch {
		case len(theirs) == 0:
			merged = append(merged, f)
		case slices.Contains(theirs, bare) && (repeatableFlags.Has(f.name) || listFlags.Has(f.name) || len(ours) > 0 && !isBoolean(ours[0])):
			return nil, refuse(f.name, "it needs a value")
		case repeatableFlags.Has(f.name):
			for _, value := range slices.Concat(theirs, ours) {
				if !slices.Contains(merged, flag{f.name, value}) {
					merged = append(merged, flag{f.name, value})
				}
			}
		case listFlags.Has(f.name):
			merged = append(merged, flag{f.name, mergeLists(slices.Concat(theirs, ours))})
		case len(theirs) > 1:
			return nil, refuse(f.name, "it takes one value, and is given several")
		default:
			merged = append(merged, flag{f.name, theirs[0]})
		}
	}
	if plugin := enabledAndDisabled(merged); plugin != "" {
		return nil, refuse(disabledPluginsFlag, plugin+" is also enabled, by Hearth or by --"+enabledPluginsFlag)
	}
	return merged, nil
}

func isBoolean(value string) bool { return value == "true" || value == "false" }

// mergeLists keeps the first item about each subject: -x and x=false both speak of x.
func mergeLists(lists []string) string {
	var items, subjects []string
	for _, item := range listItems(lists) {
		subject, _, _ := strings.Cut(strings.TrimPrefix(item, "-"), "=")
		if subject = strings.TrimSpace(subject); !slices.Contains(subjects, subject) {
			items, subjects = append(items, item), append(subjects, subject)
		}
	}
	return strings.Join(items, ",")
}

func listItems(lists []string) []string {
	var items []string
	for item := range strings.SplitSeq(strings.Join(lists, ","), ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// enabledAndDisabled finds an admission plugin on both lists, which stops the API server from starting.
func enabledAndDisabled(flags []flag) string {
	disabled := listItems(valuesOf(flags, disabledPluginsFlag))
	for _, plugin := range listItems(valuesOf(flags, enabledPluginsFlag)) {
		if slices.Contains(disabled, plugin) {
			return plugin
		}
	}
	return ""
}

// checkPatchedFlags holds a patched command line to the rules of extraArgs.
func checkPatchedFlags(before, after []flag) error {
	for _, f := range slices.Concat(before, after) {
		values := valuesOf(after, f.name)
		if instead, owned := ownedFlag(f.name); owned && !slices.Equal(valuesOf(before, f.name), values) {
			return fmt.Errorf("it changes --%s, and %s", f.name, instead)
		}
		if len(values) > 1 && !repeatableFlags.Has(f.name) {
			return fmt.Errorf("it repeats --%s, which extraArgs would merge or replace", f.name)
		}
	}
	if plugin := enabledAndDisabled(after); plugin != "" {
		return fmt.Errorf("it leaves the admission plugin %s both enabled and disabled", plugin)
	}
	return nil
}
