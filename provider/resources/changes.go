package resources

import (
	"maps"
	"slices"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Changes is a detailed diff.
type Changes map[string]p.PropertyDiff

// Response is the answer to Pulumi's Diff.
func (c Changes) Response() p.DiffResponse {
	return p.DiffResponse{HasChanges: len(c) > 0, DetailedDiff: c}
}

// mark falls back on the parent of a key that Pulumi's path syntax cannot spell, since a bad path fails the step.
func (c Changes) mark(path value.Path, kind p.DiffKind) {
	parsed, err := resource.ParsePropertyPath(path.String())
	if len(path) > 1 && (err != nil || !slices.Equal(value.Path(parsed), path)) {
		c.mark(path[:len(path)-1], p.Update)
		return
	}
	c[path.String()] = p.PropertyDiff{Kind: kind, InputDiff: true}
}

func (c Changes) compare(path value.Path, before, after any) {
	value.Compare(path, before, after, func(path value.Path, before, after any) {
		switch {
		case before == nil:
			c.mark(path, p.Add)
		case after == nil:
			c.mark(path, p.Delete)
		default:
			c.mark(path, p.Update)
		}
	})
}

func (c Changes) compareInputs(before, after tree, except ...string) {
	either := tree{}
	maps.Copy(either, before)
	maps.Copy(either, after)
	for key := range either {
		if !slices.Contains(except, key) && !strings.HasPrefix(key, "__") {
			c.compare(value.Path{key}, before[key], after[key])
		}
	}
}

// compareObject shows an edit to a manifest or, if there is none, what the cluster has lost of it.
func (c Changes) compareObject(path value.Path, before, after any, record inventory.Record) {
	count := len(c)
	c.compare(path, before, after)
	if len(c) > count {
		return
	}
	if record.Missing {
		c.mark(path, p.Add)
	}
	for _, field := range record.Drift {
		parsed, _ := resource.ParsePropertyPath(field)
		if len(parsed) > 1 && parsed[0] == "data" && value.At(after, "stringData", parsed[1]) != nil {
			parsed[0] = "stringData"
		}
		for value.At(after, parsed...) == nil && len(parsed) > 0 {
			parsed = parsed[:len(parsed)-1]
		}
		c.mark(path.With(parsed...), p.Add)
	}
}

// replaceOn makes the changes at some paths ask for a replacement.
func (c Changes) replaceOn(paths ...string) {
	replacing := map[p.DiffKind]p.DiffKind{p.Add: p.AddReplace, p.Delete: p.DeleteReplace, p.Update: p.UpdateReplace}
	for _, path := range paths {
		if change, changed := c[path]; changed {
			change.Kind = replacing[change.Kind]
			c[path] = change
		}
	}
}

// Only reports whether every change is to one of the given inputs.
func (c Changes) Only(inputs ...string) bool {
	for path := range c {
		if !slices.Contains(inputs, path) {
			return false
		}
	}
	return true
}
