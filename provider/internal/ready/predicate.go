package ready

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/theory/jsonpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Predicate is `condition=Type[=Status]`, `jsonpath={path}[=value]`, or CEL.
type Predicate struct {
	text     string
	isSecret bool
	// conditions are the types that the predicate may read, each of which must be current.
	conditions []string
	evaluate   func(subject) result
}

// result is the outcome of one predicate. When a field is missing it neither holds nor is broken: that means "not yet".
type result struct {
	holds bool
	// broken is set when no later version of the object can fix the predicate.
	broken bool
	seen   string
}

var (
	quotedText   = regexp.MustCompile(`'([^']*)'|"([^"]*)"`)
	jsonPathForm = regexp.MustCompile(`(?s)^\{\s*(.*?)\s*\}(?:=(.*))?$`)
)

// ParsePredicate checks a predicate as far as is possible without an object.
func ParsePredicate(text string) (Predicate, error) {
	text = strings.TrimSpace(text)
	if len(text) > value.MaxExpressionLength {
		return Predicate{}, value.ErrTooLong
	}
	predicate := newPredicate(text)
	var err error
	if rest, ok := strings.CutPrefix(text, "condition="); ok {
		err = predicate.parseCondition(rest)
	} else if rest, ok := strings.CutPrefix(text, "jsonpath="); ok {
		err = predicate.parseJSONPath(rest)
	} else {
		err = predicate.parseCEL()
	}
	return predicate, err
}

func newPredicate(text string) Predicate {
	predicate := Predicate{text: text}
	for _, match := range quotedText.FindAllStringSubmatch(text, -1) {
		predicate.conditions = append(predicate.conditions, match[1]+match[2])
	}
	return predicate
}

// Exists is the predicate `true`, for which existing is enough.
var Exists = Predicate{text: "true", evaluate: func(subject) result { return result{holds: true} }}

// AsSecret returns a predicate whose text, and what it sees, stay out of messages.
func (p Predicate) AsSecret() Predicate {
	p.isSecret = true
	return p
}

func (p Predicate) String() string {
	if p.isSecret {
		return value.Mask
	}
	return "`" + p.text + "`"
}

func (p Predicate) test(s subject) result {
	if lag := s.conditionLag(p.conditions...); lag != "" {
		return result{seen: lag}
	}
	outcome := p.evaluate(s)
	if p.isSecret && !outcome.broken {
		outcome.seen = ""
	}
	return outcome
}

func (p *Predicate) parseCondition(text string) error {
	kind, status, hasStatus := strings.Cut(text, "=")
	if !hasStatus {
		status = "True"
	}
	if kind == "" || status == "" || strings.Contains(status, "=") || strings.ContainsAny(text, " \t\n'\"") {
		return errors.New("must be condition=Type or condition=Type=Status")
	}
	p.conditions = []string{kind}
	p.evaluate = func(s subject) result {
		found, ok := s.condition(kind)
		return result{holds: ok && found.is(status), seen: s.describeCondition(kind)}
	}
	return nil
}

func (p *Predicate) parseJSONPath(text string) error {
	match := jsonPathForm.FindStringSubmatch(text)
	if match == nil || (match[2] == "" && strings.HasSuffix(text, "=")) {
		return errors.New("must be jsonpath={.path} or jsonpath={.path}=value, with no shell quotes")
	}
	written, want := match[1], match[2]
	if strings.HasPrefix(want, "=") {
		return errors.New("must have one = between the path and the value")
	}
	path, err := value.ParseJSONPath("$" + strings.TrimPrefix(written, "$"))
	if err != nil {
		return err
	}
	p.evaluate = func(s subject) result {
		matches := path.Select(s.Object)
		if len(matches) == 0 {
			return result{seen: s.describeNoMatch(written)}
		}
		seen := fmt.Sprintf("%s is %s", written, s.show(matches[0]))
		switch matches[0].(type) {
		case map[string]any, []any:
			if want != "" {
				return result{broken: true, seen: "compares a map or a list with a value"}
			}
		}
		return result{holds: want == "" || fmt.Sprint(matches[0]) == want, seen: seen}
	}
	return nil
}

// describeNoMatch follows the plain names at the start of a JSONPath.
func (s subject) describeNoMatch(written string) string {
	names, _, _ := strings.Cut(strings.TrimLeft(written, "$."), "[")
	var path fieldPath
	for name := range strings.SplitSeq(names, ".") {
		path = append(path, name)
	}
	if description, missing := s.describe(path); missing && !strings.Contains(names, "*") {
		return description
	}
	return strconv.Quote(written) + " selects nothing"
}

func (p *Predicate) parseCEL() error {
	expression, err := compile(p.text, true)
	if err == nil {
		p.evaluate = expression.test
	}
	return err
}

// Equals holds when the first match of a JSONPath is a JSON value, in type as well.
// A message says what it means; without one, the first match of messagePath does.
func Equals(written string, want any, message, messagePath string) (Predicate, error) {
	path, err := value.ParseJSONPath(written)
	if err != nil {
		return Predicate{}, err
	}
	var explanation *jsonpath.Path
	if message == "" && messagePath != "" {
		if explanation, err = value.ParseJSONPath(messagePath); err != nil {
			return Predicate{}, err
		}
	}
	wanted, _ := json.Marshal(want)
	predicate := newPredicate(written + " == " + string(wanted))
	predicate.evaluate = func(s subject) result {
		matches := path.Select(s.Object)
		if len(matches) == 0 {
			return result{seen: s.describeNoMatch(written)}
		}
		if found, _ := json.Marshal(matches[0]); !bytes.Equal(found, wanted) {
			return result{seen: "it is " + s.show(matches[0])}
		}
		if explanation != nil {
			if said := explanation.Select(s.Object); len(said) > 0 {
				return result{holds: true, seen: s.show(said[0])}
			}
		}
		return result{holds: true, seen: message}
	}
	return predicate, nil
}
