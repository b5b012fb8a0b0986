package inventory

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Occasion is why an object might be deleted.
type Occasion int

// The occasions.
const (
	// Prune is for an object that the resource no longer declares.
	Prune Occasion = iota
	Destroy
	// HookCleanup is for a hook whose delete policy applies.
	HookCleanup
	// Recreate is for an object that is declared, and is to be created again.
	Recreate
	// Rollback is for an object that a failed update has created.
	Rollback
	// Succession is the Delete of a resource whose place another has taken. That is an update, and so a prune.
	Succession
)

// Policy is what a resource's inputs say about deleting on one occasion.
type Policy struct {
	Occasion Occasion
	Owner    Owner
	// NoPrune and ProtectedNamespaces bear on Prune, Succession and Rollback alone.
	NoPrune             bool
	ProtectedNamespaces []string
	// Charts names the releases that stay.
	Charts []string
	// DeletesData, which may be nil, reports whether the user has asked for an object's data to be deleted.
	// Its second argument is the live object, or nil.
	DeletesData func(Record, *unstructured.Unstructured) bool
	// Spared lists more that a Rollback keeps.
	Spared []manifest.ID
}

// Evidence is what has been found out about a recorded object. A preview has none.
type Evidence struct {
	// Object is nil until the object has been read.
	Object *ObjectEvidence
	// Contents is nil until those of a Namespace or CRD have been listed.
	Contents *ContentsEvidence
	// Claims is nil until those that depend on the object have been listed.
	Claims *ClaimsEvidence
}

// ObjectEvidence is a fresh read of an object, with what the program says of it.
type ObjectEvidence struct {
	// Live is nil for an object that is gone.
	Live *unstructured.Unstructured
	// Protection is what the live object's annotations forbid.
	Protection Protection
	// DeclaredAsAnother is set when the resource declares the very same object in another API group.
	DeclaredAsAnother bool
	// DeclaredElsewhere is set when another resource of the program declares the object.
	DeclaredElsewhere bool
	// HelmRelease names the release that Helm has since installed over the object, or is "".
	HelmRelease string
	// HoldsDeclared is an object in this Namespace, or of this CRD, that the resource still declares.
	HoldsDeclared *manifest.ID
	// HoldsDeclaredElsewhere is set when another resource declares such an object.
	HoldsDeclaredElsewhere bool
}

// Protection has the fields of dialect.Protection.
type Protection struct{ Retain, KeepOnPrune, KeepOnDestroy, Paused, Orphans bool }

// ContentsEvidence is what deleting a Namespace or CRD would take along.
type ContentsEvidence struct {
	// Others names the objects in it that nothing else would delete, or is "".
	Others string
	// Unreadable says why they could not be listed, or is "".
	Unreadable string
}

// Action is what to do about a recorded object.
type Action int

// The actions.
const (
	// ReadObject, ListContents and ListClaims ask for more evidence: nothing so far keeps the object.
	ReadObject Action = iota
	ListContents
	ListClaims

	// Delete deletes the object. AwaitGone is for one that is being deleted already.
	Delete
	AwaitGone

	// Keep leaves the object and its record, for a later prune or destroy.
	Keep
	// KeepContainer is Keep for a Namespace or CRD that holds more than is ours.
	KeepContainer
	// KeepData is Keep for an object that holds data.
	KeepData
	// Forget drops the record and leaves the object, if there is one.
	Forget
	// Retain is Forget for an object that is to stay, and LeaveToHelm for one of a release that Helm now has.
	Retain
	LeaveToHelm
	// Disown is Forget for an object that has turned out to be someone else's.
	Disown
	// Release leaves the object to the resource that now declares it.
	Release
	// Refuse fails the run.
	Refuse
)

// Decision is an action with its reason, which is a clause such as "it is retained".
type Decision struct {
	Action Action
	Reason string
}

// NeedsEvidence reports whether the object will be deleted unless more evidence keeps it.
func (d Decision) NeedsEvidence() bool {
	return d.Action == ReadObject || d.Action == ListContents || d.Action == ListClaims
}

// Decide says whether a recorded object may be deleted, and why not. It is the only code that does.
// A caller starts with no evidence, and gathers what each decision asks for until one is final.
func (p Policy) Decide(record Record, evidence Evidence) Decision {
	if decision, final := p.decideByRecord(record); final {
		return decision
	}
	if evidence.Object == nil {
		return Decision{Action: ReadObject}
	}
	object := *evidence.Object
	if decision, final := p.decideByOwner(record, object); final {
		return decision
	}
	if decision, final := p.decideByProtection(record, object.Protection); final {
		return decision
	}
	switch {
	case p.keepsHook(record):
		return hookOfChart
	case record.IsContainer():
		// One that would take data along holds an object that is kept, or is someone else's.
		return decideContainer(record, object, evidence.Contents)
	}
	return p.decideData(record, object.Live, evidence.Claims)
}

// GivesUp reports whether a decision leaves an object in the cluster that no resource will have a record of.
func (p Policy) GivesUp(decision Decision) bool {
	switch decision.Action {
	case Retain, LeaveToHelm:
		return p.Occasion != HookCleanup
	case KeepContainer:
		return p.Occasion == Destroy
	}
	return false
}

// MayLetGo reports whether an object that is given up is to lose its marks: it is ours, and nobody is about to take it.
func (p Policy) MayLetGo(record Record, object ObjectEvidence) bool {
	decision, final := p.decideByOwner(record, object)
	return (!final || decision.Action == LeaveToHelm) && fields.WasApplied(object.Live)
}

func (p Policy) decideByRecord(record Record) (decision Decision, final bool) {
	const retained = "it is retained"
	pruning := p.Occasion == Prune || p.Occasion == Succession
	ending := p.Occasion == Destroy || p.Occasion == Succession
	switch {
	case p.Occasion == Rollback && p.keepsInRollback(record):
		return Decision{Keep, "a rollback does not remove it"}, true
	case pruning && p.NoPrune:
		return Decision{Keep, "prune is false"}, true
	case pruning && record.KeepOnPrune && !record.KeepOnDestroy:
		return Decision{Keep, retained}, true
	case record.Retain, pruning && record.KeepOnPrune, ending && record.KeepOnDestroy:
		return Decision{Retain, retained}, true
	case pruning && p.protects(record):
		return Decision{Refuse, "it is in protectedNamespaces"}, true
	case p.Occasion == Recreate && record.IsContainer():
		return Decision{Keep, "it holds other objects"}, true
	}
	return Decision{}, false
}

func (p Policy) decideByOwner(record Record, object ObjectEvidence) (decision Decision, final bool) {
	switch {
	case object.Live == nil:
		return Decision{Forget, "it is gone"}, true
	case p.Occasion == Recreate:
		// The apply that asks has settled that the object is ours, or is to be.
	case object.DeclaredAsAnother:
		return Decision{Forget, "it is still declared, in another API group"}, true
	case !p.owns(object.Live, record):
		return Decision{Disown, "it does not carry this resource's owner mark"}, true
	case object.DeclaredElsewhere:
		return Decision{Release, "another resource declares it"}, true
	case object.Live.GetDeletionTimestamp() != nil:
		return Decision{Action: AwaitGone}, true
	case object.HelmRelease != "" && p.Occasion != HookCleanup:
		return Decision{LeaveToHelm, "Helm has since installed release " + object.HelmRelease}, true
	}
	return Decision{}, false
}

// decideByProtection gives an annotation on the live object the effect that it would have in the manifest.
func (p Policy) decideByProtection(record Record, live Protection) (decision Decision, final bool) {
	if live.Paused {
		return Decision{Keep, PausedReason}, true
	}
	if record.IgnoresKeep {
		return Decision{}, false
	}
	record.Retain = live.Retain
	record.KeepOnPrune = record.KeepOnPrune || live.KeepOnPrune
	record.KeepOnDestroy = record.KeepOnDestroy || live.KeepOnDestroy
	decision, final = p.decideByRecord(record)
	decision.Reason = "an annotation on the live object keeps it"
	return decision, final
}

// PausedReason says why a paused object is left alone.
const PausedReason = "it has Flux's `reconcile: disabled`"

var hookOfChart = Decision{Keep, "it is a hook of a chart that stays"}

// keepsHook follows Helm. Charts count on it: they render a hook with a password only while there is none.
func (p Policy) keepsHook(record Record) bool {
	isUpdate := p.Occasion == Prune || p.Occasion == Succession || p.Occasion == Rollback
	return isUpdate && record.Hook && slices.Contains(p.Charts, record.Chart)
}

// keepsInRollback keeps the record too, since the program still declares the object.
func (p Policy) keepsInRollback(record Record) bool {
	// Without its record, a task that has done its work would do it again in the next try.
	hasRun := record.Run != nil && (record.Run.Outcome == Succeeded || record.Run.Outcome == Released)
	return hasRun || !MayRemoveInRollback(record.ID) || record.Retain || record.KeepOnPrune || p.NoPrune ||
		p.protects(record) || slices.Contains(p.Spared, record.ID)
}

// MayRemoveInRollback is false for the kinds that may hold data.
func MayRemoveInRollback(id manifest.ID) bool {
	return manifest.IsBuiltIn(id.Group) && !id.IsContainer() && !IsStorage(id)
}

// MayRestoreSpec is false where an earlier spec could drop fields from a CRD's instances, or cannot shrink a volume.
func MayRestoreSpec(id manifest.ID) bool { return !id.Is(manifest.CRD) && !IsStorage(id) }

// protects reports whether protectedNamespaces covers a record. A finished hook or task is no loss.
func (p Policy) protects(record Record) bool {
	namespace := record.Namespace
	if record.Is(manifest.Namespace) {
		namespace = record.Name
	}
	return slices.Contains(p.ProtectedNamespaces, namespace) && !record.Transient && !record.Released
}

func (p Policy) owns(live *unstructured.Unstructured, record Record) bool {
	switch p.Owner.OwnershipOf(live, record) {
	case Owned:
		return true
	case SameStack:
		return markOf(live, manifest.DigestAnnotation) == ReleasedMark
	}
	return false
}

func decideContainer(record Record, object ObjectEvidence, contents *ContentsEvidence) Decision {
	isSystem := record.Name == metav1.NamespaceDefault || strings.HasPrefix(record.Name, "kube-")
	switch {
	case record.Is(manifest.Namespace) && isSystem:
		return Decision{KeepContainer, "it belongs to Kubernetes"}
	case object.HoldsDeclared != nil:
		return Decision{KeepContainer, "it holds " + object.HoldsDeclared.String() + ", which is still declared"}
	case object.HoldsDeclaredElsewhere:
		return Decision{KeepContainer, "another resource declares an object in it"}
	case contents == nil:
		return Decision{Action: ListContents}
	case contents.Unreadable != "":
		return Decision{KeepContainer, "its contents cannot be checked: " + contents.Unreadable}
	case contents.Others != "":
		return Decision{KeepContainer, "it holds " + contents.Others + ", retained or made by someone else"}
	}
	return Decision{Action: Delete}
}

// MayRecreate reports whether anything known without a cluster forbids deleting a declared object to create it again.
func MayRecreate(id manifest.ID, retain bool) bool {
	return Policy{Occasion: Recreate}.Decide(Record{ID: id, Retain: retain}, Evidence{}).NeedsEvidence()
}
