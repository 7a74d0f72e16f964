// Package tables embeds the built-in rulesets: a folder of TOML files for each,
// and index.toml, which lists them. The folder lists has each edition's races, skills
// and inducements, and names has the other names that those go by.
package tables

import "embed"

// Files holds the rulesets, for dugout/internal/tables to load.
//
//go:embed *.toml */*.toml
var Files embed.FS
