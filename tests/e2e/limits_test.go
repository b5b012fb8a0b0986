package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestInputPastALimitIsRefusedUnderACapOnMemoryAndTime(t *testing.T) {
	t.Parallel()
	const note = "{apiVersion: a.b/v1, kind: Note, metadata: {name: a}, spec: %s}"
	laughs := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		laughs += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for name, test := range map[string]struct{ text, refusal string }{
		"a large file":   {strings.Repeat("# ", 33<<20), "limit of 64 MiB"},
		"many objects":   {k8s.Documents(k8s.Numbered(20_001, k8s.Widget)...), "limit of 20000 objects"},
		"many documents": {strings.Repeat("a\n---\n", 1_000_000), "limit of 20000 objects"},
		"deep nesting": {
			fmt.Sprintf(note, strings.Repeat("[", 300)+strings.Repeat("]", 300)), "limit of 200 levels",
		},
		"endless nesting": {strings.Repeat("[", 1_000_000), "exceeded max depth"},
		"nested aliases":  {laughs, "limit of 64 MiB"},
		"a long alias": {
			fmt.Sprintf(note, "[&a "+strings.Repeat("x", 1<<20)+strings.Repeat(", *a", 5000)+"]"), "limit of 64 MiB",
		},
		"a long predicate": {
			tree.JSON(k8s.Annotated(k8s.Widget("a"), "kubewait/ready-when", strings.Repeat("(", 100_000))),
			"limit of 16 KiB",
		},
		"a costly path": {
			tree.JSON(k8s.Annotated(k8s.Widget("a"), "kubewait/ready-when", "jsonpath={..*..*..*..*}")),
			"over the cost limit",
		},
		"all faults": {k8s.Documents(k8s.Numbered(10_000, func(name string) M {
			return k8s.Annotated(k8s.Widget(name), "kubewait/depends-on", "Secret/"+name)
		})...), "and 9900 more problems"},
	} {
		t.Run(name, func(t *testing.T) {
			file := filepath.Join(t.TempDir(), "input.yaml")
			require.NoError(t, os.WriteFile(file, []byte(test.text), 0o600))
			// The caps are 1 GiB of data, and 20 seconds of processor time, which a busy machine does not stretch.
			command := exec.CommandContext(
				t.Context(),
				"sh",
				"-c",
				`ulimit -d 1048576 && ulimit -t 20 && exec "$@"`,
				"sh",
				checkout.Path("bin", "kubewait"),
				"plan",
				file,
			)
			output, err := command.CombinedOutput()
			require.EqualError(t, err, "exit status 2")
			require.Contains(t, string(output), test.refusal)
		})
	}
}
