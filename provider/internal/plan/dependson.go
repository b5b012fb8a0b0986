package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Dependency is one entry of dependsOn.
type Dependency struct {
	Match
	Version   string
	External  bool
	ReadyWhen []ready.Predicate
	// mayBeSelf lets a rule for all Deployments make them depend on one of their number.
	mayBeSelf bool
	// mayBeOutside drops a dependency on what is not in the set.
	mayBeOutside bool
	// reason is empty for our own dependsOn.
	reason string
}

func readDependency(r *value.Reader) Dependency {
	r.Require("kind", "name")
	dependency := Dependency{
		Match:     readMatch(r),
		External:  value.Or(r.Bool("external"), false),
		ReadyWhen: value.ReadList(r, "readyWhen", parsePredicate),
	}
	if parsed, err := parseGroup(value.Text(value.Plain(r.Raw("apiVersion")))); err == nil {
		dependency.Version = parsed.Version
	}
	r.RejectOthers()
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

func (b *builder) linkDependencies() {
	for _, item := range b.Items {
		for _, dependency := range item.settings.DependsOn {
			dependency.Namespace = cmp.Or(dependency.Namespace, item.ID.Namespace, b.options.Namespace)
			switch found := b.find(dependency.Match); {
			case dependency.Kind == "" || dependency.Name == "":
				// The reader has reported it.
			case len(found) > 1:
				b.problems = append(b.problems, item.Problemf("depends on %s/%s, a kind that both %q and %q have; add the group",
					dependency.Kind, dependency.Name, found[0].ID.Group, found[1].ID.Group))
			case len(found) == 1:
				b.linkDependency(found[0], item, dependency)
			case dependency.External:
				item.Externals = append(item.Externals, dependency.externalWait())
			case !dependency.mayBeOutside:
				b.problems = append(b.problems, b.missingDependency(item, dependency))
			}
		}
	}
}

// find returns the items that a reference can mean. Its namespace does not apply to a cluster-scoped item.
func (b *builder) find(reference Match) (found []*Item) {
	for _, item := range b.byName[reference.Name] {
		if item.ID.Kind == reference.Kind && (reference.Group == nil || *reference.Group == item.ID.Group) &&
			(item.ID.Namespace == "" || item.ID.Namespace == reference.Namespace) {
			found = append(found, item)
		}
	}
	if core := slices.IndexFunc(found, func(item *Item) bool { return item.ID.Group == "" }); core >= 0 {
		return found[core : core+1]
	}
	return found
}

func (b *builder) linkDependency(first, then *Item, dependency Dependency) {
	if first.idle || (first.ID == then.ID && dependency.mayBeSelf) {
		return
	}
	if len(dependency.ReadyWhen) == 0 {
		b.require(first, then, cmp.Or(dependency.reason, "dependsOn"))
		return
	}
	wait := first.Wait
	wait.Check.ReadyWhen, wait.Check.Extract = dependency.ReadyWhen, nil
	passed := b.add(Step{Action: Await, Item: first, Wait: &wait})
	b.Graph.Link(first.applied, passed, "")
	b.Graph.Link(passed, then.applied, fmt.Sprintf("dependsOn, until %v", dependency.ReadyWhen))
	then.after = append(then.after, predecessor{Item: first, ownPredicate: true})
}

func (d Dependency) externalWait() Wait {
	target := manifest.Target{ID: manifest.ID{Kind: d.Kind, Namespace: d.Namespace, Name: d.Name}, Version: d.Version, AnyVersion: true}
	group, isBuiltIn := manifest.BuiltInGroup(d.Kind)
	target.Group, target.AnyGroup = value.Or(d.Group, group), d.Group == nil && !isBuiltIn
	target.ID = manifest.KnownScopes(nil).Place(target.ID, "")
	return Settings{ReadyWhen: d.ReadyWhen}.Wait(target)
}

func (b *builder) missingDependency(item *Item, dependency Dependency) manifest.Problem {
	wanted := manifest.ID{Kind: dependency.Kind, Namespace: dependency.Namespace, Name: dependency.Name}
	var others []string
	// Each hint looks at every object, so a set that is all faults gets only a few.
	if len(b.problems) < 10 {
		for _, other := range b.itemsWhere(func(other *Item) bool { return other != item }) {
			others = append(others, other.ID.String())
		}
	}
	hint := ""
	if len(others) > 0 {
		hint = " The nearest is " + value.Nearest(wanted.String(), others) + "."
	}
	return item.Problemf("depends on %s, which is not in this set.%s For an object made elsewhere, use a rule with `external: true`.", wanted, hint)
}
