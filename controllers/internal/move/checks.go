package move

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/datastore"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/accepted"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// openSource fails unless the source has the data, for this tenant alone.
func (j *job) openSource(ctx context.Context) (*side, error) {
	source, err := j.open(ctx, j.location.Store)
	if err == nil {
		err = checkMarked(source)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; if the data there is gone for good, create a TenantRestore, "+
			"which loads a backup into the DataStore %s", err, j.tcp.Spec.DataStoreRef.Name)
	}
	return source, cmp.Or(datastore.CheckReady(source.store), checkSource(j.tcp, source.ledger, j.location.Move))
}

func checkMarked(s *side) error {
	if s.ledger.Marked {
		return nil
	}
	return resources.Problemf(v1alpha1.DataMissingReason,
		"the DataStore %s has no data under /%s/", s.store.Name, s.ledger.ID)
}

func checkSource(tcp *v1alpha1.TenantControlPlane, ledger storage.Ledger, move *datastore.Move) error {
	for _, claim := range ledger.Claims {
		if claim.UID != tcp.UID {
			return resources.Problemf(v1alpha1.AlreadyClaimedReason,
				"the tenant %s also claims this data, and Hearth cannot stop its pods; if its cluster is gone, drop the claim",
				claim)
		}
	}
	switch {
	case !ledger.Holds(tcp.UID):
		return resources.Problemf(v1alpha1.PendingReason, "the tenant has yet to claim its data")
	case ledger.Hold != nil && !isFence(ledger, move):
		return resources.Problemf(v1alpha1.RestoringReason, "the data is on hold; DataStoreReady says for what")
	}
	return nil
}

// openTarget fails unless the target takes the tenant, and has nothing of it but this move's copy.
func (j *job) openTarget(ctx context.Context) (*side, error) {
	store, err := j.Stores.Get(ctx, j.tcp.Spec.DataStoreRef.Name)
	if err == nil {
		err = datastore.CheckTakes(store, j.tcp)
	}
	if err != nil {
		return nil, err
	}
	target, err := j.open(ctx, store.Name)
	if err != nil {
		return nil, err
	}
	return target, checkVacant(store.Name, target.ledger, j.location.Move)
}

func checkVacant(store string, ledger storage.Ledger, move *datastore.Move) error {
	if isCopy(ledger, move) || !ledger.Marked && ledger.Hold == nil && len(ledger.Claims) == 0 {
		return nil
	}
	return resources.Problemf(v1alpha1.MoveRefusedReason,
		"the DataStore %s has data under /%s/ that this move has not written; either it names the same etcd as the "+
			"source, or it keeps an older copy, which you must erase yourself", store, ledger.ID)
}

// checkAccepted holds up a move that comes with an edit which is refused, because an edit takes effect whole.
func (j *job) checkAccepted(ctx context.Context) error {
	stored := &corev1.Secret{}
	key := client.ObjectKey{Namespace: j.tcp.Namespace, Name: accepted.SecretName(j.tcp.Name)}
	if err := j.Live.Get(ctx, key, stored); client.IgnoreNotFound(err) != nil {
		return err
	}
	last, _ := accepted.Decode(stored.Data[accepted.Key], j.tcp.Status.AcceptedSpec)
	inEffect, inEffectErr := json.Marshal(last.InEffect(j.tcp).Spec)
	asked, askedErr := json.Marshal(j.tcp.Spec)
	if err := errors.Join(inEffectErr, askedErr); err != nil || bytes.Equal(inEffect, asked) {
		return err
	}
	return resources.Problemf(v1alpha1.PendingReason,
		"the move waits for the rest of the spec to be accepted; RolledOut says why it is not")
}

// maxDown is the number of workers. Without this limit, a tenant that is down and must try again would queue behind
// all that have yet to start.
const maxDown = 3

func (j *job) awaitTurn(ctx context.Context) error {
	tenants, err := j.Stores.Tenants(ctx, j.location.Store)
	down := slices.DeleteFunc(tenants, func(tcp v1alpha1.TenantControlPlane) bool {
		return tcp.UID == j.tcp.UID || !status.IsDownForMove(&tcp) || status.IsPaused(&tcp) ||
			tcp.Status.Move.From != j.location.Store
	})
	if err != nil || len(down) < maxDown {
		return err
	}
	return resources.Problemf(v1alpha1.MigratingReason, "waiting for other tenants to leave the DataStore first")
}

// revisionToReach is zero if the target need not be written up to the source's revision. A client that watches from a
// revision which the target has yet to reach would hear nothing.
func revisionToReach(tcp *v1alpha1.TenantControlPlane, source, target int64) (int64, error) {
	switch gap := source - target; {
	case gap < 0:
		return 0, nil
	case gap <= storage.MaxAdvance:
		return source + 1, nil
	case tcp.Spec.AcceptClientRestart:
		return 0, nil
	}
	return 0, resources.Problemf(v1alpha1.RevisionBehindReason,
		"the DataStore %s is far behind the revisions that the tenant's clients have seen, so their watches would stay "+
			"silent; use a DataStore that Hearth has created later than the source, or set spec.acceptClientRestart and "+
			"then restart every kubelet and controller", tcp.Spec.DataStoreRef.Name)
}
