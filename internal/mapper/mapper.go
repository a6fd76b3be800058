// Package mapper makes reads from the cache cheap. Each asks whether its kind is namespaced, and the default
// RESTMapper answers by searching every API group that it knows, which costs more than the read.
package mapper

import (
	"net/http"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
)

// New is a manager's MapperProvider.
func New(config *rest.Config, client *http.Client) (meta.RESTMapper, error) {
	dynamic, err := apiutil.NewDynamicRESTMapper(config, client)
	return &remembering{RESTMapper: dynamic}, err
}

type remembering struct {
	meta.RESTMapper
	found sync.Map
}

// RESTMapping remembers no failure, because a CRD may appear, and no preferred version, because that may change.
func (r *remembering) RESTMapping(kind schema.GroupKind, versions ...string) (*meta.RESTMapping, error) {
	if len(versions) != 1 || versions[0] == "" {
		return r.RESTMapper.RESTMapping(kind, versions...)
	}
	key := kind.WithVersion(versions[0])
	if known, isKnown := r.found.Load(key); isKnown {
		return known.(*meta.RESTMapping), nil //nolint:forcetypeassert // Only this function stores.
	}
	mapping, err := r.RESTMapper.RESTMapping(kind, versions...)
	if err == nil {
		r.found.Store(key, mapping)
	}
	return mapping, err
}
