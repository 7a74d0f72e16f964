package grid

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

const (
	maxSheets    = 20
	maxSheetRows = 2000 // that hold anything; also merges
)

var (
	errNotXLSX = Problem{Message: "the file is damaged, or is not an xlsx workbook: " + saveAs}
	errTooBig  = Problem{Message: "the sheet holds far too much: copy just the table into a new workbook"}
)

// readWorkbook only ever streams a sheet: to load one, excelize would make
// every cell up to the last that is mentioned.
func readWorkbook(data []byte) (grids []Grid, err error) {
	defer func() {
		_, ours := errors.AsType[Problem](err)
		if recover() != nil || err != nil && !ours { // excelize panics on some damaged files
			grids, err = nil, errNotXLSX
		}
	}()
	parts, err := survey(data)
	if err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, err
	}
	defer book.Close()
	showing := book.GetSheetName(book.GetActiveSheetIndex())
	for _, sheet := range book.WorkBook.Sheets.Sheet {
		p := parts.sheet(sheet.ID)
		if p == nil || cmp.Or(sheet.State, "visible") != "visible" || len(grids) >= maxSheets && sheet.Name != showing {
			continue
		}
		g := Grid{Name: clean(sheet.Name), Sure: true}
		if g.Err = g.readSheet(book, sheet.Name, p); g.Err != nil && !errors.Is(g.Err, errTooBig) {
			return nil, g.Err
		}
		if sheet.Name == showing {
			grids = slices.Insert(grids, 0, g)
		} else {
			grids = append(grids, g)
		}
	}
	return grids, nil
}

func (g *Grid) readSheet(book *excelize.File, name string, p *part) error {
	if p.tooBig {
		return errTooBig
	}
	rows, err := streamRows(book, name, false)
	if err != nil {
		return err
	}
	stored, err := streamRows(book, name, true)
	if err != nil {
		return err
	}
	props, err := book.GetWorkbookProps()
	if err != nil {
		return err
	}
	for _, raw := range stored {
		if i, ok := rowAt(rows, raw.Line); ok {
			restoreDates(rows[i], raw, props.Date1904 != nil && *props.Date1904)
		}
	}
	if err := fillMerges(rows, p.merges); err != nil {
		return err
	}
	g.Rows = tidy(g.shown(rows, p))
	if !slices.ContainsFunc(g.Rows, Row.Wide) {
		g.Lines = plainLines(g.Rows)
	}
	return nil
}

func streamRows(book *excelize.File, name string, raw bool) (rows []Row, err error) {
	stream, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	for line, size := 1, 0; stream.Next(); line++ {
		cells, err := stream.Columns(excelize.Options{RawCellValue: raw})
		if err != nil {
			return nil, err
		}
		text := strings.Join(cells, " ")
		if size += len(text); size > maxFile || len(rows) > maxSheetRows || !isBlank(strings.Join(cells[min(len(cells), maxColumns):], "")) {
			return nil, errTooBig
		}
		if !isBlank(text) {
			padded := make([]string, maxColumns)
			copy(padded, cells)
			rows = append(rows, Row{Line: line, Cells: padded, Apart: len(rows) > 0 && rows[len(rows)-1].Line < line-1})
		}
	}
	return rows, stream.Error()
}

func rowAt(rows []Row, line int) (int, bool) {
	return slices.BinarySearchFunc(rows, line, func(row Row, line int) int { return row.Line - line })
}

// restoreDates writes dates out in full, whatever format was hiding part of them.
func restoreDates(shown, stored Row, from1904 bool) {
	for i, cell := range shown.Cells {
		if date, ok := SerialDate(stored.Cell(i), from1904); ok && !strings.Contains(strings.NewReplacer(",", "", " ", "").Replace(cell), stored.Cell(i)) {
			shown.Cells[i] = date
		}
	}
}

// SerialDate writes a spreadsheet's count of days, from 1930 to 2099, as 2026-10-04.
func SerialDate(cell string, from1904 bool) (string, bool) {
	const first, last = 10959, 73050
	days, err := strconv.Atoi(cell)
	if err != nil || days < first || days > last {
		return "", false
	}
	date, err := excelize.ExcelDateToTime(float64(days), from1904)
	return date.Format(time.DateOnly), err == nil
}

// fillMerges repeats a merged cell in each row that it spans.
func fillMerges(rows []Row, merges []merge) error {
	size := 0
	for _, m := range merges {
		top, ok := rowAt(rows, m.top)
		for i := top + 1; ok && i < len(rows) && rows[i].Line <= m.bottom; i++ {
			rows[i].Cells[m.column] = rows[top].Cells[m.column]
			if size += 1 + len(rows[i].Cells[m.column]); size > maxFile {
				return errTooBig
			}
		}
	}
	return nil
}

// shown leaves out the hidden rows and columns, and tells of them.
func (g *Grid) shown(rows []Row, p *part) (kept []Row) {
	var told [maxColumns]bool
	for _, row := range rows {
		if p.hiddenRows[row.Line] {
			g.Hidden = append(g.Hidden, problemf(row.Line, "%.40q is in a hidden row, and was left out: to use it, unhide the row", clean(row.String())))
			continue
		}
		for i, cell := range row.Cells {
			if !p.hiddenColumns[i] || cell == "" {
				continue
			}
			if !told[i] {
				g.Hidden = append(g.Hidden, problemf(row.Line, "column %d, which starts with %.40q, is hidden and was left out: to use it, unhide the column", i+1, clean(cell)))
			}
			row.Cells[i], told[i] = "", true
		}
		kept = append(kept, row)
	}
	return kept
}
