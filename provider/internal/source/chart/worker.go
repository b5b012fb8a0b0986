package chart

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/worker"
)

// Go's templates cannot be cancelled, and one that recurses without end takes its process down. So each run of the
// engine has a worker of its own.

const workerRole = "chart"

// defaultTimeout is the limit of one run, which docs/reference/limits.md states.
const defaultTimeout = 30 * time.Second

// message is what a worker sends. It has one field set.
type message struct {
	// Entered names the template that is being executed from now on.
	Entered string
	// Lookup asks for a lookupAnswer.
	Lookup *lookupQuery
	Output *output
}

// lookupQuery has the arguments of a template's `lookup`.
type lookupQuery struct{ APIVersion, Kind, Namespace, Name string }

type lookupAnswer struct {
	Object json.RawMessage
	Error  string
}

// lookupFunc answers a query with an object, a List, or an empty map.
type lookupFunc func(context.Context, lookupQuery) (map[string]any, error)

// ServeIfWorker renders a chart and exits, if this process was started to.
func ServeIfWorker() { worker.Serve(workerRole, serve) }

func serve(parent worker.Pipe) {
	var received job
	if parent.ReceiveFiles(&received.Files) != nil || parent.Decode(&received) != nil {
		os.Exit(1)
	}
	answers := make(chan lookupAnswer)
	go func() {
		for {
			var answer lookupAnswer
			if parent.Decode(&answer) != nil {
				// The parent is gone, and nobody else would end a template that does not end.
				os.Exit(1)
			}
			answers <- answer
		}
	}()
	// Should a message be lost, so is the parent.
	send := func(sent message) { _ = parent.Encode(sent) }
	ask := func(query lookupQuery) lookupAnswer {
		send(message{Lookup: &query})
		return <-answers
	}
	send(message{Output: new(received.execute(func(name string) { send(message{Entered: name}) }, ask))})
}

// runWorker has a job done. The timeout does not count the time that lookups take.
func runWorker(ctx context.Context, sent job, timeout time.Duration, lookup lookupFunc) (output, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	child, err := worker.Start(ctx, workerRole)
	if err != nil {
		return output{}, err
	}
	defer child.Stop()

	deadline := time.Now().Add(timeout)
	overdue := time.AfterFunc(timeout, func() { cancel(fmt.Errorf("has not ended after %s", timeout)) })
	defer overdue.Stop()
	template := "its templates"
	for err = errors.Join(child.SendFiles(sent.Files), child.Encode(sent)); err == nil; {
		var received message
		switch err = child.Decode(&received); {
		case err != nil:
		case received.Output != nil:
			return *received.Output, nil
		case received.Lookup != nil:
			overdue.Stop()
			left := time.Until(deadline)
			err = child.Encode(answer(lookup(ctx, *received.Lookup)))
			deadline = time.Now().Add(left)
			overdue.Reset(left)
		default:
			template = received.Entered
		}
	}
	if err = child.CauseOfDeath(); errors.Is(err, worker.ErrCrashed) {
		err = fmt.Errorf("%w, as a template that calls itself without end does", err)
	}
	return output{}, fmt.Errorf("%s: %w", template, err)
}

func answer(object map[string]any, err error) lookupAnswer {
	if err != nil {
		return lookupAnswer{Error: err.Error()}
	}
	return lookupAnswer{Object: encodeTree(object)}
}
