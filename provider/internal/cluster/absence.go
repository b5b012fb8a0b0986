package cluster

import (
	"context"
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// A 404 may come from a gateway or a proxy, and then says nothing of the cluster. So an object is gone only on
// a Status that names it, and a group or a version only when the server's list of groups lacks it.

// errStaleKind is a 404 that is not about an object.
var errStaleKind = errors.New("got a 404 that is not about the object: " +
	"its kind is not served just now, or a gateway has answered in the server's place")

// checkServed tells a 404 about one object from any other.
func (c *Client) checkServed(kind Kind, err error) error {
	if Is(err, NotFound) && missingName(err) == "" {
		c.forgetGroup(kind.Resource.Group)
		return errStaleKind
	}
	return err
}

// isGone reports whether an error is the server's word that the object with a name does not exist.
func isGone(err error, name string) bool { return Is(err, NotFound) && missingName(err) == name }

// missingName returns the name in the Status of a 404. It is "" where client-go has made the Status up.
func missingName(err error) string {
	answer, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok || answer.ErrStatus.Details == nil || apierrors.IsUnexpectedServerError(err) {
		return ""
	}
	return answer.ErrStatus.Details.Name
}

// servedVersions lists those of a group, the preferred one first. It is empty for a group that the server lacks.
func (c *Client) servedVersions(ctx context.Context, group string) ([]string, error) {
	if group == "" {
		return []string{"v1"}, nil
	}
	var list metav1.APIGroupList
	if err := c.discover(ctx, "/apis", "APIGroupList", &list); err != nil {
		return nil, err
	}
	var versions []string
	for _, served := range list.Groups {
		if served.Name != group {
			continue
		}
		for _, version := range served.Versions {
			versions = append(versions, version.Version)
		}
	}
	return versions, nil
}

// confirmNotServed returns nil if a group and version whose discovery has answered 404 is really not served.
func (c *Client) confirmNotServed(ctx context.Context, groupVersion schema.GroupVersion) error {
	versions, err := c.servedVersions(ctx, groupVersion.Group)
	if err == nil && slices.Contains(versions, groupVersion.Version) {
		return errStaleKind
	}
	return err
}
