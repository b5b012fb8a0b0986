package main

import (
	"encoding/json"
	"fmt"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// registryPage is the README of an SDK. A registry shows it under its own address, so each link is absolute.
func registryPage(pkg *schema.Package, exampleFolder string) []byte {
	files := pkg.Repository + "/blob/main"
	return fmt.Appendf(nil, `<img src="%s" alt="" width="64">

# kubewait

%s

This is the SDK of a [Pulumi](https://www.pulumi.com) provider, with three resources:

- **WaitForResource** applies or watches one object, waits until it is ready, and reads its Secret.
- **OrderedManifest** applies manifests and Helm charts in dependency order, and waits for each object.
- **OperatorSecret** creates a custom resource with pulumi-kubernetes, and reads the Secret that its operator makes.

See [an example](%s/examples/eck-password/%s), [the manual](%[3]s/docs/README.md) and
[the changelog](%[3]s/CHANGELOG.md).
`, pkg.LogoURL, pkg.Description, files, exampleFolder)
}

// withNPMFields adds to a package.json what npm shows and Pulumi leaves out.
func withNPMFields(packageJSON []byte, pkg *schema.Package) ([]byte, error) {
	var fields map[string]any
	if err := json.Unmarshal(packageJSON, &fields); err != nil {
		return nil, err
	}
	fields["description"], fields["bugs"] = pkg.Description, pkg.Repository+"/issues"
	encoded, err := json.MarshalIndent(fields, "", "    ")
	return append(encoded, '\n'), err
}
