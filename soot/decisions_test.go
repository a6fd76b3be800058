package soot

import (
	"io"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/soot/internal/session"
)

func TestWhichFailuresWaitBeforeTheyReachStatus(t *testing.T) {
	for name, c := range map[string]struct {
		err        error
		failingFor time.Duration
		want       bool
	}{
		"none":               {nil, 0, false},
		"old state":          {status.ErrStale, time.Hour, true},
		"a moment's silence": {io.EOF, gateGrace - 1, true},
		"a lasting silence":  {io.EOF, gateGrace, false},
		"a verdict":          {resources.Problemf(v1alpha1.CertificateMismatchReason, ""), 0, false},
	} {
		for _, calledTrue := range []bool{false, true} {
			if withinGrace(c.err, c.failingFor, gateGrace, calledTrue) != c.want {
				t.Errorf("%s: want %t", name, c.want)
			}
		}
	}
}

func TestWhenAChangeToTheAdminBindingIsARepair(t *testing.T) {
	for name, c := range map[string]struct {
		state         v1alpha1.CredentialState
		phase         v1alpha1.PhaseState
		revoked, want bool
	}{
		"a new tenant":           {v1alpha1.CredentialUnproven, v1alpha1.PhasePending, false, false},
		"a proven one":           {v1alpha1.CredentialProven, v1alpha1.PhaseComplete, false, true},
		"a proof has failed":     {v1alpha1.CredentialFailed, v1alpha1.PhaseComplete, false, true},
		"the binding has failed": {v1alpha1.CredentialFailed, v1alpha1.PhaseFailed, false, false},
		"a revocation starts":    {v1alpha1.CredentialRevoking, v1alpha1.PhaseComplete, true, false},
		"a revocation stands":    {v1alpha1.CredentialRevoked, v1alpha1.PhaseComplete, true, true},
		"a revocation is undone": {v1alpha1.CredentialUnproven, v1alpha1.PhaseComplete, false, false},
	} {
		tcp := &v1alpha1.TenantControlPlane{}
		tcp.Spec.AdminKubeconfig.Revoked = c.revoked
		status.SetPhase(tcp, adminPhase, c.phase, "")
		if gate.Admin(tcp).Shut(c.state, "Reason", ""); c.state == v1alpha1.CredentialProven {
			conditions.Set(tcp, status.True(v1alpha1.AdminKubeconfigReadyCondition, v1alpha1.ProvenReason, ""))
		}
		if bindingWasSettled(tcp) != c.want {
			t.Errorf("%s: want %t", name, c.want)
		}
	}
}

func TestARoutineProofSkipsOnlyTheReplicaThatTheServiceMustLeadTo(t *testing.T) {
	service, gateway := session.Target{Name: "service"}, session.Target{Name: "gateway"}
	a, b := session.Target{Name: "a"}, session.Target{Name: "b"}
	for name, c := range map[string]struct {
		pods        int
		ready, want []session.Target
	}{
		"one pod":                        {1, []session.Target{a}, []session.Target{service, gateway}},
		"a second pod that is not ready": {2, []session.Target{a}, []session.Target{a, service, gateway}},
		"two replicas":                   {2, []session.Target{a, b}, []session.Target{a, b, service, gateway}},
	} {
		s := snapshot{
			pods:    make([]corev1.Pod, c.pods),
			targets: session.Targets{Replicas: c.ready, Service: service, Gateway: []session.Target{gateway}},
		}
		if got := s.routineTargets().All(); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestCatchingUpTakesOnlyALaterStateOfTheSameGeneration(t *testing.T) {
	for want, later := range map[string][]metav1.ObjectMeta{
		"10": {{UID: "a", Generation: 1, ResourceVersion: "10"}},
		"9": {
			{UID: "a", Generation: 1, ResourceVersion: "8"}, {UID: "a", Generation: 2, ResourceVersion: "10"},
			{UID: "b", Generation: 1, ResourceVersion: "10"},
		},
	} {
		for _, later := range later {
			tcp := &v1alpha1.TenantControlPlane{ObjectMeta: metav1.ObjectMeta{UID: "a", Generation: 1, ResourceVersion: "9"}}
			if catchUp(tcp, &v1alpha1.TenantControlPlane{ObjectMeta: later}); tcp.ResourceVersion != want {
				t.Errorf("%+v: got version %s", later, tcp.ResourceVersion)
			}
		}
	}
}
