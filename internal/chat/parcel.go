package chat

import (
	"bytes"
	"compress/gzip"
	"slices"
	"strings"
)

// MaxFileBytes is the size that a [File] must be under.
const MaxFileBytes = 10 << 20

// A Parcel packs a message's files within limits. Add first those that matter most.
type Parcel struct {
	Count, Each, All int // the most files; the bytes that each is under; the most bytes in all

	Files   []File
	LeftOut []string // by name
	loose   []int    // which of Files may yet be compressed
}

// NewParcel has the limits of a message, less room for a transport to attach overflowing text.
func NewParcel() *Parcel { return &Parcel{Count: 9, Each: MaxFileBytes, All: 22 << 20} }

// Add packs a file as it is, and reports whether it fitted.
func (p *Parcel) Add(f File) bool {
	if !p.fits(f) {
		p.LeftOut = append(p.LeftOut, f.Name)
		return false
	}
	p.Files = append(p.Files, f)
	return true
}

// Squeeze is like [Parcel.Add] for a file that is still of use as gzip. If it
// must, it compresses that file, and then others that were squeezed in before.
func (p *Parcel) Squeeze(f File) bool {
	if p.fits(f) {
		p.loose = append(p.loose, len(p.Files))
		return p.Add(f)
	}
	small := f.gzipped()
	for len(p.loose) > 0 && !p.fits(small) && p.admits(small) {
		last := len(p.loose) - 1
		p.Files[p.loose[last]], p.loose = p.Files[p.loose[last]].gzipped(), p.loose[:last]
	}
	if p.fits(small) {
		f = small
	}
	return p.Add(f)
}

// Compressed reports whether any file is packed as gzip.
func (p *Parcel) Compressed() bool {
	return slices.ContainsFunc(p.Files, func(f File) bool { return strings.HasSuffix(f.Name, ".gz") })
}

func (p *Parcel) fits(f File) bool {
	size := len(f.Data)
	for _, packed := range p.Files {
		size += len(packed.Data)
	}
	return p.admits(f) && size <= p.All
}

// admits reports whether a file would fit, however small the others were.
func (p *Parcel) admits(f File) bool { return len(f.Data) < p.Each && len(p.Files) < p.Count }

func (f File) gzipped() File {
	var buf bytes.Buffer
	w := gzip.NewWriter(&buf)
	_, _ = w.Write(f.Data) // a buffer takes everything
	_ = w.Close()
	return File{Name: f.Name + ".gz", Data: buf.Bytes()}
}
