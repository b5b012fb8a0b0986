package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

var errNotReady = errors.New("not every object is ready")

// checked is one line of `kubewait check --json`.
type checked struct {
	Object string `json:"object"`
	State  string `json:"state"`
	Reason string `json:"reason"`
}

func newCheckCommand() *cobra.Command {
	var readyWhen, failWhen []string
	var check ready.Check
	var asJSON bool
	command := &cobra.Command{
		Use:   "check [FILE...]",
		Short: "Judge saved objects (YAML, JSON or JSON Lines) as a wait would",
		Long: "Judge saved objects as a wait would. With no FILE, or with -, it reads standard input.\n" +
			"It exits with 0 if all are ready, 1 if not, and 2 for bad input.",
		Example: "  kubectl get elasticsearch logs -o yaml | kubewait check --ready-when \"status.health == 'green'\"",
		RunE: func(command *cobra.Command, files []string) error {
			var readyErr, failErr error
			check.ReadyWhen, readyErr = parsePredicates("--ready-when", readyWhen)
			check.FailWhen, failErr = parsePredicates("--fail-when", failWhen)
			if err := errors.Join(readyErr, failErr); err != nil {
				return err
			}
			objects, err := readObjects(command.InOrStdin(), files)
			if err != nil {
				return err
			}
			return printVerdicts(command.OutOrStdout(), check, objects, asJSON)
		},
	}
	command.Flags().StringArrayVar(&readyWhen, "ready-when", nil,
		"a predicate that must hold, in place of the built-in check; may be repeated")
	command.Flags().StringArrayVar(&failWhen, "fail-when", nil, "a predicate that means failure; may be repeated")
	command.Flags().BoolVar(&check.IgnoreGeneration, "ignore-generation", false,
		"accept a status from an older generation")
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON line for each object")
	return command
}

func parsePredicates(flag string, texts []string) (predicates []ready.Predicate, problems error) {
	for _, text := range texts {
		predicate, err := ready.ParsePredicate(text)
		predicates = append(predicates, predicate)
		if err != nil {
			problems = errors.Join(problems, fmt.Errorf("%s %q: %w", flag, text, err))
		}
	}
	return predicates, problems
}

func readObjects(stdin io.Reader, files []string) (objects []*unstructured.Unstructured, err error) {
	var problems []manifest.Problem
	var add func(origin manifest.Origin, tree any)
	add = func(origin manifest.Origin, tree any) {
		switch fields := value.Fields(tree); {
		case manifest.IsList(fields):
			for _, item := range value.Items(fields, "items") {
				add(origin, manifest.ItemOf(fields, item))
			}
		case value.Text(fields, "apiVersion") == "" || value.Text(fields, "kind") == "":
			problems = append(problems,
				manifest.Problem{Origin: origin, Message: "is not an object with apiVersion and kind"})
		default:
			objects = append(objects, &unstructured.Unstructured{Object: fields})
		}
	}
	if len(files) == 0 {
		files = []string{"-"}
	}
	for _, file := range files {
		var text string
		if file == "-" {
			file = "standard input"
			text, err = source.ReadText(stdin)
		} else {
			text, err = source.ReadFile(file)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		documents, faults := manifest.Documents(file, text)
		problems = append(problems, faults...)
		for _, document := range documents {
			add(document.Origin, document.Tree)
		}
	}
	if len(objects) == 0 && len(problems) == 0 {
		return nil, errors.New("the input holds no object")
	}
	return objects, manifest.Join(problems)
}

func printVerdicts(out io.Writer, check ready.Check, objects []*unstructured.Unstructured, asJSON bool) error {
	var outcome error
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	crds := map[schema.GroupKind]*unstructured.Unstructured{}
	for _, object := range objects {
		if manifest.Identify(object).Is(manifest.CRD) {
			crds[manifest.DefinedKind(object)] = object
		}
	}
	for _, object := range objects {
		id := manifest.Identify(object)
		crd := crds[id.GroupKind()]
		definition := ready.ReadDefinition(crd, object.GroupVersionKind().Version)
		verdict := check.Judge(object, ready.Facts{
			BuiltIn:           manifest.IsBuiltIn(id.Group),
			StatusSubresource: crd == nil || definition.StatusSubresource,
			Definition:        definition,
		})
		line := checked{strings.TrimSuffix(id.Kind+"/"+id.Path(), "/"), verdict.State.String(), verdict.Reason}
		var err error
		if asJSON {
			err = encoder.Encode(line)
		} else {
			oneLine := strings.Join(strings.Fields(line.Reason), " ")
			_, err = fmt.Fprintf(out, "%-8s %s: %s\n", line.State, line.Object, oneLine)
		}
		if err != nil {
			return err
		}
		if verdict.State != ready.Ready {
			outcome = errNotReady
		}
	}
	return outcome
}
