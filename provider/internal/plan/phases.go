package plan

import (
	"fmt"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Phase is an object's place inside its wave. It is zero when phases are off.
type Phase int

// The phases, in order.
const (
	Foundations Phase = iota + 1
	CustomResources
	Predeployed
	RunOncePods
	PredeployedJobs
	Main
)

func (p Phase) String() string {
	names := []string{
		"none", "foundations", "custom resources", "predeployed", "run-once Pods", "predeployed Jobs", "main",
	}
	return fmt.Sprintf("phase %d (%s)", p, names[p])
}

// foundationKinds are the built-in kinds that workloads need to be there, and that need no workload themselves.
var foundationKinds = []string{
	"ClusterRole", "ClusterRoleBinding", "ConfigMap", "CustomResourceDefinition", "IngressClass", "LimitRange",
	"Namespace", "NetworkPolicy", "PersistentVolume", "PersistentVolumeClaim", "PriorityClass", "ResourceQuota", "Role",
	"RoleBinding", "RuntimeClass", "Secret", "ServiceAccount", "StorageClass",
}

// isFoundation reports whether an object is of a kind that goes first by default.
func isFoundation(id manifest.ID) bool {
	return manifest.IsBuiltIn(id.Group) && slices.Contains(foundationKinds, id.Kind)
}

// earlyPhase is where an object goes when it is predeployed.
func (i *Item) earlyPhase() Phase {
	switch {
	case i.isCustom():
		return CustomResources
	case isFoundation(i.ID):
		return Foundations
	case i.ID.Is(manifest.Job):
		return PredeployedJobs
	case ready.RunsOnce(i.Content):
		return RunOncePods
	}
	return Predeployed
}

// ownPhase is the phase that an object's kind and settings give it, before any edge moves it.
func (i *Item) ownPhase() Phase {
	early := i.earlyPhase()
	if value.Or(i.settings.Predeploy, early != Predeployed && early != PredeployedJobs) {
		return early
	}
	return Main
}

func (i *Item) isPredeployed() bool { return value.Or(i.settings.Predeploy, false) }

// WouldPrecedeIfPredeployed reports whether the item is a Job that runs side by side with a server, for want of a rule.
func (i *Item) WouldPrecedeIfPredeployed(other *Item) bool {
	follows := slices.ContainsFunc(i.after, func(first predecessor) bool { return first.item == other })
	return i.ID.Is(manifest.Job) && i.Phase == Main && i.settings.Predeploy == nil && !i.IsHook() && !follows &&
		other.isServer() && other.Phase == Main && other.waveIndex == i.waveIndex
}

func (i *Item) staysInMain() bool { return !value.Or(i.settings.Predeploy, true) }

// linkPhases gives each object a phase, and puts a gate between the phases of each wave. It first moves objects until
// no edge runs against the phases, so that the gates close no cycle.
func (b *builder) linkPhases() {
	ordered := b.plan.inOrder()
	for _, item := range ordered {
		item.Phase = item.ownPhase()
	}
	b.pullForward(ordered)
	for _, item := range ordered {
		for _, first := range item.after {
			if first.item.waveIndex == item.waveIndex {
				item.Phase = max(item.Phase, first.item.Phase)
			}
		}
	}
	hasCharts := slices.ContainsFunc(ordered, func(item *Item) bool { return item.Origin.Release != "" })
	for _, wave := range byWave(b.plan.Items) {
		gates := phaseGates{builder: b, judgedLater: b.judgedLater(wave), mayCloseCycle: hasCharts}
		// One chart's hook must not hold up another's objects, so each chart has phases of its own.
		for _, release := range byRelease(wave) {
			gates.addDefault(release)
		}
		gates.addPredeployed(wave)
	}
}

// judgedLater has the items of a wave for which a gate waits only until they are applied. A dependent's own predicate
// would mean nothing if a phase made it wait for readiness as well.
func (b *builder) judgedLater(wave []*Item) map[*Item]bool {
	judgedLater := map[*Item]bool{}
	for _, item := range wave {
		// Whatever binds a claim may come in any later phase. A workload that mounts it has an edge of its own.
		bindsLater := item.ID.Is(manifest.Claim) && !item.isPredeployed() && !b.options.Strict
		judgedLater[item] = judgedLater[item] || item.speculative || bindsLater
		for _, first := range item.after {
			judgedLater[first.item] = judgedLater[first.item] || (first.ownPredicate && first.item.Phase < item.Phase)
		}
	}
	return judgedLater
}

// phaseGates adds the gates of one wave.
type phaseGates struct {
	builder     *builder
	judgedLater map[*Item]bool
	// mayCloseCycle is set where a chart's hooks join objects in ways that the phases do not show.
	mayCloseCycle bool
}

func byPhase(items []*Item) [][]*Item {
	return groupBy(items, func(item *Item) Phase { return item.Phase })
}

// addDefault makes each phase wait for the one before.
func (g phaseGates) addDefault(items []*Item) {
	phases := byPhase(items)
	for i := 1; i < len(phases); i++ {
		name := fmt.Sprintf("%s, %s", items[0].waveName(), phases[i-1][0].Phase)
		g.add(name, phases[i-1], phases[i], g.builder.preferring(defaultPhase))
	}
}

// addPredeployed makes each phase wait for what the user has predeployed, which is no guess, in whatever chart.
func (g phaseGates) addPredeployed(wave []*Item) {
	if g.builder.options.Strict && len(byRelease(wave)) == 1 {
		return
	}
	var predeployed []*Item
	phases := byPhase(wave)
	for i := 1; i < len(phases); i++ {
		for _, item := range phases[i-1] {
			if item.isPredeployed() {
				predeployed = append(predeployed, item)
			}
		}
		if len(predeployed) > 0 {
			name := fmt.Sprintf("%s, predeployed up to phase %d", predeployed[0].waveName(), phases[i-1][0].Phase)
			g.add(name, predeployed, phases[i], graph.Required)
		}
	}
}

func (g phaseGates) add(name string, earlier, later []*Item, strength graph.Strength) {
	gate := g.builder.addGate(Step{Name: name}, earlier, func(item *Item) graph.Vertex {
		if g.judgedLater[item] {
			return item.applied
		}
		return item.ready
	})
	for _, item := range later {
		edge := graph.Edge{From: gate, To: item.applied, Reason: "it is in " + item.Phase.String(), Strength: strength}
		if g.mayCloseCycle {
			g.builder.plan.Graph.AddUnlessCyclic(edge)
		} else {
			g.builder.plan.Graph.AddEdge(edge)
		}
	}
}
