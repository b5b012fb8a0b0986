package dialect

// Traits are what other tools' annotations can say of an object, and a rule cannot.
type Traits struct {
	// Skipped objects are never applied, and Observed ones are only waited for.
	Skipped, Observed bool
	// Hook is nil for an ordinary object.
	Hook *Hook
	// WaveInChart is the hook weight or other tool's wave of a chart's object. It counts only within that chart.
	WaveInChart int
	// Replace deletes and creates the object on each update.
	Replace                    bool
	KeepOnPrune, KeepOnDestroy bool
	// Orphans leaves what the object owns when it is deleted.
	Orphans bool
	// Paused objects are neither updated nor deleted, once they exist.
	Paused bool
	// IgnoreDeadline leaves a Deployment that has passed its progress deadline to the timeout.
	IgnoreDeadline bool
	// Groups names the change groups that the object is in.
	Groups     []string
	GroupRules []GroupRule
	Mutations  []Mutation
}

// IsManaged reports whether some event writes the object.
func (t Traits) IsManaged() bool {
	return !t.Skipped && !t.Observed && (t.Hook == nil || len(t.Hook.Moments) > 0)
}

// keep marks the object as one that neither prune nor destroy deletes.
func (t *Traits) keep() {
	t.KeepOnPrune = true
	t.KeepOnDestroy = true
}

// GroupRule puts an object before or after every member of a change group.
type GroupRule struct {
	Group string
	// Reason names the annotation that gave the rule.
	Reason string
	// GoesFirst puts the object before the members, and not after them.
	GoesFirst bool
	// OnDeletion makes the rule order deletes, and not applies.
	OnDeletion bool
	// MayBeEmpty is set when a group with no members deserves no warning.
	MayBeEmpty bool
}
