// Command apidoc prints the API reference, from the CRDs that controller-gen has made of the types.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

type schema = apiextensionsv1.JSONSchemaProps

const introduction = `<!-- Generated from api/v1alpha1 by make generate. DO NOT EDIT. -->
# API reference

Look up a field of one of Hearth's kinds here. All are namespaced, and in ` + "`hearth.dev/v1alpha1`" + `.
kubectl shows the same text, as in this example:

` + "```sh\nkubectl explain tcp.spec.service\n```\n"

// published are fields of Kubernetes' own types, whose parts are documented there.
var published = []string{
	"affinity", "conditions", "imagePullSecrets", "tolerations", "topologySpreadConstraints",
}

func main() {
	fmt.Print(introduction)
	for _, file := range os.Args[1:] {
		var crd apiextensionsv1.CustomResourceDefinition
		content, err := os.ReadFile(file) //nolint:gosec // make names the files.
		if err == nil {
			err = yaml.Unmarshal(content, &crd)
		}
		if err != nil {
			log.Fatal(err)
		}
		root := crd.Spec.Versions[0].Schema.OpenAPIV3Schema
		fmt.Printf("\n## %s\n\n%s\n\n| Field | Type | Meaning |\n|---|---|---|\n", crd.Spec.Names.Kind,
			text(root.Description))
		for _, part := range []string{"spec", "status"} {
			printFields(part, root.Properties[part])
		}
	}
}

func printFields(path string, parent schema) {
	for _, name := range slices.Sorted(maps.Keys(parent.Properties)) {
		field, at := parent.Properties[name], path+"."+name
		facts := factsOf(field)
		if slices.Contains(parent.Required, name) {
			facts = append(facts, "required")
		}
		fmt.Printf("| `%s` | %s | %s |\n", at, strings.Join(facts, ", "), text(field.Description))
		if field.Items != nil {
			field, at = *field.Items.Schema, at+"[]"
		}
		// A template's spec, also a pool's, repeats a tenant's.
		if !slices.Contains(published, name) && at != "spec.template.spec" {
			printFields(at, field)
		}
	}
}

func factsOf(field schema) []string {
	facts := []string{typeOf(field)}
	if field.Minimum != nil && field.Maximum != nil && *field.Maximum < 1<<31-1 {
		facts = append(facts, fmt.Sprintf("%.0f to %.0f", *field.Minimum, *field.Maximum))
	}
	for _, most := range []*int64{field.MaxItems, field.MaxProperties} {
		if most != nil {
			facts = append(facts, fmt.Sprint("up to ", *most))
		}
	}
	if field.MaxLength != nil && field.Type == "string" && len(field.Enum) == 0 {
		facts = append(facts, fmt.Sprintf("up to %d characters", *field.MaxLength))
	}
	if field.Default != nil && field.Type != "object" {
		facts = append(facts, fmt.Sprintf("default `%s`", strings.Trim(string(field.Default.Raw), `"`)))
	}
	return facts
}

func typeOf(field schema) string {
	var choices []string
	for _, choice := range field.Enum {
		choices = append(choices, "`"+strings.Trim(string(choice.Raw), `"`)+"`")
	}
	switch {
	case len(choices) > 0:
		return strings.Join(choices, " or ")
	case field.XIntOrString:
		return "quantity"
	case field.Format == "date-time":
		return "time"
	case field.Items != nil:
		return "list of " + typeOf(*field.Items.Schema)
	case field.AdditionalProperties != nil && field.AdditionalProperties.Schema != nil:
		return "map of " + typeOf(*field.AdditionalProperties.Schema)
	}
	return field.Type
}

// text fits a description into one cell.
func text(description string) string {
	return strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`).Replace(strings.Join(strings.Fields(description), " "))
}
