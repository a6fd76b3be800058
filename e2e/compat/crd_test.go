package compat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	"hearth.dev/hearth/internal/sandbox"
)

var generatedCRDs = sandbox.CRDs()

// These changes are known to take nothing away.
const (
	// statusDefault is there only until the first status is written.
	statusDefault = ` default={"observedGeneration":-1}`
	// boundedQuantity refuses only what stopped 0.1.0, or has over 30 digits. An object that has such a value keeps it.
	boundedQuantity = `^[+-]?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$`
)

const location = "(oldSelf.?status.?storage.?dataStore.hasValue() ? " +
	"oldSelf.status.storage.dataStore : oldSelf.spec.dataStoreRef.name)"

// rulesOfNewFields pass while the field that they are about is absent, as it is in all that a release has stored.
var rulesOfNewFields = []string{
	"!self.?addons.?konnectivity.?nodePort.hasValue() || self.?service.?type.orValue('ClusterIP') != 'ClusterIP'",
	"self.?addons.?konnectivity.?nodePort.orValue(-1) != self.?service.?nodePort.orValue(0)",
	"!has(self.tenantQuota) || !has(self.etcd.managed) || !quantity(string(self.etcd.managed.quota))" +
		".isLessThan(quantity(string(self.tenantQuota)).add(quantity(string(self.tenantQuota))))",
	"!has(self.gateway) || !has(self.controlPlaneEndpoint) || !isIP(self.controlPlaneEndpoint.host.trim())",
	"!has(self.gateway) || self.?service.?port.orValue(0) != 8133",
	// A release had this without its last alternative.
	"!has(self.service) || !has(self.service.type) || self.service.type != 'NodePort' || " +
		"has(self.controlPlaneEndpoint) || has(self.gateway)",
	// A release required these to be equal.
	"self >= oldSelf", "quantity(string(self)).compareTo(quantity(string(oldSelf))) >= 0",
	// A release let dataStoreRef change in no way.
	"!has(self.dataStoreRef) || self.dataStoreRef.name == oldSelf.dataStoreRef.name",
	"self.spec.dataStoreRef.name == oldSelf.spec.dataStoreRef.name || self.spec.dataStoreRef.name == " + location +
		" || has(self.spec.move) && self.spec.move.from == " + location,
	"self.spec.dataStoreRef.name != 'default' || oldSelf.spec.dataStoreRef.name == 'default' || " + location +
		" == 'default' || !has(oldSelf.spec.move) || !has(self.spec.move) || self.spec.move.from != oldSelf.spec.move.from",
	// A release required the version.
	"has(self.version) || has(self.restoreFrom)", "has(self.version) || !has(oldSelf.version)",
}

// fieldContract is what clients and stored objects rely on in one field.
type fieldContract struct {
	// Type includes all else that must never change: format, default and how lists merge.
	Type     string   `json:"type"`
	Required bool     `json:"required,omitempty"`
	Enum     []string `json:"enum,omitempty"`
	// Limits may rise or go. Lower bounds are negated.
	Limits map[string]float64 `json:"limits,omitempty"`
	// Rules are patterns and CEL. Nothing can tell whether a different one is looser, so they may only go.
	Rules []string `json:"rules,omitempty"`
}

// apiContract is by path, such as DataStore/v1alpha1.spec.etcd.
type apiContract map[string]fieldContract

func contractOf(crds ...*apiextensionsv1.CustomResourceDefinition) apiContract {
	contract := apiContract{}
	for _, crd := range crds {
		for _, version := range crd.Spec.Versions {
			if !version.Served {
				continue
			}
			root := crd.Spec.Names.Kind + "/" + version.Name
			contract.add(root, version.Schema.OpenAPIV3Schema, false)
			contract[root+" resource"] = fieldContract{Type: crd.Name + " " + string(crd.Spec.Scope)}
			for _, name := range crd.Spec.Names.ShortNames {
				contract[root+" short name "+name] = fieldContract{}
			}
			subresources := ptr.Deref(version.Subresources, apiextensionsv1.CustomResourceSubresources{})
			if subresources.Status != nil {
				contract[root+" status subresource"] = fieldContract{}
			}
			if subresources.Scale != nil {
				contract[root+" scale subresource"] = fieldContract{Type: subresources.Scale.SpecReplicasPath}
			}
		}
	}
	return contract
}

func (c apiContract) add(path string, schema *apiextensionsv1.JSONSchemaProps, required bool) {
	traits := append([]string{
		schema.Type, schema.Format, ptr.Deref(schema.XListType, ""), ptr.Deref(schema.XMapType, ""),
	}, schema.XListMapKeys...)
	if schema.Default != nil {
		traits = append(traits, "default="+string(schema.Default.Raw))
	}
	field := fieldContract{
		Type:     strings.Join(strings.Fields(strings.Join(traits, " ")), " "),
		Required: required,
		Limits:   map[string]float64{},
	}
	for _, value := range schema.Enum {
		field.Enum = append(field.Enum, strings.Trim(string(value.Raw), `"`))
	}
	addLimits(field.Limits, "", schema.Minimum, schema.Maximum)
	addLimits(field.Limits, "Length", schema.MinLength, schema.MaxLength)
	addLimits(field.Limits, "Items", schema.MinItems, schema.MaxItems)
	addLimits(field.Limits, "Properties", schema.MinProperties, schema.MaxProperties)
	if schema.Pattern != "" {
		field.Rules = append(field.Rules, schema.Pattern)
	}
	for _, validation := range schema.XValidations {
		field.Rules = append(field.Rules, validation.Rule)
	}
	c[path] = field

	for name, property := range schema.Properties {
		c.add(path+"."+name, &property, slices.Contains(schema.Required, name))
	}
	if schema.Items != nil {
		c.add(path+".[]", schema.Items.Schema, false)
	}
	if values := schema.AdditionalProperties; values != nil && values.Schema != nil {
		c.add(path+".*", values.Schema, false)
	}
}

func addLimits[Number int64 | float64](limits map[string]float64, of string, lower, upper *Number) {
	if lower != nil {
		limits["min"+of] = float64(-*lower)
	}
	if upper != nil {
		limits["max"+of] = float64(*upper)
	}
}

// breaks lists what a later contract takes away from this one.
func (c apiContract) breaks(later apiContract) (found []string) {
	for path := range c {
		if _, kept := later[path]; !kept {
			found = append(found, path+" is gone")
		}
	}
	for path, now := range later {
		was, existed := c[path]
		_, parentExisted := c[path[:max(0, strings.LastIndex(path, "."))]]
		if now.Required && !was.Required && parentExisted {
			found = append(found, path+" has become required")
		}
		if existed {
			for _, change := range was.breaks(now) {
				found = append(found, path+" "+change)
			}
		}
	}
	slices.Sort(found)
	return found
}

func (was fieldContract) breaks(now fieldContract) (found []string) {
	if now.Type != was.Type && now.Type != was.Type+statusDefault {
		found = append(found, fmt.Sprintf("has changed from %q to %q", was.Type, now.Type))
	}
	dropped := func(value string) bool { return !slices.Contains(now.Enum, value) }
	if len(now.Enum) > 0 && (len(was.Enum) == 0 || slices.ContainsFunc(was.Enum, dropped)) {
		found = append(found, "allows fewer values")
	}
	for name, limit := range now.Limits {
		// What overflows an int32 never decoded.
		isRangeOfType := strings.Contains(was.Type, "int32") && limit >= math.MaxInt32
		if before, limited := was.Limits[name]; !limited && !isRangeOfType || limited && limit < before {
			found = append(found, "has a tighter "+name)
		}
	}
	for _, rule := range now.Rules {
		if !slices.Contains(was.Rules, rule) && rule != boundedQuantity && !slices.Contains(rulesOfNewFields, rule) {
			found = append(found, "has a new rule: "+rule)
		}
	}
	return found
}

func generatedCRD(t *testing.T, file string) *apiextensionsv1.CustomResourceDefinition {
	t.Helper()
	content, err := os.ReadFile(file)
	sandbox.Must(t, err)
	crd := &apiextensionsv1.CustomResourceDefinition{}
	sandbox.Must(t, yaml.UnmarshalStrict(content, crd))
	return crd
}

func TestCompatCRDsAcceptWhatEarlierOnesDid(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob(filepath.Join(generatedCRDs, "*.yaml"))
	sandbox.Must(t, err)
	current := apiContract{}
	for _, file := range files {
		maps.Copy(current, contractOf(generatedCRD(t, file)))
	}
	if *compatRecord != "" {
		// A line for each field makes for diffs that can be read.
		var lines [][]byte
		for _, path := range slices.Sorted(maps.Keys(current)) {
			field, err := json.Marshal(current[path])
			sandbox.Must(t, err)
			lines = append(lines, fmt.Appendf(nil, "%q: %s", path, field))
		}
		recordCompatFile(t, "api.json", fmt.Appendf(nil, "{\n%s\n}\n", bytes.Join(lines, []byte(",\n"))))
	}
	for _, file := range compatFiles(t, "api.json") {
		content, err := os.ReadFile(file)
		sandbox.Must(t, err)
		var baseline apiContract
		sandbox.Must(t, json.Unmarshal(content, &baseline))
		if found := baseline.breaks(current); len(found) > 0 {
			t.Errorf("these changes break %s:\n%s", file, strings.Join(found, "\n"))
		}
	}
}

func TestCompatCRDCheckTellsBreakingChangesFromOthers(t *testing.T) {
	t.Parallel()
	type schema = apiextensionsv1.JSONSchemaProps
	field := func(name string, edit func(*schema)) func(*schema) {
		return func(spec *schema) {
			property := spec.Properties[name]
			edit(&property)
			spec.Properties[name] = property
		}
	}
	original := generatedCRD(t, filepath.Join(generatedCRDs, "hearth.dev_tenantcontrolplanes.yaml"))
	for _, test := range []struct {
		want string
		edit func(spec *schema)
	}{
		{"spec.deletionPolicy is gone", func(spec *schema) { delete(spec.Properties, "deletionPolicy") }},
		{"spec.replicas has changed", field("replicas", func(s *schema) { s.Type = "string" })},
		{"spec.replicas has changed", field("replicas", func(s *schema) {
			s.Default = &apiextensionsv1.JSON{Raw: []byte("7")}
		})},
		{"spec.replicas has become required", func(spec *schema) { spec.Required = append(spec.Required, "replicas") }},
		{"spec.fresh has become required", func(spec *schema) {
			spec.Properties["fresh"], spec.Required = schema{}, append(spec.Required, "fresh")
		}},
		{"spec.replicas has a tighter min", field("replicas", func(s *schema) { s.Minimum = new(1.0) })},
		{"spec.version has a tighter maxLength", field("version", func(s *schema) { s.MaxLength = new(int64(5)) })},
		{"spec.deletionPolicy allows fewer values", field("deletionPolicy", func(s *schema) { s.Enum = s.Enum[:1] })},
		{"spec.version has a new rule", field("version", func(s *schema) { s.Pattern = "^v" })},
		{"", field("fresh", func(s *schema) { s.Properties, s.Required = map[string]schema{"name": {}}, []string{"name"} })},
		{"", field("version", func(s *schema) { s.MaxLength, s.XValidations, s.Description = new(int64(999)), nil, "" })},
		{"", field("deletionPolicy", func(s *schema) {
			s.Enum = append(s.Enum, apiextensionsv1.JSON{Raw: []byte(`"Archive"`)})
		})},
	} {
		changed := original.DeepCopy()
		field("spec", test.edit)(changed.Spec.Versions[0].Schema.OpenAPIV3Schema)
		found := strings.Join(contractOf(original).breaks(contractOf(changed)), "; ")
		if !strings.Contains(found, test.want) || test.want == "" && found != "" {
			t.Errorf("got %q, want %q", found, test.want)
		}
	}
}
