package diff

import (
	"cmp"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Adoption is what the cluster has in the place of an object that may be adopted.
type Adoption struct {
	Exists bool
	// Fields go from the live object to what it will be. Those whose value is not known yet go to value.Unknown.
	Fields []Field
	// IsRecreated is set when the object will not be changed in place.
	IsRecreated bool
}

// AdoptedFields compares a live object with what a takeover makes of it. Unless the server has worked that out, a field
// that seems to go may be a default that comes back, and so none of those is among them.
func AdoptedFields(marked, live, adopted map[string]any, isFromServer bool) (found []Field) {
	marks := byName(marked)
	for _, field := range Fields(live, adopted) {
		if !isFromServer && (field.To == nil || fields.Equivalent(field.From, field.To)) {
			continue
		}
		// The keys of a secret map are secret too.
		for length := 1; length < len(field.Path); length++ {
			if _, isSecret := value.Peel(value.At(marks, field.Path[:length]...)); isSecret {
				field.Path = field.Path[:length]
			}
		}
		found = append(found, field)
	}
	value.Compare(nil, value.Plain(marks), marks, func(path value.Path, _, is any) {
		if value.HasUnknown(is) {
			found = append(found, Field{Path: path, To: value.Unknown{}})
		}
	})
	slices.SortStableFunc(found, func(a, b Field) int { return cmp.Compare(a.Path.String(), b.Path.String()) })
	return slices.CompactFunc(found, func(a, b Field) bool { return slices.Equal(a.Path, b.Path) })
}

func (c *Comparison) adoptionOf(item *plan.Item) Change {
	adoption, isKnown := c.Adoptions[item.ID]
	switch {
	case !isKnown:
		return Change{Action: Create, Cause: Adoptable}
	case !adoption.Exists:
		return Change{Action: Create, Cause: New}
	case len(adoption.Fields) == 0 && !adoption.IsRecreated:
		return Change{Action: AdoptAsItIs, Cause: Adopted}
	}
	change := Change{Action: Adopt, Cause: Adopted}
	for _, field := range adoption.Fields {
		change.Fields = append(change.Fields, field.PathText())
		isInTemplate := field.Path.HasPrefix(value.Path{"spec", "template"}) && !value.IsUnknown(field.To)
		if isInTemplate && ready.RunsPods(item.Content) {
			change.Caveat = RestartsPods
		}
	}
	if adoption.IsRecreated {
		change.Action, change.Caveat = Recreate, NoCaveat
		if inventory.IsStorage(item.ID) || item.Storage.DeletesClaims {
			change.Caveat = LosesData
		}
	}
	return change
}
