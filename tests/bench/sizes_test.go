package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

const (
	create, unchanged, oneChanged = "Create 500", "No change to 500", "Change one of 500"
	createOne, unchangedOne       = "Create 1", "No change to 1"
	createMore                    = "Create 5,000"
	previewMany, previewMost      = "Preview 2,000", "Preview 20,000"
	createCRDs, unchangedCRDs     = "Create 4 MB of CRDs", "No change to those"
)

var onlyKubewait = []contender{withDefaults}

func configMaps(count int) []M { return k8s.Numbered(count, k8s.SmallConfigMap) }

// objects is ConfigMaps on loopback.
func (r *results) objects(b *testing.B) {
	all := configMaps(500)
	edited := slices.Clone(all)
	edited[250] = k8s.ConfigMap("n250", M{"key": "other"})
	r.measure(b, series{
		contenders: append(slices.Clone(everyContender), kubectlValidating),
		stages:     []stage{deploying(create, all), deploying(unchanged, all), deploying(oneChanged, edited)},
	})
	r.measure(b, series{
		contenders: onlyKubewait,
		stages:     []stage{deploying(createOne, configMaps(1)), deploying(unchangedOne, configMaps(1))},
	})
	r.measure(b, series{contenders: onlyKubewait, stages: []stage{deploying(createMore, configMaps(5000))}})

	r.compare("Create 500 ConfigMaps on loopback", create, kubectlApply, kubectlValidating, helmUpgrade, pulumiK8s)
	r.compare("No change to them", unchanged, kubectlApply, helmUpgrade, pulumiK8s)
	seconds := func(work string) float64 { return r.of(work, withDefaults).seconds() }
	r.figure("The same, against an `up` of one unchanged object", "%.2f times the time",
		seconds(unchanged)/seconds(unchangedOne))
	r.figure("Create 5,000, against 500", "%.1f times the time, in %d MB",
		seconds(createMore)/seconds(create), r.of(createMore, withDefaults).peakMB)
}

// large is work that is bound by the size of the inputs, and not by the server.
func (r *results) large(b *testing.B) {
	previewing := func(name string, count int) stage {
		return stage{name, deploying(name, configMaps(count)).files, contender.preview}
	}
	crds := map[string]string{manifestsFile: largeCRDs(b)}
	r.measure(b, series{
		contenders: onlyKubewait, stages: []stage{previewing(previewMany, 2000), previewing(previewMost, 20000)},
	})
	r.measure(b, series{
		contenders: onlyKubewait, ownCluster: true,
		stages: []stage{{createCRDs, crds, contender.deploy}, {unchangedCRDs, crds, contender.deploy}},
	})

	cpu := func(work string) float64 { return r.of(work, withDefaults).cpuSeconds() }
	r.figure("Preview 20,000, against 2,000", "%.1f times the CPU time", cpu(previewMost)/cpu(previewMany))
}

// largeCRDs returns 4 MB of block YAML with about as many nodes to the byte as an operator's CRDs have.
func largeCRDs(b *testing.B) string {
	var text strings.Builder
	for i := 0; text.Len() < 4e6; i++ {
		sections := M{}
		for section := range 40 {
			fields := M{}
			for field := range 50 {
				description := fmt.Sprintf(
					"Field %d of section %d says how the operator sets up that part of thing %d.",
					field, section, i)
				fields[fmt.Sprint("field", field)] = M{"type": "string", "description": description}
			}
			sections[fmt.Sprint("section", section)] = M{"type": "object", "properties": fields}
		}
		schema := M{"type": "object", "properties": M{"spec": M{"type": "object", "properties": sections}}}
		crd := k8s.CRD(k8s.TestGroup, fmt.Sprint("Thing", i))
		encoded, err := yaml.Marshal(tree.With(crd, schema, "spec", "versions", 0, "schema", "openAPIV3Schema"))
		require.NoError(b, err)
		text.WriteString("---\n" + string(encoded))
	}
	return text.String()
}
