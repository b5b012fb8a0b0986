package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// This file says what a run's record and its revision hold.

// hidesNames is set when not even the list of the objects may be kept in the cluster.
func (o *Operation) hidesNames() bool { return o.Spec.HidesNames || o.State.HidesNames }

func (r Recording) publicSettings() map[string]any {
	settings := record.PublicSettings(r.Settings)
	settings["namespace"] = r.Namespace
	return settings
}

func (o *Operation) manifests() (manifests []record.Manifest) {
	for _, object := range o.Spec.Objects {
		manifests = append(manifests, record.Manifest{
			ID: object.ID, Chart: object.Origin.Release, InCRDs: object.Origin.InCRDs,
			Digest: o.owner.Digest(object.Content.Object), Content: record.Withhold(object),
		})
	}
	return manifests
}

func (o *Operation) charts() (charts []record.Chart) {
	for _, name := range slices.Sorted(maps.Keys(o.Spec.Charts)) {
		// The program may have made the version a secret.
		version := o.Outlet.Text(report.Own(o.Spec.Charts[name].Version))
		charts = append(charts, record.Chart{Name: name, Version: version})
	}
	return charts
}

// describe gives the record the objects of a spec, and any others that the state has.
func (j *journal) describe(deployed *Spec, outcome record.Outcome) {
	o := j.operation
	objects := objectsOf(deployed.Plan, o.State.Records, outcome)
	unsaved := record.Unsaved{FormerTokens: o.State.FormerTokens}
	for i, object := range objects {
		_, wasKnown := j.before[object.ID]
		objects[i].IsUnsaved = !object.IsObserved && (!wasKnown || o.found.recovered.Has(object.ID))
		if objects[i].IsUnsaved && o.hidesNames() {
			unsaved.Records = append(unsaved.Records, object.Record)
		}
	}
	if j.Record.Destroy == nil {
		j.Record.Installing = o.installing()
	}
	j.Record.Inventory = record.Inventory{Settings: deployed.Recording.publicSettings(), Objects: objects}
	if o.hidesNames() {
		j.Record.Inventory = record.Inventory{IsWithheld: true}
	}
	switch {
	case o.previous.Recording != nil || j.Record.Destroy != nil:
		j.Record.Prove(o.State.Key, j.savedRevision, unsaved)
	case outcome == record.Running:
		// The key of a create is lost with it.
		j.Record.Prove(o.identity.Stack.Secret, 0, unsaved)
	}
}

// objectsOf lists what a plan declares and what else has a record, by identity.
func objectsOf(p *plan.Plan, records inventory.Records, outcome record.Outcome) []record.Object {
	objects := map[manifest.ID]record.Object{}
	for id, saved := range records {
		if object := record.ObjectOf(saved); !saved.Released {
			object.IsUndeclared = true
			objects[id] = object
		}
	}
	ledger := inventory.NewLedger(records)
	for _, item := range cmp.Or(p, &plan.Plan{}).All() {
		saved, isSaved := records.Of(item.ID)
		if !isSaved && item.Transient && outcome != record.Running {
			continue
		}
		if !isSaved {
			saved = inventory.Record{ID: item.ID, Version: item.Version, Level: ledger.LevelOfNew(item.Level)}
			item.SetPolicy(&saved)
		}
		object := record.ObjectOf(saved)
		// A success leaves no record of a CRD that is someone else's.
		object.IsObserved = item.Observed || (!isSaved && outcome == record.Succeeded)
		object.SecretFields = record.SecretFields(item)
		objects[object.ID] = object
	}
	return slices.SortedFunc(maps.Values(objects), func(a, b record.Object) int { return a.Compare(b.ID) })
}

// intendedChanges compares the manifests with the records.
func (j *journal) intendedChanges(manifests []record.Manifest) record.Changes {
	digests := map[manifest.ID]string{}
	for _, m := range manifests {
		digests[m.ID] = m.Digest
	}
	intended := inventory.Records{}
	for _, item := range j.operation.Spec.Plan.All() {
		saved, isSaved := j.before.Of(item.ID)
		if !isSaved {
			saved = inventory.Record{ID: item.ID, Transient: item.Transient}
		}
		if !item.Observed {
			saved.Digests.Manifest = digests[item.ID]
			saved.ClearFindings()
			intended[saved.ID] = saved
		}
	}
	for id, saved := range j.before {
		if _, isDeclared := intended[id]; !isDeclared && (saved.Kept || j.operation.Spec.Pruning.NoPrune) {
			intended[id] = saved
		}
	}
	return j.changesTo(intended)
}

func (j *journal) actualChanges() record.Changes { return j.changesTo(j.operation.State.Records) }

// changesTo leaves out the hooks, which come and go.
func (j *journal) changesTo(after inventory.Records) record.Changes {
	var created, updated, removed []manifest.ID
	for id, is := range after {
		switch was, existed := j.before[id]; {
		case is.Transient || is.Released:
		case !existed || (was.Missing && !is.Missing):
			created = append(created, id)
		case was.Digests != is.Digests || len(was.Drift) > len(is.Drift):
			updated = append(updated, id)
		}
	}
	for id, was := range j.before {
		if _, stays := after[id]; !stays && !was.Transient && !was.Released {
			removed = append(removed, id)
		}
	}
	namesOf := record.NamesOf
	if j.operation.hidesNames() {
		namesOf = func(ids []manifest.ID) record.Names { return record.Names{Count: len(ids)} }
	}
	return record.Changes{Created: namesOf(created), Updated: namesOf(updated), Removed: namesOf(removed)}
}
