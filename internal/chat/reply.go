package chat

import "dugout/internal/text"

// A Reply answers a request with a message, or with a form to fill in.
type Reply struct {
	Message
	Private bool  // seen only by whoever asked
	Replace bool  // after a press, takes the place of the message that held the button
	Form    *Form // shown instead of the message; never in answer to a form
}

// A Message is shown in this order: lines, card, footer, files, controls. A
// transport with less room than the message needs shows its beginning and its
// footer, and attaches the whole as a file.
type Message struct {
	Lines  []text.Message
	Card   *Card
	Footer text.Message // small print, of one line or several
	Files  []File
	Menus  []Menu
	Rows   [][]Button // five to a row; at most five rows, less one for each menu
	// Pings are notified, if Lines mention them, when the message is first posted.
	// A reply or an edit pings nobody.
	Pings []UserID
}

// A Card is a framed block: an embed in Discord.
type Card struct {
	Title  string
	Tone   Tone
	Lines  []text.Message
	Fields []Field
	Image  string // the name of one of the message's Files, shown in the card
}

// A Field is a titled part of a card.
type Field struct {
	Name   string
	Lines  []text.Message
	Inline bool // may stand beside its neighbours
}

// Tone colours a card or a button.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Primary
	Good
	Bad
)

// A File is an attachment, of less than [MaxFileBytes].
type File struct {
	Name    string
	AltText string // describes a picture
	Data    []byte
}

// MaxLabel is the most characters that a button shows.
const MaxLabel = 80

// A Button sends its action when pressed.
type Button struct {
	Label  string
	Tone   Tone
	Action Action
}

// A Menu sends its action with the picked value as one more argument.
type Menu struct {
	Prompt  string
	Action  Action
	Option  string // the argument's name
	Choices []Choice
}

// A Form sends its action with each filled-in input as one more argument.
type Form struct {
	Title  string
	Action Action
	Inputs []Input // at most five
}

// An Input is one optional part of a form.
type Input struct {
	Option string // the argument's name
	Label  string
	Value  string // filled in already
	Max    int    // the most characters, up to 4,000
	// Paragraph makes it a box of several lines, whose line breaks are kept.
	Paragraph bool
}
