// Package docs checks the programs, links and recipes in the docs. It needs no cluster.
package docs

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/docs/markdown"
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

func readPages(t *testing.T) []markdown.Page {
	pages, err := markdown.ReadAll()
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	return pages
}

var yamlProgram = regexp.MustCompile(`(?m)^resources:$`)

func isProgram(block markdown.Block) bool {
	return slices.Contains([]string{"ts", "typescript", "python", "go"}, block.Language) ||
		block.Language == "yaml" && yamlProgram.MatchString(block.Text)
}

// tests/demo runs the programs of the pages that it follows, and tests/interop runs the examples.
func TestEachProgramInTheDocsIsRunOrIsFromATestedExample(t *testing.T) {
	examples := slices.Collect(maps.Values(readAll(t,
		"examples/*/*.ts", "examples/*/*.py", "examples/*/*.go",
		"examples/*/*/*.ts", "examples/*/*/*.py", "examples/*/*/*.go", "examples/*/yaml/Pulumi.yaml",
		"tests/interop/testdata/programs/*/*",
	)))
	for _, page := range readPages(t) {
		for _, block := range page.Blocks {
			isRun := page.IsFollowed() && block.File() != "" && block.Flag != "not-run"
			if isProgram(block) && !isRun {
				hasIt := func(example string) bool { return isExcerpt(block.Text, example) }
				assert.True(t, slices.ContainsFunc(examples, hasIt), "%s is in no example", block.Place)
			}
		}
	}
}

func TestTheTutorialsExampleHasTheTutorialsChart(t *testing.T) {
	files := 0
	for _, block := range markdown.Parse("", harness.ReadFile(t, "docs/tutorial.md")).Blocks {
		if strings.HasPrefix(block.File(), "chart/") {
			files++
			assert.Equal(t, block.Text, harness.ReadFile(t, "examples/tutorial", block.File()))
		}
	}
	require.NotZero(t, files)
}

func TestEachLinkInTheDocsLeadsSomewhere(t *testing.T) {
	pages := readPages(t)
	anchors := map[string][]string{}
	for _, page := range pages {
		anchors[page.Path] = page.Anchors()
	}
	for _, page := range pages {
		for _, link := range page.Links() {
			_, err := os.Stat(checkout.Path(link.Path))
			if assert.NoError(t, err, page.Path) && link.Anchor != "" {
				assert.Contains(t, anchors[link.Path], link.Anchor, "%s links to %s", page.Path, link.Path)
			}
		}
	}
}

func TestTheTableOfContentsListsEachPage(t *testing.T) {
	// Pulumi's registry shows _index.md in place of the table of contents.
	listed := []string{"docs/README.md", "docs/_index.md"}
	for _, contents := range []string{"docs/README.md", "CONTRIBUTING.md"} {
		for _, link := range markdown.Parse(contents, harness.ReadFile(t, contents)).Links() {
			listed = append(listed, link.Path)
		}
	}
	for _, page := range readPages(t) {
		if strings.HasPrefix(page.Path, "docs/") {
			assert.Contains(t, listed, page.Path)
		}
	}
}

func TestEachPageThatTheCodeNamesExists(t *testing.T) {
	mention := regexp.MustCompile(`\bdocs/[\w/-]+\.md`)
	files := readAll(t, ".golangci.yml", "Makefile",
		"provider/*.go", "provider/*/*/*.go", "provider/*/*/*/*.go", "tests/*/*.go", "tests/*/*/*.go")
	for file, text := range files {
		for _, page := range mention.FindAllString(text, -1) {
			assert.FileExists(t, checkout.Path(page), "named in %s", file)
		}
	}
}

func TestTheCommandsPageHasEachFlag(t *testing.T) {
	page := harness.ReadFile(t, "docs/reference/command.md")
	for _, command := range []string{"check", "plan", "render", "status", "history", "diff", "rollback", "wait"} {
		help, _, _ := harness.Kubewait(t, "", command, "--help")
		_, flags, found := strings.Cut(help, "\nFlags:")
		require.True(t, found, help)
		for _, flag := range regexp.MustCompile(`--[a-z-]+`).FindAllString(flags, -1) {
			assert.Regexp(t, "`"+flag+"[ `]", page, "kubewait %s", command)
		}
	}
}

// Each row of the cookbook has a predicate, fields for which it holds, and fields for which it does not.
func TestEachRowOfTheCookbookHolds(t *testing.T) {
	_, cookbook, _ := strings.Cut(harness.ReadFile(t, "docs/reference/predicates.md"), "## Cookbook")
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
