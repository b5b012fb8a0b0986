package standin

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// reference is a Pod's use of a Secret, a ConfigMap or a claim.
type reference struct {
	kind, name string
	optional   bool
	keys       []string
}

// referencesOf lists what a Pod mounts, and what it reads into its environment.
func referencesOf(spec *corev1.PodSpec) (references []reference) {
	add := func(kind, name string, optional *bool, keys ...string) {
		references = append(references, reference{kind, name, optional != nil && *optional, keys})
	}
	for _, container := range slices.Concat(spec.InitContainers, spec.Containers) {
		for _, variable := range container.Env {
			if variable.ValueFrom == nil {
				continue
			}
			if from := variable.ValueFrom.SecretKeyRef; from != nil {
				add("Secret", from.Name, from.Optional, from.Key)
			}
			if from := variable.ValueFrom.ConfigMapKeyRef; from != nil {
				add("ConfigMap", from.Name, from.Optional, from.Key)
			}
		}
		for _, source := range container.EnvFrom {
			if from := source.SecretRef; from != nil {
				add("Secret", from.Name, from.Optional)
			}
			if from := source.ConfigMapRef; from != nil {
				add("ConfigMap", from.Name, from.Optional)
			}
		}
	}
	for _, volume := range spec.Volumes {
		switch {
		case volume.Secret != nil:
			add("Secret", volume.Secret.SecretName, volume.Secret.Optional, keysOf(volume.Secret.Items)...)
		case volume.ConfigMap != nil:
			add("ConfigMap", volume.ConfigMap.Name, volume.ConfigMap.Optional)
		case volume.PersistentVolumeClaim != nil:
			add("PersistentVolumeClaim", volume.PersistentVolumeClaim.ClaimName, nil)
		case volume.Projected != nil:
			for _, source := range volume.Projected.Sources {
				if from := source.Secret; from != nil {
					add("Secret", from.Name, from.Optional, keysOf(from.Items)...)
				}
				if from := source.ConfigMap; from != nil {
					add("ConfigMap", from.Name, from.Optional)
				}
			}
		}
	}
	return references
}

func keysOf(items []corev1.KeyToPath) (keys []string) {
	for _, item := range items {
		keys = append(keys, item.Key)
	}
	return keys
}
