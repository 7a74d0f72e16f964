package grid

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// maxUnpacked is the most bytes that a workbook's parts may add up to.
const maxUnpacked = 8 << 20

// A part is what excelize could say of a file in a workbook only by loading it whole.
type part struct {
	tooBig        bool
	merges        []merge
	hiddenColumns [maxColumns]bool
	links         map[string]string // the target of each relationship
}

// A merge is one column of cells joined from row top to row bottom.
type merge struct{ column, top, bottom int }

// An archive holds parts by their paths, in lower case.
type archive map[string]*part

// sheet is nil if the workbook has no such relationship.
func (a archive) sheet(id string) *part {
	return a[path.Join("xl", strings.TrimPrefix(strings.ToLower(a[workbookLinks].links[id]), "/xl/"))]
}

const workbookLinks = "xl/_rels/workbook.xml.rels"

// survey refuses a workbook that would be costly to open.
func survey(data []byte) (archive, error) {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	parts, unpacked := archive{}, uint64(0)
	for _, f := range files.File {
		// archive/zip refuses a part that is longer than it claims.
		if unpacked += min(f.UncompressedSize64, maxUnpacked+1); unpacked > maxUnpacked {
			return nil, problemf(0, "the workbook unpacks to more than 8 MiB: copy the table into a new one, or save it as CSV")
		}
	}
	for _, f := range files.File {
		name := strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))
		if ext := path.Ext(name); !strings.HasPrefix(name, "xl/") || ext != ".xml" && ext != ".rels" {
			continue
		}
		if parts[name] != nil {
			return nil, errNotXLSX
		}
		parts[name] = &part{links: map[string]string{}}
		if err := parts[name].scan(f); err != nil {
			return nil, err
		}
		if parts[name].tooBig && !strings.HasPrefix(name, "xl/worksheets/") { // a sheet matters only if it is chosen
			return nil, errTooBig
		}
	}
	if parts[workbookLinks] == nil {
		return nil, errNotXLSX
	}
	return parts, nil
}

// scan also bounds the length of a shared string and the values in a row, since
// excelize copies a string for every cell that uses it.
func (p *part) scan(f *zip.File) error {
	const mostElements, longestString = 200_000, 128 << 10
	file, err := f.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	decoder := xml.NewDecoder(file)
	values, elements, stringStart := 0, 0, int64(-1)
	inSheet := false
	for !p.tooBig {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if e, ok := token.(xml.StartElement); ok {
			switch elements++; e.Name.Local {
			case "si":
				stringStart = decoder.InputOffset()
			case "v":
				values++
			case "row":
				values, inSheet = 0, true
			}
			p.see(e)
		}
		p.tooBig = elements > mostElements || values > maxColumns && inSheet || len(p.merges) > maxSheetRows ||
			stringStart >= 0 && decoder.InputOffset()-stringStart > longestString
	}
	return nil
}

func (p *part) see(e xml.StartElement) {
	switch hidden, _ := strconv.ParseBool(attribute(e, "hidden")); {
	case e.Name.Local == "col" && hidden:
		for column := max(number(e, "min"), 1); column <= min(number(e, "max"), maxColumns); column++ {
			p.hiddenColumns[column-1] = true
		}
	case e.Name.Local == "Relationship":
		p.links[attribute(e, "Id")] = attribute(e, "Target")
	case e.Name.Local == "mergeCell":
		from, to, _ := strings.Cut(attribute(e, "ref"), ":")
		column, top, fromErr := excelize.CellNameToCoordinates(from)
		if _, bottom, err := excelize.CellNameToCoordinates(to); err == nil && fromErr == nil && bottom > top && column <= maxColumns {
			p.merges = append(p.merges, merge{column - 1, top, bottom})
		}
	}
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number is 0 for an attribute that is not stated.
func number(e xml.StartElement, name string) int {
	n, _ := strconv.Atoi(attribute(e, name))
	return n
}
