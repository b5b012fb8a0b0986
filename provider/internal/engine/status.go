package engine

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Condition is how an object of a set is doing. The gravest comes first.
type Condition int

// The conditions.
const (
	Failed Condition = iota
	Missing
	Pending
	// Unknown is an object that cannot be read.
	Unknown
	// Kept is one that is no longer declared, and is not judged.
	Kept
	Ready
)

func (c Condition) String() string {
	return [...]string{"failed", "missing", "pending", "unknown", "kept", "ready"}[c]
}

// ObjectStatus is the verdict on one object. Its text is safe to show.
type ObjectStatus struct {
	ID        manifest.ID
	Condition Condition
	// Cause says why it is in that condition, and Diagnosis what else the failure report would.
	Cause     string
	Diagnosis report.Diagnosis
}

// Status looks once at each object of the set, and judges it as a run would. The gravest come first.
func (s Set) Status(ctx context.Context) (statuses []ObjectStatus, err error) {
	if err := s.Usable(); err != nil {
		return nil, err
	}
	if s.Record.IsWithheld {
		return nil, fmt.Errorf("the record of %s lists no objects: their names are secret, or too many", s.Record.Name)
	}
	spec, rules, options := specOf(s.Record.Settings)
	o := s.begin(spec, inventory.Stack{Name: s.Record.Stack})
	defer func() { err = o.Outlet.Error(err) }()
	run, err := o.newRollout()
	if err != nil {
		return nil, err
	}

	var records []inventory.Record
	listed := slices.DeleteFunc(slices.Clone(s.Record.Objects), s.isHistory)
	for _, object := range listed {
		records = append(records, object.Record)
	}
	var objects []manifest.Object
	snapshots := map[manifest.ID]cluster.Snapshot{}
	for i, snapshot := range run.Look(ctx, records) {
		o.learnSecrets(listed[i], snapshot.Objects)
		if status, isSettled := o.statusWithoutVerdict(listed[i], snapshot); !isSettled {
			object := asDeclared(snapshot.Objects[0], listed[i].Chart)
			objects, snapshots[object.ID] = append(objects, object), snapshot
		} else if status != nil {
			statuses = append(statuses, *status)
		}
	}
	assessments, err := run.Assess(ctx, objects, snapshots, rules, options)
	for id, found := range assessments {
		statuses = append(statuses, statusOf(id, found))
	}
	for i := range statuses {
		statuses[i].redact(o.Outlet)
	}
	slices.SortFunc(statuses, func(a, b ObjectStatus) int {
		return cmp.Or(cmp.Compare(a.Condition, b.Condition), a.ID.Compare(b.ID))
	})
	return statuses, err
}

// isHistory is true for a hook, unless it may be why the last run has not succeeded.
func (s Set) isHistory(object record.Object) bool {
	outcome := s.Record.LastRun().Outcome
	return object.Transient && outcome != record.Running && outcome != record.Failed
}

// learnSecrets teaches the outlet those that the live objects of a record hold.
func (o *Operation) learnSecrets(object record.Object, lives []*unstructured.Unstructured) {
	o.Outlet.Secrets.Public().Add(object.Phrases()...)
	for _, live := range lives {
		if object.Is(manifest.Secret) {
			o.Outlet.Secrets.Learn(value.Hidden{Value: live.Object["data"]})
		}
		for _, path := range object.SecretFields {
			o.Outlet.Secrets.Learn(value.Hidden{Value: value.At(live.Object, value.ParsePath(path)...)})
		}
	}
}

// statusWithoutVerdict settles what needs no readiness rule. The status is nil for an object that is of no account.
func (o *Operation) statusWithoutVerdict(
	object record.Object, found cluster.Snapshot,
) (_ *ObjectStatus, isSettled bool) {
	settled := func(condition Condition, cause string) (*ObjectStatus, bool) {
		return &ObjectStatus{ID: object.ID, Condition: condition, Cause: cause}, true
	}
	outcome := value.Or(object.Run, inventory.Run{}).Outcome
	switch exists := len(found.Objects) > 0; {
	case found.Err != nil:
		return settled(Unknown, found.Err.Error())
	case !exists && (object.Transient || object.IsUndeclared):
		return nil, true
	case !exists && outcome == inventory.Failed:
		return settled(Failed, "it failed, and has been removed since")
	case !exists && outcome != "":
		return settled(Ready, "it has run, and has been removed since")
	case !exists:
		return settled(Missing, "it does not exist")
	case object.Transient || object.IsObserved:
		return nil, false
	case object.IsUndeclared:
		return settled(Kept, "it is no longer declared")
	}
	live := found.Objects[0]
	if owner := live.GetAnnotations()[manifest.OwnerAnnotation]; owner != "" && !o.owner.Stack.HasApplied(live) {
		return settled(Missing, "it now belongs to stack "+live.GetAnnotations()[manifest.StackAnnotation])
	}
	return nil, false
}

// asDeclared returns a live object in the place of its manifest, whose labels and annotations it has.
func asDeclared(live *unstructured.Unstructured, chart string) manifest.Object {
	content := &unstructured.Unstructured{Object: maps.Clone(live.Object)}
	if !fields.DeclaresStatus(live) {
		delete(content.Object, "status")
	}
	content.Object["metadata"] = maps.Clone(value.Fields(live.Object, "metadata"))
	annotations := content.GetAnnotations()
	maps.DeleteFunc(annotations, func(name, _ string) bool { return manifest.IsMark(name) })
	content.SetAnnotations(annotations)
	return manifest.Object{
		ID: manifest.Identify(live), Version: live.GroupVersionKind().Version, Origin: manifest.Origin{Release: chart},
		Marked: content.Object, Content: content,
	}
}

func statusOf(id manifest.ID, found rollout.Assessment) ObjectStatus {
	if found.Err != nil {
		return ObjectStatus{ID: id, Condition: Unknown, Cause: found.Err.Error()}
	}
	conditions := map[ready.State]Condition{ready.Ready: Ready, ready.Pending: Pending, ready.Failed: Failed}
	return ObjectStatus{ID: id, Condition: conditions[found.State], Cause: found.Reason, Diagnosis: found.Diagnosis}
}

func (s *ObjectStatus) redact(outlet *report.Outlet) {
	safe := func(text string) string { return report.Sanitize(text, outlet.Secrets) }
	isInCause := func(condition string) bool { return strings.Contains(s.Cause, condition) }
	s.Diagnosis.Conditions = slices.DeleteFunc(s.Diagnosis.Conditions, isInCause)
	s.Cause, s.Diagnosis.Pod = safe(s.Cause), safe(s.Diagnosis.Pod)
	for _, lines := range [][]string{s.Diagnosis.Conditions, s.Diagnosis.Events} {
		for i, line := range lines {
			lines[i] = safe(line)
		}
	}
}
