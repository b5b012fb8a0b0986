package manifest

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// validator collects the faults of one manifest. It passes over what is unknown.
type validator struct {
	marked map[string]any
	faults []string
	// unidentified is set when part of the identity is unknown.
	unidentified bool
}

func (v *validator) faultf(format string, args ...any) {
	v.faults = append(v.faults, fmt.Sprintf(format, args...))
}

func (v *validator) identity() (id ID, version string) {
	checkAPIVersion := func(text string) error {
		_, err := ParseAPIVersion(text)
		return err
	}
	// identityField has reported a bad one.
	parsed, _ := ParseAPIVersion(v.identityField(true, checkAPIVersion, "apiVersion"))
	id = ID{Group: parsed.Group, Kind: v.identityField(true, CheckKind, "kind")}

	if spelling := builtInSpelling(id); spelling != id.Kind {
		v.faultf("kind must be spelt %s", spelling)
	}

	metadata := v.marked["metadata"]
	switch {
	case value.IsUnknown(metadata):
		v.unidentified = true
	case id.Group == "kustomize.config.k8s.io":
		v.faultf("this is a kustomization, not an object; pass its folder as `kustomize`")
	case value.At(metadata, "name") == nil && v.marked["items"] != nil:
		v.faultf("it has items and no name; the kind of a list of objects is List")
	case value.At(metadata, "name") == nil && value.At(metadata, "generateName") != nil:
		id.Name = v.identityField(true, CheckName, "metadata", "generateName") + "*"
		id.Namespace = v.identityField(false, CheckNamespace, "metadata", "namespace")
	default:
		id.Name = v.identityField(true, CheckName, "metadata", "name")
		id.Namespace = v.identityField(false, CheckNamespace, "metadata", "namespace")
	}
	return id, parsed.Version
}

func (v *validator) identityField(required bool, check func(string) error, path ...any) string {
	found, hidden := value.Peel(value.At(v.marked, path...))
	text, isText := found.(string)
	switch {
	case value.IsUnknown(found):
		v.unidentified = true
	case found == nil || found == "":
		if required {
			v.faultf("%s is missing", value.Path(path))
		}
	case !isText:
		v.faultf("%s must be a string, not %s; quote it", value.Path(path), value.TypeName(found))
	default:
		if err := check(text); err != nil && hidden {
			v.faultf("%s is not valid", value.Path(path))
		} else if err != nil {
			v.faultf("%s: %v", value.Path(path), err)
		}
	}
	return text
}

func (v *validator) body(id ID) {
	v.stringMap(false, "metadata", "labels")
	v.stringMap(false, "metadata", "annotations")
	switch {
	case id.Is(Secret):
		v.stringMap(true, "data")
		v.stringMap(false, "stringData")
	case id.Is(ConfigMap):
		v.stringMap(false, "data")
		v.stringMap(true, "binaryData")
	}
}

func (v *validator) stringMap(encoded bool, path ...any) {
	found, _ := value.Peel(value.At(v.marked, path...))
	fields, isMap := found.(map[string]any)
	if !isMap && found != nil && !value.IsUnknown(found) {
		v.faultf("%s must be a map, not %s", value.Path(path), value.TypeName(found))
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		field, _ := value.Peel(fields[key])
		text, isText := field.(string)
		switch {
		case value.IsUnknown(field):
		case !isText:
			v.faultf("%s must be a string, not %s; quote it", value.Path(path).With(key), value.TypeName(field))
		case encoded:
			if _, err := base64.StdEncoding.DecodeString(text); err != nil {
				v.faultf("%s is not base64", value.Path(path).With(key))
			}
		}
	}
}
