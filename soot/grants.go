package soot

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/gate"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/tenant"
)

// noNamespace is where only cluster-wide rights hold. A rules review must name some namespace.
const noNamespace = "hearth-probe"

// grant makes a Kubeconfig's bindings, and proves that every path gives the published credential
// all that their roles hold. One binding that cannot be made does not hold back the others.
func (s *session) grant(ctx context.Context, v view, k *v1alpha1.Kubeconfig, files gate.Files, beforeRepair func()) error {
	var errs []error
	wanted := map[string][]rbacv1.PolicyRule{noNamespace: nil}
	rulesOf := map[string][]rbacv1.PolicyRule{}
	for _, grant := range tenant.Grants(k) {
		_, err := s.ensure(ctx, tenant.Objects{grant.Binding()}, beforeRepair)
		if apierrors.IsNotFound(err) {
			err = resources.Problemf(v1alpha1.NamespaceNotFoundReason, "the tenant has no namespace %s; create it", grant.Namespace)
		}
		if _, known := rulesOf[grant.ClusterRole]; err == nil && !known {
			rulesOf[grant.ClusterRole], err = s.rulesOf(ctx, grant.ClusterRole)
		}
		if isUnanswered(err) {
			return err
		}
		namespace := cmp.Or(grant.Namespace, noNamespace)
		errs, wanted[namespace] = append(errs, err), append(wanted[namespace], rulesOf[grant.ClusterRole]...)
	}
	credential, _, err := published(files[v1alpha1.KubeconfigKey])
	if err := cmp.Or(cmp.Or(errs...), err); err != nil {
		return err
	}

	return gravest(askEach(ctx, credential, v.paths(), func(ctx context.Context, at target, reviews *authorizationclient.AuthorizationV1Client) error {
		for namespace, rules := range wanted {
			review, err := reviews.SelfSubjectRulesReviews().Create(ctx,
				&authorizationv1.SelfSubjectRulesReview{Spec: authorizationv1.SelfSubjectRulesReviewSpec{Namespace: namespace}}, metav1.CreateOptions{})
			if err != nil {
				return verdict(at, err)
			}
			if !holdsAll(review.Status, rules) {
				return resources.Problemf(v1alpha1.CredentialRefusedReason, "%s does not yet give the credential all the rights of its roles", at.name)
			}
		}
		return nil
	}))
}

// rulesOf is what a role holds or, if it is aggregated, will hold once the tenant's controller manager has filled it in.
func (s *session) rulesOf(ctx context.Context, name string) ([]rbacv1.PolicyRule, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	root := rbacv1.ClusterRole{}
	if err := s.Get(ctx, client.ObjectKey{Name: name}, &root); apierrors.IsNotFound(err) {
		return nil, resources.Problemf(v1alpha1.RoleNotFoundReason, "the tenant has no ClusterRole %s; create it", name)
	} else if err != nil {
		return nil, err
	}
	var rules []rbacv1.PolicyRule
	for queue, seen := []rbacv1.ClusterRole{root}, sets.New(name); len(queue) > 0; queue = queue[1:] {
		role := queue[0]
		if role.AggregationRule == nil {
			rules = append(rules, role.Rules...)
			continue
		}
		for _, term := range role.AggregationRule.ClusterRoleSelectors {
			selector, err := metav1.LabelSelectorAsSelector(&term)
			if err != nil {
				return nil, err
			}
			var parts rbacv1.ClusterRoleList
			if err := s.List(ctx, &parts, client.MatchingLabelsSelector{Selector: selector}, client.Limit(pageSize)); err != nil {
				return nil, err
			}
			for _, part := range parts.Items {
				if !seen.Has(part.Name) && seen.Len() < pageSize {
					queue, seen = append(queue, part), seen.Insert(part.Name)
				}
			}
		}
	}
	return rules, nil
}

// holdsAll looks for each rule as it is written, which is how a review lists it. Comparing what rules
// mean would cost the product of their lists' lengths, and the tenant decides those.
func holdsAll(review authorizationv1.SubjectRulesReviewStatus, rules []rbacv1.PolicyRule) bool {
	key := func(lists ...[]string) string { return fmt.Sprintf("%q", lists) }
	held := sets.New[string]()
	for _, rule := range review.ResourceRules {
		held.Insert(key(rule.Verbs, rule.APIGroups, rule.Resources, rule.ResourceNames, nil))
	}
	for _, rule := range review.NonResourceRules {
		held.Insert(key(rule.Verbs, nil, nil, nil, rule.NonResourceURLs))
	}
	return !slices.ContainsFunc(rules, func(rule rbacv1.PolicyRule) bool {
		return !held.Has(key(rule.Verbs, rule.APIGroups, rule.Resources, rule.ResourceNames, rule.NonResourceURLs))
	})
}
