package report

import "time"

// Event is what a run tells its front end: a Status, a Note, a Warning or an ObjectEnded. Its text is safe to show.
type Event interface{ isEvent() }

// Status replaces the line that shows progress.
type Status string

// Note is a line that stays.
type Note string

// Warning is a line that stays, about something that may need the user.
type Warning string

// ObjectEnded says that an object is ready or deleted or, with an error, that it has failed.
type ObjectEnded struct {
	Kind string
	Took time.Duration
	Err  error
}

func (Status) isEvent()      {}
func (Note) isEvent()        {}
func (Warning) isEvent()     {}
func (ObjectEnded) isEvent() {}
