package dialect

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Protection is what an object's own annotations and labels forbid.
type Protection struct {
	// Retain also forbids recreating it, and Paused updating it.
	Retain, KeepOnPrune, KeepOnDestroy, Paused bool
}

// ProtectionOf reads a live object as a manifest would be read. What is malformed there protects nothing.
func ProtectionOf(live *unstructured.Unstructured, ignoredDialects []string) Protection {
	object := manifest.Object{ID: manifest.Identify(live), Marked: live.Object, Content: live}
	resolved := Resolve(object, Options{Ignored: ignoredDialects})
	if retain := resolved.Settings.Retain; retain != nil {
		return Protection{Retain: *retain, Paused: resolved.Traits.Paused}
	}
	traits := resolved.Traits
	return Protection{KeepOnPrune: traits.KeepOnPrune, KeepOnDestroy: traits.KeepOnDestroy, Paused: traits.Paused}
}
