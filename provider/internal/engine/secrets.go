package engine

import (
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// NewOutlet returns one that knows the spec's secrets, and some more secret names.
func (s *Spec) NewOutlet(emit func(Event), secretNames ...any) *report.Outlet {
	public := &redact.PublicNames{}
	outlet := &report.Outlet{Secrets: redact.New(s.Secrets...).Sparing(public), Emit: emit}
	if s.HidesNames || len(secretNames) > 0 {
		outlet.SecretNames = redact.New(slices.Concat(s.Secrets, s.SecretSettings, secretNames)...)
		return outlet
	}
	for _, object := range s.Objects {
		public.Add(object.ID.Phrases()...)
	}
	outlet.SecretNames = redact.New(s.SecretSettings...).Sparing(public)
	return outlet
}

// secretLeftovers returns the secret names that only the state still knows, those of objects yet to be pruned.
func (o *Operation) secretLeftovers() (names []any) {
	if !o.State.HidesNames {
		return nil
	}
	namespaces := map[string]bool{}
	for _, object := range o.Spec.Objects {
		namespaces[object.ID.Namespace] = true
	}
	for _, leftover := range o.State.Records.Undeclared(manifest.IDs(o.Spec.Objects)) {
		names = append(names, value.Hidden{Value: leftover.Name})
		if !namespaces[leftover.Namespace] {
			names = append(names, value.Hidden{Value: leftover.Namespace})
		}
	}
	return names
}
