package cluster

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/dynamic"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

func (c *Client) resource(kind Kind, namespace string) dynamic.ResourceInterface {
	if !kind.Namespaced {
		namespace = ""
	}
	return c.dynamic.Resource(kind.Resource).Namespace(namespace)
}

// Get returns nil for an object that does not exist.
func (c *Client) Get(ctx context.Context, kind Kind, id manifest.ID) (object *unstructured.Unstructured, err error) {
	err = c.checkServed(kind, c.read(ctx, func(ctx context.Context) error {
		object, err = c.resource(kind, id.Namespace).Get(ctx, id.Name, metav1.GetOptions{})
		return err
	}))
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return object, err
}

// List returns the objects that a target matches. With no namespace it looks in all of them.
func (c *Client) List(ctx context.Context, kind Kind, target manifest.Target) ([]*unstructured.Unstructured, error) {
	objects, _, err := c.list(ctx, kind, target.Namespace, selecting(target))
	return objects, err
}

// selecting uses the exact field selector under which RBAC's resourceNames covers list and watch.
func selecting(target manifest.Target) metav1.ListOptions {
	if target.Name != "" {
		return metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector("metadata.name", target.Name).String()}
	}
	return metav1.ListOptions{LabelSelector: manifest.FormatLabels(target.Labels)}
}

func (c *Client) list(ctx context.Context, kind Kind, namespace string, options metav1.ListOptions) (objects []*unstructured.Unstructured, resourceVersion string, err error) {
	err = c.read(ctx, func(ctx context.Context) error {
		list, err := c.resource(kind, namespace).List(ctx, options)
		if err != nil {
			return err
		}
		for i := range list.Items {
			objects = append(objects, &list.Items[i])
		}
		resourceVersion = list.GetResourceVersion()
		return nil
	})
	return objects, resourceVersion, c.checkServed(kind, err)
}

// Warnings returns the warning Events about an object.
func (c *Client) Warnings(ctx context.Context, object *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	kind, err := c.Kind(ctx, manifest.Target{ID: manifest.ID{Kind: "Event"}, Version: "v1"})
	if err != nil {
		return nil, err
	}
	namespace := object.GetNamespace()
	if namespace == "" {
		namespace = metav1.NamespaceDefault
	}
	selector := fields.Set{"involvedObject.uid": string(object.GetUID()), "type": "Warning"}.AsSelector()
	events, _, err := c.list(ctx, kind, namespace, metav1.ListOptions{FieldSelector: selector.String()})
	return events, err
}

// CRDAnnotations returns those of a kind's CRD, without its schema. They are nil for a kind that has no CRD.
func (c *Client) CRDAnnotations(ctx context.Context, kind Kind) (annotations map[string]string, err error) {
	err = c.read(ctx, func(ctx context.Context) error {
		crd, err := c.metadata.Resource(crdResource).Get(ctx, kind.Resource.GroupResource().String(), metav1.GetOptions{})
		if err == nil {
			annotations = crd.Annotations
		}
		return err
	})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return annotations, err
}
