package sheet

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"dugout/internal/tables"
)

// maxUnpacked is the most bytes that a workbook's parts may add up to.
const maxUnpacked = 8 << 20

var (
	errUnpacked = errors.New("the workbook unpacks to more than 8 MiB: copy the table into a new one, or save it as CSV")
	errTooBig   = errors.New("the sheet holds far more than a table may: copy the table, of at most 1000 rows, into a new workbook")
	errNotXLSX  = errors.New("the file is damaged, or is not an xlsx workbook: " + saveAs)
)

// workbook reads the sheet that holds the table.
func (r *reader) workbook(data []byte) []record {
	sheets, err := worksheets(data)
	switch {
	case errors.Is(err, errUnpacked), errors.Is(err, errTooBig):
		r.failf(0, "%v", err)
	case err != nil:
		r.failf(0, "%v", errNotXLSX)
	}
	if r.failed() || len(sheets) == 0 {
		return nil
	}
	chosen := r.choose(sheets)
	if r.tab = meaningful(chosen.name); len(sheets) > 1 {
		r.notef(0, "only the sheet %s was read: for another, give its name as the table option, or save the workbook with it showing", quote(clean(chosen.name)))
	}
	if chosen.err != nil {
		r.failf(0, "%v", chosen.err)
	}
	return r.tidy(r.shown(chosen.records, chosen.hidden))
}

// choose prefers the sheet that is named as the table will be, then one with rolls.
func (r *reader) choose(sheets []worksheet) worksheet {
	asked := likeness(r.asked[strings.LastIndexByte(r.asked, '/')+1:])
	for _, fits := range []func(worksheet) bool{
		func(w worksheet) bool { return asked != "" && likeness(w.name) == asked },
		func(w worksheet) bool {
			return asked != "" && strings.Contains(likeness(w.name), asked) && w.hasRolls()
		},
		func(w worksheet) bool { return r.stem != "" && likeness(w.name) == likeness(r.stem) && w.hasRolls() },
		worksheet.hasRolls,
	} {
		if i := slices.IndexFunc(sheets, fits); i >= 0 {
			return sheets[i]
		}
	}
	return sheets[0]
}

// likeness is what "Kick-off table" and "kickoff" share.
func likeness(name string) string {
	return strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(tables.Slug(name), "-table"), "-chart"), "-", "")
}

// A worksheet is one tab of a workbook. One that is too big matters only if it is chosen.
type worksheet struct {
	name    string
	records []record
	hidden  hidden
	err     error
}

func (w worksheet) hasRolls() bool {
	const sample = 50
	var trial reader
	top := trial.shown(w.records[:min(len(w.records), sample)], w.hidden)
	return trial.layout(trial.tidy(top)).has(rollColumn)
}

// worksheets reads the visible sheets that hold anything, the one that was
// showing first. It only ever streams them: to load one, excelize would make
// every cell up to the last that is mentioned.
func worksheets(data []byte) (sheets []worksheet, err error) {
	const mostSheets = 20
	defer func() {
		if recover() != nil { // excelize panics on some damaged files
			sheets, err = nil, errNotXLSX
		}
	}()
	parts, err := openParts(data)
	if err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, err
	}
	defer book.Close()
	for _, tab := range parts.tabs[:min(len(parts.tabs), mostSheets)] {
		w := worksheet{name: tab.name}
		if w.records, w.hidden, w.err = readTab(book, tab, parts.from1904); w.err != nil && !errors.Is(w.err, errTooBig) {
			return nil, w.err
		}
		if len(w.records) > 0 || w.err != nil {
			sheets = append(sheets, w)
		}
	}
	return sheets, nil
}

// readTab reads each row twice: as it is shown, and as it is stored.
func readTab(book *excelize.File, tab tab, from1904 bool) ([]record, hidden, error) {
	merges, unseen, err := tab.scan()
	if err != nil {
		return nil, unseen, err
	}
	shown, err := readRows(book, tab.name, excelize.Options{})
	if err != nil {
		return shown, unseen, err
	}
	stored, err := readRows(book, tab.name, excelize.Options{RawCellValue: true})
	if err != nil {
		return shown, unseen, err
	}
	for _, raw := range stored {
		if rec, ok := recordAt(shown, raw.line); ok {
			restoreDates(rec, raw, from1904)
		}
	}
	return shown, unseen, fillMerges(shown, merges)
}

func recordAt(records []record, line int) (*record, bool) {
	i, ok := slices.BinarySearchFunc(records, line, func(rec record, line int) int { return rec.line - line })
	if !ok {
		return nil, false
	}
	return &records[i], true
}

func readRows(book *excelize.File, name string, options excelize.Options) ([]record, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var records []record
	size := 0
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns(options)
		if err != nil {
			return nil, err
		}
		if len(cells) == 0 {
			continue
		}
		text := strings.Join(cells, " ")
		if size += len(text); size > tables.MaxSource || len(records) > 2*tables.MaxRows {
			return records, errTooBig
		}
		if hasText(text) {
			afterBlank := len(records) > 0 && records[len(records)-1].line < line-1
			records = append(records, record{line: line, cells: append(cells, ""), afterBlank: afterBlank}) // a lone cell is not a wrapped line
		}
	}
	return records, rows.Error()
}

// restoreDates writes dates out in full, whatever format was hiding part of them.
func restoreDates(shown *record, stored record, from1904 bool) {
	plain := strings.NewReplacer(",", "", ".00", "", " ", "")
	for i, cell := range shown.cells {
		if date, ok := serialDate(stored.cell(i), from1904); ok && !strings.Contains(plain.Replace(cell), stored.cell(i)) {
			shown.cells[i] = date
		}
	}
}

// A merge is one column of cells joined from row top to row bottom.
type merge struct{ column, top, bottom int }

// fillMerges repeats a merged name or text for each roll beside it. A merged
// roll is not repeated, so the rows beside it carry on the first.
func fillMerges(records []record, merges []merge) error {
	size := 0
	for _, m := range merges {
		top, ok := recordAt(records, m.top)
		if !ok || top.cell(m.column) == "" || m.column >= maxColumns || looksLikeRoll(top.cell(m.column)) {
			continue
		}
		for i := range records {
			rec := &records[i]
			if rec.line <= m.top || rec.line > m.bottom || !rec.hasRoll() {
				continue
			}
			for len(rec.cells) <= m.column {
				rec.cells = append(rec.cells, "")
			}
			rec.cells[m.column] = top.cells[m.column]
			if size += len(top.cells[m.column]) + maxColumns; size > tables.MaxSource {
				return errTooBig
			}
		}
	}
	return nil
}
