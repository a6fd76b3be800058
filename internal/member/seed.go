package member

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"

	"go.etcd.io/bbolt"
)

// seed gives an empty data directory a database that has been compacted to the revision, as "etcdutl snapshot restore
// --bump-revision --mark-compacted" would. A client that watches from a revision which etcd has not reached hears
// nothing, so a tenant can only come to a store that is ahead of its last one.
func seed(dataDir string, revision uint64) error {
	member, draft := filepath.Join(dataDir, "member"), filepath.Join(dataDir, "seed")
	if revision == 0 || exists(member) {
		return nil
	}
	if err := errors.Join(os.RemoveAll(draft), os.MkdirAll(filepath.Join(draft, "snap"), 0o700)); err != nil {
		return err
	}
	db, err := bbolt.Open(filepath.Join(draft, "snap", "db"), 0o600, nil)
	if err != nil {
		return err
	}
	if err := errors.Join(db.Update(func(tx *bbolt.Tx) error {
		meta, err := tx.CreateBucket([]byte("meta"))
		if err != nil {
			return err
		}
		// etcd stores a revision as its main part, an underscore and its sub-revision.
		stored := binary.BigEndian.AppendUint64(append(binary.BigEndian.AppendUint64(nil, revision), '_'), 0)
		return errors.Join(meta.Put([]byte("scheduledCompactRev"), stored), meta.Put([]byte("finishedCompactRev"), stored),
			meta.Put([]byte("storageVersion"), []byte("3.6.0")))
	}), db.Close()); err != nil {
		return err
	}
	return os.Rename(draft, member)
}
