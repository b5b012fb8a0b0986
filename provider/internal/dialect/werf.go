package dialect

import "strings"

const werfPrefix = "werf.io/"

// translateWerf reads the annotations with which werf and nelm keep an object.
func translateWerf(in *input, t translation) translation {
	const policyName = werfPrefix + "resource-policy"
	for _, policy := range splitList(strings.ToLower(in.text(policyName))) {
		if policy == "keep" || policy == "skip-delete" {
			t.traits.keep()
		} else {
			in.unsupported(policyName, "only keep and skip-delete are read")
		}
	}
	if strings.TrimSpace(in.text(werfPrefix+"ownership")) == "anyone" {
		t.traits.keep()
	}
	return t
}
