package dialect

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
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

// translateKrane reads krane's annotations on an object, and on its CRD.
func translateKrane(in *input, t translation) translation {
	known := []string{
		"predeployed", "priority", "timeout-override", "required-rollout", "deploy-method-override",
		"skip-endpoint-validation", "prunable",
	}
	if in.object.ID.Is(manifest.CRD) {
		// These are about its instances. Reading them here reports a bad one once.
		readKraneInstances(in.annotations)
		known = append(known, "instance-timeout", "instance-rollout-conditions")
	} else {
		t.settings = readKraneInstances(in.crd).over(t.settings)
		t.settings.Predeploy = cmp.Or(readKranePredeployed(in), t.settings.Predeploy)
	}
	t.settings.Wave = cmp.Or(in.wave(kranePrefix+"priority"), t.settings.Wave)
	timeout := value.Read(in.annotations, kranePrefix+"timeout-override", value.Parsing(parseTimeoutOverride))
	if timeout != nil {
		t.settings.Timeout = timeout
		t.traits.IgnoreDeadline = true
	}
	t.settings.ReadyWhen = listOr(readRequiredRollout(in), t.settings.ReadyWhen)

	const method = kranePrefix + "deploy-method-override"
	switch in.word(method, "create", "replace", "replace-force") {
	case "create":
		t.settings.IgnoreFields = in.bodyFields(method)
	case "replace":
		t.settings.ForceConflicts = new(true)
	case "replace-force":
		t.traits.Replace = true
	}
	// This one is only checked, since a Service never waits for endpoints here.
	in.annotations.Bool(kranePrefix + "skip-endpoint-validation")
	if in.object.ID.Is(manifest.Secret) && in.object.ID.Name == manifest.KeysSecret {
		t.traits.KeepOnPrune = true
	}
	in.unsupportedOthers(kranePrefix, known...)
	in.unsupportedOthers(oldKranePrefix)
	return t
}

// readKraneInstances reads what a CRD says of its instances.
func readKraneInstances(crd *value.Reader) Settings {
	settings := value.Read(crd, kranePrefix+"instance-rollout-conditions", parseRolloutConditions)
	settings.Timeout = value.Read(crd, kranePrefix+"instance-timeout", value.Parsing(parseKraneDuration))
	predeployed := value.Read(crd, kranePrefix+"predeployed", value.Parsing(parsePredeployed))
	if predeployed != nil && !*predeployed {
		settings.Predeploy = predeployed
	}
	return settings
}

// readKranePredeployed returns what the object's own annotation says, or nil.
func readKranePredeployed(in *input) *bool {
	const name = kranePrefix + "predeployed"
	predeployed := value.Read(in.annotations, name, value.Parsing(parsePredeployed))
	if predeployed != nil && !*predeployed && in.alwaysFirst {
		in.unsupported(name, "this kind always goes first, as in krane; kubewait/predeploy moves it")
		return nil
	}
	return predeployed
}

// parsePredeployed reads a boolean. It refuses "True", which krane takes for false.
func parsePredeployed(text string) (*bool, error) {
	if text != "true" && !strings.EqualFold(text, "false") {
		return nil, fmt.Errorf(`must be "true" or "false", not %q, which krane would take for false`, text)
	}
	return new(text == "true"), nil
}

// isoDuration is ISO 8601, less the units whose length varies.
var isoDuration = regexp.MustCompile(strings.ReplaceAll(
	`^P(?:#W)?(?:#D)?(?:T(?:#H)?(?:#M)?(?:#S)?)?$`, "#", `(\d{1,9}(?:[.,]\d{1,9})?)`))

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
