package controlplane

import (
	"slices"
	"testing"
)

func TestTheLeaseIsRenamedUnlessTheUsersFlagsDecideIt(t *testing.T) {
	const ours = "kube-controller-manager-leader"
	extra := func(name, value string) string {
		return `controllerManager: {extraArgs: [{name: ` + name + `, value: "` + value + `"}]}`
	}
	for spec, want := range map[string][]string{
		``: {ours},
		extra("feature-gates", "CoordinatedLeaderElection=false"):          {ours},
		extra("feature-gates", "A=true, CoordinatedLeaderElection = True"): nil,
		extra("feature-gates", "kube:AllBeta=1"):                           nil,
		extra("leader-elect-resource-name", "mine"):                        {"mine"},
		`patches: [{name: p, target: kube-controller-manager, type: json,
  patch: '[{op: add, path: /spec/containers/0/args/-, value: --feature-gates=CoordinatedLeaderElection=true}]'}]`: nil,
	} {
		flags, err := parse(controllerManager, renderedPod(t, spec).Spec.Containers[1].Args)
		if got := valuesOf(flags, "leader-elect-resource-name"); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v (%v), want %v", spec, got, err, want)
		}
	}
}
