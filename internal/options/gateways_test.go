package options

import (
	"flag"
	"fmt"
	"io"
	"strings"
	"testing"
)

func parse(args ...string) (g Gateways, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	g.BindFlags(flags)
	if err := flags.Parse(args); err != nil {
		return g, err
	}
	err = g.Check()
	return g, err
}

func TestUntidyFlagsMeanTheSameAsCleanOnes(t *testing.T) {
	got, err := parse("--gateways= Edge / Shared ,,edge/b,edge/shared\r\n", "--gateway-domain=*.K8s.Example.com.\r\n",
		"--gateway-host-suffixes=A = .a.example,", "--gateway-host-suffixes=a=x.a.example", "--worker-image= hearth:1\n")
	const want = "{[edge/shared edge/b] k8s.example.com [{a a.example} {a x.a.example}] hearth:1}"
	if err != nil || fmt.Sprint(got) != want {
		t.Errorf("got %v and %v, want %s", got, err, want)
	}
}

func TestFlagsThatAreIncompleteOrGiveOneNameTwiceAreRefused(t *testing.T) {
	const suffixes = "--gateway-domain=k8s.example --gateway-host-suffixes="
	for line, hint := range map[string]string{
		"--gateways=shared":                            "namespace/name",
		"--gateways=a/b/c":                             "namespace/name",
		"--gateways=a/b --worker-image=x":              "needs --gateway-domain",
		"--gateways=a/b --gateway-domain=x":            "--worker-image",
		"--gateway-domain=192.0.2.1":                   "not a DNS name",
		"--gateway-domain=https://example.com":         "not a DNS name",
		"--gateway-domain=" + strings.Repeat("a.", 60): "at most 112",
		suffixes + "a.example":                         "namespace=domain",
		suffixes + "a=b.k8s.example":                   "overlaps --gateway-domain",
		suffixes + "a=example":                         "overlaps --gateway-domain",
		suffixes + "a=x.test,b=y.x.test":               "which overlap",
	} {
		if _, err := parse(strings.Fields(line)...); err == nil || !strings.Contains(err.Error(), hint) {
			t.Errorf("%s: got %v, want %q", line, err, hint)
		}
	}
}
