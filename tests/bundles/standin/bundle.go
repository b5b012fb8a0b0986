package standin

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// Bundle is a folder of manifests, read without the product's help.
type Bundle struct {
	Objects []*Object
	// Namespace is for the objects that name none.
	Namespace string
}

// Object is one manifest of a bundle, with what bundle.conf says of it.
type Object struct {
	*unstructured.Unstructured
	script
}

// String returns "Kind/name", which is also how bundle.conf names the object.
func (o *Object) String() string { return o.GetKind() + "/" + o.GetName() }

// isCustom reports whether the object's kind is not one of Kubernetes' own.
func (o *Object) isCustom() bool {
	group := o.GroupVersionKind().Group
	return !scheme.Scheme.IsGroupRegistered(group) &&
		group != "apiextensions.k8s.io" && group != "apiregistration.k8s.io"
}

// Load reads the manifests in a folder, at any depth, and its bundle.conf if there is one.
func Load(folder string) (*Bundle, error) {
	b := &Bundle{}
	files := os.DirFS(folder)
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := strings.Contains("/"+path, "/.")
		if hidden || entry.IsDir() || !slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(path)) {
			return nil
		}
		if err := b.read(filepath.Join(folder, path)); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if err := b.readConf(filepath.Join(folder, "bundle.conf")); err != nil {
		return nil, fmt.Errorf("bundle.conf: %w", err)
	}
	b.Namespace = cmp.Or(b.Namespace, b.boundNamespace(), "default")
	return b, nil
}

func (b *Bundle) read(path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	documents := yaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text)))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		var fields tree.M
		if err := yaml.Unmarshal(document, &fields); err != nil {
			return err
		}
		if err := b.add(&unstructured.Unstructured{Object: fields}); err != nil {
			return err
		}
	}
}

// add takes an object, or the items of a List.
func (b *Bundle) add(object runtime.Object) error {
	manifest := object.(*unstructured.Unstructured)
	if manifest.IsList() {
		return manifest.EachListItem(b.add)
	}
	if manifest.GetKind() != "" {
		b.Objects = append(b.Objects, &Object{Unstructured: manifest})
	}
	return nil
}

// boundNamespace returns where a role binding expects a ServiceAccount that itself names no namespace, or "".
func (b *Bundle) boundNamespace() string {
	for _, subject := range b.subjects() {
		for _, object := range b.Objects {
			if object.String() == text(subject, "kind")+"/"+text(subject, "name") && object.GetNamespace() == "" {
				return text(subject, "namespace")
			}
		}
	}
	return ""
}

// subjects returns the subjects of role bindings that name a namespace.
func (b *Bundle) subjects() (subjects tree.L) {
	for _, object := range b.Objects {
		for _, subject := range list(object.Object, "subjects") {
			if text(subject, "namespace") != "" {
				subjects = append(subjects, subject)
			}
		}
	}
	return subjects
}

// namespaceOf returns where an object goes, if its kind has namespaces.
func (b *Bundle) namespaceOf(object *Object) string {
	return cmp.Or(object.GetNamespace(), b.Namespace)
}

// namespaces returns each namespace that the bundle puts something in.
func (b *Bundle) namespaces() (names []string) {
	for _, object := range b.Objects {
		names = append(names, b.namespaceOf(object))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// declares reports whether the bundle has an object, given as "Kind/name".
func (b *Bundle) declares(name string) bool {
	return slices.ContainsFunc(b.Objects, func(object *Object) bool { return object.String() == name })
}

// text returns the string at a path, or "".
func text(value any, path ...any) string {
	found, _ := tree.At(value, path...).(string)
	return found
}

// list returns the array at a path, or nil.
func list(value any, path ...any) tree.L {
	found, _ := tree.At(value, path...).(tree.L)
	return found
}
