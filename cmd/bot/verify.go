package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"dugout/internal/audit"
)

// errUnconfirmed is the outcome for a log that agrees with itself, as a rewritten one would.
var errUnconfirmed = errors.New("the log is unconfirmed: pass --head with the fingerprint that was posted in Discord")

// unconfirmedStatus is the exit status for errUnconfirmed.
const unconfirmedStatus = 3

type verifyCall struct {
	File string  `arg:"" help:"A log from /audit export."`
	Head *string `placeholder:"HASH" help:"The fingerprint that was posted when the seed was revealed."`
}

func (v verifyCall) Run(p *process) error {
	var head *audit.Hash
	if v.Head != nil {
		parsed, err := audit.ParseHash(*v.Head)
		if err != nil {
			return fmt.Errorf("--head: %w", err)
		}
		head = &parsed
	}
	f, err := os.Open(v.File)
	if err != nil {
		return err
	}
	defer f.Close()
	export, err := audit.Read(f)
	if err != nil {
		return err
	}
	report, err := audit.Verify(export, head)
	if err != nil {
		return err
	}
	var lines strings.Builder
	for _, line := range report.Lines() {
		fmt.Fprintln(&lines, line)
	}
	if _, err = io.WriteString(p.stdout, lines.String()); err == nil && head == nil {
		return errUnconfirmed
	}
	return err
}
