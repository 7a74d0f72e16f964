package tables

import (
	"reflect"
	"strings"

	"dugout/internal/phrase"

	"github.com/pelletier/go-toml/v2/unstable"
)

// The decoder's time grows with the square of a file's keys, and it copies the
// text round each unknown one, so they are counted first.
const (
	maxKeys  = 30_000 // and rows
	maxNames = 4000   // different keys: each table and rule has a name of its own
)

// IsTOML reports whether the source has TOML's syntax, whatever it says.
func IsTOML(source []byte) bool {
	var parser unstable.Parser
	for parser.Reset(source); parser.NextExpression(); {
		continue
	}
	return parser.Error() == nil
}

// checkSize refuses at once a file that would be slow to decode.
func checkSize(source []byte) error {
	if len(source) > MaxSource {
		return Problems{{Message: phrase.New("the file is over 1 MiB")}}
	}
	count := keyCount{names: map[string]bool{}}
	var parser unstable.Parser
	root := reflect.TypeFor[Ruleset]()
	section := root
	for parser.Reset(source); parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			count.value(node, section)
		} else {
			section = count.key(node, root)
		}
		switch {
		case count.keys > maxKeys || len(count.names) > maxNames:
			return Problems{{Message: phrase.New(
				"the file has more than %d keys, or %d different ones: upload long tables on their own", maxKeys, maxNames)}}
		case len(count.unknown) > maxProblems:
			first := count.unknown[0]
			return Problems{{parser.Shape(first).Start.Line,
				phrase.New("unknown key %s, and at least %d more", quote(string(parser.Raw(first))), maxProblems)}}
		}
	}
	return nil
}

type keyCount struct {
	keys    int
	names   map[string]bool
	unknown []unstable.Range
}

// key follows a dotted key from one type to another, which is nil beneath an unknown key.
func (c *keyCount) key(node *unstable.Node, in reflect.Type) reflect.Type {
	for parts := node.Key(); parts.Next() && c.keys <= maxKeys; {
		name := string(parts.Node().Data)
		c.keys++
		c.names[name] = true
		if in == nil {
			continue
		}
		if in = typeAt(in, name); in == nil {
			c.unknown = append(c.unknown, parts.Node().Raw)
		}
	}
	return in
}

func (c *keyCount) value(node *unstable.Node, in reflect.Type) {
	if node.Kind == unstable.KeyValue {
		c.value(node.Value(), c.key(node, in))
		return
	}
	if node.Kind == unstable.InlineTable {
		c.keys++ // an empty row is work too
	}
	for children := node.Children(); children.Next(); {
		c.value(children.Node(), in)
	}
}

func typeAt(in reflect.Type, key string) reflect.Type {
	for in.Kind() == reflect.Pointer || in.Kind() == reflect.Slice {
		in = in.Elem()
	}
	if in.Kind() == reflect.Map {
		return in.Elem()
	}
	if in.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(in) {
			if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); field.IsExported() && strings.EqualFold(name, key) {
				return field.Type
			}
		}
	}
	return nil
}
