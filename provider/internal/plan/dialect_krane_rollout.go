package plan

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// newAvailable takes every old Pod for available, and so never counts one of them as new.
const newAvailable = "status.?availableReplicas.orValue(0) - status.?replicas.orValue(0) + status.?updatedReplicas.orValue(0)"

func readRequiredRollout(t *translation) {
	const name = kranePrefix + "required-rollout"
	var predicate string
	switch kind := t.object.ID.GroupKind().String(); {
	case !t.Has(name):
	case kind == "Deployment.apps":
		predicate = value.Read(t.Reader, name, value.Parsing(func(text string) (string, error) { return rolloutPredicate(text, t.object) }))
	case kind == "StatefulSet.apps" && value.Read(t.Reader, name, value.AnyText) == "full":
		if value.Text(t.object.Content.Object, "spec", "updateStrategy", "type") == "OnDelete" {
			predicate = "[status.?updatedReplicas.orValue(0), status.?readyReplicas.orValue(0)].min() >= spec.replicas"
		}
	default:
		t.decline(name, "it is for a Deployment, or as `full` for a StatefulSet")
	}
	if predicate != "" {
		// The text is ours, but for a number.
		parsed, _ := parsePredicate("has(status.observedGeneration)", false)
		counted, _ := parsePredicate(predicate, false)
		t.ReadyWhen = []ready.Predicate{parsed, counted}
	}
}

func rolloutPredicate(text string, deployment manifest.Object) (string, error) {
	switch text {
	case "full":
		return "", nil
	case "none":
		return "true", nil
	case "maxUnavailable":
		strategy := value.At(deployment.Content.Object, "spec", "strategy")
		if value.Text(strategy, "type") == "Recreate" {
			return "", errors.New("maxUnavailable needs the strategy RollingUpdate")
		}
		limit := value.At(strategy, "rollingUpdate", "maxUnavailable")
		if count, isCount := limit.(int64); isCount {
			return fmt.Sprintf("%s >= spec.replicas - %d", newAvailable, count), nil
		}
		percent, stated := parsePercent(value.Text(limit))
		if !stated {
			percent = 25
		}
		return rolloutPredicate(fmt.Sprint(100-percent, "%"), deployment)
	}
	percent, ok := parsePercent(text)
	if !ok {
		return "", fmt.Errorf("must be full, none, maxUnavailable or a percentage up to 100%%, not %q", text)
	}
	return fmt.Sprintf("(%s) * 100 >= spec.replicas * %d", newAvailable, percent), nil
}

func parsePercent(text string) (int, bool) {
	digits, isPercent := strings.CutSuffix(text, "%")
	percent, err := strconv.Atoi(digits)
	return percent, isPercent && err == nil && percent >= 0 && percent <= 100
}

type rolloutCondition struct {
	Path        string          `json:"path"`
	Value       json.RawMessage `json:"value"`
	Message     string          `json:"custom_error_msg"`
	MessagePath string          `json:"error_msg_path"`
}

const defaultRolloutConditions = `{
	"success_conditions": [{"path": "$.status.conditions[?(@.type == 'Ready')].status", "value": "True"}],
	"failure_conditions": [{"path": "$.status.conditions[?(@.type == 'Failed')].status", "value": "True",
		"error_msg_path": "$.status.conditions[?(@.type == 'Failed')].message"}]}`

func parseRolloutConditions(text string, secret bool) (settings Settings, err error) {
	if strings.EqualFold(strings.TrimSpace(text), "true") {
		text = defaultRolloutConditions
	}
	var conditions struct {
		Success []rolloutCondition `json:"success_conditions"`
		Failure []rolloutCondition `json:"failure_conditions"`
	}
	if err := json.Unmarshal([]byte(text), &conditions); err != nil {
		return settings, fmt.Errorf(`must be "true" or JSON with success_conditions: %w`, err)
	}
	if len(conditions.Success) == 0 {
		return settings, errors.New("has no success_conditions")
	}
	var readyErr, failErr error
	settings.ReadyWhen, readyErr = rolloutPredicates(conditions.Success, secret)
	settings.FailWhen, failErr = rolloutPredicates(conditions.Failure, secret)
	return settings, errors.Join(readyErr, failErr)
}

func rolloutPredicates(conditions []rolloutCondition, secret bool) (predicates []ready.Predicate, err error) {
	for _, condition := range conditions {
		var setting any
		if condition.Path == "" || json.Unmarshal(condition.Value, &setting) != nil {
			return nil, errors.New("each condition needs a path and a value")
		}
		predicate, err := ready.Equals(condition.Path, setting, condition.Message, condition.MessagePath)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", condition.Path, err)
		}
		if secret {
			predicate = predicate.Concealed()
		}
		predicates = append(predicates, predicate)
	}
	return predicates, nil
}
