package metrics

import (
	"context"
	"errors"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

var (
	backupStoreCondition = prometheus.NewDesc("hearth_backupstore_condition_since_timestamp_seconds",
		"When the condition took this status.", []string{"namespace", "backupstore", "condition", "status", "reason"}, nil)
	restoreUnfinished = prometheus.NewDesc("hearth_restore_unfinished_since_timestamp_seconds",
		"When a TenantRestore that is not complete was created.", []string{"namespace", "restore", "tenant", "stage"}, nil)
)

func reportBackups(ctx context.Context, out chan<- prometheus.Metric, cache client.Reader) error {
	var stores v1alpha1.BackupStoreList
	var restores v1alpha1.TenantRestoreList
	if err := errors.Join(cache.List(ctx, &stores), cache.List(ctx, &restores)); err != nil {
		return err
	}
	for _, store := range stores.Items {
		series{out, &store}.conditions(backupStoreCondition, store.Status.Conditions)
	}
	for _, restore := range restores.Items {
		if stage := restore.Status.Stage; stage != v1alpha1.RestoreComplete {
			series{out, &restore}.timestamp(restoreUnfinished, &restore.CreationTimestamp,
				restore.Spec.TenantControlPlaneRef.Name, string(stage))
		}
	}
	return nil
}
