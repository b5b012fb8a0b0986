// Package redact finds secret values in text, in each form in which a server or a container may repeat them.
// It does no I/O.
package redact

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Redactor removes secret values from text that a server or an operator wrote. It is safe for concurrent use.
type Redactor struct {
	mu    sync.Mutex
	forms map[string]bool
	// secretNames are the forms of secrets that are themselves names. No public name spares them.
	secretNames map[string]bool
	public      *PublicNames
	// replacer is nil until a text needs it.
	replacer *strings.Replacer
}

// New returns one that has learnt the trees.
func New(trees ...any) *Redactor {
	r := &Redactor{forms: map[string]bool{}, secretNames: map[string]bool{}}
	r.Learn(trees...)
	return r
}

// Learn adds each hidden value of the trees, in each form in which servers echo values.
func (r *Redactor) Learn(trees ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	known := len(r.forms)
	var collect func(parent, key string, tree any, hidden bool)
	collect = func(parent, key string, tree any, hidden bool) {
		switch tree := tree.(type) {
		case value.Hidden:
			collect(parent, key, tree.Value, true)
		case map[string]any:
			for name, field := range tree {
				collect(key, name, field, hidden)
			}
		case []any:
			for _, item := range tree {
				collect(parent, key, item, hidden)
			}
		case string, int64, float64:
			if hidden {
				addForms(r.forms, fmt.Sprint(tree))
			}
			if hidden && isNameField(parent, key) {
				addForms(r.secretNames, fmt.Sprint(tree))
			}
		}
	}
	collect("", "", trees, false)
	if len(r.forms) > known {
		r.replacer = nil
	}
}

// Redact returns text with value.Mask for each secret in it, but for one that is only a part of a public name.
func (r *Redactor) Redact(text string) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.mask(text) == text {
		return text
	}
	return r.maskAroundNames(text)
}

// mask replaces every secret. The caller holds the lock.
func (r *Redactor) mask(text string) string {
	if r.replacer == nil {
		// Longest first, so that a secret which starts with another is removed whole.
		var pairs []string
		longestFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }
		for _, form := range slices.SortedFunc(maps.Keys(r.forms), longestFirst) {
			pairs = append(pairs, form, value.Mask)
		}
		r.replacer = strings.NewReplacer(pairs...)
	}
	return r.replacer.Replace(text)
}

// Finds reports whether a tree holds any of the secrets.
func (r *Redactor) Finds(tree any) bool {
	encoded, _ := json.Marshal(tree)
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.mask(string(encoded)) != string(encoded)
}
