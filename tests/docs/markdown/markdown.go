// Package markdown reads the pages of the docs, for the tests that check and follow them.
// Of ours it imports only checkout.
package markdown

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
)

// Page is one Markdown file.
type Page struct {
	// Path is from the root of the repository.
	Path string
	// Prose is the text outside the code blocks.
	Prose  string
	Blocks []Block
}

// Block is a fenced code block.
type Block struct {
	// Language and Flag are the first and the second word after the opening fence.
	Language, Flag string
	Text           string
	// Lead is the last line of prose before the block.
	Lead string
	// Place is the page and the line of the opening fence.
	Place string
}

// patterns match every page that users or contributors read.
var patterns = []string{
	"*.md", "docs/*.md", "docs/*/*.md", "docs/*/*/*.md", "examples/*.md", "examples/*/*.md", "provider/schema/*.md",
	"provider/*/README.md", "provider/*/*/README.md", "provider/*/*/*/README.md",
}

// ReadAll returns every page.
func ReadAll() (pages []Page, err error) {
	root := os.DirFS(checkout.Path())
	for _, pattern := range patterns {
		paths, err := fs.Glob(root, pattern)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			text, err := fs.ReadFile(root, path)
			if err != nil {
				return nil, err
			}
			pages = append(pages, Parse(path, string(text)))
		}
	}
	return pages, nil
}

// Parse splits a text into prose and code blocks.
func Parse(path, text string) Page {
	page := Page{Path: path}
	var open *Block
	var lead string
	for i, line := range slices.Collect(strings.Lines(text)) {
		info, isFence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case isFence && open == nil:
			open = &Block{Lead: lead, Place: fmt.Sprint(path, ":", i+1)}
			open.Language, open.Flag, _ = strings.Cut(info, " ")
		case isFence:
			page.Blocks = append(page.Blocks, *open)
			open, lead = nil, ""
		case open != nil:
			open.Text += line
		default:
			page.Prose += line
			if strings.TrimSpace(line) != "" {
				lead = strings.TrimSpace(line)
			}
		}
	}
	return page
}

// IsFollowed reports whether the page asks to be followed, step by step, by the test in tests/demo.
func (p Page) IsFollowed() bool {
	return strings.Contains(p.Prose, "<!-- tests/demo follows this page. -->")
}

var (
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	punctuation = regexp.MustCompile(`[^\w -]`)
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^)#]*)(?:#([^)]+))?\)`)
	saveAs      = regexp.MustCompile("[Ss]ave .*as `([^`]+)`:$")
)

// Anchors lists the anchors that GitHub gives the page's headings.
func (p Page) Anchors() (anchors []string) {
	for _, found := range heading.FindAllStringSubmatch(p.Prose, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(found[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

// repositoryFiles starts the links of the pages that a registry shows under its own address.
const repositoryFiles = "https://github.com/pulumi-kubewait/pulumi-kubewait/blob/main/"

// Link leads to a path from the root of the repository, and perhaps to an anchor there.
type Link struct{ Path, Anchor string }

// Links lists the page's links, less those to other sites.
func (p Page) Links() (links []Link) {
	for _, found := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(p.Prose, ""), -1) {
		switch target, anchor := found[1], found[2]; {
		case target == "":
			links = append(links, Link{p.Path, anchor})
		case strings.HasPrefix(target, repositoryFiles):
			links = append(links, Link{strings.TrimPrefix(target, repositoryFiles), anchor})
		case !strings.Contains(target, "://"):
			links = append(links, Link{path.Join(path.Dir(p.Path), target), anchor})
		}
	}
	return links
}

// File returns the name under which the sentence before the block tells the reader to save it, or "".
func (b Block) File() string {
	if found := saveAs.FindStringSubmatch(b.Lead); found != nil {
		return found[1]
	}
	return ""
}
