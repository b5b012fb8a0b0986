package chart

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// job is one run of Helm's engine.
type job struct {
	// Files reach the worker apart from the rest.
	Files       []*archive.BufferedFile `json:"-"`
	Values      json.RawMessage
	Release     common.ReleaseOptions
	KubeVersion string
	APIs        []string
	// Now is what `now` gives, so that two runs differ only where they are meant to.
	Now    time.Time
	Random randomSource
	// IsProbe marks a run with varied secrets, which need not pass the chart's schema.
	IsProbe bool
}

// output is the result of a job.
type output struct {
	// Texts has what each template gave, by its path.
	Texts map[string]string
	Calls []randomCall
	Error string
	// LacksCAKey is set when the error is errNoCAKey.
	LacksCAKey bool
	// FoundNothing is set when a lookup of the template that has failed has found nothing.
	FoundNothing bool
	// Notes are what the chart's own NOTES.txt gave.
	Notes string
}

// execute runs in the worker. It does what `helm install` does up to the rendered text.
func (j job) execute(entered func(template string), ask func(lookupQuery) lookupAnswer) output {
	interceptor := newInterceptor(j.Random, j.IsProbe)
	functions := interceptor.functions()
	foundNothing := false
	functions["now"] = func() time.Time { return j.Now }
	functions["lookup"] = func(apiVersion, kind, namespace, name string) (map[string]any, error) {
		answer := ask(lookupQuery{apiVersion, kind, namespace, name})
		if answer.Error != "" {
			return nil, errors.New(answer.Error)
		}
		found := decodeTree(answer.Object)
		foundNothing = foundNothing || len(found) == 0 || (name == "" && len(value.Items(found, "items")) == 0)
		return found, nil
	}
	functions[enterFunction] = func(data any) string {
		// A file that another one includes has that one's name here.
		scope, _ := data.(common.Values)
		if template, ok := scope["Template"].(common.Values); ok && template["Name"] != interceptor.template {
			interceptor.template, foundNothing = value.Text(template["Name"]), false
			entered(interceptor.template)
		}
		return ""
	}

	texts, err := j.render(engine.Engine{CustomTemplateFuncs: functions})
	if err != nil {
		return output{
			Calls: interceptor.calls, Error: strings.TrimSpace(err.Error()), LacksCAKey: interceptor.lacksCAKey,
			FoundNothing: foundNothing,
		}
	}
	done := output{Texts: texts, Calls: interceptor.calls}
	for name, text := range texts {
		if strings.HasSuffix(name, "NOTES.txt") {
			delete(texts, name)
		}
		if _, inChart, _ := strings.Cut(name, "/"); inChart == "templates/NOTES.txt" {
			done.Notes = text
		}
	}
	return done
}

func (j job) render(helm engine.Engine) (map[string]string, error) {
	loaded, err := loader.LoadFiles(j.Files)
	if err != nil {
		return nil, err
	}
	announceTemplates(loaded)
	values := decodeTree(j.Values)
	if err := chartutil.ProcessDependencies(loaded, values); err != nil {
		return nil, err
	}
	capabilities, err := j.capabilities(loaded.Metadata.KubeVersion)
	if err != nil {
		return nil, err
	}
	scope, err := commonutil.ToRenderValuesWithSchemaValidation(loaded, values, j.Release, capabilities, j.IsProbe)
	if err != nil {
		return nil, err
	}
	texts, err := helm.RenderWithContext(context.Background(), loaded, scope)
	size := 0
	for _, text := range texts {
		size += len(text)
	}
	if size > manifest.MaxBytes {
		return nil, fmt.Errorf("its rendering %w", manifest.ErrTooLarge)
	}
	return texts, err
}

func (j job) capabilities(supported string) (*common.Capabilities, error) {
	version, err := common.ParseKubeVersion(j.KubeVersion)
	if err != nil {
		return nil, fmt.Errorf("%q is not a version of Kubernetes", j.KubeVersion)
	}
	if supported != "" && !chartutil.IsCompatibleRange(supported, version.String()) {
		return nil, fmt.Errorf("its Chart.yaml asks for kubeVersion %s, and Kubernetes is %s",
			supported, version.Version)
	}
	capabilities := common.DefaultCapabilities.Copy()
	capabilities.KubeVersion = *version
	capabilities.APIVersions = j.APIs
	return capabilities, nil
}

const enterFunction = "kubewaitEnter"

// announceTemplates starts each template with a call that prints nothing, since the engine does not tell a function
// which template it is executing. The call adds no line, so errors keep their line numbers.
func announceTemplates(loaded *helmchart.Chart) {
	for _, file := range loaded.Templates {
		if !strings.HasPrefix(path.Base(file.Name), "_") {
			file.Data = append([]byte("{{"+enterFunction+" .}}"), file.Data...)
		}
	}
	for _, subchart := range loaded.Dependencies() {
		announceTemplates(subchart)
	}
}

// encodeTree writes a plain tree as JSON in which a float64 stays one, since templates tell it from an int64.
func encodeTree(tree map[string]any) json.RawMessage {
	// A tree holds only JSON values.
	encoded, _ := json.Marshal(value.Rewrite(tree, func(node any) any {
		if number, ok := node.(float64); ok {
			return json.Number(strconv.FormatFloat(number, 'e', -1, 64))
		}
		return node
	}))
	return encoded
}

func decodeTree(encoded json.RawMessage) map[string]any {
	tree := map[string]any{}
	// encodeTree wrote it.
	_ = utiljson.Unmarshal(encoded, &tree)
	return tree
}
