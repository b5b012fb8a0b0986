package fields

import (
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func TestAWebhookKeepsWhatItsOperatorSetUntilTheUserChangesThat(t *testing.T) {
	for name, test := range map[string]struct {
		manager        string
		previous, want int64
	}{
		"set by the operator":  {"pilot-discovery", 10, 30},
		"changed by the user":  {"pilot-discovery", 5, 10},
		"edited with kubectl":  {"kubectl-edit", 10, 10},
		"left by another tool": {"helm", 10, 10},
	} {
		desired := parse(t, `{webhooks: [{name: a, timeoutSeconds: 10}]}`)
		previous := desired.DeepCopy()
		value.Fields(previous.Object, "webhooks", 0)["timeoutSeconds"] = test.previous
		live := parse(t, `{webhooks: [{name: b}, {name: a, timeoutSeconds: 30}]}`)
		manage(t, live, metav1.ManagedFieldsEntry{Manager: test.manager},
			`{f:webhooks: {'k:{"name":"a"}': {f:timeoutSeconds: {}}}}`)

		KeepOperatorsValues(desired, live, previous)
		require.Equal(t, test.want, value.At(desired.Object, "webhooks", 0, "timeoutSeconds"), name)
	}
}
