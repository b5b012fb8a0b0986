package provider

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

const canary = "zq-hidden"

// eachString calls visit with a copy of the tree for each string in it, in which put stands for that string.
func eachString(node any, put any, visit func(path value.Path, changed any), path ...any) {
	replace := func(key any, field any, set func(copied, changed any)) {
		eachString(field, put, func(path value.Path, changed any) {
			copied := value.Plain(node)
			set(copied, changed)
			visit(path, copied)
		}, value.Path(path).With(key)...)
	}
	switch node := node.(type) {
	case string:
		visit(path, put)
	case tree:
		for key, field := range node {
			replace(key, field, func(copied, changed any) { copied.(tree)[key] = changed })
		}
	case []any:
		for i, item := range node {
			replace(i, item, func(copied, changed any) { copied.([]any)[i] = changed })
		}
	}
}

// shown is what Pulumi would print or store in plain text.
func shown(node any) (text string) {
	switch node := node.(type) {
	case value.Hidden:
	case tree:
		for key, field := range node {
			text += key + shown(field)
		}
	case []any:
		for _, item := range node {
			text += shown(item)
		}
	default:
		return fmt.Sprint(node)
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
				eachString(parseTree(t, text), value.Hidden{Value: secret}, func(path value.Path, inputs any) {
					logged.Reset()
					request := p.CheckRequest{Urn: urnOf(typeName), Inputs: properties.Inputs(inputs.(tree))}
					checked, err := offlineProvider(t).check(t.Context(), request)
					require.NoError(t, err)
					said := fmt.Sprint(checked.Failures, logged.String(), shown(properties.Tree(checked.Inputs)))
					if strings.Contains(said, canary) {
						t.Errorf("%s %s shows %q: %s", typeName, path, secret, said)
					}
				})
			}
		}
	}
}
