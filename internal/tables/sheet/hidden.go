package sheet

import (
	"encoding/xml"
	"slices"
	"strconv"
)

// hidden is what a worksheet does not show, and so is no part of its table.
type hidden struct {
	rows    []int // from the top down
	columns [maxColumns]bool
	line    int // of the last row seen, since a row need not state its own
}

// see takes note of a row, or a run of columns.
func (h *hidden) see(e xml.StartElement) {
	attribute := func(name string) string {
		if i := slices.IndexFunc(e.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
			return e.Attr[i].Value
		}
		return ""
	}
	number := func(name string) int {
		n, _ := strconv.Atoi(attribute(name)) // 0 if it is not stated
		return n
	}
	isRow := e.Name.Local == "row"
	if isRow {
		h.line = max(h.line+1, number("r"))
	}
	switch isHidden, _ := strconv.ParseBool(attribute("hidden")); {
	case isHidden && isRow:
		h.rows = append(h.rows, h.line)
	case isHidden:
		for column := max(number("min"), 1); column <= min(number("max"), maxColumns); column++ {
			h.columns[column-1] = true
		}
	}
}

// shown returns a copy of the records without their hidden rows and columns.
func (r *reader) shown(records []record, h hidden) []record {
	var kept []record
	var noted [maxColumns]bool
	for _, rec := range records {
		if _, isHidden := slices.BinarySearch(h.rows, rec.line); isHidden {
			r.suspectf(rec.line, "%s is in a hidden row, and was left out: to use it, unhide the row", quote(clean(rec.String())))
			continue
		}
		rec.cells = slices.Clone(rec.cells)
		for i, cell := range rec.cells[:min(len(rec.cells), maxColumns)] {
			if !h.columns[i] || cell == "" {
				continue
			}
			if !noted[i] {
				r.suspectf(rec.line, "column %d, which starts with %s, is hidden and was left out: to use it, unhide the column", i+1, quote(clean(cell)))
			}
			rec.cells[i], noted[i] = "", true
		}
		kept = append(kept, rec)
	}
	return kept
}
