package resources

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// readPatch reads the fields to set in the target, which must have been read. An empty patch is none.
func (in *waitInputs) readPatch() {
	in.spec.PatchIsUnknown = value.HasUnknown([]any{in.r.Raw("patch"), in.r.Raw("target")})
	if !in.r.Has("patch") {
		return
	}
	marked := manifest.MarkPatch(in.target, in.r.Raw("patch"))
	in.spec.Checked["patch"] = marked
	in.spec.Secrets = append(in.spec.Secrets, marked)
	faults := manifest.CheckPatch(marked)
	switch {
	case !isSet(in.r, "patch"):
	case isSet(in.r, "manifest"):
		faults = append(faults, "cannot be set together with manifest; put these fields in the manifest")
	case in.target.Selector != nil:
		faults = append(faults, "needs target.name, and cannot be set together with a selector")
	}
	for _, fault := range faults {
		in.r.Problemf("patch", "%s", fault)
	}
	if len(faults) == 0 && !in.spec.PatchIsUnknown && len(value.Fields(value.Plain(marked))) > 0 {
		in.spec.Patch = &patch.Declared{
			Target: in.target, Content: manifest.PatchContent(in.target, marked),
			ForceConflicts: value.Or(in.settings.ForceConflicts, false),
		}
	}
}
