package standin

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"

	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// conf is a bundle.conf, as docs/contributing/bundles.md describes it. Each text that names objects is
// a glob of "Kind/name".
type conf struct {
	Namespace string `json:"namespace"`
	Objects   []struct {
		Match           string   `json:"match"`
		Needs           []string `json:"needs"`
		NeedsReady      []string `json:"needsReady"`
		NeedsAtCreation []string `json:"needsAtCreation"`
		Crashes         bool     `json:"crashes"`
		Makes           []tree.M `json:"makes"`
		Status          tree.M   `json:"status"`
	} `json:"objects"`
}

// script is the sum of the entries of a conf that match one object.
type script struct {
	needs, needsReady, needsAtCreation []*Object
	crashes                            bool
	makes                              []tree.M
	// status is nil for the default, and empty where nothing reports on the object.
	status tree.M
}

func (b *Bundle) readConf(file string) error {
	text, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	var parsed conf
	if err := yaml.UnmarshalStrict(text, &parsed); err != nil {
		return err
	}
	b.Namespace = parsed.Namespace

	var problems []error
	matching := func(globs ...string) (objects []*Object) {
		for _, glob := range globs {
			matches := b.matching(glob)
			if len(matches) == 0 {
				problems = append(problems, fmt.Errorf("%q matches no object", glob))
			}
			objects = append(objects, matches...)
		}
		return objects
	}
	for _, entry := range parsed.Objects {
		for _, object := range matching(entry.Match) {
			object.needs = append(object.needs, matching(entry.Needs...)...)
			object.needsReady = append(object.needsReady, matching(entry.NeedsReady...)...)
			object.needsAtCreation = append(object.needsAtCreation, matching(entry.NeedsAtCreation...)...)
			object.crashes = object.crashes || entry.Crashes
			object.makes = append(object.makes, entry.Makes...)
			if entry.Status != nil {
				object.status = entry.Status
			}
		}
	}
	return errors.Join(problems...)
}

func (b *Bundle) matching(glob string) (objects []*Object) {
	for _, object := range b.Objects {
		// A malformed glob matches nothing, which the caller reports.
		if matches, _ := path.Match(glob, object.String()); matches {
			objects = append(objects, object)
		}
	}
	return objects
}
