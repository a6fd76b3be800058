package main

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
)

var (
	// partsOfReady are in the order in which a tenant comes up.
	partsOfReady = []string{
		v1alpha1.DataStoreReadyCondition, v1alpha1.CertificatesReadyCondition, v1alpha1.RouteReadyCondition,
		v1alpha1.RolledOutCondition, v1alpha1.AdminKubeconfigReadyCondition, v1alpha1.BootstrapReadyCondition,
		v1alpha1.AddonsReadyCondition, v1alpha1.AuthWebhooksReadyCondition, v1alpha1.ControllersReadyCondition,
	}
	besideReady = []string{
		v1alpha1.MovedCondition, v1alpha1.WorkersConnectedCondition, v1alpha1.EndpointRoutedCondition,
		v1alpha1.BackupCurrentCondition,
	}
	// states are from the worst to the best.
	states = []string{"Down", "NotReady", "Deleting", "Paused", "Degraded", "Sleeping", "Ready"}
)

// diagnosis is the first thing that is wrong with a tenant. It is what status -o json prints.
type diagnosis struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	State     string `json:"state"`
	Condition string `json:"condition,omitempty"`
	Reason    string `json:"reason,omitempty"`
	Cause     string `json:"cause,omitempty"`
	Next      string `json:"next,omitempty"`

	Status v1alpha1.TenantControlPlaneStatus `json:"status"`
}

func diagnose(tcp *v1alpha1.TenantControlPlane) diagnosis {
	state, cause := firstCause(tcp)
	d := diagnosis{Namespace: tcp.Namespace, Name: tcp.Name, State: state, Status: tcp.Status}
	if cause == nil {
		return d
	}
	d.Condition, d.Reason, d.Cause = cause.Type, cause.Reason, cause.Message
	// Ready quotes the condition at fault.
	if part, message, _ := strings.Cut(cause.Message, ": "); slices.Contains(partsOfReady, part) {
		d.Condition, d.Cause = part, message
	}
	if d.Next = adviceOn(d.Reason, tcp.Namespace, tcp.Name).next; cause.Status == metav1.ConditionUnknown {
		d.Next = "If this lasts, check that the operator runs and watches the namespace " + tcp.Namespace + "."
	} else if tcp.Status.Gateway != nil && d.Reason == v1alpha1.UnreachableReason {
		d.Next = "If the cause names the Gateway, check that it runs and listens on that port. Otherwise: " + d.Next
	}
	return d
}

func firstCause(tcp *v1alpha1.TenantControlPlane) (state string, cause *metav1.Condition) {
	ready, conditions := current(tcp, v1alpha1.ReadyCondition), tcp.Status.Conditions
	moved := current(tcp, v1alpha1.MovedCondition)
	if ready.Reason == v1alpha1.MigratingReason && moved.Status == metav1.ConditionFalse {
		ready = moved
	}
	switch {
	case meta.IsStatusConditionTrue(conditions, v1alpha1.PausedCondition):
		return "Paused", meta.FindStatusCondition(conditions, v1alpha1.PausedCondition)
	case tcp.DeletionTimestamp != nil:
		return "Deleting", &ready
	case ready.Reason == v1alpha1.SleepingReason:
		return "Sleeping", &ready
	case ready.Status != metav1.ConditionTrue && meta.IsStatusConditionTrue(conditions, v1alpha1.AvailableCondition):
		return "NotReady", &ready
	case ready.Status != metav1.ConditionTrue:
		return "Down", &ready
	}
	// These are choices, or pass by themselves.
	harmless := []string{v1alpha1.NoBackupStoreReason, v1alpha1.BackupDisabledReason, v1alpha1.PendingReason}
	for _, kind := range besideReady {
		if c := current(tcp, kind); c.Status == metav1.ConditionFalse && !slices.Contains(harmless, c.Reason) {
			return "Degraded", &c
		}
	}
	if gate := current(tcp, v1alpha1.AdminKubeconfigReadyCondition); gate.Status == metav1.ConditionFalse {
		return "Ready", &gate
	}
	return "Ready", nil
}

func worstFirst(a, b diagnosis) int {
	return cmp.Or(cmp.Compare(slices.Index(states, a.State), slices.Index(states, b.State)),
		cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}
