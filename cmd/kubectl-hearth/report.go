package main

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
	"sigs.k8s.io/yaml"

	"hearth.dev/hearth/api/v1alpha1"
)

// logLines is how much of each container's log a report has.
const logLines = 2000

func (p *plugin) report() *cobra.Command {
	var file, operatorNamespace string
	command := p.command("report [NAME]", "Write one archive for a bug report, with no key or token in it",
		"  kubectl hearth report demo\n  kubectl hearth report   # all tenants of the namespace",
		func(ctx context.Context, name string) error {
			if name != "" {
				if _, err := p.tenant(ctx, name); err != nil {
					return err
				}
			}
			if file == "" {
				file = stamped("hearth-report") + ".tar.gz"
			}
			out, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600) //nolint:gosec // The user has named it.
			if err != nil {
				return withNext(err, "Choose another --file.")
			}
			zipped := gzip.NewWriter(out)
			r := &reporter{plugin: p, archive: tar.NewWriter(zipped), tenant: name, added: map[types.UID]bool{}}
			r.gather(ctx, cleanName(operatorNamespace))
			if err := errors.Join(r.failure, ctx.Err(), r.archive.Close(), zipped.Close(), out.Close()); err != nil {
				return errors.Join(err, os.Remove(file))
			}
			if len(r.missing) > 0 {
				p.say(fmt.Sprintf("%d parts could not be read. The archive's missing.txt says why.", len(r.missing)))
			}
			p.say("It has no Secret's content. It has names, addresses and logs, so look through it before you share it.")
			_, err = fmt.Fprintln(p.Out, file)
			return err
		})
	command.Flags().StringVar(&file, "file", "", "The archive to write. The default is hearth-report-TIME.tar.gz.")
	command.Flags().StringVar(&operatorNamespace, "operator-namespace", "hearth-system", "Where Hearth is installed.")
	return command
}

// reporter takes what the caller may read, and notes the rest.
type reporter struct {
	*plugin
	archive *tar.Writer
	// tenant is empty for all of the namespace.
	tenant  string
	added   map[types.UID]bool
	missing []string
	failure error
}

func (r *reporter) gather(ctx context.Context, operatorNamespace string) {
	server, err := r.clientset.Discovery().ServerVersion()
	if r.note("the server's version", err) {
		r.add("versions.txt", fmt.Sprintf("kubectl-hearth %s\nKubernetes %s\n", version, server))
	}
	here, ours := client.InNamespace(r.namespace), client.MatchingLabels{v1alpha1.ManagedByLabel: v1alpha1.ManagedBy}
	secrets := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "SecretList"}}
	for _, list := range []client.ObjectList{
		&v1alpha1.TenantControlPlaneList{}, &v1alpha1.KubeconfigList{}, &v1alpha1.TenantBackupList{},
		&v1alpha1.TenantRestoreList{}, &v1alpha1.TenantPoolList{}, &v1alpha1.TenantClaimList{},
	} {
		r.addAll(ctx, list, r.concerns, here)
	}
	for _, list := range []client.ObjectList{&appsv1.DeploymentList{}, &corev1.PodList{}, &corev1.ServiceList{}, secrets} {
		r.addAll(ctx, list, r.concerns, here, ours)
	}
	r.addAll(ctx, &corev1.EventList{}, r.concerns, here)

	there, all := client.InNamespace(operatorNamespace), func(client.Object) bool { return true }
	r.addAll(ctx, &v1alpha1.DataStoreList{}, all, there)
	r.addAll(ctx, &v1alpha1.BackupStoreList{}, all, there)
	r.addAll(ctx, &corev1.PodList{}, all, there, client.MatchingLabels{"app.kubernetes.io/name": "hearth"})
	r.addAll(ctx, &corev1.PodList{}, all, there, client.HasLabels{v1alpha1.DataStoreLabel})
	if len(r.missing) > 0 {
		r.add("missing.txt", strings.Join(r.missing, "\n")+"\n")
	}
}

// concerns keeps other tenants, and whatever else runs in the namespace, out of the report.
func (r *reporter) concerns(object client.Object) bool {
	of := object.GetLabels()[v1alpha1.TenantLabel]
	switch o := object.(type) {
	case *v1alpha1.TenantControlPlane:
		of = o.Name
	case *v1alpha1.Kubeconfig:
		of = o.Spec.TenantControlPlaneRef.Name
	case *v1alpha1.TenantBackup:
		of = o.Spec.TenantControlPlaneRef.Name
	case *v1alpha1.TenantRestore:
		of = o.Spec.TenantControlPlaneRef.Name
	case *v1alpha1.TenantClaim:
		of = o.Status.Tenant
	case *corev1.Event:
		return r.added[o.InvolvedObject.UID]
	}
	return r.tenant == "" || of == r.tenant
}

func (r *reporter) addAll(
	ctx context.Context, list client.ObjectList, wanted func(client.Object) bool, options ...client.ListOption,
) {
	listKind, _ := apiutil.GVKForObject(list, r.client.Scheme())
	kind := strings.TrimSuffix(listKind.Kind, "List")
	if !r.note("objects of the kind "+kind, r.client.List(ctx, list, options...)) {
		return
	}
	r.note(kind, meta.EachListItem(list, func(item runtime.Object) error {
		object, isObject := item.(client.Object)
		if !isObject || !wanted(object) {
			return nil
		}
		r.added[object.GetUID()] = true
		object.GetObjectKind().SetGroupVersionKind(listKind.GroupVersion().WithKind(kind))
		redactObject(object)
		content, err := yaml.Marshal(object)
		name := path.Join(object.GetNamespace(), strings.ToLower(kind), object.GetName())
		r.add(name+".yaml", string(content))
		if pod, isPod := object.(*corev1.Pod); isPod {
			r.addLogs(ctx, pod, name)
		}
		return err
	}))
}

// addLogs leaves out containers that patches have added, since nothing is known of what they print.
func (r *reporter) addLogs(ctx context.Context, pod *corev1.Pod, name string) {
	known := []string{
		"kube-apiserver", "kube-controller-manager", "kube-scheduler", "konnectivity-server", "etcd", "manager",
	}
	for _, container := range pod.Status.ContainerStatuses {
		for suffix, previous := range map[string]bool{".log": false, ".previous.log": true} {
			if !slices.Contains(known, container.Name) || previous && container.RestartCount == 0 {
				continue
			}
			brief, cancel := context.WithTimeout(ctx, 20*time.Second)
			content, err := r.clientset.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, &corev1.PodLogOptions{
				Container: container.Name, Previous: previous, TailLines: new(int64(logLines)), LimitBytes: new(int64(8 << 20)),
			}).DoRaw(brief)
			if cancel(); r.note("the log of "+pod.Name+"/"+container.Name, err) {
				r.add(name+"."+container.Name+suffix, r.ownLines(container.Name, string(content)))
			}
		}
	}
}

// ownLines drops what the operator has logged about other tenants.
func (r *reporter) ownLines(container, log string) string {
	if container != "manager" {
		return log
	}
	about := fmt.Sprintf(`"namespace":%q`, r.namespace)
	if r.tenant != "" {
		about = fmt.Sprintf(`"name":%q,%s`, r.tenant, about)
	}
	return strings.Join(slices.DeleteFunc(strings.SplitAfter(log, "\n"), func(line string) bool {
		isOfATenant := strings.Contains(line, `"Tenant`) || strings.Contains(line, `"Kubeconfig":`)
		return isOfATenant && !strings.Contains(line, about)
	}), "")
}

// note reports whether a part has been read.
func (r *reporter) note(part string, err error) bool {
	if err != nil {
		r.missing = append(r.missing, part+": "+err.Error())
	}
	return err == nil
}

// add is the only way into the archive, so that nothing gets there unredacted.
func (r *reporter) add(name, content string) {
	content = redactText(content)
	header := &tar.Header{
		Name: path.Join("hearth-report", name), Mode: 0o600, Size: int64(len(content)), ModTime: time.Now(),
	}
	headerErr := r.archive.WriteHeader(header)
	_, err := r.archive.Write([]byte(content))
	r.failure = cmp.Or(r.failure, headerErr, err)
}
