package provider

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

const canary = "zq-hidden"

// eachString calls visit with a copy of the tree for each string in it, in which put stands for that string.
func eachString(value any, put any, visit func(path manifest.Path, changed any), path ...any) {
	replace := func(key any, field any, set func(copied, changed any)) {
		eachString(field, put, func(path manifest.Path, changed any) {
			copied := manifest.Plain(value)
			set(copied, changed)
			visit(path, copied)
		}, manifest.Path(path).With(key)...)
	}
	switch value := value.(type) {
	case string:
		visit(path, put)
	case tree:
		for key, field := range value {
			replace(key, field, func(copied, changed any) { copied.(tree)[key] = changed })
		}
	case []any:
		for i, item := range value {
			replace(i, item, func(copied, changed any) { copied.([]any)[i] = changed })
		}
	}
}

// shown is what Pulumi would print or store in plain text.
func shown(value any) (text string) {
	switch value := value.(type) {
	case manifest.Hidden:
	case tree:
		for key, field := range value {
			text += key + shown(field)
		}
	case []any:
		for _, item := range value {
			text += shown(item)
		}
	default:
		return fmt.Sprint(value)
	}
	return text
}

func TestASecretInAnyInputStaysOutOfWhatCheckSaysAndStores(t *testing.T) {
	var logged strings.Builder
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&logged, nil)))
	for typeName, texts := range everyInput {
		for _, text := range texts {
			for _, secret := range []string{canary, canary + "/v1", `"` + canary + ` {: *`, "key: *" + canary} {
				eachString(parseTree(t, text), manifest.Hidden{Value: secret}, func(path manifest.Path, inputs any) {
					logged.Reset()
					checked, err := offlineProvider(t).check(t.Context(), p.CheckRequest{Urn: urnOf(typeName), Inputs: toInputs(inputs.(tree))})
					require.NoError(t, err)
					if said := fmt.Sprint(checked.Failures, logged.String(), shown(toTree(checked.Inputs))); strings.Contains(said, canary) {
						t.Errorf("%s %s shows %q: %s", typeName, path, secret, said)
					}
				})
			}
		}
	}
}
