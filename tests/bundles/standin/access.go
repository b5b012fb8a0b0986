package standin

import (
	"context"
	"fmt"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

// account is a ServiceAccount.
type account struct{ namespace, name string }

func accountOf(pod *corev1.Pod) account { return account{pod.Namespace, pod.Spec.ServiceAccountName} }

// checkAccess asks the API server, and returns an error unless one of the accounts may do one of the actions.
func (w *World) checkAccess(
	ctx context.Context, accounts sets.Set[account], actions ...authorizationv1.ResourceAttributes,
) error {
	for account := range accounts {
		for _, action := range actions {
			review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
				User:               "system:serviceaccount:" + account.namespace + ":" + account.name,
				Groups:             []string{"system:serviceaccounts", "system:serviceaccounts:" + account.namespace},
				ResourceAttributes: &action,
			}}
			if err := w.client.Create(ctx, review); err != nil {
				return err
			}
			if review.Status.Allowed {
				return nil
			}
		}
	}
	return fmt.Errorf("no Pod that is far enough along may %s %s", actions[0].Verb, actions[0].Resource)
}

// checkWriter returns an error unless one of the accounts may change a live object, or one of these subresources.
func (w *World) checkWriter(
	ctx context.Context, accounts sets.Set[account], live *unstructured.Unstructured, subresources ...string,
) error {
	kind := live.GroupVersionKind()
	mapping, err := w.client.RESTMapper().RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		return err
	}
	var actions []authorizationv1.ResourceAttributes
	for _, subresource := range append(subresources, "") {
		for _, verb := range []string{"update", "patch"} {
			actions = append(actions, authorizationv1.ResourceAttributes{
				Verb:        verb,
				Group:       kind.Group,
				Resource:    mapping.Resource.Resource,
				Subresource: subresource,
				Namespace:   live.GetNamespace(),
				Name:        live.GetName(),
			})
		}
	}
	return w.checkAccess(ctx, accounts, actions...)
}
