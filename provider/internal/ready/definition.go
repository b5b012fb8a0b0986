package ready

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// StatusShape is what a kind's schema allows in a status.
type StatusShape int

// The values of StatusShape.
const (
	// StatusUnknown means that the schema was not read, or does not tell.
	StatusUnknown StatusShape = iota
	// StatusEmpty means that it has no status, or one with no field that could tell a state.
	StatusEmpty
	// StatusDeclared means that it describes a status.
	StatusDeclared
)

// Definition is what a CRD says of one version of its kind. The zero value stands for a CRD that was not read.
type Definition struct {
	Status            StatusShape
	StatusSubresource bool
	// Columns are what `kubectl get` prints, and so what the kind's authors think tells its state.
	Columns []Column
}

// Column is one of a CRD's additionalPrinterColumns.
type Column struct{ Name, JSONPath string }

// ReadDefinition reads one version of a CRD, which may be nil.
func ReadDefinition(crd *unstructured.Unstructured, version string) (definition Definition) {
	if crd == nil {
		return definition
	}
	for _, served := range value.Items(crd.Object, "spec", "versions") {
		if value.Text(served, "name") != version {
			continue
		}
		definition.Status = statusShape(value.Fields(served, "schema", "openAPIV3Schema"))
		definition.StatusSubresource = value.At(served, "subresources", "status") != nil
		for _, column := range value.Items(served, "additionalPrinterColumns") {
			definition.Columns = append(definition.Columns,
				Column{value.Text(column, "name"), value.Text(column, "jsonPath")})
		}
	}
	return definition
}

func statusShape(schema map[string]any) StatusShape {
	status := value.Fields(schema, "properties", "status")
	fields := slices.Collect(maps.Keys(value.Fields(status, "properties")))
	// The generation guard reads observedGeneration, which says nothing of a state.
	fields = slices.DeleteFunc(fields, func(field string) bool { return field == "observedGeneration" })
	switch {
	case schema == nil, status == nil && allowsAnyField(schema):
		return StatusUnknown
	case status["additionalProperties"] != nil:
		// A map of like values is as likely to be data as a controller's report.
		return StatusUnknown
	case status == nil:
		return StatusEmpty
	case len(fields) > 0, allowsAnyField(status), value.Text(status, "type") != "object":
		return StatusDeclared
	}
	return StatusEmpty
}

func allowsAnyField(schema map[string]any) bool {
	return schema["x-kubernetes-preserve-unknown-fields"] == true || schema["additionalProperties"] != nil
}
