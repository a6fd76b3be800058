package resources

import (
	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	admissionv1ac "k8s.io/client-go/applyconfigurations/admissionregistration/v1"

	"hearth.dev/hearth/api/v1alpha1"
)

// QuotaPolicyName names the policy, and its binding, in a tenant that is at its storage quota.
const QuotaPolicyName = "hearth-storage-quota"

// mayPass is what keeps a cluster alive or makes it smaller. Deletions and subresources never reach the policy.
const mayPass = `request.resource.resource == 'leases' ||
request.userInfo.username in ['hearth:soot', 'system:apiserver'] ||
request.operation == 'UPDATE' && (has(oldObject.metadata.deletionTimestamp) ||
  request.userInfo.username == 'system:kube-controller-manager' ||
  request.userInfo.groups.exists(g, g in ['system:nodes', 'system:serviceaccounts:kube-system']))`

// QuotaPolicy refuses growth and allows deletions. The binding comes last.
func QuotaPolicy() []runtime.ApplyConfiguration {
	labels := map[string]string{v1alpha1.ManagedByLabel: v1alpha1.ManagedBy}
	writes := admissionv1ac.NamedRuleWithOperations().WithOperations(admissionv1.Create, admissionv1.Update).
		WithAPIGroups("*").WithAPIVersions("*").WithResources("*").WithScope(admissionv1.AllScopes)
	match := admissionv1ac.MatchResources().WithResourceRules(writes)
	return []runtime.ApplyConfiguration{
		admissionv1ac.ValidatingAdmissionPolicy(QuotaPolicyName).WithLabels(labels).
			WithSpec(admissionv1ac.ValidatingAdmissionPolicySpec().WithFailurePolicy(admissionv1.Ignore).
				WithMatchConstraints(match).
				WithValidations(admissionv1ac.Validation().WithExpression(mayPass).WithReason(metav1.StatusReasonForbidden).
					WithMessage("this cluster is at its storage quota; delete objects, and writes resume by themselves"))),
		admissionv1ac.ValidatingAdmissionPolicyBinding(QuotaPolicyName).WithLabels(labels).
			WithSpec(admissionv1ac.ValidatingAdmissionPolicyBindingSpec().WithPolicyName(QuotaPolicyName).
				WithValidationActions(admissionv1.Deny)),
	}
}
