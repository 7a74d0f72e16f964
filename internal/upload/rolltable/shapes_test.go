package rolltable_test

import (
	"strings"
	"testing"
)

func TestATableSetInColumns(t *testing.T) {
	const want = "d6: 1 Fog / 2 Rain / 3 Wind / 4 Sun / 5 Hail / 6 Snow"
	for _, file := range []string{
		"|1|Fog|4|Sun|\n|2|Rain|5|Hail|\n|3|Wind|6|Snow|",
		"| Sky | | | |\n|-|-|-|-|\n|**1**|Fog|**4**|Sun|\n|**2**|Rain|**5**|Hail|\n|**3**|Wind|**6**|Snow|",
		"| | | | | | |\n|-|-|-|-|-|-|\n|1|Fog|3|Wind|5|Hail|\n|2|Rain|4|Sun|6|Snow|",
		"D6,Result,,D6,Result\n1,Fog,,5,Hail\n2,Rain,,6,Snow\n3,Wind,,,\n4,Sun,,,",
	} {
		mustRead(t, []byte(file), "", want)
	}
	mustRead(t, []byte("1\tFog\t2\tRain\n3\tWind\t4\tSun"), "", "d4: 1 Fog / 3 Wind / 2 Rain / 4 Sun")
	mustRefuse(t, []byte("D2,Sky,D2,Pitch\n1,Fog,1,Mud\n2,Sun,2,Ice"), "", "one table to a file")
}

func TestTwoDiceInTurn(t *testing.T) {
	const want = "d66: 11-13, 21-23, 31-33 A / 14-16, 24-26, 34-36 B / 41-43, 51-53, 61-63 C / 44-46, 54-56, 64-66 D"
	for _, file := range []string{
		"D6,D6,Result\n1-3,1-3,A\n1-3,4-6,B\n4-6,1-3,C\n4-6,4-6,D",
		"1st D6,2nd D6,Result\n1-3,1-3,A\n,4-6,B\n4-6,1-3,C\n,4+,D",
	} {
		mustRead(t, []byte(file), "", want)
	}
	mustRead(t, []byte("D2,D10,Result\n1,1-5,A\n1,6-10,B\n2,1-10,C"), "", "d2*100+d10: 101-105 A / 106-110 B / 201-210 C")
	mustRefuse(t, []byte("D20,D4,Result\n1-20,1 or 3,A\n1-20,2 or 4,B"), "", "at most 20 parts")
	mustRefuse(t, []byte("D6,D6,Result\n1-3,1-3,A\n1-3,4-6,B\n4-6,1-3,C"), "", "no row covers 44-46")
}

func TestATableRolledWithAModifier(t *testing.T) {
	s := mustRead(t, []byte("D6,Result\n5 or less,No\n6-8,Maybe\n9+,Yes"), "", "d6: <=5 No / 6-8 Maybe / 9+ Yes")
	for total, want := range map[int]string{-1: "No", 6: "Maybe", 8: "Maybe", 9: "Yes"} {
		if s.Table != nil && s.Table.Row(total).Name != want {
			t.Errorf("%d gave %s, want %s", total, s.Table.Row(total).Name, want)
		}
	}
	mustRead(t, []byte("D6,Result\n0 or less,No\n1-6,Yes"), "", "d6: <=0 No / 1-6 Yes")
	mustRefuse(t, []byte("D6,Result\n1-6,No\n9+,Yes"), "", "no row covers 7-8")
	mustRefuse(t, []byte("D6,Result\n1-6,No\n7,Yes"), "", "cannot roll 7", "leave that end open")
}

func TestBulletsThatStartWithNumbersAreAList(t *testing.T) {
	mustRead(t, []byte("- Fog.\n- 1 item turns to cheese.\n- (50 + 1d50)% of all gold is lost.\n- Sun."), "",
		"d4: 1 Fog. / 2 1 item turns to cheese. / 3 (50 + 1d50)% of all gold is lost. / 4 Sun.")
	mustRead(t, []byte("- 1-3: Fog\n- 4-6: Sun"), "", "d6: 1-3 Fog / 4-6 Sun")
}

func TestARowWithNoNameIsSaidOnce(t *testing.T) {
	const long = "The referee wanders off to buy a pie and does not come back until the drive has ended, so nobody is sent off"
	for _, file := range []string{"1-3 " + long + "\n4-6 Nothing", "1-3;" + long + "\n4-6;Nothing", "roll;text\n1-3;" + long + "\n4-6;Nothing"} {
		mustRead(t, []byte(file), "", "d6: 1-3 Result 1-3 ("+long+") / 4-6 Nothing")
	}
	mustRead(t, []byte("1 {d3} players fall\n2 Nothing"), "", "d2: 1 Result 1 ({d3} players fall) / 2 Nothing")
}

func TestAResultForEachColumn(t *testing.T) {
	mustRead(t, []byte("D6,Under 200k,200k-295k,300k+\n1,Minor,Minor,Major\n2-6,Averted,Averted,Minor"), "",
		"d6: 1 Result 1 (Under 200k: Minor. 200k-295k: Minor. 300k+: Major) / 2-6 Result 2-6 (Under 200k: Averted. 200k-295k: Averted. 300k+: Minor)")
	mustRead(t, []byte("d2|Item|Price|Slots\n1|Keg|50|2\n2|Pie|5|1"), "", "d2: 1 Keg (Price: 50. Slots: 2) / 2 Pie (Price: 5. Slots: 1)")
}

func TestListsSideBySideAreRefused(t *testing.T) {
	mustRefuse(t, []byte("mild,bad,awful\nFog,Rain,Hail\nSun,Wind,Snow"), "", "3 lists side by side")
}

func TestMarkupBecomesPlainText(t *testing.T) {
	mustRead(t, []byte("|D2|Name|Text|\n|-|-|-|\n|1|*Thick* fog|See [the rules](https://example.com/a_b).|\n|2|Hail &amp; `ice`|d6*10 or d3*5 \\| <br>_more_|"), "",
		"d2: 1 Thick fog (See the rules.) / 2 Hail & ice (d6*10 or d3*5 | more)")
	mustRead(t, []byte("1. **Fog** - *No* passes\n2. [Sun](sun.md)"), "", "d2: 1 Fog (No passes) / 2 Sun")
	mustRead(t, []byte("1,*Fog*,<b>\n2,Sun,"), "", "d2: 1 *Fog* (<b>) / 2 Sun")
}

func TestALegacyCodePageIsRefused(t *testing.T) {
	mustRefuse(t, []byte("4-6;Deszcz\n1-3;S\xb3o\xf1ce"), "", "line 2: ", "upload the xlsx", "CSV UTF-8")
}

func TestWhatIsNotATableIsRefused(t *testing.T) {
	for _, file := range []string{
		"<?xml version=\"1.0\"?>\n<team>\n" + strings.Repeat("<player><name>Grak</name></player>\n", 20) + "</team>\n",
		"{\n\"name\": \"Orcs\",\n\"players\": []\n}",
	} {
		mustRefuse(t, []byte(file), "", "not a table")
	}
}
