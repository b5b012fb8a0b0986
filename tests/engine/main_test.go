package engine

import (
	"log/slog"
	"os"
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
	sandbox.Main(withOwnCache{m})
}

// withOwnCache runs the tests with a temporary cache folder, in which a destroy that fails leaves its mark.
type withOwnCache struct{ *testing.M }

func (m withOwnCache) Run() int {
	folder, err := os.MkdirTemp("", "kubewait-cache-")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := os.Setenv("XDG_CACHE_HOME", folder); err != nil {
		panic(err)
	}
	return m.M.Run()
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
