package fields

import (
	"maps"
	"reflect"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A server drops from a custom resource each field that its CRD's schema lacks, as soon as it reads or writes it.

// Narrowing is what an update of a CRD takes away.
type Narrowing struct {
	// Versions are gone. StoredVersions are those of them in which objects may be stored.
	Versions, StoredVersions []string
	Schemas                  []NarrowedSchema
}

// NarrowedSchema is one that lacks a field which objects may have so far.
type NarrowedSchema struct {
	// Version is the one in which objects have such fields today.
	Version string
	schema  *structural.Structural
}

// IsEmpty reports whether the update takes nothing away.
func (n Narrowing) IsEmpty() bool { return len(n.Versions)+len(n.Schemas) == 0 }

// FindNarrowing compares a CRD with the live one. It passes over a schema that the server will refuse anyway.
func FindNarrowing(desired, live *unstructured.Unstructured) (found Narrowing) {
	wanted, newStorage := schemasOf(desired)
	current, oldStorage := schemasOf(live)
	stored := value.Items(live.Object, "status", "storedVersions")
	compare := func(from, to string) {
		if current[from] == nil || wanted[to] == nil || reflect.DeepEqual(current[from], wanted[to]) {
			return
		}
		before, after := asStructural(current[from]), asStructural(wanted[to])
		if after != nil && narrows(before, after) {
			found.Schemas = append(found.Schemas, NarrowedSchema{from, after})
		}
	}
	for _, version := range slices.Sorted(maps.Keys(current)) {
		if _, stays := wanted[version]; stays {
			compare(version, version)
			continue
		}
		found.Versions = append(found.Versions, version)
		if slices.Contains(stored, any(version)) {
			found.StoredVersions = append(found.StoredVersions, version)
		}
	}
	// With no webhook to convert it, an object keeps only what the schema of its storage version has.
	if oldStorage != newStorage && value.Text(desired.Object, "spec", "conversion", "strategy") != "Webhook" {
		compare(oldStorage, newStorage)
	}
	return found
}

// schemasOf returns that of each version, and the name of the storage version.
func schemasOf(crd *unstructured.Unstructured) (schemas map[string]map[string]any, storage string) {
	schemas = map[string]map[string]any{}
	for _, version := range value.Items(crd.Object, "spec", "versions") {
		name := value.Text(version, "name")
		schemas[name] = value.Fields(version, "schema", "openAPIV3Schema")
		if value.At(version, "storage") == true {
			storage = name
		}
	}
	return schemas, storage
}

// asStructural returns nil for a schema that is not valid.
func asStructural(schema map[string]any) *structural.Structural {
	var external apiextensionsv1.JSONSchemaProps
	var internal apiextensions.JSONSchemaProps
	if runtime.DefaultUnstructuredConverter.FromUnstructured(schema, &external) != nil ||
		apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(&external, &internal, nil) != nil {
		return nil
	}
	converted, _ := structural.NewStructural(&internal)
	return converted
}

// narrows reports whether some object could have a field under one schema, and lose it under another.
func narrows(before, after *structural.Structural) bool {
	if before == nil {
		return false
	}
	if after == nil {
		after = &structural.Structural{}
	}
	for name, property := range before.Properties {
		if next, isKept := schemaOfField(after, name); !isKept || (next != nil && narrows(&property, next)) {
			return true
		}
	}
	if old, hasOthers := schemaOfField(before, ""); hasOthers {
		next, keepsOthers := schemaOfField(after, "")
		// A field that had no schema of its own may have anything in it.
		isNowTyped := func(name string) bool {
			_, wasTyped := before.Properties[name]
			property := after.Properties[name]
			holdsFields := property.Type == "object" || property.Type == "array"
			return !wasTyped && !property.XPreserveUnknownFields && holdsFields
		}
		if !keepsOthers || (next != nil && (old == nil || narrows(old, next))) ||
			slices.ContainsFunc(slices.Collect(maps.Keys(after.Properties)), isNowTyped) {
			return true
		}
	}
	return (after.Items != nil || !after.XPreserveUnknownFields) && narrows(before.Items, after.Items)
}

// schemaOfField returns nil for a field that is kept with all that it holds. The name "" stands for any other field.
func schemaOfField(parent *structural.Structural, name string) (schema *structural.Structural, isKept bool) {
	if property, isNamed := parent.Properties[name]; isNamed {
		return &property, true
	}
	if parent.AdditionalProperties != nil {
		return parent.AdditionalProperties.Structural, true
	}
	return nil, parent.XPreserveUnknownFields
}

// Drops lists the fields of an object that the schema lacks.
func (s NarrowedSchema) Drops(object *unstructured.Unstructured) []string {
	tracking := structural.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}
	return pruning.PruneWithOptions(object.DeepCopy().Object, s.schema, true, tracking)
}
