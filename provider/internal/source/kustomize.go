package source

import (
	"regexp"
	"strings"
	"sync"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

var (
	// kustomizing lets one build run at a time, since kustomize keeps its OpenAPI schema in a global.
	kustomizing sync.Mutex
	// quotation is where kustomize's messages start to print an object, a patch or a generator's literals.
	quotation = regexp.MustCompile("(?s)(map\\[|[{\\[`\\n]|\\\\n|literal source|env source|anchor ').*")
)

// AddKustomization builds a folder as `kustomize build` does with no flags: no plugins, and no Helm.
func (s *Set) AddKustomization(folder string, folderIsSecret bool) {
	origin := manifest.Origin{Source: "kustomize " + folder}
	kustomizing.Lock()
	defer kustomizing.Unlock()
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), folder)
	if err != nil {
		s.problemf(origin, "%s", explainKustomizeError(err, folderIsSecret))
		return
	}
	for _, resource := range built.Resources() {
		var tree any
		encoded, err := resource.MarshalJSON()
		if err != nil || utiljson.Unmarshal(encoded, &tree) != nil {
			s.problemf(origin, "%s %s has a key or value that JSON cannot hold", resource.GetKind(), resource.GetName())
			continue
		}
		s.Add(origin, tree)
	}
}

func explainKustomizeError(err error, folderIsSecret bool) string {
	switch {
	case strings.Contains(err.Error(), "--enable-helm"):
		return "helmCharts are not rendered; pass the output of `kustomize build --enable-helm` as `yaml`"
	case folderIsSecret:
		// Kustomize would quote a part of the path, which cannot be masked.
		return "cannot be built; `kustomize build` shows why"
	}
	return quotation.ReplaceAllString(err.Error(), "... (the rest may quote a Secret; `kustomize build` shows it)")
}
