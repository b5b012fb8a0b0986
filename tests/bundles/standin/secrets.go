package standin

import (
	"context"
	"slices"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// undeclaredSecrets returns the Secrets that a workload cannot start without, and that neither a manifest nor
// bundle.conf has. Each has the keys that are asked of it.
func (b *Bundle) undeclaredSecrets() map[client.ObjectKey]map[string]string {
	secrets := map[client.ObjectKey]map[string]string{}
	for _, object := range b.Objects {
		var template corev1.PodTemplateSpec
		tree.Convert(object.podTemplate(), &template)
		for _, used := range referencesOf(&template.Spec) {
			key := client.ObjectKey{Namespace: b.namespaceOf(object), Name: used.name}
			if used.kind != "Secret" || used.optional || b.providesSecret(key) {
				continue
			}
			if secrets[key] == nil {
				secrets[key] = map[string]string{}
			}
			for _, name := range used.keys {
				secrets[key][name] = "stand-in"
			}
		}
	}
	return secrets
}

func (b *Bundle) providesSecret(key client.ObjectKey) bool {
	isIt := func(manifest tree.M) bool {
		return manifest["kind"] == "Secret" && text(manifest, "metadata", "name") == key.Name
	}
	return slices.ContainsFunc(b.Objects, func(object *Object) bool {
		return slices.ContainsFunc(object.makes, isIt) || isIt(object.Object) && b.namespaceOf(object) == key.Namespace
	})
}

// makeUndeclaredSecrets makes each such Secret once a Pod has run whose ServiceAccount may create it.
func (w *World) makeUndeclaredSecrets(ctx context.Context) {
	for key, data := range w.unmade {
		action := authorizationv1.ResourceAttributes{Verb: "create", Resource: "secrets", Namespace: key.Namespace}
		err := w.checkAccess(ctx, w.accounts, action)
		if err == nil {
			err = w.create(ctx, key.Namespace, k8s.Object("v1", "Secret", key.Name, tree.M{"stringData": data}))
		}
		if err != nil {
			w.stuck["make Secret "+key.String()] = err
			continue
		}
		delete(w.unmade, key)
	}
}
