// Package manifest describes one object: its identity, its kind and where it was written. It also parses YAML and JSON.
package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
)

// ID identifies an object. It has no version, so that a move from v1beta1 to v1 is no prune.
type ID struct {
	Group     string `json:"group,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// Identify returns the identity of an object.
func Identify(object *unstructured.Unstructured) ID {
	kind := object.GroupVersionKind()
	return ID{kind.Group, kind.Kind, object.GetNamespace(), object.GetName()}
}

// GroupKind returns the kind with its group.
func (id ID) GroupKind() schema.GroupKind { return schema.GroupKind{Group: id.Group, Kind: id.Kind} }

// Is reports whether id is of the given kind.
func (id ID) Is(kind schema.GroupKind) bool { return id.GroupKind() == kind }

// IsContainer reports whether deleting the object deletes others with it.
func (id ID) IsContainer() bool { return id.Is(Namespace) || id.Is(CRD) }

// In returns id in another namespace.
func (id ID) In(namespace string) ID {
	id.Namespace = namespace
	return id
}

// Path is "namespace/name", or "name" when cluster-scoped: the id that pulumi-kubernetes reads.
func (id ID) Path() string {
	if id.Namespace == "" {
		return id.Name
	}
	return id.Namespace + "/" + id.Name
}

func (id ID) String() string { return id.Kind + " " + id.Path() }

// Compare orders identities by kind, group, namespace and name.
func (id ID) Compare(other ID) int {
	return cmp.Or(cmp.Compare(id.Kind, other.Kind), cmp.Compare(id.Group, other.Group),
		cmp.Compare(id.Namespace, other.Namespace), cmp.Compare(id.Name, other.Name))
}

// IDs returns the identity of each object.
func IDs(objects []Object) []ID {
	ids := make([]ID, len(objects))
	for i, object := range objects {
		ids[i] = object.ID
	}
	return ids
}

// Keys names each identity "Kind/namespace/name", with "Kind.group" where two kinds share a name.
func Keys(ids []ID) map[ID]string {
	groupOf, shared := map[string]string{}, map[string]bool{}
	for _, id := range ids {
		if group, seen := groupOf[id.Kind]; seen && group != id.Group {
			shared[id.Kind] = true
		}
		groupOf[id.Kind] = id.Group
	}
	keys := make(map[ID]string, len(ids))
	for _, id := range ids {
		kind := id.Kind
		if shared[kind] {
			kind = id.GroupKind().String()
		}
		keys[id] = kind + "/" + id.Path()
	}
	return keys
}

// ParseAPIVersion splits "apps/v1" or "v1".
func ParseAPIVersion(text string) (schema.GroupVersion, error) {
	parsed, err := schema.ParseGroupVersion(text)
	badGroup := strings.Contains(text, "/") && len(validation.IsDNS1123Subdomain(parsed.Group)) > 0
	if err != nil || badGroup || len(validation.IsDNS1035Label(parsed.Version)) > 0 {
		return parsed, fmt.Errorf(`%q is not of the form "v1" or "apps/v1"`, text)
	}
	return parsed, nil
}

// CheckName rejects a name that no kind of object can have.
func CheckName(name string) error {
	if name == "" {
		return errors.New("is empty")
	}
	return firstProblem(name, content.IsPathSegmentName(name))
}

var kindForm = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9-]*$`)

// CheckKind rejects a kind that no CRD can define, which would otherwise be waited for.
func CheckKind(kind string) error {
	if !kindForm.MatchString(kind) {
		return fmt.Errorf("%q is not a kind such as Deployment; the group belongs in apiVersion", kind)
	}
	return nil
}

// CheckNamespace rejects a name that no Namespace can have.
func CheckNamespace(name string) error {
	return firstProblem(name, validation.IsDNS1123Label(name))
}

func firstProblem(text string, problems []string) error {
	if len(problems) == 0 {
		return nil
	}
	return fmt.Errorf("%q is not valid: %s", text, problems[0])
}

// V1 points at an object whose kind is served in version v1, as every stable built-in kind is.
func (id ID) V1() Target { return Target{ID: id, Version: "v1"} }

// NamespaceNamed returns the identity of a Namespace.
func NamespaceNamed(name string) ID { return ID{Kind: Namespace.Kind, Name: name} }

// CheckOptionalNamespace accepts "" too.
func CheckOptionalNamespace(name string) error {
	if name == "" {
		return nil
	}
	return CheckNamespace(name)
}
