package resources

import "testing"

func TestVersionsAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"v1.34.3": "r/p:v1.34.3", "1.34.3": "r/p:v1.34.3", " V1.34.3\r\n": "r/p:v1.34.3",
		"v1.31.0-rc.1": "r/p:v1.31.0-rc.1", "v1.37.2+vendor.1": "r/p:v1.37.2_vendor.1",
		"v1.34": "", "v1.30.9": "", "v1.38.0-alpha.1": "", "v2.34.0": "", "latest": "",
	} {
		version, err := ParseVersion(typed)
		if (err != nil) != (want == "") || err == nil && (version.Image("r", "p") != want || version.CoreDNS == "") {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}
