package dialect

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// rolloutCondition is one entry of a CRD's instance-rollout-conditions.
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
		var want any
		if condition.Path == "" || json.Unmarshal(condition.Value, &want) != nil {
			return nil, errors.New("each condition needs a path and a value")
		}
		predicate, err := ready.Equals(condition.Path, want, condition.Message, condition.MessagePath)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", condition.Path, err)
		}
		if secret {
			predicate = predicate.AsSecret()
		}
		predicates = append(predicates, predicate)
	}
	return predicates, nil
}
