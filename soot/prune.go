package soot

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources/tenant"
)

const pageSize = 200

// pruner remembers the bindings that have been deleted until no replica's RBAC cache has them.
type pruner struct {
	mu        sync.Mutex
	lingering []staleBinding
}

type staleBinding struct {
	key         client.ObjectKey
	role, group string
}

// decides reports whether RBAC gives this binding as its reason. Both kinds of binding can have one name.
func (b staleBinding) decides(reason string) bool {
	if b.key.Namespace == "" {
		return strings.Contains(reason, fmt.Sprintf("by ClusterRoleBinding %q", b.key.Name))
	}
	return strings.Contains(reason, fmt.Sprintf("by RoleBinding %q", b.key.Name+"/"+b.key.Namespace))
}

// prune deletes the bindings that no Kubeconfig asks for, and passes once no replica honours them.
func (m *manager) prune(ctx context.Context, s *session, v view) error {
	m.pruner.mu.Lock()
	defer m.pruner.mu.Unlock()
	kubeconfigs, err := m.Kubeconfigs(ctx, m.key)
	if err != nil {
		return err
	}
	wanted := sets.New[client.ObjectKey]()
	for i := range kubeconfigs {
		for _, grant := range tenant.Grants(&kubeconfigs[i]) {
			if kubeconfigs[i].DeletionTimestamp == nil {
				wanted.Insert(client.ObjectKey{Namespace: grant.Namespace, Name: grant.Name})
			}
		}
	}

	if err := s.eachGrant(ctx, func(binding client.Object, role rbacv1.RoleRef, subjects []rbacv1.Subject) error {
		key := client.ObjectKeyFromObject(binding)
		if wanted.Has(key) {
			return nil
		}
		if len(subjects) > 0 && len(m.pruner.lingering) < 4*pageSize {
			m.pruner.lingering = append(m.pruner.lingering, staleBinding{key, role.Name, subjects[0].Name})
		}
		if err := s.erase(ctx, binding); err != nil {
			m.pruner.lingering = slices.DeleteFunc(m.pruner.lingering, func(b staleBinding) bool { return b.key == key })
			return fmt.Errorf("deleting the binding %s: %w", key.Name, err)
		}
		return nil
	}); err != nil {
		return err
	}

	stale := slices.DeleteFunc(m.pruner.lingering, func(b staleBinding) bool { return wanted.Has(b.key) })
	m.pruner.lingering = stale
	for i, binding := range stale {
		if err := s.confirmGone(ctx, v, binding, stale); err != nil {
			m.pruner.lingering = stale[i:]
			return err
		}
	}
	m.pruner.lingering = nil
	return nil
}

// eachGrant visits the bindings that were made for Kubeconfigs, a page at a time.
func (s *session) eachGrant(ctx context.Context, visit func(client.Object, rbacv1.RoleRef, []rbacv1.Subject) error) error {
	for _, list := range []client.ObjectList{&rbacv1.ClusterRoleBindingList{}, &rbacv1.RoleBindingList{}} {
		for more := true; more; more = list.GetContinue() != "" {
			reading, cancel := context.WithTimeout(ctx, readTimeout)
			err := s.List(reading, list, client.HasLabels{v1alpha1.KubeconfigLabel}, client.Limit(pageSize), client.Continue(list.GetContinue()))
			if cancel(); err != nil {
				return err
			}
			if err := meta.EachListItem(list, func(item runtime.Object) error {
				switch binding := item.(type) {
				case *rbacv1.ClusterRoleBinding:
					return visit(binding, binding.RoleRef, binding.Subjects)
				case *rbacv1.RoleBinding:
					return visit(binding, binding.RoleRef, binding.Subjects)
				}
				return nil
			}); err != nil {
				return err
			}
		}
	}
	return nil
}

// confirmGone asks each replica for something that the binding allowed. RBAC names the binding that
// decides, which may be any of the stale ones that allow the same.
func (s *session) confirmGone(ctx context.Context, v view, binding staleBinding, stale []staleBinding) error {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	role := &rbacv1.ClusterRole{}
	if err := s.Get(ctx, client.ObjectKey{Name: binding.role}, role); err != nil || len(role.Rules) == 0 {
		return client.IgnoreNotFound(err)
	}
	question := authorizationv1.SubjectAccessReviewSpec{User: probeName(), Groups: []string{binding.group}}
	if rule := role.Rules[0]; len(rule.Resources) == 0 {
		question.NonResourceAttributes = &authorizationv1.NonResourceAttributes{Verb: first(rule.Verbs), Path: first(rule.NonResourceURLs)}
	} else {
		resource, subresource, _ := strings.Cut(first(rule.Resources), "/")
		question.ResourceAttributes = &authorizationv1.ResourceAttributes{
			Namespace: binding.key.Namespace, Verb: first(rule.Verbs), Group: first(rule.APIGroups), Resource: resource, Subresource: subresource, Name: first(rule.ResourceNames),
		}
	}
	return gravest(inParallel(v.replicas(), func(_ int, at target) error {
		review, err := s.reviewAccess(ctx, at, question)
		if err == nil && review.Status.Allowed && slices.ContainsFunc(stale, func(b staleBinding) bool { return b.decides(review.Status.Reason) }) {
			// Not a Problem, which would shut an open gate over a moment's lag in a cache.
			return fmt.Errorf("%s still honours the deleted binding %s", at.name, binding.key.Name)
		}
		return err
	}))
}

func first(values []string) string {
	if len(values) == 0 {
		return ""
	}
	return values[0]
}
