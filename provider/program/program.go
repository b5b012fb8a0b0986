// Package program knows what the rest of the running Pulumi program declares: this provider's other resources, those
// of other kubewait providers, and the stack's settings. Pulumi tells a call only of its own resource.
package program

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// tree is a property map as marked JSON.
type tree = map[string]any

// Program is the running program, as far as one provider has seen it. It is safe for concurrent use.
type Program struct {
	// Connect returns this provider's cluster.
	Connect func() (*cluster.Client, error)
	// Peers are the program's other kubewait providers, or nil.
	Peers *peers.Group

	claims        claims
	patches       patchClaims
	registrations registrations
	failures      failures
	changed       changedConfiguration
}

// Register notes a resource that has been checked, and returns what it contradicts. IsNew is set if it has no state.
func (pr *Program) Register(urn resource.URN, inputs *resources.Inputs, isNew bool) []manifest.Problem {
	pr.registrations.update(urn, func(r *registration) {
		r.isChecked = true
		r.successor = successorFor(inputs, isNew)
		r.defaultNamespace = value.Text(inputs.Checked, stored.DefaultNamespaceKey)
	})
	return append(pr.claims.declare(urn, inputs.Managed), pr.patches.declare(urn, inputs)...)
}

// DefaultNamespaceOf returns the one that a replacement takes over from its first Check, or "". A resource that
// moves to another cluster takes none: Pulumi replaces that one with no Diff.
func (pr *Program) DefaultNamespaceOf(urn resource.URN) string {
	if registered, _ := pr.registrations.get(urn); registered.isDiffed {
		return registered.defaultNamespace
	}
	return ""
}

// NoteSaved remembers what a Check was given of the state, which may be nothing, and what it has read of the cluster.
func (pr *Program) NoteSaved(urn resource.URN, inputs tree, records []record.Found) {
	pr.registrations.update(urn, func(r *registration) {
		r.records = records
		if inputs[stored.ReleasesKey] != nil {
			r.saved = inputs
		}
	})
}

// SavedInputsOf returns those of a set with charts, for the second Check of its replacement, which is given none.
func (pr *Program) SavedInputsOf(urn resource.URN) map[string]any {
	registered, _ := pr.registrations.get(urn)
	return registered.saved
}

// TakeRecords hands those records to the Diff that follows the Check.
func (pr *Program) TakeRecords(urn resource.URN) (records []record.Found) {
	pr.registrations.update(urn, func(r *registration) { records, r.records = r.records, nil })
	return records
}

// NotePredecessor remembers the instance that the state has, which may be nil. A Create that follows replaces it.
func (pr *Program) NotePredecessor(urn resource.URN, predecessor *engine.Predecessor) {
	pr.registrations.update(urn, func(r *registration) { r.isDiffed, r.predecessor = true, predecessor })
}

// PredecessorOf returns that instance, or nil if the program no longer has the resource.
func (pr *Program) PredecessorOf(urn resource.URN) *engine.Predecessor {
	if registered, isChecked := pr.registrations.get(urn); isChecked {
		return registered.predecessor
	}
	return nil
}

// Origin recalls where Check found an object.
func (pr *Program) Origin(id manifest.ID) (manifest.Origin, bool) { return pr.claims.origin(id) }

// Declares reports whether any of this provider's resources declares an object.
func (pr *Program) Declares(id manifest.ID) bool {
	_, isDeclared := pr.claims.holder(id)
	return isDeclared
}

// Around returns the program as one of its resources sees it.
func (pr *Program) Around(self resource.URN) engine.Program { return otherResources{pr, self} }
