package provider

import (
	"context"
	"fmt"
	"slices"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// checkBlank refuses a change that would prune while a source has newly come to hold no object. That is what a failed
// `helm template > file` leaves.
func (pr *provider) checkBlank(ctx context.Context, request p.DiffRequest, before, after tree) error {
	blank := newlyBlank(before, after)
	if len(blank) == 0 {
		return nil
	}
	o, err := pr.begin(ctx, request.Urn, request.ID, request.Inputs, request.State)
	if err != nil || o.spec.allowEmpty {
		return err
	}
	var pruned []string
	for _, record := range o.undeclared() {
		decision := o.prunePolicy().Foresee(record)
		// Every update prunes these, or tries to.
		isRoutine := record.Released || record.Kept || (record.Transient && o.generates(record.ID))
		if (decision.NeedsEvidence() || decision.Action == inventory.KeepData) && !isRoutine {
			pruned = append(pruned, record.String())
		}
	}
	if len(pruned) == 0 {
		return nil
	}
	return o.concealed(fmt.Errorf("no object is left in %s, and this update would prune %s; "+
		"if that is intended, remove what is empty from the inputs, or set allowEmpty. Nothing was written",
		strings.Join(blank, ", "), strings.Join(pruned, ", ")))
}

// newlyBlank names the sources that are blank in the new checked inputs, and were not in the old.
func newlyBlank(before, after tree) (names []string) {
	wasBlank := value.Items(value.Plain(before[blankKey]))
	for _, name := range value.Items(value.Plain(after[blankKey])) {
		if !slices.Contains(wasBlank, name) {
			names = append(names, value.Text(name))
		}
	}
	if len(names) > 0 && value.HasHidden(after[blankKey]) {
		return []string{"a source whose path is secret"}
	}
	return names
}

// generates reports whether an identity comes from a generateName that is still declared.
func (o *operation) generates(id manifest.ID) bool {
	return slices.ContainsFunc(o.spec.objects, func(object manifest.Object) bool {
		return object.IsGenerated() && id.Is(object.ID.GroupKind()) &&
			strings.HasPrefix(id.Name, object.Content.GetGenerateName())
	})
}
