package cluster

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Class is what an error means to a caller. Classify is the only place that tells errors apart.
type Class int

// The classes.
const (
	// Other is no error, or one of which nothing more is known.
	Other Class = iota

	// Unreachable means that the server gave no answer. A bad certificate is not that.
	Unreachable
	Throttled
	// Unavailable is a 502, 503 or 504, and ServerError a 500.
	Unavailable
	ServerError

	// KindMissing is a kind that a CRD may yet add, and KindUnknown one that Kubernetes' own groups lack.
	KindMissing
	KindUnknown
	// KindWithdrawn is a kind that discovery listed, and that is not, or is no longer, served.
	KindWithdrawn

	// LoginFailed and LoginPending are about the credential plugin. Unauthenticated is the server's 401.
	LoginFailed
	LoginPending
	Unauthenticated
	// NotPermitted is RBAC's refusal.
	NotPermitted
	MethodNotAllowed

	NotFound
	AlreadyExists
	// Conflict is a failed precondition. FieldConflict means that another manager owns a field that would change.
	Conflict
	FieldConflict

	// Denied is the word of a webhook, an admission policy or Pod security.
	Denied
	QuotaExceeded
	// WebhookDown is an admission or conversion webhook that does not answer.
	WebhookDown
	// AdmissionPending is for want of what a controller is about to supply: a ServiceAccount, or a quota's status.
	AdmissionPending
	// Terminating means that the object's Namespace or CRD is being deleted.
	Terminating
	DryRunUnsupported

	// Invalid is an object that does not fit the schema of its kind.
	Invalid
	// ManagedInOtherVersion is an object that does not fit the schema of a version that its managedFields name.
	ManagedInOtherVersion
	// AlreadyAllocated is a Service's port or address that some Service has.
	AlreadyAllocated
	BadRequest
	// Refused is any other answer below 500.
	Refused
)

// Classify returns the class of an error from a Client.
func Classify(err error) Class {
	if noKind, ok := errors.AsType[NoKindError](err); ok {
		if noKind.isFinal() {
			return KindUnknown
		}
		return KindMissing
	}
	if login, ok := errors.AsType[LoginError](err); ok {
		if login.Cause == nil {
			return LoginPending
		}
		return LoginFailed
	}
	if answer, ok := errors.AsType[*apierrors.StatusError](err); ok {
		return cmp.Or(classifyByCauses(answer), classifyByMessage(answer.ErrStatus), classifyByCode(answer))
	}
	switch {
	case errors.Is(err, errStaleKind):
		return KindWithdrawn
	case gotNoAnswer(err):
		return Unreachable
	}
	return Other
}

func classifyByCauses(answer *apierrors.StatusError) Class {
	switch {
	case apierrors.HasStatusCause(answer, metav1.CauseTypeFieldManagerConflict):
		return FieldConflict
	case apierrors.HasStatusCause(answer, namespaceTerminatingCause):
		return Terminating
	case slices.Contains(RefusedFields(answer), "metadata.uid"):
		// The object is a namesake of the one that the apply was for.
		return Conflict
	}
	return Other
}

const namespaceTerminatingCause metav1.CauseType = "NamespaceTerminating"

// messages are the answers that have no reason or cause of their own. Each pattern is tied to the place where the
// server writes it, so that no name or value in the message can match.
var messages = []struct {
	pattern *regexp.Regexp
	class   Class
}{
	// A webhook chooses its own code and reason.
	{regexp.MustCompile(`^admission webhook "[^"]*" denied the request`), Denied},
	{regexp.MustCompile(`^admission webhook "[^"]*" does not support dry run`), DryRunUnsupported},
	{regexp.MustCompile(`^dryRun is not supported`), DryRunUnsupported},
	{regexp.MustCompile(`^(Internal error occurred: )?failed calling webhook`), WebhookDown},
	// Server-side apply reports a schema error as a 500.
	{regexp.MustCompile(`^failed to create typed patch object`), Invalid},
	{regexp.MustCompile(`^(errors:\s+)?\.\S+: field not declared in schema`), ManagedInOtherVersion},
	{regexp.MustCompile(`^failed to prune fields: (failed add back owned items: )?failed to convert .*` +
		`field not declared in schema`), ManagedInOtherVersion},
	{forbiddenBecause(`ValidatingAdmissionPolicy .* denied request|violates PodSecurity`), Denied},
	{forbiddenBecause(`exceeded quota: |insufficient quota `), QuotaExceeded},
	{forbiddenBecause(`failed quota: `), Denied},
	{forbiddenBecause(`error looking up service account |status unknown for quota: `), AdmissionPending},
	{regexp.MustCompile(`not allowed while custom resource definition is terminating$`), Terminating},
}

func forbiddenBecause(reasons string) *regexp.Regexp {
	return regexp.MustCompile(`^\S+( "[^"]*")? is forbidden: (` + reasons + `)`)
}

func classifyByMessage(status metav1.Status) Class {
	for _, known := range messages {
		if known.pattern.MatchString(status.Message) {
			return known.class
		}
	}
	if status.Code == http.StatusInternalServerError && strings.Contains(status.Message, "conversion webhook for") {
		return WebhookDown
	}
	return Other
}

func classifyByCode(answer *apierrors.StatusError) Class {
	code := answer.ErrStatus.Code
	switch code {
	case http.StatusBadRequest:
		return BadRequest
	case http.StatusUnauthorized:
		return Unauthenticated
	case http.StatusForbidden:
		return NotPermitted
	case http.StatusNotFound:
		return NotFound
	case http.StatusMethodNotAllowed:
		return MethodNotAllowed
	case http.StatusConflict:
		if apierrors.IsAlreadyExists(answer) {
			return AlreadyExists
		}
		return Conflict
	case http.StatusUnprocessableEntity:
		if slices.ContainsFunc(causesOf(answer), isAllocationFailure) {
			return AlreadyAllocated
		}
		return Invalid
	case http.StatusTooManyRequests:
		return Throttled
	case http.StatusInternalServerError:
		return ServerError
	case http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return Unavailable
	}
	if code < http.StatusInternalServerError {
		return Refused
	}
	return Other
}

func causesOf(err error) []metav1.StatusCause {
	answer, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok || answer.ErrStatus.Details == nil {
		return nil
	}
	return answer.ErrStatus.Details.Causes
}

// RefusedFields lists the fields that the causes of an error name.
func RefusedFields(err error) (fields []string) {
	for _, cause := range causesOf(err) {
		fields = append(fields, cause.Field)
	}
	return fields
}

func isAllocationFailure(cause metav1.StatusCause) bool {
	return strings.HasSuffix(cause.Message, "is already allocated")
}

// droppedConnection matches the errors that net/http and http2 give no type to.
// Of a proxy's refusal to CONNECT, they keep only the text of its status.
var droppedConnection = regexp.MustCompile(`http2:|stream error|TLS handshake timeout|server closed idle connection|` +
	`(?i)^(Bad Gateway|Service (Temporarily )?Unavailable|Gateway Time-?out|Too Many Requests)$`)

func gotNoAnswer(err error) bool {
	if network, ok := errors.AsType[*net.OpError](err); ok && network.Op != "remote error" {
		return true
	}
	if request, ok := errors.AsType[*url.Error](err); ok {
		// The URL holds names.
		err = request.Err
	}
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		(err != nil && droppedConnection.MatchString(err.Error()))
}

// Is reports whether an error is of one of the classes.
func Is(err error, classes ...Class) bool { return slices.Contains(classes, Classify(err)) }

// IsNoKind reports whether the server said that it does not serve a kind.
func IsNoKind(err error) bool { return Is(err, KindMissing, KindUnknown) }

// MayHaveLanded reports whether a write that ended with err, which may be nil, can have been stored.
func MayHaveLanded(err error) bool { return Is(err, Other, Unreachable, Unavailable, ServerError) }

// isOutage reports whether any other request would fare no better just now.
func isOutage(err error) bool {
	return Is(err, Unreachable, Throttled, Unavailable, LoginFailed, LoginPending)
}

// isBarred reports whether a verb, such as list or watch, is closed to this user on this kind.
func isBarred(err error) bool { return Is(err, NotPermitted, MethodNotAllowed) }

// saysImmutable matches the ways in which a webhook or a policy says that a field is fixed.
var saysImmutable = regexp.MustCompile(`immutable|may not change|cannot change|may not be changed|are forbidden`)

// MayBeImmutable reports whether an update may have been refused for changing what only a new object can have.
// No cause says that, so the proof is that the server would create the object. A denial counts only if it says so:
// to delete and create an object must not be a way around a policy on updates.
func MayBeImmutable(err error) bool {
	if !apierrors.IsInvalid(err) {
		return false
	}
	return Is(err, Invalid) || (Is(err, Denied) && saysImmutable.MatchString(err.Error()))
}

func conflictsOnlyOver(err error, annotations ...string) bool {
	isAnother := func(cause metav1.StatusCause) bool {
		return !slices.Contains(annotations, strings.TrimPrefix(cause.Field, ".metadata.annotations."))
	}
	return Is(err, FieldConflict) && !slices.ContainsFunc(causesOf(err), isAnother)
}
