package provider

import (
	"errors"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// concealer returns a function that cleans whole messages of secret names and settings, and of colour tags.
// The rollout cleans what the cluster says.
func (s *spec) concealer(hiddenNames []any) func(message string) string {
	redactor := s.messageRedactor(hiddenNames)
	return func(message string) string { return report.Literal(redactor.Redact(message)) }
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

func (o *operation) concealed(err error) error {
	if err == nil {
		return nil
	}
	return concealedError{o.conceal(err.Error()), err}
}

// concealedError has a text that is safe to show, and keeps its chain.
type concealedError struct {
	text  string
	cause error
}

func (e concealedError) Error() string { return e.text }

// Is stands in for Unwrap, through which a caller could reach a text that is not safe.
func (e concealedError) Is(target error) bool { return errors.Is(e.cause, target) }
