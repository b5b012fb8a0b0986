package dialect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Dependency is an object that must be ready first: an entry of dependsOn, or another tool's form of one.
type Dependency struct {
	Match
	Version string
	// External says that the object is outside the set, and is to be waited for.
	External  bool
	ReadyWhen []ready.Predicate
	// MayBeSelf lets a rule for all Deployments make them depend on one of their number.
	MayBeSelf bool
	// MayBeOutside drops a dependency on what is not in the set.
	MayBeOutside bool
	// Reason names the other tool's annotation or field. It is empty for our own dependsOn.
	Reason string
}

// readDependency reads one entry of a rule's dependsOn.
func readDependency(r *value.Reader) Dependency {
	r.Require("kind", "name")
	dependency := readReference(r)
	dependency.ReadyWhen = value.ReadList(r, "readyWhen", parsePredicate)
	r.RejectOthers()
	return dependency
}

// readReference reads the fields that point at one object, in the set or outside it.
func readReference(r *value.Reader) Dependency {
	dependency := Dependency{Match: readIdentity(r), External: value.Or(r.Bool("external"), false)}
	if parsed, err := parseGroup(value.Text(value.Plain(r.Raw("apiVersion")))); err == nil {
		dependency.Version = parsed.Version
	}
	return dependency
}

// parseDependency reads Kind[.group]/[namespace/]name.
func parseDependency(text string) (Dependency, error) {
	parts := strings.Split(text, "/")
	if len(parts) < 2 || len(parts) > 3 || slices.Contains(parts, "") || strings.Contains(text, " ") || text[0] == '.' {
		return Dependency{}, fmt.Errorf("%q is not of the form Kind[.group]/[namespace/]name", text)
	}
	kind, group, hasGroup := strings.Cut(parts[0], ".")
	dependency := Dependency{Match: Match{Kind: kind, Name: parts[len(parts)-1]}}
	if hasGroup {
		dependency.Group = &group
	}
	if len(parts) == 3 {
		dependency.Namespace = parts[1]
	}
	return dependency, nil
}
