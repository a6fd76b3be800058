package validation

import (
	"encoding/json"
	"flag"
	"maps"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/etcd"
	"hearth.dev/hearth/resources/tenant"
)

var seed = flag.Uint64("schema.seed", 1, "seed for the values that are tried on the schemas")

type schema = apiextensionsv1.JSONSchemaProps

// These lie at the edges of what the API's types parse. Values are untyped, because the test is of their decoding.
var (
	oddIntegers = []any{0, 1, -1, 3, 65535, math.MaxInt32, math.MaxInt32 + 1, int64(math.MaxInt64), int64(math.MinInt64)}
	quantities  = []string{"1", "+.5Ei", "1.", "9e99", "1e-99", "1e1.5", "1e+", strings.Repeat("9", 30) + "Ei", "4Gi"}
	// The API server's own rules on a DataStore's sizes would parse these, so they are tried only where there is none.
	slowQuantities = []string{"1e1000000000", "1e-1000000000", "1" + strings.Repeat("0", 100_000)}
	durations      = []string{"0s", "1h", "1.5h", "999999999h", "999999999s", "1d", "-1s", "1h 1m", "1µs", "1ms", "30s"}
	times          = []string{
		"2027-01-01T00:00:00Z", "0000-01-01T00:00:00+23:59", "9999-12-31T23:59:59.999999999999-23:59",
		"2027-01-01t00:00:00z", "2027-06-30T23:59:60Z", "2027-01-01T24:00:00Z", "2027-01-01T00:00:00+99:99",
	}
	texts = []string{
		"", " ", "a", " A.example.com. ", "*", "::1", "10.0.0.0/16", " FD00::/64 ", "v1.34.3", "https://a:1", "$(A)", "\x00",
		"true", "&a [*a]", `spec: {overhead: {cpu: "1e-1000000000"}}`, strings.Repeat("[", 9000), strings.Repeat("a", 63),
	}
)

// maxAllocation is all that one object may allocate, garbage included. Work without end would pass any such limit.
const maxAllocation = 256 << 20

// Each trial sets one field of a valid object to an odd value, and the real API server says whether that is accepted.
func TestTheSchemaAcceptsOnlyWhatDecodesAndRenders(t *testing.T) {
	cluster, random := sandbox.Shared(t), rand.New(rand.NewPCG(*seed, 0))
	namespace := cluster.NewNamespace(t)
	for kind, valid := range map[string]string{
		"TenantControlPlane":         "version: v1.34.3, addons: {konnectivity: {enabled: true}}",
		"TenantControlPlaneTemplate": "template: {spec: {}}",
		"DataStore":                  "allowedNamespaces: [a], etcd: {managed: {}}",
		"Kubeconfig":                 "tenantControlPlaneRef: {name: demo}, username: a",
		"TenantBackup":               "tenantControlPlaneRef: {name: demo}",
		"TenantRestore":              "tenantControlPlaneRef: {name: demo}, backupRef: {name: a}",
		"TenantClaim":                "poolRef: {name: a}",
		"BackupStore": "allowedNamespaces: [a], encryption: {ageSecretName: a}, " +
			"s3: {endpoint: a, bucket: abc, credentialsSecretName: a}",
	} {
		crd := &apiextensionsv1.CustomResourceDefinition{}
		sandbox.Must(t, cluster.Client.Get(t.Context(), client.ObjectKey{Name: strings.ToLower(kind) + "s.hearth.dev"}, crd))
		spec := crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"]
		tried, accepted := 0, 0
		for _, variant := range variants(random, &spec, sandbox.Manifest(t, kind, namespace, "a", valid).Object["spec"]) {
			object := sandbox.Manifest(t, kind, namespace, "a", "")
			object.Object["spec"] = variant
			if tried++; cluster.Client.Create(t.Context(), object, client.DryRunAll) == nil {
				accepted++
				decodeAndRender(t, object)
			}
		}
		if t.Logf("%s: %d of %d accepted", kind, accepted, tried); accepted < tried/10 {
			t.Errorf("too few values of a %s are accepted for this to show much", kind)
		}
	}
}

// variants are copies of base that each differ in one leaf.
func variants(random *rand.Rand, s *schema, base any) (all []any) {
	switch {
	case s.Items != nil:
		for _, item := range variants(random, s.Items.Schema, nil) {
			all = append(all, []any{item})
		}
	case s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil:
		for _, value := range variants(random, s.AdditionalProperties.Schema, nil) {
			all = append(all, map[string]any{"memory": value})
		}
	case s.Type == "object":
		fields, _ := base.(map[string]any)
		if fields == nil {
			fields = plain(s).(map[string]any)
		}
		for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
			for _, value := range variants(random, new(s.Properties[name]), fields[name]) {
				changed := maps.Clone(fields)
				changed[name] = value
				all = append(all, changed)
			}
		}
	default:
		return leaves(random, s)
	}
	return all
}

// plain is a value with only what is required.
func plain(s *schema) any {
	switch {
	case len(s.Enum) > 0:
		return json.RawMessage(s.Enum[0].Raw)
	case s.Type == "integer":
		return 1
	case s.Type == "array":
		return []any{plain(s.Items.Schema)}
	case s.Type != "object":
		return "a"
	}
	fields := map[string]any{}
	for _, name := range s.Required {
		fields[name] = plain(new(s.Properties[name]))
	}
	return fields
}

// leaves has every value that suits a type with its own parser, and a sample of the others.
func leaves(random *rand.Rand, s *schema) (values []any) {
	hasRule := func(word string) bool {
		return slices.ContainsFunc(s.XValidations, func(v apiextensionsv1.ValidationRule) bool {
			return strings.Contains(v.Rule, word)
		})
	}
	pool := []string{texts[random.IntN(len(texts))], texts[random.IntN(len(texts))]}
	switch {
	case s.Type == "boolean":
		return []any{true}
	case s.Type == "integer":
		return oddIntegers
	case len(s.Enum) > 0:
		return []any{json.RawMessage(s.Enum[random.IntN(len(s.Enum))].Raw)}
	case s.XIntOrString && hasRule("quantity("):
		pool = quantities
	case s.XIntOrString:
		pool, values = slices.Concat(quantities, slowQuantities), []any{int64(math.MaxInt64)}
	case s.Format == "date-time":
		pool = times
	case hasRule("duration("):
		pool = durations
	case len(s.XValidations) > 0 || ptr.Deref(s.MaxLength, 0) > 10_000:
		pool = texts
	}
	for _, text := range pool {
		values = append(values, text)
	}
	return values
}

func decodeAndRender(t *testing.T, stored *unstructured.Unstructured) {
	t.Helper()
	stored.SetManagedFields(nil)
	data, err := stored.MarshalJSON()
	sandbox.Must(t, err)
	object, err := sandbox.Scheme.New(stored.GroupVersionKind())
	sandbox.Must(t, err)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if err := json.Unmarshal(data, object); err != nil {
		t.Errorf("%.600s does not decode: %v", data, err)
		return
	}
	// A refusal is as good an end as any.
	switch object := object.(type) {
	case *v1alpha1.TenantControlPlane:
		if unreadable := object.Spec.APIServer.Resources.Unreadable; unreadable != "" {
			t.Errorf("the schema accepts that %s", unreadable)
		}
		render(object)
	case *v1alpha1.DataStore:
		if object.Spec.Etcd.Managed != nil {
			_, _ = json.Marshal(etcd.StatefulSet(object, "example.com"))
		}
	}
	if _, err := json.Marshal(object); err != nil {
		t.Errorf("%.600s cannot be written back: %v", data, err)
	}
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > maxAllocation {
		t.Errorf("%.600s takes %d MiB", data, (after.TotalAlloc-before.TotalAlloc)>>20)
	}
}

func render(tcp *v1alpha1.TenantControlPlane) {
	version, versionErr := resources.ParseVersion(tcp.Spec.Version)
	network, networkErr := resources.ResolveNetwork(tcp.Spec.Network)
	if versionErr != nil || networkErr != nil {
		return
	}
	plan := controlplane.Plan{Tenant: tcp, Version: version, Network: network}
	config, _ := controlplane.Config(plan)
	template, _ := controlplane.PodTemplate(plan, controlplane.Files{}, config)
	_, _ = json.Marshal(template)
	_, _ = controlplane.Service(tcp)
	_ = tenant.CheckPatches(tenant.Cluster{Tenant: tcp, Version: version, Network: network})
}
