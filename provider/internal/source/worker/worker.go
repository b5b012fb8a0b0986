// Package worker runs a job in a process of its own: this same program, started again. That is for libraries which
// cannot be cancelled, can take their process down, or keep state in globals. The two processes exchange JSON.
package worker

import (
	"bufio"
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"
)

// roleVariable says which job a worker does.
const roleVariable = "KUBEWAIT_WORKER"

const (
	// maxMemory is the limit of one worker, which docs/reference/limits.md states.
	maxMemory = 1 << 30
	// exitOutOfMemory is its exit code at that limit.
	exitOutOfMemory = 3
)

// running bounds the memory that workers take together.
var running = semaphore.NewWeighted(4)

// Pipe leads to the other process.
type Pipe struct {
	*json.Encoder
	*json.Decoder
	out io.Writer
	in  *bufio.Reader
}

func newPipe(out io.Writer, in io.Reader) Pipe {
	buffered := bufio.NewReader(in)
	return Pipe{json.NewEncoder(out), json.NewDecoder(buffered), out, buffered}
}

// SendFiles sends what is mostly bytes, which in JSON would take as long as the job. It must come before any Encode.
func (p Pipe) SendFiles(files any) error { return gob.NewEncoder(p.out).Encode(files) }

// ReceiveFiles reads what SendFiles has sent, and no further.
func (p Pipe) ReceiveFiles(files any) error { return gob.NewDecoder(p.in).Decode(files) }

// Serve does a job and exits, if this process was started for that role.
func Serve(role string, job func(parent Pipe)) {
	if os.Getenv(roleVariable) != role {
		return
	}
	// These jobs make much garbage, and keep little.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(maxMemory * 3 / 4)
	go exitAtMemoryLimit()
	job(newPipe(os.Stdout, os.Stdin))
	os.Exit(0)
}

func exitAtMemoryLimit() {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for range time.Tick(20 * time.Millisecond) {
		metrics.Read(samples)
		if samples[0].Value.Uint64()-samples[1].Value.Uint64() > maxMemory {
			os.Exit(exitOutOfMemory)
		}
	}
}

// Worker is a running process.
type Worker struct {
	Pipe
	ctx     context.Context
	command *exec.Cmd
}

// Start starts one, which ends with the context. The caller must call Stop.
// Its standard error is dropped, since the libraries' warnings quote values.
func Start(ctx context.Context, role string, environment ...string) (*Worker, error) {
	if os.Getenv(roleVariable) != "" {
		return nil, errors.New("this program does not call ServeIfWorker")
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if err := running.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	command := exec.CommandContext(ctx, program)
	command.Env = slices.Concat(os.Environ(), environment, []string{roleVariable + "=" + role})
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if err = errors.Join(inErr, outErr); err == nil {
		err = command.Start()
	}
	if err != nil {
		running.Release(1)
		return nil, fmt.Errorf("the process that reads it cannot be started: %w", err)
	}
	return &Worker{newPipe(in, out), ctx, command}, nil
}

// Stop ends the process, however far it is.
func (w *Worker) Stop() {
	// Either fails only for a process that has ended already.
	_ = w.command.Process.Kill()
	_ = w.command.Wait()
	running.Release(1)
}

// ErrCrashed is the cause of a death that is neither the context's nor the memory limit's.
var ErrCrashed = errors.New("ran out of memory or stack")

// CauseOfDeath says why the pipe has broken.
func (w *Worker) CauseOfDeath() error {
	exit, _ := errors.AsType[*exec.ExitError](w.command.Wait())
	switch {
	case w.ctx.Err() != nil:
		return context.Cause(w.ctx)
	case exit != nil && exit.ExitCode() == exitOutOfMemory:
		return fmt.Errorf("needs more than the limit of %d MiB of memory", maxMemory>>20)
	}
	return ErrCrashed
}
