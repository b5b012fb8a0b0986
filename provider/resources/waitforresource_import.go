package resources

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// importID is APIVERSION/KIND/NAMESPACE/NAME. Of those, only the kind starts with a capital.
var importID = regexp.MustCompile(`^((?:[^/A-Z]+/)?[^/A-Z]+)/([A-Z][^/]*)/(?:([^/]*)/)?([^/]+)$`)

// ParseImportID returns the object that an id of `pulumi import` names.
func ParseImportID(urn resource.URN, id string) (manifest.Target, error) {
	if _, isWait := Types[string(urn.Type())].(waitForResource); !isWait {
		return manifest.Target{}, errors.New("an OrderedManifest cannot be imported or read by id; " +
			"declare its objects with `adopt: true`")
	}
	parts := importID.FindStringSubmatch(id)
	if parts == nil {
		return manifest.Target{}, fmt.Errorf("%q is not of the form APIVERSION/KIND/NAMESPACE/NAME, as in "+
			"apps/v1/Deployment/shop/web; a cluster-scoped object has no NAMESPACE", id)
	}
	r := value.NewReader(tree{"apiVersion": parts[1], "kind": parts[2], "namespace": parts[3], "name": parts[4]})
	target := readKind(r)
	target.Name = value.Read(r, "name", value.Checking(manifest.CheckName))
	return target, manifest.Join(manifest.ProblemsOf(r))
}
