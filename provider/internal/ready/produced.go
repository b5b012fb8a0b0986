package ready

import (
	"cmp"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Produced is a Secret that an object's operator makes.
type Produced struct {
	Namespace, Name string
	// Keys are those that it always has.
	Keys []string
	// IsInput is set for one that the spec supplies in place of the one that the operator would make.
	IsInput bool
}

// secretTemplate writes a field as {spec.secretName}. The first name whose fields all exist counts.
type secretTemplate struct {
	// Supplied names come before the others, and are those of a Secret that someone else makes.
	Supplied  []string `json:"supplied"`
	Name      []string `json:"name"`
	Namespace string   `json:"namespace"`
	Keys      []string `json:"keys"`
}

// Secrets lists what an object's operator makes of it. The first is the one that applications read.
func Secrets(object *unstructured.Unstructured) (secrets []Produced) {
	s := subject{Unstructured: object}
	for _, rule := range rulesFor(s.kind()) {
		for _, template := range rule.Secrets {
			secret := Produced{Namespace: cmp.Or(s.fill(template.Namespace), s.GetNamespace()), Keys: template.Keys}
			supplied := s.fillFirst(template.Supplied)
			secret.Name = cmp.Or(supplied, s.fillFirst(template.Name))
			secret.IsInput = supplied != ""
			if secret.Name != "" {
				secrets = append(secrets, secret)
			}
		}
	}
	return secrets
}

var placeholder = regexp.MustCompile(`\{[^{}]+\}`)

func (s subject) fillFirst(templates []string) (filled string) {
	for _, template := range templates {
		filled = cmp.Or(filled, s.fill(template))
	}
	return filled
}

// fill replaces each {field} of a template. It returns "" when a field is missing.
func (s subject) fill(template string) string {
	complete := true
	filled := placeholder.ReplaceAllStringFunc(template, func(field string) string {
		text := s.text(strings.Split(strings.Trim(field, "{}"), ".")...)
		complete = complete && text != ""
		return text
	})
	if !complete {
		return ""
	}
	return filled
}
