//go:build e2e

package cluster

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/internal/sandbox"
)

const (
	operatorNamespace  = "hearth-system"
	tenantNamespace    = "hearth-e2e"
	unwatchedNamespace = "hearth-e2e-unwatched"
	// deniedNamespace is where a test takes a right away.
	deniedNamespace = "hearth-e2e-denied"

	// patience allows for image pulls and for a busy machine.
	patience = 5 * time.Minute
)

var must = sandbox.Must

var imageArchive = filepath.Join(sandbox.Root(), "dist", "hearth-image.tar")

type suite struct {
	// cli and client are an administrator's, in the management cluster.
	cli
	client client.Client
	// node is nil on a cluster that was given.
	node         *node.Cluster
	version      string
	chart, image string

	// demo lives through most steps.
	demo  tenant
	audit audit
}

func newSuite(t *testing.T) *suite {
	s := &suite{chart: os.Getenv("HEARTH_E2E_CHART"), image: os.Getenv("HEARTH_E2E_IMAGE")}
	if s.chart == "" || s.image == "" {
		t.Fatal("run these tests with make e2e")
	}
	var err error
	s.programs, err = sandbox.FindPrograms(t.Context())
	must(t, err)
	s.kubeconfig, s.version = givenKubeconfig, s.programs.Version
	if givenKubeconfig == "" {
		s.startNode(t)
	}
	s.prepare(t)
	s.demo = s.tenant(tenantNamespace, "demo")
	return s
}

// prepare connects to a management cluster that has no Hearth yet.
func (s *suite) prepare(t *testing.T) {
	config, err := clientcmd.BuildConfigFromFlags("", s.kubeconfig)
	must(t, err)
	config.QPS = -1
	s.client = sandbox.NewClient(t, config)

	// The last steps remove Hearth with all its tenants.
	crd := client.ObjectKey{Name: "tenantcontrolplanes.hearth.dev"}
	if err := s.client.Get(t.Context(), crd, &apiextensionsv1.CustomResourceDefinition{}); !apierrors.IsNotFound(err) {
		t.Fatalf("these tests need a cluster without Hearth, and the CRD %s is not absent (error: %v)", crd.Name, err)
	}
	for _, name := range []string{operatorNamespace, tenantNamespace, unwatchedNamespace, deniedNamespace} {
		must(t, s.client.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
			Name: name, Labels: map[string]string{"pod-security.kubernetes.io/enforce": "restricted"},
		}}))
	}
}

func (s *suite) startNode(t *testing.T) {
	ctx := limited(t)
	var err error
	s.node, err = node.Start(ctx, s.programs.Path)
	must(t, err)
	must(t, s.node.LoadArchive(ctx, imageArchive))
	s.kubeconfig = s.node.Kubeconfig
}

func (s *suite) needOwnNode(t *testing.T, why string) {
	t.Helper()
	if s.node == nil {
		t.Skip("SKIPPED on a given cluster: " + why)
	}
}

// skipIfShort is for steps that mostly wait, and use no right of the operator's that the others do not.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("SKIPPED with -short: make e2e runs it")
	}
}

// describe logs the state of the cluster after a failure.
func (s *suite) describe(t *testing.T) {
	for _, args := range [][]string{
		{"get", "pods,hearth", "--all-namespaces", "--output=wide"},
		{"events", "--all-namespaces", "--types=Warning"},
		{"logs", "--namespace", operatorNamespace, "--selector=app.kubernetes.io/name=hearth", "--tail=40"},
	} {
		output, err := s.try(t, "kubectl", args...)
		t.Logf("kubectl %s: %v\n%s", args[0], err, output)
	}
}

// limited is a context for calls that would otherwise wait for ever.
func limited(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

// eventually waits until check returns nil.
func eventually(t *testing.T, check func() error) {
	t.Helper()
	var last error
	const interval = 500 * time.Millisecond
	err := wait.PollUntilContextTimeout(t.Context(), interval, patience, true, func(context.Context) (bool, error) {
		last = check()
		return last == nil, nil
	})
	if err != nil {
		t.Fatalf("%v: %v", err, last)
	}
}

// pods returns the pods with those labels, terminating ones included, in the order of their names.
func (s *suite) pods(t *testing.T, namespace string, labels client.MatchingLabels) []corev1.Pod {
	t.Helper()
	var list corev1.PodList
	must(t, s.client.List(t.Context(), &list, client.InNamespace(namespace), labels))
	return list.Items
}

// awaitPods waits until there are exactly count pods, all ready.
func (s *suite) awaitPods(t *testing.T, namespace string, labels client.MatchingLabels, count int) (pods []corev1.Pod) {
	t.Helper()
	eventually(t, func() error {
		if pods = s.pods(t, namespace, labels); len(pods) != count || slices.ContainsFunc(pods, unready) {
			return fmt.Errorf("want %d ready pods with %v, and no other; there are %d in all", count, labels, len(pods))
		}
		return nil
	})
	return pods
}

func unready(pod corev1.Pod) bool {
	return pod.DeletionTimestamp != nil ||
		!slices.ContainsFunc(pod.Status.Conditions, func(condition corev1.PodCondition) bool {
			return condition.Type == corev1.PodReady && condition.Status == corev1.ConditionTrue
		})
}
