package chart

import (
	"context"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// This file keeps secrets out of a template's errors.

// redactor knows every secret that has gone into the release.
func (d *draft) redactor() *redact.Redactor {
	secrets := []any{d.release.Password, d.job.Random.Kept}
	for _, old := range d.replacements {
		secrets = append(secrets, old)
	}
	for _, location := range []string{d.release.Chart, d.release.Repo} {
		if parsed, err := url.Parse(location); err == nil && d.release.HasSecretLocation {
			secrets = append(secrets, strings.Trim(parsed.Path, "/"), strings.Trim(parsed.EscapedPath(), "/"))
		}
	}
	for _, secret := range d.lookedUpSecrets() {
		secrets = append(secrets, value.At(secret, "data"))
	}
	quoted := value.Rewrite(d.release.Values, func(node any) any {
		if text, isText := node.(string); isText {
			return asSchemaErrorQuotes(text)
		}
		return node
	})
	return redact.New(d.release.Values, quoted, value.Hidden{Value: secrets})
}

// asSchemaErrorQuotes returns a text as the validator of values.schema.json writes it between single quotes.
func asSchemaErrorQuotes(text string) string {
	quoted := strconv.Quote(text)
	return strings.NewReplacer(`\"`, `"`, `'`, `\'`).Replace(quoted[1 : len(quoted)-1])
}

// failMessage finds what a template has passed to `fail` or `required`.
var failMessage = regexp.MustCompile(`(?s)^(execution error at \(.*?\): )(.*)`)

// withoutSecrets masks each word of a template's error that changes with the secrets.
func (d *draft) withoutSecrets(ctx context.Context, failure error) error {
	text := d.redactor().Redact(failure.Error())
	for _, p := range probes {
		if p.mayFail || !d.hasSecretsFor(p) {
			continue
		}
		varied, _ := d.runProbe(ctx, p)
		if varied.err != nil {
			text = maskedExcept(text, varied.err.Error())
		} else if parts := failMessage.FindStringSubmatch(text); parts != nil {
			// Other secrets give no error to compare with, so only the chart's own words are known to be public.
			text = parts[1] + maskedExcept(parts[2], d.chartText())
		}
	}
	return errors.New(text)
}

func (d *draft) chartText() string {
	var text strings.Builder
	for _, file := range d.job.Files {
		text.Write(file.Data)
	}
	return text.String()
}

var words = regexp.MustCompile(`\S{3,}`)

// maskedExcept masks each word of a text that a public one lacks. A word may be masked in part already.
func maskedExcept(text, public string) string {
	isSecret := func(part string) bool { return !strings.Contains(public, part) }
	return words.ReplaceAllStringFunc(text, func(word string) string {
		if slices.ContainsFunc(strings.Split(word, value.Mask), isSecret) {
			return value.Mask
		}
		return word
	})
}
