package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"dugout/internal/tables"
)

var (
	timeOfDay = regexp.MustCompile(`[ t]\d\d?:00(?::00)?(?: ?am|z)?$`)
	datePart  = regexp.MustCompile(`\d+|\pL+`)
	dateShape = regexp.MustCompile(`^[\d\pL]+(?:(?:[-/., ]|[.,] )[\d\pL]+){1,2}$`)
	cjkDate   = regexp.MustCompile(`^(?:(\d+)[年년] ?)?(\d+)[月월] ?(\d+)[日일]$`)
)

// dateReadings lists the ranges that a spreadsheet might have turned into this
// date. "4-10" becomes the 4th of October or the 10th of April, and "11-16"
// becomes the 1st of November 2016.
func dateReadings(text string) []tables.Ranges {
	parts := dateParts(text)
	if len(parts) == 3 && parts[0] > 31 {
		parts = []int{parts[1], parts[2], parts[0]}
	}
	if len(parts) < 2 {
		return nil
	}
	var all []tables.Ranges
	add := func(a, b int) {
		if r := (tables.Range{Min: min(a, b), Max: max(a, b)}); r.Min >= 1 && r.Min <= 12 && r.Max < 100 {
			all = append(all, tables.Ranges{r})
		}
	}
	if len(parts) == 2 {
		add(parts[0]%100, parts[1]%100)
		return all
	}
	add(parts[0], parts[1])
	if month := max(parts[0], parts[1]); min(parts[0], parts[1]) == 1 && month <= 12 {
		add(month, parts[2]%100)
	}
	return all
}

// dateParts returns the two or three numbers of a date, a named month's too.
func dateParts(text string) []int {
	text = strings.TrimPrefix(cjkDate.ReplaceAllString(timeOfDay.ReplaceAllString(text, ""), "$1-$2-$3"), "-")
	if !dateShape.MatchString(text) {
		return nil
	}
	var parts []int
	for _, part := range datePart.FindAllString(text, -1) {
		n, err := strconv.Atoi(part)
		if err != nil {
			n = monthNumber(part)
		}
		if err != nil && n == 0 || n > 2100 || len(parts) == 3 {
			return nil
		}
		parts = append(parts, n)
	}
	return parts
}

// monthNumber knows the months in English, and as spreadsheets shorten them in
// French, German, Spanish, Italian, Dutch and Portuguese. It is 0 for any other word.
func monthNumber(word string) int {
	for i, names := range []string{
		"jan january janv ene gen jän", "feb february févr fév fev", "mar march mars mär mrz mrt", "apr april avr abr",
		"may mai mag mei", "jun june juin giu", "jul july juil lug", "aug august août ago",
		"sep sept september set", "oct october okt ott out", "nov november", "dec december déc dez dic",
	} {
		if slices.Contains(strings.Fields(names), word) {
			return i + 1
		}
	}
	return 0
}

// serialDate writes out a spreadsheet's count of days, if it is one that a
// range could have become: between 1930 and 2099.
func serialDate(cell string, from1904 bool) (string, bool) {
	const first, last = 10959, 73050
	days, err := strconv.Atoi(cell)
	if err != nil || days < first || days > last {
		return "", false
	}
	date, err := excelize.ExcelDateToTime(float64(days), from1904)
	return date.Format(time.DateOnly), err == nil
}
