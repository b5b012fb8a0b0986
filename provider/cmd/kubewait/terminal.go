package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	wordwrap "github.com/mitchellh/go-wordwrap"
	"golang.org/x/term"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// page is where a command prints. All text that comes from the cluster goes through oneLine or report.Printable.
type page struct {
	out      io.Writer
	width    int
	inColour bool
	// err is that of the first write that has failed.
	err error
}

// usualWidth is that of all but a terminal.
const usualWidth = 80

func newPage(out io.Writer) *page {
	p := &page{out: out, width: usualWidth}
	if isTerminal(out) {
		p.inColour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		if width, _, err := term.GetSize(int(out.(*os.File).Fd())); err == nil && width >= usualWidth/2 {
			p.width = width
		}
	}
	return p
}

func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// style is the parameter of a terminal's code for one.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
)

func (p *page) styled(s style, text string) string {
	if !p.inColour || s == plain || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// line prints a text as it is.
func (p *page) line(text string) {
	if p.err == nil {
		_, p.err = fmt.Fprintln(p.out, strings.TrimRight(text, " "))
	}
}

// sentencef prints a text within the page's width.
func (p *page) sentencef(format string, args ...any) {
	for _, line := range wrapped(fmt.Sprintf(format, args...), p.width) {
		p.line(line)
	}
}

func (p *page) json(data any) {
	encoder := json.NewEncoder(p.out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	p.err = cmp.Or(p.err, encoder.Encode(data))
}

func oneLine(text string) string { return strings.Join(strings.Fields(report.Printable(text)), " ") }

// wrapped breaks a text at its spaces alone, so that a name can be copied and searched for.
func wrapped(text string, width int) []string {
	return strings.Split(wordwrap.WrapString(text, uint(width)), "\n")
}

// cell is one of a table.
type cell struct {
	text  string
	style style
}

const (
	gap = "  "
	// narrowestLast is the least room in which the last column is still good to read.
	narrowestLast = 26
)

// table prints rows under their headings, within the page's width. The last column is wrapped, and may have several
// lines. A cell that is too wide for its column is not cut: the rest of its row goes on the next line.
func (p *page) table(headings []string, rows [][]cell) {
	var heading []cell
	for _, text := range headings {
		heading = append(heading, cell{text, bold})
	}
	rows = slices.Insert(rows, 0, heading)
	last := len(headings) - 1
	widths := columnWidths(rows, p.width)
	for _, row := range rows {
		line, indent := "", ""
		for i, width := range widths {
			text := oneLine(row[i].text)
			line += p.styled(row[i].style, text)
			indent += strings.Repeat(" ", width) + gap
			if room := width - ansi.StringWidth(text); room >= 0 {
				line += strings.Repeat(" ", room) + gap
			} else {
				p.line(line)
				line = indent
			}
		}
		for _, text := range wrapped(report.Printable(row[last].text), max(p.width-len(indent), 1)) {
			if text = line + p.styled(row[last].style, text); strings.TrimSpace(text) != "" {
				p.line(text)
			}
			line = indent
		}
	}
}

// columnWidths returns those of all but the last column. While the table is too wide, the widest cell stops counting.
func columnWidths(rows [][]cell, pageWidth int) []int {
	last := len(rows[0]) - 1
	needed := 0
	for _, row := range rows {
		needed = max(needed, min(ansi.StringWidth(row[last].text), narrowestLast))
	}
	for limit := pageWidth; ; limit-- {
		widths, total := make([]int, last), needed
		for i := range widths {
			for j, row := range rows {
				if width := ansi.StringWidth(oneLine(row[i].text)); width <= limit || j == 0 {
					widths[i] = max(widths[i], width)
				}
			}
			total += widths[i] + len(gap)
		}
		if total <= pageWidth || limit == 0 {
			return widths
		}
	}
}
