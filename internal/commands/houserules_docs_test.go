package commands_test

import (
	"regexp"
	"strings"
	"testing"
)

// An example is a file's name, its content, and then lines of its preview.
func TestHouseRulesExamples(t *testing.T) {
	t.Parallel()
	page, c := readPage(t, "../../docs/house-rules.md"), newCommissioner(t, nil)
	examples := regexp.MustCompile("(?s)`([a-z]+\\.[a-z]+)`:\n\n```\\w+\n(.*?)```\n.*?```preview\n(.*?)\n```").FindAllStringSubmatch(page, -1)
	if fences := strings.Count(page, "```"); len(examples) == 0 || fences != 4*len(examples) {
		t.Fatalf("%d examples do not account for %d fences", len(examples), fences)
	}
	for _, example := range examples {
		name, content, preview := example[1], example[2], example[3]
		c.say(":in pitch " + name)
		c.upload(name, content, strings.Split(preview, "\n")...)
		c.expect(":press Apply", "house rules")
		c.expect("/weather", "Weather")
		c.expect("/kickoff", "Kick-off")
	}
}
