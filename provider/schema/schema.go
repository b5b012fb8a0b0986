// Package schema declares the Pulumi package for infer, which turns these types into schema.json.
// No input is ever decoded into them.
package schema

import (
	"context"
	"errors"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi-go-provider/infer"
	pschema "github.com/pulumi/pulumi-go-provider/middleware/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

const repository = "github.com/pulumi-kubewait/pulumi-kubewait"

// Get is the provider's GetSchema.
func Get(ctx context.Context, request p.GetSchemaRequest) (p.GetSchemaResponse, error) {
	response, err := inferred().GetSchema(ctx, request)
	if err != nil {
		return response, err
	}
	// infer marks the elements of a component's lists as plain, which would bar an output from them.
	response.Schema, err = withChoices(strings.ReplaceAll(response.Schema, `,"plain":true`, ""))
	return response, err
}

func inferred() p.Provider {
	return infer.Provider(infer.Options{
		Config: infer.Config(&Config{}),
		Resources: []infer.InferredResource{
			infer.Resource(&WaitForResource{}),
			infer.Resource(&OrderedManifest{}),
		},
		Functions: []infer.InferredFunction{
			infer.Function(&GetObject{}), infer.Function(&ListObjects{}), infer.Function(&Render{}),
		},
		Components: []infer.InferredComponent{operatorSecret},
		ModuleMap:  map[tokens.ModuleName]tokens.ModuleName{"schema": "index"},
		Metadata: pschema.Metadata{
			DisplayName: "kubewait",
			Description: "Wait for Kubernetes objects and their Secrets, " +
				"and apply manifests in the right order, in one `pulumi up`.",
			Keywords:          []string{"pulumi", "kubernetes", "category/infrastructure", "kind/native"},
			Publisher:         "pulumi-kubewait",
			Homepage:          "https://" + repository,
			LogoURL:           "https://raw.githubusercontent.com/pulumi-kubewait/pulumi-kubewait/main/docs/logo.svg",
			License:           "Apache-2.0",
			Repository:        "https://" + repository,
			PluginDownloadURL: "github://api.github.com/pulumi-kubewait/pulumi-kubewait",
			LanguageMap: map[string]any{
				"go": map[string]any{
					"respectSchemaVersion": true,
					"importBasePath":       repository + "/sdk/go/kubewait",
				},
				"csharp": map[string]any{"respectSchemaVersion": true, "rootNamespace": "PulumiKubewait"},
				"java":   map[string]any{"basePackage": "io.github.pulumikubewait"},
				"nodejs": map[string]any{"respectSchemaVersion": true, "packageName": "pulumi-kubewait"},
				"python": map[string]any{
					"respectSchemaVersion": true,
					"packageName":          "pulumi_kubewait",
					"pyproject":            map[string]any{"enabled": true},
				},
			},
		},
	})
}

// declared has the one method that infer asks of a resource. The lifecycle is in package provider.
type declared[Inputs, Outputs any] struct{}

func (declared[Inputs, Outputs]) Create(
	context.Context, infer.CreateRequest[Inputs],
) (infer.CreateResponse[Outputs], error) {
	return infer.CreateResponse[Outputs]{}, errors.ErrUnsupported
}

// describe gives a field its description, with an example.
func describe(a infer.Annotator, field any, description, example string) {
	a.Describe(field, description+"\n\nExample: `"+example+"`")
}
