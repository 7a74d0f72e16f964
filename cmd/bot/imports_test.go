package main

import (
	"go/build"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// importsOf lists what a package under internal imports, itself and not through another.
func importsOf(t *testing.T, name string) []string {
	t.Helper()
	pkg, err := build.ImportDir(filepath.Join("../../internal", name), 0)
	if err != nil {
		t.Fatal(err)
	}
	return pkg.Imports
}

// reachOf adds all that those of Dugout's own import in their turn.
func reachOf(t *testing.T, name string) (all []string) {
	t.Helper()
	for _, path := range importsOf(t, name) {
		all = append(all, path)
		if inner, ours := strings.CutPrefix(path, "dugout/internal/"); ours {
			all = append(all, reachOf(t, inner)...)
		}
	}
	return all
}

func TestPackagesKeepToTheirLayers(t *testing.T) {
	for _, layer := range []struct {
		promise  string
		packages []string
		imports  func(*testing.T, string) []string
		barred   []string
	}{
		{"the rules and the log have no words and no database", []string{"rules", "rules/leagues", "match", "event"}, reachOf, []string{"text", "render", "chat", "store"}},
		{"handlers go through the use cases", []string{"commands"}, importsOf, []string{"store", "engine"}},
		{"replies are made from values", []string{"render", "report"}, reachOf, []string{"store", "engine", "app"}},
		{"transports know nothing of the game", []string{"discord", "console"}, reachOf, []string{"commands", "app", "rules", "event"}},
	} {
		for _, name := range layer.packages {
			imports := layer.imports(t, name)
			for _, barred := range layer.barred {
				if slices.Contains(imports, "dugout/internal/"+barred) {
					t.Errorf("%s imports %s, but %s", name, barred, layer.promise)
				}
			}
		}
	}
}
