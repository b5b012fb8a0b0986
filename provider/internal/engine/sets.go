package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
)

// Set is a deployed one, as its record in the cluster describes it. Its methods need no state.
type Set struct {
	record.Found
	host  Host
	store record.Store
}

// Sets lists those of a namespace, or with none those of the cluster, by namespace, name and stack.
// Of the records that a resource's instances have left, it takes the latest.
func Sets(ctx context.Context, host Host, namespace string) (found []Set, err error) {
	client, err := host.Connect()
	if err != nil {
		return nil, err
	}
	store := record.Store{Cluster: client}
	records, err := store.List(ctx, namespace, "")
	if err != nil {
		return nil, fmt.Errorf("the records cannot be listed (server %s): %w", client.Server(), err)
	}
	slices.SortFunc(records, func(a, b record.Found) int {
		return cmp.Or(
			cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Record.Name, b.Record.Name),
			cmp.Compare(a.Record.Stack, b.Record.Stack),
			b.Record.History.Latest().Started.Compare(a.Record.History.Latest().Started), cmp.Compare(a.Name, b.Name),
		)
	})
	for _, r := range records {
		supersedes := func(later Set) bool {
			stack := inventory.Stack{Name: later.Record.Stack, IDs: later.Record.StackIDs}
			return later.Namespace == r.Namespace && later.Record.Family == r.Record.Family &&
				later.Err == nil && r.Err == nil && stack.Is(r.Record.Stack, r.Record.StackIDs)
		}
		if !slices.ContainsFunc(found, supersedes) {
			found = append(found, Set{r, host, store})
		}
	}
	return found, nil
}

// Usable says why the set's record cannot be used, or is nil.
func (s Set) Usable() error {
	if s.Err == nil {
		return nil
	}
	advice := ". The set's next update writes it again"
	if errors.Is(s.Err, record.ErrNewer) {
		advice = ""
	}
	return fmt.Errorf("the record in %s cannot be used: %w%s", s.ID(), s.Err, advice)
}

// Revision reads the manifests of one.
func (s Set) Revision(ctx context.Context, number int) (record.Revision, error) {
	run, isKnown := s.Record.History.Find(number)
	if !isKnown {
		var numbers []string
		for _, run := range s.Record.History {
			numbers = append(numbers, strconv.Itoa(run.Revision))
		}
		return record.Revision{}, fmt.Errorf("%s has no revision %d; its history has %s",
			s.Record.Name, number, strings.Join(numbers, ", "))
	}
	revision, err := s.store.Revision(ctx, s.Found, run)
	if err != nil {
		return revision, fmt.Errorf("revision %d of %s cannot be read: %w", number, s.Record.Name, err)
	}
	return revision, nil
}

// begin returns an operation on the set's objects, with a key that no run has had.
func (s Set) begin(spec *Spec, stack inventory.Stack) *Operation {
	host := s.host
	host.Program = noProgram{s.Record.Token}
	return Begin(host, Identity{Stack: stack, Name: s.Record.Name, Token: s.Record.Token}, spec, new(NewState()))
}

// noProgram stands for a program that is not running. It may declare anything that is not marked as one set's.
type noProgram struct{ token string }

func (noProgram) Claim(manifest.ID) error              { return nil }
func (noProgram) NoteChanged(manifest.ID, []string)    {}
func (noProgram) DeclaresObject(manifest.ID) bool      { return false }
func (noProgram) Declares(func(manifest.ID) bool) bool { return false }

func (p noProgram) OtherProviders(_ context.Context, live *unstructured.Unstructured) (inventory.Declared, error) {
	return inventory.Declared{Itself: live.GetAnnotations()[manifest.OwnerAnnotation] != p.token}, nil
}
