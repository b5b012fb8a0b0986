package chart

import (
	"maps"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// embeddedSecrets returns what Rendering.Embedded holds.
func (d *draft) embeddedSecrets(documents []*traced) []string {
	candidates := textIndex{}
	// A template may trim a secret before it uses it.
	add := func(secrets any) {
		value.Leaves(secrets, func(_ value.Path, text string) { candidates.add(0, strings.TrimSpace(text)) })
	}
	add(d.job.Random.Kept)
	for _, old := range d.replacements {
		add(old)
	}
	for _, secret := range d.lookedUpSecrets() {
		for _, text := range value.Texts(secret, "data") {
			add(decoded(text))
		}
	}

	embedded := map[string]bool{}
	for _, document := range documents {
		for _, part := range document.parts {
			embedded[part] = true
		}
		value.Leaves(document.Tree, func(_ value.Path, text string) {
			for _, form := range []string{text, decoded(text)} {
				for _, found := range candidates.find(form) {
					if strings.TrimSpace(form) != found.text {
						embedded[found.text] = true
					}
				}
			}
		})
	}
	return slices.Sorted(maps.Keys(embedded))
}
