package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"maps"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// ApplyOptions shape one Apply.
type ApplyOptions struct {
	// Over is the object that the caller has read, or nil if it found none. If the server has a namesake in its
	// place, Apply changes nothing and fails with a Conflict.
	Over *unstructured.Unstructured
	// Force takes conflicting fields from their managers.
	Force  bool
	DryRun bool
	// VerdictOnly is for a caller that needs no object back, which for a CRD can be a megabyte.
	VerdictOnly bool
}

// neverCurrent is a resourceVersion that no stored object has. The server compares it only with an object that exists
// (Store.Update in k8s.io/apiserver), so an apply that carries it can only create.
const neverCurrent = "1"

// Apply writes an object by server-side apply and returns what the server stored.
func (c *Client) Apply(
	ctx context.Context, kind Kind, object *unstructured.Unstructured, options ApplyOptions,
) (*unstructured.Unstructured, error) {
	body, err := withPrecondition(object, options.Over).MarshalJSON()
	if err != nil {
		return nil, err
	}
	if options.Over == nil && !options.DryRun {
		c.scope(kind, object.GetNamespace()).created.Add(1)
	}
	patch := c.patch
	if options.VerdictOnly {
		patch = c.patchForVerdict
	}
	applied, err := patch(ctx, kind, object, types.ApplyPatchType, body, metav1.PatchOptions{
		FieldManager: manifest.FieldManager, FieldValidation: metav1.FieldValidationStrict,
		Force: &options.Force, DryRun: dryRunOption(options.DryRun),
	})
	if !options.DryRun && manifest.Identify(object).Is(manifest.CRD) {
		c.forgetGroup(manifest.DefinedKind(object).Group)
	}
	switch {
	case options.Over == nil && Is(err, FieldConflict):
		// The server looks at the fields before the version.
		resource := kind.Resource.GroupResource()
		return nil, apierrors.NewConflict(resource, object.GetName(), errors.New("someone else has just created it"))
	case !options.Force &&
		conflictsOnlyOver(err, manifest.DigestAnnotation, manifest.StackIDAnnotation, manifest.KeyAnnotation):
		// These marks are nobody else's, though `kubectl rollout undo` and Annotate take them from our apply.
		options.Force = true
		return c.Apply(ctx, kind, object, options)
	}
	return applied, err
}

// withPrecondition returns a shallow copy of an object that applies only over the one that was read.
func withPrecondition(object, over *unstructured.Unstructured) *unstructured.Unstructured {
	metadata := maps.Clone(value.Fields(object.Object, "metadata"))
	if over == nil {
		metadata["resourceVersion"] = neverCurrent
	} else if uid := over.GetUID(); uid != "" {
		metadata["uid"] = string(uid)
	}
	conditional := &unstructured.Unstructured{Object: maps.Clone(object.Object)}
	conditional.Object["metadata"] = metadata
	return conditional
}

func dryRunOption(dryRun bool) []string {
	if dryRun {
		return []string{metav1.DryRunAll}
	}
	return nil
}

// Annotate sets an annotation on exactly the version that the caller read, and changes nothing else.
func (c *Client) Annotate(ctx context.Context, kind Kind, live *unstructured.Unstructured, name, text string) error {
	body, err := json.Marshal(map[string]any{"metadata": map[string]any{
		"resourceVersion": live.GetResourceVersion(), "annotations": map[string]string{name: text},
	}})
	if err == nil {
		options := metav1.PatchOptions{FieldManager: manifest.FieldManager}
		_, err = c.patch(ctx, kind, live, types.MergePatchType, body, options)
	}
	return err
}

// JSONPatch sends a JSON patch for an object.
func (c *Client) JSONPatch(ctx context.Context, kind Kind, live *unstructured.Unstructured, patch []byte) error {
	_, err := c.patch(ctx, kind, live, types.JSONPatchType, patch, metav1.PatchOptions{})
	return err
}

// TryJSONPatch sends one as a dry run, and returns what the server would store.
func (c *Client) TryJSONPatch(
	ctx context.Context, kind Kind, live *unstructured.Unstructured, patch []byte,
) (*unstructured.Unstructured, error) {
	options := metav1.PatchOptions{FieldValidation: metav1.FieldValidationStrict, DryRun: dryRunOption(true)}
	return c.patch(ctx, kind, live, types.JSONPatchType, patch, options)
}

// MergePatch sends a JSON merge patch for an object.
func (c *Client) MergePatch(
	ctx context.Context, kind Kind, live *unstructured.Unstructured, patch []byte,
) (*unstructured.Unstructured, error) {
	return c.patch(ctx, kind, live, types.MergePatchType, patch, metav1.PatchOptions{})
}

func (c *Client) patch(
	ctx context.Context, kind Kind, object *unstructured.Unstructured, format types.PatchType, body []byte,
	options metav1.PatchOptions,
) (patched *unstructured.Unstructured, err error) {
	err = c.write(ctx, func(ctx context.Context) error {
		patched, err = c.resource(kind, object.GetNamespace()).Patch(ctx, object.GetName(), format, body, options)
		return err
	})
	return patched, c.checkServed(kind, err)
}

// patchForVerdict returns no object. The least that the server can be asked for is the metadata.
func (c *Client) patchForVerdict(
	ctx context.Context, kind Kind, object *unstructured.Unstructured, format types.PatchType, body []byte,
	options metav1.PatchOptions,
) (_ *unstructured.Unstructured, err error) {
	var namespace string
	if kind.Namespaced {
		namespace = object.GetNamespace()
	}
	err = c.write(ctx, func(ctx context.Context) error {
		objects := c.metadata.Resource(kind.Resource).Namespace(namespace)
		_, err := objects.Patch(ctx, object.GetName(), format, body, options)
		return err
	})
	return nil, c.checkServed(kind, err)
}

// Create creates an object with a plain POST. As a dry run, it tells whether the server would take a replacement:
// the name is checked last, so AlreadyExists means that all else is in order.
func (c *Client) Create(
	ctx context.Context, kind Kind, object *unstructured.Unstructured, dryRun bool,
) (created *unstructured.Unstructured, err error) {
	err = c.write(ctx, func(ctx context.Context) error {
		created, err = c.resource(kind, object.GetNamespace()).Create(ctx, object, metav1.CreateOptions{
			FieldManager: manifest.FieldManager, FieldValidation: metav1.FieldValidationStrict,
			DryRun: dryRunOption(dryRun),
		})
		return err
	})
	return created, c.checkServed(kind, err)
}
