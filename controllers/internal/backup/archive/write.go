package archive

import (
	"archive/tar"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"filippo.io/age"
	"github.com/klauspost/compress/zstd"

	"hearth.dev/hearth/controllers/internal/storage"
)

// Write writes an archive. After a failure, what it has written does not open.
func Write(to io.Writer, keys Keys, manifest Manifest, entries storage.Entries) (totals Totals, err error) {
	encrypted, err := age.Encrypt(to, keys[0].recipient)
	if err != nil {
		return totals, err
	}
	// age checks every byte already.
	compressed, err := zstd.NewWriter(encrypted, zstd.WithEncoderLevel(zstd.SpeedFastest),
		zstd.WithWindowSize(window), zstd.WithEncoderConcurrency(2), zstd.WithEncoderCRC(false))
	if err != nil {
		return totals, err
	}
	totals, err = writeFiles(files{tar.NewWriter(compressed), manifest.TakenAt}, keys[0], manifest, entries)
	if closeErr := compressed.Close(); err != nil || closeErr != nil {
		return totals, firstOf(err, closeErr)
	}
	return totals, encrypted.Close()
}

func writeFiles(f files, k key, manifest Manifest, entries storage.Entries) (totals Totals, err error) {
	if err := errors.Join(f.addJSON(formatFile, header{format, k.seal}), f.addJSON(manifestFile, manifest)); err != nil {
		return totals, err
	}
	for entry, err := range entries {
		if err == nil {
			err = f.add(fileName(entry), entry.Value)
		}
		if err != nil {
			return totals, err
		}
		totals.add(entry.Key, int64(len(entry.Value)))
	}
	return totals, firstOf(f.addJSON(totalsFile, totals), f.Close())
}

type files struct {
	*tar.Writer
	modified time.Time
}

func (f files) add(name string, content []byte) error {
	if len(content) > maxFile {
		return fmt.Errorf("%s would be over the limit of %d MiB for one file of an archive", name, maxFile>>20)
	}
	if err := f.WriteHeader(&tar.Header{
		Name: name, Size: int64(len(content)), Mode: 0o600, ModTime: f.modified.Truncate(time.Second),
	}); err != nil {
		return err
	}
	_, err := f.Write(content)
	return err
}

func (f files) addJSON(name string, value any) error {
	content, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return f.add(name, content)
}

// firstOf leaves out the errors that only follow from the first.
func firstOf(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
