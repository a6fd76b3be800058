package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
)

// move grows one tenant, and at each size takes it to a new managed etcd of one member.
func (b *bench) move(ctx context.Context, s *nodeSite) error {
	const name = "moving"
	if err := errors.Join(s.restartOperator(ctx), s.liftQuota(ctx)); err != nil {
		return err
	}
	if _, err := s.createUntil(ctx, ready, name); err != nil {
		return err
	}
	admin, err := s.admin(ctx, name)
	if err != nil {
		return err
	}
	before, from := operatorMemory("VmRSS"), v1alpha1.DefaultDataStoreName
	var filled int
	var outages []time.Duration
	for _, megabytes := range []int{50, 500} {
		size, to := fmt.Sprint(megabytes, " MB: "), fmt.Sprint("to-", megabytes)
		log.Print(size, "filling a real tenant")
		if err := s.fill(ctx, name, megabytes-filled); err != nil {
			return err
		}
		if err := errors.Join(s.client.Create(ctx, newStore(to)), s.awaitDataStore(ctx, to)); err != nil {
			return err
		}
		outage, err := s.timeMove(ctx, admin, name, from, to)
		if err != nil {
			return err
		}
		filled, from, outages = megabytes, to, append(outages, outage)
		if megabytes == 50 {
			b.judge("move", size+"writes refused", outage.Seconds(), "s", 20)
		} else {
			b.note("move", size+"writes refused", outage.Seconds(), "s")
		}
		b.judge("move", size+"growth of the operator", (operatorMemory("VmHWM")-before)/mebibyte, "MiB", 64)
	}
	b.judge("move", "time from 50 to 500 MB", float64(outages[1])/float64(outages[0]), "times", 10)
	if err := s.remove(ctx, name); err != nil {
		return err
	}
	return s.client.DeleteAllOf(ctx, &v1alpha1.DataStore{}, client.InNamespace(operatorNamespace),
		client.HasLabels{"bench"})
}

func newStore(name string) *v1alpha1.DataStore {
	return &v1alpha1.DataStore{
		ObjectMeta: metav1.ObjectMeta{Namespace: operatorNamespace, Name: name, Labels: map[string]string{"bench": ""}},
		Spec: v1alpha1.DataStoreSpec{
			AllowedNamespaces: []string{"*"}, TenantQuota: new(resource.MustParse("1Gi")),
			Etcd: &v1alpha1.Etcd{Managed: &v1alpha1.ManagedEtcd{Replicas: 1}},
		},
	}
}

// timeMove returns the longest time between two writes that pass, for a client that tries ten times a second.
func (s *nodeSite) timeMove(
	ctx context.Context, admin kubernetes.Interface, name, from, to string,
) (longest time.Duration, err error) {
	tcp := s.tenant(name)
	edit := fmt.Appendf(nil, `{"spec": {"dataStoreRef": {"name": %q}, "move": {"from": %q}}}`, to, from)
	if err := s.client.Patch(ctx, tcp, client.RawPatch(types.MergePatchType, edit)); err != nil {
		return 0, err
	}
	passed := time.Now()
	err = poll(ctx, 100*time.Millisecond, func() bool {
		attempt, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		if _, err := admin.CoreV1().Secrets(metav1.NamespaceDefault).Create(attempt,
			&corev1.Secret{ObjectMeta: metav1.ObjectMeta{GenerateName: "bench-"}}, metav1.CreateOptions{}); err != nil {
			return false
		}
		longest, passed = max(longest, time.Since(passed)), time.Now()
		return s.cache.Get(ctx, client.ObjectKeyFromObject(tcp), tcp) == nil && tcp.Status.Storage.DataStore == to &&
			sandbox.Is(tcp, v1alpha1.MovedCondition, metav1.ConditionTrue)
	})
	if err != nil {
		err = fmt.Errorf("moving to %s: %w: %v", to, err,
			meta.FindStatusCondition(tcp.Status.Conditions, v1alpha1.MovedCondition))
	}
	return longest, err
}
