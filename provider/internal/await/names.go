package await

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// noteNames keeps the names that a wait's reasons may hold from being masked.
func (s *session) noteNames(judged *unstructured.Unstructured) {
	names := s.waiter.publicNames()
	if s.wait.Secret != nil {
		names.Add(s.wait.Secret.ID.Phrases()...)
	}
	names.Add(s.wait.Target.Phrases()...)
	if judged != nil && s.wait.Target.Name == "" {
		// With a selector, a reason starts with the name of the match.
		names.Add("\n" + judged.GetName() + ": ")
	}
	s.waiter.noteNamesOf(judged)
	for _, pod := range s.known.pods {
		s.waiter.noteNamesOf(pod)
	}
}

// noteNamesOf keeps the names of a live object, which may be nil, and of its containers from being masked.
func (w *Waiter) noteNamesOf(object *unstructured.Unstructured) {
	if object == nil {
		return
	}
	id := manifest.Identify(object)
	w.publicNames().Add(id.Phrases()...)
	if !id.Is(manifest.Pod) {
		return
	}
	w.publicNames().Add("kubectl delete pod " + id.Name)
	for _, field := range []string{"initContainers", "containers"} {
		for _, container := range value.Items(object.Object, "spec", field) {
			w.publicNames().Add(fmt.Sprintf("container %q of Pod %s", value.Text(container, "name"), id.Name))
		}
	}
}

func (w *Waiter) publicNames() *redact.PublicNames { return w.Outlet.Secrets.Public() }
