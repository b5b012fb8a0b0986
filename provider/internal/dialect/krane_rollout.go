package dialect

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const requiredRollout = kranePrefix + "required-rollout"

const (
	// newAvailable is CEL for how many Pods of a Deployment's new revision are available. It takes every old Pod for
	// available, and so never counts one of them as new.
	newAvailable = "status.?availableReplicas.orValue(0) - status.?replicas.orValue(0) + " +
		"status.?updatedReplicas.orValue(0)"
	// allUpdated is CEL for a StatefulSet whose Pods are all new and ready.
	allUpdated = "[status.?updatedReplicas.orValue(0), status.?readyReplicas.orValue(0)].min() >= spec.replicas"
	// defaultMaxUnavailable is the percentage that Kubernetes gives a Deployment that states none.
	defaultMaxUnavailable = 25
)

// readRequiredRollout returns the predicates that required-rollout asks for, or nil for the built-in check.
func readRequiredRollout(in *input) []ready.Predicate {
	if !in.has(requiredRollout) {
		return nil
	}
	var enoughPods string
	switch kind := in.object.ID.GroupKind().String(); {
	case kind == "Deployment.apps":
		enoughPods = value.Read(in.annotations, requiredRollout, func(text string, _ bool) (string, error) {
			return deploymentRollout(in, text)
		})
	case kind == "StatefulSet.apps" && in.text(requiredRollout) == "full":
		if value.Text(in.object.Content.Object, "spec", "updateStrategy", "type") == "OnDelete" {
			enoughPods = allUpdated
		}
	default:
		in.unsupported(requiredRollout, "it is for a Deployment, or as `full` for a StatefulSet")
	}
	if enoughPods == "" {
		return nil
	}
	// Neither can fail to parse: the text is ours, but for a number.
	observed, _ := parsePredicate("has(status.observedGeneration)", false)
	counted, _ := parsePredicate(enoughPods, false)
	return []ready.Predicate{observed, counted}
}

// deploymentRollout turns a value of required-rollout into CEL, or into "" for the built-in check.
func deploymentRollout(in *input, text string) (string, error) {
	switch text {
	case "full":
		return "", nil
	case "none":
		return "true", nil
	case "maxUnavailable":
		return maxUnavailableRollout(in)
	}
	percent, ok := parsePercent(text)
	if !ok {
		return "", fmt.Errorf("must be full, none, maxUnavailable or a percentage up to 100%%, not %q", text)
	}
	return percentAvailable(percent), nil
}

func maxUnavailableRollout(in *input) (string, error) {
	strategy := value.At(in.object.Content.Object, "spec", "strategy")
	if value.Text(strategy, "type") == "Recreate" {
		return "", errors.New("maxUnavailable needs the strategy RollingUpdate")
	}
	limit := value.At(strategy, "rollingUpdate", "maxUnavailable")
	if count, isCount := limit.(int64); isCount {
		return fmt.Sprintf("%s >= spec.replicas - %d", newAvailable, count), nil
	}
	if percent, ok := parsePercent(value.Text(limit)); ok {
		return percentAvailable(100 - percent), nil
	}
	if limit != nil {
		in.unreadable(requiredRollout,
			"spec.strategy.rollingUpdate.maxUnavailable is neither a whole number nor a percentage up to 100%",
			fmt.Sprintf("%d%% is used", defaultMaxUnavailable))
	}
	return percentAvailable(100 - defaultMaxUnavailable), nil
}

func percentAvailable(percent int) string {
	return fmt.Sprintf("(%s) * 100 >= spec.replicas * %d", newAvailable, percent)
}

func parsePercent(text string) (int, bool) {
	digits, isPercent := strings.CutSuffix(text, "%")
	percent, err := strconv.Atoi(digits)
	return percent, isPercent && err == nil && percent >= 0 && percent <= 100
}
