package audit

import (
	"errors"
	"fmt"
	"slices"

	"dugout/internal/event"
)

// Verify checks an export against itself and, if head is not nil, against a hash
// that the reader saved. Any error is a [*Fault]. Time and memory are linear in
// the size of the export.
func Verify(x *Export, head *Hash) (Report, error) {
	if x.Format != Format {
		return Report{}, &Fault{Reason: fmt.Sprintf("the file's format is %s, and this version reads %q", quote(x.Format), Format)}
	}
	if len(x.Events) == 0 {
		return Report{}, &Fault{Reason: "the log has no events"}
	}
	v := verifier{Export: x, report: Report{Head: x.Prev}}
	for _, entry := range x.Events {
		if err := v.follow(entry); err != nil {
			return Report{}, &Fault{Event: v.report.Last + 1, Reason: err.Error()}
		}
		if head != nil && *head == entry.Hash {
			v.report.Vouched = v.report.Last
		}
	}
	slices.Sort(v.report.Undone)
	return v.report, nil
}

type verifier struct {
	*Export
	report Report
}

func (v *verifier) follow(entry Entry) error {
	if Link(v.report.Head, []byte(entry.Body)) != entry.Hash {
		return errors.New("its hash does not follow from the event before")
	}
	e, err := event.Decode(entry.Body, entry.Text)
	v.report.Head, v.report.Last = entry.Hash, e.N
	return err
}
