package backup

import (
	"os"
	"testing"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/status"
)

func TestTheSpoolIsSharedAndLeavesNothingBehind(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	spool := &Spool{Limit: 10}
	write := func(size int) (*SpoolFile, error) {
		file, err := spool.Create()
		sandbox.Must(t, err)
		_, err = file.Write(make([]byte, size))
		return file, err
	}
	first, err := write(6)
	sandbox.Must(t, err)
	second, err := write(6)
	if err == nil || status.ReasonOf(err) != v1alpha1.SpoolFullReason {
		t.Errorf("over the limit: got %v", err)
	}
	if names, _ := os.ReadDir(os.TempDir()); len(names) > 0 {
		t.Errorf("a kill would leave %v", names)
	}
	first.Close()
	second.Close()
	second.Close()
	if _, err := write(10); err != nil || spool.used.Load() != 10 {
		t.Errorf("after closing: got %v, with %d bytes in use", err, spool.used.Load())
	}
}
