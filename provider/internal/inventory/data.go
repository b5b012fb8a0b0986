package inventory

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// An object holds data if it is a claim or a volume, or if deleting it would delete one. So does a chart's Secret with
// generated values, while storage that the chart no longer declares is kept: nothing else has that data's passwords.

// Storage is what a manifest says of the data that its object holds. Its JSON is a released format.
type Storage struct {
	// Size is that of a claim or a volume.
	Size string `json:"size,omitempty"`
	// DeletesClaims marks a StatefulSet whose claims are deleted with it.
	DeletesClaims bool `json:"deletesClaims,omitempty"`
	// HasPasswords marks a Secret with generated values, of a chart that has or had storage.
	HasPasswords bool `json:"hasPasswords,omitempty"`
	// ClaimPrefixes start the names of the claims that a StatefulSet makes. For a Secret, those of its chart do.
	ClaimPrefixes []string `json:"claimPrefixes,omitempty"`
}

// StorageOf reads a manifest or a live object.
func StorageOf(object *unstructured.Unstructured) (storage Storage) {
	spec := value.Fields(object.Object, "spec")
	switch id := manifest.Identify(object); {
	case id.Is(manifest.Claim):
		storage.Size = quantity(value.At(object.Object, "status", "capacity"), value.At(spec, "resources", "requests"))
	case id.Is(manifest.Volume):
		storage.Size = quantity(spec["capacity"])
	case id.Kind == "StatefulSet":
		for _, template := range value.Items(spec, "volumeClaimTemplates") {
			prefix := value.Text(template, "metadata", "name") + "-" + id.Name + "-"
			storage.ClaimPrefixes = append(storage.ClaimPrefixes, prefix)
		}
		storage.DeletesClaims = value.Text(spec, "persistentVolumeClaimRetentionPolicy", "whenDeleted") == "Delete"
	}
	return storage
}

// quantity returns the storage in the first list of resources that has any.
func quantity(lists ...any) string {
	for _, list := range lists {
		if size := value.At(list, "storage"); size != nil {
			return value.AsText(size)
		}
	}
	return ""
}

// NamesClaim reports whether a claim has the name of one that a StatefulSet makes.
func (s Storage) NamesClaim(name string) bool {
	return slices.ContainsFunc(s.ClaimPrefixes, func(prefix string) bool {
		ordinal, hasPrefix := strings.CutPrefix(name, prefix)
		_, err := strconv.Atoi(ordinal)
		return hasPrefix && err == nil
	})
}

// IsStorage reports whether an object is a claim or a volume.
func IsStorage(id manifest.ID) bool { return id.Is(manifest.Claim) || id.Is(manifest.Volume) }

// MayHoldData reports whether the object is of a sort that often does. Any other does only by an odd owner reference.
func (r Record) MayHoldData() bool {
	return IsStorage(r.ID) || r.Storage.DeletesClaims || r.Storage.HasPasswords || !manifest.IsBuiltIn(r.Group)
}

// ClaimsEvidence is the storage that depends on an object.
type ClaimsEvidence struct {
	// Claims are the claims and volumes that would be deleted with it or, for a Secret, that it may open.
	Claims []*unstructured.Unstructured
	// Unreadable says why they could not be listed, or is "".
	Unreadable string
}

// mostNamedClaims is how many a reason names.
const mostNamedClaims = 5

func (e ClaimsEvidence) String() string {
	var names []string
	for _, claim := range e.Claims[:min(len(e.Claims), mostNamedClaims)] {
		names = append(names, NameWithSize(claim, true))
	}
	if rest := len(e.Claims) - len(names); rest > 0 {
		names = append(names, fmt.Sprintf("and %d more", rest))
	}
	return strings.Join(names, ", ")
}

// NameWithSize describes a claim or a volume. It gives only the kind of one whose name may be a secret.
func NameWithSize(storage *unstructured.Unstructured, isPublic bool) string {
	name := "a " + storage.GetKind()
	if isPublic {
		name = manifest.Identify(storage).String()
	}
	return name + inBrackets(StorageOf(storage).Size)
}

func inBrackets(size string) string {
	if size == "" {
		return ""
	}
	return " (" + size + ")"
}

// guardsData reports whether an object is kept if it holds data. Live is nil where it has not been read.
func (p Policy) guardsData(record Record, live *unstructured.Unstructured) bool {
	isAsked := p.DeletesData != nil && p.DeletesData(record, live)
	return p.Occasion != Destroy && p.Occasion != HookCleanup && !isAsked
}

// decideData is the last word on an object that nothing else keeps.
func (p Policy) decideData(record Record, live *unstructured.Unstructured, claims *ClaimsEvidence) Decision {
	stored := StorageOf(live)
	record.Storage.DeletesClaims = stored.DeletesClaims
	// Kubernetes' own cluster-scoped kinds own no claims, and its other kinds are recreated too often to ask each time.
	isWorthAsking := record.MayHoldData() || (record.Namespace != "" && p.Occasion != Recreate)
	switch {
	case !p.guardsData(record, live) || !isWorthAsking:
		return Decision{Action: Delete}
	case IsStorage(record.ID):
		return Decision{KeepData, "it holds data" + inBrackets(stored.Size)}
	case claims == nil:
		return Decision{Action: ListClaims}
	case claims.Unreadable != "" && record.MayHoldData():
		return Decision{KeepData, "it may hold data, and the claims cannot be checked: " + claims.Unreadable}
	case len(claims.Claims) == 0:
		return Decision{Action: Delete}
	case record.Storage.HasPasswords:
		return Decision{KeepData, "its generated values may be the only passwords to " + claims.String()}
	}
	return Decision{KeepData, "deleting it would delete " + claims.String()}
}

// Foresee is Decide for a preview that has no cluster. It takes the record's word for what the object holds, and asks
// for evidence where the object will be deleted unless the cluster says otherwise.
func (p Policy) Foresee(record Record) Decision {
	if decision, final := p.decideByRecord(record); final {
		return decision
	}
	switch {
	case p.keepsHook(record):
		return hookOfChart
	case !p.guardsData(record, nil):
	case IsStorage(record.ID):
		return Decision{KeepData, "it holds data" + inBrackets(record.Storage.Size)}
	case record.Storage.DeletesClaims && len(record.Storage.ClaimPrefixes) > 0:
		return Decision{KeepData, "its claims would be deleted with it"}
	}
	return Decision{Action: ReadObject}
}
