package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Kind is a kind as the server serves it.
type Kind struct {
	Name              string
	Resource          schema.GroupVersionResource
	Namespaced        bool
	StatusSubresource bool
	// Stored is false for kinds such as PodMetrics, which deleting a Namespace cannot lose.
	Stored bool
}

// Place corrects an identity whose group or scope was a guess.
func (k Kind) Place(id manifest.ID) manifest.ID {
	id.Group = k.Resource.Group
	if !k.Namespaced {
		id.Namespace = ""
	}
	return id
}

// NoKindError means that the server said that it does not serve a kind. It never stands for "no answer".
type NoKindError struct {
	Target manifest.Target
	// Meant is a kind of the same group whose name is the target's but for its case, or its plural. It is "" if
	// there is none.
	Meant string
}

func (e NoKindError) Error() string {
	kind := e.Target.GroupKind().String()
	if e.Target.Version != "" && !e.Target.AnyVersion {
		version := schema.GroupVersion{Group: e.Target.Group, Version: e.Target.Version}
		kind = fmt.Sprintf("%s in %s", e.Target.Kind, version)
	}
	if e.Meant != "" {
		return fmt.Sprintf("there is no kind %s; did you mean %s?", kind, e.Meant)
	}
	if e.isFinal() {
		return "kind never appeared: Kubernetes has no " + kind
	}
	return "kind " + kind + " is not served yet: no CRD has it in that version"
}

// isFinal is true in Kubernetes' own groups, to which no CRD adds a kind.
func (e NoKindError) isFinal() bool {
	return e.Meant != "" || (!e.Target.AnyGroup && manifest.IsBuiltIn(e.Target.Group))
}

// IsMisspelt reports whether an error says that the server has the kind under a name that differs only in form.
func IsMisspelt(err error) bool {
	missing, _ := errors.AsType[NoKindError](err)
	return missing.Meant != ""
}

// noKind returns the error for a target whose kind is not among some kinds.
func noKind(target manifest.Target, kinds []Kind) NoKindError {
	for _, kind := range kinds {
		if strings.EqualFold(target.Kind, kind.Name) || strings.EqualFold(target.Kind, kind.Resource.Resource) {
			return NoKindError{target, kind.Name}
		}
	}
	return NoKindError{Target: target}
}

// Kind finds the kind of a target. A miss always asks the server again.
func (c *Client) Kind(ctx context.Context, target manifest.Target) (Kind, error) {
	if target.AnyGroup {
		return c.kindInAnyGroup(ctx, target)
	}
	if target.Version != "" {
		kind, err := c.kindInVersion(ctx, target, target.Version)
		if !target.AnyVersion || !IsNoKind(err) || IsMisspelt(err) {
			return kind, err
		}
	}
	versions, err := c.servedVersions(ctx, target.Group)
	if err != nil {
		return Kind{}, err
	}
	for _, version := range versions {
		if kind, err := c.kindInVersion(ctx, target, version); !IsNoKind(err) || IsMisspelt(err) {
			return kind, err
		}
	}
	return Kind{}, NoKindError{Target: target}
}

// discover reads a discovery document, and makes sure that it is one.
func (c *Client) discover(ctx context.Context, path, kind string, into runtime.Object) error {
	return c.read(ctx, func(ctx context.Context) error {
		result := c.discovery.RESTClient().Get().AbsPath(path).Do(ctx)
		if err := result.Error(); Is(err, NotFound) {
			return fmt.Errorf("%s is not found, so this may not be a Kubernetes API server: %w", path, err)
		} else if err != nil {
			return err
		}
		body, _ := result.Raw()
		if json.Unmarshal(body, into) != nil || into.GetObjectKind().GroupVersionKind().Kind != kind {
			return fmt.Errorf("the answer for %s is not an %s; a gateway may have answered in its place", path, kind)
		}
		return nil
	})
}

func kindsOf(groupVersion schema.GroupVersion, resources []metav1.APIResource) []Kind {
	var kinds []Kind
	for _, resource := range resources {
		if strings.Contains(resource.Name, "/") {
			continue
		}
		kinds = append(kinds, Kind{
			Name:       resource.Kind,
			Resource:   groupVersion.WithResource(resource.Name),
			Namespaced: resource.Namespaced,
			Stored:     slices.Contains(resource.Verbs, "list") && slices.Contains(resource.Verbs, "delete"),
			StatusSubresource: slices.ContainsFunc(resources, func(other metav1.APIResource) bool {
				return other.Name == resource.Name+"/status"
			}),
		})
	}
	return kinds
}

// AllKinds returns one version of every kind. When a group does not answer, it returns the rest and an error.
func (c *Client) AllKinds(ctx context.Context) (kinds []Kind, err error) {
	err = c.read(ctx, func(ctx context.Context) error {
		lists, err := c.discovery.ServerPreferredResourcesWithContext(ctx)
		for _, list := range lists {
			groupVersion, _ := schema.ParseGroupVersion(list.GroupVersion)
			kinds = append(kinds, kindsOf(groupVersion, list.APIResources)...)
		}
		return err
	})
	// client-go passes over a 404 for the core group.
	if err == nil && !slices.ContainsFunc(kinds, func(kind Kind) bool { return kind.Resource.Group == "" }) {
		return nil, errStaleKind
	}
	return kinds, err
}

func (c *Client) kindInAnyGroup(ctx context.Context, target manifest.Target) (Kind, error) {
	kinds, err := c.AllKinds(ctx)
	if err != nil && !IsPartialDiscovery(err) {
		return Kind{}, err
	}
	missing := noKind(target, kinds)
	kinds = slices.DeleteFunc(kinds, func(kind Kind) bool { return kind.Name != target.Kind })
	switch len(kinds) {
	case 0:
		return Kind{}, missing
	case 1:
		target.Group = kinds[0].Resource.Group
		return c.kindInVersion(ctx, target, kinds[0].Resource.Version)
	}
	return Kind{}, fmt.Errorf("both %s and %s have a kind %s; set apiVersion",
		kinds[0].Resource.GroupVersion(), kinds[1].Resource.GroupVersion(), target.Kind)
}

// IsPartialDiscovery reports whether AllKinds has failed only for some groups, as when an aggregated API is down.
func IsPartialDiscovery(err error) bool { return discovery.IsGroupDiscoveryFailedError(err) }
