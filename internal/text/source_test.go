package text_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A goPackage is one of the product's packages, with its types.
type goPackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string

	files *token.FileSet
	nodes []ast.Node
	info  types.Info
}

func readProduct(t *testing.T) (product []*goPackage) {
	t.Helper()
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-deps", "-json=ImportPath,Dir,Export,GoFiles", "dugout/cmd/bot").Output()
	if err != nil {
		t.Fatal(err)
	}
	compiled, files := map[string]string{}, token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })}
	for list := json.NewDecoder(bytes.NewReader(listed)); list.More(); {
		p := &goPackage{files: files, info: types.Info{Types: map[ast.Expr]types.TypeAndValue{}}}
		if err := list.Decode(p); err != nil {
			t.Fatal(err)
		}
		if compiled[p.ImportPath] = p.Export; !strings.HasPrefix(p.ImportPath, "dugout/internal/") {
			continue
		}
		var parsed []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			parsed, p.nodes = append(parsed, file), slices.AppendSeq(p.nodes, ast.Preorder(file))
		}
		if _, err := config.Check(p.ImportPath, files, parsed, &p.info); err != nil {
			t.Fatal(err)
		}
		product = append(product, p)
	}
	return product
}

// text is an expression's value if it is a constant string, and whether that is a phrase.
func (p *goPackage) text(e ast.Expr) (value string, isPhrase bool) {
	known := p.info.Types[e]
	if known.Value == nil || known.Value.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(known.Value), types.Unalias(known.Type).String() == "dugout/internal/phrase.Phrase"
}

// phrases lists the package's phrases in the order of its source.
func (p *goPackage) phrases() (found []original) {
	one, end := "", token.NoPos
	for _, node := range p.nodes {
		e, ok := node.(ast.Expr)
		if !ok || e.Pos() < end { // part of the last one
			continue
		}
		switch value, isPhrase := p.text(e); {
		case value != "" && p.info.TypeOf(e).String() == "dugout/internal/text.Singular":
			one, end = value, e.End() // its plural comes next
		case isPhrase && (hasWords(value) || wordless.MatchString(value)):
			file := filepath.Base(p.Dir) + "/" + filepath.Base(p.files.File(e.Pos()).Name())
			found, one, end = append(found, original{key: value, one: one, other: value, from: file}), "", e.End()
		}
	}
	return found
}

// wordless matches phrases that differ between languages all the same: an initial, and an order of arguments.
var wordless = regexp.MustCompile(`^[A-Z]$|%\[`)

var word = regexp.MustCompile(`[A-Za-z]{2}`)

var notWords = regexp.MustCompile("^Dugout$|`[^`]*`|" + verb.String())

func hasWords(format string) bool {
	return word.MatchString(notWords.ReplaceAllString(format, ""))
}

// untranslated lists the places where words go straight into a reply.
func (p *goPackage) untranslated() (places []string) {
	check := func(e ast.Expr) {
		if value, isPhrase := p.text(e); !isPhrase && hasWords(value) {
			places = append(places, p.files.Position(e.Pos()).String()+": "+value)
		}
	}
	for _, node := range p.nodes {
		switch n := node.(type) {
		case *ast.CallExpr:
			if types.ExprString(n.Fun) == "text.Format" {
				check(n.Args[0])
			}
		case *ast.CompositeLit:
			for _, element := range n.Elts {
				field, ok := element.(*ast.KeyValueExpr)
				shown := ok && slices.Contains([]string{"Label", "Title", "Prompt", "AltText"}, types.ExprString(field.Key))
				if shown && strings.HasPrefix(strings.TrimPrefix(p.info.TypeOf(n).String(), "*"), "dugout/internal/chat.") {
					check(field.Value)
				}
			}
		}
	}
	return places
}
