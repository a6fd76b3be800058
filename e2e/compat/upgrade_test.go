package compat

import (
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/accepted"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
)

func TestCompatATenantWithTheStatusOfTheFirstReleaseStaysReady(t *testing.T) {
	t.Parallel()
	site := suite.NewPrivateSite(t)
	tenant := site.CreateTenant(t, "demo")
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	site.Operator.Stop()
	tcp := tenant.Get(t)
	tcp.Status.AcceptedSpec, tcp.Status.AdminKubeconfig.State = "", ""
	tcp.Status.Conditions = slices.DeleteFunc(tcp.Status.Conditions, func(c metav1.Condition) bool {
		return c.Type == v1alpha1.ControllersReadyCondition || c.Type == v1alpha1.WorkersConnectedCondition ||
			c.Type == v1alpha1.RouteReadyCondition
	})
	sandbox.Must(t, site.Client.Status().Update(t.Context(), tcp))
	sandbox.Must(t, site.Client.Delete(t.Context(), tenant.Secret(t, accepted.SecretName(tenant.Name))))

	stayedReady := expect.StaysTrue(t, tenant, v1alpha1.ReadyCondition)
	sandbox.Must(t, site.Operator.Start(t.Context()))
	tenant.WaitUntil(t, "what is new", func(tcp *v1alpha1.TenantControlPlane) bool {
		return tcp.Status.AcceptedSpec != "" && sandbox.Is(tcp, v1alpha1.WorkersConnectedCondition, metav1.ConditionTrue) &&
			sandbox.Is(tcp, v1alpha1.ControllersReadyCondition, metav1.ConditionTrue)
	})
	stayedReady()
	expect.PodTemplates(t, tenant, 1)
}
