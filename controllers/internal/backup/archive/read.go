package archive

import (
	"archive/tar"
	"bufio"
	"crypto/hmac"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"filippo.io/age"
	"github.com/klauspost/compress/zstd"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/resources"
)

// ErrUnreadable is in every error that is the archive's or the keys' fault, so that reading it again will not help.
var ErrUnreadable = errors.New("the archive cannot be restored")

func unreadable(reason, format string, args ...any) error {
	return fmt.Errorf("%w, because %w", ErrUnreadable, resources.Problemf(reason, format, args...))
}

// Reader reads an archive once, from its start to its end.
type Reader struct {
	Manifest Manifest
	// KeyFingerprint identifies the key that has opened it.
	KeyFingerprint string

	// Each layer keeps its own error, which tells a broken connection from a broken archive, and that from another file.
	source, decrypted layer
	decompressed      *zstd.Decoder
	files             *tar.Reader
	totals            Totals
}

type layer struct {
	from io.Reader
	err  error
}

func (l *layer) Read(p []byte) (int, error) {
	n, err := l.from.Read(p)
	if err != nil && err != io.EOF {
		l.err = err
	}
	return n, err
}

// Open reads as far as the manifest, and sees that the archive belongs where it was found.
func Open(from io.Reader, keys Keys, at Path) (*Reader, error) {
	r := &Reader{source: layer{from: from}}
	if err := r.decrypt(keys); err != nil {
		return nil, firstOf(r.source.err, err)
	}
	var head header
	switch err := r.readJSON(formatFile, &head); {
	case r.source.err != nil || r.decrypted.err != nil:
		return nil, r.broken(err)
	case err != nil:
		return nil, unreadable(v1alpha1.ArchiveForeignReason, "it is encrypted with the right key, but is not Hearth's")
	case head.Format > format:
		return nil, unreadable(v1alpha1.FormatUnsupportedReason,
			"it has the format %d, and this Hearth reads up to %d; upgrade Hearth", head.Format, format)
	}
	sealer := slices.IndexFunc(keys, func(k key) bool { return hmac.Equal([]byte(k.seal), []byte(head.Seal)) })
	if sealer < 0 {
		return nil, unreadable(v1alpha1.ArchiveForeignReason, "whoever wrote it had none of the BackupStore's secret keys")
	}
	r.KeyFingerprint = keys[sealer].fingerprint
	if err := r.readJSON(manifestFile, &r.Manifest); err != nil {
		return nil, r.broken(err)
	}
	if m := r.Manifest; m.NamespaceUID != at.NamespaceUID || m.StorageID != at.StorageID {
		return nil, unreadable(v1alpha1.ArchiveForeignReason, "it was copied here from the folder of another tenant")
	}
	return r, nil
}

func (r *Reader) decrypt(keys Keys) (err error) {
	const intro = "age-encryption.org/"
	buffered := bufio.NewReaderSize(&r.source, 256<<10)
	if start, _ := buffered.Peek(len(intro)); !strings.HasPrefix(intro, string(start)) {
		return unreadable(v1alpha1.ArchiveForeignReason, "it is not encrypted with age, and so is not Hearth's")
	}
	var identities []age.Identity
	for _, k := range keys {
		identities = append(identities, k.identity)
	}
	r.decrypted.from, err = age.Decrypt(buffered, identities...)
	if _, noMatch := errors.AsType[*age.NoIdentityMatchError](err); noMatch {
		return unreadable(v1alpha1.WrongKeyReason,
			"none of the BackupStore's keys opens it; add the one that it was written with to %s", v1alpha1.AgeIdentityKey)
	} else if err != nil {
		// age's own words would quote the file.
		return r.broken(errors.New("its header does not check out"))
	}
	// With no goroutine of its own, the decoder needs no closing.
	r.decompressed, err = zstd.NewReader(&r.decrypted, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(8*window))
	r.files = tar.NewReader(r.decompressed)
	return err
}

func (r *Reader) broken(err error) error {
	return firstOf(r.source.err, unreadable(v1alpha1.ArchiveCorruptReason,
		"it is cut short or has been altered (%v)", firstOf(r.decrypted.err, err)))
}

func (r *Reader) readJSON(name string, into any) error {
	file, err := r.files.Next()
	if err != nil {
		return err
	}
	return r.decode(file, name, into)
}

func (r *Reader) decode(file *tar.Header, name string, into any) error {
	if file.Name != name {
		return fmt.Errorf("%s is missing", name)
	}
	return json.NewDecoder(io.LimitReader(r.files, maxFile)).Decode(into)
}

// Entries yields the data. The archive is whole only if that ends without an error.
func (r *Reader) Entries() storage.Entries { return r.entries(true) }

// Check reads the rest of the archive, and keeps none of it.
func (r *Reader) Check() (Totals, error) {
	for _, err := range r.entries(false) {
		if err != nil {
			return Totals{}, err
		}
	}
	return r.totals, nil
}

func (r *Reader) entries(withValues bool) storage.Entries {
	return func(yield func(storage.Entry, error) bool) {
		for {
			entry, more, err := r.next(withValues)
			if err != nil {
				yield(storage.Entry{}, r.broken(err))
			}
			if err != nil || !more || !yield(entry, nil) {
				return
			}
		}
	}
}

func (r *Reader) next(withValue bool) (entry storage.Entry, more bool, err error) {
	file, err := r.files.Next()
	if err != nil {
		return entry, false, err
	}
	if entry, more = entryOf(file.Name); !more || file.Size > maxFile {
		return entry, false, r.finish(file)
	}
	if r.totals.add(entry.Key, file.Size); withValue {
		entry.Value = make([]byte, file.Size)
		_, err = io.ReadFull(r.files, entry.Value)
	}
	return entry, true, err
}

func (r *Reader) finish(last *tar.Header) error {
	var written Totals
	if err := r.decode(last, totalsFile, &written); err != nil {
		return err
	} else if written != r.totals {
		return fmt.Errorf("it has %d keys of %d", r.totals.Keys, written.Keys)
	}
	// Only at the very end does age know that nothing is missing.
	_, err := io.Copy(io.Discard, struct{ io.Reader }{r.decompressed})
	return firstOf(r.decrypted.err, err)
}
