package manifest

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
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
	parsed, _ := ParseAPIVersion(v.identityField(true, func(text string) error {
		_, err := ParseAPIVersion(text)
		return err
	}, "apiVersion"))
	id = ID{Group: parsed.Group, Kind: v.identityField(true, CheckKind, "kind")}

	if spelling := builtInSpelling(id); spelling != id.Kind {
		v.faultf("kind must be spelt %s", spelling)
	}

	metadata := v.marked["metadata"]
	switch {
	case IsUnknown(metadata):
		v.unidentified = true
	case id.Group == "kustomize.config.k8s.io":
		v.faultf("this is a kustomization, not an object; pass its folder as `kustomize`")
	case At(metadata, "name") == nil && v.marked["items"] != nil:
		v.faultf("it has items and no name; the kind of a list of objects is List")
	case At(metadata, "name") == nil && At(metadata, "generateName") != nil:
		id.Name = v.identityField(true, CheckName, "metadata", "generateName") + "*"
		id.Namespace = v.identityField(false, CheckNamespace, "metadata", "namespace")
	default:
		id.Name = v.identityField(true, CheckName, "metadata", "name")
		id.Namespace = v.identityField(false, CheckNamespace, "metadata", "namespace")
	}
	return id, parsed.Version
}

func (v *validator) identityField(required bool, check func(string) error, path ...any) string {
	value, hidden := Peel(At(v.marked, path...))
	text, isText := value.(string)
	switch {
	case IsUnknown(value):
		v.unidentified = true
	case value == nil || value == "":
		if required {
			v.faultf("%s is missing", Path(path))
		}
	case !isText:
		v.faultf("%s must be a string, not %s; quote it", Path(path), TypeName(value))
	default:
		if err := check(text); err != nil && hidden {
			v.faultf("%s is not valid", Path(path))
		} else if err != nil {
			v.faultf("%s: %v", Path(path), err)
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
	value, _ := Peel(At(v.marked, path...))
	fields, isMap := value.(map[string]any)
	if !isMap && value != nil && !IsUnknown(value) {
		v.faultf("%s must be a map, not %s", Path(path), TypeName(value))
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		field, _ := Peel(fields[key])
		text, isText := field.(string)
		switch {
		case IsUnknown(field):
		case !isText:
			v.faultf("%s must be a string, not %s; quote it", Path(path).With(key), TypeName(field))
		case encoded:
			if _, err := base64.StdEncoding.DecodeString(text); err != nil {
				v.faultf("%s is not base64", Path(path).With(key))
			}
		}
	}
}
