package provider

import (
	"errors"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// concealer cleans whole messages. It is needed only where a name is secret: the rollout cleans what the cluster says.
func (w *work) concealer(hiddenNames []any) func(message string) string {
	if !w.hideNames && len(hiddenNames) == 0 {
		return manifest.Redactor{}.Redact
	}
	return manifest.NewRedactor(slices.Concat(w.secrets, hiddenNames)...).Redact
}

// hiddenLeftovers returns the secret names that only the state still knows, those of objects yet to be pruned.
func (o *operation) hiddenLeftovers() (names []any) {
	if !o.state.hideNames {
		return nil
	}
	leftovers, namespaces := maps.Clone(o.state.records), map[string]bool{}
	for _, object := range o.objects {
		record, _ := leftovers.Of(object.ID)
		delete(leftovers, record.ID)
		namespaces[object.ID.Namespace] = true
	}
	for id := range leftovers {
		if names = append(names, manifest.Hidden{Value: id.Name}); !namespaces[id.Namespace] {
			names = append(names, manifest.Hidden{Value: id.Namespace})
		}
	}
	return names
}

func (o *operation) concealed(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(o.conceal(err.Error()))
}
