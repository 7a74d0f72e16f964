package dice_test

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"

	"dugout/internal/dice"
	"dugout/internal/dice/dicetest"
)

// The vectors come from a separate implementation, and never change.
func TestStreamMatchesVectors(t *testing.T) {
	var vectors struct {
		Seed, Commitment string
		Dice             []struct {
			Case         string
			Interaction  uint64 `json:",string"`
			Sides, Faces []int
		}
	}
	data, err := os.ReadFile("testdata/vectors.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &vectors); err != nil || len(vectors.Dice) == 0 {
		t.Fatalf("no vectors: %v", err)
	}
	var seed dice.Seed
	if _, err := hex.Decode(seed[:], []byte(vectors.Seed)); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprintf("%x", seed.Commitment()); got != vectors.Commitment {
		t.Errorf("commitment = %s, want %s", got, vectors.Commitment)
	}
	for _, v := range vectors.Dice {
		stream := seed.Stream(v.Interaction)
		var got []int
		for _, sides := range v.Sides {
			got = append(got, stream.Roll(sides))
		}
		if !slices.Equal(got, v.Faces) {
			t.Errorf("%s: rolled %v, want %v", v.Case, got, v.Faces)
		}
	}
}

func TestStreamIsUniform(t *testing.T) {
	long := dicetest.Seeded(1)
	ways := map[string]func(i uint64, sides int) int{
		"one stream":                    func(_ uint64, sides int) int { return long.Roll(sides) },
		"first die of each seed":        func(i uint64, sides int) int { return dicetest.Seeded(i).Roll(sides) },
		"first die of each interaction": func(i uint64, sides int) int { return dice.Seed{7}.Stream(i << 22).Roll(sides) },
	}
	// Published chi-square values that fair dice pass once in 1,000 runs.
	critical := map[int]float64{2: 10.83, 3: 13.82, 6: 20.52, 8: 24.32, 16: 37.70, 100: 148.23}
	const rolls = 12000
	for name, roll := range ways {
		for _, sides := range []int{2, 3, 6, 8, 16, 100} {
			counts := make([]float64, sides)
			for i := range uint64(rolls) {
				counts[roll(i, sides)-1]++
			}
			expected, x := rolls/float64(sides), 0.0
			for _, count := range counts {
				x += (count - expected) * (count - expected) / expected
			}
			if x > critical[sides] {
				t.Errorf("%s: d%d has chi-square %.1f, over %.1f", name, sides, x, critical[sides])
			}
		}
	}
}

func TestFreshSeedsNeverRepeatASequence(t *testing.T) {
	seen := map[[24]int]bool{}
	for i := range uint32(2000) {
		var seed dice.Seed
		binary.BigEndian.PutUint32(seed[28:], i)
		var faces [24]int
		stream := seed.Stream(1)
		for j := range faces {
			faces[j] = stream.Roll(6)
		}
		if seen[faces] {
			t.Fatalf("seed %d repeats %v", i, faces)
		}
		seen[faces] = true
	}
}

func TestSeedIsNeverPrinted(t *testing.T) {
	seed := dice.Seed{171, 171, 171}
	if got := fmt.Sprintf("%v %x %d %#v", seed, seed, seed, &seed); got != "[seed] [seed] [seed] [seed]" {
		t.Errorf("printed %s", got)
	}
	var log strings.Builder
	slog.New(slog.NewJSONHandler(&log, nil)).Info("sealed", "seed", seed)
	if !strings.Contains(log.String(), `"seed":"[seed]"`) {
		t.Errorf("logged %s", &log)
	}
}

func TestRecordedDiceSurviveJSON(t *testing.T) {
	r := dice.Recorder{Source: dicetest.Faces(4, 13)}
	r.Roll(6)
	r.Roll(16)
	data, err := json.Marshal(r.Dice)
	if err != nil || string(data) != "[[6,4],[16,13]]" {
		t.Fatalf("stored %s, %v", data, err)
	}
	var back []dice.Die
	if err := json.Unmarshal(data, &back); err != nil || !slices.Equal(back, r.Dice) {
		t.Errorf("read back %v, %v", back, err)
	}
	for _, bad := range []string{"[[6]]", "[[6,4,1]]", `[["6",4]]`} {
		if json.Unmarshal([]byte(bad), &back) == nil {
			t.Errorf("%s was read as dice", bad)
		}
	}
}
