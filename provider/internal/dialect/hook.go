package dialect

// Event is what is happening to a set, or to one of its charts. It decides which hooks run.
type Event int

// The events.
const (
	Install Event = iota
	Upgrade
	BeforeDelete
	AfterDelete
	// Rollback restores the objects after a failed update. Failure, which comes before it, only runs hooks.
	Rollback
	Failure
	// NoHooks keeps a chart's objects up, in an update that changes only other things.
	NoHooks
	// NoPart leaves objects alone, while a chart beside them is uninstalled.
	NoPart
)

// AppliesObjects reports whether the event writes the objects that are not hooks.
func (e Event) AppliesObjects() bool {
	return e == Install || e == Upgrade || e == Rollback || e == NoHooks
}

// EventOf is the event of an apply.
func EventOf(installing bool) Event {
	if installing {
		return Install
	}
	return Upgrade
}

// Stage says whether a hook runs before the ordinary objects of an event, among them or after them.
type Stage int

// The stages, in order. The zero value is During.
const (
	Before Stage = iota - 1
	During
	After
	// Test comes once all else is ready.
	Test
)

// Moment is a time at which a hook runs.
type Moment struct {
	Event Event
	Stage Stage
}

// Hook describes an object that is applied at some moments, to do some work, and is not kept up in between.
type Hook struct {
	// Moments is empty for a hook that never runs.
	Moments                        []Moment
	CleanOnSuccess, CleanOnFailure bool
	// OneAtATime and OnlyRunsAreAwaited are how Helm runs hooks. A chart may count on either.
	OneAtATime, OnlyRunsAreAwaited bool
	// SkipsWait is set when the tool, by default, runs a post-install hook once the release is applied, ready or not.
	SkipsWait bool
}
