package plan

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const pulumiPrefix = "pulumi.com/"

func translatePulumi(t *translation) {
	if predicates := value.Read(t.Reader, pulumiPrefix+"waitFor", parseWaitFor); predicates != nil {
		t.ReadyWhen = predicates
	}
	if value.Or(t.Bool(pulumiPrefix+"skipAwait"), false) {
		t.skipWait()
	}
	if seconds := t.Int(pulumiPrefix+"timeoutSeconds", 1); seconds != nil {
		t.Settings.Timeout = new(time.Duration(min(*seconds, 1<<31-1)) * time.Second)
	}
	if value.Or(t.Bool(pulumiPrefix+"patchForce"), false) {
		t.ForceConflicts = new(true)
	}
	if policy := t.words(pulumiPrefix+"deletionPropagationPolicy", "background", "foreground", "orphan"); len(policy) > 0 && policy[0] != "background" {
		t.decline(pulumiPrefix+"deletionPropagationPolicy", "what the object owns is deleted in the background")
	}
	t.declineIfSet(pulumiPrefix+"patchFieldManager", "the field manager is always kubewait")
}

func parseWaitFor(text string, secret bool) (predicates []ready.Predicate, err error) {
	texts := []string{text}
	switch text = strings.TrimSpace(text); {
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
		if !strings.HasPrefix(strings.TrimSpace(text), "condition=") && !strings.HasPrefix(strings.TrimSpace(text), "jsonpath=") {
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
