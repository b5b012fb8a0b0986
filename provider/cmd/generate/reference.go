package main

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// referenceFolder holds nothing but the pages that are written here.
const referenceFolder = "docs/reference/api"

const generatedNotice = "<!-- `make generate` writes this page from %s. Do not edit it. -->\n\n"

const namingNote = "Names are given as TypeScript and YAML spell them. " +
	"Python has `ready_when` for `readyWhen`, and Go has `ReadyWhen`.\n"

// resourcePages says where each resource is described, and which pages a reader may want next.
var resourcePages = []struct{ name, file, seeAlso string }{
	{"WaitForResource", "wait-for-resource.md",
		"The guides show how to [read an operator's Secret](../../guides/operator-secret.md) and how to " +
			"[wait for or patch someone else's object](../../guides/existing-objects.md). " +
			"[Predicates](../predicates.md) explains `readyWhen` and `failWhen`."},
	{"OrderedManifest", "ordered-manifest.md",
		"[How a run works](../../ordered-manifest.md) explains what happens to the objects. " +
			"[Sources](../sources.md) covers files, URLs and patches, and [Annotations](../annotations.md) shows " +
			"how to write a rule on the object itself."},
	{"OperatorSecret", "operator-secret.md",
		"[Read an operator's Secret](../../guides/operator-secret.md) shows when to use this component. " +
			"[Known operators](../operators.md) lists the Secrets whose names it works out."},
}

// referencePages returns a page for each resource and one for the provider's settings, by file name.
func referencePages(spec schema.PackageSpec) (map[string]string, error) {
	if len(spec.Resources) != len(resourcePages) {
		return nil, errors.New("resourcePages must have an entry for each resource of the schema")
	}
	pages := map[string]string{"provider.md": providerPage(spec), "functions.md": functionsPage(spec)}
	for _, entry := range resourcePages {
		resource, found := spec.Resources[spec.Name+":index:"+entry.name]
		if !found {
			return nil, fmt.Errorf("the schema has no resource %s", entry.name)
		}
		page := newReferencePage(spec, entry.name)
		summary, examples, _ := strings.Cut(resource.Description, "\n\n")
		page.printf("%s\n\n%s\n\n%s\n\n%s", summary, firstCodeBlock.FindString(examples), entry.seeAlso, namingNote)
		page.printf("\n## Inputs\n\n")
		page.table(resource.InputProperties, resource.RequiredInputs)
		page.printf("\n## Outputs\n\n")
		page.table(resource.Properties, nil)
		page.describeTypes()
		pages[entry.file] = page.String()
	}
	return pages, nil
}

var firstCodeBlock = regexp.MustCompile("(?s)```.*?```")

func providerPage(spec schema.PackageSpec) string {
	page := newReferencePage(spec, "Provider settings")
	page.printf("```sh\npulumi config set kubewait:context prod\n```\n\n" +
		"These settings tell kubewait how to reach a cluster. Set them in the stack's configuration, as above, or " +
		"pass them to a `kubewait.Provider`. [Choose the cluster](../../guides/clusters.md) shows both ways.\n\n")
	page.table(spec.Config.Variables, spec.Config.Required)
	return page.String()
}

func functionsPage(spec schema.PackageSpec) string {
	page := newReferencePage(spec, "Functions")
	page.printf("[Read from the cluster](../../guides/existing-objects.md#read-an-object-now) shows these "+
		"in a program. Call each in its `Output` form, which alone keeps a secret secret.\n\n%s", namingNote)
	for _, token := range slices.Sorted(maps.Keys(spec.Functions)) {
		function := spec.Functions[token]
		page.printf("\n## %s\n\n%s\n\nIts arguments:\n\n", shortName(token), function.Description)
		page.table(function.Inputs.Properties, function.Inputs.Required)
		page.printf("\nIts result:\n\n")
		page.table(function.ReturnType.ObjectTypeSpec.Properties, nil)
	}
	// An OrderedManifest's page has these types.
	return strings.ReplaceAll(page.String(), "](#", "](ordered-manifest.md#")
}

// referencePage is a page that is being written.
type referencePage struct {
	strings.Builder
	spec schema.PackageSpec
	// types are the tokens of the types that the page has linked to, in that order.
	types []string
}

func newReferencePage(spec schema.PackageSpec, title string) *referencePage {
	page := &referencePage{spec: spec}
	page.printf(generatedNotice+"# %s\n\n", "the schema in provider/schema", title)
	return page
}

func (p *referencePage) printf(format string, args ...any) { fmt.Fprintf(&p.Builder, format, args...) }

func (p *referencePage) table(properties map[string]schema.PropertySpec, required []string) {
	p.printf("| Name | Type | Description |\n| --- | --- | --- |\n")
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		property := properties[name]
		kind := p.typeName(property.TypeSpec)
		if slices.Contains(required, name) {
			kind += ", required"
		}
		if property.Secret {
			kind += ", secret"
		}
		p.printf("| `%s` | %s | %s |\n", name, kind, cell(property.Description))
	}
}

// typeName says a type in words. A type of the package becomes a link to the section that describeTypes writes.
func (p *referencePage) typeName(kind schema.TypeSpec) string {
	token, isOurs := strings.CutPrefix(kind.Ref, "#/types/")
	switch {
	case len(kind.OneOf) > 0:
		// A choice is a string or its enum, which comes last.
		return p.typeName(kind.OneOf[len(kind.OneOf)-1])
	case isOurs:
		if !slices.Contains(p.types, token) {
			p.types = append(p.types, token)
		}
		return fmt.Sprintf("[%s](#%s)", shortName(token), strings.ToLower(shortName(token)))
	case kind.Ref != "":
		return "any"
	case kind.Items != nil:
		return "list of " + p.typeName(*kind.Items)
	case kind.AdditionalProperties != nil:
		return "map of " + p.typeName(*kind.AdditionalProperties)
	}
	return kind.Type
}

// describeTypes writes a section for each type that the page links to. A section may link to further types.
func (p *referencePage) describeTypes() {
	for i := 0; i < len(p.types); i++ {
		kind := p.spec.Types[p.types[i]]
		p.printf("\n## %s\n\n%s\n\n", shortName(p.types[i]), kind.Description)
		if len(kind.Enum) == 0 {
			p.table(kind.Properties, kind.Required)
			continue
		}
		p.printf("| Value | Description |\n| --- | --- |\n")
		for _, word := range kind.Enum {
			p.printf("| `%v` | %s |\n", word.Value, cell(word.Description))
		}
		name, first := shortName(p.types[i]), kind.Enum[0].Name
		constant := strings.ToUpper(wordBoundary.ReplaceAllString(first, "${1}_$2"))
		p.printf("\nA plain string works in every language. The SDKs also offer constants, such as "+
			"`kubewait.%[1]s.%[2]s` in TypeScript, `kubewait.%[1]s.%[3]s` in Python and `kubewait.%[1]s%[2]s` in Go.\n",
			name, first, constant)
	}
}

var wordBoundary = regexp.MustCompile(`([a-z])([A-Z])`)

func shortName(token string) string { return token[strings.LastIndex(token, ":")+1:] }

// cell makes a text fit into one cell of a Markdown table.
func cell(text string) string { return strings.NewReplacer("\n\n", "<br>", "|", `\|`).Replace(text) }
