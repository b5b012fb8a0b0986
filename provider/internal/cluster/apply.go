package cluster

import (
	"context"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/csaupgrade"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Apply writes an object by server-side apply and returns what the server stored.
func (c *Client) Apply(
	ctx context.Context, kind Kind, object *unstructured.Unstructured, force bool,
) (*unstructured.Unstructured, error) {
	applied, err := c.apply(ctx, kind, object, force, nil)
	if manifest.Identify(object).Is(manifest.CRD) {
		c.forgetGroup(manifest.DefinedKind(object).Group)
	}
	return applied, err
}

// DryRunApply asks whether the server would take an Apply.
func (c *Client) DryRunApply(ctx context.Context, kind Kind, object *unstructured.Unstructured, force bool) error {
	_, err := c.apply(ctx, kind, object, force, []string{metav1.DryRunAll})
	return err
}

func (c *Client) apply(
	ctx context.Context, kind Kind, object *unstructured.Unstructured, force bool, dryRun []string,
) (*unstructured.Unstructured, error) {
	body, err := object.MarshalJSON()
	if err != nil {
		return nil, err
	}
	applied, err := c.patch(ctx, kind, object, types.ApplyPatchType, body, metav1.PatchOptions{
		FieldManager: manifest.FieldManager, FieldValidation: metav1.FieldValidationStrict,
		Force: &force, DryRun: dryRun,
	})
	// The digest is nobody else's, though `kubectl rollout undo` and Annotate take it from our apply.
	if !force && conflictsOnlyOver(err, ".metadata.annotations."+manifest.DigestAnnotation) {
		return c.apply(ctx, kind, object, true, dryRun)
	}
	return applied, err
}

// Annotate sets an annotation on exactly the version that the caller read, and changes nothing else.
func (c *Client) Annotate(ctx context.Context, kind Kind, live *unstructured.Unstructured, name, node string) error {
	body, err := json.Marshal(map[string]any{"metadata": map[string]any{
		"resourceVersion": live.GetResourceVersion(), "annotations": map[string]string{name: node},
	}})
	if err == nil {
		options := metav1.PatchOptions{FieldManager: manifest.FieldManager}
		_, err = c.patch(ctx, kind, live, types.MergePatchType, body, options)
	}
	return err
}

// AdoptFields makes the fields of a client-side `kubectl apply` ours, so that a later apply can remove them.
func (c *Client) AdoptFields(ctx context.Context, kind Kind, live *unstructured.Unstructured) error {
	clientSide := sets.New("kubectl-client-side-apply")
	body, err := csaupgrade.UpgradeManagedFieldsPatch(live, clientSide, manifest.FieldManager)
	if err == nil && body != nil {
		_, err = c.patch(ctx, kind, live, types.JSONPatchType, body, metav1.PatchOptions{})
	}
	return err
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

// DryRunReplace asks whether the server would create an object once its namesake is deleted.
func (c *Client) DryRunReplace(ctx context.Context, kind Kind, object *unstructured.Unstructured) error {
	err := c.write(ctx, func(ctx context.Context) error {
		_, err := c.resource(kind, object.GetNamespace()).Create(ctx, object, metav1.CreateOptions{
			FieldManager: manifest.FieldManager, FieldValidation: metav1.FieldValidationStrict,
			DryRun: []string{metav1.DryRunAll},
		})
		return err
	})
	// The name, and the quota and ports that the old object holds, are checked only after validation.
	if Is(err, AlreadyExists, QuotaExceeded, AlreadyAllocated) {
		return nil
	}
	return err
}
