package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	// GitHub drops these from an anchor.
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	top, _ := filepath.Glob("../../*.md")
	if len(pages) < 20 {
		t.Fatalf("found only %v", pages)
	}
	for _, page := range slices.Concat(pages, top) {
		text, _ := os.ReadFile(page)
		for _, found := range link.FindAllStringSubmatch(string(text), -1) {
			target := page
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			content, _ := os.ReadFile(target)
			hasAnchor := slices.ContainsFunc(heading.FindAllStringSubmatch(string(content), -1), func(h []string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == found[2]
			})
			if _, err := os.Stat(target); err != nil || found[2] != "" && !hasAnchor {
				t.Errorf("%s links to %s#%s", page, found[1], found[2])
			}
		}
	}
}
