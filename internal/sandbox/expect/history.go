package expect

import (
	"fmt"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
)

// readyNeeds are the conditions that Ready sums up.
var readyNeeds = []string{
	v1alpha1.DataStoreReadyCondition, v1alpha1.CertificatesReadyCondition, v1alpha1.RolledOutCondition, sandbox.AdminGate,
	v1alpha1.BootstrapReadyCondition, v1alpha1.AddonsReadyCondition, v1alpha1.AuthWebhooksReadyCondition,
	v1alpha1.ControllersReadyCondition, v1alpha1.RouteReadyCondition,
}

// ConsistentHistory checks each status that the tenant has ever had.
func ConsistentHistory(t *testing.T, tenant *sandbox.Tenant) {
	t.Helper()
	var fingerprint string
	for _, tcp := range tenant.History(t) {
		if len(tcp.Status.Conditions) == 0 {
			continue
		}
		if err := contradiction(tcp, fingerprint); err != nil {
			t.Fatalf("%v: %s", err, sandbox.Summary(tcp))
		}
		fingerprint = tcp.Status.AdminKubeconfig.Fingerprint
	}
}

func contradiction(tcp *v1alpha1.TenantControlPlane, previousFingerprint string) error {
	status := tcp.Status
	condition := func(kind string) *metav1.Condition { return meta.FindStatusCondition(status.Conditions, kind) }
	isTrue := func(kind string) bool { return meta.IsStatusConditionTrue(status.Conditions, kind) }
	for _, kind := range slices.Concat(readyNeeds, []string{v1alpha1.AvailableCondition, v1alpha1.ReadyCondition}) {
		if c := condition(kind); c == nil || c.ObservedGeneration == 0 || c.Message == "" {
			return fmt.Errorf("%s is absent, or lacks a generation or a message", kind)
		}
	}
	serving := ptr.Deref(status.ReadyReplicas, 0) > 0 && isTrue(v1alpha1.DataStoreReadyCondition)
	switch open := isTrue(sandbox.AdminGate); {
	case (open || isTrue(v1alpha1.AvailableCondition)) && !serving:
		return fmt.Errorf("%s or Available is True without storage or a ready replica", sandbox.AdminGate)
	case open && status.AdminKubeconfig.Fingerprint != previousFingerprint:
		return fmt.Errorf("%s is True in the write that changes the fingerprint", sandbox.AdminGate)
	case open && condition(sandbox.AdminGate).ObservedGeneration > status.AdminKubeconfig.ObservedGeneration:
		return fmt.Errorf("%s is True for a generation that the Secret is not known to match", sandbox.AdminGate)
	}
	for _, kind := range readyNeeds {
		holds := (isTrue(kind) || condition(kind).Reason == v1alpha1.RevokedReason) &&
			condition(kind).ObservedGeneration == condition(v1alpha1.ReadyCondition).ObservedGeneration
		if isTrue(v1alpha1.ReadyCondition) && !holds {
			return fmt.Errorf("the tenant is Ready without %s", kind)
		}
	}
	return nil
}

// StaysTrue returns a check that a condition has been True, at whichever generation, since this call.
func StaysTrue(t *testing.T, tenant *sandbox.Tenant, kind string) (check func()) {
	t.Helper()
	from := len(tenant.History(t)) - 1
	return func() {
		t.Helper()
		for _, tcp := range tenant.History(t)[from:] {
			if !meta.IsStatusConditionTrue(tcp.Status.Conditions, kind) {
				t.Fatalf("%s did not stay True: %s", kind, sandbox.Summary(tcp))
			}
		}
	}
}

// NeverOpenAt checks that the gate has never been True at that generation.
func NeverOpenAt(t *testing.T, tenant *sandbox.Tenant, generation int64) {
	t.Helper()
	for _, tcp := range tenant.History(t) {
		if tcp.Generation == generation && sandbox.Is(tcp, sandbox.AdminGate, metav1.ConditionTrue) {
			t.Fatalf("kubectl wait would have returned: %s", sandbox.Summary(tcp))
		}
	}
}
