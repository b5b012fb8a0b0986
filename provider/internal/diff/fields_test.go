package diff

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func TestFieldsPairsItemsByTheirNames(t *testing.T) {
	for _, test := range []struct{ from, to, want string }{
		{"{a: 1, b: 2}", "{a: 1, c: 3}", "b 2 null; c null 3"},
		{"{env: [{name: A, value: a}]}", "{env: [{name: B}, {name: A, value: b}]}",
			`env[name=A].value a b; env[name=B] null {"name":"B"}`},
		{"{}", "{env: [{name: A}]}", `env null [{"name":"A"}]`},
		{"{env: [{name: A}, {name: B}]}", "{env: [{name: B}, {name: A}]}", "env[0].name A B; env[1].name B A"},
		{"{args: [a, b]}", "{args: [a, c]}", "args[1] b c"},
	} {
		var from, to map[string]any
		require.NoError(t, errors.Join(yaml.Unmarshal([]byte(test.from), &from), yaml.Unmarshal([]byte(test.to), &to)))
		var found []string
		for _, field := range Fields(from, to) {
			found = append(found, field.PathText()+" "+value.AsText(field.From)+" "+value.AsText(field.To))
		}
		require.Equal(t, test.want, strings.Join(found, "; "))
	}
}
