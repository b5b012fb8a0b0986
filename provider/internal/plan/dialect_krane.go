package plan

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const (
	kranePrefix    = "krane.shopify.io/"
	oldKranePrefix = "kubernetes-deploy.shopify.io/"
)

func translateKrane(t *translation) {
	if t.object.ID.Is(manifest.CRD) {
		// These are about its instances. Reading them here reports a bad one once.
		readKraneInstances(t.Reader)
	} else {
		t.Settings = readKraneInstances(t.crd)
		readKranePredeployed(t)
	}
	t.waveFrom(kranePrefix + "priority")
	if timeout := value.Read(t.Reader, kranePrefix+"timeout-override", value.Parsing(parseTimeoutOverride)); timeout != nil {
		t.Settings.Timeout, t.ignoreDeadline = timeout, true
	}
	readRequiredRollout(t)
	switch t.word(kranePrefix+"deploy-method-override", "create", "replace", "replace-force") {
	case "create":
		t.neverUpdate()
	case "replace":
		t.ForceConflicts = new(true)
	case "replace-force":
		t.replace = true
	}
	// A Service never waits for endpoints here.
	t.Bool(kranePrefix + "skip-endpoint-validation")
	if t.object.ID.Is(manifest.Secret) && t.object.ID.Name == manifest.KeysSecret {
		t.keepOnPrune = true
	}

	known := []string{"predeployed", "priority", "timeout-override", "required-rollout", "deploy-method-override", "skip-endpoint-validation", "prunable"}
	if t.object.ID.Is(manifest.CRD) {
		known = append(known, "instance-timeout", "instance-rollout-conditions")
	}
	t.declineOthers(kranePrefix, known...)
	t.declineOthers(oldKranePrefix)
}

// readKraneInstances reads what a CRD says of its instances.
func readKraneInstances(crd *value.Reader) Settings {
	settings := value.Read(crd, kranePrefix+"instance-rollout-conditions", parseRolloutConditions)
	settings.Timeout = value.Read(crd, kranePrefix+"instance-timeout", value.Parsing(parseKraneDuration))
	if predeployed := value.Read(crd, kranePrefix+"predeployed", value.Parsing(parsePredeployed)); predeployed != nil && !*predeployed {
		settings.Predeploy = predeployed
	}
	return settings
}

func readKranePredeployed(t *translation) {
	const name = kranePrefix + "predeployed"
	predeployed := value.Read(t.Reader, name, value.Parsing(parsePredeployed))
	if predeployed != nil && !*predeployed && manifest.IsBuiltIn(t.object.ID.Group) && slices.Contains(foundationKinds, t.object.ID.Kind) {
		t.decline(name, "this kind always goes first, as in krane; kubewait/predeploy moves it")
		return
	}
	t.Predeploy = cmp.Or(predeployed, t.Predeploy)
}

// parsePredeployed refuses "True", which krane takes for false.
func parsePredeployed(text string) (*bool, error) {
	if text != "true" && !strings.EqualFold(text, "false") {
		return nil, fmt.Errorf(`must be "true" or "false", not %q, which krane would take for false`, text)
	}
	return new(text == "true"), nil
}

// isoDuration is ISO 8601, less the units whose length varies.
var isoDuration = regexp.MustCompile(strings.ReplaceAll(`^P(?:#W)?(?:#D)?(?:T(?:#H)?(?:#M)?(?:#S)?)?$`, "#", `(\d{1,9}(?:[.,]\d{1,9})?)`))

// parseKraneDuration takes a whole ISO 8601 duration, or its time part.
func parseKraneDuration(text string) (*time.Duration, error) {
	iso := strings.ToUpper(strings.TrimSpace(text))
	if !strings.HasPrefix(iso, "P") {
		iso = "PT" + iso
	}
	seconds := 0.0
	if match := isoDuration.FindStringSubmatch(iso); match != nil {
		for i, unit := range []float64{7 * 86400, 86400, 3600, 60, 1} {
			count, _ := strconv.ParseFloat(strings.Replace(match[i+1], ",", ".", 1), 64)
			seconds += count * unit
		}
	}
	if seconds < 1 {
		return nil, fmt.Errorf(`must be a duration above zero, such as "45s", "1h30m" or "PT0.25H", not %q`, text)
	}
	return new(time.Duration(min(seconds, 1<<31-1)) * time.Second), nil
}

func parseTimeoutOverride(text string) (*time.Duration, error) {
	timeout, err := parseKraneDuration(text)
	if err == nil && *timeout > 24*time.Hour {
		return nil, errors.New("must be at most 24h")
	}
	return timeout, err
}
