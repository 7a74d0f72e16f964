package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"dugout/internal/render"
	"dugout/internal/tables"
	"dugout/internal/text"
	"dugout/internal/upload"
	"dugout/internal/upload/grid"
	"dugout/internal/upload/rolltable"
)

type checkCall struct {
	File  string `arg:"" help:"One table as CSV, xlsx or text, or a ruleset as TOML."`
	Dice  string `placeholder:"DICE" help:"The table's dice, such as 2d6, if the file leaves room for doubt."`
	Table string `placeholder:"NAME" help:"What to call the table (default: the file's name)."`
	Rules string `placeholder:"NAME" default:"mixed" help:"The built-in rules that the table is for (default: mixed)."`
}

// Run prints the preview that a server with no house rules would be shown.
func (c checkCall) Run(p *process) error {
	library, err := tables.Builtin()
	if err != nil {
		return err
	}
	if _, ok := library.Ruleset(c.Rules); !ok {
		return fmt.Errorf("--rules: there are no built-in rules called %q", c.Rules)
	}
	data, err := readUpload(c.File)
	if err != nil {
		return err
	}
	file := upload.File{File: grid.Open(filepath.Base(c.File), data), Table: c.Table, Dice: c.Dice}
	plan, err := upload.Read(file, tables.NewHouse(library, nil, nil), c.Rules)
	if err != nil && !upload.IsRuleset(file) {
		return fmt.Errorf("%s cannot be used:\n%w\n\nA table to start from:\n%s", c.File, err, strings.Trim(rolltable.Template, "\ufeff\r\n"))
	} else if err != nil {
		return fmt.Errorf("%s cannot be used:\n%w", c.File, err)
	}
	m := new(render.Words).Preview(plan)
	card := text.Join("\n", text.Format("%s", m.Card.Title), text.Join("\n", m.Card.Lines...))
	_, err = fmt.Fprintf(p.stdout, "%s\n\n%s\n", card, text.Join("\n", m.Lines...))
	return err
}

// readUpload stops just past the limit, which is enough for a file to be refused.
func readUpload(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, tables.MaxSource+1))
}
