package grid_test

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"dugout/internal/upload/grid"
)

func cells(g grid.Grid) string {
	var rows []string
	for _, row := range g.Rows {
		rows = append(rows, fmt.Sprint(row.Line, ":", strings.TrimRight(strings.Join(row.Cells, "/"), "/")))
	}
	return strings.Join(rows, " ")
}

func TestEachFormGivesTheSameCells(t *testing.T) {
	const want = "1:Player/Skills 3:Grak/Block, Guard"
	for _, file := range []string{
		"Player,Skills\n\nGrak,\"Block, Guard\"",
		"Player;Skills\r\n;\r\nGrak;Block, Guard\r\n",
		"Player\tSkills\r\rGrak\t Block,\u00a0Guard",
		"| Player | Skills |\n|---|---|\n| **Grak** | [Block](block.md), Guard |",
		"[tr][th]Player[/th][th]Skills[/th][/tr]\n\n[tr][td][b]Grak[/b][/td][td]Block, Guard[/td][/tr]",
	} {
		if grids, err := grid.Open("team.csv", []byte(file)).Grids(); err != nil || cells(grids[0]) != want {
			t.Errorf("%q gave %+v, %v", file, grids, err)
		}
	}
}

func TestAHugeSheetSpoilsOnlyItself(t *testing.T) {
	f := excelize.NewFile()
	defer f.Close()
	_, err := f.NewSheet("Wide")
	var file bytes.Buffer
	if err := errors.Join(err, f.SetSheetRow("Sheet1", "B2", &[]any{"Grak", 7}), f.SetCellValue("Wide", "XFD1", "far"), f.Write(&file)); err != nil {
		t.Fatal(err)
	}
	grids, err := grid.Open("team.xlsx", file.Bytes()).Grids()
	if err != nil || len(grids) != 2 || cells(grids[0]) != "2:/Grak/7" || grids[0].Err != nil || grids[1].Err == nil {
		t.Errorf("got %+v, %v", grids, err)
	}
}
