package pool

import (
	"os"
	"testing"

	"hearth.dev/hearth/internal/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.PackageOptions.NoControllers = true
	os.Exit(sandbox.MainOfLightTests(m))
}
