// Package seed is the subcommand that starts a new etcd at a high revision. A client that watches from a revision
// which etcd has not reached hears nothing, so a tenant can only move to a store that is ahead of its last one.
package seed

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"go.etcd.io/bbolt"
)

// Command is the operator's first argument. The data directory and the revision follow.
const Command = "seed-etcd"

// Main returns the exit code.
func Main(args []string) int {
	err := errors.New("usage: hearth " + Command + " DATA-DIRECTORY REVISION")
	if len(args) == 2 {
		if revision, parseErr := strconv.ParseUint(args[1], 10, 63); parseErr == nil {
			err = Write(args[0], revision)
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

// Write gives an empty data directory a database that has been compacted to the revision, as "etcdutl snapshot
// restore --bump-revision --mark-compacted" would. Every member must get the same one. It leaves a member's data alone.
func Write(dataDir string, revision uint64) error {
	member, draft := filepath.Join(dataDir, "member"), filepath.Join(dataDir, "seed")
	if _, err := os.Stat(member); !errors.Is(err, os.ErrNotExist) {
		return err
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
