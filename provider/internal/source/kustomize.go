package source

import (
	"path/filepath"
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
	// cloneFolder matches the temporary folder into which kustomize fetches a remote base.
	cloneFolder = regexp.MustCompile(`kustomize-\d+`)
	// quotation is where kustomize's messages start to print an object, a patch or a generator's literals.
	quotation = regexp.MustCompile("(?s)(map\\[|[{\\[`\\n]|\\\\n|literal source|env source|anchor ').*")
)

// AddKustomization builds a folder as `kustomize build` does with no flags: no plugins, and no Helm.
func (s *Set) AddKustomization(folder string, folderIsSecret bool) {
	origin := manifest.Origin{Source: "kustomize " + folder}
	kustomizing.Lock()
	defer kustomizing.Unlock()
	disk := &watchedDisk{FileSystem: filesys.MakeFsOnDisk()}
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(disk, folder)
	if err != nil {
		s.problemf(origin, "%s", explainKustomizeError(err, folderIsSecret))
		return
	}
	if built.Size() == 0 {
		s.noteBlank(folder)
	}
	root, _ := resolve(folder)
	for _, file := range disk.blank {
		// The name must be the same in every run, and that of a file in a remote base is not.
		if relative, err := filepath.Rel(root, file); err == nil && !cloneFolder.MatchString(relative) {
			s.noteBlank(filepath.Join(folder, relative))
		}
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

// watchedDisk is a file system that notes the blank manifests that are read from it, which kustomize passes over.
type watchedDisk struct {
	filesys.FileSystem
	blank []string
}

// content matches a line that is more than a comment or a document's separator.
var content = regexp.MustCompile(`(?m)^[ \t]*([^-#\s]|-[^-])`)

func (d *watchedDisk) ReadFile(path string) ([]byte, error) {
	saved, err := d.FileSystem.ReadFile(path)
	if err == nil && manifestFile.MatchString(path) && !content.MatchString(decode(saved)) {
		d.blank = append(d.blank, path)
	}
	return saved, err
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
