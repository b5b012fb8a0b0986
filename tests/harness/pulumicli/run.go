package pulumicli

import (
	"strings"
	"sync"
)

// Run is a Pulumi command whose output can be followed while it runs.
type Run struct {
	// Interrupt is Ctrl-C.
	Interrupt func() error

	changed *sync.Cond
	output  strings.Builder
	ended   bool
	err     error
}

// NewRun returns a run with no output yet.
func NewRun() *Run { return &Run{changed: sync.NewCond(new(sync.Mutex))} }

// Write adds to the output.
func (r *Run) Write(text []byte) (int, error) {
	r.changed.L.Lock()
	defer r.changed.L.Unlock()
	defer r.changed.Broadcast()
	return r.output.Write(text)
}

// Finish ends the run with the command's error.
func (r *Run) Finish(err error) {
	r.changed.L.Lock()
	defer r.changed.L.Unlock()
	r.ended = true
	r.err = err
	r.changed.Broadcast()
}

// Until blocks until the output so far satisfies done, or the command ends. It returns that output.
func (r *Run) Until(done func(output string) bool) (output string, satisfied bool) {
	r.changed.L.Lock()
	defer r.changed.L.Unlock()
	for !done(r.output.String()) {
		if r.ended {
			return r.output.String(), false
		}
		r.changed.Wait()
	}
	return r.output.String(), true
}

// Wait returns all the output, and the command's error.
func (r *Run) Wait() (string, error) {
	output, _ := r.Until(func(string) bool { return false })
	return output, r.err
}
