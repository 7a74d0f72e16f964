package main

import (
	"fmt"
	"os"
	"strings"

	"dugout/internal/audit"
)

type verifyCall struct {
	File string  `arg:"" help:"A log from /audit export."`
	Head *string `placeholder:"HASH" help:"The head that was posted when the seed was revealed."`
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
	_, err = fmt.Fprintln(p.stdout, strings.Join(report.Lines(), "\n"))
	return err
}
