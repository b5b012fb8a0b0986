package engine

import (
	"context"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// census is what a rollback from the command line finds in the cluster. Others can write a record and a revision, so
// it believes the objects' marks: they say whose an object is, and which key has signed the set's revisions.
type census struct {
	set    Set
	target record.Revision
	// revisions are all that the target's key has signed, the latest first.
	revisions []record.Revision
	manifests []map[manifest.ID]record.Manifest

	// objects are the target's, and deployed what each live object was last applied from. Both have the live secrets.
	objects, deployed []manifest.Object
	applied           map[manifest.ID]record.Manifest
	// live has the objects that are the set's.
	live map[manifest.ID]cluster.Snapshot
	// barred says why an object is left alone, or is "" for one that is as the target has it.
	barred map[manifest.ID]string
	// lacking has the secret fields for which there is no live value.
	lacking        map[manifest.ID][]value.Path
	missingSecrets sets.Set[manifest.ID]
	// isVouched is set once the key is found on an object that those who can write revisions cannot.
	isVouched bool
}

// take reads every object of the target and of the record, and gives the operation a record of each that is the set's.
func (c *census) take(ctx context.Context, o *Operation) error {
	c.applied, c.live = map[manifest.ID]record.Manifest{}, map[manifest.ID]cluster.Snapshot{}
	c.barred, c.lacking = map[manifest.ID]string{}, map[manifest.ID][]value.Path{}
	c.missingSecrets = sets.New[manifest.ID]()
	for _, revision := range c.revisions {
		c.manifests = append(c.manifests, revision.ByID())
	}
	listed := map[manifest.ID]record.Object{}
	for _, object := range c.set.Record.Objects {
		listed[object.ID] = object
	}
	wanted, records := c.target.ByID(), c.recordsToRead()
	run, err := o.newRollout()
	if err != nil {
		return err
	}
	for i, snapshot := range run.Look(ctx, records) {
		id := records[i].ID
		if snapshot.Err != nil {
			return fmt.Errorf("%s cannot be read: %w", id, snapshot.Err)
		}
		var live *unstructured.Unstructured
		if len(snapshot.Objects) > 0 && !strings.Contains(id.Name, "*") {
			live = snapshot.Objects[0]
			entry, isListed := listed[id]
			if !isListed {
				// The namespace of a cluster-scoped kind may have been a guess.
				entry, isListed = listed[id.In("")]
			}
			o.learnSecrets(entry, snapshot.Objects)
			if err := c.note(o, id, snapshot, entry, isListed); err != nil {
				return err
			}
		}
		if m, isWanted := wanted[id]; isWanted {
			if err := c.want(o, m, live); err != nil {
				return err
			}
		}
	}
	return nil
}

// recordsToRead has the target's objects, and those of the record that some signed revision has.
func (c *census) recordsToRead() (records []inventory.Record) {
	add := func(m record.Manifest) {
		version, _ := manifest.ParseAPIVersion(value.Text(m.Content, "apiVersion"))
		records = append(records, inventory.Record{ID: m.ID, Version: version.Version})
	}
	wanted := c.target.ByID()
	for _, m := range c.target.Manifests {
		add(m)
	}
	for _, object := range c.set.Record.Objects {
		m, isSigned := c.lastApplied(object.ID, "")
		if _, isWanted := wanted[object.ID]; isSigned && !isWanted && !object.Transient && !object.Kept {
			add(m)
		}
	}
	return records
}

// lastApplied returns the manifest of an object that has a digest, or else its latest.
func (c *census) lastApplied(id manifest.ID, digest string) (latest record.Manifest, isAny bool) {
	for _, manifests := range c.manifests {
		m, isThere := manifests[id]
		if isThere && m.Digest == digest {
			return m, true
		}
		if isThere && !isAny {
			latest, isAny = m, true
		}
	}
	return latest, isAny
}

// note decides whether a live object is the set's.
func (c *census) note(o *Operation, id manifest.ID, found cluster.Snapshot, entry record.Object, isListed bool) error {
	live := found.Objects[0]
	switch key := inventory.KeyOf(live); {
	case o.owner.OwnershipOf(live, inventory.Record{}) != inventory.Owned:
		c.barred[id] = "it does not carry the set's owner mark"
		if entry.IsObserved {
			c.barred[id] = ""
		}
		return nil
	case key != "" && key != c.target.PublicKey:
		return refusef("revision %d is not signed with the key that %s is marked with: someone else has written it",
			c.target.Number, id)
	case !isListed || entry.IsObserved:
		c.barred[id] = "the set has let go of it"
		return nil
	case key != "" && !c.isForgeable(id):
		c.isVouched = true
	}
	c.applied[id], _ = c.lastApplied(id, inventory.AppliedDigest(live))
	deployed, _, err := objectOf(c.applied[id], live)
	if err != nil {
		return err
	}
	c.live[id], c.deployed = found, append(c.deployed, deployed)
	saved := record.ObjectOf(entry.Record).Record
	// Its values are nowhere else in the cluster.
	saved.ID, saved.Retain = id, saved.Retain || id.Is(manifest.Secret)
	o.State.Records[id] = saved
	return nil
}

// isForgeable reports whether someone who can write revisions can also write an object's marks.
func (c *census) isForgeable(id manifest.ID) bool {
	return id.Namespace == c.set.Namespace && (id.Is(manifest.ConfigMap) || id.Is(manifest.Secret))
}

// want adds an object of the target, whose live one may be nil.
func (c *census) want(o *Operation, m record.Manifest, live *unstructured.Unstructured) error {
	if _, isOurs := c.live[m.ID]; !isOurs && !m.Is(manifest.CRD) {
		// Someone else's values are not for the set's manifests.
		live = nil
	}
	object, lacking, err := objectOf(m, live)
	c.objects, c.lacking[m.ID] = append(c.objects, object), lacking
	if !m.Is(manifest.CRD) {
		o.Outlet.Secrets.Learn(object.Marked)
	}
	if _, isBarred := c.barred[m.ID]; isBarred || (!m.Is(manifest.Secret) && !m.Is(manifest.CRD)) {
		return err
	}
	what := "values"
	if m.Is(manifest.CRD) {
		what = "schema"
	}
	switch {
	case live == nil:
		c.missingSecrets.Insert(m.ID)
		c.barred[m.ID] = "it is missing, and no revision holds its " + what
	case inventory.AppliedDigest(live) != m.Digest:
		c.barred[m.ID] = "it differs, and no revision holds its " + what
	default:
		c.barred[m.ID] = ""
	}
	return err
}

// objectOf returns a manifest of a revision with the values of a live object, which may be nil, for its secrets.
func objectOf(m record.Manifest, live *unstructured.Unstructured) (manifest.Object, []value.Path, error) {
	marked, lacking := record.Refill(m.Content, value.Or(live, unstructured.Unstructured{}).Object)
	object, _, problems := manifest.Parse(manifest.Origin{Release: m.Chart, InCRDs: m.InCRDs}, marked)
	if object.Content == nil || (object.ID != m.ID && !object.IsGenerated()) {
		return object, nil, refusef("%s cannot be put together again: %v", m.ID, manifest.Join(problems))
	}
	object.ID = m.ID
	return object, lacking, nil
}

func (c *census) restoration(spec *Spec) rollout.Restoration {
	digests := map[manifest.ID]string{}
	for _, m := range c.target.Manifests {
		digests[m.ID] = m.Digest
	}
	// It only says what each object was applied from.
	deployed, _ := plan.CheckEach(c.deployed, plan.Options{})
	return rollout.Restoration{
		Plan: spec.Plan, Digests: digests, Deployed: deployed, Live: c.live, Barred: sets.KeySet(c.barred),
		YieldAfter: spec.YieldAfter,
	}
}
