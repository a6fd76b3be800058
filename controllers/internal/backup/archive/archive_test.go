package archive

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"filippo.io/age"
	"github.com/klauspost/compress/zstd"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
)

var (
	place = Path{
		NamespaceUID: "0a1b2c3d-0000-4000-8000-000000000000", StorageID: "t" + strings.Repeat("0", 31),
		Namespace: "team", Tenant: "demo", Name: "a.b",
	}
	manifest = Manifest{NamespaceUID: place.NamespaceUID, StorageID: place.StorageID, TakenAt: time.Unix(1e9, 0).UTC()}
)

func newKey(t *testing.T) string {
	t.Helper()
	identity, err := age.GenerateX25519Identity()
	sandbox.Must(t, err)
	return identity.String()
}

func parse(t *testing.T, lines ...string) Keys {
	t.Helper()
	keys, err := ParseKeys([]byte(strings.Join(lines, "\n")))
	sandbox.Must(t, err)
	return keys
}

func write(t *testing.T, keys Keys, entries ...storage.Entry) []byte {
	t.Helper()
	var file bytes.Buffer
	_, err := Write(&file, keys, manifest, func(yield func(storage.Entry, error) bool) {
		for _, entry := range entries {
			if !yield(entry, nil) {
				return
			}
		}
	})
	sandbox.Must(t, err)
	return file.Bytes()
}

func check(from io.Reader, keys Keys, at Path) error {
	reader, err := Open(from, keys, at)
	if err == nil {
		_, err = reader.Check()
	}
	return err
}

func TestAnyKeyComesBackAndStaysInItsDirectory(t *testing.T) {
	dice, keys := rand.New(rand.NewPCG(1, 1)), parse(t, newKey(t))
	pieces := []string{"/", "/", ".", "..", "%", "%2F", "a", "system:node", "\x00", "\xff", " ", strings.Repeat("x", 200)}
	var written, read []storage.Entry
	for range 2000 {
		entry := storage.Entry{Value: make([]byte, dice.IntN(700)), Expires: dice.IntN(5) == 0}
		for range dice.IntN(7) {
			entry.Key += pieces[dice.IntN(len(pieces))]
		}
		if name := fileName(entry); filepath.Clean(name) != name {
			t.Fatalf("tar would not keep %q as it is", name)
		}
		written = append(written, entry)
	}
	reader, err := Open(bytes.NewReader(write(t, keys, written...)), keys, place)
	sandbox.Must(t, err)
	for entry, err := range reader.Entries() {
		sandbox.Must(t, err)
		read = append(read, entry)
	}
	if !reflect.DeepEqual(read, written) || !reflect.DeepEqual(reader.Manifest, manifest) {
		t.Error("what is read differs from what was written")
	}
}

func TestNoCutAndNoAlteredByteGoesUnnoticed(t *testing.T) {
	// Noise, so that the archive has several of age's chunks.
	noise, keys := make([]byte, 200<<10), parse(t, newKey(t))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	whole := write(t, keys, storage.Entry{Key: "a", Value: noise})
	sandbox.Must(t, check(bytes.NewReader(whole), keys, place))
	firstChunk := bytes.Index(whole, []byte("\n--- ")) + 49 + 16
	for at := range whole {
		if isBoundary := (at-firstChunk)%(64<<10+16) == 0; at > 200 && at < len(whole)-20 && at%4001 != 0 && !isBoundary {
			continue
		}
		err := check(bytes.NewReader(whole[:at]), keys, place)
		if !errors.Is(err, ErrUnreadable) || status.ReasonOf(err) != v1alpha1.ArchiveCorruptReason {
			t.Fatalf("cut at %d of %d: got %v", at, len(whole), err)
		}
		altered := bytes.Clone(whole)
		if altered[at] ^= 0x10; !errors.Is(check(bytes.NewReader(altered), keys, place), ErrUnreadable) {
			t.Fatalf("the byte %d of %d can be altered", at, len(whole))
		}
	}
	if !errors.Is(check(bytes.NewReader(append(whole, 0)), keys, place), ErrUnreadable) {
		t.Error("a byte can be added")
	}

	for _, at := range []int{5, 100, 100 << 10, len(whole) - 1} {
		lost := io.MultiReader(bytes.NewReader(whole[:at]), iotest.ErrReader(io.ErrUnexpectedEOF))
		if err := check(lost, keys, place); err == nil || errors.Is(err, ErrUnreadable) {
			t.Errorf("a connection that breaks at %d: got %v, want the archive not blamed", at, err)
		}
	}
}

// forge encrypts any files to a key, as anyone who knows its public half can.
func forge(t *testing.T, to key, head header) []byte {
	t.Helper()
	var file bytes.Buffer
	encrypted, err := age.Encrypt(&file, to.recipient)
	sandbox.Must(t, err)
	compressed, err := zstd.NewWriter(encrypted)
	sandbox.Must(t, err)
	f := files{Writer: tar.NewWriter(compressed)}
	if head.Format > 0 {
		sandbox.Must(t, f.addJSON(formatFile, head))
	}
	sandbox.Must(t, errors.Join(f.addJSON(manifestFile, manifest), f.addJSON(totalsFile, Totals{}),
		f.Close(), compressed.Close(), encrypted.Close()))
	return file.Bytes()
}

func TestEachWrongArchiveIsRefusedByName(t *testing.T) {
	old, current := newKey(t), newKey(t)
	keys := parse(t, current, old)
	otherNamespace, otherTenant := place, place
	otherNamespace.NamespaceUID, otherTenant.StorageID = "other", "other"
	for name, c := range map[string]struct {
		file   []byte
		at     Path
		reason string
	}{
		"an older key":         {write(t, parse(t, old)), place, ""},
		"a sealed one":         {forge(t, keys[0], header{format, keys[0].seal}), place, ""},
		"another key":          {write(t, parse(t, newKey(t))), place, v1alpha1.WrongKeyReason},
		"a newer format":       {forge(t, keys[0], header{format + 1, ""}), place, v1alpha1.FormatUnsupportedReason},
		"no seal":              {forge(t, keys[0], header{format, "guess"}), place, v1alpha1.ArchiveForeignReason},
		"another tool's file":  {forge(t, keys[0], header{}), place, v1alpha1.ArchiveForeignReason},
		"plain text":           {[]byte("this is a note, and no archive"), place, v1alpha1.ArchiveForeignReason},
		"another namespace's":  {write(t, keys), otherNamespace, v1alpha1.ArchiveForeignReason},
		"another tenant's own": {write(t, keys), otherTenant, v1alpha1.ArchiveForeignReason},
	} {
		err := check(bytes.NewReader(c.file), keys, c.at)
		if (err == nil) != (c.reason == "") || err != nil && status.ReasonOf(err) != c.reason {
			t.Errorf("%s: got %v, want %q", name, err, c.reason)
		}
	}
}

func TestAFailedWriteDoesNotOpen(t *testing.T) {
	var file bytes.Buffer
	keys, errLost := parse(t, newKey(t)), errors.New("etcd is gone")
	_, err := Write(&file, keys, manifest, func(yield func(storage.Entry, error) bool) {
		_ = yield(storage.Entry{Key: "a"}, nil) && yield(storage.Entry{}, errLost)
	})
	if !errors.Is(err, errLost) || check(&file, keys, place) == nil {
		t.Errorf("got %v, and an archive that may pass", err)
	}
}

func TestKeysAreReadAsPeopleStoreThem(t *testing.T) {
	secret := newKey(t)
	want := parse(t, secret)[0].fingerprint
	for _, file := range []string{
		"# created: today\r\n# public key: age1\r\n" + secret + "\r\n", "\ufeff  " + strings.ToLower(secret) + " \n\n",
	} {
		if keys := parse(t, file); len(keys) != 1 || !keys.Has(want) {
			t.Errorf("%q gives another key", file)
		}
	}
	hybrid, err := age.GenerateHybridIdentity()
	sandbox.Must(t, err)
	sandbox.Must(t, check(bytes.NewReader(write(t, parse(t, hybrid.String()))), parse(t, secret, hybrid.String()), place))

	for file, hint := range map[string]string{
		"": "no key", "# nothing": "no key", secret[:40]: "line 1", secret + "\nage1abc": "line 2",
		strings.Repeat(secret+"\n", maxKeys+1): "more than",
	} {
		_, err := ParseKeys([]byte(file))
		if err == nil || !strings.Contains(err.Error(), hint) || strings.Contains(err.Error(), secret[16:30]) {
			t.Errorf("got %v, want %q and nothing of the key", err, hint)
		}
	}
}

func TestOnlyHearthsOwnPathsParse(t *testing.T) {
	if got, isArchive := ParsePath(place.String()); !isArchive || got != place {
		t.Errorf("got %+v", got)
	}
	for _, other := range []string{
		"", ".probe-a", "x/" + place.String(), place.String() + "\n", strings.Replace(place.String(), "team", "..", 1),
		strings.Replace(place.String(), "a.b", "../b", 1),
	} {
		if _, isArchive := ParsePath(other); isArchive {
			t.Errorf("%q parses", other)
		}
	}
}
