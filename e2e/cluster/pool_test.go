//go:build e2e

package cluster

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
)

func (s *suite) claimGetsATenant(t *testing.T) {
	s.apply(t, tenantNamespace, fmt.Sprintf(`{apiVersion: hearth.dev/v1alpha1, kind: TenantPool, metadata: {name: ci},
		spec: {template: {spec: {version: %s, replicas: 1}}}}`, s.version))
	s.kubectl(t, "scale", "tenantpool/ci", "--replicas=0", "--namespace", tenantNamespace)
	s.apply(t, tenantNamespace,
		`{apiVersion: hearth.dev/v1alpha1, kind: TenantClaim, metadata: {name: job}, spec: {poolRef: {name: ci}}}`)
	s.wait(t, tenantNamespace, "tenantclaim/job", "condition="+v1alpha1.AdminKubeconfigReadyCondition)
	claim := &v1alpha1.TenantClaim{ObjectMeta: metav1.ObjectMeta{Namespace: tenantNamespace, Name: "job"}}
	must(t, s.client.Get(t.Context(), s.tenant(tenantNamespace, claim.Name).ObjectKey, claim))
	s.tenant(tenantNamespace, claim.Status.Tenant).credential(t, "job-admin-kubeconfig", v1alpha1.AdminConfKey).
		kubectl(t, "run", "first", "--image=example.com/x")

	s.kubectl(t, "patch", "tenantclaim/job", "--namespace", tenantNamespace, "--type=merge",
		"--patch=spec: {lifetime: 1s}")
	s.wait(t, tenantNamespace, "tcp/"+claim.Status.Tenant, "delete")
	s.kubectl(t, "delete", "tenantclaim/job", "tenantpool/ci", "--namespace", tenantNamespace)
}
