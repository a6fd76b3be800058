package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources/pki"
)

func TestKeysAndTokensAreRedactedFromText(t *testing.T) {
	ca, err := pki.NewAuthority("a", v1alpha1.ECDSAP256, time.Now())
	if err != nil {
		t.Fatal(err)
	}
	for line, secret := range map[string]string{
		"key: " + string(ca.Key):                      strings.Fields(string(ca.Key))[4],
		"cut short: " + string(ca.Key[:120]):          strings.Fields(string(ca.Key))[4],
		"client-key-data: LS0tLS1CRUdJTiBFQyBQUkl":    "iBFQyBQUkl",
		"invalid token eyJhbGci.eyJzdWIi.c2ln":        "eyJzdWIi",
		"--token abcdef.0123456789abcdef":             "0123456789abcdef",
		"AGE-SECRET-KEY-1QQPQ":                        "1QQPQ",
		`"Authorization":"bearer s3cr3tvalue"`:        "s3cr3tvalue",
		`Post "https://me:s3cr3t@hook.example.com/a"`: "s3cr3t",
		`Post "https://hook.example.com/a?k=s3cr3t"`:  "s3cr3t",
		`CLIENT_SECRET="s3cr3t"`:                      "s3cr3t",
	} {
		if got := redactText(line); strings.Contains(got, secret) || !strings.Contains(got, redacted) {
			t.Errorf("got %q", got)
		}
	}
	const harmless = "the Secret demo-ca is unusable; see https://example.com/a and --token=/etc/token"
	if got := redactText(harmless); got != harmless {
		t.Errorf("got %q", got)
	}
}

func TestNamesAreTakenAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"demo", " Demo\r", "tcp/demo", "tenantcontrolplane.hearth.dev/demo"} {
		if got := tenantName(typed); got != "demo" {
			t.Errorf("%q is %q", typed, got)
		}
	}
}

func TestTheDefaultVersionIsTheOneThatIsTested(t *testing.T) {
	pins, err := os.ReadFile("../../e2e/tools/kubernetes/go.mod")
	if err != nil || !regexp.MustCompile(`k8s.io/kubernetes `+regexp.QuoteMeta(defaultVersion)+`\b`).Match(pins) {
		t.Errorf("the tests do not run %s (%v)", defaultVersion, err)
	}
}
