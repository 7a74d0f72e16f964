package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"dugout/internal/tables"
)

// parts is what must be known of a workbook before excelize reads it, and what
// excelize could say only by loading whole sheets.
type parts struct {
	tabs     []tab // the visible ones, starting with the one that was showing
	from1904 bool  // dates count from 1904, as on old Macs
}

type tab struct {
	name string
	file *zip.File
}

func openParts(data []byte) (parts, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return parts{}, err
	}
	files := map[string]*zip.File{}
	var unpacked uint64
	for _, f := range archive.File {
		// archive/zip refuses a part that is longer than it claims.
		if unpacked += min(f.UncompressedSize64, maxUnpacked+1); unpacked > maxUnpacked {
			return parts{}, errUnpacked
		}
		name := strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))
		if files[name] != nil {
			return parts{}, errNotXLSX
		}
		files[name] = f
	}
	for _, name := range []string{"xl/workbook.xml", "xl/sharedstrings.xml", "xl/styles.xml", "xl/theme/theme1.xml"} {
		if f := files[name]; f != nil {
			if err := checkListed(f); err != nil {
				return parts{}, err
			}
		}
	}
	return readParts(files)
}

func readParts(files map[string]*zip.File) (parts, error) {
	var book struct {
		Properties struct {
			Date1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		View struct {
			Active int `xml:"activeTab,attr"`
		} `xml:"bookViews>workbookView"`
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			Link  string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if err := errors.Join(decodePart(files["xl/workbook.xml"], &book), decodePart(files["xl/_rels/workbook.xml.rels"], &links)); err != nil {
		return parts{}, err
	}
	targets := map[string]*zip.File{}
	for _, link := range links.All {
		targets[link.ID] = files[path.Join("xl", strings.TrimPrefix(strings.ToLower(link.Target), "/xl/"))]
	}
	p := parts{from1904: book.Properties.Date1904}
	for i, s := range book.Sheets {
		at, file := len(p.tabs), targets[s.Link]
		if i == book.View.Active {
			at = 0
		}
		if file != nil && (s.State == "" || s.State == "visible") {
			p.tabs = slices.Insert(p.tabs, at, tab{s.Name, file})
		}
	}
	return p, nil
}

func decodePart(f *zip.File, into any) error {
	if f == nil {
		return errNotXLSX
	}
	part, err := f.Open()
	if err != nil {
		return err
	}
	defer part.Close()
	return xml.NewDecoder(part).Decode(into)
}

// eachElement calls visit with each element of a part, and its offset there.
func eachElement(f *zip.File, visit func(e xml.StartElement, offset int64) error) error {
	part, err := f.Open()
	if err != nil {
		return err
	}
	defer part.Close()
	decoder := xml.NewDecoder(part)
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return visit(xml.StartElement{}, decoder.InputOffset())
		}
		if e, ok := token.(xml.StartElement); ok {
			err = visit(e, decoder.InputOffset())
		}
		if err != nil {
			return err
		}
	}
}

// checkListed bounds a part that excelize loads whole, such as the styles or
// the shared strings, each of which it copies for every cell that uses it.
func checkListed(f *zip.File) error {
	const mostElements, longestString = 200_000, 128 << 10
	elements, stringStart := 0, int64(-1)
	return eachElement(f, func(e xml.StartElement, offset int64) error {
		if elements++; elements > mostElements || stringStart >= 0 && offset-stringStart > longestString {
			return errTooBig
		}
		if e.Name.Local == "si" {
			stringStart = offset
		}
		return nil
	})
}

// scan finds a sheet's merged and hidden cells, and refuses a row too wide to read safely.
func (t tab) scan() (merges []merge, unseen hidden, err error) {
	values := 0
	err = eachElement(t.file, func(e xml.StartElement, _ int64) error {
		switch e.Name.Local {
		case "row":
			values = 0
			unseen.see(e)
		case "col":
			unseen.see(e)
		case "v":
			values++
		case "mergeCell":
			if m, ok := readMerge(e); ok {
				merges = append(merges, m)
			}
		}
		if values > maxColumns || len(merges) > 2*tables.MaxRows {
			return errTooBig
		}
		return nil
	})
	return merges, unseen, err
}

func readMerge(e xml.StartElement) (merge, bool) {
	if len(e.Attr) == 0 {
		return merge{}, false
	}
	from, to, _ := strings.Cut(e.Attr[0].Value, ":")
	column, top, fromErr := excelize.CellNameToCoordinates(from)
	_, bottom, toErr := excelize.CellNameToCoordinates(to)
	return merge{column - 1, top, bottom}, fromErr == nil && toErr == nil && bottom > top
}
