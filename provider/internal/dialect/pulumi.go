package dialect

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const pulumiPrefix = "pulumi.com/"

// translatePulumi reads the annotations of pulumi-kubernetes.
func translatePulumi(in *input, t translation) translation {
	waitFor := value.Read(in.annotations, pulumiPrefix+"waitFor", parseWaitFor)
	t.settings.ReadyWhen = listOr(waitFor, t.settings.ReadyWhen)
	if value.Or(in.annotations.Bool(pulumiPrefix+"skipAwait"), false) {
		t.settings.ReadyWhen = []ready.Predicate{ready.Exists}
	}
	if seconds := in.annotations.Int(pulumiPrefix+"timeoutSeconds", 1); seconds != nil {
		t.settings.Timeout = new(time.Duration(min(*seconds, math.MaxInt32)) * time.Second)
	}
	if value.Or(in.annotations.Bool(pulumiPrefix+"patchForce"), false) {
		t.settings.ForceConflicts = new(true)
	}
	const propagation = pulumiPrefix + "deletionPropagationPolicy"
	const inBackground = "what the object owns is deleted in the background"
	policy := in.words(propagation, "background", "foreground", "orphan")
	switch {
	case slices.Equal(policy, []string{"orphan"}):
		t.traits.Orphans = true
	case len(policy) > 0 && policy[0] != "background":
		in.unsupported(propagation, inBackground)
	case len(policy) > 1:
		in.unreadable(propagation, "it names more than one policy", inBackground)
	}
	in.unsupportedIfSet(pulumiPrefix+"patchFieldManager", "the field manager is always kubewait")
	return t
}

// parseWaitFor reads one predicate, or a JSON list of them. An empty text counts as unset.
func parseWaitFor(text string, secret bool) (predicates []ready.Predicate, err error) {
	texts := []string{text}
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return nil, nil
	case strings.HasPrefix(text, "["):
		if err := json.Unmarshal([]byte(text), &texts); err != nil {
			return nil, fmt.Errorf("is not a JSON list of strings: %w", err)
		}
	}
	if len(texts) == 0 {
		return nil, errors.New("is an empty list")
	}
	for _, text := range texts {
		trimmed := strings.TrimSpace(text)
		if !strings.HasPrefix(trimmed, "condition=") && !strings.HasPrefix(trimmed, "jsonpath=") {
			return nil, fmt.Errorf("%q must start with condition= or jsonpath=; CEL goes in kubewait/ready-when", text)
		}
		predicate, err := parsePredicate(text, secret)
		if err != nil {
			return nil, err
		}
		predicates = append(predicates, predicate)
	}
	return predicates, nil
}
