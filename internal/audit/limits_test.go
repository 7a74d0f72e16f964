package audit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dugout/internal/dice"
)

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestReadingStopsAtTheLimit(t *testing.T) {
	if _, err := readText(endless{}, 1<<20); err == nil || !strings.Contains(err.Error(), "limit of 1 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestPackSplitsBetweenSeals(t *testing.T) {
	var seals []Seal
	var head Hash
	for i, size := range []int{4000, 4000, 4000, 11_000, 0} {
		body := fmt.Sprintf(`{"v":1,"n":%d}`, i+1)
		entry := Entry{Body: body, Hash: Link(head, []byte(body)), Text: strings.Repeat("a", size)}
		seals, head = append(seals, Seal{Seed: dice.Seed{byte(i)}, Prev: head, Entries: []Entry{entry}}), entry.Hash
	}
	p := packer{limit: 10_000}
	exports, err := p.pack(seals)
	var counts []int
	var over []bool
	for _, x := range exports {
		counts, over = append(counts, len(x.Seals)), append(over, len(x.Encode()) >= p.limit)
	}
	if err != nil || !slices.Equal(counts, []int{2, 1, 1, 1}) || !slices.Equal(over, []bool{false, false, true, false}) {
		t.Errorf("got files of %v seals, over the limit %v, and %v", counts, over, err)
	}
}
