package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"
)

const (
	operatorsPage = "docs/reference/operators.md"
	// operatorsFolder is read from the working directory, which make sets to the root of the repository.
	operatorsFolder = "provider/internal/ready/operators"
)

const operatorsIntroduction = `# Known operators

kubewait has checks for the custom resources of %d operators and APIs. A check says when an object is ready, when it
has failed, and which Secrets its operator makes. You need no ` + "`readyWhen`" + ` for these kinds, and a kind
that is not listed is judged by [the general check](../readiness.md#the-general-check).

Each check was written from the operator's own API types. Only those for ECK and External Secrets have been tested
against the running operator. [Contributing](../../CONTRIBUTING.md#adding-an-operator) explains how to add one.

## Secrets

A workload that uses one of these Secrets is [ordered](../ordering.md#inferred-dependencies) after the object that
produces it.
[OperatorSecret](api/operator-secret.md) reads the first Secret that is listed for a kind, unless you name another.
Braces stand for a field of the object. Where there are several names, the first whose fields are set counts.
The row for ` + "`*`" + ` is Crossplane's convention, and holds for any kind that has that field.

| Kind | Secret | Keys that it always has |
| --- | --- | --- |
`

const kindsIntroduction = `
## Kinds

Each name links to the file with the exact checks. A ` + "`*`" + ` stands for any text. No controller reports on the
kinds in the last column. For a kind in both columns, that is so only in some cases.

| Operator | Kinds with a check | Kinds that are ready once applied |
| --- | --- | --- |
`

// operatorRule has those fields of a rule that the page shows.
type operatorRule struct {
	Kinds, Ready []string
	Passive      bool
	Secrets      []struct{ Supplied, Name, Keys []string }
}

// describeOperators returns the page that lists the operators' rules.
func describeOperators() (string, error) {
	files, err := filepath.Glob(operatorsFolder + "/*.yaml")
	if err != nil || len(files) == 0 {
		return "", fmt.Errorf("%s has no rules; run this command at the root of the repository", operatorsFolder)
	}
	var secrets, kinds strings.Builder
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		var rules []operatorRule
		if err := yaml.Unmarshal(text, &rules); err != nil {
			return "", fmt.Errorf("%s: %w", file, err)
		}
		secrets.WriteString(secretRows(rules))
		kinds.WriteString(kindsRow(filepath.Base(file), rules))
	}
	introduction := fmt.Sprintf(generatedNotice+operatorsIntroduction, operatorsFolder, len(files))
	return introduction + secrets.String() + kindsIntroduction + kinds.String(), nil
}

func secretRows(rules []operatorRule) (rows string) {
	for _, rule := range rules {
		for _, secret := range rule.Secrets {
			names := codeList(slices.Concat(secret.Supplied, secret.Name), " or ")
			rows += fmt.Sprintf("| %s | %s | %s |\n", codeList(rule.Kinds, ", "), names, codeList(secret.Keys, ", "))
		}
	}
	return rows
}

func kindsRow(file string, rules []operatorRule) string {
	var judged, passive []string
	for _, rule := range rules {
		if rule.Passive {
			passive = append(passive, withoutGroups(rule.Kinds)...)
		} else if len(rule.Ready) > 0 {
			judged = append(judged, withoutGroups(rule.Kinds)...)
		}
	}
	slices.Sort(judged)
	slices.Sort(passive)
	return fmt.Sprintf("| [%s](../../%s/%s) | %s | %s |\n", strings.TrimSuffix(file, ".yaml"), operatorsFolder, file,
		codeList(slices.Compact(judged), ", "), codeList(slices.Compact(passive), ", "))
}

// withoutGroups shortens each Kind.group to its kind. A pattern keeps its group, without which it would say nothing.
func withoutGroups(kinds []string) (short []string) {
	for _, kind := range kinds {
		if !strings.Contains(kind, "*") {
			kind, _, _ = strings.Cut(kind, ".")
		}
		short = append(short, kind)
	}
	return short
}

func codeList(texts []string, separator string) string {
	if len(texts) == 0 {
		return ""
	}
	return "`" + strings.Join(texts, "`"+separator+"`") + "`"
}
