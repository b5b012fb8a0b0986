// Command generate writes schema.json, the Go, Node, Python and Java SDKs, and the reference pages of the docs, under
// the folder that it is given.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"
	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider"
)

const tool = "make generate"

type sdk struct {
	// folder is generated whole, and is emptied first. The Go SDK's go.mod stands beside it.
	folder, root string
	generate     func(*schema.Package) (map[string][]byte, error)
}

var sdks = []sdk{
	{"sdk/go/kubewait", "sdk/go", func(pkg *schema.Package) (map[string][]byte, error) {
		return gogen.GeneratePackage(tool, pkg, nil)
	}},
	{"sdk/nodejs", "sdk/nodejs", generateNode},
	{"sdk/python", "sdk/python", generatePython},
	{"sdk/java", "sdk/java", generateJava},
}

func generateNode(pkg *schema.Package) (map[string][]byte, error) {
	files, err := nodejs.GeneratePackage(tool, pkg, nil, nil, false, nil)
	if err != nil {
		return nil, err
	}
	addNodePolicyModule(files)
	files["README.md"] = registryPage(pkg, "typescript")
	files["package.json"], err = withNPMFields(files["package.json"], pkg)
	return files, err
}

// licenseAsExpression rewrites the license in pyproject.toml. Pulumi writes it as a table, which setuptools is to
// refuse from February 2027.
var licenseAsExpression = strings.NewReplacer(
	"[project.license]\n    text =", "license =",
	"setuptools>=61.0", "setuptools>=77.0",
)

func generatePython(pkg *schema.Package) (map[string][]byte, error) {
	readme := map[string][]byte{"../README.md": registryPage(pkg, "python")}
	files, err := python.GeneratePackage(tool, pkg, readme, nil)
	if err != nil {
		return nil, err
	}
	files["pyproject.toml"] = []byte(licenseAsExpression.Replace(string(files["pyproject.toml"])))
	makeGettersReadable(files)
	addPythonPolicyModule(files)
	return files, keepWholeNumbers(files)
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FOLDER")
	}
	if err := generate(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func generate(root string) error {
	spec, err := p.GetSchema(context.Background(), provider.Name, provider.Version, provider.New())
	if err != nil {
		return err
	}
	encoded, err := json.MarshalIndent(spec, "", "  ")
	if err != nil {
		return err
	}
	err = errors.Join(write(filepath.Join(root, "schema.json"), append(encoded, '\n')), writeDocs(root, spec))
	for _, sdk := range sdks {
		err = errors.Join(err, sdk.write(root, spec))
	}
	return err
}

func writeDocs(root string, spec schema.PackageSpec) error {
	pages, pagesErr := referencePages(spec)
	operators, operatorsErr := describeOperators()
	if err := errors.Join(pagesErr, operatorsErr); err != nil {
		return err
	}
	err := os.RemoveAll(filepath.Join(root, referenceFolder))
	for name, page := range pages {
		err = errors.Join(err, write(filepath.Join(root, referenceFolder, name), []byte(page)))
	}
	return errors.Join(err, write(filepath.Join(root, operatorsPage), []byte(operators)))
}

// write binds the schema afresh, since each generator changes the package that it is given.
func (s sdk) write(root string, spec schema.PackageSpec) error {
	pkg, diagnostics, err := schema.BindSpec(spec, schema.NewNullLoader(), schema.ValidationOptions{})
	if err != nil {
		return err
	}
	if diagnostics.HasErrors() {
		return diagnostics
	}
	files, err := s.generate(pkg)
	if err != nil {
		return err
	}
	err = os.RemoveAll(filepath.Join(root, s.folder))
	for name, contents := range files {
		err = errors.Join(err, write(filepath.Join(root, s.root, name), contents))
	}
	return err
}

func write(path string, contents []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, contents, 0o644)
}
