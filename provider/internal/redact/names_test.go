package redact

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func TestASecretIsSparedOnlyInsideAPublicName(t *testing.T) {
	var names PublicNames
	names.Add(`container "app" of Pod app-0`, "Pod app-0", "Namespace app", "Secret app/db", "Pod covert", "\napp: ")
	redactor := New(tree{
		"data": value.Hidden{Value: tree{
			"name": "app", "password": "app-hunter2", "word": "Secret", "before": "my Pod",
		}},
		"metadata": tree{"name": value.Hidden{Value: "covert"}},
	}).Sparing(&names)
	for text, want := range map[string]string{
		`container "app" of Pod app-0 says: no user app`: `container "app" of Pod app-0 says: no user [secret]`,
		"needs Secret app/db, a Secret":                  "needs Secret app/db, a [secret]",
		"Namespace app does not exist yet":               "Namespace app does not exist yet",
		"app: bad user app: denied":                      "app: bad user [secret]: denied",
		"Namespace app-hunter2":                          "Namespace [secret]",
		"my Pod app-0":                                   "[secret] [secret]-0",
		"Pod covert":                                     "Pod [secret]",
		`container "app" of Pod other`:                   `container "[secret]" of Pod other`,
	} {
		require.Equal(t, want, redactor.Redact(text))
	}
	require.True(t, redactor.Finds("Namespace app"))
}
