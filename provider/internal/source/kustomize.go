package source

import (
	"context"
	"errors"
	"os"
	"regexp"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/worker"
)

// ServeIfWorker does a worker's job and exits, if this process was started as one. A program that reads charts or
// kustomizations calls it before all else.
func ServeIfWorker() {
	chart.ServeIfWorker()
	worker.Serve(kustomizeRole, serveKustomize)
}

// AddKustomization builds a folder as `kustomize build` does with no flags: no plugins, and no Helm.
func (s *Set) AddKustomization(ctx context.Context, folder string, folderIsSecret bool) {
	origin := manifest.Origin{Source: "kustomize " + folder}
	built, err := buildInWorker(ctx, folder)
	if err == nil && built.Error != "" {
		err = errors.New(explainKustomizeError(built.Error, folderIsSecret))
	}
	if err != nil {
		s.problemf(origin, "%v", err)
		return
	}
	if len(built.Objects) == 0 {
		s.noteEmpty(folder)
	}
	for _, name := range built.Empty {
		s.noteEmpty(name)
	}
	for _, encoded := range built.Objects {
		var tree any
		// The worker has written it as JSON.
		_ = utiljson.Unmarshal(encoded, &tree)
		s.Add(origin, tree)
	}
}

func buildInWorker(ctx context.Context, folder string) (built kustomization, err error) {
	// A worker that is stopped cannot remove its clones of remote bases.
	scratch, err := os.MkdirTemp("", "kubewait-kustomize")
	if err != nil {
		scratch = os.TempDir()
	} else {
		defer func() { _ = os.RemoveAll(scratch) }()
	}
	child, err := worker.Start(ctx, kustomizeRole, "TMPDIR="+scratch)
	if err != nil {
		return built, err
	}
	defer child.Stop()
	if child.Encode(folder) != nil || child.Decode(&built) != nil {
		return built, child.CauseOfDeath()
	}
	return built, nil
}

var (
	// quotation is where kustomize's messages start to print an object, a patch or a generator's literals.
	quotation = regexp.MustCompile("(?s)(map\\[|[{\\[`\\n]|\\\\n|literal source|env source|anchor ').*")
	// The parts of a URL that may hold a token. Kustomize also quotes a URL as a path, with one slash.
	urlLogin = regexp.MustCompile(`(:/+)[^/\s'"]*@`)
	urlQuery = regexp.MustCompile(`\?[^\s'"]+`)
)

func explainKustomizeError(text string, folderIsSecret bool) string {
	switch {
	case strings.Contains(text, "--enable-helm"):
		return "helmCharts are not rendered; pass the output of `kustomize build --enable-helm` as `yaml`"
	case folderIsSecret:
		// Kustomize would quote a part of the path, which cannot be masked.
		return "cannot be built; `kustomize build` shows why"
	}
	text = urlQuery.ReplaceAllString(urlLogin.ReplaceAllString(text, "$1"), "")
	return quotation.ReplaceAllString(text, "... (the rest may quote a Secret; `kustomize build` shows it)")
}
