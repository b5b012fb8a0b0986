package cluster

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/dynamic"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func (c *Client) resource(kind Kind, namespace string) dynamic.ResourceInterface {
	if !kind.Namespaced {
		namespace = ""
	}
	return c.dynamic.Resource(kind.Resource).Namespace(namespace)
}

// Get reads one object, and returns nil if it does not exist. Callers may share the object, and must not change it.
func (c *Client) Get(ctx context.Context, kind Kind, id manifest.ID) (*unstructured.Unstructured, error) {
	selected, err := c.scope(kind, id.Namespace).read(ctx, manifest.Target{ID: id})
	if len(selected.objects) == 0 {
		return nil, err
	}
	return selected.objects[0], nil
}

func (c *Client) get(
	ctx context.Context, kind Kind, namespace, name string,
) (object *unstructured.Unstructured, err error) {
	err = c.checkServed(kind, c.read(ctx, func(ctx context.Context) error {
		object, err = c.resource(kind, namespace).Get(ctx, name, metav1.GetOptions{})
		return err
	}))
	if isGone(err, name) {
		return nil, nil
	}
	return object, err
}

// List returns the objects that a target matches. With no namespace it looks in all of them.
// Callers may share the objects, and must not change them.
func (c *Client) List(ctx context.Context, kind Kind, target manifest.Target) ([]*unstructured.Unstructured, error) {
	selected, err := c.selected(ctx, kind, target)
	return selected.objects, err
}

// selection is what a target matches, with the version after which a watch goes on.
type selection struct {
	objects         []*unstructured.Unstructured
	resourceVersion string
}

// selected shares a list only among selectors in one namespace, such as those of many workloads' Pods.
func (c *Client) selected(ctx context.Context, kind Kind, target manifest.Target) (selection, error) {
	if target.Name == "" && target.SelectorText() != "" && target.Namespace != "" {
		return c.scope(kind, target.Namespace).read(ctx, target)
	}
	return c.listSelected(ctx, kind, target)
}

func (c *Client) listSelected(ctx context.Context, kind Kind, target manifest.Target) (found selection, err error) {
	found.resourceVersion, err = c.listPages(ctx, kind, target, func(page []*unstructured.Unstructured) {
		found.objects = append(found.objects, page...)
	})
	if err != nil {
		return selection{}, err
	}
	// The server sorts by its keys, in which the namespace "a-b" comes before "a".
	found.objects = sortedByName(found.objects)
	return found, nil
}

// pageSize is kubectl's.
const pageSize = 500

func (c *Client) listPages(
	ctx context.Context, kind Kind, target manifest.Target, take func([]*unstructured.Unstructured),
) (resourceVersion string, _ error) {
	options := selecting(target)
	if target.Name == "" {
		options.Limit = pageSize
	}
	for {
		list, err := c.list(ctx, kind, target.Namespace, options)
		if err != nil {
			return "", err
		}
		take(itemsOf(list))
		if options.Continue = list.GetContinue(); options.Continue == "" {
			return list.GetResourceVersion(), nil
		}
	}
}

// selecting returns the options that pick a target. For a name it is the exact
// field selector under which RBAC's resourceNames covers list and watch.
func selecting(target manifest.Target) metav1.ListOptions {
	if target.Name != "" {
		return metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector("metadata.name", target.Name).String()}
	}
	return metav1.ListOptions{LabelSelector: target.SelectorText()}
}

func (c *Client) list(
	ctx context.Context, kind Kind, namespace string, options metav1.ListOptions,
) (list *unstructured.UnstructuredList, err error) {
	err = c.read(ctx, func(ctx context.Context) error {
		list, err = c.resource(kind, namespace).List(ctx, options)
		return err
	})
	return list, c.checkServed(kind, err)
}

func itemsOf(list *unstructured.UnstructuredList) (objects []*unstructured.Unstructured) {
	for i := range value.Or(list, unstructured.UnstructuredList{}).Items {
		objects = append(objects, &list.Items[i])
	}
	return objects
}

// Warnings returns the warning Events about an object.
func (c *Client) Warnings(
	ctx context.Context, object *unstructured.Unstructured,
) ([]*unstructured.Unstructured, error) {
	kind, err := c.Kind(ctx, manifest.Target{ID: manifest.ID{Kind: "Event"}, Version: "v1"})
	if err != nil {
		return nil, err
	}
	namespace := object.GetNamespace()
	if namespace == "" {
		namespace = metav1.NamespaceDefault
	}
	selector := fields.Set{"involvedObject.uid": string(object.GetUID()), "type": "Warning"}.AsSelector()
	events, err := c.list(ctx, kind, namespace, metav1.ListOptions{FieldSelector: selector.String()})
	return itemsOf(events), err
}

// CRDAnnotations returns those of a kind's CRD, without its schema. They are nil for a kind that has no CRD.
func (c *Client) CRDAnnotations(ctx context.Context, kind Kind) (annotations map[string]string, err error) {
	err = c.read(ctx, func(ctx context.Context) error {
		name := kind.Resource.GroupResource().String()
		crd, err := c.metadata.Resource(crdResource).Get(ctx, name, metav1.GetOptions{})
		if err == nil {
			annotations = crd.Annotations
		}
		return err
	})
	if Is(err, NotFound) {
		return nil, nil
	}
	return annotations, err
}

// CRD returns that of a kind. It is nil for a kind that has none.
func (c *Client) CRD(ctx context.Context, kind Kind) (crd *unstructured.Unstructured, err error) {
	err = c.read(ctx, func(ctx context.Context) error {
		crd, err = c.dynamic.Resource(crdResource).Get(ctx, kind.Resource.GroupResource().String(), metav1.GetOptions{})
		return err
	})
	if Is(err, NotFound) {
		return nil, nil
	}
	return crd, err
}

// mostNames bounds a list that only serves a hint.
const mostNames = 2000

// Names lists those of the objects of a kind in a namespace. It asks for none of their contents.
func (c *Client) Names(ctx context.Context, kind Kind, namespace string) (names []string, err error) {
	err = c.read(ctx, func(ctx context.Context) error {
		objects := c.metadata.Resource(kind.Resource).Namespace(namespace)
		list, err := objects.List(ctx, metav1.ListOptions{Limit: mostNames})
		for _, item := range value.Or(list, metav1.PartialObjectMetadataList{}).Items {
			names = append(names, item.Name)
		}
		return err
	})
	return names, err
}
