package bench

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
)

type results struct {
	measurements []*measurement
	figures      []string
}

func (r *results) of(work string, c contender) *measurement {
	for _, m := range r.measurements {
		if m.work == work && m.tool == c.name {
			return m
		}
	}
	r.measurements = append(r.measurements, &measurement{work: work, tool: c.name})
	return r.of(work, c)
}

// share is one contender's time as a multiple of another's.
func (r *results) share(work string, c, of contender) float64 {
	return r.of(work, c).seconds() / r.of(work, of).seconds()
}

// figure adds a row to the table that users read.
func (r *results) figure(work, format string, args ...any) {
	r.figures = append(r.figures, fmt.Sprintf("| %s | %s |\n", work, fmt.Sprintf(format, args...)))
}

// compare adds the figure of kubewait's time for some work, beside that of others.
func (r *results) compare(description, work string, others ...contender) {
	var shares []string
	for _, other := range others {
		shares = append(shares, fmt.Sprintf("%.2f of %s", r.share(work, withDefaults, other), other.name))
	}
	r.figure(description, "%.2f s: %s", r.of(work, withDefaults).seconds(), strings.Join(shares, "; "))
}

func (r *results) summary() string {
	return "| Work | kubewait, and its share of the time of others |\n| --- | --- |\n" + strings.Join(r.figures, "")
}

func (r *results) details() string {
	var text strings.Builder
	text.WriteString("| Work | Tool | Median | Fastest to slowest | CPU | Writes | Dry runs | Other requests " +
		"| Peak memory |\n" + strings.Repeat("| --- ", 9) + "|\n")
	firstOf := func(m *measurement) int {
		return slices.IndexFunc(r.measurements, func(other *measurement) bool { return other.work == m.work })
	}
	byWork := func(a, b *measurement) int { return firstOf(a) - firstOf(b) }
	for _, m := range slices.SortedStableFunc(slices.Values(r.measurements), byWork) {
		if len(m.times) > 0 {
			fmt.Fprintf(&text, "| %s | %s | %.2f s | %.2f to %.2f s | %.2f s | %d | %d | %d | %d MB |\n",
				m.work, m.tool, m.seconds(), percentile(m.times, 0).Seconds(), percentile(m.times, 99).Seconds(),
				m.cpuSeconds(), m.requests.Writes, m.requests.DryRuns,
				m.requests.Total()-m.requests.Writes-m.requests.DryRuns, m.peakMB)
		}
	}
	return text.String()
}

// chart gives each work a linear scale of its own.
func (r *results) chart() string {
	const left, longest, rowHeight = 200, 440, 24
	var shapes strings.Builder
	y := 0
	for _, work := range []string{createMixed, changeMixed, destroyMixed, create, unchanged} {
		y += rowHeight + 8
		fmt.Fprintf(&shapes, "<text x=\"12\" y=\"%d\" font-weight=\"bold\">%s</text>\n", y, work)
		slowest := 0.0
		for _, c := range everyContender {
			slowest = max(slowest, r.of(work, c).seconds())
		}
		for _, c := range everyContender {
			y += rowHeight
			seconds := r.of(work, c).seconds()
			colour := "#8c959f"
			if c.process == withDefaults.process {
				colour = "#0969da"
			}
			width := longest * seconds / slowest
			fmt.Fprintf(&shapes, `<text x="12" y="%d">%s</text>`, y, c.name)
			fmt.Fprintf(&shapes, `<rect x="%d" y="%d" width="%.0f" height="16" fill="%s"/>`, left, y-13, width, colour)
			fmt.Fprintf(&shapes, `<text x="%.0f" y="%d">%.2f s</text>`+"\n", left+width+6, y, seconds)
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="710" height="%d" `+
		`font-family="sans-serif" font-size="14" role="img">
<title>Median seconds for 200 mixed objects at 50 ms, and for 500 ConfigMaps on loopback</title>
<rect width="100%%" height="100%%" fill="white"/>
%s</svg>
`, y+rowHeight, shapes.String())
}

func (r *results) publish(b *testing.B) {
	fmt.Print("\n", r.summary(), "\n", r.details(), "\n")
	if !*update || b.Failed() {
		return
	}
	const marker = "<!-- make bench -->\n"
	for path, table := range map[string]string{
		"docs/performance.md": r.summary(), "docs/contributing/benchmarks.md": r.details(),
	} {
		page := regexp.MustCompile("(?s)"+marker+".*"+marker).ReplaceAllLiteralString(
			harness.ReadFile(b, path), marker+"\n"+table+"\n"+marker,
		)
		require.NoError(b, os.WriteFile(checkout.Path(path), []byte(page), 0o600))
	}
	require.NoError(b, os.WriteFile(checkout.Path("docs", "performance.svg"), []byte(r.chart()), 0o600))
}
