package cluster

import (
	"context"
	"errors"
	"io"
	"math"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// How long an error is worth retrying.
const (
	UntilTimeout = time.Duration(math.MaxInt64)
	// briefly covers what a controller or another resource is about to supply.
	briefly = 30 * time.Second
	// momentarily covers a role that was just granted, and a token that renews on a 401.
	momentarily = 2 * time.Second
)

// Patience says for how long a request that keeps failing with err is worth repeating.
func (c *Client) Patience(err error) time.Duration {
	if noKind, ok := errors.AsType[NoKindError](err); ok {
		if noKind.isFinal() {
			return 0
		}
		return UntilTimeout
	}
	status, answered := errors.AsType[*apierrors.StatusError](err)
	switch {
	case errors.Is(err, errStaleKind):
		return UntilTimeout
	case answered:
		return statusPatience(status)
	case IsUnreachable(err) && c.Answered():
		return UntilTimeout
	case IsUnreachable(err):
		return briefly
	}
	return 0
}

func statusPatience(err *apierrors.StatusError) time.Duration {
	// A webhook chooses its own status code, and a schema error comes as a 500, so the text goes first.
	switch {
	case mentions(err, "denied the request", "denied request", "failed to create typed patch object"), IsFieldConflict(err):
		return 0
	case mentions(err, "failed calling webhook", "conversion webhook for"):
		return UntilTimeout
	case mentions(err, "error looking up service account", "status unknown for quota"):
		return briefly
	}
	switch err.ErrStatus.Code {
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return UntilTimeout
	case http.StatusNotFound, http.StatusConflict, http.StatusInternalServerError:
		return briefly
	case http.StatusUnauthorized:
		return momentarily
	}
	if IsNotPermitted(err) {
		return momentarily
	}
	return 0
}

// IsUnreachable reports whether the server gave no answer. A bad certificate or credential plugin is not that.
func IsUnreachable(err error) bool {
	if _, answered := errors.AsType[*apierrors.StatusError](err); answered || err == nil {
		return false
	}
	network, isNetwork := errors.AsType[*net.OpError](err)
	return (isNetwork && network.Op != "remote error") ||
		errors.Is(err, context.DeadlineExceeded) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		mentions(err, "http2:", "stream error", "TLS handshake timeout", "server closed idle connection")
}

// isOutage reports whether any other request would fare no better just now.
func isOutage(err error) bool {
	return IsUnreachable(err) || apierrors.IsTooManyRequests(err) || apierrors.IsServiceUnavailable(err)
}

// IsNotPermitted reports whether RBAC refused a request. An admission refusal is a 403 too.
func IsNotPermitted(err error) bool {
	return apierrors.IsForbidden(err) && !mentions(err, "denied", "is being terminated", "quota", "violates PodSecurity")
}

// IsRefusal reports whether a write certainly did not land.
func IsRefusal(err error) bool {
	status, answered := errors.AsType[*apierrors.StatusError](err)
	return errors.Is(err, errStaleKind) ||
		(answered && (status.ErrStatus.Code < http.StatusInternalServerError || mentions(err, "webhook", "failed to create typed")))
}

// IsSchemaError reports whether an object does not fit the schema of its kind.
func IsSchemaError(err error) bool {
	return (apierrors.IsInvalid(err) || mentions(err, "failed to create typed patch object")) && !mentions(err, "denied")
}

// IsFieldConflict reports whether another manager owns a field that an apply would change.
func IsFieldConflict(err error) bool {
	return apierrors.HasStatusCause(err, metav1.CauseTypeFieldManagerConflict)
}

func conflictsOnlyOver(err error, field string) bool {
	status, _ := errors.AsType[*apierrors.StatusError](err)
	return IsFieldConflict(err) && !slices.ContainsFunc(status.ErrStatus.Details.Causes, func(cause metav1.StatusCause) bool { return cause.Field != field })
}

// IsImmutable reports whether an update was refused for changing what only a new object may have.
func IsImmutable(err error) bool {
	return apierrors.IsInvalid(err) && mentions(err,
		"immutable", "may not change", "cannot change", "may not be changed", "are forbidden")
}

// Refusal is what the error of a dry run says of the real write.
type Refusal int

// The refusals.
const (
	// Other errors would meet the real write as well, or say nothing of it.
	Other Refusal = iota
	// MayPass is for want of something that is yet to come: a kind, a Namespace, a webhook's backend, a free port.
	MayPass
	Invalid
	// Denied is the word of a webhook, a policy, a quota or RBAC.
	Denied
)

// Classify sorts the error of a dry run.
func Classify(err error) Refusal {
	noKind, isNoKind := errors.AsType[NoKindError](err)
	switch {
	case mentions(err, "denied the request", "denied request"):
		return Denied
	case (isNoKind && !noKind.isFinal()) || IsKindWithdrawn(err) || apierrors.IsNotFound(err),
		mentions(err, "failed calling webhook", "conversion webhook for", "does not support dry run", "error looking up service account", "status unknown for quota", "is being terminated",
			"already allocated", "while custom resource definition is terminating", "dryRun is not supported"):
		return MayPass
	case apierrors.IsForbidden(err):
		return Denied
	case IsSchemaError(err) || apierrors.IsBadRequest(err):
		return Invalid
	}
	return Other
}

func mentions(err error, phrases ...string) bool {
	return err != nil && slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(err.Error(), phrase) })
}
