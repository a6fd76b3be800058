package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

const (
	pollInterval = 100 * time.Millisecond
	// refusalGrace lets a refusal pass whose cure is on its way, as right after an installation.
	refusalGrace = 3 * time.Second
)

// conditioned is any of Hearth's kinds.
type conditioned interface {
	client.Object
	GetConditions() []metav1.Condition
}

// current is the condition, or a stand-in for one that the operator has yet to check against the present spec.
func current(object conditioned, kind string) metav1.Condition {
	condition := meta.FindStatusCondition(object.GetConditions(), kind)
	if condition != nil && condition.ObservedGeneration == object.GetGeneration() {
		return *condition
	}
	return metav1.Condition{
		Type: kind, Status: metav1.ConditionUnknown, Reason: v1alpha1.PendingReason,
		Message: "the operator has yet to act on this spec",
	}
}

func holds(object conditioned, kind string) bool {
	return current(object, kind).Status == metav1.ConditionTrue
}

// goal is a condition to wait for.
type goal struct {
	condition string
	// tenant is whom the advice is about.
	tenant  string
	timeout time.Duration
	// cause, if set, says why the condition is not True, in place of the condition itself.
	cause func() metav1.Condition
	// show, if set, words the progress.
	show func(*progress)
}

func timeoutFlag(command *cobra.Command, timeout *time.Duration, standard time.Duration) {
	command.Flags().DurationVar(timeout, "timeout", standard, "How long to wait.")
}

// refusalError ends a wait that cannot end by itself.
type refusalError struct{ error }

func (e refusalError) Unwrap() error { return e.error }

// await keeps object up to date until it reaches the goal. It outlasts a management cluster that is away for a while.
func (p *plugin) await(ctx context.Context, object conditioned, g goal) error {
	ctx, cancel := context.WithTimeout(ctx, g.timeout)
	defer cancel()
	shown := &progress{out: p.ErrOut, start: time.Now()}
	defer shown.clear()
	for unrefusedAt := time.Now(); ; shown.spin() {
		err := p.client.Get(ctx, client.ObjectKeyFromObject(object), object)
		if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) {
			return err
		} else if err == nil && g.show != nil {
			g.show(shown)
		}
		if err == nil && holds(object, g.condition) {
			return nil
		}
		cause := current(object, g.condition)
		if g.cause != nil {
			cause = g.cause()
		}
		advice, failure := adviceOn(cause.Reason, p.namespace, g.tenant), fmt.Errorf("%s: %s", cause.Reason, cause.Message)
		if !advice.isRefusal || err != nil {
			unrefusedAt = time.Now()
		} else if time.Since(unrefusedAt) > refusalGrace {
			return withNext(refusalError{failure}, advice.next)
		}
		select {
		case <-time.After(pollInterval):
		case <-ctx.Done():
			if cause.Status == metav1.ConditionUnknown {
				advice.next = "Check that the operator runs, and that it watches the namespace " + p.namespace + "."
			}
			if errors.Is(ctx.Err(), context.Canceled) {
				return withNext(fmt.Errorf("interrupted at %w", failure), "Hearth goes on. Follow it with: %s",
					p.hint("status", g.tenant))
			}
			return withNext(fmt.Errorf("still not done after %s: %w", g.timeout, failure), advice.next)
		}
	}
}

// hint is a command of this plugin, ready to be pasted.
func (p *plugin) hint(command, name string) string {
	if p.flags.Namespace != nil && *p.flags.Namespace != "" {
		name += " -n " + p.namespace
	}
	return "kubectl hearth " + command + " " + name
}

// causeOfGate is why a tenant's gate is not True. Ready knows more, unless the admin is revoked.
func causeOfGate(tcp *v1alpha1.TenantControlPlane) metav1.Condition {
	gate := current(tcp, v1alpha1.AdminKubeconfigReadyCondition)
	if holds(tcp, v1alpha1.PausedCondition) {
		return current(tcp, v1alpha1.PausedCondition)
	} else if ready := current(tcp, v1alpha1.ReadyCondition); ready.Status == metav1.ConditionFalse &&
		gate.Reason != v1alpha1.RevokedReason {
		return ready
	}
	return gate
}

var startupStages = []struct{ condition, passed string }{
	{v1alpha1.DataStoreReadyCondition, "The storage is ready."},
	{v1alpha1.CertificatesReadyCondition, "The certificates are issued."},
	{v1alpha1.RolledOutCondition, "The pods are ready."},
	{v1alpha1.AdminKubeconfigReadyCondition, "The admin kubeconfig is proven to work."},
}

// awaitStartup shows each stage of a new tenant as it passes, and whatever holds it up.
func (p *plugin) awaitStartup(ctx context.Context, tcp *v1alpha1.TenantControlPlane, timeout time.Duration) error {
	said := map[string]bool{}
	show := func(shown *progress) {
		once := func(text string) {
			if !said[text] {
				said[text] = true
				shown.step(text)
			}
		}
		for _, stage := range startupStages {
			if holds(tcp, stage.condition) {
				once(stage.passed)
			}
		}
		if cause := causeOfGate(tcp); !holds(tcp, v1alpha1.AdminKubeconfigReadyCondition) &&
			(adviceOn(cause.Reason, "", "").reasons != nil || cause.Reason == v1alpha1.RestoringReason) &&
			cause.Reason != v1alpha1.NoReadyReplicaReason && cause.Reason != v1alpha1.ReplicasNotReadyReason {
			once("Waiting: " + cause.Message)
		}
	}
	return p.await(ctx, tcp, goal{
		condition: v1alpha1.AdminKubeconfigReadyCondition, tenant: tcp.Name, timeout: timeout, show: show,
		cause: func() metav1.Condition { return causeOfGate(tcp) },
	})
}
