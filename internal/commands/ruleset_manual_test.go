package commands_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dugout/internal/tables"
)

const rulesetPreamble = "# Ruleset reference\n\n" +
	"Generated from the loader and the comments of `internal/tables` by `go test ./internal/commands -update`. " +
	"[House rules](house-rules.md) shows how to write a ruleset.\n\n" +
	"Gold is in thousands, and a target is the least that passes on a D6. A variant of `\"\"` means that there is no such rule, " +
	"but `armour` and `referee` must be set. A ruleset with one league's section, such as `[college]`, needs all of its keys " +
	"and the tables that it rolls on, so extend a ruleset that has it already.\n"

func TestRulesetReferenceIsCurrent(t *testing.T) {
	v, notes := learnHouseVocabulary(t), readSourceNotes(t, "../tables")
	var b strings.Builder
	b.WriteString(rulesetPreamble)
	heading := func(title string) { fmt.Fprintf(&b, "\n## %s\n\n| Key | Takes | Is |\n|---|---|---|\n", title) }
	row := func(term houseTerm, key string, of reflect.Type, field reflect.StructField) {
		fmt.Fprintf(&b, "| `%s` | %s | %s |\n", key, term.takes(field.Type), notes.meaning(of, field))
	}
	keys := func(title, prefix string, of reflect.Type) {
		heading(title)
		for _, field := range reflect.VisibleFields(of) {
			key, kind, term := tomlName(field), field.Type.Kind(), houseTerm{}
			if i := slices.IndexFunc(v.settings, func(s houseTerm) bool { return s.name == prefix+key }); i >= 0 {
				term = v.settings[i]
			}
			if section := prefix == "" && (kind == reflect.Struct || kind == reflect.Map); key != "" && key != "-" && !section {
				row(term, key, of, field)
			}
		}
	}

	ruleset, effect := reflect.TypeFor[tables.Ruleset](), reflect.TypeFor[tables.Effect]()
	keys("The top of the file", "", ruleset)
	for section := range ruleset.Fields() {
		if section.Type.Kind() == reflect.Struct {
			keys("`["+tomlName(section)+"]`", tomlName(section)+".", section.Type)
		}
	}
	keys("`[tables.NAME]`", "tables.", reflect.TypeFor[tables.Table]())
	keys("A row", "rows.", reflect.TypeFor[tables.Row]())
	keys("`[rules.NAME]`", "rules.", reflect.TypeFor[tables.Entry]())
	keys("`[races.NAME]`", "races.", reflect.TypeFor[tables.Race]())
	keys("A position", "positions.", reflect.TypeFor[tables.Position]())
	keys("`[skills.NAME]`", "skills.", reflect.TypeFor[tables.Skill]())
	keys("`[advances.KIND]`", "advances.", reflect.TypeFor[tables.Advance]())
	b.WriteString("\n## Effects\n\nAn effect acts only on the kind of table that is named here.\n\n| Effect | For |\n|---|---|\n")
	for _, kind := range notes.values["EffectKind"] {
		fmt.Fprintf(&b, "| `%s` | %s |\n", kind.value, kind.comment)
	}
	heading("Parameters of effects")
	for _, kind := range v.kinds {
		for _, param := range v.params[kind] {
			field, _ := effect.FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, param.name) })
			row(param, kind+" "+param.name, effect, field)
		}
	}
	checkGenerated(t, "ruleset-reference.md", b.String())
}

func (term houseTerm) takes(of reflect.Type) string {
	words := slices.DeleteFunc(slices.Clone(term.words), func(word string) bool { return word == "" })
	switch {
	case term.dice:
		return "dice, " + term.least + " to " + term.most
	case term.most != "":
		return term.least + " to " + term.most
	case len(words) > 0:
		return "`" + strings.Join(words, "`, `") + "`"
	case term.name != "":
		return "no value"
	case of == reflect.TypeFor[tables.Ranges](), of == reflect.TypeFor[tables.Effect]():
		return "text"
	}
	return map[reflect.Kind]string{reflect.Int: "a number", reflect.Bool: "`true`, `false`", reflect.String: "text", reflect.Slice: "a list"}[of.Kind()]
}

// sourceNotes are the comments of a package.
type sourceNotes struct {
	about  map[string]string // by Type or Type.Field
	values map[string][]valueNote
}

type valueNote struct{ value, comment string }

func readSourceNotes(t *testing.T, dir string) sourceNotes {
	notes := sourceNotes{map[string]string{}, map[string][]valueNote{}}
	prose := func(comment *ast.CommentGroup) string { return strings.Join(strings.Fields(comment.Text()), " ") }
	paths, _ := filepath.Glob(dir + "/*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		var doc, owner string
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.GenDecl:
				_, doc, _ = strings.Cut(prose(node.Doc), " is ")
			case *ast.TypeSpec:
				owner = node.Name.Name
				notes.about[owner] = strings.TrimSuffix(doc, ".")
			case *ast.Field:
				if node.Comment != nil && len(node.Names) > 0 {
					notes.about[owner+"."+node.Names[0].Name] = prose(node.Comment)
				}
			case *ast.ValueSpec:
				if of, ok := node.Type.(*ast.Ident); ok && len(node.Values) == 1 {
					if value, ok := node.Values[0].(*ast.BasicLit); ok {
						notes.values[of.Name] = append(notes.values[of.Name], valueNote{strings.Trim(value.Value, `"`), prose(node.Comment)})
					}
				}
			}
		}
	}
	return notes
}

// meaning is a field's comment, or else its type's, and then those of the values that it may have.
func (n sourceNotes) meaning(of reflect.Type, field reflect.StructField) string {
	kind := field.Type.Name()
	if field.Type.Kind() == reflect.Slice {
		kind = field.Type.Elem().Name()
	}
	meaning := n.about[of.Name()+"."+field.Name]
	if meaning == "" {
		meaning = n.about[kind]
	}
	for _, v := range n.values[kind] {
		if v.comment != "" {
			meaning += fmt.Sprintf(". `%s`: %s", v.value, v.comment)
		}
	}
	return meaning
}
