package engine

import (
	"log/slog"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// M and L are a JSON object and a JSON array.
type (
	M = tree.M
	L = tree.L
)

func TestMain(m *testing.M) {
	provider.ServeIfWorker()
	// With no engine, the provider's messages go to the default logger.
	slog.SetDefault(slog.New(toOutput{slog.DiscardHandler}))
	sandbox.Main(m)
}

func widget(name string) M {
	return M{
		"apiVersion": "test.kubewait.dev/v1",
		"kind":       "Widget",
		"metadata":   M{"name": name},
		"spec":       M{"version": "1"},
	}
}

func configMap(name string) M {
	return M{"apiVersion": "v1", "kind": "ConfigMap", "metadata": M{"name": name}, "data": M{"version": "1"}}
}
