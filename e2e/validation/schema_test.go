package validation

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
)

func TestTheSchemaRefusesBadInputWithTheAcceptedForm(t *testing.T) {
	t.Parallel()
	cluster := sandbox.Shared(t)
	namespace := cluster.NewNamespace(t)
	apply := func(kind, name, spec, hint string) {
		t.Helper()
		err := cluster.Client.Create(t.Context(), sandbox.Manifest(t, kind, namespace, name, spec),
			client.DryRunAll, client.FieldValidation("Strict"))
		expect.Verdict(t, fmt.Sprintf("%s %s {%s}", kind, name, spec), err, hint)
	}

	const nameForm = "at most 63 lower-case letters, digits and hyphens, starting with a letter"
	for name, hint := range map[string]string{
		"a": "", strings.Repeat("a", 63): "", strings.Repeat("a", 64): nameForm, "1st": nameForm, "a.b": nameForm,
	} {
		apply("TenantControlPlane", name, "version: v1.34.3", hint)
	}

	const versionForm = "a full version from v1.31.0 to v1.37.x"
	for version, hint := range map[string]string{
		"v1.31.0": "", "1.34.3": "", " V1.34.3 ": "", "v1.37.0-rc.1": "", "v1.34.3+vendor.1": "",
		"v1.34": versionForm, "v1.99.0": versionForm, "v1.30.9": versionForm, "v2.34.0": versionForm,
		"latest": versionForm, "v1.34.03": versionForm, "": versionForm,
	} {
		apply("TenantControlPlane", "a", fmt.Sprintf("version: %q", version), hint)
	}

	for spec, hint := range map[string]string{
		`replicas: 0`:                  "",
		`replicas: -1`:                 "greater than or equal to 0",
		`replicas: 33`:                 "less than or equal to 32",
		`deletionPolicy: retain`:       `"Delete", "Retain"`,
		`dataStoreRef: {name: My_DB}`:  "must be a DataStore's name",
		`imageRepository: "https://r"`: "no scheme or tag",

		`apiServer: {resources: {limits: {memory: "1.5e9", cpu: 2}}}`:   "",
		`apiServer: {resources: {limits: {memory: "1e1.5"}}}`:           "limits.memory",
		`scheduler: {resources: {requests: {memory: "1e1000000000"}}}`:  "requests.memory",
		`scheduler: {resources: {requests: {memory: "1e-1000000000"}}}`: "requests.memory",

		`addons: {konnectivity: {nodePort: 31132}}`: "needs spec.service.type",

		`addons: {konnectivity: {nodePort: 31132}}, service: {type: LoadBalancer}`:                  "",
		`addons: {konnectivity: {nodePort: 31132}}, service: {type: LoadBalancer, nodePort: 31132}`: "must differ",

		`certificates: {extraSANs: ["host:443"]}`:                        "no scheme or port",
		`certificates: {extraSANs: ["https://api.example.com"]}`:         "no scheme or port",
		`certificates: {extraSANs: ["[::1]"]}`:                           "no scheme or port",
		`certificates: {extraSANs: ["192.0.2.256"]}`:                     "no scheme or port",
		`certificates: {extraSANs: [""]}`:                                "no scheme or port",
		`certificates: {validity: 365d}`:                                 "from 1h to 87600h",
		`certificates: {validity: 59m}`:                                  "from 1h to 87600h",
		`certificates: {keyAlgorithm: rsa}`:                              `"RSA-2048"`,
		`certificates: {renewAfter: tomorrow}`:                           "renewAfter",
		`certificates: {renewAfter: "2027-02-30T00:00:00Z"}`:             "renewAfter",
		`controlPlaneEndpoint: {host: "api.example.com:6443"}`:           "no scheme, port or brackets",
		`controlPlaneEndpoint: {host: api.example.com, port: 7e4}`:       "less than or equal to 65535",
		`service: {type: NodePort}`:                                      "needs controlPlaneEndpoint.host",
		`gateway: {}, controlPlaneEndpoint: {host: " 192.0.2.1"}`:        "cannot be an IP address",
		`gateway: {parentRef: {name: edge/shared}}`:                      "a field of its own",
		`gateway: {parentRef: {namespace: edge}}`:                        "namespace needs name",
		`gateway: {}, service: {port: 8133}`:                             "reserved for the workers' proxy",
		`gateway: {proof: Skip}, service: {type: NodePort}`:              "",
		`service: {nodePort: 30443}`:                                     "needs the type NodePort or LoadBalancer",
		`network: {serviceCIDRs: [10.96.0.0]}`:                           "such as 10.96.0.0/16",
		`network: {serviceCIDRs: [10.0.0.0/8]}`:                          "/12 to /28",
		`network: {serviceCIDRs: [10.0.0.0/16, 10.1.0.0/16]}`:            "one IPv4 and one IPv6",
		`network: {serviceCIDRs: [10.1.0.0/16], podCIDRs: [10.0.0.0/8]}`: "must not overlap",
		`network: {clusterDomain: "cluster local"}`:                      "such as cluster.local",
	} {
		apply("TenantControlPlane", "a", "version: v1.34.3, "+spec, hint)
	}

	const cronForm = "a cron expression of five fields"
	for schedule, hint := range map[string]string{
		"0 */6 * * *": "", " 30  3 1,15 * Mon-FRI ": "", "@Daily": "", "CRON_TZ=Europe/Berlin 0 3 * * 7": "",
		"TZ=0": cronForm, "0 24 * * *": cronForm, "60 * * * *": cronForm, "* * 32 * *": cronForm, "*/0 * * * *": cronForm,
		"0 0 * *": cronForm, "0 0 0 * * *": cronForm, "@every 1s": cronForm, "daily": cronForm,
	} {
		apply("TenantControlPlane", "a", fmt.Sprintf("version: v1.34.3, backup: {schedule: %q}", schedule), hint)
	}
	for spec, hint := range map[string]string{
		`replicas: 1`: "set the Kubernetes version",
		`restoreFrom: {backupRef: {name: b}, identity: New}`: "",
		`restoreFrom: {backupRef: {name: b}}`:                "identity: Required",
		`version: v1.34.3, backup: {keep: 0}`:                "greater than or equal to 1",
	} {
		apply("TenantControlPlane", "a", spec, hint)
	}
	for s3, hint := range map[string]string{
		`endpoint: " HTTPS://S3.example.com/ ", bucket: abc, prefix: /a/b/, credentialsSecretName: s`: "",
		`endpoint: "[::1]:9000", bucket: abc, workloadIdentity: true`:                                 "",
		`endpoint: a, bucket: abc`: "either credentialsSecretName",
		`endpoint: "https://a/abc", bucket: abc, credentialsSecretName: s`: "without a path",
		`endpoint: a, bucket: "s3://abc", credentialsSecretName: s`:        "without s3://",
		`endpoint: a, bucket: abc, prefix: a/../b, workloadIdentity: true`: "starts with a dot",
	} {
		apply("BackupStore", "a", "allowedNamespaces: [a], encryption: {ageSecretName: k}, s3: {"+s3+"}", hint)
	}

	for spec, hint := range map[string]string{
		`replicas: 1`: "", `replicas: 0`: "could never be proven", `deletionPolicy: Retain`: "must be Delete",
		`restoreFrom: {backupRef: {name: b}, identity: Keep}`:        "must be New",
		`controlPlaneEndpoint: {host: a}`:                            "cannot share an endpoint",
		`controlPlaneEndpoint: {host: a}, service: {type: NodePort}`: "",
		`service: {type: LoadBalancer, nodePort: 30001}`:             "cannot share a node port",
	} {
		apply("TenantPool", "a", "template: {spec: {version: v1.34.3, "+spec+"}}", hint)
	}
	apply("TenantPool", "a", "spares: 501, template: {spec: {version: v1.34.3}}", "less than or equal to 500")
	for lifetime, hint := range map[string]string{"1h30m": "", "2h0m0s": "", "2d": "such as 2h", "0s": "from 1s"} {
		apply("TenantClaim", "a", "poolRef: {name: a}, lifetime: "+lifetime, hint)
	}

	const credentials = "credentials: {caSecretName: ca}"
	for spec, hint := range map[string]string{
		`allowedNamespaces: ["*"], etcd: {managed: {}}`:                                          "",
		`allowedNamespaces: [a], etcd: {endpoints: ["https://[::1]:2379"], ` + credentials + `}`: "",
		`etcd: {managed: {}}`:                                                                  "allowedNamespaces: Required",
		`allowedNamespaces: [], etcd: {managed: {}}`:                                           "at least 1 items",
		`allowedNamespaces: ["team-*"], etcd: {managed: {}}`:                                   "or * alone",
		`allowedNamespaces: [a], etcd: {}`:                                                     "either managed, or both",
		`allowedNamespaces: [a], etcd: {managed: {}, ` + credentials + `}`:                     "either managed, or both",
		`allowedNamespaces: [a], etcd: {managed: {replicas: 2}}`:                               `"1", "3"`,
		`allowedNamespaces: [a], etcd: {managed: {volumeSize: 1Gi}}`:                           "at least twice the quota",
		`allowedNamespaces: [a], etcd: {endpoints: ["http://etcd:2379"], ` + credentials + `}`: "must be https://host:port",
		`allowedNamespaces: [a], etcd: {endpoints: ["https://etcd"], ` + credentials + `}`:     "must be https://host:port",
	} {
		apply("DataStore", "a", spec, hint)
	}
}

func TestTheSchemaRefusesEditsThatWouldLeaveTheDataBehind(t *testing.T) {
	t.Parallel()
	cluster := sandbox.Shared(t)
	namespace := cluster.NewNamespace(t)
	tenant := sandbox.Manifest(t, "TenantControlPlane", namespace, "a", "version: v1.34.3, dataStoreRef: {name: first}")
	store := sandbox.Manifest(t, "DataStore", namespace, "a", `allowedNamespaces: [a], etcd: {managed: {}}`)
	calledOff := sandbox.Manifest(t, "TenantControlPlane", namespace, "b",
		"version: v1.34.3, dataStoreRef: {name: first}, move: {from: first}")
	template := sandbox.Manifest(t, "TenantControlPlaneTemplate", namespace, "a",
		"template: {spec: {dataStoreRef: {name: first}}}")
	for _, object := range []client.Object{tenant, store, calledOff, template} {
		sandbox.Must(t, cluster.Client.Create(t.Context(), object))
	}
	for _, edit := range []struct {
		object     client.Object
		spec, hint string
	}{
		{tenant, `{"dataStoreRef": {"name": "second"}}`, "cannot change"},
		{tenant, `{"dataStoreRef": null}`, "cannot change"},
		{tenant, `{"dataStoreRef": {"name": "second"}, "move": {"from": "first"}}`, ""},
		{tenant, `{"dataStoreRef": {"name": "default"}, "move": {"from": "first"}}`, ""},
		{tenant, `{"dataStoreRef": {"name": "second"}, "move": {"from": "second"}}`, "spec.move.from"},
		{calledOff, `{"dataStoreRef": {"name": "second"}}`, ""},
		{calledOff, `{"dataStoreRef": null}`, "leaving the line out"},
		{template, `{"template": {"spec": {"dataStoreRef": {"name": "second"}}}}`, "cannot change"},
		{template, `{"template": {"spec": {"dataStoreRef": null}}}`, "cannot change"},
		{store, `{"etcd": {"managed": {"replicas": 1}}}`, "from three members to one"},
		{store, `{"etcd": {"managed": {"volumeSize": "9Gi"}}}`, "cannot shrink"},
		{store, `{"etcd": {"managed": {"volumeSize": "11Gi"}}}`, ""},
		{store, `{"tenantQuota": "1Gi"}`, ""},
		{store, `{"tenantQuota": "1025Mi"}`, "at most half"},
		{store, `{"tenantQuota": 500}`, "from 4Mi"},
		{store, `{"etcd": {"managed": {"storageClassName": "fast"}}}`, "cannot change"},
		{
			store,
			`{"etcd": {"managed": null, "endpoints": ["https://etcd:2379"], "credentials": {"caSecretName": "ca"}}}`,
			"cannot switch",
		},
		{store, `{"etcd": {"managed": {"quota": "4Gi"}}}`, ""},
	} {
		patch := client.RawPatch(types.MergePatchType, []byte(`{"spec": `+edit.spec+`}`))
		expect.Verdict(t, edit.spec, cluster.Client.Patch(t.Context(), edit.object, patch, client.DryRunAll), edit.hint)
	}
}

func TestTheSamplesAreAccepted(t *testing.T) {
	t.Parallel()
	cluster := sandbox.Shared(t)
	sandbox.Must(t, client.IgnoreAlreadyExists(cluster.CreateNamespace(t.Context(), "hearth-system")))
	samples := filepath.Join(sandbox.Root(), "config", "samples")
	out, err := cluster.Kubectl(t.Context(), cluster.Kubeconfig, "apply", "--dry-run=server", "-f", samples).
		CombinedOutput()
	if err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

func TestLongNamesAndAVersionWithoutItsVWork(t *testing.T) {
	t.Parallel()
	site := suite.NewSite(t)
	withoutV := func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Version = strings.TrimPrefix(tcp.Spec.Version, "v") }
	for _, tenant := range []*sandbox.Tenant{
		site.CreateTenant(t, strings.Repeat("a", 52), withoutV), site.CreateTenant(t, strings.Repeat("a", 63)),
	} {
		expect.FirstWriteSucceeds(t, tenant)
		if got := tenant.WaitTrue(t, v1alpha1.ReadyCondition).Status.Version; got != site.Programs.Version {
			t.Errorf("status.version is %q, want %q", got, site.Programs.Version)
		}
	}
}
