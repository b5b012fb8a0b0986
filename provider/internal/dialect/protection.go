package dialect

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Protection is what an object's own annotations and labels forbid.
type Protection struct {
	// Retain also forbids recreating it, and Paused updating it.
	Retain, KeepOnPrune, KeepOnDestroy, Paused bool
	// Orphans forbids deleting what it owns along with it.
	Orphans bool
}

// ProtectionOf reads a live object as a manifest would be read. What is malformed there protects nothing.
func ProtectionOf(live *unstructured.Unstructured, ignoredDialects []string) Protection {
	object := manifest.Object{ID: manifest.Identify(live), Marked: live.Object, Content: live}
	resolved := Resolve(object, Options{Ignored: ignoredDialects})
	traits := resolved.Traits
	protection := Protection{Paused: traits.Paused, Orphans: traits.Orphans}
	if retain := resolved.Settings.Retain; retain != nil {
		protection.Retain = *retain
	} else {
		protection.KeepOnPrune, protection.KeepOnDestroy = traits.KeepOnPrune, traits.KeepOnDestroy
	}
	return protection
}
