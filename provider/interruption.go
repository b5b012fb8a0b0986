package provider

import (
	"context"
	"sync"
)

// interruption hears of Ctrl-C. A call's own context no longer does once its deadline has passed.
type interruption struct {
	once   sync.Once
	ctx    context.Context
	cancel context.CancelFunc
}

func (i *interruption) context() context.Context {
	i.once.Do(func() { i.ctx, i.cancel = context.WithCancel(context.Background()) })
	return i.ctx
}

func (i *interruption) signal() {
	i.context()
	i.cancel()
}
