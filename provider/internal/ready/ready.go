// Package ready judges one version of an object: ready, pending or failed, and why.
//
// It is pure, and so it cannot know how long a state has lasted. Where that matters, the verdict says what
// its caller must time.
package ready

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// State is the outcome of a judgement.
type State int

// The states. The zero value is Pending, so that nothing is ready by default.
const (
	Pending State = iota
	Ready
	Failed
)

func (s State) String() string { return [...]string{"pending", "ready", "failed"}[s] }

// Verdict is a State with its evidence.
type Verdict struct {
	State  State
	Reason string
	// Failures lists every failure that holds or is dormant. One holds when State is Failed.
	Failures []Failure
	// Values holds the results of Check.Extract, when State is Ready.
	Values map[string]any
	// Uptimes must all have passed before Ready counts.
	Uptimes []Uptime
	// IsUndated marks a verdict on the very status that the object had before this run changed its spec, where no
	// generation says that it is old. The operator may have yet to react, or have nothing new to say.
	IsUndated bool
	// ByGeneralRule marks one that only the words of an unknown operator's status have decided.
	ByGeneralRule bool
}

// Failure is one ground for a Failed verdict.
type Failure struct {
	// Clause stays the same for as long as the failure holds.
	Clause string
	Reason string
	// Grace is how long it must hold before it counts.
	Grace time.Duration
	// Dormant keeps the clock of a failure that comes and goes, as a crash loop does. It neither starts it nor counts.
	Dormant bool
	// Unmet is what was being waited for, where Reason is about something else.
	Unmet string
	// Fixable marks a failure that another object could end, as a database ends the crashes of its client.
	Fixable bool
	// Retry is nil unless the failure is that of a try, and the kubelet will make another.
	Retry *Retry
	// StuckPod is nil unless deleting that Pod would end the failure.
	StuckPod *unstructured.Unstructured
	// Next is what the user can do about it, where there is more to say than "fix the cause".
	Next string
}

// Check is what the user asks of an object. The zero value is the built-in check.
type Check struct {
	ReadyWhen, FailWhen []Predicate
	// FailAfter is nil for the defaults: none for FailWhen, and a grace for what often recovers.
	FailAfter        *time.Duration
	Extract          map[string]*Expression
	IgnoreGeneration bool
	// IgnoreDeadline leaves a Deployment that has passed its progress deadline to the timeout.
	IgnoreDeadline bool
	// DeclaresStatus is set when the manifest has a status. With no status subresource, that is plain data.
	DeclaresStatus bool
	// TargetIsDeclared is set for an autoscaler whose target is in the same set, and so is no typo.
	TargetIsDeclared bool
	// Settle is how long a container with no readiness probe must have been up, or zero.
	Settle time.Duration
}

// Facts are what the object itself does not tell.
type Facts struct {
	// BuiltIn is true for the kinds that Kubernetes itself serves.
	BuiltIn bool
	// StatusSubresource is true for kinds that are made for a controller to report on.
	StatusSubresource bool
	// Definition is what the kind's CRD says, where that was read.
	Definition Definition
	// BindsLate explains why a claim may stay unbound until a Pod uses it. It is empty otherwise.
	BindsLate string
	// Pods are those of a workload's current revision. OtherPods are older, or on their way out.
	Pods, OtherPods []*unstructured.Unstructured
	// PodRefusal is the message of the latest event that says a Pod could not be created, or "".
	PodRefusal string
	// AtStart is the object as the wait first saw it, or nil.
	AtStart *unstructured.Unstructured
	// BeforeUpdate is the object as it was when this run changed its spec, or nil.
	BeforeUpdate *unstructured.Unstructured
	// Followed is the object that the function of that name points at, or nil.
	Followed *unstructured.Unstructured

	failAfter        *time.Duration
	targetIsDeclared bool
}

func (f Facts) graceOr(usual time.Duration) time.Duration { return *cmp.Or(f.failAfter, &usual) }

// Judge returns the verdict for an object that apimachinery decoded.
func (c Check) Judge(object *unstructured.Unstructured, facts Facts) Verdict {
	if object.GetDeletionTimestamp() != nil {
		return pending("is being deleted")
	}
	subject := subject{object, !c.IgnoreGeneration}
	facts.failAfter = c.FailAfter
	facts.targetIsDeclared = c.TargetIsDeclared
	if subject.kind() == "Pod" {
		facts.Pods = []*unstructured.Unstructured{object}
	}
	verdict := c.judge(subject, facts)
	verdict.IsUndated = verdict.State != Pending && c.readsStatus(subject, facts) && subject.keepsStatus(facts)
	return verdict
}

// readsStatus reports whether a custom resource's status has a say in its verdict.
func (c Check) readsStatus(subject subject, facts Facts) bool {
	switch {
	case facts.BuiltIn || c.NeedsOnlyExistence() || (c.DeclaresStatus && !facts.StatusSubresource):
		return false
	case len(c.ReadyWhen) > 0:
		return true
	case subject.operatorRule() != nil:
		return !subject.isPassive()
	}
	return facts.expectsStatus()
}

func (c Check) judge(subject subject, facts Facts) Verdict {
	if verdict := c.Failures(subject.Unstructured); verdict.State == Failed {
		return verdict
	}
	lag := subject.lag()
	switch {
	case len(c.ReadyWhen) == 0 && !facts.BuiltIn && subject.isPassive():
		return c.extract(subject, readyIf(true, "no controller reports on it"))
	case len(c.ReadyWhen) == 0 && c.DeclaresStatus && !facts.BuiltIn && !facts.StatusSubresource &&
		subject.operatorRule() == nil:
		return c.extract(subject, readyIf(true, "its status is data that the manifest declares"))
	case lag != "" && c.NeedsOnlyExistence():
		return readyIf(true, "exists")
	case lag != "":
		return pending(lag).with(c.suspension(subject, facts)...)
	}
	switch verdict := c.readiness(subject, facts); verdict.State {
	case Ready:
		if c.Settle > 0 && !c.NeedsOnlyExistence() && NeedsSettling(subject.Unstructured) {
			verdict = c.withSettling(verdict, subject, facts)
		}
		if verdict.State != Ready {
			return verdict
		}
		return c.extract(subject, verdict)
	case Pending:
		return c.withPods(verdict, subject, facts).with(c.deadEnds(subject, facts)...)
	default:
		return verdict
	}
}

// AssumeReady passes a custom resource that has no status at all, as far as its values can be extracted.
// It returns false for any other object.
func (c Check) AssumeReady(object *unstructured.Unstructured, facts Facts) (Verdict, bool) {
	status := object.Object["status"]
	fields, isMap := status.(map[string]any)
	if facts.BuiltIn || object.GetDeletionTimestamp() != nil || len(fields) > 0 || (status != nil && !isMap) {
		return Verdict{}, false
	}
	return c.extract(subject{Unstructured: object}, readyIf(true, "is assumed ready")), true
}

// NeedsDefinition reports whether the CRD of a custom resource has a say in its verdict.
func (c Check) NeedsDefinition(object *unstructured.Unstructured) bool {
	return len(c.ReadyWhen) == 0 && subject{Unstructured: object}.operatorRule() == nil
}

// Failures judges by failWhen alone, which is all there is to ask of an object that is awaited to go.
func (c Check) Failures(object *unstructured.Unstructured) Verdict {
	if current, isAny := (subject{object, !c.IgnoreGeneration}).currentPart(); isAny {
		return c.failures(current)
	}
	return Verdict{}
}

// NeedsOnlyExistence reports whether the check is `readyWhen: ["true"]`.
func (c Check) NeedsOnlyExistence() bool {
	return len(c.ReadyWhen) > 0 && len(c.Extract) == 0 &&
		!slices.ContainsFunc(c.ReadyWhen, func(p Predicate) bool { return p.text != "true" })
}

func (c Check) failures(subject subject) Verdict {
	var failures []Failure
	for _, predicate := range c.FailWhen {
		switch result := predicate.test(subject); {
		case result.broken:
			return failed(0, "failWhen "+predicate.String()+" "+result.seen)
		case result.holds:
			clause := join(": ", "failWhen "+predicate.String()+" holds", result.seen)
			failures = append(failures, Failure{
				Clause: predicate.text,
				Reason: join("; ", clause, subject.message(result.seen)),
				Grace:  value.Or(c.FailAfter, 0),
			})
		}
	}
	if len(failures) == 0 {
		return Verdict{}
	}
	return Verdict{State: Failed, Reason: failures[0].Reason, Failures: failures}
}

func (c Check) readiness(subject subject, facts Facts) Verdict {
	var verdict Verdict
	if len(c.ReadyWhen) == 0 {
		verdict = builtIn(subject, facts)
		if verdict.State == Failed && subject.inheritsFailure(facts) {
			return pending("still shows a failure from before this update: " + verdict.Reason)
		}
		if verdict.State == Failed && c.IgnoreDeadline && subject.kind() == "Deployment.apps" {
			return pending(verdict.Reason)
		}
		if verdict.State == Failed && subject.missedDeadlineAsIn(facts.AtStart) {
			// The condition stays until a Pod turns ready, and the cause may have been fixed since.
			again := Failure{Reason: verdict.Reason, Grace: facts.graceOr(podGrace), Fixable: true}
			return pending(verdict.Reason).with(again)
		}
	} else {
		verdict = c.predicates(subject)
	}
	if verdict.State == Ready && !facts.BuiltIn && !c.NeedsOnlyExistence() {
		if lag := subject.operatorLag(facts); lag != "" {
			return pending(lag)
		}
	}
	return verdict
}

func (c Check) predicates(subject subject) Verdict {
	verdict := Verdict{State: Ready, Reason: "readyWhen holds"}
	for _, predicate := range c.ReadyWhen {
		switch result := predicate.test(subject); {
		case result.broken:
			return failed(0, "readyWhen "+predicate.String()+" "+result.seen)
		case !result.holds && verdict.State == Ready:
			clause := join(": ", "readyWhen "+predicate.String()+" does not hold", result.seen)
			verdict = pending(join("; ", clause, subject.message(result.seen)))
		}
	}
	// A Job that has failed will never change again, whatever the predicates wait for.
	if run := Run(subject.Unstructured); verdict.State == Pending && run.State == Failed {
		return run
	}
	return verdict
}

func (c Check) extract(subject subject, verdict Verdict) Verdict {
	verdict.Values = make(map[string]any, len(c.Extract))
	for _, name := range slices.Sorted(maps.Keys(c.Extract)) {
		extracted, result := c.Extract[name].value(subject)
		switch {
		case result.broken:
			return failed(0, "extract "+name+" "+result.seen)
		case !result.holds:
			return pending(join(": ", "extract "+name+" has no value yet", result.seen))
		}
		verdict.Values[name] = extracted
	}
	return verdict
}

// with adds failures to a verdict that is not ready.
func (v Verdict) with(failures ...Failure) Verdict {
	for _, failure := range failures {
		if failure.Reason != v.Reason && v.State != Failed {
			failure.Unmet = v.Reason
		}
		v.Failures = append(v.Failures, failure)
	}
	if len(failures) > 0 && v.State != Failed {
		v.State = Failed
		v.Reason = failures[0].Reason
	}
	return v
}

func pending(reason string) Verdict { return Verdict{Reason: reason} }

func failed(grace time.Duration, reason string) Verdict {
	return Verdict{State: Failed, Reason: reason, Failures: []Failure{{Reason: reason, Grace: grace}}}
}

func readyIf(isReady bool, reason string) Verdict {
	if isReady {
		return Verdict{State: Ready, Reason: reason}
	}
	return pending(reason)
}

// join leaves out an empty side.
func join(separator, left, right string) string {
	if left == "" || right == "" {
		return cmp.Or(left, right)
	}
	return strings.Join([]string{left, right}, separator)
}
