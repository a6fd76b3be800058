package main

import (
	"encoding/json"
	"io"
	"net/http"
	"path"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	coordinationv1 "k8s.io/api/coordination/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/apiserver/pkg/authentication/user"

	"hearth.dev/hearth/api/v1alpha1"
)

const adminBindingPath = "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/" + v1alpha1.AdminGroup

// standIn is as much of a tenant's API server as soot uses. It keeps what is applied, tells
// watches of it, and gives admin.conf its rights only once the binding is there.
type standIn struct {
	// proved is called for each access review that passes.
	proved func(*http.Request)
	// writes counts those of all stand-ins.
	writes *atomic.Int64

	mu      sync.Mutex
	objects map[string][]byte
	watches []*subscription
}

// subscription is a watch. It ignores labels, because all that a stand-in holds is Hearth's.
type subscription struct {
	resource string
	selector fields.Selector
	events   chan []byte
}

func (w *subscription) offer(objectPath string, object []byte) {
	if path.Base(path.Dir(objectPath)) == w.resource &&
		w.selector.Matches(fields.Set{"metadata.name": path.Base(objectPath)}) {
		w.events <- slices.Concat([]byte(`{"type":"ADDED","object":`), object, []byte("}\n"))
	}
}

func (s *standIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	switch query := r.URL.Query(); {
	case path.Base(r.URL.Path) == "selfsubjectaccessreviews":
		s.review(w, r)
	case !slices.Contains(groupsOf(r), user.SystemPrivilegedGroup):
		w.WriteHeader(http.StatusForbidden)
	case r.Method == http.MethodPatch:
		s.apply(w, r)
	case r.Method == http.MethodPost && path.Base(r.URL.Path) == "serviceaccounts":
		s.writes.Add(1)
		account, _ := io.ReadAll(r.Body)
		w.Header().Set("Content-Type", r.Header.Get("Content-Type"))
		_, _ = w.Write(account)
	case r.Method != http.MethodGet:
		s.writes.Add(1)
		w.WriteHeader(http.StatusMethodNotAllowed)
	case query.Has("watch"):
		s.stream(w, r)
	case path.Base(path.Dir(r.URL.Path)) == "leases":
		_ = json.NewEncoder(w).Encode(coordinationv1.Lease{
			TypeMeta: metav1.TypeMeta{APIVersion: coordinationv1.SchemeGroupVersion.String(), Kind: "Lease"},
			Spec:     coordinationv1.LeaseSpec{HolderIdentity: new("stand-in"), RenewTime: new(metav1.NowMicro())},
		})
	case path.Base(r.URL.Path) == "leases":
		// The fleet has no workers.
		_ = json.NewEncoder(w).Encode(coordinationv1.LeaseList{
			TypeMeta: metav1.TypeMeta{APIVersion: coordinationv1.SchemeGroupVersion.String(), Kind: "LeaseList"},
		})
	case query.Has("labelSelector"):
		// Soot lists only the bindings of Kubeconfigs, and the fleet has none.
		kind := map[string]string{
			"clusterrolebindings": "ClusterRoleBindingList", "rolebindings": "RoleBindingList",
		}[path.Base(r.URL.Path)]
		_ = json.NewEncoder(w).Encode(map[string]string{"apiVersion": rbacv1.SchemeGroupVersion.String(), "kind": kind})
	default:
		if object := s.get(r.URL.Path); object != nil {
			_, _ = w.Write(object)
			return
		}
		w.WriteHeader(http.StatusNotFound)
		_, _ = io.WriteString(w, `{"apiVersion":"v1","kind":"Status","status":"Failure","reason":"NotFound","code":404}`)
	}
}

func groupsOf(r *http.Request) []string { return r.TLS.PeerCertificates[0].Subject.Organization }

func (s *standIn) get(objectPath string) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.objects[objectPath]
}

func (s *standIn) review(w http.ResponseWriter, r *http.Request) {
	allowed := slices.Contains(groupsOf(r), v1alpha1.AdminGroup) && s.get(adminBindingPath) != nil
	if allowed {
		s.proved(r)
	}
	_, _ = io.WriteString(w, `{"apiVersion":"authorization.k8s.io/v1","kind":"SelfSubjectAccessReview",`+
		`"status":{"allowed":`+strconv.FormatBool(allowed)+`}}`)
}

func (s *standIn) apply(w http.ResponseWriter, r *http.Request) {
	var object unstructured.Unstructured
	if err := json.NewDecoder(r.Body).Decode(&object); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	object.SetUID(uuid.NewUUID())
	object.SetResourceVersion(strconv.FormatInt(s.writes.Add(1), 10))
	stored, _ := object.MarshalJSON() // It came from JSON.
	s.mu.Lock()
	s.objects[r.URL.Path] = stored
	for _, watch := range s.watches {
		watch.offer(r.URL.Path, stored)
	}
	s.mu.Unlock()
	_, _ = w.Write(stored)
}

func (s *standIn) stream(w http.ResponseWriter, r *http.Request) {
	selector, err := fields.ParseSelector(r.URL.Query().Get("fieldSelector"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	// The buffer holds all that Hearth puts in a tenant.
	own := &subscription{path.Base(r.URL.Path), selector, make(chan []byte, 64)}
	s.mu.Lock()
	s.watches = append(s.watches, own)
	for objectPath, object := range s.objects {
		own.offer(objectPath, object)
	}
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.watches = slices.DeleteFunc(s.watches, func(other *subscription) bool { return other == own })
	}()
	for http.NewResponseController(w).Flush() == nil {
		select {
		case event := <-own.events:
			_, _ = w.Write(event)
		case <-r.Context().Done():
			return
		}
	}
}
