package soot

import (
	"net/http"
	"net/url"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"hearth.dev/hearth/api/v1alpha1"
)

// watched is a set of objects in the tenant: a collection's path, and the query that narrows it.
type watched struct{ path, query string }

const rbacAPI = "/apis/rbac.authorization.k8s.io/v1/"

func ours(path string) watched {
	return watched{path, "labelSelector=" + url.QueryEscape(v1alpha1.ManagedByLabel+"="+v1alpha1.ManagedBy)}
}

var (
	// By name, because a binding that someone else has put there has no label.
	adminBinding        = watched{rbacAPI + "clusterrolebindings", "fieldSelector=" + url.QueryEscape("metadata.name="+v1alpha1.AdminGroup)}
	clusterRoleBindings = ours(rbacAPI + "clusterrolebindings")
	clusterRoles        = ours(rbacAPI + "clusterroles")
	roleBindings        = ours(rbacAPI + "rolebindings")
	roles               = ours(rbacAPI + "roles")
	configMaps          = ours("/api/v1/configmaps")
	serviceAccounts     = ours("/api/v1/namespaces/kube-system/serviceaccounts")
	services            = ours("/api/v1/namespaces/kube-system/services")
	deployments         = ours("/apis/apps/v1/namespaces/kube-system/deployments")
	daemonSets          = ours("/apis/apps/v1/namespaces/kube-system/daemonsets")
	endpoints           = ours("/api/v1/namespaces/default/endpoints")
	endpointSlices      = ours("/apis/discovery.k8s.io/v1/namespaces/default/endpointslices")
)

// follow starts those of the watches that the session does not have yet.
func (s *session) follow(wanted []watched, changed func(watched)) {
	for _, what := range wanted {
		if slices.Contains(s.watching, what) {
			continue
		}
		s.watching = append(s.watching, what)
		s.watches.Go(func() {
			for retry := 100 * time.Millisecond; s.ctx.Err() == nil; retry = min(2*retry, lastRetry) {
				opened := time.Now()
				if s.stream(what, changed); time.Since(opened) > proofInterval {
					retry = firstRetry
				}
				select {
				case <-s.ctx.Done():
				case <-time.After(wait.Jitter(retry, 0.2)):
				}
			}
		})
	}
}

// stream reports a change whenever bytes arrive. A watch is only a trigger, so nothing in it is
// decoded or kept, and a tenant cannot make it cost memory.
func (s *session) stream(what watched, changed func(watched)) {
	request, err := http.NewRequestWithContext(s.ctx, http.MethodGet, s.at.url+what.path+"?watch=true&resourceVersion=0&"+what.query, nil)
	if err != nil {
		return
	}
	request.Header.Set("Accept", "application/vnd.kubernetes.protobuf;as=PartialObjectMetadata;g=meta.k8s.io;v=v1")
	// Past the client, because a watch has no deadline.
	response, err := s.http.Transport.RoundTrip(request)
	if err != nil {
		return
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return
	}
	// The start counts, because something may have happened while there was no watch. So does the
	// end, which may be the first sign of a dead replica.
	changed(what)
	for buffer := make([]byte, 512); err == nil; changed(what) {
		_, err = response.Body.Read(buffer)
	}
}
