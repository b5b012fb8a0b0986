package dialect

import (
	"cmp"
	"maps"
	"math"
	"time"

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
	AssumeReadyAfter    *time.Duration
	Settle              *time.Duration
	IgnoreGeneration    *bool
	Extract             map[string]*ready.Expression

	Retain, Recreate, ForceConflicts *bool
	RestartOnChange                  *bool
	Rerun                            Rerun
	Logs                             Logs
	IgnoreFields                     []value.Query
}

// Rerun says when a Job or a run-once Pod runs again.
type Rerun string

// The values of Rerun.
const (
	OnChangeOrFailure Rerun = "onChangeOrFailure"
	OnChange          Rerun = "onChange"
	EveryUpdate       Rerun = "everyUpdate"
)

// ReadWaitSettings reads the settings that WaitForResource shares with a rule.
func ReadWaitSettings(r *value.Reader) Settings { return readWaitSettings(r, sameName) }

func sameName(field string) string { return field }

// readWaitSettings reads each setting at the key that key gives for its field.
func readWaitSettings(r *value.Reader, key func(field string) string) Settings {
	return Settings{
		ReadyWhen:        value.ReadList(r, key("readyWhen"), parsePredicate),
		FailWhen:         value.ReadList(r, key("failWhen"), parsePredicate),
		FailAfter:        r.Duration(key("failAfter")),
		Timeout:          r.Timeout(key("timeout")),
		AssumeReadyAfter: r.Duration(key("assumeReadyAfter")),
		Settle:           r.Duration(key("settle")),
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
	settings.RestartOnChange = r.Bool(key("restartOnChange"))
	settings.ForceConflicts = r.Bool(key("forceConflicts"))
	settings.Rerun = value.Read(r, key("rerun"), value.OneOf(OnChangeOrFailure, OnChange, EveryUpdate))
	settings.Logs = value.Read(r, key("logs"), value.OneOf(LogsOnFailure, LogsStream))
	settings.IgnoreFields = value.ReadList(r, key("ignoreFields"), value.Parsing(value.ParseQuery))
	return settings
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
		AssumeReadyAfter: cmp.Or(s.AssumeReadyAfter, weaker.AssumeReadyAfter),
		Settle:           cmp.Or(s.Settle, weaker.Settle),
		IgnoreGeneration: cmp.Or(s.IgnoreGeneration, weaker.IgnoreGeneration),
		Extract:          extract,
		Retain:           cmp.Or(s.Retain, weaker.Retain),
		Recreate:         cmp.Or(s.Recreate, weaker.Recreate),
		RestartOnChange:  cmp.Or(s.RestartOnChange, weaker.RestartOnChange),
		ForceConflicts:   cmp.Or(s.ForceConflicts, weaker.ForceConflicts),
		Rerun:            cmp.Or(s.Rerun, weaker.Rerun),
		Logs:             cmp.Or(s.Logs, weaker.Logs),
		IgnoreFields:     listOr(s.IgnoreFields, weaker.IgnoreFields),
	}
}

// listOr returns list unless it is nil. An empty list so overrides, which is how a rule cancels an annotation.
func listOr[T any](list, fallback []T) []T {
	if list == nil {
		return fallback
	}
	return list
}
