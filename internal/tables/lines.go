package tables

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A lineIndex knows the line on which each place in a TOML file begins, which
// the decoder forgets.
type lineIndex struct {
	breaks []int // offsets of the line breaks
	lines  map[place]int
}

// maxPlace is longer than any place that a fault can be at. Deeper ones are
// left out, so that a file's nesting cannot make its index large.
const maxPlace = 400

func indexLines(source []byte) lineIndex {
	index := lineIndex{lines: map[place]int{}}
	for offset, b := range source {
		if b == '\n' {
			index.breaks = append(index.breaks, offset)
		}
	}
	var parser unstable.Parser
	var section place
	elements := map[place]int{}
	for parser.Reset(source); parser.NextExpression(); {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table:
			section = index.key("", node)
		case unstable.ArrayTable:
			array := index.key("", node)
			section = array.at(elements[array])
			elements[array]++
			index.mark(section, node.Child())
		default:
			index.value(index.key(section, node), node.Value())
		}
	}
	return index
}

func (x lineIndex) key(at place, node *unstable.Node) place {
	for parts := node.Key(); parts.Next() && len(at) < maxPlace; {
		at = at.at(string(parts.Node().Data))
		x.mark(at, parts.Node())
	}
	return at
}

func (x lineIndex) value(at place, node *unstable.Node) {
	children := node.Children()
	for i := 0; children.Next() && len(at) < maxPlace; i++ {
		switch child := children.Node(); child.Kind {
		case unstable.KeyValue:
			x.value(x.key(at, child), child.Value())
		case unstable.InlineTable:
			x.mark(at.at(i), child)
			x.value(at.at(i), child)
		default:
		}
	}
}

func (x lineIndex) mark(at place, node *unstable.Node) {
	if _, seen := x.lines[at]; !seen {
		before, _ := slices.BinarySearch(x.breaks, int(node.Raw.Offset))
		x.lines[at] = before + 1
	}
}

// nearest returns the line of a place, or else of whatever would enclose it.
func (x lineIndex) nearest(at place) int {
	for at != "" && x.lines[at] == 0 {
		at = at[:max(0, strings.LastIndexByte(string(at), '.'))]
	}
	return x.lines[at]
}
