package plan

import (
	"fmt"
	"slices"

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
	name := [...]string{"none", "foundations", "custom resources", "predeployed", "run-once Pods", "predeployed Jobs", "main"}[p]
	return fmt.Sprintf("phase %d (%s)", p, name)
}

var foundationKinds = []string{
	"ClusterRole", "ClusterRoleBinding", "ConfigMap", "CustomResourceDefinition", "IngressClass", "LimitRange", "Namespace",
	"NetworkPolicy", "PersistentVolume", "PersistentVolumeClaim", "PriorityClass", "ResourceQuota", "Role", "RoleBinding",
	"RuntimeClass", "Secret", "ServiceAccount", "StorageClass",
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

func (i *Item) ownPhase() Phase {
	early := i.earlyPhase()
	if value.Or(i.settings.Predeploy, early != Predeployed && early != PredeployedJobs) {
		return early
	}
	return Main
}

func (i *Item) staysInMain() bool { return !value.Or(i.settings.Predeploy, true) }

// linkPhases moves objects until no edge runs against the phases, so that their gates close no cycle.
func (b *builder) linkPhases() {
	ordered := b.plan.inOrder()
	for _, item := range ordered {
		item.Phase = item.ownPhase()
	}
	b.pullForward(ordered)
	for _, item := range ordered {
		for _, first := range item.after {
			if first.item.slot == item.slot {
				item.Phase = max(item.Phase, first.item.Phase)
			}
		}
	}
	for _, wave := range groupBy(b.plan.Items, func(item *Item) int { return item.slot }) {
		b.addPhaseGates(wave)
	}
}

func (b *builder) addPhaseGates(wave []*Item) {
	// A dependent's own predicate would mean nothing if a phase made it wait for readiness as well.
	judgedLater := map[*Item]bool{}
	for _, item := range wave {
		judgedLater[item] = judgedLater[item] || item.tagsAlong
		for _, first := range item.after {
			judgedLater[first.item] = judgedLater[first.item] || (first.ownPredicate && first.item.Phase < item.Phase)
		}
	}
	phases := groupBy(wave, func(item *Item) Phase { return item.Phase })
	for i := 1; i < len(phases); i++ {
		name := fmt.Sprintf("%s, %s", wave[0].waveName(), phases[i-1][0].Phase)
		gate := b.plan.add(Step{Name: name})
		for _, item := range phases[i-1] {
			done := item.ready
			if judgedLater[item] {
				done = item.applied
			}
			b.plan.Graph.Link(done, gate, "is in "+name)
		}
		for _, item := range phases[i] {
			b.plan.Graph.Link(gate, item.applied, "it is in "+item.Phase.String())
		}
	}
}
