package cluster

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// These kinds are in every cluster, and so cost no request for discovery.
var (
	ConfigMaps = coreKind("ConfigMap", "configmaps")
	Secrets    = coreKind("Secret", "secrets")
	Quotas     = coreKind("ResourceQuota", "resourcequotas")
	Claims     = coreKind("PersistentVolumeClaim", "persistentvolumeclaims")
	Namespaces = Kind{Name: "Namespace", Resource: coreKind("", "namespaces").Resource, Stored: true}
)

func coreKind(name, resource string) Kind {
	version := schema.GroupVersion{Version: "v1"}
	return Kind{Name: name, Resource: version.WithResource(resource), Namespaced: true, Stored: true}
}

// Put writes an object that is kubewait's own, whoever has changed it. With a resourceVersion, it fails with a Conflict
// if the server has another one.
func (c *Client) Put(
	ctx context.Context, kind Kind, object *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	body, err := object.MarshalJSON()
	if err != nil {
		return nil, err
	}
	options := metav1.PatchOptions{FieldManager: manifest.FieldManager, Force: new(true)}
	return c.patch(ctx, kind, object, types.ApplyPatchType, body, options)
}

// Remove deletes such an object, if it exists.
func (c *Client) Remove(ctx context.Context, kind Kind, id manifest.ID) error {
	err := c.checkServed(kind, c.write(ctx, func(ctx context.Context) error {
		return c.resource(kind, id.Namespace).Delete(ctx, id.Name, metav1.DeleteOptions{})
	}))
	if isGone(err, id.Name) {
		return nil
	}
	return err
}

// Select lists the objects that a label selector matches. With no namespace it looks in all of them.
func (c *Client) Select(
	ctx context.Context, kind Kind, namespace, selector string,
) ([]*unstructured.Unstructured, error) {
	list, err := c.list(ctx, kind, namespace, metav1.ListOptions{LabelSelector: selector})
	return itemsOf(list), err
}
