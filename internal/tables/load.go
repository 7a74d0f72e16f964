package tables

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	data "dugout/tables"
)

// MaxSource is the size in bytes of the largest file that Parse reads.
const MaxSource = 1 << 20

// Parse reads a ruleset from one TOML file, which may extend or borrow from
// those of the library. Its error is always Problems.
func (l *Library) Parse(source []byte) (*Ruleset, error) {
	if err := checkSize(source); err != nil {
		return nil, err
	}
	b := builder{lookup: l.Ruleset}
	r := b.build(source)
	if len(b.faults) > 0 {
		return nil, b.problems(source)
	}
	return r, nil
}

// Builtin returns the rulesets that come with Dugout. They are loaded once, and
// shared by every caller.
func Builtin() (*Library, error) { return loadBuiltin() }

//nolint:gochecknoglobals // it is made from embedded files, and never changes
var loadBuiltin = sync.OnceValues(func() (*Library, error) { return loadLibrary(data.Files) })

// A shelf loads folders of rulesets, each when it is first needed.
type shelf struct {
	files  fs.FS
	loaded map[string]*Ruleset // nil for one that is being loaded, or failed
	err    error               // the first, from which any others follow
}

func loadLibrary(files fs.FS) (*Library, error) {
	source, err := fs.ReadFile(files, "index.toml")
	if err != nil {
		return nil, err
	}
	var index struct{ Rulesets []string }
	if err := toml.Unmarshal(source, &index); err != nil {
		return nil, fmt.Errorf("read index.toml: %w", err)
	}
	s := shelf{files: files, loaded: map[string]*Ruleset{}}
	library := new(Library)
	for _, name := range index.Rulesets {
		r, ok := s.ruleset(name)
		if !ok {
			return nil, s.err
		}
		library.rulesets = append(library.rulesets, r)
	}
	return library, nil
}

func (s *shelf) ruleset(name string) (*Ruleset, bool) {
	if _, begun := s.loaded[name]; !begun {
		s.loaded[name] = nil
		r, err := s.load(name)
		if err != nil && s.err == nil {
			s.err = fmt.Errorf("load ruleset %s: %w", name, err)
		}
		s.loaded[name] = r
	}
	return s.loaded[name], s.loaded[name] != nil
}

func (s *shelf) load(folder string) (*Ruleset, error) {
	sources, err := s.read(folder)
	if err != nil {
		return nil, err
	}
	b := builder{lookup: s.ruleset}
	r := b.build(sources[0], sources[1:]...)
	if len(b.faults) > 0 {
		return nil, b.problems(nil)
	}
	return r, nil
}

// read returns a folder's files, ruleset.toml first.
func (s *shelf) read(folder string) ([][]byte, error) {
	head := path.Join(folder, "ruleset.toml")
	names, err := fs.Glob(s.files, path.Join(folder, "*.toml"))
	if err != nil {
		return nil, err
	}
	names = slices.Insert(slices.DeleteFunc(names, func(name string) bool { return name == head }), 0, head)
	sources := make([][]byte, len(names))
	for i, name := range names {
		if sources[i], err = fs.ReadFile(s.files, name); err != nil {
			return nil, err
		}
	}
	return sources, nil
}
