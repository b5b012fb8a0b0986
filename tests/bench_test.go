package tests

import (
	"fmt"
	"testing"
)

// BenchmarkUp times whole `pulumi up --skip-preview` runs, each on a new stack and namespace.
func BenchmarkUp(b *testing.B) {
	for _, count := range []int{100, 500} {
		for _, tool := range []string{"kubewait", "pulumi-kubernetes"} {
			for _, run := range []string{"create", "unchanged"} {
				b.Run(fmt.Sprint(count, " ConfigMaps/", run, "/", tool), func(b *testing.B) {
					for b.Loop() {
						b.StopTimer()
						f := newFixtureOn(b, shared, nil)
						if f.declaresConfigMaps(tool, count); run == "unchanged" {
							f.up()
						}
						b.StartTimer()
						f.up()
					}
				})
			}
		}
	}
}

func (f *fixture) declaresConfigMaps(tool string, count int) {
	// Straight to the API server, so that the test's proxy is not part of the figure.
	kubeconfig, err := f.cluster.Kubeconfig(f.ns)
	f.NoError(err)
	f.NoError(f.stack.SetKubeconfig(kubeconfig))
	text := ""
	for i := range count {
		text += toJSON(inNamespace(f.ns, configMap(fmt.Sprint("settings-", i), M{"key": "value"}))) + "\n---\n"
	}
	if f.orders(M{"yaml": text}); tool == "pulumi-kubernetes" {
		f.program(M{"app": M{"type": "kubernetes:yaml/v2:ConfigGroup", "properties": M{"yaml": text}}})
	}
}
