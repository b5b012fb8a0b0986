package provider

import (
	"context"
	"fmt"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi-go-provider/middleware/cancel"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/schema"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/version"
)

// Name and Version are those of the Pulumi package.
const (
	Name    = "kubewait"
	Version = version.Current
)

// provider is one configured instance. Pulumi starts a process for each.
type provider struct {
	connection connection
	claims     claims
}

// New returns the provider, not yet configured.
func New() p.Provider {
	instance := &provider{}
	return cancel.Wrap(p.Provider{
		GetSchema:   schema.Get,
		CheckConfig: guarded(checkConfig),
		DiffConfig:  guarded(diffConfig),
		Configure:   guardedAction(instance.connection.configure),
		Check:       guarded(instance.check),
		Diff:        guarded(instance.diff),
		Create:      guarded(instance.create),
		Read:        guarded(instance.read),
		Update:      guarded(instance.update),
		Delete:      guardedAction(instance.delete),
		Construct:   guarded(instance.construct),
	})
}

// recoverAs turns a panic into one resource's error. The framework would let it end the process.
func recoverAs(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error in kubewait: %v", cause)
	}
}

func guarded[Request, Response any](call func(context.Context, Request) (Response, error)) func(context.Context, Request) (Response, error) {
	return func(ctx context.Context, request Request) (response Response, err error) {
		defer recoverAs(&err)
		return call(ctx, request)
	}
}

func guardedAction[Request any](call func(context.Context, Request) error) func(context.Context, Request) error {
	safe := guarded(func(ctx context.Context, request Request) (struct{}, error) { return struct{}{}, call(ctx, request) })
	return func(ctx context.Context, request Request) error {
		_, err := safe(ctx, request)
		return err
	}
}
