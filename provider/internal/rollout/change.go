package rollout

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
)

// change is what must be done to an object that exists.
type change struct {
	triaged
	standing standing
	desired  *unstructured.Unstructured
	// unchanged is about the manifest. A write may be needed even so.
	unchanged, needed, rerun, force bool
	// restores is true when the write undoes someone's edit, and no refresh has said so.
	restores bool
}

func (a *applier) consider(live *unstructured.Unstructured, record inventory.Record) (c change, err error) {
	if c.standing = a.Owner.standing(live, record); c.standing == foreign && !a.item.Adopt {
		return c, a.Owner.notOursError(live)
	}
	c.desired = a.desired(a.item, a.turn.id, live)
	c.unchanged = c.standing >= unmarked && record.Digest == a.digest(a.item)
	c.rerun = !a.wrote && (a.item.Replace || a.mustRerun(live, record, c.unchanged))
	c.triaged = a.triage(findDrift(c.desired, live, record), live, record, c.standing)
	c.needed = !c.unchanged || c.rerun || len(c.repairable) > 0
	// After a rename, a move or a crash, no refresh of this resource can have seen the edit. Its preview showed the whole object.
	takesOver := c.standing == sameStack || (c.standing == mine && record.UID != string(live.GetUID()))
	c.restores = c.unreported && (c.unchanged || (takesOver && !c.scaled))
	takeBack := !c.scaled && (c.standing == foreign || c.unchanged || c.restores || (!c.unreported && len(record.Drift) > 0))
	c.force = a.item.ForceConflicts || takeBack
	return c, nil
}

// triaged sorts drift by what may be done about it.
type triaged struct {
	repairable []string
	// unreported is true when someone overwrote a field, and no refresh has shown the user.
	unreported bool
	// scaled is true when taking the replicas back could scale a busy workload down unannounced.
	scaled bool
}

// declaredFields leaves out our own mark, which the user never wrote.
func (t triaged) declaredFields() []string {
	return slices.DeleteFunc(slices.Clone(t.repairable), func(path string) bool { return path == digestField })
}

func (a *applier) triage(drift []driftedField, live *unstructured.Unstructured, record inventory.Record, standing standing) triaged {
	var sorted triaged
	for _, field := range drift {
		reported := slices.Contains(record.Drift, field.path)
		announced := reported || standing == foreign
		if field.path == replicasField && field.overwritten && !a.item.ForceConflicts && (isAutoscaled(live) || !announced) {
			sorted.scaled = true
			continue
		}
		sorted.repairable = append(sorted.repairable, field.path)
		if field.overwritten && !reported {
			sorted.unreported = true
		}
	}
	return sorted
}
