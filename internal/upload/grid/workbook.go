package grid

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"dugout/internal/phrase"

	"github.com/xuri/excelize/v2"
)

const (
	maxSheets    = 20
	maxSheetRows = 2000 // that hold anything; also merges
)

var (
	errNotXLSX = problemf(0, "the file is damaged, or is not an xlsx workbook: %s", saveAs)
	errTooBig  = Problem{Message: phrase.New("the sheet holds far too much: copy just the table into a new workbook")}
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
		g := Grid{Name: clean(sheet.Name)}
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
	rows, err := streamRows(book, name)
	if err != nil {
		return err
	}
	if err := fillMerges(rows, p.merges); err != nil {
		return err
	}
	g.Rows = tidy(g.shown(rows, p))
	return nil
}

// streamRows gives each cell as the spreadsheet shows it.
func streamRows(book *excelize.File, name string) (rows []Row, err error) {
	stream, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	for line, size := 1, 0; stream.Next(); line++ {
		cells, err := stream.Columns()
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
			rows = append(rows, Row{Line: line, Cells: padded, hidden: stream.GetRowOpts().Hidden})
		}
	}
	return rows, stream.Error()
}

// fillMerges repeats a merged cell in each row that it spans.
func fillMerges(rows []Row, merges []merge) error {
	size := 0
	for _, m := range merges {
		top, ok := slices.BinarySearchFunc(rows, m.top, func(row Row, line int) int { return row.Line - line })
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
		if row.hidden {
			g.Hidden = append(g.Hidden, problemf(row.Line, "%.40q is in a hidden row, and was left out: to use it, unhide the row", clean(row.String())))
			if kept != nil {
				kept[len(kept)-1].end = row.Line // it leaves no gap
			}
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
