package source

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/worker"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Kustomize cannot be cancelled, keeps its OpenAPI schema in a global, and downloads with Go's default client. So each
// build has a worker of its own, in which all that it reads passes the guards of `files`.

const kustomizeRole = "kustomize"

// kustomization is the result of a build.
type kustomization struct {
	Objects []json.RawMessage
	// Empty names the files and URLs with nothing in them, which kustomize passes over.
	Empty []string
	Error string
}

func serveKustomize(parent worker.Pipe) {
	var folder string
	if parent.Decode(&folder) != nil {
		return
	}
	go func() {
		// It sends nothing more, so this returns once it is gone.
		_ = parent.Decode(new(any))
		os.Exit(1)
	}()
	// Should the answer be lost, so is the parent.
	_ = parent.Encode(build(folder))
}

func build(folder string) (result kustomization) {
	reader := &guardedReader{FileSystem: filesys.MakeFsOnDisk(), folder: folder, verbatim: sets.New[string]()}
	http.DefaultTransport = reader
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(reader, folder)
	if err != nil {
		// What kustomize says of a refused file is that it is no folder and no repository either.
		return kustomization{Error: cmp.Or(reader.refusal, err).Error()}
	}
	result.Empty = reader.empty
	for _, resource := range built.Resources() {
		encoded, err := resource.MarshalJSON()
		if err != nil {
			name := resource.GetKind() + " " + resource.GetName()
			return kustomization{Error: name + " has a key or value that JSON cannot hold"}
		}
		result.Objects = append(result.Objects, encoded)
	}
	return result
}

// guardedReader is kustomize's disk and its network.
type guardedReader struct {
	filesys.FileSystem
	folder string
	// verbatim has the files that a generator puts into an object, byte for byte.
	verbatim sets.Set[string]
	empty    []string
	refusal  error
}

func (r *guardedReader) refuse(name string, err error) error {
	r.refusal = fmt.Errorf("%s: %w", name, err)
	return r.refusal
}

func (r *guardedReader) ReadFile(path string) ([]byte, error) {
	name := r.nameOf(path)
	saved, err := readLimited(path)
	switch {
	case errors.Is(err, manifest.ErrTooLarge):
		return nil, r.refuse(cmp.Or(name, path), err)
	case err != nil:
		return nil, err
	case r.verbatim.Has(path):
		if name != "" && len(bytes.TrimSpace(saved)) == 0 {
			r.empty = append(r.empty, name)
		}
		return saved, nil
	}
	text, err := r.asText(name, saved)
	if err != nil {
		return nil, r.refuse(cmp.Or(name, path), err)
	}
	r.noteGenerators(filepath.Dir(path), text)
	return text, nil
}

// cloneFolder matches the temporary folder into which kustomize fetches a remote base.
var cloneFolder = regexp.MustCompile(`kustomize-\d+`)

// nameOf returns a name that is the same in every run, or "" for a file in a remote base.
func (r *guardedReader) nameOf(path string) string {
	root, _ := resolve(r.folder)
	relative, err := filepath.Rel(root, path)
	if err != nil || cloneFolder.MatchString(relative) {
		return ""
	}
	return filepath.Join(r.folder, relative)
}

func (r *guardedReader) RoundTrip(request *http.Request) (*http.Response, error) {
	// Kustomize takes a pin for a part of the path.
	address, err := download.Parse(strings.Replace(request.URL.String(), "%23sha256=", "#sha256=", 1))
	if err != nil {
		return nil, r.refuse(download.Address{URL: request.URL}.String(), err)
	}
	text, err := download.Client{AcceptGzip: true}.Get(request.Context(), address)
	if err == nil {
		text, err = r.asText(address.String(), text)
	}
	switch {
	case err == nil:
		return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(text))}, nil
	case manifestFile.MatchString(address.URL.Path):
		return nil, r.refuse(address.String(), err)
	}
	// It may be a Git repository, which kustomize tries next.
	return nil, err
}

// content matches a line that is more than a comment or a document's separator.
var content = regexp.MustCompile(`(?m)^[ \t]*([^-#\s]|-[^-])`)

// asText returns a file in the one form that kustomize reads whole.
func (r *guardedReader) asText(name string, saved []byte) ([]byte, error) {
	text := decode(saved)
	if err := checkEncoding(text); err != nil {
		return nil, err
	}
	if name != "" && !content.MatchString(text) {
		r.empty = append(r.empty, name)
	}
	return []byte(manifest.Tidy(text)), nil
}

// noteGenerators finds the verbatim files of a kustomization, or of a generator's own configuration.
func (r *guardedReader) noteGenerators(folder string, text []byte) {
	if !bytes.Contains(text, []byte("Generator")) {
		return
	}
	documents, _ := manifest.Documents("", string(text))
	for _, document := range documents {
		tree := document.Tree
		for _, generator := range slices.Concat(
			[]any{tree}, value.Items(tree, "configMapGenerator"), value.Items(tree, "secretGenerator"),
		) {
			for _, entry := range value.Items(generator, "files") {
				// An entry is "path" or "key=path".
				path := value.Text(entry)
				resolved, _ := resolve(filepath.Join(folder, path[strings.Index(path, "=")+1:]))
				r.verbatim.Insert(resolved)
			}
		}
	}
}
