package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestATableFitsItsPageAndCutsNoName(t *testing.T) {
	const cause = "it has ended with an error, as the last of its Pods says"
	long := "Deployment/" + strings.Repeat("x", 40)
	var out strings.Builder
	(&page{out: &out, width: 60}).table([]string{"OBJECT", "STATUS", "DETAIL"}, [][]cell{
		{{text: "Job/a"}, {"failed", red}, {text: cause + "\nevent: one"}},
		{{text: long}, {"ready", green}, {text: "\x1b[2Jup"}},
	})
	require.Equal(t, `OBJECT  STATUS  DETAIL
Job/a   failed  it has ended with an error, as the last of
                its Pods says
                event: one
`+long+`
        ready   up
`, out.String())
}

func TestColourTakesNoRoom(t *testing.T) {
	var out strings.Builder
	terminal := &page{out: &out, width: 60, inColour: true}
	terminal.table([]string{"STATUS", "DETAIL"}, [][]cell{{{"up", green}, {text: "x"}}})
	require.Contains(t, out.String(), "\n\x1b[32mup\x1b[0m      x\n")
}
