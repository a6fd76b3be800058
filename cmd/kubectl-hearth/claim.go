package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
)

func (p *plugin) claim() *cobra.Command {
	var pool string
	var lifetime, timeout time.Duration
	command := p.command("claim NAME --pool=POOL",
		"Take a tenant from a pool, and print its kubeconfig once that is proven",
		"  kubectl hearth claim job-1 --pool=ci --lifetime=1h >job.conf", func(ctx context.Context, name string) error {
			if pool == "" {
				return withNext(errors.New("--pool is missing"), "Choose one from: kubectl get tenantpools -n %s", p.namespace)
			}
			claim := &v1alpha1.TenantClaim{ObjectMeta: p.meta(name)}
			if claim.Spec.PoolRef.Name = cleanName(pool); lifetime != 0 {
				claim.Spec.Lifetime = &metav1.Duration{Duration: lifetime}
			}
			if err := p.client.Create(ctx, claim); apierrors.IsAlreadyExists(err) {
				return withNext(err, "Choose another name, or get that claim's kubeconfig with: %s", p.hint("kubeconfig", name))
			} else if err != nil {
				return err
			}
			files, err := p.proven(ctx, gated{
				object: claim, record: &claim.Status.AdminKubeconfig, secret: v1alpha1.AdminKubeconfigSecretName(name),
				keys: []string{v1alpha1.AdminConfKey, v1alpha1.AdminSvcKey},
				goal: goal{
					condition: v1alpha1.AdminKubeconfigReadyCondition, tenant: name, timeout: timeout,
					show: func(shown *progress) {
						if claim.Status.Phase == v1alpha1.ClaimWaiting {
							shown.step("Waiting: " + current(claim, v1alpha1.ReadyCondition).Message)
						}
					},
				},
			})
			if err != nil {
				// Nobody would use the tenant that it got later.
				if deleteErr := p.client.Delete(context.WithoutCancel(ctx), claim); deleteErr != nil {
					return errors.Join(err, deleteErr)
				} else if ctx.Err() != nil {
					err = errors.New("interrupted")
				}
				return fmt.Errorf("%w; the claim has been deleted", err)
			}
			p.say("The tenant is " + claim.Status.Tenant + ". Give it back with: kubectl delete tenantclaim " + name +
				" -n " + p.namespace)
			_, err = p.Out.Write(files[v1alpha1.AdminConfKey])
			return err
		})
	command.ValidArgsFunction = cobra.NoFileCompletions
	command.Flags().StringVar(&pool, "pool", "", "The TenantPool to take from.")
	command.Flags().DurationVar(&lifetime, "lifetime", 2*time.Hour, "When the tenant is deleted by itself. 0 is never.")
	timeoutFlag(command, &timeout, 10*time.Minute)
	return command
}

// tenantOfClaim lets a claim's name stand for its tenant, unless a tenant has that name.
func (p *plugin) tenantOfClaim(ctx context.Context, name string) string {
	claim := &v1alpha1.TenantClaim{}
	if name != "" && p.client.Get(ctx, p.key(name), claim) == nil && claim.Status.Phase == v1alpha1.ClaimBound &&
		apierrors.IsNotFound(p.client.Get(ctx, p.key(name), &v1alpha1.TenantControlPlane{})) {
		return claim.Status.Tenant
	}
	return name
}
