package dialect

// Event is what is happening to a set as a whole. Only hooks tell the first two apart, or have a part in the others.
type Event int

// The events.
const (
	Install Event = iota
	Upgrade
	BeforeDelete
	AfterDelete
)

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
