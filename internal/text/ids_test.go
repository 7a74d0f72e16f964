package text_test

import (
	"dugout/internal/text"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	factKind     = "fact."
	stepKind     = "step."
	modifierKind = "fact.modifier-"
	tableKind    = "" // needs no wording, as it can read as its table and row
)

// kindOf says where the ids that a function takes or returns, or a type's ID field holds, are worded.
func kindOf(name string) string {
	switch name {
	case "test", "agility", "throwTest", "escapes", "outrolls", "Step", "Say", "Roll", "Tally", "Test", "Each", "throw", "flip", "pick", "eachSlot",
		"rollAmong", "pickPlayer", "rollForTeam", "rollFanFactor", "set", "stepOf", "goProne":
		return stepKind
	case "RollAs", "rollOn", "rollEach", "kindOf":
		return tableKind
	case "Modifier", "Mod", "modIf":
		return modifierKind
	}
	return factKind
}

// TestIDs compares the catalogue with the ids that the product's Go spells out.
func TestIDs(t *testing.T) {
	messages, _, err := text.Read(text.English)
	if err != nil {
		t.Fatal(err)
	}
	wording := map[string]string{} // all of a step's parts, or a fact's forms, together
	for id, m := range messages {
		parts := strings.Split(id, ".")
		wording[parts[0]+"."+parts[1]] += m.One + m.Other
	}
	s := newSource(readProduct(t))

	t.Run("each has wording, and is given what that prints", func(t *testing.T) {
		var uses []use
		for _, p := range s.packages {
			if p.ImportPath != "dugout/internal/audit" { // it only looks for ids
				uses = append(uses, p.uses()...)
			}
		}
		if len(uses) < len(wording)/2 {
			t.Fatalf("found only %d uses of %d ids", len(uses), len(wording))
		}
		for _, u := range uses {
			message, worded := wording[u.key]
			if !worded {
				t.Errorf("%s: %s has no wording", u.at, u.key)
			}
			for _, name := range printed(message) {
				if u.given != nil && !slices.Contains(u.given, name) {
					t.Errorf("%s: %s is not given %q", u.at, u.key, name)
				}
			}
		}
	})
	t.Run("no wording is unused", func(t *testing.T) {
		for key := range wording {
			_, id, _ := strings.Cut(key, ".")
			if !s.spells(id) && !s.spells(key) {
				t.Errorf("nothing uses %s", key)
			}
		}
	})
}

// printed lists the values that a template prints without asking whether they are there.
func printed(template string) (names []string) {
	for _, found := range regexp.MustCompile(`{{\.([a-z]\w*)`).FindAllStringSubmatch(template, -1) {
		if !regexp.MustCompile(`{{(else )?(if|with) [^}]*\.` + found[1] + `\b`).MatchString(template) {
			names = append(names, found[1])
		}
	}
	return names
}

// A source is the product's Go, without its tests.
type source struct {
	packages []*goPackage
	literals map[string]bool
}

func newSource(packages []*goPackage) *source {
	s := &source{packages, map[string]bool{}}
	for _, p := range packages {
		for _, node := range p.nodes {
			if lit, ok := node.(*ast.BasicLit); ok {
				s.literals[literal(lit)] = true
			}
		}
	}
	return s
}

// spells reports whether Go has an id whole, or a start that it adds to, such as "detail-".
func (s *source) spells(id string) bool {
	for i, r := range id {
		if r == '-' && s.literals[id[:i+1]] {
			return true
		}
	}
	return s.literals[id]
}

// A use is a place that spells out an id.
type use struct {
	at    token.Position
	key   string
	given []string // a fact's particulars, or nil if they cannot be told
}

func (p *goPackage) uses() (uses []use) {
	add := func(kind string, id ast.Expr, given []string) {
		if kind != tableKind && literal(id) != "" && literal(id) != "table" {
			uses = append(uses, use{p.files.Position(id.Pos()), kind + literal(id), given})
		}
	}
	for _, node := range p.nodes {
		switch n := node.(type) {
		case *ast.CallExpr:
			f, isFunction := p.info.TypeOf(n.Fun).(*types.Signature)
			for i, arg := range n.Args {
				if isFunction && i < f.Params().Len() && f.Params().At(i).Type().String() == "dugout/internal/event.ID" {
					add(kindOf(lastName(n.Fun)), arg, particulars(f, n, i))
				}
			}
		case *ast.CompositeLit:
			if id := fieldOf(n, "ID"); strings.HasPrefix(types.ExprString(n.Type), "event.") && fieldOf(n, "Reason") == nil {
				add(kindOf(lastName(n.Type)), id, nil)
			}
		case *ast.FuncDecl:
			if results := n.Type.Results; results.NumFields() != 1 || lastName(results.List[0].Type) != "ID" {
				continue
			}
			for inner := range ast.Preorder(n) {
				if r, ok := inner.(*ast.ReturnStmt); ok {
					add(kindOf(n.Name.Name), r.Results[0], nil)
				}
			}
		}
	}
	return uses
}

// particulars names the values of the fact whose id is a call's ith argument.
func particulars(f *types.Signature, call *ast.CallExpr, i int) []string {
	if !f.Variadic() || call.Ellipsis.IsValid() || kindOf(lastName(call.Fun)) != factKind {
		return nil
	}
	names := []string{"home", "away"}
	for _, arg := range call.Args[i+1:] {
		names = append(names, literal(arg))
	}
	return names
}

func fieldOf(c *ast.CompositeLit, name string) ast.Expr {
	for _, element := range c.Elts {
		if field, ok := element.(*ast.KeyValueExpr); ok && lastName(field.Key) == name {
			return field.Value
		}
	}
	return nil
}

func literal(e ast.Expr) (value string) {
	if lit, ok := e.(*ast.BasicLit); ok {
		value, _ = strconv.Unquote(lit.Value) // a number has none
	}
	return value
}

func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}
