package connection

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/program"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

// configOfStack writes a project, with no stack file if that is "", and reads it from a folder below.
func configOfStack(t *testing.T, project, stackPath, stack string) program.KubernetesConfig {
	root := t.TempDir()
	files := map[string]string{"Pulumi.yaml": "name: shop\nruntime: go\n" + project, "src/main.go": ""}
	if stack != "" {
		files[stackPath] = stack
	}
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(root, name), []byte(text), 0o600))
	}
	const urn = "urn:pulumi:dev::shop::pulumi:providers:kubewait::default"
	return program.ReadKubernetesConfig(filepath.Join(root, "src"), urn)
}

func TestWhichKubernetesSettingsAreInherited(t *testing.T) {
	for name, test := range map[string]struct {
		project, stack string
		own, want      tree
		refusal        string
	}{
		"both": {
			stack: "config: {kubernetes:context: a, kubernetes:kubeconfig: b, kubernetes:namespace: c}",
			want:  tree{"context": "a", "kubeconfig": "b"},
		},
		"none":            {stack: "config: {}", want: tree{}},
		"an old spelling": {stack: "config: {kubernetes:config:context: a}", want: tree{"context": "a"}},
		"the project's": {
			project: "config: {kubernetes:context: {value: a}, kubernetes:kubeconfig: b}",
			stack:   "config: {kubernetes:kubeconfig: c}", want: tree{"context": "a", "kubeconfig": "c"},
		},
		"its own context": {
			stack: "config: {kubernetes:context: a}", own: tree{"context": "b"}, want: tree{"context": "b"},
		},
		"encrypted":      {stack: "config: {kubernetes:kubeconfig: {secure: abc}}", refusal: "is encrypted"},
		"a cluster":      {stack: "config: {kubernetes:cluster: a}", refusal: "kubernetes:cluster is set"},
		"an environment": {stack: "environment: [prod]", refusal: "imports an environment"},
		"no file":        {refusal: "no readable Pulumi.dev.yaml"},
	} {
		t.Run(name, func(t *testing.T) {
			found := configOfStack(t, test.project, "Pulumi.dev.yaml", test.stack)
			inputs, err := inheritFrom(found, properties.Inputs(test.own))
			if test.refusal != "" {
				require.ErrorContains(t, err, test.refusal)
				return
			}
			require.NoError(t, err)
			require.Equal(t, test.want, properties.Tree(inputs))
		})
	}
}

func TestAStackFileIsFoundInStackConfigDir(t *testing.T) {
	found := configOfStack(t, "stackConfigDir: stacks", "stacks/Pulumi.dev.yaml", "config: {kubernetes:context: a}")
	inputs, err := inheritFrom(found, property.Map{})
	require.NoError(t, err)
	require.Equal(t, tree{"context": "a"}, properties.Tree(inputs))
}

func TestOnlyAnotherClusterInTheStacksConfigIsWarnedOf(t *testing.T) {
	const server = "https://theirs.invalid"
	theirs := program.KubernetesConfig{Settings: tree{"kubeconfig": `{"current-context": "a",
		"contexts": [{"name": "a", "context": {"cluster": "a"}}],
		"clusters": [{"name": "a", "cluster": {"server": "` + server + `"}}]}`}}
	require.Empty(t, warningFor(theirs, server))
	require.Empty(t, warningFor(program.KubernetesConfig{Incomplete: "no file"}, server))
	require.Contains(t, warningFor(theirs, "https://ours.invalid"), "names "+server)
	require.Contains(t, warningFor(program.KubernetesConfig{Unusable: "encrypted"}, server), "may use another cluster")
}
