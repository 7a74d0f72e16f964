package privacy

import "testing"

func TestANameIsFoundOnlyAsAWholeWord(t *testing.T) {
	for _, c := range []struct {
		text, name string
		want       bool
	}{
		{"Ann", "Ann", true},
		{"for ANN's ogre", "Ann", true},
		{"cannon, then Ann", "Ann", true},
		{"cannon", "Ann", false},
		{"Anna", "Ann", false},
		{"ÆRØ wins", "Ærø", true},
		{"hi <@1234>", "1234", true},
		{"12345", "1234", false},
		{"太郎さんの番", "太郎", true},
		{"go[Ann]go", "[Ann]", true},
		{"anything", "", false},
	} {
		if got := mentions(c.text, c.name); got != c.want {
			t.Errorf("mentions(%q, %q) = %t", c.text, c.name, got)
		}
	}
}
