package restore

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/backup"
	"hearth.dev/hearth/controllers/internal/backup/archive"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/status"
	"hearth.dev/hearth/resources"
)

// maxRestores is how many completed restores are remembered beside a tenant's data.
const maxRestores = 256

// load ends with the restore at Starting, or fails.
func (r *Reconciler) load(
	ctx context.Context, restore *v1alpha1.TenantRestore, tcp *v1alpha1.TenantControlPlane,
) error {
	if restore.Status.Stage == "" {
		if err := r.enter(ctx, restore, v1alpha1.RestoreChecking); err != nil {
			return err
		}
	}
	if status.IsPaused(tcp) {
		return resources.Problemf(v1alpha1.PausedReason, "the restore waits until the tenant is no longer paused")
	}
	job := &job{Reconciler: r, restore: restore, tcp: tcp}
	if !resources.BelongsTo(restore, tcp) {
		if err := job.leaveLostStore(ctx); err != nil {
			return err
		}
	}
	var err error
	if job.store, job.driver, err = r.DataStores.Of(ctx, r.Live, tcp); err != nil {
		return err
	}
	if status.IsInitialRestore(restore, tcp) {
		return job.fillNewTenant(ctx)
	} else if resources.BelongsTo(restore, tcp) {
		// It must never run over live data, as it could when a tool has copied it with its tenant.
		return resources.Problemf(v1alpha1.RestoringReason, "this was for an earlier restoreFrom, and is being deleted")
	}
	return job.replaceData(ctx)
}

// job is one try at a restore. It keeps nothing that the next try needs.
type job struct {
	*Reconciler
	restore *v1alpha1.TenantRestore
	tcp     *v1alpha1.TenantControlPlane
	store   *v1alpha1.DataStore
	driver  storage.Driver
}

// source is an archive that has been downloaded and checked whole. What is loaded is these same bytes.
type source struct {
	backup.Archive
	archive.Manifest
	totals archive.Totals
	file   *backup.SpoolFile
}

// locate finds the archive, and reads only its manifest. That is enough for most refusals.
func (j *job) locate(ctx context.Context) (s source, err error) {
	object, name := &v1alpha1.TenantBackup{}, j.restore.Spec.BackupRef.Name
	key := client.ObjectKey{Namespace: j.tcp.Namespace, Name: name}
	if err := j.Client.Get(ctx, key, object); client.IgnoreNotFound(err) != nil {
		return s, err
	} else if err != nil {
		return s, resources.Problemf(v1alpha1.BackupNotFoundReason, "there is no TenantBackup %s in this namespace; "+
			"if an earlier namespace made the archive, add that to adopt in the BackupStore", name)
	}
	if s.Archive, err = j.Stores.Resolve(ctx, object); err != nil {
		return s, err
	}
	_, err = s.Bucket.Get(ctx, s.Path.String(), func(content io.Reader) error {
		reader, err := archive.Open(content, s.Keys, s.Path)
		if err == nil {
			s.Manifest = reader.Manifest
		}
		return err
	})
	return s, err
}

// download checks the archive while it spools it. Unless it fails, the caller closes the file.
func (j *job) download(ctx context.Context, s source) (_ source, err error) {
	if s.file, err = j.Spool.Create(); err != nil {
		return s, err
	}
	if _, err = s.Bucket.Get(ctx, s.Path.String(), func(content io.Reader) error {
		reader, err := archive.Open(io.TeeReader(content, s.file), s.Keys, s.Path)
		if err != nil {
			return err
		} else if !reader.Manifest.TakenAt.Equal(s.TakenAt) {
			// The checks so far were of another archive.
			return status.ErrStale
		}
		s.totals, err = reader.Check()
		return err
	}); err != nil {
		s.file.Close()
	}
	return s, err
}

func (j *job) read(ctx context.Context, id string) (storage.Ledger, error) {
	ledger, err := j.driver.Read(ctx, id)
	if err != nil {
		return ledger, fmt.Errorf("reading from the DataStore %s: %w", j.store.Name, err)
	}
	return ledger, nil
}

func (j *job) holds(ledger storage.Ledger) bool {
	return ledger.Hold != nil && ledger.Hold.UID == j.restore.UID
}

// hold takes the hold, unless this restore has it, and returns the ledger with it.
func (j *job) hold(ctx context.Context, ledger storage.Ledger) (storage.Ledger, error) {
	if j.holds(ledger) {
		return ledger, nil
	}
	hold := storage.Hold{ID: rand.Text(), Name: j.restore.Name, UID: j.restore.UID, Since: j.Clock.Now().UTC()}
	if err := j.driver.SetHold(ctx, ledger, &hold); err != nil {
		return ledger, err
	}
	held, err := j.read(ctx, ledger.ID)
	if err == nil && !j.holds(held) {
		err = status.ErrStale
	}
	return held, err
}

// completion is the record that this restore, or one of its name and backup, has left beside the data.
func (j *job) completion(ledger storage.Ledger) *storage.Restore {
	at := slices.IndexFunc(ledger.Restores, func(done storage.Restore) bool {
		return done.Name == j.restore.Name && done.Backup == j.restore.Spec.BackupRef.Name
	})
	if at < 0 {
		return nil
	}
	return &ledger.Restores[at]
}

// write replaces the data, and returns the record of that.
func (j *job) write(
	ctx context.Context, s source, ledger storage.Ledger, rewrite func(storage.Entries) storage.Entries,
) (*storage.Restore, error) {
	if err := j.enter(ctx, j.restore, v1alpha1.RestoreLoading); err != nil {
		return nil, err
	}
	reader, err := archive.Open(s.file.Content(), s.Keys, s.Path)
	if err != nil {
		return nil, err
	}
	done := storage.Restore{
		Name: j.restore.Name, Backup: j.restore.Spec.BackupRef.Name, Undo: j.restore.Status.UndoBackup,
		At: j.Clock.Now().UTC().Truncate(time.Second),
	}
	restores := mergeRestores(ledger.Restores, s.Restores, []storage.Restore{done})
	if err := j.driver.Load(ctx, ledger, rewrite(reader.Entries()), s.History, restores); err != nil {
		return nil, fmt.Errorf("loading into the DataStore %s: %w", j.store.Name, err)
	}
	return &done, nil
}

// mergeRestores forgets none that the live data or the archive knows of, since going back must not make one run again.
func mergeRestores(lists ...[]storage.Restore) []storage.Restore {
	var all []storage.Restore
	for _, done := range slices.Concat(lists...) {
		if !slices.ContainsFunc(all, func(r storage.Restore) bool { return r.Name == done.Name && r.Backup == done.Backup }) {
			all = append(all, done)
		}
	}
	slices.SortStableFunc(all, func(a, b storage.Restore) int { return a.At.Compare(b.At) })
	return all[max(0, len(all)-maxRestores):]
}

// finish hands the tenant back to its reconciler. Done is nil if there was nothing to load.
func (j *job) finish(ctx context.Context, done *storage.Restore) error {
	return status.Update(ctx, j.Writer, j.restore, func() error {
		if setStage(j.restore, v1alpha1.RestoreStarting); done != nil {
			j.restore.Status.LoadedAt, j.restore.Status.UndoBackup = new(metav1.NewTime(done.At)), done.Undo
		}
		return nil
	})
}
