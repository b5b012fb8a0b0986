package resources

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// readPatch reads the fields to set and to remove in the target, which must have been read.
func (in *waitInputs) readPatch() {
	problems := len(in.r.Problems())
	in.spec.PatchIsUnknown = value.HasUnknown([]any{in.r.Raw("patch"), in.r.Raw("remove"), in.r.Raw("target")})
	var marked any = tree{}
	if in.r.Has("patch") {
		marked = manifest.MarkPatch(in.target, in.r.Raw("patch"))
		in.spec.Checked["patch"] = marked
		in.spec.Secrets = append(in.spec.Secrets, marked)
	}
	for _, fault := range manifest.CheckPatch(marked) {
		in.r.Problemf("patch", "%s", fault)
	}
	remove := value.ReadList(in.r, "remove", value.Parsing(manifest.ParseRemoval))
	for _, key := range []string{"patch", "remove"} {
		switch {
		case !isSet(in.r, key):
		case isSet(in.r, "manifest"):
			in.r.Problemf(key, "cannot be set together with manifest; edit the manifest instead")
		case in.target.Selector != nil:
			in.r.Problemf(key, "needs target.name, and cannot be set together with a selector")
		}
	}
	isEmpty := len(value.Fields(value.Plain(marked)))+len(remove) == 0
	if len(in.r.Problems()) > problems || in.spec.PatchIsUnknown || isEmpty {
		return
	}
	in.spec.Patch = &patch.Declared{
		Target: in.target, Content: manifest.PatchContent(in.target, marked), Remove: remove,
		ForceConflicts: value.Or(in.settings.ForceConflicts, false),
	}
	if in.spec.Patch.Removes(in.spec.Patch) {
		in.r.Problemf("remove", "selects a field that patch sets")
	}
}
