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
	for _, wave := range groupBy(b.plan.Items, func(item *Item) int { return item.waveIndex }) {
		b.addPhaseGates(wave)
	}
}

// addPhaseGates makes each phase of one wave wait for the one before.
func (b *builder) addPhaseGates(wave []*Item) {
	// For these, a gate waits only for the apply. A dependent's own predicate would mean nothing if a phase made it
	// wait for readiness as well.
	judgedLater := map[*Item]bool{}
	for _, item := range wave {
		// Whatever binds a claim may come in any later phase. A workload that mounts it has an edge of its own.
		bindsLater := item.ID.Is(manifest.Claim) && !item.isPredeployed() && !b.options.Strict
		judgedLater[item] = judgedLater[item] || item.speculative || bindsLater
		for _, first := range item.after {
			judgedLater[first.item] = judgedLater[first.item] || (first.ownPredicate && first.item.Phase < item.Phase)
		}
	}
	doneStep := func(item *Item) graph.Vertex {
		if judgedLater[item] {
			return item.applied
		}
		return item.ready
	}

	var predeployed []*Item
	phases := groupBy(wave, func(item *Item) Phase { return item.Phase })
	for i := 1; i < len(phases); i++ {
		earlier, later := phases[i-1], phases[i]
		name := fmt.Sprintf("%s, %s", wave[0].waveName(), earlier[0].Phase)
		gate := b.addGate(Step{Name: name}, earlier, doneStep)
		b.linkGate(gate, later, b.preferring(defaultPhase))

		// What the user has predeployed is no guess.
		for _, item := range earlier {
			if item.isPredeployed() && !b.options.Strict {
				predeployed = append(predeployed, item)
			}
		}
		if len(predeployed) > 0 {
			name = fmt.Sprintf("%s, predeployed up to phase %d", wave[0].waveName(), earlier[0].Phase)
			b.linkGate(b.addGate(Step{Name: name}, predeployed, doneStep), later, graph.Required)
		}
	}
}

func (b *builder) linkGate(gate graph.Vertex, phase []*Item, strength graph.Strength) {
	for _, item := range phase {
		reason := "it is in " + item.Phase.String()
		b.plan.Graph.AddEdge(graph.Edge{From: gate, To: item.applied, Reason: reason, Strength: strength})
	}
}
