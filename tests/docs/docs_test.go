// Package docs checks the programs, links and recipes in the docs. It needs no cluster.
package docs

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
)

func readAll(t *testing.T, patterns ...string) map[string]string {
	texts := map[string]string{}
	for _, pattern := range patterns {
		paths, err := fs.Glob(os.DirFS(checkout.Path()), pattern)
		require.NoError(t, err)
		require.NotEmpty(t, paths, pattern)
		for _, path := range paths {
			texts[path] = harness.ReadFile(t, path)
		}
	}
	return texts
}

// isExcerpt reports whether whole has the lines of excerpt in order. Lines may be left out, and indentation may differ.
func isExcerpt(excerpt, whole string) bool {
	wanted := strings.Split(strings.TrimSpace(regexp.MustCompile(`\s*\n\s*`).ReplaceAllString(excerpt, "\n")), "\n")
	for line := range strings.Lines(whole) {
		if len(wanted) > 0 && strings.TrimSpace(line) == wanted[0] {
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0
}

func TestEachProgramInTheDocsIsFromATestedExample(t *testing.T) {
	var examples []string
	for _, text := range readAll(
		t,
		"examples/*/*.ts",
		"examples/*/*.py",
		"examples/*/*.go",
		"examples/*/*/*.ts",
		"examples/*/*/*.py",
		"examples/*/*/*.go",
		"examples/*/yaml/Pulumi.yaml",
	) {
		examples = append(examples, text)
	}
	program := regexp.MustCompile("(?s)```(?:(?:ts|typescript|python|go)\n|yaml\nresources:\n)(.*?)```")
	for page, text := range readAll(t, "README.md", "docs/*.md", "provider/schema/*.md") {
		for _, block := range program.FindAllStringSubmatch(text, -1) {
			require.True(
				t,
				slices.ContainsFunc(examples, func(example string) bool { return isExcerpt(block[1], example) }),
				"%s:\n%s",
				page,
				block[1],
			)
		}
	}
}

func TestEachLinkInTheDocsLeadsSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^:)#]*)(?:#([^)]+))?\)`)
	punctuation := regexp.MustCompile(`[^\w\n -]`)
	for page, text := range readAll(t, "*.md", "docs/*.md", "examples/*.md") {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			target := page
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			_, err := os.Stat(checkout.Path(target))
			require.NoError(t, err, page)
			if found[2] != "" {
				headings := strings.ReplaceAll(
					punctuation.ReplaceAllString(strings.ToLower(harness.ReadFile(t, target)), ""), " ", "-",
				)
				require.True(
					t, strings.Contains(headings, "\n-"+found[2]+"\n"), "%s links to %s#%s", page, target, found[2],
				)
			}
		}
	}
}

// Each row of the cookbook has a predicate, fields for which it holds, and fields for which it does not.
func TestEachRowOfTheCookbookHolds(t *testing.T) {
	_, cookbook, _ := strings.Cut(harness.ReadFile(t, "docs", "readiness.md"), "## Cookbook")
	cookbook, _, _ = strings.Cut(cookbook, "\n## ")
	rows := regexp.MustCompile(
		"(?m)^\\| [^|]+ \\| `(.+)` \\| `(.+)` \\| `(.+)` \\|$",
	).FindAllStringSubmatch(cookbook, -1)
	require.Len(t, rows, strings.Count(cookbook, "\n|")-2)
	for _, row := range rows {
		for fields, state := range map[string]string{row[2]: "ready", row[3]: "pending"} {
			stdout, stderr, _ := harness.Kubewait(
				t,
				"{apiVersion: example.com/v1, kind: Widget, "+fields+"}",
				"check",
				"--ready-when",
				strings.ReplaceAll(row[1], `\|`, "|"),
			)
			require.Regexp(t, "^"+state, stdout, "%s on %s: %s", row[1], fields, stderr)
		}
	}
}
