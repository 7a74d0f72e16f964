package rolltable_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

func fill(f *excelize.File, tab string, rows ...[]any) error {
	_, err := f.NewSheet(tab)
	for i, row := range rows {
		err = errors.Join(err, f.SetSheetRow(tab, fmt.Sprint("B", i+2), &row))
	}
	return err
}

func workbook(t *testing.T, build func(*excelize.File) error) []byte {
	t.Helper()
	f := excelize.NewFile()
	defer f.Close()
	var file bytes.Buffer
	if err := errors.Join(build(f), f.Write(&file)); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestWorkbookWithADateAndACoverSheet(t *testing.T) {
	data := workbook(t, func(f *excelize.File) error {
		return errors.Join(
			fill(f, "Sheet1", []any{"Welcome to the league"}, []any{"The tables follow"}),
			fill(f, "Sky", []any{"2D6", "Name"}, []any{"2-3", "Heat"},
				[]any{time.Date(2026, time.October, 4, 0, 0, 0, 0, time.UTC), "Nice"}, []any{11, "Rain"}, []any{12.0, "Snow"}),
			f.SetRowHeight("Sky", 5000, 20),
		)
	})
	s := mustRead(t, data, "", "2d6: 2-3 Heat / 4-10 Nice / 11 Rain / 12 Snow")
	if notes := fmt.Sprint(s.Notes); s.Name != "sky" || !strings.Contains(notes, `only the sheet "Sky"`) || !strings.Contains(notes, `line 4: "10-04-26"`) {
		t.Errorf("named %q, with notes %s", s.Name, notes)
	}
}

func TestWorkbookWithMergedCells(t *testing.T) {
	data := workbook(t, func(f *excelize.File) error {
		return errors.Join(
			fill(f, "Sheet1", []any{"Sky"}, []any{"Roll", "Name", "Text"},
				[]any{1, "Fog", "Thick"}, []any{2}, []any{3, "Hail", "Hard"}, []any{nil, nil, "and cold"}),
			f.MergeCell("Sheet1", "B2", "D2"), f.MergeCell("Sheet1", "C4", "C5"), f.MergeCell("Sheet1", "D4", "D5"),
			f.MergeCell("Sheet1", "B6", "B7"), f.MergeCell("Sheet1", "C6", "C7"),
		)
	})
	mustRead(t, data, "", "d3: 1 Fog (Thick) / 2 Fog (Thick) / 3 Hail (Hard and cold)")
}

func TestWorkbookThatUnpacksTooFar(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, err := archive.Create("xl/worksheets/sheet1.xml")
	if err != nil {
		t.Fatal(err)
	}
	_, err = part.Write(make([]byte, 9<<20))
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	mustRefuse(t, file.Bytes(), "", "unpacks to more than 8 MiB")
}
