package backup

import (
	"errors"
	"io"
	"os"
	"sync/atomic"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// Spool keeps encrypted archives on disk, so that the DataStore and the bucket never wait for each other.
type Spool struct {
	// Limit is for all files together. The kubelet would evict an operator that overfilled its volume.
	Limit int64

	used atomic.Int64
}

// SpoolFile is written once, and then read as often as needed.
type SpoolFile struct {
	spool *Spool
	file  *os.File
	size  int64
}

// Create makes a file with no name, which so cannot outlive the operator.
func (s *Spool) Create() (*SpoolFile, error) {
	file, err := os.CreateTemp("", "hearth-spool-")
	if err != nil {
		return nil, spoolFailed(err)
	}
	return &SpoolFile{spool: s, file: file}, os.Remove(file.Name())
}

func (f *SpoolFile) Write(p []byte) (int, error) {
	if f.size += int64(len(p)); f.spool.used.Add(int64(len(p))) > f.spool.Limit {
		return 0, resources.Problemf(v1alpha1.SpoolFullReason,
			"the archives in progress are over the operator's limit of %d MiB; raise --backup-spool-size", f.spool.Limit>>20)
	}
	n, err := f.file.Write(p)
	if err != nil {
		return n, spoolFailed(err)
	}
	return n, nil
}

// Content starts at the beginning.
func (f *SpoolFile) Content() *io.SectionReader { return io.NewSectionReader(f.file, 0, f.size) }

// Close gives the room back. It may be called again.
func (f *SpoolFile) Close() {
	_ = f.file.Close() // Nothing in it is needed any more.
	f.spool.used.Add(-f.size)
	f.size = 0
}

func spoolFailed(err error) error {
	// The file's name differs each time.
	return resources.Problemf(v1alpha1.SpoolFullReason,
		"the operator cannot write to %s: %v; give it a volume there", os.TempDir(), errors.Unwrap(err))
}
