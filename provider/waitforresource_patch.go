package provider

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// readPatch reads the fields to set in the target, which must have been read. An empty patch is none.
func (in *waitInputs) readPatch() {
	if !in.r.Has("patch") {
		return
	}
	marked := manifest.MarkPatch(in.target, in.r.Raw("patch"))
	in.spec.checked["patch"] = marked
	in.spec.secrets = append(in.spec.secrets, marked)
	faults := manifest.CheckPatch(marked)
	switch {
	case !isSet(in.r, "patch"):
	case isSet(in.r, "manifest"):
		faults = append(faults, "cannot be set together with manifest; put these fields in the manifest")
	case in.target.Labels != nil:
		faults = append(faults, "needs target.name, and cannot be set together with target.selector")
	}
	for _, fault := range faults {
		in.r.Problemf("patch", "%s", fault)
	}
	isKnown := !value.HasUnknown([]any{marked, in.r.Raw("target")})
	if len(faults) == 0 && isKnown && len(value.Fields(value.Plain(marked))) > 0 {
		in.spec.patch = &patch.Declared{
			Target: in.target, Content: manifest.PatchContent(in.target, marked),
			ForceConflicts: value.Or(in.settings.ForceConflicts, false),
		}
	}
}

// patchClaims are the patches that the running program has declared so far. In the cluster, two resources that give
// a field different values look just like a rename with a new value; only this table tells them apart.
type patchClaims struct {
	mu       sync.Mutex
	byHolder map[resource.URN]*patch.Declared
}

// declare replaces a resource's patch, which may be nil, and refuses one that contradicts another resource's.
func (c *patchClaims) declare(holder resource.URN, s *spec) []manifest.Problem {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.byHolder, holder)
	if s.patch == nil {
		return nil
	}
	for _, other := range slices.Sorted(maps.Keys(c.byHolder)) {
		theirs := c.byHolder[other]
		path := fields.Disagreement(s.patch.Content.Object, theirs.Content.Object)
		if theirs.Target.ID != s.patch.Target.ID || path == nil {
			continue
		}
		if _, keysAreSecret := value.Peel(s.checked["patch"]); keysAreSecret {
			path = path[:1]
		}
		return []manifest.Problem{{Origin: manifest.Origin{Source: "patch"}, Message: fmt.Sprintf(
			"%s %q gives another value to %s of %s; a field can have only one",
			other.Type().Name(), other.Name(), path, s.patch.Target)}}
	}
	if c.byHolder == nil {
		c.byHolder = map[resource.URN]*patch.Declared{}
	}
	c.byHolder[holder] = s.patch
	return nil
}

// unpatchAll restores every field that the resource has set.
func (o *operation) unpatchAll(ctx context.Context, run rollout.Rollout) error {
	o.state.patching.Declared = nil
	return run.Unpatch(ctx)
}

// refreshPatch adds a patch's drift to what a refresh has found.
func refreshPatch(
	ctx context.Context, run rollout.Rollout, result rollout.Result, findings []report.Message,
) (rollout.Result, []report.Message, error) {
	finding, err := run.RefreshPatch(ctx)
	if finding != nil {
		result.Evidence = nil
		findings = append(findings, finding)
	}
	return result, findings, err
}

// previewPatch says what an update will do to someone else's object.
func (o *operation) previewPatch() {
	declared, recorded := o.spec.patch, o.state.patching.Recorded
	if declared != nil {
		o.outlet.Note(report.Sprintf("will patch %s", declared.Target))
	}
	if recorded == nil || value.HasUnknown([]any{o.spec.checked["patch"], o.spec.checked["target"]}) {
		return
	}
	if _, isAny := o.state.patching.Leaving(); !isAny {
		return
	}
	// The paths are left to the diff, which knows those that are secret.
	name := recorded.String()
	if o.state.hideNames {
		name = recorded.Kind + " " + value.Mask
	}
	o.log.Info("will restore the fields of " + name + " that are no longer patched")
}

// encodePatched returns the stored form of a record. As text, its integers stay exact.
func encodePatched(recorded *patch.Record) string {
	// A record holds only decoded JSON.
	encoded, _ := json.Marshal(recorded)
	return string(encoded)
}

func decodePatched(stored string) (recorded *patch.Record, err error) {
	if stored == "" {
		return nil, nil
	}
	if json.Unmarshal([]byte(stored), &recorded) != nil {
		// The decoder's own words may quote a value.
		return nil, errors.New("the state's record of the patch cannot be read")
	}
	return recorded, nil
}
