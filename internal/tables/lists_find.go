package tables

import (
	"cmp"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dugout/internal/roster"
	data "dugout/tables"
)

// Words splits a name into words without case, accents, punctuation or plurals.
func Words(name string) []string {
	name = strings.ReplaceAll(name, "ß", "ss")
	words := strings.Split(Slug(strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' { // the accents of Latin letters
			return -1
		}
		return r
	}, norm.NFKD.String(name))), "-")
	for i, word := range words {
		words[i] = singular(word)
	}
	return words
}

// singular need not be good English, only the same for a word and its plural.
func singular(word string) string {
	const shortest = 3
	for _, ending := range [...][2]string{{"ves", "f"}, {"ve", "f"}, {"ies", "y"}, {"ie", "y"}, {"ches", "ch"}, {"men", "man"}, {"ss", "ss"}, {"s", ""}} {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok && len(word) >= shortest {
			return stem + ending[1]
		}
	}
	return word
}

// likeness is the same for "Dark Elves" and "darkelf", and for "Nerves of Steel" and "NervesOfSteel".
func likeness(name string) string {
	return Words(strings.ReplaceAll(Slug(name), "-", ""))[0]
}

// otherNames maps the likeness of each name in tables/names to the English names that it stands for.
//
//nolint:gochecknoglobals // it is made from embedded files, and never changes
var otherNames = sync.OnceValue(func() map[string][]string {
	files, _ := fs.Glob(data.Files, "names/*.toml") // the pattern is sound
	english := map[string][]string{}
	for _, file := range files {
		var names map[string][]string
		mustDecode(file, &names)
		for _, name := range slices.Sorted(maps.Keys(names)) {
			for _, other := range names[name] {
				english[likeness(other)] = append(english[likeness(other)], name)
			}
		}
	}
	return english
})

// Meanings lists what was typed, and then the English names that it is another name for.
func Meanings(typed string) []string {
	return append([]string{typed}, otherNames()[likeness(typed)]...)
}

// A nameIndex finds ids by the likeness of their names, and of the ids themselves.
type nameIndex[K ~string] map[string]K

func indexNames[K ~string, V any](things map[K]V, name func(V) string) nameIndex[K] {
	index := make(nameIndex[K], len(things))
	for _, id := range slices.Sorted(maps.Keys(things)) {
		index[likeness(name(things[id]))] = id
		index[likeness(string(id))] = id
	}
	return index
}

func (x nameIndex[K]) find(typed string) (K, bool) {
	if id, ok := x[likeness(typed)]; ok {
		return id, true
	}
	for _, name := range Meanings(typed) {
		if id, ok := x[likeness(name)]; ok {
			return id, true
		}
	}
	return "", false
}

// RaceList lists the races in the order of their ids.
func (l *Lists) RaceList() []Race { return sortedValues(l.Races) }

// SkillList lists the skills and traits in the order of their ids.
func (l *Lists) SkillList() []Skill { return sortedValues(l.Skills) }

// InducementList lists the inducements in the order of their ids.
func (l *Lists) InducementList() []Entry { return sortedValues(l.Inducements) }

func sortedValues[K cmp.Ordered, V any](m map[K]V) []V {
	values := make([]V, 0, len(m))
	for _, key := range slices.Sorted(maps.Keys(m)) {
		values = append(values, m[key])
	}
	return values
}

// FindRace finds a race by any of its names. Like every Find here, it forgives case,
// spacing, accents and plurals, and never guesses at a misspelling.
func (l *Lists) FindRace(typed string) (Race, bool) {
	id, ok := indexNames(l.Races, func(r Race) string { return r.Name }).find(typed)
	return l.Races[id], ok
}

// FindInducement finds an inducement by any of its names.
func (l *Lists) FindInducement(typed string) (Entry, bool) {
	id, ok := indexNames(l.Inducements, func(e Entry) string { return e.Name }).find(typed)
	return l.Inducements[id], ok
}

// skillParts matches a name and then a number or a word in brackets: "Loner 4+", "Hatred (Troll)".
var skillParts = regexp.MustCompile(`^(.*?)\s*(?:\(?\s*\+?(\d)\+?\s*\)?|\((.*)\))?[\s*]*$`)

// FindSkill reads a skill as it is written, with any number or brackets. One that
// the lists lack is returned too, with its name as its id, and false.
func (l *Lists) FindSkill(typed string) (roster.Skill, bool) {
	parts := skillParts.FindStringSubmatch(strings.Join(strings.Fields(typed), " "))
	id, ok := l.skillNames.find(parts[1])
	number, _ := strconv.Atoi(parts[2]) // 0 if there is none
	return roster.Skill{ID: cmp.Or(id, roster.SkillID(Slug(parts[1]))), Number: cmp.Or(number, l.Skills[id].Number), Of: Slug(parts[3])}, ok
}

// FindPosition finds the one position that a name can mean. "Blitzer" is a Human
// team's Human Blitzer, and "Wood Elf Catcher" a Wood Elf team's Catcher.
func (r Race) FindPosition(typed string) (Position, bool) {
	if found := r.PositionsLike(typed); len(found) == 1 {
		return found[0], true
	}
	return Position{}, false
}

// PositionsLike lists the positions that a name fits best.
func (r Race) PositionsLike(typed string) []Position {
	race, names := Words(r.Name), append(Meanings(typed), Meanings(r.without(typed))[1:]...)
	own := func(name string) []string { // less the race's name, unless that is all of it
		name = strings.ReplaceAll(strings.ToLower(name), "linewom", "linem")
		words := slices.DeleteFunc(Words(name), func(word string) bool { return slices.Contains(race, word) })
		return orSlice(words, Words(name))
	}
	for _, fits := range []func(Position, string) bool{
		func(p Position, name string) bool { return likeness(p.Name) == likeness(name) },
		func(p Position, name string) bool { return slices.Equal(own(p.Name), own(name)) },
		func(p Position, name string) bool { return includes(Words(p.Name), own(name)) },
		func(p Position, name string) bool {
			return includes(Words(p.Name+" "+strings.Join(p.Keywords, " ")), own(name)) ||
				p.IsLineman() && slices.Equal(own(name), []string{"lineman"})
		},
		func(p Position, name string) bool { // a later edition added or dropped the role
			return p.IsLineman() && slices.Equal(own(p.Name+" lineman"), own(name))
		},
	} {
		for _, name := range names {
			if found := slices.DeleteFunc(slices.Clone(r.Positions), func(p Position) bool { return !fits(p, name) }); len(found) > 0 {
				return found
			}
		}
	}
	return nil
}

// without takes the race's name, in any language, off either end of a position's: "Lanzador Humano".
func (r Race) without(typed string) string {
	const mostWords = 8
	words := strings.Split(Slug(typed), "-")
	for i := 1; i < min(len(words), mostWords); i++ {
		switch head, tail := strings.Join(words[:i], " "), strings.Join(words[i:], " "); {
		case slices.Contains(Meanings(tail), r.Name):
			return head
		case slices.Contains(Meanings(head), r.Name):
			return tail
		}
	}
	return ""
}

func includes(words, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) })
}

// Unslug makes a name of an id: "mighty-blow" becomes "Mighty Blow".
func Unslug(id string) string {
	name := []rune(strings.ReplaceAll(id, "-", " "))
	for i, letter := range name {
		if i == 0 || name[i-1] == ' ' {
			name[i] = unicode.ToTitle(letter)
		}
	}
	return string(name)
}
