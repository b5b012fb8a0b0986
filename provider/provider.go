package provider

import (
	"context"
	"sync"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi-go-provider/middleware/cancel"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/connection"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/program"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/schema"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/version"
)

// Name and Version are those of the Pulumi package.
const (
	Name    = "kubewait"
	Version = version.Current
)

// tree is a property map as marked JSON.
type tree = map[string]any

// provider is one configured instance. Pulumi starts a process for each.
type provider struct {
	connection connection.Connection
	program    program.Program
	backend    program.Backend
	// urn is the provider's own. An old engine does not give it.
	urn resource.URN
	// peersErr says why the program's other providers cannot be reached.
	peersErr       error
	slots          program.Slots
	unverified     sync.Once
	interruption   interruption
	destroyPreview destroyPreview
}

// New returns the provider, not yet configured.
func New() p.Provider { return NewIn(program.Backend{}) }

// NewIn is New for a caller that stands in for Pulumi, and so knows the backend.
func NewIn(backend program.Backend) p.Provider { return (&provider{backend: backend}).methods() }

func (pr *provider) methods() p.Provider {
	return cancel.Wrap(p.Provider{
		GetSchema:   schema.Get,
		CheckConfig: guarded(pr.checkConfig),
		DiffConfig:  guarded(connection.DiffConfig),
		Configure:   guardedAction(pr.configure),
		Check:       guarded(pr.check),
		Diff:        guarded(pr.diff),
		Create:      guarded(pr.create),
		Read:        guarded(pr.read),
		Update:      guarded(pr.update),
		Delete:      guardedAction(pr.delete),
		Invoke:      guarded(pr.invoke),
		Cancel:      pr.cancel,
		Construct:   guarded(pr.construct),
	})
}

func (pr *provider) checkConfig(ctx context.Context, request p.CheckRequest) (p.CheckResponse, error) {
	pr.destroyPreview.wasAsked.Store(true)
	return connection.CheckConfig(ctx, request)
}

func (pr *provider) configure(ctx context.Context, request p.ConfigureRequest) error {
	err := pr.connection.Configure(ctx, request)
	pr.program.Connect = pr.connection.Client
	return err
}

// call is one of the provider's methods.
type call[Request, Response any] = func(context.Context, Request) (Response, error)

// guarded turns a panic in a call into one resource's error, with its stack in the debug log.
// The framework would let it end the process.
func guarded[Request, Response any](inner call[Request, Response]) call[Request, Response] {
	return func(ctx context.Context, request Request) (response Response, err error) {
		ctx = panics.WithLog(ctx, p.GetLogger(context.WithoutCancel(ctx)).Debug)
		defer panics.Recover(ctx, &err)
		return inner(ctx, request)
	}
}

// guardedAction is guarded for a call with no response.
func guardedAction[Request any](inner func(context.Context, Request) error) func(context.Context, Request) error {
	safe := guarded(func(ctx context.Context, request Request) (struct{}, error) {
		return struct{}{}, inner(ctx, request)
	})
	return func(ctx context.Context, request Request) error {
		_, err := safe(ctx, request)
		return err
	}
}
