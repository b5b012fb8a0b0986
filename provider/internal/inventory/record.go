// Package inventory holds what a resource remembers of its objects, and gives the one answer to
// "whose is it, and may it be deleted?". It does no I/O.
package inventory

import (
	"maps"
	"slices"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Record is what the state remembers of one object. Its JSON is a released format:
// add optional fields, and never rename or reuse one.
type Record struct {
	manifest.ID
	Version string `json:"version"`
	// UID is empty until a write is known to have landed.
	UID string `json:"uid,omitempty"`
	// Digests are of what was last applied. They are empty while a write is in doubt.
	Digests Digests `json:"digest,omitzero"`

	Level          int     `json:"level,omitempty"`
	Retain         bool    `json:"retain,omitempty"`
	TimeoutSeconds float64 `json:"timeoutSeconds,omitempty"`
	KeepOnPrune    bool    `json:"keepOnPrune,omitempty"`
	KeepOnDestroy  bool    `json:"keepOnDestroy,omitempty"`
	// IgnoresKeep is set by `retain: false`, which goes before any annotation.
	IgnoresKeep bool `json:"ignoresKeep,omitempty"`
	// Chart is the name of the release that rendered the object. Hook marks a hook of that chart, if it has a name.
	Chart   string  `json:"chart,omitempty"`
	Hook    bool    `json:"hook,omitempty"`
	Storage Storage `json:"storage,omitzero"`
	// Transient marks a hook, or an object with a generated name.
	Transient bool `json:"transient,omitempty"`
	// Kept marks an object that is no longer declared, and stays for what it holds.
	Kept bool `json:"kept,omitempty"`
	// Released marks an object that was left to another resource. The record stays in case that never takes it.
	Released bool `json:"released,omitempty"`

	// IsImported marks an object that has no marks yet, since an import writes nothing. Its first write adopts it.
	IsImported bool `json:"imported,omitempty"`
	// Postponed marks an object whose manifest has not been applied, since someone has paused it.
	Postponed bool `json:"postponed,omitempty"`

	// StalePods marks a workload whose Pods have yet to be restarted for configuration that a run has changed.
	StalePods bool `json:"stalePods,omitempty"`

	// Missing, Drift and Unready are what the last refresh found.
	Missing bool     `json:"missing,omitempty"`
	Drift   []string `json:"drift,omitempty"`
	Unready bool     `json:"unready,omitempty"`
	// Outdated is set when it found other values in the cluster than the object was applied with.
	Outdated bool `json:"outdated,omitempty"`

	// Unsaved is set when a failed update has applied a manifest, which Pulumi then does not save. For each field in
	// which that differs from the saved one, it has a digest of the value.
	Unsaved map[string]string `json:"unsaved,omitempty"`

	Run *Run `json:"run,omitempty"`
}

// Run remembers a Job or a run-once Pod, which a TTL may remove at any time.
type Run struct {
	// IsObsolete is set for a hook that ran for a release which has gone since. A new install runs it again.
	IsObsolete bool `json:"obsolete,omitempty"`
	// Digest is a keyed hash of the fields that decide what runs.
	Digest  string  `json:"digest"`
	Outcome Outcome `json:"outcome,omitempty"`
	// NamespaceUID tells a rebuilt Namespace or cluster, in which nothing has run yet.
	NamespaceUID string `json:"namespaceUid,omitempty"`
}

// Outcome is empty while the end of a run has not been seen.
type Outcome string

// The outcomes.
const (
	Succeeded Outcome = "succeeded"
	Failed    Outcome = "failed"
	// Released means that the program did not ask to wait for the end.
	Released Outcome = "released"
)

// Target points at the recorded object, in whatever version is still served.
func (r Record) Target() manifest.Target {
	return manifest.Target{ID: r.ID, Version: r.Version, AnyVersion: true}
}

// Holds reports whether the manifest with a digest is the one that was last applied.
func (r Record) Holds(manifestDigest string) bool {
	return r.Digests.Manifest == manifestDigest
}

// Timeout is the object's own limit, or zero.
func (r Record) Timeout() time.Duration {
	return time.Duration(r.TimeoutSeconds * float64(time.Second))
}

// Records are the records of one resource, by identity.
type Records map[manifest.ID]Record

// Of finds the record of a declared object. A record with no namespace proves that the
// namespace of the declaration was only a guess, made with no cluster.
func (r Records) Of(declared manifest.ID) (Record, bool) {
	if record, ok := r[declared]; ok {
		return record, true
	}
	record, ok := r[declared.In("")]
	return record, ok
}

// Sorted lists the records by identity.
func (r Records) Sorted() []Record {
	return slices.SortedFunc(maps.Values(r), func(a, b Record) int { return a.Compare(b.ID) })
}

// Undeclared lists the records that none of the identities accounts for.
func (r Records) Undeclared(declared []manifest.ID) []Record {
	rest := maps.Clone(r)
	for _, id := range declared {
		if record, ok := r.Of(id); ok {
			delete(rest, record.ID)
		}
	}
	return rest.Sorted()
}

// ClearFindings forgets what the last refresh found.
func (r *Record) ClearFindings() {
	r.Missing = false
	r.Drift = nil
	r.Unready = false
	r.Outdated = false
}

// ShowsRelease reports whether the object, while it exists, shows that its release is installed. A hook comes and
// goes, and a Namespace or a CRD may outlive the release.
func (r Record) ShowsRelease() bool { return !r.Transient && !r.Released && !r.IsContainer() }
