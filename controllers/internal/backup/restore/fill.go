package restore

import (
	"context"
	"encoding/json"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/retry"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup/archive"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/owned"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
)

// fillNewTenant lists the steps of a restoreFrom. The tenant's reconciler starts no pod until they are through.
func (j *job) fillNewTenant(ctx context.Context) error {
	s, err := j.locate(ctx)
	if err != nil {
		return err
	}
	target, err := j.targetOf(ctx, s.Manifest)
	if err != nil {
		return err
	}
	ledger, err := j.read(ctx, target.storageID)
	if err != nil {
		return err
	}
	spec, err := completeSpec(j.tcp.Spec, s.Manifest, ledger)
	if err != nil {
		return err
	}
	// Data that exists is newer than any backup. Data that has been lost takes a TenantRestore, so that no manifest
	// which is applied again can quietly take a tenant back.
	loads := !ledger.Marked && !target.hasHadData
	if loads && !datastore.HasData(j.tcp) {
		if err := datastore.CheckSchedulable(j.store); err != nil {
			return err
		}
	}
	if loads {
		if err := errors.Join(checkRunnable(s.History, spec), j.checkExclusive(ctx, ledger)); err != nil {
			return err
		}
		if s, err = j.admit(ctx, s, ledger, target.keepsIdentity); err != nil {
			return err
		}
		defer s.file.Close()
	}

	if err := j.reserve(ctx, target.storageID); err != nil {
		return err
	}
	if err := j.writeSpec(ctx, s.Manifest, ledger); err != nil {
		return err
	}
	done := j.completion(ledger)
	if loads {
		if ledger, err = j.hold(ctx, ledger); err != nil {
			return err
		}
		if done, err = j.write(ctx, s, ledger, target.rewrite); err != nil {
			return err
		}
	}
	if target.keepsIdentity {
		if done == nil {
			// The data is newer than the backup, and a Kubeconfig that has been deleted since must stay so.
			s.Kubeconfigs = nil
		}
		// Only now, so that no failure leaves the old CA over an empty cluster.
		if err := j.createObjects(ctx, s.Manifest); err != nil {
			return err
		}
	}
	return j.finish(ctx, done)
}

func (j *job) writeSpec(ctx context.Context, m archive.Manifest, ledger storage.Ledger) error {
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		if err := status.Refresh(ctx, j.Writer, j.tcp); err != nil {
			return err
		}
		spec, err := completeSpec(j.tcp.Spec, m, ledger)
		if err != nil {
			return err
		}
		return owned.Edit(ctx, j.Client, j.tcp, func() { j.tcp.Spec = spec })
	})
}

// completeSpec fills in what a spec with restoreFrom leaves out. The network needs no field: the marker holds it.
func completeSpec(
	spec v1alpha1.TenantControlPlaneSpec, m archive.Manifest, ledger storage.Ledger,
) (v1alpha1.TenantControlPlaneSpec, error) {
	archived := m.Accepted.Spec
	if ledger.Marked && ledger.History.Version != "" && ledger.History.Version != m.History.Version {
		archived.Version = ledger.History.Version
	}
	archived.Rollout, archived.Move, archived.AcceptClientRestart = v1alpha1.Rollout{}, nil, false
	if spec.RestoreFrom.Identity == v1alpha1.IdentityNew {
		archived = v1alpha1.TenantControlPlaneSpec{Version: archived.Version}
	}

	// Each field at the top is taken whole, from one or the other.
	fields := map[string]json.RawMessage{}
	for _, layer := range []v1alpha1.TenantControlPlaneSpec{archived, spec} {
		encoded, err := json.Marshal(layer)
		if err := errors.Join(err, json.Unmarshal(encoded, &fields)); err != nil {
			return spec, err
		}
	}
	var complete v1alpha1.TenantControlPlaneSpec
	encoded, err := json.Marshal(fields)
	err = errors.Join(err, json.Unmarshal(encoded, &complete))
	if service := &complete.Service; spec.RestoreFrom.Identity == v1alpha1.IdentityKeep &&
		service.Type == corev1.ServiceTypeNodePort && service.NodePort == 0 {
		// Workers and old kubeconfigs have this port.
		service.NodePort = m.NodePort
	}
	return complete, err
}
