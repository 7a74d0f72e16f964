package commands_test

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"dugout/internal/tables"
)

// A houseTerm is a setting or an effect's parameter, with what it may be.
type houseTerm struct {
	name        string
	words       []string // its choices, if it has any
	least, most string   // its bounds, if it is a number or dice
	dice        bool
}

// A houseVocabulary is all that a ruleset can say. It is learnt from the loader's
// refusals, so whatever is added to the format is in it at once.
type houseVocabulary struct {
	settings []houseTerm
	kinds    []string
	params   map[string][]houseTerm // by kind
}

func learnHouseVocabulary(t *testing.T) houseVocabulary {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	v := houseVocabulary{params: map[string][]houseTerm{}}
	learn := func(key, wrong string) {
		_, err := library.Parse(fmt.Appendf(nil, "name = 'a'\nextends = 'mixed'\n%s = %s", key, wrong))
		about := regexp.MustCompile(regexp.QuoteMeta(key) + " must .*").FindString(fmt.Sprint(err))
		v.settings = append(v.settings, houseTermFrom(t, key, about))
	}
	learn("pregame", "['?']")
	learn("postgame", "['?']")
	for section := range reflect.TypeFor[tables.Ruleset]().Fields() {
		if section.Type.Kind() != reflect.Struct {
			continue
		}
		for field := range section.Type.Fields() {
			switch key := tomlName(section) + "." + tomlName(field); field.Type.Kind() {
			case reflect.Bool:
				v.settings = append(v.settings, houseTerm{name: key, words: []string{"true", "false"}})
			case reflect.String:
				learn(key, "'99999'")
			default:
				learn(key, "-99999")
			}
		}
	}
	_, err = tables.ParseEffect("?")
	v.kinds = houseTermFrom(t, "effect", fmt.Sprint(err)).words
	for _, kind := range v.kinds {
		_, err := tables.ParseEffect(kind + " ?")
		for _, name := range houseTermFrom(t, kind, fmt.Sprint(err)).words {
			_, err := tables.ParseEffect(kind + " " + name + "=99999")
			v.params[kind] = append(v.params[kind], houseTermFrom(t, name, fmt.Sprint(err)))
		}
	}
	return v
}

func tomlName(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
	return name
}

func houseTermFrom(t *testing.T, name, message string) houseTerm {
	if m := regexp.MustCompile(`(from|between) (-?\d+) (?:to|and) (\d+)`).FindStringSubmatch(message); m != nil {
		return houseTerm{name: name, least: m[2], most: m[3], dice: m[1] == "between"}
	}
	if strings.Contains(message, "takes no value") || strings.HasSuffix(message, "takes none") {
		return houseTerm{name: name}
	}
	m := regexp.MustCompile(`(?m)(?:must be|it takes) (.*?)(?:, not .*)?$`).FindStringSubmatch(message)
	if m == nil {
		t.Fatalf("cannot tell what %s may be from: %s", name, message)
	}
	return houseTerm{name: name, words: regexp.MustCompile(`, | or `).Split(strings.ReplaceAll(m[1], `"" for none`, ""), -1)}
}
