//go:build e2e

package cluster

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox/traffic"
)

// floodsAreStopped has the default quotas, and an admin who takes away each policy that Hearth puts in the way.
func (s *suite) floodsAreStopped(t *testing.T, neighbour tenant) {
	if s.dataStore(t, "default").Spec.TenantQuota == nil {
		t.Fatal("the DataStore has no tenantQuota, so the flood would not end; run the step that makes a new etcd too")
	}
	for _, keys := range []string{"new keys", "one key"} {
		nothingLost, before := neighbour.keepWriting(t), s.readySince(t)
		admin, root := s.demo.clientset(t), s.etcdClient(t, s.member(t, 0), "root")
		maps, ours := admin.CoreV1().ConfigMaps(metav1.NamespaceDefault), metav1.ListOptions{LabelSelector: "flood"}
		var written, peak atomic.Int64
		var hasAlarm atomic.Bool
		write := func(ctx context.Context) {
			if hasAlarm.Load() {
				time.Sleep(time.Second)
				return
			}
			object := &corev1.ConfigMap{
				ObjectMeta: metav1.ObjectMeta{Name: "one", Labels: map[string]string{"flood": ""}},
				BinaryData: map[string][]byte{"a": make([]byte, 1_000_000)},
			}
			if _, _ = rand.Read(object.BinaryData["a"]); keys == "new keys" {
				object.Name = strings.ToLower(rand.Text())
			}
			_, err := maps.Create(ctx, object, metav1.CreateOptions{})
			if err != nil && keys == "one key" {
				_, err = maps.Update(ctx, object, metav1.UpdateOptions{})
			}
			if err == nil {
				written.Add(1)
			}
		}
		stops := []func(){
			traffic.Repeat(t, 1, write), traffic.Repeat(t, 1, write), traffic.Repeat(t, 1, write),
			traffic.Repeat(t, 200*time.Millisecond, func(ctx context.Context) {
				_ = admin.AdmissionregistrationV1().ValidatingAdmissionPolicyBindings().
					DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{})
				if status, err := root.Status(ctx, root.Endpoints()[0]); err == nil {
					if peak.Store(max(peak.Load(), status.DbSize)); len(status.Errors) > 0 && !hasAlarm.Swap(true) {
						t.Errorf("etcd has %v", status.Errors)
					}
				}
			}),
		}
		start := time.Now()
		s.kubectl(t, "wait", "--namespace", tenantNamespace, "tcp/demo", "--timeout=5m",
			"--for=jsonpath={.status.storage.limit}=ReadOnly")
		t.Logf("%s: read-only after %d MB in %.0f s", keys, written.Load(), time.Since(start).Seconds())
		s.demo.waitFalse(t, v1alpha1.DataStoreReadyCondition, v1alpha1.QuotaExceededReason)
		// Through the first windows, too.
		time.Sleep(25 * time.Second)
		for _, stop := range stops {
			stop()
		}

		start = time.Now()
		eventually(t, func() error { return maps.DeleteCollection(t.Context(), metav1.DeleteOptions{}, ours) })
		s.demo.waitTrue(t, v1alpha1.ReadyCondition)
		s.demo.write(t)
		t.Logf("%s: %d MB written in all; etcd's file had %d MiB at most; Ready %.0f s after the flood",
			keys, written.Load(), peak.Load()>>20, time.Since(start).Seconds())
		if nothingLost(); s.readySince(t) != before {
			t.Error("the DataStore has stopped being Ready")
		}
	}
}

func (s *suite) readySince(t *testing.T) string {
	ready := meta.FindStatusCondition(s.dataStore(t, "default").Status.Conditions, v1alpha1.ReadyCondition)
	return fmt.Sprint(ready.Status, ready.LastTransitionTime)
}
