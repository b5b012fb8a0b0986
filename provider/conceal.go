package provider

import (
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// newOutlet returns one that knows the secrets of the inputs.
func (s *spec) newOutlet(hiddenNames []any, emit func(report.Event)) *report.Outlet {
	return &report.Outlet{
		Secrets: redact.New(s.secrets...).Sparing(&s.publicNames), SecretNames: s.messageRedactor(hiddenNames),
		Commands: pulumiCommands, Emit: emit,
	}
}

func (s *spec) messageRedactor(hiddenNames []any) *redact.Redactor {
	if s.hideNames || len(hiddenNames) > 0 {
		return redact.New(slices.Concat(s.secrets, s.secretSettings, hiddenNames)...)
	}
	for _, object := range s.objects {
		s.publicNames.Add(object.ID.Phrases()...)
	}
	return redact.New(s.secretSettings...).Sparing(&s.publicNames)
}

// hiddenLeftovers returns the secret names that only the state still knows, those of objects yet to be pruned.
func (o *operation) hiddenLeftovers() (names []any) {
	if !o.state.hideNames {
		return nil
	}
	namespaces := map[string]bool{}
	for _, object := range o.spec.objects {
		namespaces[object.ID.Namespace] = true
	}
	for _, leftover := range o.state.records.Undeclared(manifest.IDs(o.spec.objects)) {
		names = append(names, value.Hidden{Value: leftover.Name})
		if !namespaces[leftover.Namespace] {
			names = append(names, value.Hidden{Value: leftover.Namespace})
		}
	}
	return names
}

func (o *operation) ownError(err error) error { return o.outlet.Error(report.OwnError(err)) }
