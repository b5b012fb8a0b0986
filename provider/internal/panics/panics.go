// Package panics turns a panic into one resource's error. Left alone, it would end the plugin's process, and lose
// the records of every resource that is running.
package panics

import (
	"context"
	"fmt"
	"runtime/debug"
)

type logKey struct{}

// WithLog returns a context under which the stack of a recovered panic goes to log.
func WithLog(ctx context.Context, log func(stack string)) context.Context {
	return context.WithValue(ctx, logKey{}, log)
}

// Recover stops a panic and sets *err to describe it. It must be deferred.
// It logs the stack without the panic's value, which may quote a secret.
func Recover(ctx context.Context, err *error) {
	cause := recover()
	if cause == nil {
		return
	}
	*err = fmt.Errorf("internal error in kubewait: %v", cause)
	LogStack(ctx, string(debug.Stack()))
}

// LogStack logs the stack of a panic that was recovered where no context was at hand.
func LogStack(ctx context.Context, stack string) {
	if log, ok := ctx.Value(logKey{}).(func(string)); ok {
		log("kubewait recovered from a panic:\n" + stack)
	}
}
