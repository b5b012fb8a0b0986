// Package report turns the events of a run into text: the status line, the failure report and the summary.
// It does no I/O.
package report

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
)

// MostNamed is how many objects a message names before it counts the rest.
const MostNamed = 10

// List joins the first names, and counts the rest.
func List(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}

// terminalCodes would let a container's output move the cursor, or rewrite the lines above.
var terminalCodes = regexp.MustCompile(`\x1b\[[0-9;?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f]`)

// Sanitize makes what the cluster said safe to show. Colour codes may stand inside a secret, and a secret may hold
// one, so the text is redacted both before and after they are removed.
func Sanitize(text string, redactor *redact.Redactor) string {
	text = strings.ToValidUTF8(redactor.Redact(text), "?")
	return Literal(redactor.Redact(terminalCodes.ReplaceAllString(text, "")))
}

// Printable removes from a text what would steer a terminal.
func Printable(text string) string {
	return terminalCodes.ReplaceAllString(strings.ToValidUTF8(text, "?"), "")
}

// Literal breaks up Pulumi's colour tags. The CLI obeys those that it knows, and panics at any other.
func Literal(text string) string { return strings.ReplaceAll(text, "<{%", "<{ %") }
