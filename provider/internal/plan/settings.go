package plan

import (
	"cmp"
	"maps"
	"math"
	"sync"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Settings are what a rule or the annotations say about an object. Nil says nothing.
type Settings struct {
	Wave      *int
	Predeploy *bool
	DependsOn []Dependency

	ReadyWhen, FailWhen []ready.Predicate
	FailAfter, Timeout  *time.Duration
	IgnoreGeneration    *bool
	Extract             map[string]*ready.Expression

	Retain, Recreate, ForceConflicts *bool
	Rerun                            Rerun
	IgnoreFields                     []value.Query
}

// ReadWaitSettings reads the settings that WaitForResource shares with a rule.
func ReadWaitSettings(r *value.Reader) Settings { return readWaitSettings(r, sameName) }

func sameName(field string) string { return field }

func readWaitSettings(r *value.Reader, key func(field string) string) Settings {
	return Settings{
		ReadyWhen:        value.ReadList(r, key("readyWhen"), parsePredicate),
		FailWhen:         value.ReadList(r, key("failWhen"), parsePredicate),
		FailAfter:        r.Duration(key("failAfter")),
		Timeout:          r.Timeout(key("timeout")),
		IgnoreGeneration: r.Bool(key("ignoreGeneration")),
		Extract:          value.ReadMap(r, key("extract"), parseExpression),
	}
}

// readSettings reads all but dependsOn, whose form differs between a rule and an annotation.
func readSettings(r *value.Reader, key func(field string) string) Settings {
	settings := readWaitSettings(r, key)
	settings.Wave = r.Int(key("wave"), math.MinInt)
	settings.Predeploy = r.Bool(key("predeploy"))
	settings.Retain = r.Bool(key("retain"))
	settings.Recreate = r.Bool(key("recreate"))
	settings.ForceConflicts = r.Bool(key("forceConflicts"))
	settings.Rerun = value.Read(r, key("rerun"), value.OneOf(OnChangeOrFailure, OnChange, EveryUpdate))
	settings.IgnoreFields = value.ReadList(r, key("ignoreFields"), value.Parsing(value.ParseQuery))
	return settings
}

// parsedPredicates holds what has been parsed, since a set may repeat one annotation thousands of times.
var parsedPredicates sync.Map

func parsePredicate(text string, secret bool) (ready.Predicate, error) {
	parse, _ := parsedPredicates.LoadOrStore(text, sync.OnceValues(func() (ready.Predicate, error) { return ready.ParsePredicate(text) }))
	predicate, err := parse.(func() (ready.Predicate, error))()
	if secret {
		predicate = predicate.Concealed()
	}
	return predicate, err
}

func parseExpression(text string, secret bool) (*ready.Expression, error) {
	expression, err := ready.ParseExpression(text)
	if secret && err == nil {
		expression = expression.Concealed()
	}
	return expression, err
}

// over returns s, with what it leaves unsaid taken from weaker.
func (s Settings) over(weaker Settings) Settings {
	extract := map[string]*ready.Expression{}
	maps.Copy(extract, weaker.Extract)
	maps.Copy(extract, s.Extract)
	return Settings{
		Wave:             cmp.Or(s.Wave, weaker.Wave),
		Predeploy:        cmp.Or(s.Predeploy, weaker.Predeploy),
		DependsOn:        listOr(s.DependsOn, weaker.DependsOn),
		ReadyWhen:        listOr(s.ReadyWhen, weaker.ReadyWhen),
		FailWhen:         listOr(s.FailWhen, weaker.FailWhen),
		FailAfter:        cmp.Or(s.FailAfter, weaker.FailAfter),
		Timeout:          cmp.Or(s.Timeout, weaker.Timeout),
		IgnoreGeneration: cmp.Or(s.IgnoreGeneration, weaker.IgnoreGeneration),
		Extract:          extract,
		Retain:           cmp.Or(s.Retain, weaker.Retain),
		Recreate:         cmp.Or(s.Recreate, weaker.Recreate),
		ForceConflicts:   cmp.Or(s.ForceConflicts, weaker.ForceConflicts),
		Rerun:            cmp.Or(s.Rerun, weaker.Rerun),
		IgnoreFields:     listOr(s.IgnoreFields, weaker.IgnoreFields),
	}
}

// listOr lets an empty list override, which is how a rule cancels an annotation.
func listOr[T any](list, fallback []T) []T {
	if list == nil {
		return fallback
	}
	return list
}

// Wait returns the wait that the settings describe.
func (s Settings) Wait(target manifest.Target) Wait {
	return Wait{
		Target:   target,
		MinCount: 1,
		Timeout:  value.Or(s.Timeout, 0),
		Check: ready.Check{
			ReadyWhen:        s.ReadyWhen,
			FailWhen:         s.FailWhen,
			FailAfter:        s.FailAfter,
			Extract:          s.Extract,
			IgnoreGeneration: value.Or(s.IgnoreGeneration, false),
		},
	}
}
