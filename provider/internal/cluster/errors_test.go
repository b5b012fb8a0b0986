package cluster

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

func answer(code int32, message string, causes ...metav1.StatusCause) error {
	return &apierrors.StatusError{ErrStatus: metav1.Status{
		Code: code, Message: message, Details: &metav1.StatusDetails{Causes: causes},
	}}
}

func forbidden(name, reason string) error {
	return apierrors.NewForbidden(schema.GroupResource{Resource: "pods"}, name, errors.New(reason))
}

func invalid(name, path, detail string) error {
	return apierrors.NewInvalid(manifest.Service, name, field.ErrorList{field.Invalid(field.NewPath(path), 1, detail)})
}

func TestAnErrorIsClassifiedByItsStatusAndNeverByAName(t *testing.T) {
	const cannot = `User "ci" cannot get resource "pods" in API group "" in the namespace "quota-denied"`
	widget := manifest.Target{ID: manifest.ID{Group: "example.com", Kind: "Widget"}}
	for _, test := range []struct {
		err  error
		want Class
	}{
		{nil, Other},
		{&url.Error{Err: LoginError{Cause: io.EOF}}, LoginFailed},
		{&url.Error{Err: LoginError{}}, LoginPending},
		{&url.Error{Err: errors.New("Service Unavailable")}, Unreachable},
		{&url.Error{Err: errors.New("Proxy Authentication Required")}, Other},
		{&url.Error{URL: "https://k8s/http2:", Err: errors.New("x509: unknown authority")}, Other},
		{&url.Error{Err: &net.OpError{Op: "remote error", Err: errors.New("tls: bad certificate")}}, Other},
		{&url.Error{Err: &net.OpError{Op: "dial", Err: errors.New("connection refused")}}, Unreachable},
		{&url.Error{Err: errors.New("http2: client connection lost")}, Unreachable},
		{fmt.Errorf("waits for it: %w", NoKindError{Target: widget}), KindMissing},
		{NoKindError{Target: manifest.Target{ID: manifest.ID{Group: "apps", Kind: "Widget"}}}, KindUnknown},
		{forbidden("denied", cannot), NotPermitted},
		{forbidden("", cannot), NotPermitted},
		{forbidden("web", "exceeded quota: compute, requested: pods=1"), QuotaExceeded},
		{forbidden("web", `violates PodSecurity "restricted:latest"`), Denied},
		{forbidden("web", "error looking up service account shop/web"), AdmissionPending},
		{answer(422, `pods "a" is forbidden: ValidatingAdmissionPolicy 'p' with binding 'b' denied request`), Denied},
		{answer(500, `admission webhook "a.example.com" denied the request: no`), Denied},
		{answer(500, `Internal error occurred: failed calling webhook "a.example.com"`), WebhookDown},
		{answer(500, "failed to create typed patch object (shop/a; /v1, Kind=Pod): .spec.nope"), Invalid},
		{answer(403, "", metav1.StatusCause{Type: namespaceTerminatingCause}), Terminating},
		{answer(409, "", metav1.StatusCause{Type: metav1.CauseTypeFieldManagerConflict}), FieldConflict},
		{answer(409, ""), Conflict},
		{invalid("failed calling webhook", "spec.type", "must be a type"), Invalid},
		{invalid("web", "spec.ports[0].nodePort", "provided port is already allocated"), AlreadyAllocated},
		{answer(429, ""), Throttled},
		{answer(502, ""), Unavailable},
		{answer(413, ""), Refused},
	} {
		require.Equal(t, test.want, Classify(test.err), "%v", test.err)
	}
}

func TestADenialIsNoGroundForRecreatingUnlessItSaysSo(t *testing.T) {
	denial := func(message string) error {
		return &apierrors.StatusError{ErrStatus: metav1.Status{
			Code: 422, Reason: metav1.StatusReasonInvalid,
			Message: `admission webhook "a" denied the request: ` + message,
		}}
	}
	require.True(t, MayBeImmutable(invalid("web", "spec.zone", "failed rule: self == oldSelf")))
	require.True(t, MayBeImmutable(denial("the class is immutable")))
	require.False(t, MayBeImmutable(denial("no updates during the freeze")))
	require.False(t, MayBeImmutable(invalid("web", "metadata.uid", "field is immutable")))
	require.False(t, MayBeImmutable(answer(500, "failed to create typed patch object")))
}
