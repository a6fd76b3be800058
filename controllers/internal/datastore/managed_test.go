package datastore

import (
	"errors"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
	etcdresources "hearth.dev/hearth/resources/etcd"
)

// These call the steps themselves. A whole reconcile would look up the members' names in DNS.

func TestTheDefaultDataStoreGetsItsEtcdAndNeverASecondCA(t *testing.T) {
	t.Parallel()
	r, site := newReconciler(t)
	ctx, store, members := t.Context(), &v1alpha1.DataStore{}, &appsv1.StatefulSet{}
	named := func(name string) client.ObjectKey { return client.ObjectKey{Namespace: r.Stores.Namespace, Name: name} }
	r.ImageRepository, r.Default = "example.com", &v1alpha1.ManagedEtcd{Replicas: 1, StorageClassName: "fast"}
	r.PlatformUIDs, r.Default.Pod = true, &v1alpha1.Pod{
		Labels:      map[string]v1alpha1.LabelValue{"team": "a", v1alpha1.DataStoreLabel: "other"},
		Tolerations: []corev1.Toleration{{Key: "infra"}}, ImagePullSecrets: []corev1.LocalObjectReference{{Name: "mirror"}},
		NodeSelector: map[string]v1alpha1.LabelValue{"disk": "fast"}, PriorityClassName: "system-cluster-critical",
	}
	for _, name := range []string{"other", v1alpha1.DefaultDataStoreName, v1alpha1.DefaultDataStoreName} {
		sandbox.Must(t, r.createDefault(ctx, named(name)))
	}
	var all v1alpha1.DataStoreList
	if sandbox.Must(t, site.Client.List(ctx, &all, client.InNamespace(r.Stores.Namespace))); len(all.Items) != 1 {
		t.Fatalf("there are %d DataStores", len(all.Items))
	}
	sandbox.Must(t, site.Client.Get(ctx, named(v1alpha1.DefaultDataStoreName), store))

	sandbox.Eventually(t, func() error { _, err := r.applyManaged(ctx, store); return err })
	sandbox.Must(t, site.Client.Get(ctx, named(etcdresources.Name(store)), members))
	if *members.Spec.Replicas != 1 || store.Spec.TenantQuota == nil || !metav1.IsControlledBy(members, store) {
		t.Errorf("the StatefulSet is %+v", members)
	}

	template := members.Spec.Template
	if pod := template.Spec; template.Labels["team"] != "a" || template.Labels[v1alpha1.DataStoreLabel] != store.Name ||
		len(pod.Tolerations) != 1 || len(pod.ImagePullSecrets) != 1 || pod.NodeSelector["disk"] != "fast" ||
		pod.PriorityClassName == "" || len(pod.TopologySpreadConstraints) == 0 ||
		pod.SecurityContext.RunAsUser != nil || pod.SecurityContext.FSGroup != nil {
		t.Errorf("the members' template is %v", &template)
	}

	claim := members.Spec.VolumeClaimTemplates[0]
	claim.Namespace, claim.Labels = store.Namespace, members.Spec.Selector.MatchLabels
	sandbox.Must(t, errors.Join(r.checkVolumes(ctx, store), site.Client.Create(ctx, &claim)))
	if err := r.checkVolumes(ctx, store); err == nil || !strings.Contains(err.Error(), "its StorageClass is fast") {
		t.Errorf("an unbound claim: got %v", err)
	}

	pod := &corev1.Pod{ObjectMeta: members.Spec.Template.ObjectMeta, Spec: members.Spec.Template.Spec}
	pod.Namespace, pod.Name = store.Namespace, "member"
	pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: claim.Name})
	pod.OwnerReferences = []metav1.OwnerReference{
		*metav1.NewControllerRef(members, appsv1.SchemeGroupVersion.WithKind("StatefulSet")),
	}
	site.Rig(named(""), func(r *sandbox.Rigging) { r.Held = true })
	account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: store.Namespace, Name: "default"}}
	sandbox.Must(t, errors.Join(site.Client.Create(ctx, account), site.Client.Create(ctx, pod)))
	for words, reason := range map[string]string{
		"1 node(s) had untolerated taint(s)":               v1alpha1.MembersNotRunningReason,
		"pod has unbound immediate PersistentVolumeClaims": v1alpha1.VolumeUnboundReason,
	} {
		pod.Status.Conditions = []corev1.PodCondition{
			{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: corev1.PodReasonUnschedulable, Message: words},
		}
		sandbox.Must(t, site.Client.Status().Update(ctx, pod))
		sandbox.Eventually(t, func() error {
			if err := r.checkMembers(ctx, store); err == nil || status.ReasonOf(err) != reason {
				return errors.Join(errors.New(words+" does not give "+reason), err)
			}
			return nil
		})
	}

	ca := &corev1.Secret{}
	sandbox.Must(t, site.Client.Get(ctx, named(SecretName(store)), ca))
	sandbox.Must(t, site.Client.Delete(ctx, ca))
	sandbox.Eventually(t, func() error {
		if _, err := r.applyManaged(ctx, store); err == nil || status.ReasonOf(err) != v1alpha1.SecretsMissingReason {
			return errors.Join(errors.New("the CA is not missed"), err)
		}
		return nil
	})
}
