package sandbox

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// operatorGroup has no rights. It marks the requests that the management cluster audits.
const operatorGroup = "sandbox:operators"

// Operator is the real operator program, with no rights but those in config/rbac/role.yaml.
type Operator struct {
	// Namespace is its own namespace, where DataStores live.
	Namespace string
	// User is its name in the management cluster, and Kubeconfig the file with its credential.
	User, Kubeconfig string
	// HealthAddress and MetricsAddress serve plain HTTP.
	HealthAddress, MetricsAddress string
	// Flags come last on its command line at the next Start, so they override the sandbox's own.
	// Leader election is off unless they turn it on.
	Flags []string
	// Program, if set, runs in place of the one that is built from this source.
	Program string
	// Process is the current run.
	Process *Process
	// LogFile holds the output of all runs.
	LogFile string

	sandbox *Sandbox
	watched []string
}

// NewOperator makes the operator's namespace and grants its roles, in the watched namespaces or,
// given none, in all. It does not start it.
func (s *Sandbox) NewOperator(ctx context.Context, namespace string, watched ...string) (_ *Operator, err error) {
	o := &Operator{Namespace: namespace, User: "operator:" + namespace, sandbox: s, watched: watched}
	if _, o.Kubeconfig, err = s.AddUser(o.User, operatorGroup); err != nil {
		return nil, err
	}
	if err := client.IgnoreAlreadyExists(s.CreateNamespace(ctx, namespace)); err != nil {
		return nil, err
	}
	return o.Replica(), o.grantRoles(ctx)
}

// Replica is another, stopped, copy of the operator.
func (o *Operator) Replica() *Operator {
	replica, host := *o, o.sandbox.NewAddress()
	replica.HealthAddress, replica.MetricsAddress = net.JoinHostPort(host, "8081"), net.JoinHostPort(host, "8443")
	replica.Flags, replica.Process = slices.Clone(o.Flags), nil
	replica.LogFile = filepath.Join(o.sandbox.Dir, "operator-"+host+".log")
	return &replica
}

func (o *Operator) grantRoles(ctx context.Context) error {
	manifests, err := os.ReadFile(filepath.Join(Root(), "config", "rbac", "role.yaml"))
	if err != nil {
		return err
	}
	var objects []client.Object
	for decoder := yaml.NewYAMLToJSONDecoder(bytes.NewReader(manifests)); ; {
		var role rbacv1.Role
		if err := decoder.Decode(&role); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		objects = append(objects, o.grant(role)...)
	}
	for _, object := range objects {
		if err := client.IgnoreAlreadyExists(o.sandbox.Client.Create(ctx, object)); err != nil {
			return err
		}
	}
	return nil
}

// grant returns a Role or ClusterRole and its bindings.
func (o *Operator) grant(role rbacv1.Role) []client.Object {
	subjects := []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: o.User}}
	ref := rbacv1.RoleRef{Kind: role.Kind, Name: role.Name}
	name := role.Name + ":" + o.Namespace
	bindIn := func(namespace string) client.Object {
		return &rbacv1.RoleBinding{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}, Subjects: subjects, RoleRef: ref,
		}
	}
	if role.Kind == "Role" {
		role.Namespace = o.Namespace
		return []client.Object{&role, bindIn(o.Namespace)}
	}
	objects := []client.Object{&rbacv1.ClusterRole{ObjectMeta: role.ObjectMeta, Rules: role.Rules}}
	if role.Name != "hearth-tenants" || len(o.watched) == 0 {
		return append(objects, &rbacv1.ClusterRoleBinding{
			ObjectMeta: metav1.ObjectMeta{Name: name}, Subjects: subjects, RoleRef: ref,
		})
	}
	for _, namespace := range o.watched {
		objects = append(objects, bindIn(namespace))
	}
	return objects
}

// Start starts the operator and waits until it is ready.
func (o *Operator) Start(ctx context.Context) error {
	program, err := BuildOperator()
	if err != nil {
		return err
	}
	args := []string{
		"--kubeconfig=" + o.Kubeconfig, "--operator-namespace=" + o.Namespace, "--leader-elect=false",
		"--health-probe-bind-address=" + o.HealthAddress, "--metrics-bind-address=" + o.MetricsAddress,
		"--metrics-secure=false",
	}
	if len(o.watched) > 0 {
		args = append(args, "--namespace="+strings.Join(o.watched, ","))
	}
	if o.Process, err = o.sandbox.Run(cmp.Or(o.Program, program), o.LogFile, append(args, o.Flags...)...); err != nil {
		return err
	}
	err = o.Process.await(ctx, func() error {
		_, err := get(ctx, http.DefaultClient, "http://"+o.HealthAddress+"/readyz")
		return err
	})
	if err != nil {
		return fmt.Errorf("starting the operator: %w\n%s", err, tail(o.LogFile, 20))
	}
	return nil
}

// Stop stops the operator as a rollout would. Process.Kill is a crash.
func (o *Operator) Stop() {
	if o.Process != nil {
		o.Process.Stop(30 * time.Second)
	}
}

// Restart stops the operator, if it runs, and starts it.
func (o *Operator) Restart(ctx context.Context) error {
	o.Stop()
	return o.Start(ctx)
}

// Metrics is what a scrape returns now.
func (o *Operator) Metrics(ctx context.Context) (string, error) {
	return get(ctx, http.DefaultClient, "http://"+o.MetricsAddress+"/metrics")
}

// Log is the output of all runs so far.
func (o *Operator) Log() string {
	content, _ := os.ReadFile(o.LogFile)
	return string(content)
}

// CheckLog checks the output of all runs so far.
func (o *Operator) CheckLog() error { return CheckLog(o.Log()) }

// signsOfABug come from the Go runtime, from the Kubernetes libraries, and from soot.
var signsOfABug = []string{
	"WARNING: DATA RACE", "\npanic: ", "\nfatal error: ", "Observed a panic", "Recovered from a panic",
}

// CheckLog fails if an operator's log reports a data race, a crash, or a panic that it survived.
func CheckLog(log string) error {
	log = "\n" + log
	for _, sign := range signsOfABug {
		if at := strings.Index(log, sign); at >= 0 {
			return fmt.Errorf("the operator's log has:\n%s", log[at:min(len(log), at+8000)])
		}
	}
	return nil
}

// Requests are all that the operator has asked of the management cluster.
func (o *Operator) Requests() (Requests, error) {
	requests, err := readAuditLog(o.sandbox.auditLog())
	return requests.By(o.User), err
}
