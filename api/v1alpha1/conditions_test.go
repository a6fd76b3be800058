package v1alpha1

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestEveryConditionAndReasonIsDocumented(t *testing.T) {
	source, err := os.ReadFile("conditions.go")
	if err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile("../../docs/conditions.md")
	if err != nil {
		t.Fatal(err)
	}
	names := regexp.MustCompile(`= "(\w+)"`).FindAllStringSubmatch(string(source), -1)
	if len(names) < 50 {
		t.Fatalf("found only %d names", len(names))
	}
	for _, name := range names {
		if !strings.Contains(string(page), "`"+name[1]+"`") {
			t.Errorf("docs/conditions.md does not explain %s", name[1])
		}
	}
}
